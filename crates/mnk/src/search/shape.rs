//! What a piece on an empty cell would make, and what that is worth.
//!
//! The names are gomoku's, whatever the line length: a *four* is one piece short of a line, a
//! *three* is two short. *Open* means that it can be finished in more than one way.

use std::sync::LazyLock;

/// The best that a piece would make in one direction.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Run {
    Nothing,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Line,
}

const RUNS: [Run; 8] = [
    Run::Nothing,
    Run::Two,
    Run::OpenTwo,
    Run::Three,
    Run::OpenThree,
    Run::Four,
    Run::OpenFour,
    Run::Line,
];
/// What each [`Run`] is worth.
const WORTH: [i32; 8] = [0, 2, 8, 9, 22, 20, 50, 50];
/// Two runs through one cell are worth their product as well, divided by this.
const CROSSING: i32 = 7;

/// How dangerous a piece on a cell would be, all directions together.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Threat {
    #[default]
    None,
    DoubleThree,
    Four,
    FourAndThree,
    /// An open four, or two fours: it can hardly ever be stopped.
    DoubleFour,
    Line,
}

impl Threat {
    pub const COUNT: usize = Self::Line as usize + 1;
}

#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub worth: i16,
    pub threat: Threat,
}

/// For one cell, player and direction: how many open lines through the cell need one, two, three,
/// and four or more pieces. A byte each, so that a whole line is counted in with one addition.
pub type Tally = u32;

/// What a line adds to the tallies of its cells, if a player has `pieces` of its `k`.
pub fn tally(pieces: u8, k: u8) -> Tally {
    let needed = k - pieces;
    if needed == 0 || (pieces == 0 && needed >= 5) {
        return 0;
    }
    1 << (8 * (needed.min(4) - 1))
}

/// The shape for every combination of four runs, three bits each.
pub static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    (0..1 << 12).map(|bits| combine([0, 3, 6, 9].map(|shift| RUNS[bits >> shift & 7]))).collect()
});

/// The index into [`SHAPES`] of a cell's four tallies.
pub fn index(tallies: &[Tally; 4]) -> usize {
    tallies.iter().fold(0, |bits, &tally| bits << 3 | run(tally))
}

/// The place in [`RUNS`] of the run that a tally stands for.
fn run(tally: Tally) -> usize {
    if tally == 0 {
        return 0;
    }
    let nearest = tally.trailing_zeros() / 8;
    let is_open = (tally >> (8 * nearest)) as u8 > 1;
    (7 - 2 * nearest as usize + usize::from(is_open)).min(7)
}

fn combine(runs: [Run; 4]) -> Shape {
    let count = |wanted| runs.iter().filter(|&&run| run == wanted).count();
    let fours = count(Run::Four) + 2 * count(Run::OpenFour);
    let threes = count(Run::OpenThree);
    let threat = if count(Run::Line) > 0 {
        Threat::Line
    } else if fours >= 2 {
        Threat::DoubleFour
    } else if fours == 1 && threes >= 1 {
        Threat::FourAndThree
    } else if fours == 1 {
        Threat::Four
    } else if threes >= 2 {
        Threat::DoubleThree
    } else {
        Threat::None
    };
    let worths = runs.map(|run| WORTH[run as usize]);
    let sum: i32 = worths.iter().sum();
    let products = (sum * sum - worths.iter().map(|worth| worth * worth).sum::<i32>()) / 2;
    Shape { worth: (sum + products / CROSSING) as i16, threat }
}
