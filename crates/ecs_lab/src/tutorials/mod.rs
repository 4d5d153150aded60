//! Tutorials: lessons in the studio, in which the user writes a file and checks run it.
//!
//! A tutorial saves nothing of its own. Its files are drafts, and a step is done once the drafts
//! have a version that passed it.
#![cfg(feature = "panel")]

mod active;
mod check_run;
mod harness;
mod marking;
mod tutorial;

use std::sync::Arc;

use bevy::prelude::*;

pub use self::{
    active::{ActiveTutorial, LinkedCode, OtherCode},
    check_run::{CheckRun, CheckStatus},
    harness::{Harness, Scene, TurnSchedules},
    marking::check_drafts,
    tutorial::{Check, CheckFailure, Tutorial, TutorialStep},
};
use crate::{
    resources::LabResources,
    stepping,
    translations::notice,
    workbench::{Drafts, ProgramRun, Replay},
};

#[derive(Resource, Default)]
pub struct Tutorials {
    /// This makes the app's tutorials. It is called when the lab is next open.
    pub pending: Option<fn() -> Vec<Tutorial>>,
    pub all: Vec<Arc<Tutorial>>,
    /// The name of a tutorial that is yet to be begun.
    pub requested: Option<String>,
    /// That tutorial is to open with this code in the editor.
    pub linked: Option<LinkedCode>,
    pub active: Option<ActiveTutorial>,
}

/// Which code a button of the card puts into the editor.
#[derive(Clone, Copy)]
pub enum TutorialCode {
    Own,
    Answer,
    /// The answer or the link's code that is being shown becomes the user's own file.
    AnswerAsOwn,
    LastPassed,
}

impl Tutorials {
    /// The name of the tutorial that is open, or about to be.
    pub fn name(&self) -> Option<&str> {
        self.requested.as_deref().or(self.active.as_ref().map(|active| active.tutorial.name))
    }

    /// The harness of the tutorial that is open, if it has one.
    pub fn harness(&self) -> Option<&Arc<dyn Harness>> {
        self.active.as_ref()?.tutorial.harness.as_ref()
    }

    /// The tutorials that follow the lesson with this number.
    pub fn after_lesson(&self, number: usize) -> impl Iterator<Item = &Arc<Tutorial>> {
        self.all.iter().filter(move |tutorial| tutorial.after_lesson == number)
    }
}

pub fn plugin(app: &mut App) {
    stepping::stay_awake_while(app, |lab| {
        lab.get::<Tutorials>().active.as_ref().is_some_and(ActiveTutorial::is_checking)
    });
}

/// The indices of the steps that the user's code has passed.
pub fn passed_steps(tutorial: &Tutorial, drafts: &Drafts) -> Vec<usize> {
    let has_passed = |&index: &usize| drafts.passed(&tutorial.draft_name(index)).is_some();
    (0..tutorial.steps.len()).filter(has_passed).collect()
}

/// Call it once a frame while the lab is open, before the panel is drawn.
pub fn update(lab: &mut LabResources) {
    let tutorials = lab.get_mut::<Tutorials>();
    if let Some(build) = tutorials.pending.take() {
        tutorials.all = build().into_iter().map(Arc::new).collect();
    }
    if let Some(name) = tutorials.requested.take() {
        let linked = tutorials.linked.take();
        begin(lab, &name);
        if let Some(linked) = linked {
            with_active(lab, |active, lab| show_linked_code(active, lab, linked));
        }
    }
    // Opening any other draft is a way out of the tutorial.
    if !has_editor(lab) {
        lab.get_mut::<Tutorials>().active = None;
    }
    with_active(lab, continue_checking);
}

fn has_editor(lab: &LabResources) -> bool {
    let active = lab.get::<Tutorials>().active.as_ref();
    active.is_some_and(|active| active.draft().name == lab.get::<Drafts>().open_name())
}

/// A tutorial opens at the step after the furthest that has passed.
fn begin(lab: &mut LabResources, name: &str) {
    let all = &lab.get::<Tutorials>().all;
    let Some(tutorial) = all.iter().find(|tutorial| tutorial.name == name).cloned() else {
        let shown: String = name.chars().take(24).collect();
        leave(lab);
        lab.get_mut::<Drafts>().open_program();
        return lab.show_notice(notice("tutorials-unknown", &[("name", &shown)]));
    };
    let next = passed_steps(&tutorial, lab.get()).last().map_or(0, |furthest| furthest + 1);
    let step_index = next.min(tutorial.steps.len().saturating_sub(1));
    lab.get_mut::<ProgramRun>().stop();
    start_step(lab, tutorial, step_index);
}

fn start_step(lab: &mut LabResources, tutorial: Arc<Tutorial>, step_index: usize) {
    let active = ActiveTutorial::new(tutorial, step_index);
    lab.get_mut::<Drafts>().open_task(active.draft());
    lab.get_mut::<Tutorials>().active = Some(active);
    lab.dismiss_notice();
}

/// The user's own file stays as it is, and nothing is run.
fn show_linked_code(active: &mut ActiveTutorial, lab: &mut LabResources, linked: LinkedCode) {
    active.other_code = Some(OtherCode::Linked(linked));
    let drafts = lab.get_mut::<Drafts>();
    drafts.replace(&active.draft(), None);
    drafts.open_task(active.draft());
}

/// One past the last step is the tutorial's end, where the editor keeps the last step's file.
pub fn go_to_step(lab: &mut LabResources, step_index: usize) {
    let Some(ActiveTutorial { tutorial, .. }) = lab.get_mut::<Tutorials>().active.take() else {
        return;
    };
    let last = tutorial.steps.len().saturating_sub(1);
    start_step(lab, tutorial, step_index.min(last));
    with_active(lab, |active, _| active.is_at_end = step_index > last);
}

pub fn leave(lab: &mut LabResources) {
    if has_editor(lab) {
        lab.get_mut::<Drafts>().close_task();
    }
    let tutorials = lab.get_mut::<Tutorials>();
    tutorials.active = None;
    tutorials.requested = None;
}

/// Starts the step's checks on the code in the editor.
pub fn check_draft(lab: &mut LabResources) {
    with_active(lab, |active, lab| {
        if !active.is_at_end {
            active.last_run = Some(CheckRun::new(lab.get::<Drafts>().text().to_owned()));
        }
    });
}

fn continue_checking(active: &mut ActiveTutorial, lab: &mut LabResources) {
    if !active.is_checking() {
        return;
    }
    let Some(mut run) = active.last_run.take() else { return };
    run.run_for_a_frame(active.checks());
    // A harness replays a trial at once, so the screen can show the failure as soon as it is found.
    let replay = run.failure.as_ref().and_then(|failure| failure.replay.clone());
    if matches!(replay, Some(Replay::InHarness(_))) && lab.get::<ProgramRun>().is_running() {
        *lab.get_mut() = ProgramRun { replay, ..ProgramRun::of(run.code.clone()) };
    }
    if run.status(active.checks()) == CheckStatus::Passed && active.other_code.is_none() {
        let name = active.tutorial.draft_name(active.step_index);
        lab.get_mut::<Drafts>().keep_as_passed(&name, &run.code);
    }
    active.last_run = Some(run);
}

/// Checks the code in the editor in a link's one trial, so that the card says how it fails there.
pub fn check_replay(lab: &mut LabResources, replay: &str) {
    with_active(lab, |active, lab| {
        let Some(harness) = &active.tutorial.harness else { return };
        let mut run = CheckRun::new(lab.get::<Drafts>().text().to_owned());
        run.failure = harness.check_replay(&run.code, replay).err();
        active.last_run = Some(run).filter(|run| run.failure.is_some());
    });
}

pub fn show_hint(lab: &mut LabResources) {
    with_active(lab, |active, _| active.hints_shown += 1);
}

/// Whatever this takes out of the editor becomes a numbered draft, so nothing is lost.
pub fn show_code(lab: &mut LabResources, code: TutorialCode) {
    with_active(lab, |active, lab| {
        active.other_code = matches!(code, TutorialCode::Answer).then_some(OtherCode::Answer);
        active.last_run = None;
        let draft = active.draft();
        let drafts = lab.get_mut::<Drafts>();
        let kept_as = match code {
            TutorialCode::Own => None,
            TutorialCode::Answer => drafts.replace(&draft, None),
            TutorialCode::AnswerAsOwn => drafts.replace(&draft, Some(drafts.text().to_owned())),
            TutorialCode::LastPassed => {
                drafts.replace(&draft, active.last_passed(drafts).map(str::to_owned))
            }
        };
        drafts.open_task(draft);
        if let Some(number) = kept_as {
            lab.show_notice(notice("lesson-code-kept", &[("number", &number.to_string())]));
        }
    });
}

fn with_active(lab: &mut LabResources, work: impl FnOnce(&mut ActiveTutorial, &mut LabResources)) {
    if let Some(mut active) = lab.get_mut::<Tutorials>().active.take() {
        work(&mut active, lab);
        lab.get_mut::<Tutorials>().active = Some(active);
    }
}
