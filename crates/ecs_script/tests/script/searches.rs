//! A search of every game of three in a row fits in one frame, however it is written.

use crate::{printed_by, run};

const RULES: &str = "
    #[derive(Clone, Copy, PartialEq)] enum Side { X, O }
    type Board = [Option<Side>; 9];
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    fn other(side: Side) -> Side { if side == Side::X { Side::O } else { Side::X } }
    fn has_won(board: &Board, side: Side) -> bool {
        LINES.iter().any(|line| line.iter().all(|&cell| board[cell] == Some(side)))
    }
    fn main() { println!(\"{}\", minimax([None; 9], Side::X)); }";

/// This is the slowest of the usual ways: it copies the board, tests both sides, and uses iterators.
#[test]
fn plain_minimax_finds_that_the_game_is_a_draw() {
    let minimax = "fn minimax(board: Board, side: Side) -> i32 {
        if has_won(&board, Side::X) { return 1; }
        if has_won(&board, Side::O) { return -1; }
        if board.iter().all(|cell| cell.is_some()) { return 0; }
        let scores = (0..9).filter(|&cell| board[cell].is_none()).map(|cell| {
            let mut next = board;
            next[cell] = Some(side);
            minimax(next, other(side))
        });
        if side == Side::X { scores.max().unwrap() } else { scores.min().unwrap() }
    }";
    assert_eq!(printed_by(&format!("{RULES} {minimax}")), ["0"]);
}

#[test]
fn only_a_frame_with_recursion_gets_the_larger_allowance() {
    let text = "use bevy::prelude::*;
        fn count_down(number: u32) { if number > 0 { count_down(number - 1); } }
        fn work(mut frame: Local<u32>) {
            *frame += 1;
            if *frame == 1 { count_down(3); }
            for _ in 0..1_000 { let _ = vec![0; 100_000]; }
        }
        fn main() { App::new().add_plugins(MinimalPlugins).add_systems(Update, work).run(); }";
    assert!(run(text, 1).is_ok());
    assert!(run(text, 2).unwrap_err().to_string().contains("too much"));
}
