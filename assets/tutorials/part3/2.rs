// My tic-tac-toe

use bevy::prelude::*;
use bevy_egui::*;

/// A cell's place, from 0 at the top left to 8.
#[derive(Component)]
struct Cell(usize);

#[derive(Component, Clone, Copy, PartialEq)]
enum Owner {
    Nobody,
    Player1,
    Player2,
}

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .add_systems(Startup, spawn)
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn spawn(mut commands: Commands) {
    commands.spawn(Camera2d);
    for place in 0..9 {
        commands.spawn((Cell(place), Owner::Nobody));
    }
}

fn draw(mut contexts: EguiContexts) -> Result {
    let window = egui::Window::new("Tic-tac-toe");
    window.show(contexts.ctx_mut()?, |ui| {
        if ui.button("Click me").clicked() {
            println!("Clicked");
        }
    });
    Ok(())
}
