// States, a marker for the click, disabled cells, and a second window at the end, all in German.
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

#[derive(States, Default, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Phase {
    #[default]
    Dealing,
    Playing,
    Over,
}

#[derive(Component, Default, Clone, Copy, PartialEq)]
enum Owner {
    #[default]
    Free,
    Player(u8),
}

/// One bit of nine, so that a line is a mask.
#[derive(Component)]
#[require(Owner)]
struct Bit(u16);

#[derive(Component)]
struct Chosen;

#[derive(Resource, Clone, Copy, PartialEq)]
enum Turn {
    First,
    Second,
}

#[derive(Resource, Default)]
struct RoundResult {
    code: u8,
}

const LINES: [u16; 8] = [7, 56, 448, 73, 146, 292, 273, 84];

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .init_state::<Phase>()
        .insert_resource(Turn::First)
        .init_resource::<RoundResult>()
        .add_systems(Startup, camera)
        .add_systems(OnEnter(Phase::Dealing), deal)
        .add_systems(Update, (placement, check).chain().run_if(in_state(Phase::Playing)))
        .add_systems(EguiPrimaryContextPass, (board, ending.run_if(in_state(Phase::Over))).chain())
        .run();
}

fn camera(mut commands: Commands) {
    commands.spawn(Camera2d);
}

fn deal(mut commands: Commands, old: Query<Entity, With<Bit>>, mut next: ResMut<NextState<Phase>>) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    for place in 0..9 {
        commands.spawn(Bit(1 << place));
    }
    commands.insert_resource(Turn::First);
    commands.insert_resource(RoundResult::default());
    next.set(Phase::Playing);
}

fn placement(
    mut commands: Commands,
    mut chosen: Query<(Entity, &mut Owner), With<Chosen>>,
    mut turn: ResMut<Turn>,
) {
    for (entity, mut owner) in &mut chosen {
        commands.entity(entity).remove::<Chosen>();
        if *owner == Owner::Free {
            let (number, following) = match *turn {
                Turn::First => (1, Turn::Second),
                Turn::Second => (2, Turn::First),
            };
            *owner = Owner::Player(number);
            *turn = following;
        }
    }
}

fn check(
    cells: Query<(&Bit, &Owner)>,
    mut result: ResMut<RoundResult>,
    mut next: ResMut<NextState<Phase>>,
) {
    let mask = |who: Owner| -> u16 {
        cells.iter().filter(|(_, owner)| **owner == who).map(|(bit, _)| bit.0).sum()
    };
    if mask(Owner::Free) == 0 {
        result.code = 3;
    }
    for number in 1..=2 {
        let held = mask(Owner::Player(number));
        if LINES.iter().any(|&line| held & line == line) {
            result.code = number;
        }
    }
    if result.code != 0 {
        next.set(Phase::Over);
    }
}

fn board(
    mut contexts: EguiContexts,
    mut commands: Commands,
    cells: Query<(Entity, &Bit, &Owner)>,
    phase: Res<State<Phase>>,
    mut next: ResMut<NextState<Phase>>,
) -> Result {
    let mut cells: Vec<_> = cells.iter().collect();
    cells.sort_by_key(|(_, bit, _)| bit.0);
    let playing = *phase.get() == Phase::Playing;
    egui::Window::new("Drei gewinnt").collapsible(false).show(contexts.ctx_mut()?, |ui| {
        for row in cells.chunks(3) {
            ui.horizontal(|ui| {
                for &(entity, _, owner) in row {
                    let text = match *owner {
                        Owner::Free => "frei",
                        Owner::Player(1) => "Kreuz",
                        Owner::Player(_) => "Kreis",
                    };
                    let button = egui::Button::new(text).min_size(egui::vec2(70.0, 40.0));
                    if ui.add_enabled(playing && *owner == Owner::Free, button).clicked() {
                        commands.entity(entity).insert(Chosen);
                    }
                }
            });
        }
        ui.separator();
        if ui.button("Reset").clicked() {
            next.set(Phase::Dealing);
        }
    });
    Ok(())
}

fn ending(
    mut contexts: EguiContexts,
    result: Res<RoundResult>,
    mut next: ResMut<NextState<Phase>>,
) -> Result {
    egui::Window::new("Spielende").fixed_pos([20.0, 260.0]).show(contexts.ctx_mut()?, |ui| {
        ui.heading(match result.code {
            1 => "Kreuz gewinnt",
            2 => "Kreis gewinnt",
            _ => "Unentschieden",
        });
        if ui.button("Noch einmal").clicked() {
            next.set(Phase::Dealing);
        }
    });
    Ok(())
}
