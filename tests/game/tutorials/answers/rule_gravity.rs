// A rule of gravity: a piece falls to the lowest empty cell of its column.
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

#[derive(Component, Clone, Copy, PartialEq)]
enum Owner {
    Cross,
    Nought,
    Nobody,
}

#[derive(Component)]
struct Cell {
    row: usize,
    column: usize,
}

#[derive(Resource)]
struct Turn(Owner);

#[derive(Resource, Clone, Copy, PartialEq)]
enum GameResult {
    Playing,
    CrossWins,
    NoughtWins,
    Draw,
}

#[derive(Message)]
struct CellClicked(Entity);

#[derive(Message)]
struct ResetClicked;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .insert_resource(Turn(Owner::Cross))
        .insert_resource(GameResult::Playing)
        .add_message::<CellClicked>()
        .add_message::<ResetClicked>()
        .add_systems(Startup, setup)
        .add_systems(Update, (placement, gravity, check, reset).chain())
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn setup(mut commands: Commands) {
    commands.spawn(Camera2d);
    for row in 0..3 {
        for column in 0..3 {
            commands.spawn((Cell { row, column }, Owner::Nobody));
        }
    }
}

fn draw(
    mut contexts: EguiContexts,
    cells: Query<(Entity, &Cell, &Owner)>,
    result: Res<GameResult>,
    mut clicks: MessageWriter<CellClicked>,
    mut resets: MessageWriter<ResetClicked>,
) -> Result {
    let mut cells: Vec<_> = cells.iter().collect();
    cells.sort_by_key(|(_, cell, _)| (cell.row, cell.column));
    egui::Window::new("Tic-tac-toe").show(contexts.ctx_mut()?, |ui| {
        egui::Grid::new("board").show(ui, |ui| {
            for (entity, cell, owner) in cells {
                let text = match owner {
                    Owner::Cross => "X",
                    Owner::Nought => "O",
                    Owner::Nobody => "",
                };
                if ui.add_sized([60.0, 60.0], egui::Button::new(text)).clicked() {
                    clicks.write(CellClicked(entity));
                }
                if cell.column == 2 {
                    ui.end_row();
                }
            }
        });
        ui.label(match *result {
            GameResult::Playing => "Playing",
            GameResult::CrossWins => "X wins!",
            GameResult::NoughtWins => "O wins!",
            GameResult::Draw => "It's a draw",
        });
        if ui.button("Reset").clicked() {
            resets.write(ResetClicked);
        }
    });
    Ok(())
}

fn placement(
    mut clicks: MessageReader<CellClicked>,
    mut owners: Query<&mut Owner>,
    mut turn: ResMut<Turn>,
    result: Res<GameResult>,
) {
    for click in clicks.read() {
        let Ok(mut owner) = owners.get_mut(click.0) else { continue };
        if *result == GameResult::Playing && *owner == Owner::Nobody {
            *owner = turn.0;
            turn.0 = if turn.0 == Owner::Cross { Owner::Nought } else { Owner::Cross };
        }
    }
}

fn check(cells: Query<(&Cell, &Owner)>, mut result: ResMut<GameResult>) {
    let mut board = [[Owner::Nobody; 3]; 3];
    for (cell, owner) in &cells {
        board[cell.row][cell.column] = *owner;
    }
    let wins = |who: Owner| {
        (0..3).any(|row| (0..3).all(|column| board[row][column] == who))
            || (0..3).any(|column| (0..3).all(|row| board[row][column] == who))
            || (0..3).all(|i| board[i][i] == who)
            || (0..3).all(|i| board[i][2 - i] == who)
    };
    *result = if wins(Owner::Cross) {
        GameResult::CrossWins
    } else if wins(Owner::Nought) {
        GameResult::NoughtWins
    } else if cells.iter().all(|(_, owner)| *owner != Owner::Nobody) {
        GameResult::Draw
    } else {
        GameResult::Playing
    };
}

fn reset(
    mut resets: MessageReader<ResetClicked>,
    mut owners: Query<&mut Owner>,
    mut turn: ResMut<Turn>,
    mut result: ResMut<GameResult>,
) {
    for _ in resets.read() {
        for mut owner in &mut owners {
            *owner = Owner::Nobody;
        }
        turn.0 = Owner::Cross;
        *result = GameResult::Playing;
    }
}

fn gravity(mut cells: Query<(&Cell, &mut Owner)>) {
    let mut board = [[Owner::Nobody; 3]; 3];
    for (cell, owner) in &cells {
        board[cell.column][cell.row] = *owner;
    }
    for column in &mut board {
        column.sort_by_key(|owner| *owner != Owner::Nobody);
    }
    for (cell, mut owner) in &mut cells {
        *owner = board[cell.column][cell.row];
    }
}
