//! The list of drafts and examples, and the ways to take a draft away.

use bevy_egui::egui::{Atom, Button, Ui, vec2};

use crate::{
    driver::scripts::ScriptCommand,
    selection::WorkbenchPage,
    ui::{Panel, widgets::elided},
    workbench::drafts::title,
};

impl Panel<'_> {
    pub(super) fn drafts_page(&mut self, ui: &mut Ui) {
        self.heading(ui, "workbench-this-draft");
        ui.horizontal_wrapped(|ui| self.export_buttons(ui));

        let drafts = &self.lab.drafts;
        let (mut own, mut example) = (None, None);
        let list = drafts.list();
        if !list.is_empty() {
            self.heading(ui, "workbench-your-drafts");
        }
        for (number, text) in list {
            let is_open = drafts.open_name() == number.to_string();
            let is_clicked = self.file_button(ui, &format!("{number}. {}", title(text)), is_open);
            own = own.or(is_clicked.then_some(number));
        }
        if !drafts.examples.is_empty() {
            self.heading(ui, "workbench-examples");
        }
        for text in &drafts.examples {
            example = example.or(self.file_button(ui, title(text), false).then(|| text.clone()));
        }
        for id in ["workbench-interpreter", "workbench-subset", "workbench-keys"] {
            ui.label(self.prose_in(14.0, &self.words.get(id), self.style.faint()));
        }

        match (own, example) {
            (Some(number), _) => self.lab.drafts.open(number),
            (None, Some(text)) => self.lab.drafts.open_text(&text),
            (None, None) => return,
        }
        self.lab.panel.workbench = WorkbenchPage::Code;
    }

    fn export_buttons(&mut self, ui: &mut Ui) {
        if ui.button(self.words.get("workbench-copy")).clicked() {
            ui.copy_text(self.lab.drafts.text().to_owned());
        }
        for export in self.lab.drafts.exports.clone() {
            if ui.button(self.words.get(export.0)).clicked() {
                self.command(ScriptCommand::Export(export, self.lab.drafts.text().to_owned()));
            }
        }
    }

    /// Returns whether it was clicked.
    fn file_button(&self, ui: &mut Ui, label: &str, is_open: bool) -> bool {
        let button = Button::new((elided(label, 100), Atom::grow())).selected(is_open).truncate();
        ui.add(button.min_size(vec2(ui.available_width(), self.style.touch()))).clicked()
    }
}
