// A new game: one entity, one rule and one button.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui,
};

/// A component is data that an entity has.
#[derive(Component)]
struct Score(u32);

/// A resource is data that the whole game shares.
#[derive(Resource, Default)]
struct Clicked(bool);

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .init_resource::<Clicked>()
        .add_systems(Startup, spawn)
        .add_systems(Update, count_click)
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn spawn(mut commands: Commands) {
    // egui draws only where there is a camera.
    commands.spawn(Camera2d);
    commands.spawn(Score(0));
}

/// A rule changes the data, and draws nothing.
fn count_click(
    mut clicked: ResMut<Clicked>,
    mut score: Single<&mut Score>,
) {
    if clicked.0 {
        score.0 += 1;
        clicked.0 = false;
    }
}

/// Like Unity's `OnGUI`, this draws everything in every frame.
fn draw(
    mut contexts: EguiContexts,
    score: Single<&Score>,
    mut clicked: ResMut<Clicked>,
) -> Result {
    egui::Window::new("My game").show(contexts.ctx_mut()?, |ui| {
        ui.heading(format!("Score: {}", score.0));
        if ui.button("Click me").clicked() {
            clicked.0 = true;
        }
    });
    Ok(())
}
