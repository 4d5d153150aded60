//! The exercises in the studio. `xtask/tests` compares their verdicts with those on compiled code.

use std::fs;

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::KeyCode,
};
use bevy_egui::egui::accesskit::Action;
use ecs_lab::EcsLab;

use super::{PASSED, assert_passes, failed_check, open, reason, run};
use crate::support::{scratch, window::Screen};

fn solution(name: &str) -> String {
    fs::read_to_string(format!("exercises/solutions/{name}.rs")).unwrap()
}

fn at(name: &str) -> Screen {
    open(Screen::game().sized(1280, 1100), name)
}

/// With this, the pieces of Player 2 hang in the air.
fn only_player_1_falls() -> String {
    let condition =
        "*owner == Owner::Nobody && pending.player == tictactoe::rules::Player::Player1";
    solution("08_gravity").replace("*owner == Owner::Nobody", condition)
}

fn pieces(game: &mut Screen) -> Vec<String> {
    let labels = game.widgets().into_iter().map(|(label, _)| label);
    labels.filter(|label| label.get(2..).is_some_and(|rest| rest.starts_with(", Player"))).collect()
}

#[test]
fn an_exercise_is_done_with_its_hints_and_is_then_what_the_student_hands_in() {
    let folder = scratch("exercise");
    let mut game = Screen::saving_in(&folder).sized(1280, 1100);
    game.click_all_later(&["Make a game", "Tutorials", "Exercise 8: Gravity"]);
    game.frames(2);
    assert_eq!(game.text_in("Rust code"), fs::read_to_string("exercises/08_gravity.rs").unwrap());
    run(&mut game);
    assert!(reason(&mut game).contains("add_systems"), "{}", reason(&mut game));
    (0..3).for_each(|_| game.click_later("Give me a hint"));
    assert!(game.says("Hint: A query has no order.") && !game.has("Show an answer"));

    assert_passes(&mut game, &solution("08_gravity"), "the model answer");
    game.click_all_later(&["7×6", "d1, empty"]);
    game.frames(2);
    assert_eq!(pieces(&mut game), ["d6, Player 1"]);
    game.click_later("Reset");
    game.frames(2);
    assert!(pieces(&mut game).is_empty() && game.has("g6, empty"));

    game.write_code("// Spoilt");
    game.frames(3);
    let game = Screen::saving_in(&folder);
    let answers = game.world().resource::<EcsLab>().task_answers();
    assert_eq!(answers["08_gravity 1"], solution("08_gravity"));
}

#[test]
fn a_failing_game_is_shown_on_the_board_and_then_stepped_from_its_last_click() {
    let mut game = at("08_gravity");
    assert!(failed_check(&mut game, &only_player_1_falls()).is_some());
    assert!(game.says("after clicking") && game.says("The board should be"));
    game.frames(3);
    let after = pieces(&mut game);
    let before = Vec::from_iter(after.iter().filter(|piece| !piece.ends_with("Player 2")).cloned());
    assert_eq!(before.len() + 1, after.len(), "{after:?}");

    game.click_later("Step through it");
    game.frames(5);
    assert_eq!(pieces(&mut game), before);
    for system in ["input", "gravity", "placement"] {
        game.click_later("Step");
        game.frames(2);
        assert!(game.says(&format!("fn {system}(")), "{system}: {:?}", game.widgets());
    }
    assert_eq!(pieces(&mut game), after);
    game.click_later("Back");
    game.frames(2);
    assert_eq!(pieces(&mut game), before);
}

#[test]
fn a_system_of_the_games_is_taken_out_for_the_student_to_write() {
    let mut game = at("03_placement");
    run(&mut game);
    game.click_all_later(&["Reset", "a1, empty"]);
    game.frames(2);
    assert!(pieces(&mut game).is_empty() && !game.says(PASSED));
}

#[test]
fn the_falling_stars_are_checked_and_played() {
    let mut game = at("16_own_game");
    let fast = solution("16_own_game").replace("0.0, -0.5", "0.0, -2.0");
    assert_passes(&mut game, &fast.replace("* 0.9", "* 0.15"), "stars near the middle");
    for _ in 0..200 {
        game.frames(1);
    }
    assert!(game.says("The falling stars") && !game.says("Score: 0"), "{:?}", game.widgets());
}

#[test]
fn the_arrows_steer_the_basket_and_leave_the_focus_on_the_field() {
    let mut game = at("16_own_game");
    let steering = "basket.0.x = aim.0;";
    let report = format!("{steering} if aim.0 < -0.2 {{ println!(\"left by {{}}\", 1 + 1); }}");
    game.write_code(&solution("16_own_game").replace(steering, &report));
    run(&mut game);
    let (field, _) = game.widget(|label| label.starts_with("The falling stars")).unwrap();
    game.request(Action::Focus, &field);
    game.frames(2);
    assert!(!game.says("left by 2"));
    game.key(KeyCode::ArrowLeft, Key::ArrowLeft, ButtonState::Pressed);
    game.frames(20);
    assert!(game.says("left by 2"), "{:?}", game.widgets());
    assert!(game.focused().is_some_and(|label| label.starts_with("The falling stars")));
}

#[test]
fn what_rustc_would_refuse_does_not_pass_in_the_page() {
    let mut game = at("01_first_query");
    for (old, new, message) in [
        (", components::Owner", "", "use tictactoe::components::Owner"),
        ("components::Owner", "resources::Owner", "use tictactoe::components::Owner"),
        ("pub fn plugin", "fn plugin", "`plugin` is private"),
        ("pub player1", "player1", "each `pub` that `Tally` came with"),
        ("pub struct", "struct", "each `pub` that `Tally` came with"),
        ("player1: usize", "player1: u32", "each `pub` that `Tally` came with"),
    ] {
        assert!(failed_check(&mut game, &solution("01_first_query").replace(old, new)).is_some());
        assert!(
            game.says(message) || game.says(&message.replace('`', "")),
            "{new}: {}",
            reason(&mut game)
        );
    }
}

#[test]
fn code_that_panics_in_a_game_is_told_its_line_and_its_game() {
    let mut game = at("07_three_loses");
    let panics = solution("07_three_loses").replace("loser.other()", "None.unwrap()");
    assert!(failed_check(&mut game, &panics).is_some());
    assert!(reason(&mut game).starts_with("Line 14: "), "{}", reason(&mut game));
    assert!(game.says("after clicking") && game.has("Step through it"));
}

#[test]
fn code_from_a_link_runs_only_when_asked_and_leaves_the_students_own_file_alone() {
    let mut game = at("08_gravity");
    game.write_code("// Mine");
    let open_link = |game: &mut Screen, replay| {
        let mut lab = game.world_mut().resource_mut::<EcsLab>();
        lab.open_tutorial_with("08_gravity", &only_player_1_falls(), Some(replay));
        game.frames(3);
    };
    open_link(&mut game, "7 4x4k3 2*40ms b1 a1");
    assert_eq!(game.text_in("Rust code"), only_player_1_falls());
    assert!(!game.has("Reset") && !game.says("Failed: "));
    game.click_later("Replay the failing game");
    game.frames(3);
    assert_eq!(pieces(&mut game), ["b4, Player 1"]);
    assert!(game.says("after clicking b1 a1") && game.says("The board should be"));

    for damaged in ["b1 b2", "7 4000000000*1ms", "7 0*1ms", "7 1e30s", "7 99x99"] {
        open_link(&mut game, damaged);
        game.click_later("Replay the failing game");
        game.frames(2);
        assert!(game.says("The game in this link cannot be read."), "{damaged}");
    }
    game.click_all_later(&["Code", "Back to my code"]);
    assert_eq!(game.text_in("Rust code"), "// Mine");
}
