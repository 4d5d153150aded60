//! Playing without a mouse, without fine aim, or without sight.

use bevy::{
    a11y::ActionRequest,
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use bevy_egui::{EguiOutput, egui::accesskit};

use crate::support::{Play, window::Screen};

fn tree(screen: &mut Screen) -> accesskit::TreeUpdate {
    screen.one::<EguiOutput>().platform_output.accesskit_update.clone().unwrap()
}

/// Presses Tab until the widget labelled `label` has the focus, and then Enter.
#[track_caller]
fn by_keyboard(screen: &mut Screen, label: &str) {
    for _ in 0..60 {
        screen.press(KeyCode::Tab, Key::Tab);
        let tree = tree(screen);
        if tree.nodes.iter().any(|(id, node)| *id == tree.focus && node.label() == Some(label)) {
            return screen.press(KeyCode::Enter, Key::Enter);
        }
    }
    panic!("Tab never reaches {label}");
}

#[test]
fn the_menu_works_by_keyboard_and_scrolls_to_the_focus() {
    let mut screen = Screen::game();
    screen.resize(320, 480);
    for label in ["Menu", "4×4", "A coin toss"] {
        by_keyboard(&mut screen, label);
    }
    screen.frames(30);
    assert!(screen.find("A coin toss").max.y < 480.0);
    assert!(screen.lit().contains(&"A coin toss".to_owned()));
    screen.press(KeyCode::Escape, Key::Escape);
    screen.press(KeyCode::Enter, Key::Enter);
    assert_eq!(screen.history(), "4x4k4 c3");
}

#[cfg(feature = "lab")]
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
    let mut screen = Screen::game();
    screen.load("15x15");
    for (cell, history) in [("a1", "15x15k5"), ("h8", "15x15k5"), ("h8", "15x15k5 h8")] {
        let centre = screen.find(cell).center();
        screen.touch(TouchPhase::Started, centre);
        screen.touch(TouchPhase::Ended, centre);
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
    let nodes = tree(&mut screen).nodes;
    let target_node = nodes.iter().find(|(_, node)| node.label() == Some("c1, empty")).unwrap().0;
    let (action, target_tree) = (accesskit::Action::Click, accesskit::TreeId::ROOT);
    screen.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
        action,
        target_tree,
        target_node,
        data: None,
    }));
    screen.frames(2);
    assert_eq!(screen.history(), "3x3k3 c1");
}
