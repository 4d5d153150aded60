//! The studio's tutorials, by real input.

mod card;
mod debugging;
mod exercises;
mod right_answers;
mod wrong_answers;

use std::fs;

use ecs_lab::EcsLab;

use crate::support::window::Screen;

const PASSED: &str = "every check has passed";

fn asset(name: &str) -> String {
    fs::read_to_string(format!("assets/tutorials/{name}.rs")).unwrap()
}

fn open(mut game: Screen, name: &str) -> Screen {
    game.world_mut().resource_mut::<EcsLab>().open_tutorial(name);
    game.frames(3);
    game
}

fn at_step(name: &str, step: usize) -> Screen {
    let mut game = open(Screen::game(), name);
    (1..step).for_each(|_| game.click_later("Next step"));
    game
}

/// Runs the code in the editor, and waits for its checks.
fn run(game: &mut Screen) {
    game.click_later("Run code");
    game.frames(1);
    while game.says("checking…") {
        assert!(game.wants_a_frame() || !game.says("checking…"));
    }
    game.frames(2);
}

/// Runs `code`, and returns the name of the check that fails, if one does.
fn failed_check(game: &mut Screen, code: &str) -> Option<String> {
    game.write_code(code);
    run(game);
    let failed = game.widget(|label| label.starts_with("Failed: ")).map(|(label, _)| label);
    assert_eq!(game.says(PASSED), failed.is_none(), "{:?}", game.widgets());
    failed
}

/// The text that follows the failed check on the card.
fn reason(game: &mut Screen) -> String {
    let mut texts = game.widgets();
    let (_, check) = game.widget(|label| label.starts_with("Failed: ")).unwrap();
    texts.retain(|(_, rect)| rect.min.x == check.min.x && rect.min.y >= check.max.y);
    texts.into_iter().min_by_key(|(_, rect)| rect.min.y as i32).unwrap().0
}

#[track_caller]
fn assert_passes(game: &mut Screen, code: &str, what: &str) {
    if let Some(check) = failed_check(game, code) {
        panic!("{what}: {check}: {}", reason(game));
    }
}
