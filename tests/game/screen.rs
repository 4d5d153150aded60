//! The screen, played by mouse, touch and keys.

use std::time::Duration;

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use tictactoe::{Board, BoardPlugin, TicTacToePlugin, rules::Geometry};

use crate::support::{Play, window::Screen};

#[test]
fn a_click_on_each_cell_shows_there_by_the_next_frame() {
    let mut screen = Screen::game();
    for (index, at) in Geometry::default().coords().enumerate() {
        let cell = screen.find(&at.to_string());
        screen.send_click(cell.center());
        screen.frames(2);
        assert_eq!(screen.find(&format!("{at}, Player 1")), cell);
        assert_eq!(screen.board(), format!("{}1{}", ".".repeat(index), ".".repeat(8 - index)));
        screen.click("Reset");
    }
}

#[test]
fn the_title_follows_a_game_and_idle_clicks_change_nothing() {
    let mut screen = Screen::game();
    for (cell, status) in [
        ("a1", "Player 2's turn"),
        ("a1", "Player 2's turn"),
        ("a2", "Player 1's turn"),
        ("b1", "Player 2's turn"),
        ("b2", "Player 1's turn"),
        ("c3", "Player 2's turn"),
        ("c2", "Player 2 wins"),
        ("c1", "Player 2 wins"),
    ] {
        screen.click(cell);
        assert_eq!(screen.title(), format!("Tic Tac Toe — {status}"));
    }
    assert_eq!(screen.board(), "11.222..1");
}

#[test]
fn clicks_that_arrive_in_one_slow_frame_all_land() {
    let mut screen = Screen::game();
    for cell in ["a1", "b2", "c3"] {
        let centre = screen.find(cell).center();
        screen.send_click(centre);
    }
    screen.point(Vec2::ZERO);
    screen.frames(5);
    assert_eq!(screen.board(), "1...2...1");
}

#[test]
fn a_long_wobbling_tap_is_one_move() {
    let mut screen = Screen::game();
    let centre = screen.find("c1").center();
    screen.touch(TouchPhase::Started, centre);
    screen.sleep(Duration::from_secs(5));
    screen.touch(TouchPhase::Moved, centre + 7.0);
    screen.touch(TouchPhase::Ended, centre + 7.0);
    assert_eq!(screen.history(), "3x3k3 c1");
}

#[test]
fn a_small_cell_says_that_it_takes_a_second_tap() {
    let mut screen = Screen::game().sized(390, 844);
    screen.load("15x15");
    screen.frames(2);
    let centre = screen.find("h8").center();
    for (game, is_said) in [("15x15k5", true), ("15x15k5 h8", false)] {
        screen.tap(centre);
        let said = screen.painted_words().contains(&"Tap h8 again to play it".to_owned());
        assert_eq!((screen.history().as_str(), said), (game, is_said));
    }
}

#[test]
fn it_asks_for_no_frames_at_rest() {
    let mut screen = Screen::game();
    screen.click("b2");
    assert!(screen.wants_a_frame(), "the piece is still popping in");
    screen.frames(30);
    assert!(!screen.wants_a_frame());
}

#[test]
fn the_cursor_stops_at_the_edge_and_digits_are_for_3x3() {
    let mut screen = Screen::loaded("5x4");
    screen.type_key(KeyCode::Digit1, "1");
    for _ in 0..4 {
        screen.press(KeyCode::ArrowRight, Key::ArrowRight);
        screen.press(KeyCode::ArrowUp, Key::ArrowUp);
    }
    screen.enter();
    screen.press(KeyCode::ArrowDown, Key::ArrowDown);
    screen.press(KeyCode::ArrowLeft, Key::ArrowLeft);
    screen.press(KeyCode::Space, Key::Space);
    assert_eq!(screen.history(), "5x4k4 e1 d2");
}

#[test]
fn keys_work_on_french_and_russian_layouts_and_not_with_ctrl() {
    let mut screen = Screen::game();
    screen.type_key(KeyCode::Digit2, "é");
    screen.type_key(KeyCode::Digit6, "-");
    screen.chord(&[Key::Control], KeyCode::KeyR, "r");
    screen.chord(&[Key::Control], KeyCode::Digit1, "1");
    assert_eq!(screen.history(), "3x3k3 b1 c2");
    screen.type_key(KeyCode::KeyR, "к");
    assert_eq!(screen.history(), "3x3k3");
}

#[test]
fn a_digit_key_that_types_something_else_with_a_modifier_places_nothing() {
    let mut screen = Screen::game();
    screen.chord(&[Key::AltGraph], KeyCode::Digit7, "{");
    screen.chord(&[Key::AltGraph], KeyCode::Digit2, "²");
    screen.chord(&[Key::Super], KeyCode::Digit1, "1");
    screen.chord(&[Key::Shift], KeyCode::Digit3, "№");
    screen.chord(&[Key::Shift], KeyCode::Digit7, "?");
    assert!(screen.says("The rules"));
    screen.escape();
    // A French keyboard needs Shift for its digits.
    screen.chord(&[Key::Shift], KeyCode::Digit5, "5");
    assert_eq!(screen.history(), "3x3k3 b2");
}

#[test]
fn the_keypad_follows_its_own_layout() {
    let mut screen = Screen::game();
    screen.type_key(KeyCode::Numpad7, "7");
    screen.type_key(KeyCode::Numpad2, "2");
    screen.type_key(KeyCode::Numpad6, "6");
    screen.press(KeyCode::Numpad8, Key::ArrowUp);
    screen.press(KeyCode::Numpad9, Key::PageUp);
    assert_eq!(screen.history(), "3x3k3 a1 b3 c2 c1");
}

#[test]
fn enter_on_a_focused_button_places_no_piece() {
    let mut screen = Screen::game();
    screen.click("a1");
    screen.press(KeyCode::Tab, Key::Tab);
    screen.enter();
    assert_eq!(screen.history(), "3x3k3");
}

#[test]
fn the_board_is_centred_with_cells_of_150_in_the_window_it_was_made_for() {
    let middle = Rect::from_center_size(Vec2::new(680.0, 425.0), Vec2::splat(150.0));
    assert_eq!(Screen::game().find("b2"), middle);
}

#[test]
fn a_host_app_can_draw_the_board_and_cover_it() {
    fn host(mut contexts: EguiContexts, mut board: Board) -> Result {
        let ctx = contexts.ctx_mut()?;
        egui::Window::new("game").default_size([300.0, 300.0]).show(ctx, |ui| board.show(ui));
        if board.status() == "Player 2's turn" {
            egui::Modal::new("cover".into()).show(ctx, |ui| ui.label("Time is up"));
        }
        Ok(())
    }

    let mut screen = Screen::with(|app| {
        app.add_plugins((TicTacToePlugin, BoardPlugin)).add_systems(EguiPrimaryContextPass, host);
        app.world_mut().spawn(Camera2d);
    });
    screen.click_all(&["c2", "a1"]);
    screen.type_key(KeyCode::Digit1, "1");
    assert_eq!(screen.board(), ".....1...");
}
