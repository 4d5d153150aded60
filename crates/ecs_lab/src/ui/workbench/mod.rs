//! The workbench's tab: a query to try, code to run, and the drafts.

mod buffer;
mod code;
mod drafts;
mod query;

use bevy_egui::egui::Ui;

use super::{
    Panel,
    widgets::{Tool, region},
};
use crate::{
    driver::scripts::ScriptCommand, lab::LabCommand, selection::WorkbenchPage, workbench::Workbench,
};

impl Panel<'_> {
    pub(super) fn workbench_page(&mut self, ui: &mut Ui) {
        let pages = [
            (WorkbenchPage::Query, "workbench-query"),
            (WorkbenchPage::Code, "workbench-code"),
            (WorkbenchPage::Drafts, "workbench-drafts"),
        ];
        let mut places = self.button_row(ui, 4);
        for ((page, id), rect) in pages.into_iter().zip(&mut places) {
            let (label, is_on) = (self.words.get(id), Some(self.lab.panel.workbench == page));
            if (Tool { is_on, ..Tool::text(&label) }).put(ui, &self.style, rect, id).clicked() {
                self.lab.panel.workbench = page;
            }
        }
        if let Some(rect) =
            places.next().filter(|_| self.lab.panel.workbench == WorkbenchPage::Code)
        {
            let label = self.words.get("workbench-run");
            if Tool::text(&label).put_as_main(ui, &self.style, rect).clicked() {
                self.run_draft();
            }
        }
        let ui = &mut region(ui, "workbench", ui.available_rect_before_wrap());
        match self.lab.panel.workbench {
            WorkbenchPage::Query => self.query_page(ui),
            WorkbenchPage::Code => self.code_page(ui),
            WorkbenchPage::Drafts => self.scroll(ui, "drafts", Self::drafts_page),
        }
    }

    fn workbench(&self) -> &Workbench {
        self.view.world.resource()
    }

    fn command(&mut self, command: ScriptCommand) {
        self.lab.commands.push_back(LabCommand::Script(command));
    }

    fn run_draft(&mut self) {
        let text = self.lab.drafts.text().to_owned();
        (self.lab.drafts.last_run, self.lab.drafts.is_received) = (Some(text.clone()), false);
        self.lab.log.go_to_present();
        self.command(ScriptCommand::Run(text));
    }
}
