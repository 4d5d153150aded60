//! What a lesson's card says, and which buttons it has.

use super::{destination::Destination, prelude::*};
use crate::{
    lessons::{ActiveLesson, LessonCommand, Progress, Step},
    world::View,
};

pub struct CardText {
    pub text: String,
    pub ink: Color32,
    pub remark: Option<Remark>,
    pub buttons: Buttons,
}

/// A hint, or that the step is done, with its colour.
pub type Remark = (String, Color32);
/// The buttons of a card, each with its label.
pub type Buttons = Vec<(CardButton, String)>;

#[derive(Clone, Copy)]
pub enum CardButton {
    Ask(LessonCommand),
    /// Opens the lesson with this number.
    Open(usize),
    /// Opens the tutorial with this name.
    OpenTutorial(&'static str),
    Leave,
}

impl CardButton {
    /// Whether it is the one thing left to do, and so is highlighted and gets the focus.
    pub fn is_primary(self) -> bool {
        matches!(
            self,
            Self::Ask(LessonCommand::Continue | LessonCommand::Restart)
                | Self::Open(_)
                | Self::OpenTutorial(_)
        )
    }
}

impl Panel<'_> {
    pub(super) fn card_contents(&self, active: &ActiveLesson) -> CardText {
        if active.resuming.is_some() {
            let text = self.text("lesson-resuming");
            return CardText { text, ink: self.style.faint(), remark: None, buttons: Vec::new() };
        }
        let Some(step) = active.step() else {
            return self.closing_text(active);
        };
        let (remark, buttons) = match active.progress {
            _ if step.code.is_some() => (self.task_remark(active, step), self.task_buttons(active)),
            Progress::Finished | Progress::FinishedAndStrayed => (
                Some((self.praise(active, step), self.style.good)),
                vec![self.button(LessonCommand::Continue, "lesson-continue")],
            ),
            Progress::OffPath => {
                let remark =
                    self.hint(active, step).unwrap_or_else(|| self.text("lesson-off-path"));
                let back = self.button(LessonCommand::Restart, "lesson-back");
                (Some((remark, self.style.warm)), vec![back])
            }
            Progress::OnPath { .. } => {
                let mut buttons = Buttons::new();
                for index in 0..step.choices.len() {
                    let label = self.choice(active, step, index);
                    buttons.push((CardButton::Ask(LessonCommand::Choose(index)), label));
                }
                if step.choices.is_empty() && self.is_looking_away(active) {
                    buttons.push(self.button(LessonCommand::ShowWhere, "lesson-show"));
                }
                (self.hint(active, step).map(|hint| (hint, self.style.warm)), buttons)
            }
        };
        // Off the path, the step's text is about a World that is no longer there.
        let ink =
            if active.progress == Progress::OffPath { self.style.faint() } else { self.style.ink };
        CardText { text: self.step_text(active, "", &step.say), ink, remark, buttons }
    }

    fn closing_text(&self, active: &ActiveLesson) -> CardText {
        let end = active.lesson.text(self.lab.get(), "end", &active.lesson.end);
        let next = if active.number == self.course.lessons.len() {
            (CardButton::Leave, self.text("lesson-all"))
        } else {
            (CardButton::Open(active.number + 1), self.text("lesson-next"))
        };
        let mut tutorials = self.tutorials().after_lesson(active.number);
        let tutorial =
            tutorials.find(|tutorial| !self.is_tutorial_done(tutorial)).map(|tutorial| {
                (CardButton::OpenTutorial(tutorial.name), self.tutorial_title(tutorial))
            });
        CardText {
            text: format!("{} {end}", self.text("lesson-complete")),
            ink: self.style.ink,
            remark: self.content.storage_warning.map(|id| (self.text(id), self.style.warm)),
            buttons: [next].into_iter().chain(tutorial).collect(),
        }
    }

    pub(super) fn button(&self, command: LessonCommand, id: &str) -> (CardButton, String) {
        (CardButton::Ask(command), self.text(id))
    }

    pub(super) fn step_text(&self, active: &ActiveLesson, part: &str, written: &str) -> String {
        active.lesson.text(self.lab.get(), &format!("{}{part}", active.step_index + 1), written)
    }

    fn choice(&self, active: &ActiveLesson, step: &Step, index: usize) -> String {
        self.step_text(active, &format!("-choice-{}", index + 1), &step.choices[index].say)
    }

    fn praise(&self, active: &ActiveLesson, step: &Step) -> String {
        match active.choice {
            Some(index) => {
                self.text_with("lesson-right", &[("choice", &self.choice(active, step, index))])
            }
            None if active.progress == Progress::FinishedAndStrayed => {
                self.text("lesson-done-and-strayed")
            }
            None => self.text("lesson-step-done"),
        }
    }

    fn hint(&self, active: &ActiveLesson, step: &Step) -> Option<String> {
        if let Some(index) = active.wrong_turn {
            return Some(self.hint_text(active, index, &step.wrong[index].hint));
        }
        let index = active.choice?;
        Some(self.hint_text(active, index, step.choices.get(index)?.hint.as_ref()?))
    }

    /// The hint of the choice, the wrong turn or the trial with this `index`.
    pub(super) fn hint_text(&self, active: &ActiveLesson, index: usize, written: &str) -> String {
        let hint = self.step_text(active, &format!("-hint-{}", index + 1), written);
        self.text_with("lesson-hint", &[("hint", &hint)])
    }

    /// Whether what the step speaks of is out of view.
    pub(super) fn is_looking_away(&self, active: &ActiveLesson) -> bool {
        let destination = Destination::of(active, self.state, View { snapshot: None, ..self.view });
        self.log.recording().is_some()
            || destination.is_some_and(|place| !place.is_shown(self.state, self.inspector))
            || active.draft().is_some_and(|draft| draft.name != self.drafts.open_name())
    }
}
