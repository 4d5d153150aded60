//! Part three: tic-tac-toe from an empty file. Each step also checks that the main work of the last still holds.

use ecs_lab::{Check, TutorialStep};

use super::{
    asset,
    board::{Board, owners},
    own_rule,
    rules::{self, FULL_BOARDS, Game, WINS},
    trial::{
        Checked, FRAMES_PER_SECOND, Trial, check, check_each, draws, fail, keeps_running, message,
        survives_any_clicks,
    },
};

macro_rules! step {
    ($number:literal, $checks:expr) => {
        TutorialStep::new($checks.into())
            .with_answer(asset!("part3/", $number, ".rs"))
            .with_twin(asset!("part3/", $number, ".cs"))
    };
}

pub fn steps() -> Vec<TutorialStep> {
    let runs = || check("check-runs", keeps_running);
    let nine_owners = || check("check-nine-owners", has_nine_owners);
    let moves = || check("check-moves", rules::every_cell_can_be_taken);

    let window =
        [runs(), check("check-button", has_button), check("check-click-prints", click_prints)];
    let cells = [runs(), nine_owners(), check("check-still-nine", keeps_nine_owners)];
    let grid = [nine_owners(), check("check-grid", has_grid), check("check-query", reads_owners)];
    let placement = [
        check("check-turn", rules::turn_changes),
        moves(),
        check("check-marks", rules::pieces_differ),
        check("check-taken", rules::taken_cells_stay),
        check("check-rule-system", has_rule_system),
    ];
    let result = [
        check("check-ongoing", rules::result_waits),
        check_games("check-lines", &WINS, rules::play),
        check_games("check-draw", &FULL_BOARDS, rules::play),
        check("check-endings", rules::endings_differ),
        check_games("check-after-end", &WINS[..2], rules::no_move_after_the_end),
    ];
    let reset = [
        moves(),
        check("check-reset", resets_in_the_middle),
        check_games(
            "check-reset-after-end",
            &[WINS[0], WINS[1], rules::DRAW],
            resets_after_the_end,
        ),
    ];
    let own_rule = [
        check("check-playable", own_rule::is_playable),
        check("check-reset", |trial| rules::reset_after(&mut Board::find(trial)?, &[0, 4, 7])),
        check("check-any-clicks", survives_any_clicks),
        check("check-own-rule", own_rule::differs_from_plain_game),
    ];
    vec![
        step!(1, window),
        step!(2, cells),
        step!(3, grid),
        step!(4, placement),
        step!(5, result),
        step!(6, reset),
        step!(7, own_rule),
    ]
}

/// Makes a check with one trial for each game.
fn check_games(
    id: &'static str,
    games: &'static [Game],
    run: fn(&mut Board, Game) -> Checked,
) -> Check {
    check_each(message(id, &[]), games.len(), move |trial, number| {
        run(&mut Board::find(trial)?, games[number])
    })
}

/// A program that can draw nothing has been warned of the cause, such as a missing camera.
fn has_button(trial: &mut Trial) -> Checked {
    if !trial.screen.controls.is_empty() {
        return Ok(());
    }
    match trial.screen.program.take_warnings().into_iter().next() {
        Some(warning) => Err(warning.into()),
        None => fail("failed-no-button", &[]),
    }
}

fn click_prints(trial: &mut Trial) -> Checked {
    for _ in 0..2 {
        trial.printed.clear();
        trial.wait(FRAMES_PER_SECOND)?;
        if !trial.printed.is_empty() {
            return fail("failed-prints-unasked", &[]);
        }
        trial.click(0)?;
        if trial.printed.is_empty() {
            return fail("failed-click-silent", &[]);
        }
    }
    Ok(())
}

fn has_nine_owners(trial: &mut Trial) -> Checked {
    match owners(trial).len() {
        9 => Ok(()),
        count => fail("failed-owner-count", &[("count", &count)]),
    }
}

fn keeps_nine_owners(trial: &mut Trial) -> Checked {
    trial.wait(FRAMES_PER_SECOND)?;
    has_nine_owners(trial)
}

fn has_grid(trial: &mut Trial) -> Checked {
    has_button(trial)?;
    Board::find(trial).map(|_| ())
}

fn reads_owners(trial: &mut Trial) -> Checked {
    let systems = trial.running_systems();
    let mut names = systems.iter().flat_map(|system| system.reads.iter().chain(&system.writes));
    if names.any(|name| name == "Owner") { Ok(()) } else { fail("failed-no-query", &[]) }
}

/// A system can change an `Owner` through a query, or by inserting a new one.
fn has_rule_system(trial: &mut Trial) -> Checked {
    let systems = trial.running_systems();
    let mut written =
        systems.iter().filter(|system| !draws(system)).flat_map(|system| &system.writes);
    if written.any(|name| name == "Owner" || name == "Commands") {
        Ok(())
    } else {
        fail("failed-rule-draws", &[])
    }
}

fn resets_in_the_middle(trial: &mut Trial) -> Checked {
    let mut board = Board::find(trial)?;
    rules::reset_after(&mut board, &[0, 4, 7])?;
    rules::play(&mut board, WINS[0])
}

fn resets_after_the_end(board: &mut Board, game: Game) -> Checked {
    rules::reset_after(board, game.0)?;
    rules::play(board, WINS[2])
}
