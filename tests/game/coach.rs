//! Hints, outcomes and the review, in the running game.

use bevy::prelude::*;
use tictactoe::rules::Player;

use crate::support::{Play, window::Screen};

const LOST: &str = "a1 b2 c3 c1 a3 a2 b3";

fn review(screen: &mut Screen, verdict: &str) {
    screen.click("Review the game");
    screen.wait_for(verdict);
}

#[test]
fn coaching_is_off_until_asked_for() {
    let mut screen = Screen::loaded("a1 b2 b1");
    screen.frames(5);
    assert!(!screen.says("Hint: ") && !screen.says("Block") && !screen.says("loses"));

    screen.type_key(KeyCode::KeyH, "р");
    screen.wait_for("Hint: c1");
    screen.in_menu("Game", &["Warn of threats", "Mark outcomes"]);
    screen.wait_for("Every outcome is proven");
    assert!(screen.says("Block c1 now") && screen.says("c1 draws") && screen.says("a3 loses"));

    screen.click("c1");
    assert!(!screen.says("Hint: ") && screen.says("Block a3 now"));
    screen.frames(30);
    assert!(!screen.wants_a_frame());
}

#[test]
fn marking_outcomes_says_when_it_is_thinking_and_when_it_has_given_up() {
    let mut screen = Screen::game();
    screen.in_menu("Game", &["Mark outcomes"]);
    screen.load("9x9k5 e5");
    screen.update();
    assert!(screen.says("Still working out"));
    screen.wait_for("Gave up");
    screen.frames(30);
    assert!(!screen.wants_a_frame());
}

#[test]
fn the_review_finds_the_losing_move_and_retries_from_it() {
    let mut screen = Screen::after(LOST);
    review(&mut screen, "Move 4, c1, lost the game for Player 2.");
    screen.click("Retry from there");
    assert_eq!(screen.history(), "3x3k3 a1 b2 c3");
    assert_eq!(screen.score(), "1:0:0", "the round that was lost still counts");
    assert!(!screen.has("Close the review"));
}

#[test]
fn a_retry_keeps_the_advice_in_view_and_is_one_undo_however_often_it_is_pressed() {
    let mut screen = Screen::after(LOST);
    for _ in 0..3 {
        review(&mut screen, "Move 4, c1");
        screen.click_later("Retry from there");
        assert!(screen.says("Last time c1. Try ") && screen.says("Hint: "));
        let painted = screen.painted_words();
        assert!(painted.contains(&"a".into()) && painted.contains(&"3".into()), "{painted:?}");
        screen.click_later("Undo");
        assert_eq!(screen.history(), format!("3x3k3 {LOST}"));
    }
    screen.click_later("Redo");
    screen.play("b1");
    screen.frames(2);
    assert!(!screen.says("Last time") && !screen.says("Hint: "));
}

#[test]
fn the_verdict_fits_the_result() {
    let missed_win = "a1 b2 b1 c1 a2 c3 a3";
    let drawn = "a1 a2 b1 b2 c2 c1 a3 b3 c3";
    for (game, computer, verdict) in [
        (missed_win, None, "Move 6, c3, lost the game for Player 2. a3 would have won it."),
        (missed_win, Some(Player::Player2), "Move 5, a2, could have cost Player 1 the game."),
        (drawn, Some(Player::Player2), "Move 5, c2, passed up a win for Player 1. c1"),
        ("b2 a1 c1 a3 a2 c2 b1 b3 c3", None, "No mistake: it is proven"),
        ("4x4k3 b2 a1 c2 a2 d2", None, "lost from the start"),
    ] {
        let mut screen = Screen::loaded(game);
        computer.inspect(|&player| screen.seat(player, "Easy"));
        review(&mut screen, verdict);
        let is_hopeless = verdict.contains("from the start");
        assert_eq!(screen.has("Retry from the start"), is_hopeless, "{game}");
    }
}

#[test]
fn stepping_through_the_punishment_never_changes_the_match() {
    for way_out in ["Esc", "Close the review", "Undo", "Review the game", "One move back"] {
        let mut screen = Screen::after(LOST);
        screen.seat(Player::Player1, "Hard");
        review(&mut screen, "Move 4, c1");
        screen.click("Show why");
        screen.let_the_computer_finish();
        screen.click("b1");
        assert_eq!(screen.history(), "3x3k3 a1 b2 c3 c1", "nobody moves on the line");

        if way_out == "Esc" {
            (0..5).for_each(|_| screen.click_later("One move on"));
            assert!(screen.has("Hard computer wins"));
            screen.escape();
        } else {
            screen.click_later(way_out);
        }
        screen.let_the_computer_finish();
        assert_eq!(screen.history(), format!("3x3k3 {LOST}"), "{way_out}");
        assert_eq!(screen.score(), "1:0:0", "{way_out}");
    }
}

#[test]
fn retry_and_reset_work_from_the_middle_of_the_line() {
    for (label, game) in [("Retry from there", "3x3k3 a1 b2 c3"), ("Reset", "3x3k3")] {
        let mut screen = Screen::after(LOST);
        review(&mut screen, "Move 4, c1");
        screen.click_all_later(&["Show why", "One move on", label]);
        assert_eq!((screen.history(), screen.score()), (game.to_owned(), "1:0:0".to_owned()));
        screen.click("Undo");
        assert_eq!(screen.history(), format!("3x3k3 {LOST}"));
    }
}

#[test]
fn the_review_covers_nothing_and_the_cells_are_named_in_every_look() {
    for look in ["classic", "phone", "stars"] {
        let mut screen = Screen::with_theme(look);
        screen.play(LOST);
        review(&mut screen, "Move 4, c1");
        for (width, height) in [(1360, 850), (720, 340), (390, 844), (320, 480), (480, 320)] {
            screen.resize(width, height);
            let mut widgets = screen.widgets();
            widgets.retain(|(label, _)| !label.starts_with("Hint: "));
            for (index, widget) in widgets.iter().enumerate() {
                screen.assert_clear(widget, &widgets[..index], look);
            }
            assert!(screen.painted_words().contains(&"c".to_owned()), "{look} at {width}x{height}");
        }

        screen.click("Close the review");
        screen.resize(390, 844);
        screen.in_menu("Moves", &["One move back"]);
        assert!(screen.painted_words().contains(&"c".to_owned()), "{look}");
    }
}
