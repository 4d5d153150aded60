//! The file in which a student hands in their lessons, and the checking of it.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use ecs_lab::EcsLab;
use serde::{Deserialize, Serialize};

use crate::{
    platform::{self, Download},
    screen::{Notice, Notices},
};

const FORMAT: &str = "tictactoe lessons";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct HandIn {
    format: String,
    version: u32,
    /// The names of the lessons that were finished.
    pub finished: BTreeSet<String>,
    /// The code for each task, by its lesson's name and its step's number.
    pub answers: BTreeMap<String, String>,
}

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EcsLab>().set_lessons_export("lessons-download", save_as_file);
}

fn save_as_file(world: &mut World) {
    let mut lab = world.resource_mut::<EcsLab>();
    let answers = lab.task_answers();
    let finished = lab.finished_lessons().clone();
    let file = HandIn { format: FORMAT.to_owned(), version: VERSION, finished, answers };

    let text = serde_json::to_string_pretty(&file).map_err(Into::into);
    let notice = match text.and_then(|text| platform::download("lessons", "json", &text)) {
        Ok(Download::Saved(file)) => Notice::new("lessons-saved").with("file", file),
        Ok(Download::Offered) => return,
        Err(cause) => Notice::new("lessons-not-saved").with("cause", cause),
    };
    world.resource_mut::<Notices>().push(notice);
}

#[cfg(not(target_family = "wasm"))]
impl HandIn {
    pub fn read(text: &str) -> Result<Self, String> {
        let malformed = |cause| format!("it is not a file of lessons: {cause}");
        let json: serde_json::Value = serde_json::from_str(text).map_err(malformed)?;
        if json["format"] != FORMAT {
            Err("it is not a file of lessons".to_owned())
        } else if json["version"] != VERSION {
            Err(format!(
                "it has version {}, and this release reads version {VERSION}",
                json["version"]
            ))
        } else {
            serde_json::from_value(json).map_err(malformed)
        }
    }
}
