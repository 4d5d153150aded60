//! Whether the game still has its standard rules. The computer, hints and saving know no others.

use bevy::{ecs::query::Access, prelude::*};

use super::StartupSet;
use crate::{
    TicTacToePlugin,
    components::{Cell, Owner},
    loading,
    resources::{
        self, Actions, BoardState, History, PendingMove, Refusal, Rules, Turn, between_passes,
    },
    rules::{Game, GameError},
    schedule::{self, GameSet, RuleLoop},
    systems,
};

/// Present while no plugin has changed the rules.
#[derive(Resource)]
pub struct StandardRules {
    /// An added system takes `Commands`. Its access does not say what it will do with them, so
    /// each position is checked instead.
    needs_checking: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(PostStartup, check_access.in_set(StartupSet::Prepare));
    app.add_systems(
        Update,
        check_position
            .run_if(not(in_state(BoardState::Sandbox)))
            .run_if(not(in_state(BoardState::Recording)))
            .run_if(between_passes)
            .after(GameSet::Play)
            .before(GameSet::React),
    );
}

/// The rules are standard if the game's three systems are there, and no other writes its data.
fn check_access(world: &mut World) {
    let mut missing = vec![
        IntoSystem::into_system(systems::input).system_type(),
        IntoSystem::into_system(systems::placement).system_type(),
        IntoSystem::into_system(systems::result_check).system_type(),
    ];
    let mut is_changed = false;
    let mut needs_checking = false;

    world.schedule_scope(RuleLoop, |world, schedule| {
        // Bevy gives a system's access only until its schedule is first built, as it is here. If a
        // plugin has rebuilt it to take a system out, the three are not found.
        let systems = &mut schedule.graph_mut().systems;
        let keys: Vec<_> = systems.iter().map(|(key, ..)| key).collect();
        for key in keys {
            let Some(system) = systems.get_mut(key) else {
                continue;
            };
            if let Some(index) = missing.iter().position(|&wanted| wanted == system.system_type()) {
                missing.remove(index);
            } else {
                let access = system.initialize(world);
                is_changed |= writes_game_data(world, access.combined_access());
                needs_checking |= system.has_deferred() || system.is_exclusive();
            }
        }
    });
    if missing.is_empty() && !is_changed {
        world.insert_resource(StandardRules { needs_checking });
    }
}

fn writes_game_data(world: &World, access: &Access) -> bool {
    let game_data = [
        world.component_id::<Cell>(),
        world.component_id::<Owner>(),
        world.component_id::<Turn>(),
        world.component_id::<resources::Result>(),
        world.component_id::<Rules>(),
        world.component_id::<Actions>(),
        world.component_id::<PendingMove>(),
        world.component_id::<History>(),
        world.component_id::<Refusal>(),
    ];
    game_data.into_iter().flatten().any(|id| access.has_write(id))
}

/// Compares the position with the one that the standard rules make of the same moves.
fn check_position(
    standard: If<Res<StandardRules>>,
    cells: Query<(&Cell, Ref<Owner>)>,
    turn: Res<Turn>,
    result: Res<resources::Result>,
    history: Res<History>,
    mut commands: Commands,
) {
    let has_changed = || {
        history.is_changed()
            || turn.is_changed()
            || result.is_changed()
            || cells.iter().any(|(_, owner)| owner.is_changed())
    };
    if !standard.needs_checking || !has_changed() {
        return;
    }
    let is_same = play(&history).is_ok_and(|mut app| {
        let world = app.world_mut();
        let mut expected = world.query::<(&Cell, &Owner)>();
        let expected = expected.iter(world).sort::<&Cell>().map(|(cell, owner)| (*cell, *owner));
        let found = cells.iter().sort::<&Cell>().map(|(cell, owner)| (*cell, *owner));
        found.eq(expected) && *turn == *world.resource() && *result == *world.resource()
    });
    if !is_same {
        commands.remove_resource::<StandardRules>();
    }
}

/// Hands `game` back if the standard rules accept every move of it.
pub fn check_legal(game: Game) -> Result<Game, GameError> {
    play(&game).map(|_| game)
}

/// Plays `game` by the standard rules, in an app of its own.
fn play(game: &Game) -> Result<App, GameError> {
    let mut app = App::new();
    app.add_plugins(TicTacToePlugin);
    loading::replay(app.world_mut(), game, schedule::run_rule_loop)?;
    Ok(app)
}
