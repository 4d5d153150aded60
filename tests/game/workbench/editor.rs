//! The editor's tools, the reference and the list of drafts, by real input.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};

use super::studio::open;
use crate::support::{Play, scratch, setting, window::Screen};

fn with_code(text: &str) -> Screen {
    let mut game = open(Screen::game());
    game.write_code(text);
    game
}

fn code(game: &mut Screen) -> String {
    game.frames(2);
    game.text_in("Rust code")
}

fn type_letters(game: &mut Screen, letters: &str) {
    for letter in letters.chars() {
        game.type_key(KeyCode::KeyA, &letter.to_string());
    }
}

fn pause(game: &mut Screen) {
    game.sleep(Duration::from_secs(1));
    game.frames(2);
}

#[test]
fn an_error_is_found_when_the_typing_pauses_and_nothing_is_run() {
    let mut game = with_code("fn main() {\n    println!(\"é {}\", 6 * 7); missing();\n}");
    assert!(!game.says("Line 2: ") && game.wants_a_frame());
    pause(&mut game);
    assert!(game.says("Line 2: ") && !game.says("é 42"));

    game.press(KeyCode::F8, Key::F8);
    game.type_text("// ");
    assert!(code(&mut game).contains("7); // missing();"));
    pause(&mut game);
    assert!(!game.says("Line 2: ") && !game.has("Go to the error"));
    game.frames(20);
    assert!(!game.wants_a_frame());
}

#[test]
fn tab_takes_a_suggestion_and_enter_and_esc_do_not() {
    let mut game = with_code("fn f(clock: Res<Time>) { clock");
    type_letters(&mut game, ".delta_s");
    assert!(game.has("delta_secs"), "{:?}", game.widgets());
    game.press(KeyCode::ArrowDown, Key::ArrowDown);
    game.press(KeyCode::Tab, Key::Tab);
    assert!(code(&mut game).ends_with("clock.delta_secs_f64"));

    type_letters(&mut game, ";cl");
    game.escape();
    assert!(!game.has("clock") && game.is_typing());
    type_letters(&mut game, "o");
    game.click("clock");
    type_letters(&mut game, ";cl");
    game.enter();
    assert!(code(&mut game).ends_with(";clock;cl\n"), "{}", code(&mut game));
}

#[test]
fn find_goes_round_the_matches_and_leaves_one_selected() {
    let mut game = with_code("é Cell a\ncell b\nCELL c");
    game.chord(&[Key::Control], KeyCode::KeyF, "f");
    game.type_text("cell");
    assert!(game.has("1 / 3"));
    game.click("Previous match");
    assert!(game.has("3 / 3"));
    game.click_later("Text to find");
    game.enter();
    game.enter();
    game.escape();
    game.type_text("x");
    assert_eq!(code(&mut game), "é Cell a\nx b\nCELL c");
    assert!(!game.has("Text to find"));
}

#[test]
fn commenting_out_twice_gives_the_code_back() {
    let text = "    if é {\n\n        b(); // why\n    }";
    let mut game = with_code(text);
    game.chord(&[Key::Control], KeyCode::KeyA, "a");
    game.chord(&[Key::Control], KeyCode::Slash, "/");
    assert_eq!(code(&mut game), "    // if é {\n\n    //     b(); // why\n    // }");
    game.click("Comment out");
    assert_eq!(code(&mut game), text);
}

#[test]
fn undo_outlasts_a_change_of_tab() {
    let mut game = with_code("first");
    pause(&mut game);
    pause(&mut game);
    game.type_text(" second");
    game.click_all_later(&["Reference", "Drafts", "Code", "Rust code"]);
    for _ in 0..2 {
        if code(&mut game) != "first" {
            game.chord(&[Key::Control], KeyCode::KeyZ, "z");
        }
    }
    assert_eq!(code(&mut game), "first");
}

#[test]
fn the_reference_is_searched_by_name_and_read_by_section() {
    let mut game = open(Screen::game());
    game.click_later("Reference");
    game.click("Queries");
    assert!(game.says("Looks one entity up."));
    game.click("Search the reference");
    game.type_over("ui.button");
    let (first, _) = game.widget(|label| label.contains("(self: ")).unwrap();
    assert!(first.starts_with("button(self: &mut Ui"), "{first}");
    game.click_later("Search the reference");
    game.type_over("no such thing at all");
    assert!(game.has("Found: 0"));
}

#[test]
fn a_draft_that_is_deleted_or_emptied_can_be_had_back_after_a_restart() {
    let ways: [fn(&mut Screen); 2] = [
        |game| game.click_all_later(&["Drafts", "Delete it"]),
        |game| {
            game.chord(&[Key::Control], KeyCode::KeyA, "a");
            game.press(KeyCode::Backspace, Key::Backspace);
        },
    ];
    for (index, way) in ways.into_iter().enumerate() {
        let folder = scratch(&format!("deleted draft {index}"));
        let mut game = open(Screen::saving_in(&folder));
        game.write_code("//! Mine\nfn main() {}");
        way(&mut game);
        game.frames(3);

        let mut game = open(Screen::saving_in(&folder)).sized(1360, 1200);
        game.click_all_later(&["Drafts", "Bring back: Mine"]);
        assert_eq!(code(&mut game), "//! Mine\nfn main() {}");
        game.click_later("Drafts");
        assert!(!game.says("Bring back"));
    }
}

#[test]
fn stray_keys_and_clicks_in_the_studio_break_nothing_and_play_no_move() {
    let texts =
        ["ui.b", "é", "你好", "(", "}", "\"", "'", "//", "\n", "fn main() {}", "KeyCode::", " "];
    let keys = [
        (KeyCode::Tab, Key::Tab),
        (KeyCode::Escape, Key::Escape),
        (KeyCode::Enter, Key::Enter),
        (KeyCode::Backspace, Key::Backspace),
        (KeyCode::ArrowUp, Key::ArrowUp),
        (KeyCode::F6, Key::F6),
        (KeyCode::F8, Key::F8),
    ];
    let chords =
        [(KeyCode::KeyA, "a"), (KeyCode::KeyF, "f"), (KeyCode::KeyZ, "z"), (KeyCode::Slash, "/")];
    // These would write to the real clipboard, or to the folder for downloads.
    let is_harmless = |label: &str| !label.starts_with("Copy") && !label.starts_with("Save");
    for seed in 0..setting("STRAY_ROUNDS", 2) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = open(Screen::game());
        if seed % 2 == 1 {
            game.resize(320, 560);
        }
        for _ in 0..150 {
            if game.has("Make a game") && !game.has("Close the studio") {
                game.click_later("Make a game");
            }
            match rng.u8(..8) {
                0 | 1 => type_letters(&mut game, texts[rng.usize(..texts.len())]),
                2 | 3 => {
                    let (code, key) = keys[rng.usize(..keys.len())].clone();
                    game.press(code, key);
                }
                4 => {
                    let (code, text) = chords[rng.usize(..chords.len())];
                    game.chord(&[Key::Control], code, text);
                }
                _ => {
                    let widgets = game.widgets();
                    let (label, place) = &widgets[rng.usize(..widgets.len())];
                    if is_harmless(label) {
                        game.sleep(Duration::from_millis(700));
                        game.click_at(place.center());
                    }
                }
            }
            game.frames(2);
            assert_eq!(game.board(), ".........", "seed {seed}");
        }
    }
}
