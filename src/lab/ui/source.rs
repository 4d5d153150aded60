//! The real source of a system, and how a Unity script does the same job.

use bevy::prelude::*;
use bevy_egui::egui::{Frame, Ui};

use super::{Panel, Selection, highlight::highlight};
use crate::lab::state::{Lab, Pace};

/// C# for the game's own systems, each under a heading with the system's name.
const UNITY: &str = include_str!("../../../assets/lab/unity.md");

pub fn plugin(app: &mut App) {
    // The compiler embeds the very files it compiles, so what is shown cannot drift.
    app.world_mut().resource_mut::<Lab>().sources.extend([
        include_str!("../../systems/input.rs"),
        include_str!("../../systems/placement.rs"),
        include_str!("../../systems/result_check.rs"),
        include_str!("../../systems/ui.rs"),
        include_str!("../../features/computer.rs"),
    ]);
}

impl Panel<'_> {
    pub(super) fn source(&mut self, ui: &mut Ui) {
        let stepped = self.lab.current().filter(|_| self.lab.pace != Pace::Running);
        let system = match &self.panel_state.selected {
            Some(Selection::System(system)) => Some(system),
            _ => stepped.or(self.lab.next_up()),
        };
        let Some(name) = system.map(|system| system.name.as_str()) else {
            return;
        };
        match self.lab.sources.iter().find_map(|file| function(file, name)) {
            Some(code) => self.code(ui, &code),
            None => {
                ui.label(self.words.with("lab-no-source", &[("system", &name)]));
            }
        }
        if let Some(code) = in_unity(name) {
            ui.weak(self.words.get("lab-in-unity"));
            self.code(ui, code);
        }
    }

    fn code(&self, ui: &mut Ui, code: &str) {
        Frame::new().fill(self.colours.shade(0.05)).corner_radius(12).inner_margin(10).show(
            ui,
            |ui| {
                ui.set_width(ui.available_width());
                ui.label(highlight(code, self.colours));
            },
        );
    }
}

/// The function `name` in `file`, with the comments above it, if rustfmt has laid it out.
fn function(file: &str, name: &str) -> Option<String> {
    let lines: Vec<_> = file.lines().collect();
    let signature = format!("fn {name}(");
    let start = lines
        .iter()
        .position(|line| line.contains(&signature) && !line.trim_start().starts_with("//"))?;
    let indent = lines[start].strip_suffix(lines[start].trim_start())?;
    let length = lines[start..].iter().position(|line| line.strip_prefix(indent) == Some("}"));
    let end = start + length.filter(|_| !lines[start].ends_with('}')).unwrap_or(0);
    let comments =
        lines[..start].iter().rev().take_while(|line| line.trim_start().starts_with("///")).count();
    let unindented =
        lines[start - comments..=end].iter().map(|line| line.strip_prefix(indent).unwrap_or(line));
    Some(unindented.collect::<Vec<_>>().join("\n"))
}

fn in_unity(name: &str) -> Option<&'static str> {
    let section = UNITY.split("## ").find(|section| section.lines().next() == Some(name))?;
    Some(section.split_once("```csharp")?.1.split_once("```")?.0.trim())
}
