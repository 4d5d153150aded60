//! The steps that can be gone back through.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::Resource;

use super::Step;
use crate::world::{Changes, Snapshot};

const MAX_STEPS: usize = 600;
/// What the steps may hold between them, beyond the one whole snapshot that they start from.
const MAX_BYTES: usize = 24 << 20;

#[derive(Resource, Clone, Default)]
pub struct StepLog {
    /// Each step is paired with the number of bytes that it adds to the one before.
    steps: VecDeque<(Arc<Step>, usize)>,
    /// The step being looked back at, or `None` for the present.
    rewound: Option<usize>,
}

impl StepLog {
    pub fn push(&mut self, step: Step) {
        let size = self.steps.back().map_or(0, |(last, _)| step.after.size_beyond(&last.after));
        self.steps.push_back((Arc::new(step), size));
        while self.steps.len() > MAX_STEPS
            || self.steps.iter().skip(1).map(|(_, size)| size).sum::<usize>() > MAX_BYTES
        {
            self.steps.pop_front();
        }
        self.rewound = None;
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn get(&self, index: usize) -> Option<&Step> {
        self.steps.get(index).map(|(step, _)| &**step)
    }

    pub fn look_at(&mut self, index: usize) {
        self.rewound = Some(index).filter(|index| index + 1 < self.len());
    }

    pub fn go_to_present(&mut self) {
        self.rewound = None;
    }

    pub fn shown_index(&self) -> usize {
        self.rewound.unwrap_or(self.len().saturating_sub(1))
    }

    pub fn shown(&self) -> Option<&Step> {
        self.get(self.shown_index())
    }

    pub fn recording(&self) -> Option<&Snapshot> {
        Some(&self.get(self.rewound?)?.after)
    }

    /// The last step that passes `test`, up to the one being shown.
    pub fn latest(&self, test: impl Fn(&Step) -> bool) -> Option<usize> {
        (0..=self.shown_index()).rev().find(|&index| self.get(index).is_some_and(&test))
    }

    /// What the `Commands` queued in a step did, once a later step has applied them.
    pub fn queued_in(&self, index: usize) -> Option<&Changes> {
        let system = self.get(index)?.system()?;
        let later = self.steps.iter().skip(index + 1).map(|(step, _)| step);
        let mut applied =
            later.take_while(|step| step.system() != Some(system)).flat_map(|step| &step.applied);
        applied.find(|(author, _)| author == system).map(|(_, changes)| changes)
    }
}
