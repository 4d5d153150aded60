// One component with signs and a place, FixedUpdate, numbered empty cells, a score, and Spanish texts.
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use std::collections::VecDeque;

/// `sign` is 1 for player 1, -1 for player 2, and 0 for nobody.
#[derive(Component)]
struct Owner {
    x: i32,
    y: i32,
    sign: i32,
}

#[derive(Resource)]
struct Turn {
    sign: i32,
    moves: u32,
}

#[derive(Resource, Default)]
struct GameResult {
    line: Vec<(i32, i32)>,
    value: usize,
}

/// How many games have ended in each way. It outlives a Reset.
#[derive(Resource, Default)]
struct Score([u32; 4]);

#[derive(Resource, Default)]
struct Input {
    clicks: VecDeque<(i32, i32)>,
    reset: bool,
}

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .insert_resource(Turn { sign: 1, moves: 0 })
        .init_resource::<GameResult>()
        .init_resource::<Score>()
        .init_resource::<Input>()
        .add_systems(Startup, setup)
        .add_systems(FixedUpdate, (reset, placement.after(reset), check.after(placement)))
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn setup(mut commands: Commands) {
    for i in 0..9 {
        commands.spawn(Owner { x: i % 3, y: i / 3, sign: 0 });
    }
    commands.spawn(Camera2d);
}

fn reset(
    mut input: ResMut<Input>,
    mut cells: Query<&mut Owner>,
    mut turn: ResMut<Turn>,
    mut result: ResMut<GameResult>,
) {
    if input.reset {
        *input = Input::default();
        *turn = Turn { sign: 1, moves: 0 };
        *result = GameResult::default();
        for mut cell in &mut cells {
            cell.sign = 0;
        }
    }
}

fn placement(
    mut input: ResMut<Input>,
    mut cells: Query<&mut Owner>,
    mut turn: ResMut<Turn>,
    result: Res<GameResult>,
) {
    let Some((x, y)) = input.clicks.pop_front() else { return };
    for mut cell in &mut cells {
        if result.value == 0 && cell.x == x && cell.y == y && cell.sign == 0 {
            cell.sign = turn.sign;
            turn.sign = -turn.sign;
            turn.moves += 1;
        }
    }
}

fn check(
    cells: Query<&Owner>,
    turn: Res<Turn>,
    mut result: ResMut<GameResult>,
    mut score: ResMut<Score>,
) {
    if result.value != 0 {
        return;
    }
    let mut lines = vec![vec![(0, 0), (1, 1), (2, 2)], vec![(0, 2), (1, 1), (2, 0)]];
    for i in 0..3 {
        lines.push(vec![(i, 0), (i, 1), (i, 2)]);
        lines.push(vec![(0, i), (1, i), (2, i)]);
    }
    for line in lines {
        let sum: i32 = cells.iter().filter(|c| line.contains(&(c.x, c.y))).map(|c| c.sign).sum();
        if sum.abs() == 3 {
            *result = GameResult { line, value: if sum > 0 { 1 } else { 2 } };
        }
    }
    if result.value == 0 && turn.moves == 9 {
        result.value = 3;
    }
    if result.value != 0 {
        score.0[result.value] += 1;
    }
}

fn draw(
    mut contexts: EguiContexts,
    cells: Query<&Owner>,
    result: Res<GameResult>,
    mut score: ResMut<Score>,
    mut input: ResMut<Input>,
    mut help: Local<bool>,
) -> Result {
    egui::Window::new("Tres en raya").show(contexts.ctx_mut()?, |ui| {
        ui.horizontal(|ui| {
            if ui.button("Ayuda").clicked() {
                *help = !*help;
            }
            if ui.button("Reset").clicked() {
                input.reset = true;
            }
            if ui.button("Borrar puntos").clicked() {
                score.0 = [0; 4];
            }
        });
        if *help {
            ui.label("Gana quien pone tres en raya.");
        }
        if result.value != 0 {
            ui.heading(["Gana X", "Gana O", "Empate"][result.value - 1]);
        }
        egui::Grid::new("tablero").show(ui, |ui| {
            for y in (0..3).rev() {
                for x in 0..3 {
                    let Some(cell) = cells.iter().find(|c| c.x == x && c.y == y) else { continue };
                    let text = match cell.sign {
                        1 => "X".to_string(),
                        -1 => "O".to_string(),
                        _ => (y * 3 + x + 1).to_string(),
                    };
                    let button = egui::Button::new(text).selected(result.line.contains(&(x, y)));
                    if ui.add_sized([48.0, 48.0], button).clicked() {
                        input.clicks.push_back((x, y));
                    }
                }
                ui.end_row();
            }
        });
        ui.label(format!("X: {}  O: {}  Empates: {}", score.0[1], score.0[2], score.0[3]));
    });
    Ok(())
}
