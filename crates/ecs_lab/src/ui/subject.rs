//! The first tab: all about the one system, kind of data or observer that is the panel's subject.

use bevy::{ecs::component::ComponentId, prelude::Observer};
use bevy_egui::egui::{Align, Color32, RichText, TextFormat, Ui, text::LayoutJob};

use super::Panel;
use crate::{
    names::short_name,
    schedule::SystemInfo,
    selection::{Selection, Tab},
    world::DataKind,
};

impl Panel<'_> {
    /// Makes something the subject, and shows it. A second click lets go of it.
    pub(super) fn select(&mut self, selection: Selection) {
        self.lab.toggle(selection);
        // The table stays, since it answers too: it lights what a system's queries match.
        if self.lab.panel.tab != Tab::Entities {
            self.lab.panel.tab = Tab::Systems;
        }
    }

    pub(super) fn systems_page(&mut self, ui: &mut Ui) {
        let subject = self.lab.subject();
        // Each subject starts at the top of a wide page. A narrow one has the list there.
        let id = subject.as_ref().filter(|_| self.lab.panel.is_wide).map(|it| it.name().to_owned());
        self.scroll(ui, id, |panel, ui| {
            if !panel.lab.panel.is_wide {
                panel.system_chips(ui);
            }
            match &subject {
                Some(subject) => panel.about(ui, subject),
                None => panel.introduction(ui),
            }
        });
    }

    fn introduction(&mut self, ui: &mut Ui) {
        if self.lab.panel.is_wide {
            ui.add_space(self.style.px(16.0));
            ui.label(RichText::new(self.words.get("lab-title")).font(self.style.bold(24.0)));
        }
        for id in ["lab-intro-select", "lab-how"] {
            ui.label(self.prose(&self.words.get(id), self.style.ink));
        }
        let course = &self.lab.course;
        if !course.lessons.is_empty() && course.active.is_none() {
            ui.add_space(self.style.gap());
            if ui
                .button(
                    RichText::new(self.words.get("lab-intro-lessons")).font(self.style.bold(15.0)),
                )
                .clicked()
            {
                self.lab.panel.tab = Tab::Lessons;
            }
        }
    }

    fn about(&mut self, ui: &mut Ui, subject: &Selection) {
        self.diagram(ui, subject);
        let lines = match subject {
            Selection::System(system) => self.about_system(system),
            Selection::Data(kind) => self.about_data(kind),
            Selection::Observer(name) => self.about_observer(name),
        };
        for (line, ink) in lines {
            ui.label(self.prose_in(14.0, &line, ink));
        }
        match subject {
            Selection::System(system) if !system.is_sync_point => self.source(ui, &system.name),
            Selection::Observer(name) => self.source(ui, name),
            Selection::System(_) | Selection::Data(_) => {}
        }
    }

    fn about_system(&self, system: &SystemInfo) -> Vec<(String, Color32)> {
        let mut lines = Vec::new();
        let mut say =
            |id, values: &[(&str, &str)], ink| lines.push((self.words.with(id, values), ink));
        let (ink, warm) = (self.style.ink, self.style.warm);
        if system.is_sync_point {
            say("lab-about-sync-point", &[], ink);
        } else if system.is_exclusive {
            say("lab-about-exclusive", &[], ink);
        } else if system.has_commands {
            say("lab-about-commands", &[], ink);
        }
        if system.schedule != self.stepper.schedule {
            say("lab-about-outside", &[("schedule", &format!("{:?}", system.schedule))], ink);
        } else if !system.conditions.is_empty() {
            say("lab-about-conditions", &[("conditions", &as_code(&system.conditions))], ink);
        }

        let (mut beside, mut against) = (Vec::new(), Vec::new());
        for pair in
            self.unordered_pairs().filter(|pair| pair.systems.iter().any(|it| **it == *system))
        {
            let others =
                pair.systems.iter().filter(|it| ***it != *system).map(|it| it.name.clone());
            if pair.conflict.is_some() { against.extend(others) } else { beside.extend(others) }
        }
        if !beside.is_empty() {
            say("lab-about-parallel", &[("systems", &as_code(&beside))], ink);
        }
        if !against.is_empty() {
            say("lab-about-conflicts", &[("systems", &as_code(&against))], warm);
        }
        lines
    }

    fn about_data(&self, kind: &DataKind) -> Vec<(String, Color32)> {
        let line = if kind.is_component() {
            let archetypes = self.view.world.archetypes();
            let entities = self.view.entities().into_iter();
            let count = entities.filter(|(_, id)| archetypes[*id].contains(kind.id)).count();
            self.words.with(
                "lab-about-component",
                &[("kind", &kind.name), ("count", &self.words.count(count))],
            )
        } else {
            format!("`{}: {}`", kind.name, self.resource_line(kind))
        };
        vec![(line, self.style.ink)]
    }

    fn about_observer(&self, name: &str) -> Vec<(String, Color32)> {
        let type_name = |id: ComponentId| DataKind::new(self.view.world, id, false).name;
        let event = |observer: &Observer| {
            let wrapped = type_name(observer.descriptor().event_keys().first()?.component_id());
            // Bevy files each event under a component that has the event's type as its parameter.
            let event = wrapped.split_once('<').and_then(|(_, rest)| rest.strip_suffix('>'));
            let mut names = vec![event.unwrap_or(&wrapped).to_owned()];
            names.extend(
                observer.descriptor().components().iter().map(|&id| type_name(id).to_string()),
            );
            Some(format!("On<{}>", names.join(", ")))
        };
        let observer =
            self.observers().into_iter().find(|it| short_name(&it.system_name()) == name);
        let event = observer.and_then(event).unwrap_or_default();
        vec![(self.words.with("lab-about-observer", &[("event", &event)]), self.style.ink)]
    }

    /// Text in which `backticks` mark code.
    pub(super) fn prose(&self, text: &str, ink: Color32) -> LayoutJob {
        self.prose_in(16.0, text, ink)
    }

    pub(super) fn prose_in(&self, size: f32, text: &str, ink: Color32) -> LayoutJob {
        let fonts = [self.style.text(size), self.style.code(size - 1.0)];
        let mut job = LayoutJob::default();
        for (piece, font) in text.split('`').zip(fonts.iter().cycle()) {
            job.append(
                piece,
                0.0,
                TextFormat { valign: Align::Center, ..TextFormat::simple(font.clone(), ink) },
            );
        }
        job
    }
}

/// A list of names for [`Panel::prose`], cut short if it is long.
pub fn as_code(names: &[String]) -> String {
    const MOST: usize = 8;
    let shown: Vec<_> = names.iter().take(MOST).map(|name| format!("`{name}`")).collect();
    let rest =
        if names.len() > MOST { format!(" (+{})", names.len() - MOST) } else { String::new() };
    shown.join(", ") + &rest
}
