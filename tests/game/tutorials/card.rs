//! A tutorial's card: the ways in and out, its hints and answers, and the replay of a failure.

use bevy::prelude::*;
use ecs_lab::EcsLab;

use super::{PASSED, assert_passes, asset, at_step, failed_check, open, run};
use crate::support::{scratch, window::Screen};

const PART_THREE: &str = "Tic-tac-toe from an empty file";

fn is_a_draft(game: &mut Screen, code: &str) -> bool {
    let mut lab = game.world_mut().resource_mut::<EcsLab>();
    lab.drafts().iter().any(|(name, text)| name.parse::<u32>().is_ok() && text == code)
}

#[test]
fn part_three_starts_empty_and_carries_the_students_file_across_steps_and_visits() {
    let folder = scratch("tutorial");
    let mut game = Screen::saving_in(&folder).sized(1280, 720);
    game.click_all_later(&["Make a game", "Tutorials", PART_THREE]);
    game.frames(2);
    assert_eq!(game.text_in("Rust code"), "");
    assert!(game.focused().unwrap().starts_with("Write a program that shows one button"));
    let code = game.find("Rust code");
    assert!(code.width() * code.height() > 1280.0 * 720.0 / 2.0, "{code:?}");

    let own = format!("// Mine\n{}", asset("part3/1"));
    assert_passes(&mut game, &own, "step 1");
    game.click_later("Continue");
    assert_eq!(game.text_in("Rust code"), own);
    assert!(game.has("Nine cells") && !game.says(PASSED));
    game.write_code("// Half done");
    game.frames(3);

    let mut game = open(Screen::saving_in(&folder), "part3");
    assert!(game.has("Nine cells"));
    assert_eq!(game.text_in("Rust code"), "// Half done");
    run(&mut game);
    game.click_later("Back to the code that passed");
    assert_eq!(game.text_in("Rust code"), own);
    assert!(is_a_draft(&mut game, "// Half done"));
}

#[test]
fn hints_come_one_at_a_time_and_then_an_answer_which_is_not_the_students_pass() {
    let mut game = at_step("rust1", 1);
    game.write_code("// Mine");
    assert!(!game.says("Hint: "));
    game.click_later("Give me a hint");
    assert!(
        game.says("Which variable") && !game.says("Write let mut") && !game.has("Show an answer")
    );
    game.click_all_later(&["Give me a hint", "Give me a hint"]);
    assert!(game.says("Write let mut"));
    assert_eq!(game.text_in("Rust code"), "// Mine");

    game.click_later("Show an answer");
    run(&mut game);
    assert!(game.says("Passed: It prints") && !game.has("Continue"));
    game.click_later("Back to my code");
    assert_eq!(game.text_in("Rust code"), "// Mine");

    game.click_all_later(&["Show an answer", "Go on from this answer"]);
    run(&mut game);
    assert!(game.has("Continue") && is_a_draft(&mut game, "// Mine"));
}

#[test]
fn passed_is_said_only_of_the_code_that_passed() {
    let mut game = at_step("rust1", 1);
    assert_passes(&mut game, &asset("rust1/1"), "the answer");
    game.write_code("fn main() {}");
    assert!(!game.says("Passed: ") && !game.has("Continue"));
}

#[test]
fn a_failure_is_replayed_in_the_game_on_the_screen() {
    let mut game = at_step("part3", 5);
    let wrong = asset("part3/5").replace("        2\n", "        1\n");
    assert!(failed_check(&mut game, &wrong).is_some());
    assert!(game.has("X to move"));
    game.click_later("Replay it");
    for _ in 0..2_000 {
        game.frames(1);
        if game.has("X wins") {
            break;
        }
    }
    let mut count = |piece: &str| game.widgets().iter().filter(|(label, _)| label == piece).count();
    assert_eq!([count("X"), count("O"), count("X wins")], [3, 3, 1]);
    assert!(game.says("a check has failed"));
}

#[test]
fn on_a_phone_a_tab_tells_of_the_checks_and_leads_to_the_card() {
    let mut game = open(Screen::game().sized(390, 720), "rust1");
    assert!(game.has("Variables") && !game.has("Rust code"));
    game.click_later("Code");
    run(&mut game);
    game.click_later("Step 1 of 4: a check has failed");
    assert!(game.says("Failed: It prints") && game.says("Line 4: "));
}

#[test]
fn another_draft_or_the_close_button_leaves_the_tutorial_and_its_file_is_kept() {
    let mut game = at_step("part3", 1);
    game.write_code("// Mine");
    game.world_mut().resource_mut::<EcsLab>().open_draft("fn main() {}");
    game.frames(3);
    assert!(!game.has("Checks"));

    game.click_all_later(&["Tutorials", PART_THREE]);
    assert_eq!(game.text_in("Rust code"), "// Mine");
    game.click_all_later(&["Leave the tutorial", "Code"]);
    assert_eq!(game.text_in("Rust code"), "fn main() {}");

    let mut game = open(game, "part9");
    assert!(game.says("There is no tutorial “part9”.") && game.has(PART_THREE));
}

#[test]
fn the_tutorials_have_their_places_among_the_lessons_and_take_no_numbers() {
    let mut game = Screen::game().sized(1360, 2300);
    game.type_key(KeyCode::KeyL, "l");
    game.tab("Lessons");
    let starts = [
        "10. ",
        "Rust for C# programmers: values",
        "Exercise 10",
        "11. ",
        "18. ",
        "Exercise 11",
        PART_THREE,
    ];
    let tops = starts.map(|start| game.widget(|label| label.starts_with(start)).unwrap().1.min.y);
    assert!(tops.is_sorted(), "{tops:?}");

    game.click_later("Rust for C# programmers: choices");
    game.frames(2);
    game.click_all_later(&["Next step", "Next step"]);
    assert_passes(&mut game, &asset("rust2/3"), "the last step");
    game.click_all_later(&["Continue", "Exercise 1: First query"]);
    game.frames(2);
    assert!(game.text_in("Rust code").starts_with("//! Your first query"));

    let mut game = open(game, "10_move_clock");
    let clock = std::fs::read_to_string("exercises/solutions/10_move_clock.rs").unwrap();
    assert_passes(&mut game, &clock, "the last exercise of part one");
    game.click_all_later(&["Continue", "Next lesson"]);
    game.wait_for("11. Filters");
}
