//! Rules added from outside the crate, with nothing but its public sets and resources.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    resources::{self, PendingMove},
};

use crate::support::{Play, headless};

#[test]
fn a_system_before_placement_can_change_the_move() {
    fn mirror(mut pending: ResMut<PendingMove>) {
        if let Some(pending) = &mut pending.0 {
            pending.at.column = 2 - pending.at.column;
        }
    }

    let mut app = headless();
    app.add_systems(RuleLoop, mirror.after(RuleSet::Input).before(RuleSet::Placement));
    app.play("a1 a2");
    assert_eq!(app.board(), "..1..2...");
    app.load(&app.history());
    assert_eq!(app.board(), "..1..2...");
}

#[test]
fn a_system_after_the_check_can_change_the_result() {
    fn draws_go_to_player_2(mut result: ResMut<resources::Result>) {
        if *result == resources::Result::Draw {
            *result = resources::Result::Player2Won;
        }
    }

    let mut app = headless();
    app.add_systems(RuleLoop, draws_go_to_player_2.after(RuleSet::ResultCheck));
    app.load("b2 a1 c1 a3 a2 c2 b1 b3 c3");
    assert_eq!(app.result(), resources::Result::Player2Won);
}

#[test]
fn a_move_that_is_taken_away_stays_in_the_history_only_if_it_costs_the_turn() {
    fn no_centre(mut pending: ResMut<PendingMove>, mut turn: ResMut<resources::Turn>) {
        let taken = pending.0.take_if(|pending| pending.at.column == 1);
        if taken.is_some_and(|taken| taken.at.row == 0) {
            turn.0 = turn.0.other();
        }
    }

    let mut app = headless();
    app.add_systems(RuleLoop, no_centre.after(RuleSet::Input).before(RuleSet::Placement));
    app.play("b2 a1 b2 b1 c3");
    assert_eq!((app.history().as_str(), app.board().as_str()), ("3x3k3 a1 b1 c3", "1.......1"));
    app.load("b2 a1");
    assert_eq!(app.history(), "3x3k3 a1");
}
