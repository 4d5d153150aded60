//! A whole program: tic-tac-toe in a World of its own.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui,
};

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

#[derive(Resource, Default)]
struct Board {
    marks: [Option<char>; 9],
}

impl Board {
    fn moves(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_some()).count()
    }

    fn turn(&self) -> char {
        if self.moves() % 2 == 0 { 'X' } else { 'O' }
    }

    fn winner(&self) -> Option<char> {
        for [a, b, c] in LINES {
            let mark = self.marks[a];
            if mark.is_some()
                && mark == self.marks[b]
                && mark == self.marks[c]
            {
                return mark;
            }
        }
        None
    }
}

// A file with a `main` gets a World of its own.
fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .init_resource::<Board>()
        .add_systems(Startup, spawn_camera)
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn(Camera2d);
}

// This draws the whole window again in every frame.
fn draw(
    mut contexts: EguiContexts,
    mut board: ResMut<Board>,
) -> Result {
    let window = egui::Window::new("Tic-tac-toe");
    window.show(contexts.ctx_mut()?, |ui| {
        ui.heading(match board.winner() {
            Some(winner) => format!("{winner} wins"),
            None if board.moves() == 9 => "Draw".to_string(),
            None => format!("{} to move", board.turn()),
        });
        for row in 0..3 {
            ui.horizontal(|ui| {
                for column in 0..3 {
                    cell(ui, &mut board, row * 3 + column);
                }
            });
        }
        if ui.button("Reset").clicked() {
            *board = Board::default();
        }
    });
    Ok(())
}

fn cell(ui: &mut egui::Ui, board: &mut Board, index: usize) {
    let mark = board.marks[index];
    let text = egui::RichText::new(mark.unwrap_or(' ').to_string());
    let button = egui::Button::new(text.size(32.0));
    if ui.add_sized([64.0, 64.0], button).clicked()
        && mark.is_none()
        && board.winner().is_none()
    {
        println!("{} takes cell {index}", board.turn());
        board.marks[index] = Some(board.turn());
    }
}
