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

/// Lists the owners in the order of their places.
fn read_board(cells: &Query<(&Cell, &Owner)>) -> [Owner; 9] {
    let mut board = [Owner::Nobody; 9];
    for (cell, owner) in cells {
        board[cell.0] = *owner;
    }
    board
}

fn symbol(owner: Owner) -> &'static str {
    match owner {
        Owner::Nobody => "",
        Owner::Player1 => "X",
        Owner::Player2 => "O",
    }
}

fn draw(
    mut contexts: EguiContexts,
    cells: Query<(&Cell, &Owner)>,
) -> Result {
    let board = read_board(&cells);
    let window = egui::Window::new("Tic-tac-toe");
    window.show(contexts.ctx_mut()?, |ui| {
        for row in 0..3 {
            ui.horizontal(|ui| {
                for column in 0..3 {
                    let place = row * 3 + column;
                    cell_button(ui, board[place]);
                }
            });
        }
    });
    Ok(())
}

/// Draws one cell, and returns whether it was clicked.
fn cell_button(ui: &mut egui::Ui, owner: Owner) -> bool {
    let text = egui::RichText::new(symbol(owner)).size(28.0);
    ui.add_sized([48.0, 48.0], egui::Button::new(text)).clicked()
}
