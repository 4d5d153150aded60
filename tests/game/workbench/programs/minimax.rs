// Noughts and crosses against a computer that cannot be beaten.
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

type Cells = [char; 9];

const EMPTY: char = '-';
const HUMAN: char = 'X';
const COMPUTER: char = 'O';
const THINKING_SECONDS: f32 = 0.2;

#[derive(Resource, Deref, DerefMut)]
struct Board(Cells);

#[derive(Resource)]
struct Thinking {
    timer: Timer,
}

#[derive(Event)]
struct Play {
    cell: usize,
    mark: char,
}

fn wins(b: &Cells, p: char) -> bool {
    (b[0] == p && b[1] == p && b[2] == p)
        || (b[3] == p && b[4] == p && b[5] == p)
        || (b[6] == p && b[7] == p && b[8] == p)
        || (b[0] == p && b[3] == p && b[6] == p)
        || (b[1] == p && b[4] == p && b[7] == p)
        || (b[2] == p && b[5] == p && b[8] == p)
        || (b[0] == p && b[4] == p && b[8] == p)
        || (b[2] == p && b[4] == p && b[6] == p)
}

fn score(cells: &Cells) -> Option<i32> {
    if wins(cells, COMPUTER) {
        Some(10)
    } else if wins(cells, HUMAN) {
        Some(-10)
    } else if !cells.contains(&EMPTY) {
        Some(0)
    } else {
        None
    }
}

fn minimax(cells: &mut Cells, is_maximising: bool, visited: &mut u32) -> i32 {
    *visited += 1;
    if let Some(score) = score(cells) {
        return score;
    }
    let mut best = if is_maximising { i32::MIN } else { i32::MAX };
    for i in 0..cells.len() {
        if cells[i] != EMPTY {
            continue;
        }
        cells[i] = if is_maximising { COMPUTER } else { HUMAN };
        let value = minimax(cells, !is_maximising, visited);
        cells[i] = EMPTY;
        best = if is_maximising { best.max(value) } else { best.min(value) };
    }
    best - best.signum()
}

fn think(
    mut commands: Commands,
    time: Res<Time>,
    board: Res<Board>,
    thinking: Option<ResMut<Thinking>>,
) {
    let Some(mut thinking) = thinking else { return };
    if !thinking.timer.tick(time.delta()).is_finished() {
        return;
    }
    commands.remove_resource::<Thinking>();
    let mut visited = 0;
    let best = (0..9).filter(|&cell| board[cell] == EMPTY).max_by_key(|&cell| {
        let mut trial = board.0;
        trial[cell] = COMPUTER;
        minimax(&mut trial, false, &mut visited)
    });
    println!("Looked at {visited} positions");
    if let Some(cell) = best {
        commands.trigger(Play { cell, mark: COMPUTER });
    }
}

fn place(play: On<Play>, mut commands: Commands, mut board: ResMut<Board>) {
    board[play.cell] = play.mark;
    let rows: Vec<String> = board.chunks(3).map(|row| row.iter().collect()).collect();
    println!("{}", rows.join("/"));
    if play.mark == HUMAN && score(&board).is_none() {
        commands.insert_resource(Thinking {
            timer: Timer::from_seconds(THINKING_SECONDS, TimerMode::Once),
        });
    }
}

fn show(
    mut contexts: EguiContexts,
    mut commands: Commands,
    board: Res<Board>,
    thinking: Option<Res<Thinking>>,
) -> Result {
    let status = match (score(&board), &thinking) {
        (Some(0), _) => "A draw",
        (Some(1..), _) => "The computer wins",
        (Some(_), _) => "You win",
        (None, Some(_)) => "Thinking...",
        (None, None) => "Your move",
    };
    let window =
        egui::Window::new("Unbeatable").collapsible(false).fixed_pos(egui::pos2(100.0, 80.0));
    window.show(contexts.ctx_mut()?, |ui| {
        ui.vertical_centered(|ui| ui.heading(status));
        ui.add_enabled_ui(status == "Your move", |ui| {
            for row in 0..3 {
                ui.horizontal(|ui| {
                    for column in 0..3 {
                        let cell = row * 3 + column;
                        let button = egui::Button::new(board[cell].to_string())
                            .min_size(egui::Vec2::splat(56.0));
                        if ui.add_enabled(board[cell] == EMPTY, button).clicked() {
                            commands.trigger(Play { cell, mark: HUMAN });
                        }
                    }
                });
            }
        });
        if score(&board).is_some() && ui.button("Play again").clicked() {
            commands.insert_resource(Board([EMPTY; 9]));
        }
    });
    Ok(())
}

fn camera(mut commands: Commands) {
    commands.spawn(Camera2d);
}

fn main() {
    let mut app = App::new();
    app.add_plugins(DefaultPlugins);
    app.add_plugins(EguiPlugin::default());
    app.insert_resource(Board([EMPTY; 9]));
    app.add_observer(place);
    app.add_systems(Startup, camera);
    app.add_systems(Update, think);
    app.add_systems(EguiPrimaryContextPass, show);
    app.run();
}
