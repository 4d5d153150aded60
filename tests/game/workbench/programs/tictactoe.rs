// Tic-tac-toe for two players. Every square is an entity.
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
enum Player {
    #[default]
    X,
    O,
}

impl Player {
    fn other(self) -> Self {
        match self {
            Player::X => Player::O,
            Player::O => Player::X,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::X => write!(f, "X"),
            Player::O => write!(f, "O"),
        }
    }
}

#[derive(Component)]
struct Square {
    index: usize,
    mark: Option<Player>,
}

#[derive(Resource, Default)]
struct Game {
    current: Player,
    winner: Option<Player>,
    draw: bool,
}

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_plugins(EguiPlugin::default())
        .init_resource::<Game>()
        .add_systems(Startup, setup)
        .add_systems(Update, check_winner)
        .add_systems(EguiPrimaryContextPass, draw_ui)
        .run();
}

fn setup(mut commands: Commands) {
    commands.spawn(Camera2d);
    for index in 0..9 {
        commands.spawn(Square { index, mark: None });
    }
}

fn check_winner(squares: Query<&Square>, mut game: ResMut<Game>) {
    let mut board = [None; 9];
    for square in &squares {
        board[square.index] = square.mark;
    }
    for [a, b, c] in LINES {
        if board[a].is_some() && board[a] == board[b] && board[b] == board[c] {
            game.winner = board[a];
            return;
        }
    }
    game.draw = board.iter().all(Option::is_some);
}

fn draw_ui(
    mut contexts: EguiContexts,
    mut squares: Query<&mut Square>,
    mut game: ResMut<Game>,
) -> Result {
    let mut sorted: Vec<_> = squares.iter_mut().collect();
    sorted.sort_by_key(|s| s.index);

    egui::Window::new("Tic-tac-toe").collapsible(false).show(contexts.ctx_mut()?, |ui| {
        match game.winner {
            Some(p) => ui.heading(format!("{p} wins!")),
            None if game.draw => ui.heading("It's a draw"),
            None => ui.heading(format!("{} to move", game.current)),
        };
        for row in sorted.chunks_mut(3) {
            ui.horizontal(|ui| {
                for square in row {
                    let text = square.mark.map_or(" ".to_string(), |p| p.to_string());
                    let clicked = ui.add_sized([60.0, 60.0], egui::Button::new(text)).clicked();
                    if clicked && square.mark.is_none() && game.winner.is_none() {
                        square.mark = Some(game.current);
                        game.current = game.current.other();
                    }
                }
            });
        }
        ui.separator();
        if ui.button("Restart").clicked() {
            *game = Game::default();
            for square in sorted.iter_mut() {
                square.mark = None;
            }
        }
    });
    Ok(())
}
