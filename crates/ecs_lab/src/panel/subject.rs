//! The first tab: all about the one system, kind of data or observer that is the panel's subject.

use bevy::{ecs::component::ComponentId, prelude::Observer};
use bevy_egui::egui::text::LayoutJob;

use super::prelude::*;
use crate::{
    data_kind::{DataKind, short_name},
    schedule::SystemInfo,
    stepping::Pace,
    world::Selection,
};

impl Panel<'_> {
    /// Makes something the subject, and shows it. A second click deselects it.
    pub(super) fn select(&mut self, selection: Selection) {
        self.inspector.toggle(selection);
        // The table of entities stays open, since it highlights what a system's queries match.
        if self.state.tab != Tab::Entities {
            self.state.tab = Tab::Systems;
        }
    }

    pub(super) fn systems_page(&mut self, ui: &mut Ui) {
        let subject = self.subject();
        // Each subject starts at the top of a wide page. A narrow one has the list there.
        let id = subject
            .as_ref()
            .filter(|_| self.state.is_wide)
            .map(|subject| subject.name().to_owned());
        self.scroll(ui, id, |panel, ui| {
            if !panel.state.is_wide {
                panel.system_chips(ui);
            }
            match &subject {
                Some(subject) => panel.about(ui, subject),
                None => panel.introduction(ui),
            }
        });
    }

    fn introduction(&mut self, ui: &mut Ui) {
        if self.state.is_wide {
            ui.add_space(self.style.px(16.0));
            ui.label(RichText::new(self.text("lab-title")).font(self.style.bold(24.0)));
        }
        for text in [self.text("lab-intro-select")].into_iter().chain(self.stepping_advice()) {
            ui.label(self.prose(&text, self.style.ink));
        }

        if !self.course.lessons.is_empty() && self.course.active.is_none() {
            ui.add_space(self.style.gap());
            let label = RichText::new(self.text("lab-intro-lessons")).font(self.style.bold(15.0));
            if ui.button(label).clicked() {
                self.state.tab = Tab::Lessons;
            }
        }
    }

    /// How to step. In a lesson only the card says what to press, since anything else would leave its path.
    pub(super) fn stepping_advice(&self) -> Option<String> {
        let is_running = self.pace == Pace::Running;
        let id = if self.state.is_for_program { "studio-how" } else { "lab-how" };
        (is_running && self.course.unfinished_lesson().is_none()).then(|| self.text(id))
    }

    fn about(&mut self, ui: &mut Ui, subject: &Selection) {
        self.diagram(ui, subject);
        match subject {
            Selection::System(system) => self.about_system(ui, system),
            Selection::Data(kind) => self.about_data(ui, kind),
            Selection::Observer(name) => self.about_observer(ui, name),
        }
    }

    fn about_system(&self, ui: &mut Ui, system: &SystemInfo) {
        let mut say = |id, values: &[(&str, &str)], ink| self.say(ui, id, values, ink);
        let ink = self.style.ink;
        if system.is_sync_point {
            say("lab-about-sync-point", &[], ink);
        } else if system.is_exclusive {
            say("lab-about-exclusive", &[], ink);
        } else if system.has_commands {
            say("lab-about-commands", &[], ink);
        }
        if !system.is_initialized {
            say("lab-about-not-run", &[], ink);
        } else if !self.is_stepped(system) {
            let [own, watched] =
                [system.schedule, self.stepper.schedule].map(|label| format!("{label:?}"));
            say("lab-about-outside", &[("schedule", &own)], ink);
            say("lab-about-left-out", &[("schedule", &watched)], ink);
        } else if !system.conditions.is_empty() {
            say("lab-about-conditions", &[("conditions", &as_code(&system.conditions))], ink);
        }

        let mut parallel = Vec::new();
        let mut conflicting = Vec::new();
        for pair in self.unordered_pairs() {
            if let Some(index) = pair.systems.iter().position(|own| **own == *system) {
                let names = if pair.conflict.is_some() { &mut conflicting } else { &mut parallel };
                names.push(pair.systems[1 - index].name.clone());
            }
        }
        if !parallel.is_empty() {
            say("lab-about-parallel", &[("systems", &as_code(&parallel))], ink);
        }
        if !conflicting.is_empty() {
            say("lab-about-conflicts", &[("systems", &as_code(&conflicting))], self.style.warm);
        }
        if system.is_engine {
            say("lab-about-engine", &[], ink);
        } else if !system.is_sync_point {
            self.source(ui, &system.name);
        }
    }

    fn about_data(&self, ui: &mut Ui, kind: &DataKind) {
        if kind.is_component() {
            let archetypes = self.view.world.archetypes();
            let entities = self.view.entities().into_iter();
            let count = entities.filter(|(_, id)| archetypes[*id].contains(kind.id)).count();
            let values = [("kind", &*kind.name), ("count", &self.number(count))];
            self.say(ui, "lab-about-component", &values, self.style.ink);
        } else {
            let line = format!("`{}: {}`", kind.name, self.resource_line(kind));
            ui.label(self.prose_in(14.0, &line, self.style.ink));
        }
    }

    fn about_observer(&self, ui: &mut Ui, name: &str) {
        let type_name = |id: ComponentId| DataKind::new(self.view.world, id, false).name;
        let event = |observer: &Observer| {
            let wrapped = type_name(observer.descriptor().event_keys().first()?.component_id());
            // Bevy files each event under a component that has the event's type as its parameter.
            let event = wrapped.split_once('<').and_then(|(_, rest)| rest.strip_suffix('>'));
            let mut names = vec![event.unwrap_or(&wrapped).to_owned()];
            let components = observer.descriptor().components();
            names.extend(components.iter().map(|&id| type_name(id).to_string()));
            Some(format!("On<{}>", names.join(", ")))
        };
        let is_named = |observer: &&Observer| short_name(&observer.system_name()) == name;
        let event = self.observers().into_iter().find(is_named).and_then(event).unwrap_or_default();
        self.say(ui, "lab-about-observer", &[("event", &event)], self.style.ink);
        self.source(ui, name);
    }

    pub(super) fn say(&self, ui: &mut Ui, id: &str, values: &[(&str, &str)], ink: Color32) {
        ui.label(self.prose_in(14.0, &self.text_with(id, values), ink));
    }

    /// Text in which `backticks` mark code.
    pub(super) fn prose(&self, text: &str, ink: Color32) -> LayoutJob {
        self.prose_in(16.0, text, ink)
    }

    pub(super) fn prose_in(&self, size: f32, text: &str, ink: Color32) -> LayoutJob {
        let fonts = [self.style.text(size), self.style.code(size - 1.0)];
        let mut job = LayoutJob::default();
        for (piece, font) in text.split('`').zip(fonts.iter().cycle()) {
            let format = TextFormat::simple(font.clone(), ink);
            job.append(piece, 0.0, TextFormat { valign: Align::Center, ..format });
        }
        job
    }
}

/// A list of names for [`Panel::prose`], cut short if it is long.
pub fn as_code(names: &[String]) -> String {
    const MAX: usize = 8;
    let shown: Vec<_> = names.iter().take(MAX).map(|name| format!("`{name}`")).collect();
    let rest = if names.len() > MAX { format!(" (+{})", names.len() - MAX) } else { String::new() };
    shown.join(", ") + &rest
}
