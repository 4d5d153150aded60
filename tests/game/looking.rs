//! Looking never changes the match: the list of moves, links, lessons and the lab.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use tictactoe::{
    components::Owner,
    resources,
    rules::Player::{Player1, Player2},
};

use crate::support::{Play, WIN, window::Screen};

/// The game on the board, and the score.
fn state(screen: &mut Screen) -> String {
    screen.let_the_computer_finish();
    format!("{} / {}", screen.history(), screen.score())
}

#[test]
fn the_computer_does_not_play_on_a_move_from_the_list() {
    let mut screen = Screen::after("a1 b2 c3 b1 a3 b3");
    screen.seat(Player2, "Hard");
    screen.in_menu("Moves", &["One move back"; 3]);
    assert_eq!(state(&mut screen), "3x3k3 a1 b2 c3 / 0:1:0");
    assert!(screen.says("After move 3 of 6"));
    screen.click("Back to my game");
    assert_eq!(state(&mut screen), "3x3k3 a1 b2 c3 b1 a3 b3 / 0:1:0");
}

#[test]
fn a_win_outlasts_a_reset_or_a_move_from_the_list() {
    for (label, expected) in [("Reset", "3x3k3"), ("c3", "3x3k3 a1 a2 b1 b2 c3")] {
        let mut screen = Screen::after(WIN);
        screen.in_menu("Moves", &["One move back"]);
        screen.click(label);
        assert_eq!(state(&mut screen), format!("{expected} / 1:0:0"));
        assert!(!screen.says("After move"));
    }
}

#[test]
fn a_link_waits_to_be_asked() {
    let mut screen = Screen::game();
    screen.seat(Player2, "Hard");
    screen.open_link("b2 a1 c1");
    screen.click("b1");
    assert_eq!(state(&mut screen), "3x3k3 b2 a1 c1 / 0:0:0");
    screen.click("Play on");
    assert_eq!(state(&mut screen), "3x3k3 b2 a1 c1 a3 / 0:0:0");
}

#[test]
fn a_link_can_be_hinted_stepped_through_closed_and_brought_back() {
    let mut screen = Screen::after("c3");
    screen.open_link("a1 b2 b1");
    screen.click_all(&["a1", "Hint"]);
    assert!(screen.says("A shared position") && screen.says("Hint: c1"));
    screen.in_menu("Moves", &["1. a1"]);
    screen.click("Undo");
    assert_eq!(screen.history(), "3x3k3 c3");
    screen.click("Redo");
    assert_eq!(screen.history(), "3x3k3 a1");
}

#[test]
fn a_link_keeps_the_rounds_that_were_undone() {
    for plays_on in [false, true] {
        let mut screen = Screen::after(WIN);
        screen.click("Reset");
        screen.play(WIN);
        screen.click_all(&["Undo"; 6]);
        screen.open_link("4x4 b2");
        if plays_on {
            screen.click_all(&["c3", "Undo"]);
        }
        screen.click("Undo");
        assert_eq!(screen.score(), "1:0:0");
        screen.click_all(&["Redo"; 6]);
        assert_eq!(screen.score(), "2:0:0");
    }
}

#[test]
fn a_link_ends_a_lesson_and_a_lesson_goes_back_to_the_link() {
    let mut screen = Screen::game();
    screen.open_lesson("5");
    screen.open_link("4x4 b2");
    assert!(!screen.says("Leave the lesson"));
    screen.open_lesson("1");
    screen.click("Close the lab");
    assert_eq!(screen.history(), "4x4k4 b2");
}

#[test]
fn a_lesson_has_seats_of_its_own() {
    let mut screen = Screen::after("c3 a1");
    screen.open_lesson("10");
    screen.seat(Player1, "Hard");
    screen.seat(Player2, "Hard");
    screen.let_the_computer_finish();
    assert_eq!(screen.title(), "Tic Tac Toe — Draw");
    screen.click("Leave the lesson");
    assert_eq!(state(&mut screen), "3x3k3 c3 a1 / 0:0:0");
}

#[test]
fn a_half_made_move_is_finished_before_undo_or_reset() {
    for steps in 0..3 {
        let half_made = || {
            let mut screen = Screen::after("a1 a2 b1 b2");
            screen.click_all(&["ECS lab", "Pause", "c1"]);
            screen.click_all(&vec!["Step"; steps]);
            screen
        };
        let mut screen = half_made();
        screen.click("Undo");
        assert_eq!(state(&mut screen), "3x3k3 a1 a2 b1 b2 / 0:0:0");
        screen.click("Redo");
        assert_eq!(screen.score(), "1:0:0");

        let mut screen = half_made();
        screen.click("Reset");
        assert_eq!(state(&mut screen), "3x3k3 / 1:0:0");
    }
}

#[test]
fn an_experiment_in_mid_pass_keeps_the_accepted_move() {
    let mut screen = Screen::after("a1 a2 b1 b2");
    screen.click_all(&["ECS lab", "Pause", "c1", "Step"]);
    screen.click_all(&["Break it", "placement on", "Close the lab"]);
    assert_eq!(state(&mut screen), "3x3k3 a1 a2 b1 b2 c1 / 1:0:0");
}

#[test]
fn nothing_acts_on_the_game_under_a_recording() {
    let mut screen = Screen::game();
    screen.click_all(&["ECS lab", "b2", "a1", "Back", "Undo", "Reset", "c3"]);
    screen.chord(&[Key::Control], KeyCode::KeyZ, "z");
    screen.in_menu("Game", &["4×4", "Hard"]);
    screen.click("Close the lab");
    assert_eq!(state(&mut screen), "3x3k3 b2 a1 / 0:0:0");
}

#[test]
fn two_computers_wait_after_an_undo() {
    let mut screen = Screen::game();
    screen.seat(Player1, "Hard");
    screen.seat(Player2, "Hard");
    let finished = state(&mut screen);
    screen.click_all(&["Undo", "Undo"]);
    screen.let_the_computer_finish();
    assert_eq!(screen.board().matches('.').count(), 2);
    assert!(screen.says("The computer is waiting"));
    screen.click_all(&["Redo", "Play on"]);
    assert_eq!(state(&mut screen), finished);
}

#[test]
fn an_illegal_link_in_a_lesson_leaves_no_trace_of_the_lesson() {
    let mut screen = Screen::after("c3");
    screen.open_lesson("5");
    screen.open_link("b2 b2");
    assert_eq!(state(&mut screen), "3x3k3 c3 / 0:0:0");
}

#[test]
fn the_computer_copes_with_any_board_that_an_experiment_can_make() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut screen = Screen::game();
    screen.open_lesson("10");
    screen.seat(Player1, "Hard");
    screen.seat(Player2, "Medium");
    for _ in 0..40 {
        let world = screen.world_mut();
        for mut owner in world.query::<&mut Owner>().iter_mut(world) {
            *owner = rng
                .choice([Owner::Nobody, Owner::Player1, Owner::Player1, Owner::Player2])
                .unwrap();
        }
        screen.update();
        let empty = screen.board().matches('.').count();
        screen.insert_resource(resources::Result::Ongoing);
        screen.update();
        screen.sleep(Duration::from_secs(1));
        screen.update();
        assert_eq!(screen.board().matches('.').count(), empty.saturating_sub(1));
    }
}
