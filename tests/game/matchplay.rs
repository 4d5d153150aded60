//! Score, openers, undo and redo. Nothing that has been undone is lost.

use bevy::{input::keyboard::Key, prelude::*};
use fastrand::Rng;
use tictactoe::rules::Player::{Player1, Player2};

use crate::support::{Play, WIN, window::Screen};

const OTHER_WINS: &str = "a1 a2 b1 b2 c3 c2";
const DRAW: &str = "b2 a1 c1 a3 a2 c2 b1 b3 c3";

#[test]
fn undo_and_redo_cross_resets_and_the_score_follows() {
    let mut screen = Screen::game();
    for game in [WIN, DRAW, OTHER_WINS] {
        screen.play(game);
        screen.click("Reset");
    }
    assert_eq!(screen.score(), "1:1:1");
    screen.click("Undo");
    assert_eq!((screen.board(), screen.score()), ("11.222..1".into(), "1:1:1".into()));
    screen.chord(&[Key::Control], KeyCode::KeyZ, "я");
    assert_eq!((screen.board(), screen.score()), ("11.22...1".into(), "1:0:1".into()));
    screen.chord(&[Key::Control, Key::Shift], KeyCode::KeyZ, "Z");
    assert_eq!(screen.score(), "1:1:1");

    screen.in_menu("Game", &["Clear the score"]);
    assert_eq!(screen.score(), "0:0:0");
    screen.click("Undo");
    assert_eq!(screen.score(), "1:1:1");
}

#[test]
fn undo_and_redo_behave_as_two_stacks_of_whole_states() {
    let mut rng = Rng::with_seed(5);
    let mut screen = Screen::game();
    let state = |screen: &mut Screen| (screen.history(), screen.score());
    let (mut past, mut future) = (Vec::new(), Vec::new());
    for _ in 0..250 {
        let before = state(&mut screen);
        match rng.u8(..12) {
            way @ (0..=3) => {
                let (label, from, to) = if way < 2 {
                    ("Undo", &mut past, &mut future)
                } else {
                    ("Redo", &mut future, &mut past)
                };
                screen.click(label);
                let expected = from.pop().inspect(|_| to.push(before.clone())).unwrap_or(before);
                assert_eq!(state(&mut screen), expected, "{label}");
                continue;
            }
            // A Reset keeps what could be redone, which two stacks cannot. A test below covers that.
            4 if future.is_empty() => screen.type_key(KeyCode::KeyR, "r"),
            _ => screen.play(&format!("{}{}", rng.char('a'..='c'), rng.u8(1..=3))),
        }
        if state(&mut screen) != before {
            past.push(before);
            future.clear();
        }
    }
    assert_ne!(screen.score(), "0:0:0");
}

#[test]
fn each_way_of_choosing_the_opener() {
    for (way, expected) in [
        ("Take turns", [Player2, Player1, Player2]),
        ("The last winner", [Player2, Player2, Player2]),
    ] {
        let mut screen = Screen::game();
        screen.in_menu("Game", &[way]);
        let openers = [OTHER_WINS, DRAW, WIN].map(|game| {
            screen.play(game);
            screen.click_all(&["Reset", "Reset"]);
            screen.turn()
        });
        assert_eq!(openers, expected, "{way}");
    }

    let mut screen = Screen::game();
    screen.in_menu("Game", &["A coin toss"]);
    let openers = [(); 12].map(|()| {
        screen.play("b2");
        screen.click("Reset");
        screen.turn()
    });
    assert!(openers.contains(&Player1) && openers.contains(&Player2));
}

#[test]
fn a_loaded_game_is_one_undo_and_scores_nothing() {
    let mut screen = Screen::after("c3");
    screen.load(WIN);
    assert_eq!(screen.score(), "0:0:0");
    screen.click("Undo");
    assert_eq!(screen.history(), "3x3k3 c3");
}

#[test]
fn the_move_list_steps_through_and_the_menu_shields_the_board() {
    let mut screen = Screen::after("b2 a1 c3");
    screen.in_menu("Moves", &["1. b2", "One move on"]);
    assert_eq!(screen.history(), "3x3k3 b2 a1");

    let cell = screen.find("c3").center();
    screen.type_key(KeyCode::Slash, "?");
    assert!(screen.says("The first to have 3 in a line"));
    screen.click_at(cell);
    screen.type_key(KeyCode::Digit9, "9");
    screen.escape();
    assert_eq!(screen.history(), "3x3k3 b2 a1");
    assert!(!screen.says("The rules"));
}

#[test]
fn any_board_can_be_chosen_and_the_game_closed() {
    let mut screen = Screen::game();
    screen.in_menu("Game", &["15×15, 5 in a line"]);
    assert_eq!(screen.history(), "15x15k5");
    screen.click_all(&["Menu", "4×4", "Other…", "Columns: more", "Rows: fewer", "Rows: fewer"]);
    screen.click_all(&["Start on this board", "3×3", "Close the menu"]);
    screen.click("Undo");
    assert_eq!(screen.history(), "5x3k4");

    screen.resize(1360, 1200);
    screen.click("Menu");
    let close = screen.find("Close the game").center();
    screen.send_click(close);
    screen.frames(1);
    assert_eq!(screen.should_exit(), Some(AppExit::Success));
}

#[test]
fn a_key_right_behind_the_esc_that_closes_the_menu_is_not_lost() {
    let mut screen = Screen::game();
    screen.click("Menu");
    screen.key(KeyCode::Escape, Key::Escape, bevy::input::ButtonState::Pressed);
    screen.type_key(KeyCode::Digit1, "1");
    assert_eq!(screen.history(), "3x3k3 a1");
}

#[test]
fn clearing_the_score_leaves_the_board() {
    let mut screen = Screen::after(WIN);
    screen.in_menu("Game", &["Clear the score"]);
    assert_eq!((screen.board(), screen.score()), ("11122....".into(), "0:0:0".into()));
    screen.click("Undo");
    assert_eq!((screen.board(), screen.score()), ("11122....".into(), "1:0:0".into()));

    screen.click("Reset");
    screen.play("a1 a2 b1 b2");
    screen.in_menu("Game", &["Clear the score"]);
    screen.play("c3 c2");
    assert_eq!((screen.board(), screen.score()), ("11.222..1".into(), "0:1:0".into()));
}

/// Two wins, of which the second and the last move of the first have been undone.
fn after_undoing() -> Screen {
    let mut screen = Screen::after(WIN);
    screen.click("Reset");
    screen.play(OTHER_WINS);
    screen.click_all(&["Undo"; 8]);
    assert_eq!((screen.history(), screen.score()), ("3x3k3 a1 a2 b1 b2".into(), "0:0:0".into()));
    screen
}

#[test]
fn undoing_a_reset_brings_back_what_could_be_redone_before_it() {
    let mut screen = after_undoing();
    screen.click("Reset");
    screen.play("b2");
    screen.click_all(&["Undo"; 2]);
    assert_eq!(screen.history(), "3x3k3 a1 a2 b1 b2");
    screen.click_all(&["Redo"; 10]);
    assert_eq!((screen.history(), screen.score()), ("3x3k3 b2".into(), "1:1:0".into()));
}

#[test]
fn rounds_that_a_move_has_replaced_come_back_from_the_menu() {
    let mut screen = after_undoing();
    screen.play("a3");
    for (game, score) in [(OTHER_WINS, "0:1:0"), (WIN, "1:1:0")] {
        screen.in_menu("Moves", &[&format!("3x3k3: {game}")]);
        assert_eq!((screen.history(), screen.score()), (format!("3x3k3 {game}"), score.into()));
    }
    screen.click_all(&["Menu", "Moves"]);
    assert!(!screen.has("Undone rounds"));
}

#[test]
fn playing_an_undone_move_again_makes_no_second_round() {
    let mut screen = Screen::after(WIN);
    screen.click_all(&["Undo"; 3]);
    screen.play("b1 b2 c1");
    assert_eq!(screen.score(), "1:0:0");
    screen.click_all(&["Menu", "Moves"]);
    assert!(!screen.has("Undone rounds"));
}

#[test]
fn reset_starts_a_computer_that_is_waiting() {
    let mut screen = Screen::game();
    screen.seat(Player1, "Easy");
    screen.let_the_computer_finish();
    screen.click("Undo");
    assert!(screen.says("The computer is waiting") && screen.history() == "3x3k3");
    screen.click("Reset");
    screen.let_the_computer_finish();
    assert_eq!(screen.board().matches('1').count(), 1);
}
