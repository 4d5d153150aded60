//! `tictactoe lessons`: what a student's work file shows, with its code run again.

use std::{
    collections::BTreeSet,
    fmt,
    io::{self, Write},
    path::Path,
};

use bevy::prelude::*;
use ecs_lab::{EcsLab, TaskVerdict, Work};
use serde::Serialize;

use super::own_game::{self, OwnGame};
use crate::{
    Language,
    cli::{fail, report},
    course::{self, BUILT_IN, GameSandbox},
    data_file,
    schedule::RuleLoop,
};

#[derive(Serialize)]
struct Answer {
    lessons: Vec<Lesson>,
    part_three: Vec<Task>,
    /// The checks of the tutorial that sets the assignment, which has one step.
    assignment: Vec<Task>,
    game: Option<OwnGame>,
}

#[derive(Serialize)]
struct Lesson {
    name: String,
    finished: bool,
    tasks: Vec<Task>,
}

#[derive(Serialize)]
struct Task {
    step: usize,
    passed: bool,
    /// Only programs are told this. A task that is dictated has just one right answer.
    shown: bool,
    verdict: String,
}

impl Task {
    fn new((step, verdict): (usize, TaskVerdict)) -> Self {
        let shown = verdict == TaskVerdict::PassesAsShown;
        let passed = shown || verdict == TaskVerdict::Passes;
        let verdict = match verdict {
            TaskVerdict::Missing => "no answer of the student's own".to_owned(),
            TaskVerdict::Fails(cause) => format!("fails. {cause}"),
            TaskVerdict::Passes | TaskVerdict::PassesAsShown => "passed".to_owned(),
        };
        Self { step, passed, shown, verdict }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let one_line = |text: &str| text.replace(char::is_control, " ");
        for Lesson { name, finished, tasks } in &self.lessons {
            writeln!(f, "{name:24}{}", if *finished { "finished" } else { "not finished" })?;
            for Task { step, verdict, .. } in tasks {
                writeln!(f, "    task in step {step}: {}", one_line(verdict))?;
            }
        }
        writeln!(f, "part three")?;
        for Task { step, verdict, .. } in &self.part_three {
            writeln!(f, "    step {step}: {}", one_line(verdict))?;
        }
        if let Some(OwnGame { error, summary, link, .. }) = &self.game {
            let error = error.as_deref().map(|error| format!("does not run. {}", one_line(error)));
            writeln!(f, "{:24}{}", "own game", error.as_deref().unwrap_or("runs"))?;
            for Task { verdict, .. } in &self.assignment {
                writeln!(f, "    the assignment's checks: {}", one_line(verdict))?;
            }
            writeln!(f, "    {}", link.as_deref().unwrap_or("It is too long for a link."))?;
            write!(f, "\n{summary}")?;
        }
        write!(f, "\n“Finished” is only the student's word. The code of each task was run again.")
    }
}

pub fn run(file: &Path, json: bool) -> AppExit {
    let bytes = data_file::read_bytes(file, data_file::MAX_WORK_BYTES);
    let work = bytes.map_err(|error| error.to_string());
    let work = work.and_then(|bytes| course::read_work(&bytes).map_err(|error| error.to_string()));
    let answer = match work {
        Ok(work) => check(work),
        Err(cause) => return fail(format_args!("{}: {cause}", file.display())),
    };
    let text = if json { serde_json::json!(answer).to_string() } else { answer.to_string() };
    writeln!(io::stdout(), "{text}").ok();
    AppExit::Success
}

fn check(work: Work) -> Answer {
    let mut lab = EcsLab::default();
    lab.set_sandbox(GameSandbox::default());
    lab.set_words(Language::English.code(), Language::English.lab_files());
    *lab.drafts() = work.drafts;
    let code = own_game::find(&mut lab);
    lab.drafts().extend(code.clone().map(|code| (own_game::DRAFT.to_owned(), code)));

    let steps = |tutorial| (1..).zip(lab.check_tutorial(&tutorial)).map(Task::new).collect();
    Answer {
        lessons: check_lessons(&lab, work.finished),
        part_three: steps(course::tutorials::part_three()),
        assignment: steps(course::tutorials::assignment()),
        game: code.map(|code| OwnGame::new(&lab, code)),
    }
}

fn check_lessons(lab: &EcsLab, mut finished: BTreeSet<String>) -> Vec<Lesson> {
    let built_in = BUILT_IN.iter().map(|&(name, text)| (name.to_owned(), Ok(text.to_owned())));
    let mut lessons = Vec::new();
    for (name, text) in built_in.chain(course::teachers_lessons().unwrap_or_default()) {
        match text.and_then(|text| lab.check_tasks(RuleLoop, &name, &text)) {
            Ok(tasks) => {
                let tasks = tasks.into_iter().map(Task::new).collect();
                lessons.push(Lesson { finished: finished.remove(&name), name, tasks });
            }
            Err(cause) => report(format_args!("the lesson {name} is faulty: {cause}")),
        }
    }
    if !finished.is_empty() {
        report(format_args!("skipped finished lessons that are not known here: {finished:?}"));
    }
    lessons
}
