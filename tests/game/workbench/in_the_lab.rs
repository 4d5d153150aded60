//! The workbench's tab, by real input.

use bevy::{input::keyboard::Key, prelude::*};
use ecs_lab::EcsLab;

use super::{GRAVITY, file};
use crate::support::{Play, scratch, window::Screen};

fn open(mut game: Screen) -> Screen {
    game.type_key(KeyCode::KeyL, "l");
    game.tab("Workbench");
    game
}

fn write(game: &mut Screen, text: &str) {
    game.click("Rust code");
    game.chord(&[Key::Control], KeyCode::KeyA, "a");
    game.type_text(text);
}

fn run(game: &mut Screen, text: &str) {
    write(game, text);
    game.click("Run code");
    game.frames(3);
}

fn drafts(game: &mut Screen) -> Vec<String> {
    game.world_mut().resource_mut::<EcsLab>().drafts().values().cloned().collect()
}

/// The names in the rows that are lit.
fn lit_rows(game: &mut Screen) -> String {
    let mut names: Vec<_> =
        game.lit().iter().filter_map(|row| Some(row.split(" | ").nth(1)?.to_owned())).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn gravity_runs_in_a_sandbox_is_stepped_and_leaves_the_real_game_alone() {
    let mut game = Screen::game();
    game.click("b1");
    let mut game = open(game);
    run(&mut game, GRAVITY);
    assert!(game.says("Your code is running"));
    game.click("a1");
    assert_eq!(game.board(), ".1....2..");

    game.click("Pause");
    game.tab("Systems");
    game.click("c1");
    game.click("Step");
    game.click("Step");
    assert!(game.says("fn gravity(") && game.says("c3"), "{:?}", game.widgets());

    game.click("Back to the real game");
    game.click("Run");
    game.click("a1");
    assert_eq!((game.board().as_str(), game.says("gravity")), ("21.......", false));
}

#[test]
fn every_way_out_of_the_sandbox_stops_the_script() {
    let ways: [fn(&mut Screen); 4] = [
        |game| game.click("Close the lab"),
        |game| game.open_link("a1 b1"),
        |game| game.open_lesson("1"),
        |game| game.click("Stop"),
    ];
    for way in ways {
        let mut game = open(Screen::game());
        run(&mut game, GRAVITY);
        way(&mut game);
        game.frames(6);
        game.click("c1");
        assert_ne!(&game.board()[2..3], ".", "the piece fell: {}", game.board());
    }
}

#[test]
fn an_error_is_shown_at_its_line_and_opens_no_sandbox() {
    let mut game = open(Screen::game());
    run(&mut game, &file("fn system(\ncells: Query<Cell>) {}"));
    assert!(game.says("Line 2: A query borrows") && !game.has("Back to the real game"));

    run(
        &mut game,
        &file("fn system(history: Res<History>) {\n\nwhile !history.moves.is_empty() {} }"),
    );
    game.tab("Entities");
    game.click("b2");
    assert!(game.says("Line 3: This loop did not end"));
    game.click("a1");
    assert_eq!(game.board(), "2...1....");
}

#[test]
fn a_scripts_own_types_are_in_the_table_and_in_queries() {
    let mut game = open(Screen::game());
    run(&mut game, include_str!("../../../exercises/solutions/02_own_component.rs"));
    game.click("a2");
    game.click("Query");
    game.click("Query to try");
    game.type_over("Query<&Cell, With<Newest>>");
    assert!(game.has("Newest") && game.says("has no Newest"));
    assert_eq!(lit_rows(&mut game), "a2");
}

#[test]
fn a_query_lights_what_it_matches_and_says_why_the_rest_do_not() {
    let mut game = Screen::game();
    game.play("a1 a2 b1 b2");
    let mut game = open(game);
    game.click("Query");
    let try_query = |game: &mut Screen, text| {
        game.click("Query to try");
        game.type_over(text);
        lit_rows(game)
    };
    assert_eq!(try_query(&mut game, "Query<&mut Owner, Changed<Owner>>"), "");
    game.click("c1");
    assert!(lit_rows(&mut game) == "c1" && game.says("Owner is unchanged"));
    game.click("Count changes from now");
    assert_eq!(lit_rows(&mut game), "");

    assert_eq!(
        try_query(&mut game, "Query<(&Cell, &Owner), Without<Winning>>"),
        "a2 a3 b2 b3 c2 c3"
    );
    assert!(game.says("a1 | has Winning"));
    assert_eq!(
        try_query(
            &mut game,
            "Query<(Entity, Has<Cell>, Option<&Hint>), Or<(With<Winning>, With<Hint>)>>"
        ),
        "a1 b1 c1"
    );
    assert_eq!(try_query(&mut game, "Query<Cell>"), "");
    assert!(game.says("Write &Cell"));

    // Enter completes the word, and the query counts before its brackets are closed.
    assert_eq!(try_query(&mut game, "Query<&Cell, With<winn"), "a1 b1 c1");
    assert!(game.says("End it with >>"));
}

#[test]
fn the_editor_indents_undoes_and_keeps_its_keys_from_the_game() {
    let mut game = open(Screen::game());
    write(&mut game, "fn a() {");
    game.press(KeyCode::Enter, Key::Enter);
    for (code, text) in [(KeyCode::Digit5, "5"), (KeyCode::KeyL, "l"), (KeyCode::KeyR, "r")] {
        game.type_key(code, text);
    }
    game.press(KeyCode::Enter, Key::Enter);
    game.type_key(KeyCode::BracketRight, "}");
    assert_eq!(drafts(&mut game), ["fn a() {\n    5lr\n}"]);
    game.sleep(std::time::Duration::from_secs(2));
    game.frames(80);

    game.chord(&[Key::Control], KeyCode::KeyA, "a");
    game.press(KeyCode::Tab, Key::Tab);
    assert_eq!(drafts(&mut game), ["    fn a() {\n        5lr\n    }"]);
    game.chord(&[Key::Control], KeyCode::KeyZ, "z");
    assert_eq!(drafts(&mut game), ["fn a() {\n    5lr\n}"]);

    write(&mut game, &"a".repeat(70_000));
    assert!(game.says("over 64 KiB"));
    assert_eq!(drafts(&mut game), ["fn a() {\n    5lr\n}"]);
    game.press(KeyCode::Escape, Key::Escape);
    assert!(!game.is_typing() && game.has("Run code"));
    assert_eq!(game.board(), ".........");
}

#[test]
fn drafts_are_saved_and_two_windows_lose_neither_ones() {
    let folder = scratch("drafts");
    let (mut first, mut second) =
        (open(Screen::saving_in(&folder)), open(Screen::saving_in(&folder)));
    write(&mut first, "//! Один");
    write(&mut second, "//! Two");
    first.focus();
    first.click("Drafts");
    first.click("An empty system.");

    let mut later = open(Screen::saving_in(&folder));
    later.click("Drafts");
    assert!(
        later.says(". Один") && later.says(". Two") && later.says("3. An empty system."),
        "{:?}",
        drafts(&mut later)
    );
    assert!(!later.has("Stop"));
}

#[test]
fn a_drafts_error_is_shown_under_that_draft_alone() {
    let mut game = open(Screen::game());
    run(&mut game, "//! Broken\nfn a( {");
    assert!(game.says("Line 2: "));
    game.world_mut().resource_mut::<EcsLab>().open_draft("//! Other");
    game.frames(2);
    write(&mut game, "//! Another");
    assert!(!game.says("Line 2: "));
    game.click("Drafts");
    game.click("1. Broken");
    assert!(game.says("Line 2: "));
}

#[test]
fn the_next_run_opens_the_draft_that_was_being_edited() {
    let folder = scratch("open draft");
    let mut game = open(Screen::saving_in(&folder));
    write(&mut game, "//! Older");
    game.world_mut().resource_mut::<EcsLab>().open_draft("//! Newer");
    game.frames(2);
    game.click("Drafts");
    game.click("1. Older");
    assert_eq!(open(Screen::saving_in(&folder)).text_in("Rust code"), "//! Older");
}

#[test]
fn a_warning_is_shown_with_its_line_and_the_code_runs() {
    let mut game = open(Screen::game());
    run(&mut game, &file("fn system() { let list = vec![1]; drop(list);\nlist.len(); }"));
    assert!(game.says("Warning, line ") && game.says("Your code is running"));
}

#[test]
fn a_scripts_own_resource_is_edited_field_by_field() {
    let mut game = open(Screen::game().sized(1800, 1400));
    run(
        &mut game,
        "#[derive(Resource, Default)] struct Tally { wins: u8, losses: u8 }
        fn plugin(app: &mut App) { app.init_resource::<Tally>(); }",
    );
    game.tab("Break it");
    game.click("Edit resources");
    for typed in ["7", "seven"] {
        game.click_later("Tally.losses");
        game.type_over(typed);
        game.frames(3);
        assert_eq!([game.text_in("Tally.wins"), game.text_in("Tally.losses")], ["0", "7"]);
    }
}
