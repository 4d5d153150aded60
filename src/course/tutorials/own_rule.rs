//! The checks of a rule that the student has made up. Such a rule is anything that the plain rules would not do.

use super::{
    board::{Board, owners},
    rules::{self, FULL_BOARDS, WINS},
    trial::{Checked, FRAMES_PER_SECOND, Trial, fail},
};

/// How long a player waits, to see whether the game has a clock.
const PATIENCE_SECONDS: u32 = 16;

pub fn is_playable(trial: &mut Trial) -> Checked {
    let mut board = Board::find(trial)?;
    let at_start = owners(board.trial);
    for cell in 0..9 {
        board.click(cell)?;
        if owners(board.trial) != at_start {
            return Ok(());
        }
    }
    fail("failed-unplayable", &[])
}

pub fn differs_from_plain_game(trial: &mut Trial) -> Checked {
    match is_plain(trial) {
        Ok(true) => {
            // No one click is at fault, so there is nothing to replay.
            trial.restart()?;
            fail("failed-plain", &[])
        }
        // A program that stops has an error, and not a rule.
        Err(failure) if failure.line.is_some() || trial.is_too_slow() => Err(failure),
        Ok(false) | Err(_) => Ok(()),
    }
}

/// This also fails wherever a check of the plain rules does.
fn is_plain(trial: &mut Trial) -> Checked<bool> {
    let mut board = Board::find(trial)?;
    if owners(board.trial).len() != 9 {
        return Ok(false);
    }
    for game in WINS.into_iter().chain(FULL_BOARDS) {
        rules::no_move_after_the_end(&mut board, game)?;
        board.reset()?;
    }
    rules::taken_cells_stay(trial)?;
    trial.restart()?;
    let mut board = Board::find(trial)?;
    for cell in [0, 4, 8, 2] {
        board.take(cell)?;
        if has_button_with_effect(&mut board)? {
            return Ok(false);
        }
    }
    for cell in [6, 3] {
        board.take(cell)?;
        if has_clock(&mut board)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn state(board: &mut Board) -> Checked<impl PartialEq + use<>> {
    Ok((owners(board.trial), board.resource("Turn")?, board.resource("Result")?))
}

/// Whether any button but Reset changes the game, either at once or by what a click on a piece then does.
fn has_button_with_effect(board: &mut Board) -> Checked<bool> {
    let before = state(board)?;
    let reset = board.reset_button();
    for index in board.other_controls().into_iter().filter(|&index| Some(index) != reset) {
        board.press(index)?;
        board.click(0)?;
        if state(board)? != before {
            return Ok(true);
        }
    }
    Ok(false)
}

fn has_clock(board: &mut Board) -> Checked<bool> {
    let before = state(board)?;
    for _ in 0..PATIENCE_SECONDS * 2 {
        board.trial.wait(FRAMES_PER_SECOND / 2)?;
        if state(board)? != before {
            return Ok(true);
        }
    }
    Ok(false)
}
