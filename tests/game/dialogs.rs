//! A key or a click goes to whatever is on top, and to nothing under it.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use tictactoe::Look;

use crate::support::{Play, window::Screen};

fn stars() -> Screen {
    Screen::launch(|options| options.look = Look::load("stars").ok())
}

#[test]
fn no_shortcut_acts_behind_the_menu() {
    let mut screen = Screen::game();
    screen.play("b2 a1");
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
            let mut screen = stars();
            screen.resize(390, if opener == "Menu" { 1100 } else { 720 });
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
        let mut screen = stars();
        screen.resize(390, 844);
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
    let mut screen = Screen::game();
    screen.play("b2 a1 c3");
    screen.click("Undo");
    screen.click("Undo");
    assert_eq!(screen.history(), "3x3k3 b2");
}

#[test]
fn esc_closes_one_thing_at_a_time() {
    let mut screen = stars();
    screen.play("a1 a2 b1 b2 c1");
    screen.click("ECS lab");
    screen.click("Break it");
    screen.click("Review the game");
    screen.wait_for("Retry from there");
    screen.click("Edit an entity");
    screen.click("Cell.row");
    assert!(screen.is_typing());
    screen.press(KeyCode::Escape, Key::Escape);
    assert!(!screen.is_typing());

    for open in ["Retry from there", "Play again", "Close the lab"] {
        assert!(screen.has(open), "{open}");
        screen.press(KeyCode::Escape, Key::Escape);
        assert!(!screen.has(open), "{open}");
    }
}
