//! What a lesson's card says, and which buttons it has.

use bevy_egui::egui::Color32;

use super::Panel;
use crate::{
    lessons::{Active, Look, Progress, Request, Step},
    world::View,
};

pub struct CardWords {
    pub text: String,
    /// A hint, or that the step is done, with its colour.
    pub remark: Option<(String, Color32)>,
    pub buttons: Vec<(CardButton, String)>,
}

#[derive(Clone, Copy)]
pub enum CardButton {
    Ask(Request),
    /// The lesson of this number.
    Open(usize),
    Leave,
}

impl CardButton {
    pub fn is_the_way_on(self) -> bool {
        matches!(self, Self::Ask(Request::Continue | Request::Restart) | Self::Open(_))
    }
}

impl Panel<'_> {
    pub(super) fn card_words(&self, active: &Active) -> CardWords {
        let lesson = &active.lesson;
        let Some(step) = active.step() else {
            let end = lesson.words(self.words, "end", &lesson.end);
            let way_on = match active.number == self.lab.course.lessons.len() {
                true => (CardButton::Leave, self.words.get("lesson-all")),
                false => (CardButton::Open(active.number + 1), self.words.get("lesson-next")),
            };
            return CardWords {
                text: format!("{} {end}", self.words.get("lesson-complete")),
                remark: None,
                buttons: vec![way_on],
            };
        };
        let ask = |request, id| (CardButton::Ask(request), self.words.get(id));
        let (remark, buttons) = match active.progress {
            Progress::Finished(_) => (
                Some((self.praise(active, step), self.style.good)),
                vec![ask(Request::Continue, "lesson-continue")],
            ),
            Progress::OffPath => {
                let remark =
                    self.hint(active, step).unwrap_or_else(|| self.words.get("lesson-off-path"));
                (Some((remark, self.style.warm)), vec![ask(Request::Restart, "lesson-back")])
            }
            Progress::OnPath(_) => {
                let choice = |index| {
                    (CardButton::Ask(Request::Choose(index)), self.choice(active, step, index))
                };
                let mut buttons: Vec<_> = (0..step.choices.len()).map(choice).collect();
                if step.choices.is_empty() && self.is_looking_away(active) {
                    buttons.push(ask(Request::ShowWhere, "lesson-show"));
                } else if active.shows_answer {
                    buttons.push(ask(Request::ShowAnswer(false), "lesson-own-code"));
                } else if step.answer.is_some()
                    && (active.failure.is_some() || self.has_faulty_code())
                {
                    buttons.push(ask(Request::ShowAnswer(true), "lesson-answer"));
                }
                (self.hint(active, step).map(|hint| (hint, self.style.warm)), buttons)
            }
        };
        CardWords { text: self.step_words(active, "", &step.say), remark, buttons }
    }

    fn step_words(&self, active: &Active, part: &str, written: &str) -> String {
        active.lesson.words(self.words, &format!("{}{part}", active.step_index + 1), written)
    }

    fn choice(&self, active: &Active, step: &Step, index: usize) -> String {
        self.step_words(active, &format!("-choice-{}", index + 1), &step.choices[index].say)
    }

    fn praise(&self, active: &Active, step: &Step) -> String {
        match active.answer.filter(|_| !step.choices.is_empty()) {
            Some(index) => {
                self.words.with("lesson-right", &[("choice", &self.choice(active, step, index))])
            }
            None => self.words.get(if step.code.is_some() {
                "lesson-passed"
            } else {
                "lesson-step-done"
            }),
        }
    }

    fn hint(&self, active: &Active, step: &Step) -> Option<String> {
        let hint = active.answer.and_then(|index| {
            let of_choice = step.choices.get(index).and_then(|choice| choice.hint.as_ref());
            let of_trial = step.trials.get(index).and_then(|trial| trial.hint.as_ref());
            let written =
                of_choice.or(of_trial).or(step.wrong.get(index).map(|turn| &turn.hint))?;
            Some(self.words.with(
                "lesson-hint",
                &[("hint", &self.step_words(active, &format!("-hint-{}", index + 1), written))],
            ))
        });
        let parts: Vec<_> =
            active.failure.iter().map(|it| self.words.notice(it)).chain(hint).collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    /// Whether what the step speaks of is out of view.
    fn is_looking_away(&self, active: &Active) -> bool {
        let look = Look::of(active, self.lab, View { snapshot: None, ..self.view });
        self.lab.recording().is_some() || look.is_some_and(|look| !look.is_shown(self.lab))
    }

    fn has_faulty_code(&self) -> bool {
        #[cfg(feature = "workbench")]
        return self
            .view
            .world
            .resource::<crate::workbench::Workbench>()
            .with_output(|it| it.fault.is_some());
        #[cfg(not(feature = "workbench"))]
        false
    }
}
