//! A workbench file with no display: `replay --script`, and the file that `run` is given.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use bevy::{prelude::*, state::app::StatesPlugin};
use ecs_lab::{Diagnostic, Script, ScriptPlugin, script_output};
use ecs_script::script_warnings;

use super::vocabulary;
use crate::{data_file, schedule::RuleLoop};

pub fn plugin(app: &mut App) {
    // A replay takes no time, so this `Time` stands still.
    app.init_resource::<Time>().add_plugins((StatesPlugin, ScriptPlugin, vocabulary::plugin));
}

pub struct ScriptFile {
    name: String,
    /// The file's text, or the reason why it could not be read.
    text: Result<String, String>,
    /// A file starts afresh for each game, but a warning is given only once.
    given_warnings: BTreeSet<String>,
}

impl ScriptFile {
    pub fn read(path: &Path) -> Self {
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|file| file.take(data_file::MAX_BYTES + 1).read_to_end(&mut bytes));
        let text = match read {
            Err(error) => Err(error.to_string()),
            // The workbench will refuse it for its length, whatever is in it.
            Ok(length) if length as u64 > data_file::MAX_BYTES => {
                Ok(String::from_utf8_lossy(&bytes).into_owned())
            }
            Ok(_) => data_file::decode(&bytes),
        };
        Self { name: path.display().to_string(), text, given_warnings: default() }
    }

    pub fn text(&self) -> Result<&str, String> {
        self.text.as_deref().map_err(|cause| format!("{}: {cause}", self.name))
    }

    /// Starts it afresh, with nothing left of an earlier game.
    pub fn start(&mut self, world: &mut World) -> Result<(), String> {
        let started =
            Script::new(world, RuleLoop, self.text()?).and_then(|script| script.start(world));
        self.warn(script_warnings(world));
        started.map_err(|error| self.explain(&error))
    }

    /// Call it after each pass. It hands `print` what the script has printed, and returns any error.
    pub fn follow(&mut self, world: &mut World, print: impl FnMut(String)) -> Option<String> {
        let (lines, error) = script_output(world);
        self.warn(script_warnings(world));
        lines.into_iter().for_each(print);
        error.map(|error| self.explain(&error))
    }

    /// Writes to standard error those of the `warnings` that are new.
    pub fn warn(&mut self, warnings: Vec<Diagnostic>) {
        for warning in warnings {
            let place = format!("{}:{}:{}", self.name, warning.line(), warning.column());
            let line = format!("{place}: warning: {}", warning.message());
            if self.given_warnings.insert(line.clone()) {
                writeln!(io::stderr(), "{line}").ok();
            }
        }
    }

    pub fn explain(&self, error: &Diagnostic) -> String {
        format!("{}:{error}", self.name)
    }
}
