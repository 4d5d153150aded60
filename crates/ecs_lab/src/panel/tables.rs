//! The resources, and the entities grouped by archetype.

use std::collections::BTreeMap;

use bevy::prelude::Entity;

use super::prelude::*;
use crate::{
    data_kind::{DataKind, Role},
    world::Selection,
};

/// How many of an archetype's entities are named.
const NAMED: usize = 12;

impl Panel<'_> {
    /// The app's resources, then its messages, then Bevy's.
    pub(super) fn resources(&self) -> Vec<DataKind> {
        let kinds = self.view.scope.kinds.iter().filter(|kind| !kind.is_component());
        let mut resources: Vec<_> = kinds.cloned().collect();
        resources.sort_by_key(|kind| (!kind.is_host_type, kind.role == Role::Message));
        resources
    }

    pub(super) fn resource_line(&self, kind: &DataKind) -> String {
        let Some(value) =
            self.view.resource_entity(kind).and_then(|holder| self.view.value(holder, kind))
        else {
            return self.text("lab-absent");
        };
        if kind.role == Role::Message {
            return self.text("lab-message-queue");
        }
        if value.is_none() && !kind.is_marker {
            return self.text("lab-not-reflected");
        }
        elided(&self.view.resource_text(kind).unwrap_or_default(), 160)
    }

    pub(super) fn resources_page(&mut self, ui: &mut Ui) {
        let resources = self.resources();
        if resources.is_empty() {
            self.note(ui, self.text("lab-no-resources"));
        }
        let size =
            vec2((ui.available_width() * 0.42).min(self.style.px(200.0)), self.style.px(38.0));
        ui.spacing_mut().interact_size.y = size.y;
        for kind in resources {
            ui.horizontal(|ui| {
                let place: Rect = ui.allocate_space(size).1;
                let selection = Selection::Data(kind.clone());
                let is_on = self.inspector.selected.as_ref() == Some(&selection);
                if self.switch_at(ui, place, &format!("{:?}", kind.id), &kind.name, is_on) {
                    self.select(selection);
                }
                ui.add(Label::new(RichText::new(self.resource_line(&kind)).monospace()).wrap());
            });
        }
    }

    pub(super) fn archetypes_page(&mut self, ui: &mut Ui) {
        self.note(ui, self.text("lab-archetypes-are"));
        let mut archetypes = BTreeMap::<_, Vec<Entity>>::new();
        for run in self.view.entities().chunk_by(|a, b| a.1 == b.1) {
            archetypes.entry(run[0].1).or_default().extend(run.iter().map(|(entity, _)| entity));
        }
        for (id, entities) in archetypes {
            let mut kinds: Vec<_> = self.view.kinds(id).map(|kind| &*kind.name).collect();
            kinds.sort_unstable();
            let mut names: Vec<_> =
                entities.iter().take(NAMED).map(|&entity| self.view.name(entity)).collect();
            names.sort();
            names.extend((entities.len() > NAMED).then(|| "…".to_owned()));
            self.card().show(ui, |ui| {
                ui.set_width(ui.available_width());
                let count = self.number(entities.len());
                let values = [("id", &*id.index().to_string()), ("count", &count)];
                self.note(ui, self.text_with("lab-archetype", &values));
                ui.label(RichText::new(kinds.join(" + ")).monospace().color(self.style.accent));
                ui.label(RichText::new(names.join(", ")).monospace());
            });
        }
    }
}
