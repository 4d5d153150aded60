// My tic-tac-toe

use bevy::prelude::*;
use bevy_egui::*;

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

/// A cell's place, from 0 at the top left to 8.
#[derive(Component)]
struct Cell(usize);

#[derive(Component, Clone, Copy, PartialEq)]
enum Owner {
    Nobody,
    Player1,
    Player2,
}

#[derive(Resource)]
struct Turn(Owner);

/// The place of a click that no rule has used yet.
#[derive(Resource)]
struct Clicked(Option<usize>);

/// 0 while the game goes on, 1 or 2 for a win, 3 for a draw.
#[derive(Resource)]
struct GameResult(u8);

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .insert_resource(Turn(Owner::Player1))
        .insert_resource(Clicked(None))
        .insert_resource(GameResult(0))
        .add_systems(Startup, spawn)
        .add_systems(Update, (placement, result_check).chain())
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn spawn(mut commands: Commands) {
    commands.spawn(Camera2d);
    for place in 0..9 {
        commands.spawn((Cell(place), Owner::Nobody));
    }
}

fn placement(
    result: Res<GameResult>,
    mut clicked: ResMut<Clicked>,
    mut turn: ResMut<Turn>,
    mut cells: Query<(&Cell, &mut Owner)>,
) {
    let Some(place) = clicked.0.take() else { return };
    if result.0 != 0 {
        return;
    }
    for (cell, mut owner) in &mut cells {
        if cell.0 == place && *owner == Owner::Nobody {
            *owner = turn.0;
            turn.0 = match turn.0 {
                Owner::Player1 => Owner::Player2,
                _ => Owner::Player1,
            };
        }
    }
}

fn result_check(
    cells: Query<(&Cell, &Owner)>,
    mut result: ResMut<GameResult>,
) {
    let board = read_board(&cells);
    let has_line = |player: Owner| {
        LINES.iter().any(|line| {
            line.iter().all(|place| board[*place] == player)
        })
    };
    result.0 = if has_line(Owner::Player1) {
        1
    } else if has_line(Owner::Player2) {
        2
    } else if board.contains(&Owner::Nobody) {
        0
    } else {
        3
    };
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
    turn: Res<Turn>,
    result: Res<GameResult>,
    mut clicked: ResMut<Clicked>,
) -> Result {
    let board = read_board(&cells);
    let window = egui::Window::new("Tic-tac-toe");
    window.show(contexts.ctx_mut()?, |ui| {
        ui.heading(match result.0 {
            0 => format!("{} to move", symbol(turn.0)),
            1 => "X wins".to_string(),
            2 => "O wins".to_string(),
            _ => "Draw".to_string(),
        });
        for row in 0..3 {
            ui.horizontal(|ui| {
                for column in 0..3 {
                    let place = row * 3 + column;
                    if cell_button(ui, board[place]) {
                        clicked.0 = Some(place);
                    }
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
