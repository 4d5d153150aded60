//! What a step changed, and the list of the steps before it.

use bevy_egui::egui::text::LayoutJob;

use super::{prelude::*, subject::as_code};
use crate::{
    recording::{Cause, Step},
    schedule::{Outcome, SystemInfo},
    stepping::{self, Pace},
    world::{Change, ChangeGroup, Changes, Effect, LINE_LENGTH, Selection},
};

/// How many of the latest steps are listed. Back goes further.
const LISTED: usize = 40;
/// A group of more changes than this is one line and one example, until it is opened.
const MAX_UNFOLDED: usize = 5;
/// How the names of Bevy's resources begin that go on changing during a pause.
const LIVE: [&str; 5] = ["Time<Real>", "FrameCount", "ButtonInput<", "Touches", "AccumulatedMouse"];

impl Panel<'_> {
    pub(super) fn steps_page(&mut self, ui: &mut Ui) {
        if !self.state.is_wide {
            self.step_card(ui);
        } else if self.log.len() < 2 {
            self.note(ui, self.text("lab-no-steps"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let log = self.log;
        for index in (0..log.len()).rev().take(LISTED).filter(|_| log.len() > 1) {
            let Some(step) = log.get(index) else {
                continue;
            };
            let count = step.change_groups().map(|group| group.count).sum();
            let count = self.text_with_count("lab-change-count", count);
            let title = RichText::new(self.title(step)).monospace();
            let row = Button::selectable(index == log.shown_index(), title)
                .right_text(RichText::new(count).small())
                .truncate()
                .min_size(vec2(ui.available_width(), self.style.touch()));
            if ui.add(row).clicked() {
                self.send(move |lab| stepping::look_at(lab, index));
            }
        }
    }

    fn title(&self, step: &Step) -> String {
        match &step.cause {
            Cause::System(system, _) => self.system_name(system),
            Cause::Start => self.text("lab-start"),
            Cause::ByHand => self.text("lab-by-hand"),
        }
    }

    /// The index in the log of the last step that had to do with `subject`.
    fn latest_about(&self, subject: &Selection) -> Option<usize> {
        self.log.latest(|step| {
            let mut groups = step.change_groups();
            match subject {
                Selection::System(system) => step.system() == Some(system),
                Selection::Data(kind) => groups.any(|group| group.kind.as_ref() == Some(kind)),
                Selection::Observer(name) => groups.any(|group| group.title == *name),
            }
        })
    }

    /// The card of the subject's last step or, with no subject, of the step being shown.
    pub(super) fn step_card(&mut self, ui: &mut Ui) {
        let log = self.log;
        let subject = self.subject();
        let is_stepping = self.pace != Pace::Running;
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
                self.note(ui, self.text("lab-no-step-yet"));
                if let Some(advice) = self.stepping_advice() {
                    self.note(ui, advice);
                }
            } else {
                self.note(ui, self.stepping_advice().unwrap_or_else(|| self.text("lab-no-steps")));
            }
            if is_stepping && log.recording().is_none() && !self.stepper.plan.is_empty() {
                let next = self.stepper.next_up().map(|system| self.system_name(system));
                let id = match next {
                    Some(_) => "lab-next",
                    None if self.stepper.is_in_transition() => "lab-next-transition",
                    None if self.stepper.has_steps() => "lab-next-frame",
                    None => "lab-all-off",
                };
                self.note(ui, self.text_with(id, &[("system", &next.unwrap_or_default())]));
            }
        });
    }

    fn step(&self, ui: &mut Ui, index: usize, step: &Step) {
        let title = ui.label(RichText::new(self.title(step)).heading());
        let age = self.log.shown_index() - index;
        if age > 0 {
            self.note(ui, self.text_with("lab-steps-ago", &[("count", &age.to_string())]));
        } else if self.pace != Pace::Running {
            announce(&title);
            let groups = step.change_groups();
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
            self.log.recording().is_none() && age == 0 && self.stepper.is_unapplied(system)
        };
        if let Some(queued) = self.log.queued_in(index) {
            self.say(ui, "lab-queued", &[], self.style.accent);
            self.changes(ui, "queued", queued);
        } else if step.system().is_some_and(|system| is_applied_later(system)) {
            self.say(ui, "lab-may-have-queued", &[], self.style.accent);
        }
        self.caveats(ui, step);
    }

    fn outcome(&self, ui: &mut Ui, system: &SystemInfo, outcome: &Outcome, step: &Step) {
        let (id, cause) = match outcome {
            Outcome::Ran if step.change_groups().next().is_some() => return,
            Outcome::Ran if system.is_sync_point => ("lab-nothing-queued", ""),
            Outcome::Ran => ("lab-no-change", ""),
            Outcome::SkippedByCondition(name) => ("lab-skipped-by-condition", name.as_str()),
            Outcome::SkippedByParameter(name) => ("lab-skipped-by-parameter", name.as_str()),
            Outcome::Failed(cause) => ("lab-step-failed", cause.as_str()),
            Outcome::Panicked(cause) => ("lab-step-panicked", cause.as_str()),
        };
        let ink = if outcome.is_failure() { self.style.warm } else { self.style.ink };
        self.say(ui, id, &[("cause", cause)], ink);
    }

    /// Where this very step may have differed from running.
    fn caveats(&self, ui: &mut Ui, step: &Step) {
        let changed: Vec<_> =
            step.interference.groups.iter().map(|group| group.title.clone()).collect();
        if !changed.is_empty() {
            self.say(ui, "lab-interference", &[("kinds", &as_code(&changed))], self.style.warm);
        }
        let stepped = step.system().filter(|system| self.is_stepped(system));
        let touched = stepped.into_iter().flat_map(|system| system.touches());
        let mut live: Vec<_> = touched.map(|kind| kind.name.to_string()).collect();
        live.retain(|name| LIVE.iter().any(|prefix| name.starts_with(prefix)));
        if !live.is_empty() {
            self.say(ui, "lab-reads-live", &[("kinds", &as_code(&live))], self.style.warm);
        }
    }

    fn changes(&self, ui: &mut Ui, whose: &str, changes: &Changes) {
        for (place, group) in changes.groups.iter().enumerate() {
            if group.count > MAX_UNFOLDED && !self.is_group_open(ui, (whose, place), group) {
                ui.label(self.change_line(&group.examples[0]));
                continue;
            }
            for change in &group.examples {
                ui.label(self.change_line(change));
            }
            if group.count > group.examples.len() {
                let rest = group.count - group.examples.len();
                self.note(ui, self.text_with_count("lab-and-more", rest));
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
        let counted = format!("{} × {}", group.title, self.number(group.count));
        match self.verb(&first.effect) {
            Some(verb) => format!("{counted}: {verb}"),
            None => counted,
        }
    }

    fn verb(&self, effect: &Effect) -> Option<String> {
        Some(self.text(match effect {
            Effect::Changed(_) => return None,
            Effect::Spawned => "lab-spawned",
            Effect::Despawned => "lab-despawned",
            Effect::Added(_) => "lab-added",
            Effect::Removed => "lab-removed",
            Effect::Written | Effect::Message(_) => "lab-written",
            Effect::Triggered => "lab-triggered",
        }))
    }

    pub(super) fn change_line(&self, change: &Change) -> LayoutJob {
        let verb = self.verb(&change.effect).unwrap_or_default();
        let (before, after) = match &change.effect {
            Effect::Changed([old, new]) => {
                (format!("{} -> ", elided(old, LINE_LENGTH)), elided(new, LINE_LENGTH))
            }
            Effect::Added(value) | Effect::Message(value) if !value.is_empty() => {
                let values = [("verb", &*verb), ("value", &elided(value, LINE_LENGTH))];
                (String::new(), self.text_with("lab-with-value", &values))
            }
            _ => (String::new(), verb),
        };
        let style = &self.style;
        let mut job = LayoutJob::default();
        let subject = format!("{}: ", change.subject);
        for (text, ink) in [(subject, style.ink), (before, style.faint()), (after, style.warm)] {
            job.append(&text, 0.0, TextFormat::simple(style.code(14.0), ink));
        }
        job
    }
}
