//! The computer and the coach, in the running game.

use std::{collections::HashSet, time::Duration};

use bevy::prelude::*;
use tictactoe::{
    resources,
    rules::{Geometry, Player},
};

use crate::support::{Play, window::Screen};

/// Lets more than a turn's thinking time go by, and runs the frame in which the move lands.
fn wait(screen: &mut Screen) {
    screen.sleep(Duration::from_secs(1));
    screen.update();
}

fn moves(screen: &Screen) -> usize {
    screen.world().resource::<resources::History>().moves.len()
}

#[test]
fn hard_never_loses_on_3x3_against_any_line_from_either_side() {
    fn explore(screen: &mut Screen, hard: Player, game: &str, seen: &mut HashSet<String>) {
        screen.load(game);
        if screen.turn() == hard {
            wait(screen);
        }
        assert_ne!(screen.result().winner(), Some(hard.other()), "{}", screen.history());
        let (board, game) = (screen.board(), screen.history());
        if screen.result() == resources::Result::Ongoing && seen.insert(board.clone()) {
            assert_eq!(screen.turn(), hard.other(), "it did not answer {game}");
            for (at, _) in
                Geometry::default().coords().zip(board.chars()).filter(|(_, owner)| *owner == '.')
            {
                explore(screen, hard, &format!("{game} {at}"), seen);
            }
        }
    }

    for hard in [Player::Player1, Player::Player2] {
        let (mut screen, mut seen) = (Screen::game(), HashSet::new());
        screen.seat(hard, "Hard");
        explore(&mut screen, hard, "", &mut seen);
        assert!(seen.len() > 15);
    }
}

#[test]
fn it_opens_unprompted_and_a_person_cannot_move_for_it() {
    let mut screen = Screen::game();
    screen.seat(Player::Player1, "Easy");
    wait(&mut screen);
    screen.click("Reset");
    screen.click("a1");
    assert_eq!(moves(&screen), 0);
    // A sleeping app runs a frame only when one is asked for.
    while screen.wants_a_frame() {}
    assert_eq!(moves(&screen), 1);
}

#[test]
fn a_reset_or_an_undo_while_it_thinks_discards_the_move() {
    let mut screen = Screen::game();
    screen.load("15x15");
    screen.seat(Player::Player2, "Hard");
    for way_out in ["Undo", "Reset"] {
        screen.click("h8");
        assert_eq!(moves(&screen), 1, "it is still thinking");
        screen.click(way_out);
        wait(&mut screen);
        assert_eq!(screen.history(), "15x15k5");
    }
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_redo_comes_forward_to_it() {
    let mut screen = Screen::game();
    screen.seat(Player::Player2, "Medium");
    screen.click("b2");
    screen.sleep(Duration::from_secs(600));
    screen.frames(40);
    let game = screen.history();
    assert_eq!(moves(&screen), 2, "exactly one move, however long the tab was hidden");
    screen.click("Undo");
    wait(&mut screen);
    assert_eq!(screen.history(), "3x3k3");
    screen.click("Redo");
    assert_eq!(screen.history(), game);
}

#[test]
fn two_computers_play_a_game_out() {
    let mut screen = Screen::game();
    screen.seat(Player::Player1, "Hard");
    screen.seat(Player::Player2, "Hard");
    (0..9).for_each(|_| wait(&mut screen));
    assert_eq!(screen.result(), resources::Result::Draw);
}

#[cfg(feature = "lab")]
#[test]
fn it_stands_still_during_an_experiment() {
    let mut screen = Screen::game();
    screen.seat(Player::Player2, "Easy");
    for label in ["ECS lab", "Break it", "Edit resources", "Turn = Player2"] {
        screen.click(label);
    }
    wait(&mut screen);
    wait(&mut screen);
    assert_eq!(screen.board(), ".........");
}

#[test]
fn coaching_is_off_until_asked_for() {
    let mut screen = Screen::game();
    screen.load("a1 b2 b1");
    screen.frames(5);
    assert!(!screen.says("Hint: ") && !screen.says("Block") && !screen.says("loses"));

    screen.type_key(KeyCode::KeyH, "р");
    assert!(screen.says("Hint: c1"));
    screen.in_menu("Game", &["Warn of threats", "Mark outcomes"]);
    assert!(screen.says("Block c1 now") && screen.says("c1 draws") && screen.says("a3 loses"));

    screen.click("c1");
    assert!(!screen.says("Hint: ") && screen.says("Block a3 now"));
    screen.frames(30);
    assert!(!screen.wants_a_frame());
}

#[test]
fn the_review_finds_the_losing_move_and_retries_from_it() {
    let mut screen = Screen::game();
    screen.play("a1 b2 c3 c1 a3 a2 b3");
    screen.click("Review the game");
    screen.frames(5);
    assert!(screen.says("Move 4, c1, lost the game for Player 2."));
    screen.click("Retry from there");
    assert_eq!(screen.history(), "3x3k3 a1 b2 c3");
    assert!(screen.says("Player 1 — 1"), "the round that was lost still counts");

    screen.load("b2 a1 c1 a3 a2 c2 b1 b3 c3");
    screen.click("Review the game");
    screen.frames(12);
    assert!(screen.says("No move was found"));
}
