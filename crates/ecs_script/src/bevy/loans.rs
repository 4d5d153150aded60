//! The list of the components that a run has borrowed from the World.
//!
//! A system may borrow thousands in a frame, so they are found by the entity's index, with no
//! hashing. The table is kept from run to run, and emptying it takes no time.

use bevy::prelude::Entity;

use crate::ir::DataId;

/// A component whose value is in one of the machine's cells.
pub struct Loan {
    /// The index of the real query that it came from.
    pub real: usize,
    pub entity: Entity,
    pub id: DataId,
    pub cell: usize,
}

#[derive(Default)]
pub struct LoanTable {
    entries: Vec<Entry>,
    /// For each entity's index, where its latest entry is. A number that is left from an earlier
    /// run leads to another entity's entry, or to none.
    latest: Vec<usize>,
}

struct Entry {
    loan: Loan,
    /// Where the same entity's entry before this one is.
    previous: Option<usize>,
}

impl LoanTable {
    /// Returns the number of the component's cell, if it has been lent.
    #[inline(always)]
    pub fn cell(&self, entity: Entity, id: DataId) -> Option<usize> {
        let mut entry = &self.entries[self.latest_of(entity)?];
        while entry.loan.id != id {
            entry = &self.entries[entry.previous?];
        }
        Some(entry.loan.cell)
    }

    #[inline(always)]
    pub fn add(&mut self, loan: Loan) {
        let previous = self.latest_of(loan.entity);
        let index = loan.entity.index_u32() as usize;
        if self.latest.len() <= index {
            self.latest.resize(index + 1, 0);
        }
        self.latest[index] = self.entries.len();
        self.entries.push(Entry { loan, previous });
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Loan> {
        self.entries.drain(..).map(|entry| entry.loan)
    }

    #[inline(always)]
    fn latest_of(&self, entity: Entity) -> Option<usize> {
        let latest = *self.latest.get(entity.index_u32() as usize)?;
        (self.entries.get(latest)?.loan.entity == entity).then_some(latest)
    }
}
