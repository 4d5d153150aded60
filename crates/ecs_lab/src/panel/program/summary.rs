//! A program's design as Markdown, for the user's report.

use ecs_script::Outline;

use crate::{panel::prelude::*, translations::Translations};

impl Panel<'_> {
    pub(in crate::panel) fn summary_page(&mut self, ui: &mut Ui) {
        let Some(outline) = &self.content.outline else { return };
        let text = summary(outline, self.lab.get());
        self.note(ui, self.text("studio-summary-intro"));
        if ui.button(self.text("studio-summary-copy")).clicked() {
            ui.copy_text(text.clone());
        }
        self.card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(RichText::new(text).font(self.style.code(12.0)));
        });
    }
}

pub fn summary(outline: &Outline, translations: &Translations) -> String {
    let mut text = String::new();
    for (heading, types) in [
        ("studio-summary-components", &outline.components),
        ("studio-summary-resources", &outline.resources),
        ("studio-summary-states", &outline.states),
        ("studio-summary-messages", &outline.messages),
    ] {
        if !types.is_empty() {
            let items: String = types.iter().map(|ty| format!("- `{ty}`\n")).collect();
            text += &format!("## {}\n\n{items}\n", translations.get(heading));
        }
    }
    let heading = translations.get("lab-systems");
    let columns = translations.get("studio-summary-columns");
    text += &format!("## {heading}\n\n| {columns} |\n|---|---|---|---|\n");
    let as_code = |names: &[String]| {
        names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
    };
    for system in &outline.systems {
        let reads = as_code(&system.reads);
        let writes = as_code(&system.writes);
        text += &format!("| `{}` | `{}` | {reads} | {writes} |\n", system.name, system.runs_in);
    }
    text
}
