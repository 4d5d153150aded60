//! The two levels that do not look ahead.

use fastrand::Rng;

use super::SearchBoard;
use crate::Coord;

/// Takes a win in one, and otherwise plays anywhere near the other pieces.
pub fn easy_move(board: &SearchBoard, rng: &mut Rng) -> Option<Coord> {
    let interest = |cell| (0..2).any(|side| board.shape(side, cell).worth > 0).into();
    let cell = board.winning_cell(board.to_move).or_else(|| noisy_best(board, rng, interest));
    cell.map(|cell| board.coord(cell))
}

/// Also blocks a line, and builds its own. It never sees a fork coming.
pub fn medium_move(board: &SearchBoard, rng: &mut Rng) -> Option<Coord> {
    let (me, you) = (board.to_move, 1 - board.to_move);
    let interest = |cell| i32::from(2 * board.shape(me, cell).worth + board.shape(you, cell).worth);
    let cell = board
        .winning_cell(me)
        .or(board.winning_cell(you))
        .or_else(|| noisy_best(board, rng, interest));
    cell.map(|cell| board.coord(cell))
}

/// The cell of most `interest`, with random noise added. Where nothing is of interest, the middle.
fn noisy_best(
    board: &SearchBoard,
    rng: &mut Rng,
    interest: impl Fn(usize) -> i32,
) -> Option<usize> {
    board
        .empty_cells()
        .max_by_key(|&cell| (interest(cell) * rng.i32(300..1000), board.centrality(cell)))
}
