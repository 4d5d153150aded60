//! A system and a component of your own, in the running game and in its lab.
//!
//! Pause, click a cell and step: `number_the_moves` takes its turn with the rest, and `MoveNumber`
//! gets a column and an archetype. The lab has never heard of either.

use bevy::prelude::*;
use tictactoe::{Lab, RuleLoop, RuleSet, components::Owner, resources::History};

/// Which move of the game took this cell. `Reflect` is what lets the lab read the number.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct MoveNumber(usize);

/// Numbers each piece as it lands.
fn number_the_moves(
    history: Res<History>,
    cells: Query<(Entity, &Owner), Without<MoveNumber>>,
    mut commands: Commands,
) {
    for (entity, owner) in &cells {
        if *owner != Owner::Nobody {
            commands.entity(entity).insert(MoveNumber(history.moves.len()));
        }
    }
}

/// Adds the system and its component to the game, and opens the lab.
pub fn plugin(app: &mut App) {
    app.register_type::<MoveNumber>();
    app.add_systems(
        RuleLoop,
        number_the_moves.after(RuleSet::Placement).before(RuleSet::ResultCheck),
    );

    let mut lab = app.world_mut().resource_mut::<Lab>();
    lab.add_source(include_str!("own_system.rs"));
    lab.open();
}

fn main() -> AppExit {
    tictactoe::windowed_app().add_plugins(plugin).run()
}
