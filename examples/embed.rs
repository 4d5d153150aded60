//! The game inside another app: a board in an egui window that can be moved and resized.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use tictactoe::{Board, BoardPlugin, TicTacToePlugin};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .add_plugins((TicTacToePlugin, BoardPlugin))
        .add_systems(Startup, spawn_camera)
        .add_systems(EguiPrimaryContextPass, minigame)
        .run()
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn(Camera2d);
}

fn minigame(mut contexts: EguiContexts, mut board: Board) -> Result {
    let window = egui::Window::new("While you wait").default_size([320.0, 360.0]);
    window.show(contexts.ctx_mut()?, |ui| {
        ui.horizontal(|ui| {
            if ui.button("Reset").clicked() {
                board.reset();
            }
            ui.label(board.status());
        });
        board.show(ui);
    });
    Ok(())
}
