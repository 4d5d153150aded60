//! A workbench file with no display: `replay --script`.

use std::{fs::File, io::Read, path::Path};

use bevy::{prelude::*, state::app::StatesPlugin};
use ecs_lab::{Fault, Script, ScriptPlugin, script_output};

use super::vocabulary;
use crate::{data_file, schedule::RuleLoop};

pub fn plugin(app: &mut App) {
    // A replay takes no time, so this `Time` stands still.
    app.init_resource::<Time>().add_plugins((StatesPlugin, ScriptPlugin, vocabulary::plugin));
}

pub struct ScriptFile {
    name: String,
    /// Or why it could not be read.
    text: Result<String, String>,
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
        Self { name: path.display().to_string(), text }
    }

    /// Starts it afresh, with nothing left of an earlier game.
    pub fn start(&self, world: &mut World) -> Result<(), String> {
        let text = self.text.as_ref().map_err(|cause| format!("{}: {cause}", self.name))?;
        Script::new(world, RuleLoop, text)
            .and_then(|script| script.start(world))
            .map_err(|fault| self.explain(&fault))
    }

    /// Call it after each pass. It hands `print` what the script has printed, and returns any fault.
    pub fn follow(&self, world: &mut World, print: impl FnMut(String)) -> Option<String> {
        let (lines, fault) = script_output(world);
        lines.into_iter().for_each(print);
        fault.map(|fault| self.explain(&fault))
    }

    fn explain(&self, fault: &Fault) -> String {
        format!("{}:{fault}", self.name)
    }
}
