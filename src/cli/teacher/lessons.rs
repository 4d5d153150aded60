//! `tictactoe lessons`: what a student's file of lessons shows, with its code run again.

use std::{
    fmt,
    io::{self, Write},
    path::Path,
};

use bevy::prelude::*;
use ecs_lab::{EcsLab, TaskVerdict};
use serde::Serialize;

use super::read_text;
use crate::{
    cli::{fail, report},
    course::{self, BUILT_IN, GameSandbox, HandIn},
    schedule::RuleLoop,
};

#[derive(Serialize)]
struct Answer {
    lessons: Vec<Lesson>,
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
            TaskVerdict::Passes => "passed".to_owned(),
            TaskVerdict::PassesAsShown => {
                "passed, with the answer that the lesson shows".to_owned()
            }
        };
        Self { step, passed, shown, verdict }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Lesson { name, finished, tasks } in &self.lessons {
            writeln!(f, "{name:24}{}", if *finished { "finished" } else { "not finished" })?;
            for Task { step, verdict, .. } in tasks {
                writeln!(f, "    task in step {step}: {}", verdict.replace(char::is_control, " "))?;
            }
        }
        write!(f, "\n“Finished” is only the student's word. The code of each task was run again.")
    }
}

pub fn run(file: &Path, json: bool) -> AppExit {
    let answer = match read_text(file).and_then(|text| HandIn::read(&text)) {
        Ok(hand_in) => check(hand_in),
        Err(cause) => return fail(format_args!("{}: {cause}", file.display())),
    };
    let text = if json { serde_json::json!(answer).to_string() } else { answer.to_string() };
    writeln!(io::stdout(), "{text}").ok();
    AppExit::Success
}

fn check(HandIn { mut finished, answers, .. }: HandIn) -> Answer {
    let mut lab = EcsLab::default();
    lab.set_sandbox(GameSandbox::default());
    *lab.drafts() = answers;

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
    Answer { lessons }
}
