//! Which systems could run at the same time, and which conflict with no order between them.

use std::sync::Arc;

use bevy::platform::collections::HashSet;

use super::{prelude::*, subject::as_code};
use crate::{
    schedule::{SystemInfo, UnorderedPair},
    world::Selection,
};

const MAX_CONFLICTS: usize = 30;

impl<'a> Panel<'a> {
    /// A pair is left out if it has a sync point, which Bevy places by itself, or one of Bevy's systems.
    pub(super) fn unordered_pairs(&self) -> impl Iterator<Item = &'a UnorderedPair> + use<'a> {
        let pairs = self.stepper.info.unordered.iter();
        pairs.filter(|pair| pair.systems.iter().all(|system| is_compared(system)))
    }

    /// Each system goes in the first stage after all that it must wait for.
    fn stages(&self) -> Vec<Vec<Arc<SystemInfo>>> {
        let free = self.unordered_pairs().filter(|pair| pair.conflict.is_none());
        let free: HashSet<_> =
            free.map(|pair| pair.systems.each_ref().map(|system| system.id())).collect();
        let mut stages: Vec<Vec<Arc<SystemInfo>>> = Vec::new();
        for system in self.stepper.info.systems.iter().filter(|system| is_compared(system)) {
            let must_wait = |stage: &Vec<Arc<SystemInfo>>| {
                stage.iter().any(|earlier| !free.contains(&[earlier.id(), system.id()]))
            };
            let index = stages.iter().rposition(must_wait).map_or(0, |last| last + 1);
            match stages.get_mut(index) {
                Some(stage) => stage.push(system.clone()),
                None => stages.push(vec![system.clone()]),
            }
        }
        stages
    }

    pub(super) fn parallel_page(&mut self, ui: &mut Ui) {
        self.conflicts(ui);
        ui.add_space(self.style.gap());
        self.heading(ui, "lab-stages");
        self.note(ui, self.text("lab-stages-are"));
        for (number, stage) in (1..).zip(self.stages()) {
            self.card().inner_margin(self.style.gap()).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().interact_size.y = self.style.px(32.0);
                ui.horizontal_wrapped(|ui| {
                    ui.label(RichText::new(format!("{number:2}")).monospace().weak());
                    for system in stage {
                        let name = RichText::new(&system.name).monospace();
                        if ui.button(name).clicked() {
                            self.select(Selection::System(system));
                        }
                    }
                });
            });
        }
    }

    fn conflicts(&self, ui: &mut Ui) {
        let pairs: Vec<_> = self.unordered_pairs().filter(|pair| pair.conflict.is_some()).collect();
        self.heading(ui, "lab-conflicts");
        let id = if pairs.is_empty() { "lab-no-conflicts" } else { "lab-conflicts-are" };
        self.note(ui, self.text(id));
        for UnorderedPair { systems: [first, second], conflict } in pairs.iter().take(MAX_CONFLICTS)
        {
            let kinds: Vec<_> =
                conflict.iter().flatten().map(|kind| kind.name.to_string()).collect();
            let kinds = if kinds.is_empty() { "`World`".to_owned() } else { as_code(&kinds) };
            let values = [("first", &*first.name), ("second", &second.name), ("kinds", &kinds)];
            let text = self.text_with("lab-conflict", &values);
            ui.label(self.prose_in(15.0, &text, self.style.warm));
        }
        if pairs.len() > MAX_CONFLICTS {
            self.note(ui, self.text_with_count("lab-and-more", pairs.len() - MAX_CONFLICTS));
        }
    }
}

fn is_compared(system: &SystemInfo) -> bool {
    !system.is_sync_point && !system.is_engine && system.is_initialized
}
