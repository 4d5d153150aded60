//! Hints, outcomes and the review, in the running game.

use bevy::{input::keyboard::Key, prelude::*};
use tictactoe::{Look, rules::Player};

use crate::support::{Play, window::Screen};

const LOST: &str = "a1 b2 c3 c1 a3 a2 b3";

fn review(screen: &mut Screen, verdict: &str) {
    screen.click("Review the game");
    screen.wait_for(verdict);
}

#[test]
fn coaching_is_off_until_asked_for() {
    let mut screen = Screen::game();
    screen.load("a1 b2 b1");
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
    let mut screen = Screen::game();
    screen.play(LOST);
    review(&mut screen, "Move 4, c1, lost the game for Player 2.");
    screen.click("Retry from there");
    assert_eq!(screen.history(), "3x3k3 a1 b2 c3");
    assert_eq!(screen.score(), "1:0:0", "the round that was lost still counts");
    assert!(!screen.has("Close the review"));
}

#[test]
fn the_verdict_fits_the_result() {
    for (game, computer, verdict) in [
        (
            "a1 b2 b1 c1 a2 c3 a3",
            None,
            "Move 6, c3, lost the game for Player 2. a3 would have won it.",
        ),
        (
            "a1 b2 b1 c1 a2 c3 a3",
            Some(Player::Player2),
            "Move 5, a2, could have cost Player 1 the game.",
        ),
        (
            "a1 a2 b1 b2 c2 c1 a3 b3 c3",
            Some(Player::Player2),
            "Move 5, c2, passed up a win for Player 1. c1",
        ),
        ("b2 a1 c1 a3 a2 c2 b1 b3 c3", None, "No mistake: it is proven"),
        ("4x4k3 b2 a1 c2 a2 d2", None, "lost from the start"),
    ] {
        let mut screen = Screen::game();
        screen.load(game);
        computer.inspect(|&player| screen.seat(player, "Easy"));
        review(&mut screen, verdict);
        assert_eq!(
            screen.has("Retry from the start"),
            verdict.contains("from the start"),
            "{game}"
        );
    }
}

#[test]
fn stepping_through_the_punishment_never_changes_the_match() {
    for way_out in ["Esc", "Close the review", "Undo", "Review the game", "One move back"] {
        let mut screen = Screen::game();
        screen.play(LOST);
        screen.seat(Player::Player1, "Hard");
        review(&mut screen, "Move 4, c1");
        screen.click("Show why");
        screen.let_the_computer_finish();
        screen.click("b1");
        assert_eq!(screen.history(), "3x3k3 a1 b2 c3 c1", "nobody moves on the line");

        if way_out == "Esc" {
            (0..5).for_each(|_| screen.click_later("One move on"));
            assert!(screen.has("Hard computer wins"));
            screen.press(KeyCode::Escape, Key::Escape);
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
        let mut screen = Screen::game();
        screen.play(LOST);
        review(&mut screen, "Move 4, c1");
        for label in ["Show why", "One move on", label] {
            screen.click_later(label);
        }
        assert_eq!((screen.history(), screen.score()), (game.to_owned(), "1:0:0".to_owned()));
        screen.click("Undo");
        assert_eq!(screen.history(), format!("3x3k3 {LOST}"));
    }
}

#[test]
fn the_review_covers_nothing_and_the_cells_are_named_in_every_look() {
    for look in ["classic", "phone", "stars"] {
        let mut screen = Screen::launch(|options| options.look = Look::load(look).ok());
        screen.play(LOST);
        review(&mut screen, "Move 4, c1");
        for (width, height) in [(1360, 850), (720, 340), (390, 844), (320, 480), (480, 320)] {
            screen.resize(width, height);
            let place = format!("{look} at {width}x{height}");
            let window = Rect::new(0.0, 0.0, width as f32, height as f32);
            let mut widgets = screen.widgets();
            widgets.retain(|(label, _)| !label.starts_with("Hint: "));
            for (index, (label, at)) in widgets.iter().enumerate() {
                assert_eq!(window.union(*at), window, "{label}, {place}");
                let covered = widgets[..index].iter().find(|(_, it)| !it.intersect(*at).is_empty());
                assert_eq!(covered, None, "{label}, {place}");
            }
            assert!(screen.painted_words().contains(&"c".to_owned()), "{place}");
        }

        screen.click("Close the review");
        screen.resize(390, 844);
        screen.in_menu("Moves", &["One move back"]);
        assert!(screen.painted_words().contains(&"c".to_owned()), "{look}");
    }
}
