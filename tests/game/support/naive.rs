//! The rules written a second time, as plainly as possible and sharing no code with the game.

use std::collections::BTreeSet;

#[derive(Clone)]
pub struct Naive {
    pub columns: usize,
    pub rows: usize,
    pub k: usize,
    /// `.`, `1` or `2`, in reading order.
    pub cells: Vec<char>,
    pub turn: char,
}

impl Naive {
    pub fn new(columns: usize, rows: usize, k: usize) -> Self {
        Self { columns, rows, k, cells: vec!['.'; columns * rows], turn: '1' }
    }

    pub fn header(&self) -> String {
        format!("{}x{}k{} first={}", self.columns, self.rows, self.k, self.turn)
    }

    pub fn name(&self, index: usize) -> String {
        format!("{}{}", (b'a' + (index % self.columns) as u8) as char, index / self.columns + 1)
    }

    pub fn board(&self) -> String {
        self.cells.iter().collect()
    }

    /// Makes the move if it is legal, and says whether it was.
    pub fn play(&mut self, index: usize) -> bool {
        let legal = self.cells[index] == '.' && self.result() == 0;
        if legal {
            self.cells[index] = self.turn;
            self.turn = if self.turn == '1' { '2' } else { '1' };
        }
        legal
    }

    pub fn result(&self) -> u8 {
        match self.winning().first() {
            Some(&index) => self.cells[index] as u8 - b'0',
            None if self.cells.contains(&'.') => 0,
            None => 3,
        }
    }

    /// The cells that lie in a run of `k` or more.
    pub fn winning(&self) -> BTreeSet<usize> {
        let mut winning = BTreeSet::new();
        for start in (0..self.cells.len()).filter(|&index| self.cells[index] != '.') {
            for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let (mut x, mut y) = (start % self.columns, start / self.columns);
                let mut run = Vec::new();
                while x < self.columns
                    && y < self.rows
                    && self.cells[y * self.columns + x] == self.cells[start]
                {
                    run.push(y * self.columns + x);
                    (x, y) = (x.wrapping_add_signed(right), y + down);
                }
                if run.len() >= self.k {
                    winning.extend(run);
                }
            }
        }
        winning
    }

    /// Fails unless `app` shows this very position.
    #[track_caller]
    pub fn assert_same(&self, app: &mut bevy::app::App) {
        use super::Play;
        let winning: Vec<_> = self.winning().into_iter().map(|index| self.name(index)).collect();
        assert_eq!(
            (app.board(), app.turn() as u8, app.result() as u8, app.winning()),
            (self.board(), self.turn as u8 - b'0', self.result(), winning.join(" ")),
            "after {}",
            app.history(),
        );
    }
}
