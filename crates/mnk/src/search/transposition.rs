//! The transposition table: what is already known about positions, by their hash.

/// 4 MiB. The table is cleared for every move, so a larger one has a price.
const MAX_ENTRIES: usize = 1 << 18;

/// Which search is asking. Each has answers of its own for the same position.
#[derive(Clone, Copy)]
pub enum SearchKind {
    Estimate,
    /// Can the side to move win by fours?
    Fours,
    /// Can it win by threes and fours?
    Threats,
    /// Can it win at all?
    MoverWins,
    /// Can the other side win?
    OpponentWins,
}

/// The answer lies between `low` and `high`. For a win, the answer is the moves that it takes.
#[derive(Clone, Copy)]
pub struct Entry {
    pub low: i16,
    pub high: i16,
    pub depth: i16,
    pub best: u16,
}

impl Entry {
    pub const UNKNOWN: Self =
        Self { low: i16::MIN, high: i16::MAX, depth: i16::MIN, best: u16::MAX };
}

pub struct TranspositionTable(Vec<(u64, Entry)>);

impl TranspositionTable {
    pub fn new(empty_cells: usize) -> Self {
        Self(vec![(0, Entry::UNKNOWN); MAX_ENTRIES.min(16 << empty_cells.min(18))])
    }

    pub fn get(&self, hash: u64, kind: SearchKind) -> Entry {
        let key = key(hash, kind);
        let (found, entry) = self.0[key as usize & (self.0.len() - 1)];
        if found == key { entry } else { Entry::UNKNOWN }
    }

    /// Takes the place of whatever was there.
    pub fn set(&mut self, hash: u64, kind: SearchKind, entry: Entry) {
        let key = key(hash, kind);
        let last = self.0.len() - 1;
        self.0[key as usize & last] = (key, entry);
    }
}

fn key(hash: u64, kind: SearchKind) -> u64 {
    hash ^ (kind as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
