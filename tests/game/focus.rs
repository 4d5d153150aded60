//! A key belongs to whatever has the focus.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};
use bevy_egui::egui::accesskit::Action;

use crate::support::{Play, window::Screen};

fn in_the_editor(text: &str) -> Screen {
    let mut screen = Screen::game();
    screen.click_all(&["ECS lab", "Workbench"]);
    screen.write_code(text);
    screen
}

#[test]
fn enter_in_a_field_of_the_lab_plays_no_move_however_often_it_is_pressed() {
    for clicks in [
        &["Workbench", "Query", "Query to try"][..],
        &["Entities", "Filter by name or component"],
        &["Break it", "Edit an entity", "Cell.row"],
    ] {
        let mut screen = Screen::loaded("6x6");
        screen.click("ECS lab");
        screen.click_all(clicks);
        (0..3).for_each(|_| screen.enter());
        assert_eq!(screen.history(), "6x6k5", "{clicks:?}");

        screen.escape();
        screen.enter();
        assert_eq!(screen.history(), "6x6k5 d4", "Esc leads back to the board");
        assert!(screen.has("Close the lab"));
    }
}

#[test]
fn a_key_that_is_held_does_not_go_on_to_the_board() {
    let mut screen = Screen::game();
    screen.click("ECS lab");
    screen.tab_to("Close the lab");
    for _ in 0..4 {
        screen.key(KeyCode::Enter, Key::Enter, ButtonState::Pressed);
        screen.frames(3);
    }
    assert!(!screen.has("Close the lab"));
    assert_eq!(screen.history(), "3x3k3");
}

#[test]
fn enter_on_undo_once_too_often_plays_nothing() {
    let mut screen = Screen::after("a1 c3");
    screen.tab_to("Undo");
    (0..4).for_each(|_| screen.enter());
    assert_eq!((screen.history(), screen.focused().unwrap()), ("3x3k3".into(), "Undo".into()));
    assert!(!screen.wants_a_frame());
    screen.tab_to("Redo");
    (0..4).for_each(|_| screen.enter());
    screen.escape();
    screen.enter();
    assert_eq!(screen.history(), "3x3k3 a1 c3 b2");
}

#[test]
fn a_lesson_takes_the_keyboard_and_keeps_it_from_step_to_step() {
    let mut screen = Screen::game();
    screen.click("Learn ECS");
    screen.frames(4);
    assert!(screen.focused().unwrap().starts_with("There is no int[,] state"));
    screen.enter();
    assert_eq!(screen.history(), "3x3k3");

    screen.tab_to("Eight: the cell is used up");
    screen.enter();
    assert_eq!(screen.focused().unwrap(), "Eight: the cell is used up");
    screen.tab_to("Still nine");
    screen.enter();
    assert_eq!(screen.focused().unwrap(), "Continue");
    screen.enter();
    screen.enter();
    assert!(screen.focused().unwrap().starts_with("Try it.") && !screen.has("Continue"));
}

#[test]
fn esc_on_a_button_goes_back_to_the_board_and_closes_nothing() {
    for button in ["Still nine", "Pause", "Reset"] {
        let mut screen = Screen::game();
        screen.open_lesson("1");
        screen.tab_to(button);
        screen.escape();
        assert!(screen.has("Leave the lesson") && screen.focused().is_none(), "{button}");
        screen.escape();
        assert!(!screen.has("Close the lab"), "{button}");
    }
}

#[test]
fn a_failed_run_leaves_the_focus_in_the_editor() {
    let mut screen = Screen::game();
    screen.open_lesson("part2-parallel");
    screen.tab_to("No, and either may go first");
    screen.enter();
    screen.enter();
    screen.click("Rust code");
    screen.key(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed);
    screen.enter();
    screen.key(KeyCode::ControlLeft, Key::Control, ButtonState::Released);
    screen.frames(4);
    assert!(screen.has("Show an answer"));
    assert_eq!(screen.focused().unwrap(), "Rust code");
}

#[test]
fn f6_goes_round_the_regions_and_with_shift_the_other_way() {
    let mut screen = Screen::game();
    screen.open_lesson("part2-parallel");
    screen.click_all_later(&["No, and either may go first", "Continue"]);
    let mut next = |shift| {
        screen.key(KeyCode::ShiftLeft, Key::Shift, shift);
        screen.press(KeyCode::F6, Key::F6);
        screen.focused().map_or("board".to_owned(), |label| label.chars().take(9).collect())
    };
    let forwards = [(); 4].map(|()| next(ButtonState::Released));
    assert_eq!(forwards, ["These two", "Workbench", "Rust code", "board"]);
    let backwards = [(); 4].map(|()| next(ButtonState::Pressed));
    assert_eq!(backwards, ["Rust code", "Workbench", "These two", "board"]);
}

#[test]
fn the_focus_stays_in_the_lab_when_its_button_goes_away() {
    let mut screen = Screen::game();
    screen.click_all(&["ECS lab", "Break it", "Edit an entity"]);
    screen.tab_to("Add a component");
    screen.enter();
    screen.enter();
    assert_eq!((screen.focused().unwrap(), screen.history()), ("Break it".into(), "3x3k3".into()));
}

#[test]
fn alt_gr_types_its_characters_however_windows_reports_it() {
    for alt in [Key::AltGraph, Key::Alt] {
        let mut screen = in_the_editor("// ");
        // German, Spanish and Polish keys. With Ctrl alone, the last two would select all and undo.
        for (code, text) in [
            (KeyCode::Digit7, "{"),
            (KeyCode::Digit0, "}"),
            (KeyCode::Digit8, "["),
            (KeyCode::Digit9, "]"),
            (KeyCode::IntlBackslash, "|"),
            (KeyCode::Digit3, "#"),
            (KeyCode::KeyA, "ą"),
            (KeyCode::KeyZ, "ż"),
        ] {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                screen.key(KeyCode::ControlLeft, Key::Control, state);
                screen.key(KeyCode::AltRight, alt.clone(), state);
                screen.key(code, Key::Character(text.into()), state);
                screen.frames(2);
            }
        }
        assert_eq!(screen.text_in("Rust code"), "// {}[]|#ąż", "{alt:?}");
        assert_eq!(screen.history(), "3x3k3");
    }
}

#[test]
fn backspace_in_a_composition_leaves_the_code_alone() {
    let mut screen = in_the_editor("// code ");
    screen.compose("ni");
    for left in ["n", ""] {
        screen.press(KeyCode::Backspace, Key::Backspace);
        screen.compose(left);
    }
    assert_eq!(screen.text_in("Rust code"), "// code ");
    screen.press(KeyCode::Backspace, Key::Backspace);
    assert_eq!(screen.text_in("Rust code"), "// code");
}

#[test]
fn typing_is_kept_when_the_focus_leaves_within_the_same_frame() {
    let by_escape = |screen: &mut Screen| screen.escape();
    let by_screen_reader = |screen: &mut Screen| {
        screen.request(Action::Focus, "Run code");
        screen.frames(4);
    };
    for leave in [by_escape, by_screen_reader] {
        let mut screen = in_the_editor("// ");
        screen.key(KeyCode::KeyX, Key::Character("x".into()), ButtonState::Pressed);
        leave(&mut screen);
        assert!(!screen.is_typing());
        assert_eq!(screen.text_in("Rust code"), "// x");
    }
}
