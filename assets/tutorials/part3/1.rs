// My tic-tac-toe

use bevy::prelude::*;
use bevy_egui::*;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .add_systems(Startup, spawn)
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn spawn(mut commands: Commands) {
    commands.spawn(Camera2d);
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
