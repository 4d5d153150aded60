// A plugin with chars for owners, a table of entities drawn by columns, Reset beside it, and Chinese texts.
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

#[derive(Component, Deref, DerefMut)]
struct Owner(char);

/// A square's number in a magic square, in which each line adds up to 15.
#[derive(Component)]
struct Magic(u32);

/// The cells, column by column.
#[derive(Resource)]
struct Board(Vec<Vec<Entity>>);

/// Is true while it is player 1's turn.
#[derive(Resource)]
struct Turn(bool);

#[derive(Resource, Default, Deref, DerefMut)]
struct ResultOfGame(u8);

/// Exists only between a click and its move.
#[derive(Resource)]
struct Request(Entity);

struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Turn(true))
            .init_resource::<ResultOfGame>()
            .add_systems(Startup, setup)
            .add_systems(PreUpdate, placement.run_if(resource_exists::<Request>))
            .add_systems(Update, check.run_if(resource_changed::<Turn>))
            .add_systems(EguiPrimaryContextPass, draw);
    }
}

fn main() {
    App::new().add_plugins((DefaultPlugins, EguiPlugin::default(), GamePlugin)).run();
}

fn setup(mut commands: Commands) {
    commands.spawn(Camera2d);
    let mut columns = Vec::new();
    for numbers in [[4, 3, 8], [9, 5, 1], [2, 7, 6]] {
        let mut column = Vec::new();
        for number in numbers {
            column.push(commands.spawn((Owner('-'), Magic(number))).id());
        }
        columns.push(column);
    }
    commands.insert_resource(Board(columns));
}

fn placement(
    mut commands: Commands,
    request: Res<Request>,
    owners: Query<&Owner>,
    mut turn: ResMut<Turn>,
    result: Res<ResultOfGame>,
) -> Result {
    commands.remove_resource::<Request>();
    if **result == 0 && owners.get(request.0)?.0 == '-' {
        commands.entity(request.0).insert(Owner(if turn.0 { 'O' } else { 'X' }));
        turn.0 = !turn.0;
    }
    Ok(())
}

fn check(cells: Query<(&Owner, &Magic)>, mut result: ResMut<ResultOfGame>) {
    for (mark, player) in [('O', 1), ('X', 2)] {
        let held: Vec<u32> =
            cells.iter().filter(|(owner, _)| owner.0 == mark).map(|(_, magic)| magic.0).collect();
        for &a in &held {
            for &b in &held {
                if held.iter().any(|&c| a < b && b < c && a + b + c == 15) {
                    **result = player;
                    return;
                }
            }
        }
    }
    **result = if cells.iter().any(|(owner, _)| owner.0 == '-') { 0 } else { 3 };
}

fn restart(mut commands: Commands, cells: Query<Entity, With<Owner>>) {
    for cell in &cells {
        commands.entity(cell).insert(Owner('-'));
    }
    commands.insert_resource(Turn(true));
    commands.insert_resource(ResultOfGame(0));
}

fn draw(
    mut contexts: EguiContexts,
    mut commands: Commands,
    board: Res<Board>,
    owners: Query<&Owner>,
    result: Res<ResultOfGame>,
) -> Result {
    let title = ["井字棋", "玩家一获胜", "玩家二获胜", "平局"][**result as usize];
    let window = egui::Window::new(title).id(egui::Id::new("game"));
    window.anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0]).show(contexts.ctx_mut()?, |ui| {
        ui.horizontal(|ui| {
            for column in &board.0 {
                ui.vertical(|ui| {
                    for &cell in column {
                        let mark = owners.get(cell).unwrap().0;
                        let text = egui::RichText::new(mark.to_string()).monospace().size(32.0);
                        if ui.button(text).clicked() {
                            commands.insert_resource(Request(cell));
                        }
                    }
                });
            }
            if ui.button(egui::RichText::new("Reset").strong()).clicked() {
                commands.run_system_cached(restart);
            }
        });
    });
    Ok(())
}
