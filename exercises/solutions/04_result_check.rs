//! Write `result_check` yourself. A model answer.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::{Cell, Owner, Winning},
    resources::{self, Rules},
    rules::{Coord, Player},
};

fn result_check(
    rules: Res<Rules>,
    cells: Query<(Entity, &Cell, &Owner)>,
    mut result: ResMut<resources::Result>,
    mut commands: Commands,
) {
    // `owns(player, at)` says whether `player` has a piece at `at`.
    let owns = |player: Player, at: Coord| {
        cells.iter().any(|(_, cell, owner)| cell.at() == at && *owner == Owner::from(player))
    };

    if cells.iter().all(|(_, _, owner)| *owner != Owner::Nobody) {
        *result = resources::Result::Draw;
    }
    for line in rules.lines() {
        for player in [Player::Player1, Player::Player2] {
            if line.coords().all(|at| owns(player, at)) {
                *result = resources::Result::won_by(player);
                for (entity, cell, _) in &cells {
                    if line.coords().any(|at| at == cell.at()) {
                        commands.entity(entity).insert(Winning);
                    }
                }
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(RuleLoop, result_check.in_set(RuleSet::ResultCheck));
}
