//! Lessons: predict, then do, while the lab checks the real World.

mod fact;
mod format;

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

pub use self::format::Lesson;
use super::{
    selection::PanelState,
    state::{Lab, Pace},
};
use crate::{
    platform,
    resources::{Address, LessonProgress, Refusal, Request, Requests},
    schedule::GameSet,
    screen::{Notice, Notices, words::Words},
};

macro_rules! embed {
    ($($id:literal),*) => { [$(($id, include_bytes!(concat!("../../../assets/lessons/", $id, ".toml")).as_slice())),*] };
}

/// Links give lessons by number, so a new one goes at the end.
const BUILT_IN: &[(&str, &[u8])] = &embed!(
    "entities",
    "components",
    "resources",
    "systems",
    "journey",
    "order",
    "change",
    "immediate",
    "too-much",
    "computer"
);

pub fn plugin(app: &mut App) {
    app.init_resource::<Course>().init_resource::<LessonProgress>();
    let is_open = |lab: Res<Lab>| lab.open;
    app.add_systems(
        Update,
        (load_lessons, begin, check_step).chain().run_if(is_open).after(GameSet::Play),
    );
    app.add_systems(PostUpdate, drop_stale_options);
}

#[derive(Resource, Default)]
pub struct Course {
    /// The game's lessons, then the teacher's. Empty until the lab is first opened.
    pub lessons: Vec<Arc<Lesson>>,
    /// Each of the teacher's files that could not be read, and why.
    pub errors: Vec<(String, String)>,
    pub active: Option<Active>,
    has_teachers_lessons: bool,
}

/// The lesson under way.
pub struct Active {
    pub index: usize,
    pub lesson: Arc<Lesson>,
    /// The number or name that it was opened by.
    opened_as: String,
    /// One past the last once the lesson is done.
    pub step: usize,
    /// The choice last made, or the wrong turn that the student is on.
    pub answer: Option<usize>,
    /// Whether its game is yet to be loaded.
    loading: bool,
}

impl Course {
    pub fn leave(&mut self, lab: &mut Lab) {
        self.active = None;
        lab.set_pace(Pace::Running);
        lab.requests.push(Request::CloseSandbox);
    }
}

impl Lesson {
    /// The lesson's words for `part`: translated, if there is such a message, or else as `written`.
    pub fn words(&self, words: &Words, part: &str, written: &str) -> String {
        words.find(&format!("lesson-{}-{part}", self.id), &[]).unwrap_or_else(|| written.to_owned())
    }
}

/// Takes `lab` out of the address once the lab is closed, and `lesson=` once that lesson is over.
fn drop_stale_options(lab: Res<Lab>, course: Res<Course>, mut address: ResMut<Address>) {
    let active = course.active.as_ref().filter(|active| active.step < active.lesson.steps.len());
    let lesson = lab.wanted_lesson.as_deref().or(active.map(|active| active.opened_as.as_str()));
    let holds = |option: &String| {
        let names_it = lesson.is_some() && option.strip_prefix("lesson=") == lesson;
        lab.open && (option == "lab" || names_it)
    };
    if !address.options.iter().all(holds) {
        address.options.retain(holds);
    }
}

fn load_lessons(mut course: ResMut<Course>, lab: Res<Lab>) {
    if course.lessons.is_empty() {
        course.lessons.extend(
            BUILT_IN.iter().filter_map(|(id, bytes)| Lesson::read(id, bytes).ok()).map(Arc::new),
        );
    }
    if course.has_teachers_lessons {
        return;
    }
    let Some(files) = platform::lesson_files(crate::data_file::MAX_BYTES) else {
        return;
    };
    course.has_teachers_lessons = true;

    let is_known = |name: &str| {
        let on_cells = lab.now.rows.iter().flat_map(|row| &row.values).map(|(kind, _)| kind);
        lab.pipeline.data.iter().chain(on_cells).any(|kind| *kind.name == *name)
    };
    for (name, bytes) in files {
        // With its extension, so that it can never be taken for one of the game's own.
        let lesson = bytes.and_then(|bytes| Lesson::read(&name, &bytes)).and_then(|lesson| {
            let unknown =
                lesson.facts().filter_map(|fact| fact.kind()).find(|kind| !is_known(kind));
            unknown
                .map(|kind| format!("there is no component or resource named {kind}"))
                .map_or(Ok(lesson), Err)
        });
        match lesson {
            Ok(lesson) => course.lessons.push(Arc::new(lesson)),
            Err(cause) => course.errors.push((name, cause)),
        }
    }
}

fn begin(
    mut course: ResMut<Course>,
    mut lab: ResMut<Lab>,
    mut panel_state: ResMut<PanelState>,
    mut notices: ResMut<Notices>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(wanted) = lab.wanted_lesson.clone() else {
        return;
    };
    let named = |(number, lesson): &(usize, &Arc<Lesson>)| {
        wanted.parse() == Ok(*number)
            || lesson.id.trim_end_matches(".toml").eq_ignore_ascii_case(&wanted)
    };
    match (1..)
        .zip(&course.lessons)
        .find(named)
        .map(|(number, lesson)| (number - 1, lesson.clone()))
    {
        Some((index, lesson)) => {
            lab.set_pace(Pace::Running);
            lab.reset_plan();
            lab.requests.push(Request::Lesson(lesson.game.clone()));
            panel_state.selected = None;
            course.active = Some(Active {
                index,
                lesson,
                opened_as: wanted,
                step: 0,
                answer: None,
                loading: true,
            });
            redraw.write(RequestRedraw);
        }
        None => {
            // It may be a teacher's, and still on its way.
            if !course.has_teachers_lessons {
                return;
            }
            let wanted: String = wanted.chars().take(24).collect();
            notices.push(Notice::new("lesson-unknown").with("lesson", wanted));
            panel_state.part = super::selection::Part::Lessons;
        }
    }
    lab.wanted_lesson = None;
}

/// Moves on when the step's choice is right or its facts hold, and looks out for wrong turns.
fn check_step(
    mut course: ResMut<Course>,
    mut lab: ResMut<Lab>,
    mut panel_state: ResMut<PanelState>,
    mut progress: ResMut<LessonProgress>,
    (mut notices, words): (ResMut<Notices>, Res<Words>),
    (requests, refusal): (Res<Requests>, Res<Refusal>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !lab.requests.is_empty() || !requests.is_empty() || !lab.commands.is_empty() {
        return;
    }
    // Opening a link closes the sandbox, and so ends the lesson.
    if !lab.in_sandbox {
        course.active = None;
    }
    let Some(active) = &mut course.active else {
        return;
    };
    let lesson = active.lesson.clone();
    let Some(step) = lesson.steps.get(active.step) else {
        return;
    };

    if std::mem::take(&mut active.loading) {
        if let Some(cause) = refusal.0.as_ref().filter(|_| lesson.game.is_some()) {
            notices.push(
                Notice::new("lesson-faulty")
                    .with("file", &lesson.id)
                    .with("cause", words.explain(cause)),
            );
            return course.leave(&mut lab);
        }
    } else {
        let hold = |facts: &[fact::Fact]| facts.iter().all(|fact| fact.holds(&lab, &panel_state));
        let done = if step.choices.is_empty() {
            active.answer = step.wrong.iter().position(|turn| hold(&turn.when));
            hold(&step.until)
        } else {
            active.answer.is_some_and(|index| step.choices[index].right)
        };
        if !done {
            return;
        }
        (active.step, active.answer) = (active.step + 1, None);
    }

    match lesson.steps.get(active.step) {
        Some(step) => panel_state.part = step.look.unwrap_or(panel_state.part),
        None => {
            progress.done.insert(lesson.id.clone());
        }
    }
    redraw.write(RequestRedraw);
}
