// An Option for an owner, observers for rules, cells that only have a colour, and Reset in a side panel.
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

#[derive(Clone, Copy, PartialEq, Debug, Default)]
enum Player {
    #[default]
    Red,
    Blue,
}

#[derive(Component)]
struct Owner(Option<Player>);

/// The centre is (0, 0), and y points up.
#[derive(Component)]
struct Position(IVec2);

#[derive(Resource, Default)]
struct Turn(Player);

#[derive(Resource, Default, PartialEq)]
enum MatchResult {
    #[default]
    Undecided,
    Won(Player),
    Tie,
}

#[derive(EntityEvent)]
struct Picked {
    entity: Entity,
}

#[derive(Event)]
struct Moved;

#[derive(Event)]
struct NewGame;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .init_resource::<Turn>()
        .init_resource::<MatchResult>()
        .add_observer(new_game)
        .add_observer(placement)
        .add_observer(judge)
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn(Camera2d);
            commands.trigger(NewGame);
        })
        .add_systems(EguiPrimaryContextPass, view)
        .run();
}

fn new_game(_: On<NewGame>, mut commands: Commands, old: Query<Entity, With<Owner>>) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    for x in -1..=1 {
        for y in -1..=1 {
            commands.spawn((Position(IVec2::new(x, y)), Owner(None)));
        }
    }
    commands.insert_resource(Turn::default());
    commands.insert_resource(MatchResult::Undecided);
}

fn placement(
    picked: On<Picked>,
    mut commands: Commands,
    mut owners: Query<&mut Owner>,
    mut turn: ResMut<Turn>,
    result: Res<MatchResult>,
) {
    let Ok(mut owner) = owners.get_mut(picked.entity) else { return };
    if owner.0.is_some() || *result != MatchResult::Undecided {
        return;
    }
    owner.0 = Some(turn.0);
    turn.0 = match turn.0 {
        Player::Red => Player::Blue,
        Player::Blue => Player::Red,
    };
    commands.trigger(Moved);
}

fn judge(_: On<Moved>, cells: Query<(&Position, &Owner)>, mut result: ResMut<MatchResult>) {
    let at = |place: IVec2| cells.iter().find(|(p, _)| p.0 == place).and_then(|(_, o)| o.0);
    for (position, owner) in &cells {
        let Some(player) = owner.0 else { continue };
        for step in [IVec2::new(1, 0), IVec2::new(0, 1), IVec2::new(1, 1), IVec2::new(1, -1)] {
            if at(position.0 + step) == Some(player) && at(position.0 - step) == Some(player) {
                *result = MatchResult::Won(player);
                return;
            }
        }
    }
    if cells.iter().all(|(_, owner)| owner.0.is_some()) {
        *result = MatchResult::Tie;
    }
}

fn view(
    mut contexts: EguiContexts,
    mut commands: Commands,
    cells: Query<(Entity, &Position, &Owner)>,
    turn: Res<Turn>,
    result: Res<MatchResult>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background());
    let mut root = egui::Ui::new(ctx.clone(), "root".into(), builder.max_rect(ctx.viewport_rect()));
    egui::Panel::left("menu").resizable(false).exact_size(120.0).show(&mut root, |ui| {
        if ui.add_sized([64.0, 64.0], egui::Button::new("Reset")).clicked() {
            commands.trigger(NewGame);
        }
        ui.label(match *result {
            MatchResult::Undecided => format!("{:?} to move", turn.0),
            MatchResult::Won(player) => format!("{player:?} has won"),
            MatchResult::Tie => "Nobody has won".to_string(),
        });
    });
    egui::CentralPanel::default().show(&mut root, |ui| {
        for y in [1, 0, -1] {
            let mut row: Vec<_> = cells.iter().filter(|(_, p, _)| p.0.y == y).collect();
            row.sort_by_key(|(_, p, _)| p.0.x);
            ui.horizontal(|ui| {
                for (entity, _, owner) in row {
                    let colour = match owner.0 {
                        None => egui::Color32::DARK_GRAY,
                        Some(Player::Red) => egui::Color32::RED,
                        Some(Player::Blue) => egui::Color32::BLUE,
                    };
                    if ui.add_sized([64.0, 64.0], egui::Button::new("").fill(colour)).clicked() {
                        commands.trigger(Picked { entity });
                    }
                }
            });
        }
    });
    Ok(())
}
