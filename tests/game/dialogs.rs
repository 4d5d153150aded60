//! A key or a click goes to whatever is on top, and to nothing under it.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};

use crate::support::{Play, window::Screen};

#[test]
fn no_shortcut_acts_behind_the_menu() {
    let mut screen = Screen::after("b2 a1");
    screen.click("Menu");
    for key in ["r", "l", "h"] {
        screen.type_key(KeyCode::F20, key);
    }
    screen.chord(&[Key::Control], KeyCode::KeyZ, "z");
    screen.click("Close the menu");
    assert_eq!(screen.history(), "3x3k3 b2 a1");
    assert!(!screen.says("Close the lab") && !screen.says("Hint: "));
}

#[test]
fn the_second_click_of_a_double_click_lands_on_nothing_else() {
    for frames_between in 0..6 {
        for (opener, closer) in [("Menu", "Close the menu"), ("ECS lab", "Close the lab")] {
            // This look's board fills the window, so it is under every ✕.
            let mut screen =
                Screen::with_theme("stars").sized(390, if opener == "Menu" { 1100 } else { 720 });
            screen.click(opener);
            let cross = screen.find(closer).center();
            screen.send_click(cross);
            screen.frames(frames_between);
            screen.click_at(cross);
            assert_eq!(screen.history(), "3x3k3", "{closer}, {frames_between}");

            screen.sleep(Duration::from_secs(1));
            screen.click_at(cross);
            assert_ne!(screen.history(), "3x3k3", "a later click is a move");
        }
    }
}

#[test]
fn a_double_tap_on_the_winning_cell_does_not_answer_the_dialog() {
    for answer in ["Play again", "OK"] {
        let mut screen = Screen::with_theme("stars").sized(390, 844);
        screen.play("a1 b1 b2 c1 c3");
        // However far the finger has strayed between its two taps.
        screen.click(answer);
        assert!(screen.has(answer) && screen.has("Player 1 wins"));
        screen.click_later(answer);
        assert!(!screen.has(answer));
    }
}

#[test]
fn a_double_click_on_a_button_that_stays_is_two_clicks() {
    let mut screen = Screen::after("b2 a1 c3");
    screen.click_all(&["Undo", "Undo"]);
    assert_eq!(screen.history(), "3x3k3 b2");
}

#[test]
fn esc_closes_one_thing_at_a_time() {
    let mut screen = Screen::with_theme("stars");
    screen.play("a1 a2 b1 b2 c1");
    screen.click_all(&["ECS lab", "Break it", "Review the game"]);
    screen.wait_for("Retry from there");
    screen.click_all(&["Edit an entity", "Cell.row"]);
    assert!(screen.is_typing());
    screen.escape();
    assert!(!screen.is_typing());

    for open in ["Retry from there", "Play again", "Close the lab"] {
        assert!(screen.has(open), "{open}");
        screen.escape();
        assert!(!screen.has(open), "{open}");
    }
}

#[test]
fn a_double_tap_on_retry_or_on_play_the_computer_opens_no_menu() {
    for label in ["Play the computer", "Retry from there"] {
        // The second tap lands a little aside, and may come before the screen has changed or after.
        for (frames_between, drift) in [(0, 0.0), (2, 5.0), (8, 0.0), (8, 18.0)] {
            let mut screen = Screen::game().sized(390, 720);
            if label == "Retry from there" {
                screen.play("a1 b2 c3 c1 a3 a2 b3");
                screen.seat(tictactoe::rules::Player::Player1, "Easy");
                screen.click_later("Review the game");
                screen.wait_for(label);
                screen.sleep(Duration::from_secs(1));
            }
            let first = screen.find(label).center();
            for position in [first, first + Vec2::X * drift] {
                screen.tap(position);
                screen.frames(frames_between);
            }
            screen.frames(4);
            let story = format!("{label}, {frames_between}, {drift}");
            assert!(!screen.has(label) && screen.says(" computer"), "{story}");
            assert!(!screen.has("Close the menu"), "{story}");
        }
    }
}
