//! The checks accept the tutorials' own answers, and answers of other shapes.

use std::fs;

use super::{assert_passes, asset, at_step, failed_check, run};
use crate::support::setting;

/// rustc checks these files too. Nothing calls them, so it makes no code for them.
macro_rules! compile {
    ($folder:literal: $($name:ident = $file:literal),*) => {$(
        #[allow(clippy::all, clippy::unwrap_used, unused, reason = "students write like this")]
        mod $name {
            include!(concat!(env!("CARGO_MANIFEST_DIR"), $folder, $file, ".rs"));
        }
    )*};
}

compile!("/assets/tutorials/rust1/": variables = "1", structs = "2", references = "3", moves = "4");
compile!("/assets/tutorials/rust2/": enums = "1", options = "2", closures = "3");
compile!("/assets/tutorials/part3/": window = "1", cells = "2", grid = "3", turn = "4", result = "5", reset = "6", rule = "7");
compile!("/assets/tutorials/debugging/": stars = "stars");
compile!("/tests/game/tutorials/answers/":
    columns = "entity_table_and_columns",
    states = "markers_and_states",
    messages = "messages_and_grid",
    numbers = "numbers_and_rows",
    observers = "observers_and_colours",
    keypad = "one_struct_and_keypad",
    ties = "rule_centre_breaks_ties",
    gravity = "rule_gravity",
    steal = "rule_steal_the_opening"
);

/// The files of `answers`, each with its name: those with a rule of their own, or the others.
fn other_answers(have_own_rule: bool) -> Vec<(String, String)> {
    let paths =
        fs::read_dir("tests/game/tutorials/answers").unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| {
        (path.file_stem().unwrap().display().to_string(), fs::read_to_string(path).unwrap())
    };
    let mut answers: Vec<_> =
        paths.map(read).filter(|(name, _)| name.starts_with("rule_") == have_own_rule).collect();
    answers.sort();
    assert!(answers.len() >= 3);
    answers
}

#[test]
fn each_step_fails_as_it_begins_and_passes_with_its_answer() {
    for (name, steps) in [("rust1", 4), ("rust2", 3), ("part3", 7)] {
        let mut game = at_step(name, 1);
        for step in 1..=steps {
            run(&mut game);
            assert!(game.says("a check has failed"), "{name} {step}");
            assert_passes(&mut game, &asset(&format!("{name}/{step}")), &format!("{name} {step}"));
            game.click_later("Continue");
        }
        assert!(!game.has("Checks") && game.has("Previous step"));
    }
}

/// Each shape takes some seconds, so `TUTORIAL_SHAPES` says how many to try.
#[test]
fn plain_games_of_other_shapes_pass_every_step_but_the_last() {
    let mut failures = Vec::new();
    for (name, code) in
        other_answers(false).into_iter().take(setting("TUTORIAL_SHAPES", 1) as usize)
    {
        let mut game = at_step("part3", 2);
        for step in 2..=6 {
            if let Some(check) = failed_check(&mut game, &code) {
                failures.push(format!("{name} {step}: {check}: {}", super::reason(&mut game)));
            }
            game.click_later("Next step");
        }
        if !failed_check(&mut game, &code).is_some_and(|check| check.contains("goes differently")) {
            failures.push(format!("{name} is not found to be plain"));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn rules_of_other_kinds_are_found() {
    let mut game = at_step("part3", 7);
    for (name, code) in other_answers(true) {
        assert_passes(&mut game, &code, &name);
    }
    let clock = "fn hurry(time: Res<Time>, mut turn: ResMut<Turn>, mut waited: Local<f32>) {
        *waited = if turn.is_changed() { 0.0 } else { *waited + time.delta_secs() };
        if *waited > 10.0 { turn.0 = Owner::Player1; }
    }";
    let with_clock = asset("part3/6").replace("(reset, ", "(reset, hurry, ") + clock;
    assert_passes(&mut game, &with_clock, "a clock");
}

#[test]
fn the_example_games_have_the_parts_of_the_assignment_and_its_starter_has_not() {
    let mut game = at_step("assignment", 1);
    run(&mut game);
    assert!(game.has("Failed: Several entities have components of your own"));
    for name in ["four_in_a_row", "dodge", "lights_out"] {
        let code = fs::read_to_string(format!("assets/workbench/{name}.rs")).unwrap();
        assert_passes(&mut game, &code, name);
    }
}
