// Bare numbers, shown as they are on unsized buttons, with Reset on top and all in egui's schedule.
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Component)]
struct Owner(i32);

#[derive(Component)]
struct Index(usize);

#[derive(Resource)]
struct Turn(i32);

#[derive(Resource)]
struct GameResult(i32);

/// The index of the cell that was clicked, or -1.
#[derive(Resource)]
struct Clicked(i32);

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_plugins(EguiPlugin::default())
        .insert_resource(Turn(1))
        .insert_resource(GameResult(0))
        .insert_resource(Clicked(-1))
        .add_systems(Startup, start)
        .add_systems(EguiPrimaryContextPass, (on_gui, placement, check).chain())
        .run();
}

fn start(mut commands: Commands) {
    commands.spawn(Camera2d);
    for i in 0..9 {
        commands.spawn((Owner(0), Index(i)));
    }
}

fn on_gui(
    mut contexts: EguiContexts,
    mut cells: Query<(&Index, &mut Owner)>,
    mut clicked: ResMut<Clicked>,
    mut turn: ResMut<Turn>,
    mut result: ResMut<GameResult>,
) {
    let ctx = contexts.ctx_mut().unwrap();
    egui::Window::new("game").show(ctx, |ui| {
        if ui.button("Reset").clicked() {
            for (_, mut owner) in cells.iter_mut() {
                owner.0 = 0;
            }
            turn.0 = 1;
            result.0 = 0;
        }
        for y in 0..3 {
            ui.horizontal(|ui| {
                for x in 0..3 {
                    for (index, owner) in cells.iter() {
                        if index.0 == y * 3 + x && ui.button(owner.0.to_string()).clicked() {
                            clicked.0 = index.0 as i32;
                        }
                    }
                }
            });
        }
        ui.label(format!("turn: {} result: {}", turn.0, result.0));
    });
}

fn placement(
    mut cells: Query<(&Index, &mut Owner)>,
    mut clicked: ResMut<Clicked>,
    mut turn: ResMut<Turn>,
    result: Res<GameResult>,
) {
    for (index, mut owner) in cells.iter_mut() {
        if index.0 as i32 == clicked.0 && owner.0 == 0 && result.0 == 0 {
            owner.0 = turn.0;
            turn.0 = 3 - turn.0;
        }
    }
    clicked.0 = -1;
}

fn check(cells: Query<(&Index, &Owner)>, mut result: ResMut<GameResult>) {
    let mut board = [0; 9];
    for (index, owner) in cells.iter() {
        board[index.0] = owner.0;
    }
    for [a, b, c] in LINES {
        if board[a] != 0 && board[a] == board[b] && board[b] == board[c] {
            result.0 = board[a];
            return;
        }
    }
    if !board.contains(&0) {
        result.0 = 3;
    }
}
