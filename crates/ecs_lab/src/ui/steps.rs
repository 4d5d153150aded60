//! What a step changed, and the list of the steps before it.

use bevy_egui::egui::{Button, Color32, RichText, TextFormat, Ui, text::LayoutJob, vec2};

use super::{
    Panel,
    subject::as_code,
    widgets::{announce, describe, elided},
};
use crate::{
    Pace,
    recorder::{Cause, Step},
    schedule::{Outcome, SystemInfo},
    selection::Selection,
    world::{Change, ChangeGroup, Changes, Effect},
};

/// How many of the latest steps are listed. Back goes further.
const LISTED: usize = 40;
/// A group of more changes than this is one line and one example, until it is opened.
const SPELT_OUT: usize = 5;
/// How the names of Bevy's resources begin that go on changing during a pause.
const LIVE: [&str; 5] = ["Time<Real>", "FrameCount", "ButtonInput<", "Touches", "AccumulatedMouse"];

impl Panel<'_> {
    pub(super) fn steps_page(&mut self, ui: &mut Ui) {
        if !self.lab.panel.is_wide {
            self.step_card(ui);
        } else if self.lab.log.len() < 2 {
            self.note(ui, self.words.get("lab-no-steps"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let log = &self.lab.log;
        let mut clicked = None;
        for index in (0..log.len()).rev().take(LISTED).filter(|_| log.len() > 1) {
            let Some(step) = log.get(index) else {
                continue;
            };
            let count = step.all_changes().flat_map(|it| &it.groups).map(|group| group.count).sum();
            let count = self.words.with("lab-change-count", &[("count", &self.words.count(count))]);
            let row = Button::selectable(
                index == log.shown_index(),
                RichText::new(self.title(step)).monospace(),
            )
            .right_text(RichText::new(count).small())
            .truncate()
            .min_size(vec2(ui.available_width(), self.style.touch()));
            clicked = clicked.or(ui.add(row).clicked().then_some(index));
        }
        if let Some(index) = clicked {
            self.lab.look_at(index);
        }
    }

    fn title(&self, step: &Step) -> String {
        match &step.cause {
            Cause::System(system, _) => self.system_name(system),
            Cause::Start => self.words.get("lab-start"),
            Cause::ByHand => self.words.get("lab-by-hand"),
        }
    }

    /// The place in the log of the last step that had to do with `subject`.
    fn latest_about(&self, subject: &Selection) -> Option<usize> {
        self.lab.log.latest(|step| {
            let mut groups = step.all_changes().flat_map(|changes| &changes.groups);
            match subject {
                Selection::System(system) => step.system() == Some(system),
                Selection::Data(kind) => groups.any(|group| group.kind.as_ref() == Some(kind)),
                Selection::Observer(name) => groups.any(|group| group.title == *name),
            }
        })
    }

    /// The card of the subject's last step or, with no subject, of the step being shown.
    pub(super) fn step_card(&mut self, ui: &mut Ui) {
        let (log, subject) = (&self.lab.log, self.lab.subject());
        let is_stepping = self.lab.pace != Pace::Running;
        let index = match &subject {
            Some(subject) => self.latest_about(subject),
            None => Some(log.shown_index()).filter(|_| is_stepping),
        };

        self.card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = self.style.px(4.0);
            if let Some((index, step)) = index.and_then(|index| Some((index, log.get(index)?))) {
                self.step(ui, index, step);
            } else if let Some(subject) = &subject {
                ui.label(RichText::new(self.selection_name(subject)).heading());
                self.note(ui, self.words.get("lab-no-step-yet"));
            } else {
                self.note(ui, self.words.get("lab-how"));
            }
            if is_stepping && log.recording().is_none() && !self.stepper.plan.is_empty() {
                let next = self.stepper.next_up().map(|it| self.system_name(it));
                let id = if next.is_some() { "lab-next" } else { "lab-all-off" };
                self.note(ui, self.words.with(id, &[("system", &next.unwrap_or_default())]));
            }
        });
    }

    fn step(&self, ui: &mut Ui, index: usize, step: &Step) {
        let title = ui.label(RichText::new(self.title(step)).heading());
        let age = self.lab.log.shown_index() - index;
        if age > 0 {
            self.note(ui, self.words.with("lab-steps-ago", &[("count", &age.to_string())]));
        } else if self.lab.pace != Pace::Running {
            announce(&title);
            let groups = step.all_changes().flat_map(|changes| &changes.groups);
            let lines: Vec<_> = groups.map(|group| self.summary(group)).collect();
            describe(&title, lines.join("; "));
        }

        if let Cause::System(system, outcome) = &step.cause {
            self.outcome(ui, system, outcome, step);
        }
        self.changes(ui, "own", &step.changes);
        for (author, changes) in &step.applied {
            self.say(ui, "lab-applied", &[("system", &author.name)], self.style.accent);
            self.changes(ui, &author.name, changes);
        }
        let is_applied_later = |system: &SystemInfo| {
            self.lab.log.recording().is_none()
                && age == 0
                && self.stepper.unapplied().iter().any(|it| **it == *system)
        };
        if let Some(queued) = self.lab.log.queued_in(index) {
            self.say(ui, "lab-queued", &[], self.style.accent);
            self.changes(ui, "queued", queued);
        } else if step.system().is_some_and(|it| is_applied_later(it)) {
            self.say(ui, "lab-may-have-queued", &[], self.style.accent);
        }
        self.caveats(ui, step);
    }

    fn say(&self, ui: &mut Ui, id: &str, values: &[(&str, &str)], ink: Color32) {
        ui.label(self.prose_in(14.0, &self.words.with(id, values), ink));
    }

    fn outcome(&self, ui: &mut Ui, system: &SystemInfo, outcome: &Outcome, step: &Step) {
        let (id, cause, ink) = match outcome {
            Outcome::Ran => {
                if step.all_changes().any(|changes| !changes.is_empty()) {
                    return;
                }
                (
                    if system.is_sync_point { "lab-nothing-queued" } else { "lab-no-change" },
                    "",
                    self.style.ink,
                )
            }
            Outcome::SkippedByCondition(name) => {
                ("lab-skipped-by-condition", &**name, self.style.ink)
            }
            Outcome::SkippedByParameter(name) => {
                ("lab-skipped-by-parameter", &**name, self.style.ink)
            }
            Outcome::Failed(cause) => ("lab-step-failed", &**cause, self.style.warm),
            Outcome::Panicked(cause) => ("lab-step-panicked", &**cause, self.style.warm),
        };
        self.say(ui, id, &[("cause", cause)], ink);
    }

    /// Where this very step may have differed from running.
    fn caveats(&self, ui: &mut Ui, step: &Step) {
        let changed: Vec<_> = step.interference.groups.iter().map(|it| it.title.clone()).collect();
        if !changed.is_empty() {
            self.say(ui, "lab-interference", &[("kinds", &as_code(&changed))], self.style.warm);
        }
        let touched = step.system().filter(|it| it.schedule == self.stepper.schedule);
        let names =
            touched.into_iter().flat_map(|it| it.touches()).map(|kind| kind.name.to_string());
        let live: Vec<_> =
            names.filter(|name| LIVE.iter().any(|it| name.starts_with(it))).collect();
        if !live.is_empty() {
            self.say(ui, "lab-reads-live", &[("kinds", &as_code(&live))], self.style.warm);
        }
    }

    fn changes(&self, ui: &mut Ui, whose: &str, changes: &Changes) {
        for (place, group) in changes.groups.iter().enumerate() {
            if group.count > SPELT_OUT && !self.is_group_open(ui, (whose, place), group) {
                ui.label(self.change_line(&group.examples[0]));
                continue;
            }
            for change in &group.examples {
                ui.label(self.change_line(change));
            }
            if group.count > group.examples.len() {
                let rest = self.words.count(group.count - group.examples.len());
                self.note(ui, self.words.with("lab-and-more", &[("count", &rest)]));
            }
        }
    }

    /// Draws the line that stands for a large group, and that a click opens.
    fn is_group_open(&self, ui: &mut Ui, place: (&str, usize), group: &ChangeGroup) -> bool {
        let id = ui.id().with((place.0, place.1, &group.title));
        let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
        let button = Button::new(RichText::new(self.summary(group)).monospace()).selected(is_open);
        ui.spacing_mut().interact_size.y = self.style.px(32.0);
        is_open ^= ui.add(button.wrap()).clicked();
        ui.data_mut(|data| data.insert_temp(id, is_open));
        is_open
    }

    /// A group in one line, such as `Position × 10,000`.
    fn summary(&self, group: &ChangeGroup) -> String {
        let first = &group.examples[0];
        if group.count == 1 {
            return self.change_line(first).text;
        }
        let counted = format!("{} × {}", group.title, self.words.count(group.count));
        match self.verb(&first.effect) {
            Some(verb) => format!("{counted}: {verb}"),
            None => counted,
        }
    }

    fn verb(&self, effect: &Effect) -> Option<String> {
        Some(self.words.get(match effect {
            Effect::Changed(_) => return None,
            Effect::Spawned => "lab-spawned",
            Effect::Despawned => "lab-despawned",
            Effect::Added(_) => "lab-added",
            Effect::Removed => "lab-removed",
            Effect::Written | Effect::Message(_) => "lab-written",
            Effect::Triggered => "lab-triggered",
        }))
    }

    fn change_line(&self, change: &Change) -> LayoutJob {
        let verb = self.verb(&change.effect).unwrap_or_default();
        let (before, after) = match &change.effect {
            Effect::Changed([old, new]) => (format!("{} -> ", elided(old, 70)), elided(new, 70)),
            Effect::Added(value) | Effect::Message(value) if !value.is_empty() => {
                let values = [("verb", &*verb), ("value", &elided(value, 70))];
                (String::new(), self.words.with("lab-with-value", &values))
            }
            _ => (String::new(), verb),
        };
        let (style, mut job) = (&self.style, LayoutJob::default());
        let subject = format!("{}: ", change.subject);
        for (text, ink) in [(subject, style.ink), (before, style.faint()), (after, style.warm)] {
            job.append(&text, 0.0, TextFormat::simple(style.code(14.0), ink));
        }
        job
    }
}
