//! The workbench's tab: a query to try, code to run, and the drafts.

mod brackets;
mod buffer;
mod code;
mod completion;
mod drafts;
mod find;
mod live_check;
mod query;
mod reference;
mod suggestion_list;
mod suggestions;
mod task_text;
mod text_area;

use std::ops::Range;

use ecs_script::Interpreter;

use super::{prelude::*, studio};
use crate::workbench::{ProgramRun, run_draft};

/// What the editor and the reference remember from frame to frame. egui keeps the cursor and the undo history.
#[derive(Default)]
pub struct EditorState {
    check: live_check::LiveCheck,
    find: Option<find::Find>,
    suggestions: Option<suggestion_list::SuggestionList>,
    /// The characters to select and to bring into view.
    jump: Option<Range<usize>>,
    /// The button that comments lines out has been clicked.
    wants_comment: bool,
    reference: reference::ReferenceSearch,
}

impl Panel<'_> {
    pub(super) fn workbench_page(&mut self, ui: &mut Ui) {
        let pages = [
            (WorkbenchPage::Query, "workbench-query"),
            (WorkbenchPage::Code, "workbench-code"),
            (WorkbenchPage::Drafts, "workbench-drafts"),
        ];
        let mut places = self.button_row(ui, 4);
        for ((page, id), rect) in pages.into_iter().zip(&mut places) {
            if self.switch_at(ui, rect, id, &self.text(id), self.state.workbench == page) {
                self.state.workbench = page;
            }
        }
        if let Some(rect) = places.next().filter(|_| self.state.workbench == WorkbenchPage::Code) {
            self.run_button(ui, rect);
        }
        let ui = &mut region(ui, "workbench", ui.available_rect_before_wrap());
        match self.state.workbench {
            WorkbenchPage::Query => self.query_page(ui),
            WorkbenchPage::Code => self.code_page(ui),
            WorkbenchPage::Drafts => self.scroll(ui, "drafts", Self::drafts_page),
        }
    }

    pub(super) fn run_button(&mut self, ui: &Ui, rect: Rect) {
        let label = self.text("workbench-run");
        if ToolButton::text(&label).put_as_main(ui, &self.style, rect).clicked() {
            self.run_code();
        }
    }

    fn run_code(&mut self) {
        self.send(if self.state.studio.is_some() { studio::run } else { run_draft });
    }

    fn is_code_running(&self) -> bool {
        self.interpreter().is_running() || self.lab.get::<ProgramRun>().is_running()
    }

    fn interpreter(&self) -> &Interpreter {
        self.view.world.resource()
    }
}
