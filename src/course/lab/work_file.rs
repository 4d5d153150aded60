//! The one file that holds a student's work, to take to another machine or to hand in.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use ecs_lab::{EcsLab, Work};
use serde::{Deserialize, Serialize};

use crate::{
    data_file,
    platform::{self, Download},
    screen::{Notice, Notices},
};

/// The format keeps the name that it had when it held only lessons.
const FORMAT: &str = "tictactoe lessons";
const VERSION: u64 = 2;

/// The ids of the notices that opening a file can give.
pub const NOTICES: [&str; 8] = [
    "work-drop-a-file",
    "work-opened",
    "work-opened-with-conflicts",
    "work-nothing-new",
    "work-too-large",
    "work-other-file",
    "work-newer",
    "work-damaged",
];

#[derive(Serialize, Deserialize)]
struct WorkFile {
    format: String,
    version: u64,
    finished: BTreeSet<String>,
    /// The code that is handed in for each task. A marker needs nothing else.
    answers: BTreeMap<String, String>,
    /// Version 1 has no steps and no drafts.
    #[serde(default)]
    steps: BTreeMap<String, usize>,
    drafts: Option<BTreeMap<String, String>>,
}

#[derive(Debug, thiserror::Error)]
pub enum WorkFileError {
    #[error("it is larger than 4 MiB")]
    TooLarge,
    #[error("it is not a file of lessons and exercises")]
    OtherFile,
    #[error("it has version {0}, and this release reads up to version {VERSION}")]
    Newer(u64),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

pub fn plugin(app: &mut App) {
    let mut lab = app.world_mut().resource_mut::<EcsLab>();
    lab.set_lessons_export("work-download", save);
    lab.set_lessons_import("work-open", choose_file);
}

fn save(world: &mut World) {
    let mut lab = world.resource_mut::<EcsLab>();
    let Work { finished, steps, drafts, .. } = lab.export_work();
    let file = WorkFile {
        format: FORMAT.to_owned(),
        version: VERSION,
        finished,
        answers: lab.task_answers(),
        steps,
        drafts: Some(drafts),
    };
    let text = serde_json::to_string_pretty(&file).map_err(Into::into);
    let notice = match text.and_then(|text| platform::download("work", "json", &text)) {
        // It is saved all the same, since it may be the only copy.
        Ok(_) if is_too_large(&file) => Notice::new("work-saved-too-large"),
        Ok(Download::Saved(name)) => Notice::new("work-saved").with("file", name),
        Ok(Download::Offered) => return,
        Err(cause) => Notice::new("work-not-saved").with("cause", cause),
    };
    world.resource_mut::<Notices>().push(notice);
}

fn is_too_large(file: &WorkFile) -> bool {
    let text = serde_json::to_string_pretty(file).unwrap_or_default();
    text.len() as u64 > data_file::MAX_WORK_BYTES
}

fn choose_file(world: &mut World) {
    platform::choose_file();
    if !platform::HAS_PAGE {
        world.resource_mut::<Notices>().push(Notice::new("work-drop-a-file"));
    }
}

/// No Rust file starts with a brace.
pub fn is_work_file(name: &str, bytes: &[u8]) -> bool {
    let start = data_file::to_text(&bytes[..bytes.len().min(64)]);
    name.to_lowercase().ends_with(".json") || start.trim_start().starts_with('{')
}

/// Merges the file into the student's work, and returns what to tell them.
pub fn open(lab: &mut EcsLab, name: &str, bytes: &[u8]) -> Notice {
    let contents = |lab: &mut EcsLab| {
        (lab.finished_lessons().clone(), lab.bookmarks().steps, lab.drafts().clone())
    };
    let before = contents(lab);
    let notice = match read_work(bytes).map(|work| lab.merge_work(work)) {
        Ok(_) if contents(lab) == before => Notice::new("work-nothing-new"),
        Ok(0) => Notice::new("work-opened"),
        Ok(count) => Notice::new("work-opened-with-conflicts").with("count", count),
        Err(WorkFileError::TooLarge) => Notice::new("work-too-large"),
        Err(WorkFileError::OtherFile) => Notice::new("work-other-file"),
        Err(WorkFileError::Newer(_)) => Notice::new("work-newer"),
        Err(WorkFileError::Damaged(cause)) => Notice::new("work-damaged").with("cause", cause),
    };
    notice.with("file", name)
}

/// Reads a file of any version.
pub fn read_work(bytes: &[u8]) -> Result<Work, WorkFileError> {
    if bytes.len() as u64 > data_file::MAX_WORK_BYTES {
        return Err(WorkFileError::TooLarge);
    }
    let text = data_file::to_text(bytes);
    if !text.contains(FORMAT) {
        return Err(WorkFileError::OtherFile);
    }
    let damaged = |cause: serde_json::Error| WorkFileError::Damaged(cause.to_string());
    let json: serde_json::Value = serde_json::from_str(&text).map_err(damaged)?;
    if json["format"] != FORMAT {
        return Err(WorkFileError::OtherFile);
    }
    if let Some(version) = json["version"].as_u64().filter(|&version| version > VERSION) {
        return Err(WorkFileError::Newer(version));
    }
    let file: WorkFile = serde_json::from_value(json).map_err(damaged)?;
    let mut work = Work::default();
    work.finished = file.finished;
    work.steps = file.steps;
    work.drafts = file.drafts.unwrap_or(file.answers);
    Ok(work)
}
