//! The tutorial with the planted bugs, done as its card says.

use std::time::Duration;

use super::{assert_passes, asset, at_step, failed_check, open, reason, run};
use crate::support::window::Screen;

fn with_score_mended() -> String {
    asset("debugging/stars").replace("streak: ResMut<Score>", "streak: ResMut<Streak>")
}

/// Runs the game as it is handed out, and opens its lab at the Watch tab.
fn watching() -> Screen {
    let mut game = open(Screen::game().sized(2200, 1400), "debugging");
    run(&mut game);
    game.click_later("Run code");
    game.click_later("Lab");
    game.tab("Watch");
    game
}

fn wait_for(game: &mut Screen, text: &str) {
    let has_come = (0..300).any(|_| {
        game.sleep(Duration::from_millis(100));
        game.says(text)
    });
    assert!(has_come, "no {text:?} among {:?}", game.widgets());
}

#[test]
fn a_watch_names_the_system_that_takes_the_score() {
    let mut game = watching();
    game.click_later("Watch Score");
    wait_for(&mut game, ", count_misses: ");
    assert!(game.says(", count_catches: "));
}

#[test]
fn a_condition_pauses_at_the_system_that_moves_the_basket() {
    let mut game = watching();
    game.click_all_later(&["Watch basket Position", "Pause when it becomes"]);
    game.type_over("< -40");
    wait_for(&mut game, "Paused at a change of basket Position");
    assert!(game.says(", wrap_around: ") && game.says("Next: land"), "{:?}", game.widgets());
}

#[test]
fn each_bug_fails_its_step_and_so_does_taking_the_faulty_rule_out() {
    let mut game = at_step("debugging", 1);
    let fails = |game: &mut Screen, code: &str, cause: &str| {
        assert!(failed_check(game, code).is_some(), "{cause}");
        assert!(reason(game).contains(cause), "{}", reason(game));
    };
    let start = asset("debugging/stars");
    fails(&mut game, &start, "Score fell from 3 to 0");
    fails(&mut game, &start.replace("streak.0 = 0;", "streak.0 += 0;"), "never went back to 0");
    fails(&mut game, &with_score_mended().replace("score.0 += 1;", ""), "Score did not change");
    assert_passes(&mut game, &with_score_mended(), "the score");

    game.click_later("Continue");
    fails(&mut game, &with_score_mended(), "to -42");
    fails(&mut game, &with_score_mended().replace("wrap_around, ", ""), "never came back");
    for filter in ["With<Cloud>", "(Without<Star>, Without<Basket>)"] {
        assert_passes(&mut game, &with_score_mended().replace("Without<Star>", filter), filter);
    }
}
