//! The plain rules of tic-tac-toe, as checks on a student's game.

use super::{
    board::{Board, Cell, fail_at, owners, shown},
    trial::{Checked, Fields, Trial, fail},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Ongoing = 0,
    Player1Wins = 1,
    Player2Wins = 2,
    Draw = 3,
}

/// The moves of a whole game, and how the last of them ends it.
pub type Game = (&'static [Cell], Outcome);

/// Each of the eight lines wins one of these, and the players win in turn.
pub const WINS: [Game; 8] = [
    (&[0, 3, 1, 4, 2], Outcome::Player1Wins),
    (&[1, 3, 2, 4, 8, 5], Outcome::Player2Wins),
    (&[8, 0, 6, 4, 7], Outcome::Player1Wins),
    (&[4, 0, 2, 6, 8, 3], Outcome::Player2Wins),
    (&[7, 0, 4, 2, 1], Outcome::Player1Wins),
    (&[3, 8, 1, 5, 6, 2], Outcome::Player2Wins),
    (&[4, 1, 8, 5, 0], Outcome::Player1Wins),
    (&[5, 6, 0, 2, 7, 4], Outcome::Player2Wins),
];

pub const DRAW: Game = (&[2, 4, 6, 1, 7, 8, 0, 3, 5], Outcome::Draw);
pub const FULL_BOARDS: [Game; 2] = [DRAW, (&[6, 0, 1, 3, 5, 2, 7, 4, 8], Outcome::Player1Wins)];

/// The number in a result, which may be beside other fields.
fn number_in(result: &Fields) -> Option<i64> {
    result.iter().find_map(|field| field.parse().ok())
}

/// Plays a whole game, and checks each move and the result after it.
pub fn play(board: &mut Board, (moves, outcome): Game) -> Checked {
    let at_start = board.resource("Result")?;
    expect_result(board, &at_start, Outcome::Ongoing)?;
    for (number, &cell) in (1..).zip(moves) {
        board.take(cell)?;
        let expected = if number == moves.len() { outcome } else { Outcome::Ongoing };
        expect_result(board, &at_start, expected)?;
    }
    Ok(())
}

/// The names in an enum are the student's own. So of an enum, this knows only whether it is as `at_start`.
fn expect_result(board: &mut Board, at_start: &Fields, expected: Outcome) -> Checked {
    let result = board.resource("Result")?;
    let is_right = match number_in(&result) {
        Some(number) => number == expected as i64,
        None => (result == *at_start) == (expected == Outcome::Ongoing),
    };
    if is_right {
        return Ok(());
    }
    fail("failed-result", &[("expected", &(expected as u8)), ("value", &shown(&result))])
}

pub fn turn_changes(trial: &mut Trial) -> Checked {
    let mut board = Board::find(trial)?;
    for cell in [4, 0, 5] {
        let turn = board.resource("Turn")?;
        board.take(cell)?;
        if board.resource("Turn")? == turn {
            return fail_at("failed-turn-same", cell, &[("value", &shown(&turn))]);
        }
    }
    Ok(())
}

pub fn every_cell_can_be_taken(trial: &mut Trial) -> Checked {
    Board::find(trial)?.take_all(DRAW.0)
}

pub fn pieces_differ(trial: &mut Trial) -> Checked {
    let mut board = Board::find(trial)?;
    board.take_all(&[0, 8])?;
    if board.look(0) == board.look(8) { fail("failed-marks-same", &[]) } else { Ok(()) }
}

/// Each player clicks a piece of the other's, and one of their own.
pub fn taken_cells_stay(trial: &mut Trial) -> Checked {
    let mut board = Board::find(trial)?;
    let cells = [4, 2, 7];
    for (index, &cell) in cells.iter().enumerate() {
        board.take(cell)?;
        for &taken in &cells[..=index] {
            let before = (owners(board.trial), board.resource("Turn")?);
            board.click(taken)?;
            if (owners(board.trial), board.resource("Turn")?) != before {
                return fail_at("failed-taken", taken, &[]);
            }
        }
    }
    Ok(())
}

pub fn result_waits(trial: &mut Trial) -> Checked {
    play(&mut Board::find(trial)?, (&DRAW.0[..8], Outcome::Ongoing))
}

/// Each ending has a result and a screen of its own, whichever line has won and however full the board is.
pub fn endings_differ(trial: &mut Trial) -> Checked {
    let mut seen: Vec<(Outcome, Fields, Vec<String>)> = Vec::new();
    for (moves, outcome) in [WINS[0], WINS[1], DRAW, FULL_BOARDS[1]] {
        trial.restart()?;
        let mut board = Board::find(trial)?;
        let mut screens = Vec::new();
        for &cell in moves {
            screens.push(board.texts_beside_cells());
            board.take(cell)?;
        }
        let result = board.resource("Result")?;
        let screen = board.texts_beside_cells();
        for (_, other_result, other_screen) in seen.iter().filter(|(other, ..)| *other != outcome) {
            if *other_result == result {
                return fail("failed-result-same", &[("value", &shown(&result))]);
            }
            screens.push(other_screen.clone());
        }
        if screens.contains(&screen) {
            return fail("failed-result-unseen", &[]);
        }
        seen.push((outcome, result, screen));
    }
    Ok(())
}

pub fn no_move_after_the_end(board: &mut Board, game: Game) -> Checked {
    play(board, game)?;
    let at_end = owners(board.trial);
    for cell in (0..9).filter(|cell| !game.0.contains(cell)).take(2) {
        board.click(cell)?;
        if owners(board.trial) != at_end {
            return fail_at("failed-after-end", cell, &[]);
        }
    }
    Ok(())
}

/// Makes the `clicks`, presses Reset, and checks that all is as it was at the start.
pub fn reset_after(board: &mut Board, clicks: &[Cell]) -> Checked {
    let at_start = state(board)?;
    clicks.iter().try_for_each(|&cell| board.click(cell))?;
    board.reset()?;
    match at_start.into_iter().zip(state(board)?).find(|(first, now)| first != now) {
        Some(((name, _), _)) => fail("failed-not-reset", &[("name", &name)]),
        None => Ok(()),
    }
}

/// The values of the game's three kinds of data. The entities are left out, since Reset may spawn new ones.
fn state(board: &mut Board) -> Checked<[(&'static str, Fields); 3]> {
    let mut cells: Fields =
        owners(board.trial).iter().map(|(_, fields)| fields.join(" ")).collect();
    cells.sort();
    Ok([("Owner", cells), ("Turn", board.resource("Turn")?), ("Result", board.resource("Result")?)])
}
