//! The list of drafts and examples, and the ways to take a draft away.

use bevy_egui::egui::Atom;

use crate::{
    panel::prelude::*,
    resources::LabResources,
    sandbox,
    workbench::{Drafts, has_main, title},
};

impl Panel<'_> {
    pub(in crate::panel) fn drafts_page(&mut self, ui: &mut Ui) {
        self.heading(ui, "workbench-this-draft");
        ui.horizontal_wrapped(|ui| self.export_buttons(ui));
        self.storage_warning(ui);

        let drafts = self.drafts;
        let list = drafts.list();
        if !list.is_empty() {
            self.heading(ui, "workbench-your-drafts");
        }
        for (number, text) in list {
            let is_open = drafts.open_name() == number.to_string();
            if self.file_button(ui, &format!("{number}. {}", title(text)), is_open) {
                self.send(move |lab| lab.get_mut::<Drafts>().open(number));
                self.send(LabResources::dismiss_notice);
                self.state.show_editor();
            }
        }
        if !drafts.examples.is_empty() {
            self.heading(ui, "workbench-examples");
        }
        let is_in_studio = self.state.studio.is_some();
        for text in drafts.examples.iter().filter(|text| !is_in_studio || has_main(text)) {
            if self.file_button(ui, title(text), false) {
                self.open_text(text);
            }
        }
        let deleted = drafts.deleted();
        if !deleted.is_empty() {
            self.heading(ui, "workbench-deleted");
        }
        for text in deleted {
            let label = self.text_with("workbench-bring-back", &[("title", title(text))]);
            if self.file_button(ui, &label, false) {
                self.open_text(text);
            }
        }
        for id in
            ["workbench-interpreter", "workbench-subset", "workbench-keys", "workbench-more-keys"]
        {
            self.say(ui, id, &[], self.style.faint());
        }
    }

    fn open_text(&mut self, text: &str) {
        let text = text.to_owned();
        self.send(move |lab| lab.get_mut::<Drafts>().open_text(&text));
        self.state.show_editor();
    }

    fn export_buttons(&mut self, ui: &mut Ui) {
        if ui.button(self.text("workbench-copy")).clicked() {
            ui.copy_text(self.drafts.text().to_owned());
        }
        for &export in &self.content.draft_exports {
            if ui.button(self.text(export.label)).clicked() {
                let text = self.drafts.text().to_owned();
                self.send(move |lab| sandbox::call(lab, move |world| (export.run)(world, &text)));
            }
        }
        let open_name = self.drafts.open_name();
        let is_own = self.drafts.list().iter().any(|(number, _)| number.to_string() == open_name);
        if is_own && ui.button(self.text("workbench-delete")).clicked() {
            self.send(|lab| lab.get_mut::<Drafts>().delete());
            if self.state.studio.is_some() {
                self.send(|lab| lab.get_mut::<Drafts>().open_program());
            }
        }
    }

    /// Returns whether it was clicked.
    fn file_button(&self, ui: &mut Ui, label: &str, is_open: bool) -> bool {
        let button = Button::new((elided(label, 100), Atom::grow())).selected(is_open).truncate();
        ui.add(button.min_size(vec2(ui.available_width(), self.style.touch()))).clicked()
    }
}
