//! The queue, loading, and the order of things within a frame.

use bevy::prelude::*;
use tictactoe::{
    GameSet,
    components::Owner,
    resources::{self, Actions, Rules},
    rules::{Game, Geometry, Player},
};

use crate::support::{Play, headless};

#[test]
fn a_win_with_the_ninth_move_is_no_draw() {
    let mut app = headless();
    app.play("a1 b1 c1 a2 b2 c2 b3 a3 c3");
    assert_eq!(app.result(), resources::Result::Player1Won);
    assert_eq!(app.winning(), "a1 b2 c3");
}

#[test]
fn two_clicks_in_one_frame_cannot_slip_past_a_win() {
    let mut app = headless();
    app.play("a1 a2 b1 b2");
    app.queue("c1 c2");
    app.update();
    app.update();
    assert_eq!(app.board(), "11122....");
    assert_eq!(app.refusal().unwrap(), "move 6 (c2): the game is already over");
}

#[test]
fn a_reset_drops_the_moves_before_it_and_keeps_those_after() {
    let mut app = headless();
    app.play("a1 a2 b1 b2 c1");
    app.queue("a3");
    app.world_mut().resource_mut::<Actions>().load(Game::default());
    app.queue("c3");
    app.update();
    assert_eq!((app.board().as_str(), app.winning().as_str()), ("........1", ""));
    assert_eq!((app.turn(), app.result()), (Player::Player2, resources::Result::Ongoing));
}

#[test]
fn an_illegal_game_leaves_the_old_one() {
    let mut app = headless();
    app.play("b2 a1");
    app.load("4x4 a1 e1");
    assert_eq!(app.refusal().unwrap(), "move 2 (e1): that cell is off the board");
    assert_eq!((app.board().as_str(), app.history().as_str()), ("2...1....", "3x3k3 b2 a1"));
}

#[test]
fn rules_inserted_before_the_first_frame_are_played() {
    let mut app = headless();
    app.insert_resource(Rules(Geometry::new(4, 3, 4).unwrap()));
    app.play("d3");
    assert_eq!(app.board(), "...........1");
}

#[test]
fn features_see_a_loaded_game_only_when_it_has_settled() {
    #[derive(Resource, Default)]
    struct Seen(Vec<usize>);
    fn count(owners: Query<&Owner>, mut seen: ResMut<Seen>) {
        seen.0.push(owners.iter().filter_map(|owner| owner.player()).count());
    }

    let mut app = headless();
    app.init_resource::<Seen>().add_systems(Update, count.in_set(GameSet::React));
    app.load("b2 a1 c3");
    assert_eq!(app.world().resource::<Seen>().0, [3]);
}

#[test]
fn result_check_rests_while_no_owner_changes() {
    let mut app = headless();
    app.play("b2");
    app.insert_resource(resources::Result::Draw);
    app.update();
    assert_eq!(app.result(), resources::Result::Draw);
}
