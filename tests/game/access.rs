//! Playing without a mouse, without fine aim, or without sight.

use bevy::prelude::*;
use bevy_egui::egui::accesskit;

use crate::support::{Play, window::Screen};

/// Presses Tab until the widget labelled `label` has the focus, and then Enter.
#[track_caller]
fn by_keyboard(screen: &mut Screen, label: &str) {
    screen.tab_to(label);
    screen.enter();
}

#[test]
fn the_menu_works_by_keyboard_and_scrolls_to_the_focus() {
    let mut screen = Screen::game().sized(320, 480);
    for label in ["Menu", "4×4", "A coin toss"] {
        by_keyboard(&mut screen, label);
    }
    screen.frames(30);
    assert!(screen.find("A coin toss").max.y < 480.0);
    assert!(screen.lit().contains(&"A coin toss".to_owned()));
    screen.escape();
    screen.enter();
    assert_eq!(screen.history(), "4x4k4 c3");
}

#[test]
fn the_lab_works_by_keyboard() {
    let mut screen = Screen::game();
    for label in ["ECS lab", "Break it", "Edit resources", "Result = Draw"] {
        by_keyboard(&mut screen, label);
    }
    assert_eq!(screen.title(), "Tic Tac Toe — Draw");
}

#[test]
fn on_small_cells_the_first_tap_previews_and_the_second_places() {
    let mut screen = Screen::loaded("15x15");
    for (cell, history) in [("a1", "15x15k5"), ("h8", "15x15k5"), ("h8", "15x15k5 h8")] {
        let centre = screen.find(cell).center();
        screen.tap(centre);
        assert_eq!(screen.history(), history);
    }
    screen.click("a1");
    assert_eq!(screen.history(), "15x15k5 h8 a1", "a mouse needs no preview");
}

#[test]
fn with_reduced_motion_a_piece_is_simply_there() {
    let mut screen = Screen::game();
    screen.in_menu("Look", &["Reduced"]);
    screen.frames(30);
    screen.click("b2");
    assert!(!screen.wants_a_frame());
}

#[test]
fn a_screen_reader_can_press_a_cell() {
    let mut screen = Screen::game();
    screen.request(accesskit::Action::Click, "c1, empty");
    screen.frames(2);
    assert_eq!(screen.history(), "3x3k3 c1");
}
