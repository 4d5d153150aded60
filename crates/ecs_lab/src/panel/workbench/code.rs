//! The page with the editor. Under the text is what the code has printed, or what is wrong with it.

use std::ops::Range;

use ecs_script::Diagnostic;

use super::{completion::is_part_of_word, find};
use crate::{
    panel::prelude::*,
    workbench::{self, RunOutput},
};

/// How many printed lines are in view at once.
const PRINTED_LINES: usize = 4;

/// What the editor does at a button or a key.
#[derive(Clone, Copy)]
enum Tool {
    Run,
    Stop,
    Find,
    Comment,
    GoToError,
}

/// The line of an error, and the places of the characters that it is about.
#[derive(Clone)]
pub struct ErrorPlace {
    pub line: usize,
    pub characters: Range<usize>,
}

impl ErrorPlace {
    /// An error has only a start, so it is taken to be about the word that begins there.
    fn of(error: &Diagnostic, text: &str) -> Self {
        let line = error.line() as usize;
        let lines = text.split_inclusive('\n').take(line.saturating_sub(1));
        let column = (error.column() as usize).saturating_sub(1);
        let start = (lines.map(|line| line.chars().count()).sum::<usize>() + column)
            .min(text.chars().count());
        let length = text.chars().skip(start).take_while(|&letter| is_part_of_word(letter)).count();
        Self { line, characters: start..start + length }
    }
}

impl Panel<'_> {
    pub(in crate::panel) fn code_page(&mut self, ui: &mut Ui) {
        // What another draft printed, and what was wrong with it, says nothing about this one.
        let output = self.drafts.was_run().then(|| workbench::output(self.lab, self.interpreter()));
        let RunOutput { printed, warnings, error } = output.unwrap_or_default();
        self.check_when_due(ui);
        // An error stays on show while the text is edited, but its place in the text is then unknown.
        let (error, is_current) = match self.state.editor.check.latest() {
            Some(checked) => (checked.error.clone(), checked.text == self.drafts.text()),
            None => (error, self.drafts.is_as_run()),
        };
        let error_place = error
            .as_ref()
            .filter(|_| is_current)
            .map(|error| ErrorPlace::of(error, self.drafts.text()));

        // Each draft has its own id, and so its own cursor and its own undo.
        let editor = Id::new(("ecs_lab editor", self.drafts.open_name()));
        let mut space = ui.max_rect();
        let clicked = self.message_bar(ui, &mut space, error.as_ref());
        self.run_tool(ui, clicked, editor, error_place.as_ref());
        self.find_bar(ui, &mut space, editor);
        if !warnings.is_empty() {
            self.warnings(ui, &mut space, &warnings);
        }
        if !printed.is_empty() {
            let lines = printed.len().min(PRINTED_LINES) as f32;
            let height = (lines * self.style.px(17.0) + 4.0).min(space.height() / 3.0);
            let place = space.with_min_y(space.bottom() - height);
            space.max.y = place.top() - self.style.gap();
            self.printed_lines(&mut region(ui, "printed", place), &printed);
        }
        self.text_area(&mut region(ui, "editor", space), editor, error_place);
    }

    /// Does the work of the button that was `clicked`, or of a key that stands for one.
    fn run_tool(&mut self, ui: &Ui, clicked: Option<Tool>, editor: Id, error: Option<&ErrorPlace>) {
        let is_focused = |id| ui.memory(|memory| memory.has_focus(id));
        let has_keys = is_focused(editor) || is_focused(find::field_id());
        let keys = [
            (Modifiers::COMMAND, Key::Enter, Tool::Run),
            (Modifiers::COMMAND, Key::F, Tool::Find),
            (Modifiers::COMMAND, Key::Slash, Tool::Comment),
            (Modifiers::NONE, Key::F8, Tool::GoToError),
        ];
        let pressed = keys.into_iter().find(|&(modifiers, key, _)| {
            has_keys && ui.input_mut(|input| input.consume_key(modifiers, key))
        });
        let focus_editor = || ui.memory_mut(|memory| memory.request_focus(editor));
        match clicked.or(pressed.map(|(.., tool)| tool)) {
            Some(Tool::Run) => self.run_code(),
            Some(Tool::Stop) => self.send(workbench::stop),
            Some(Tool::Find) => self.open_find(ui),
            Some(Tool::Comment) => {
                self.state.editor.wants_comment = true;
                focus_editor();
            }
            Some(Tool::GoToError) => {
                self.state.editor.jump =
                    error.map(|error| error.characters.start..error.characters.start);
                focus_editor();
            }
            None => {}
        }
    }

    pub(in crate::panel) fn error_text(&self, error: &Diagnostic) -> String {
        let cause = self.notice_text(&error.message());
        self.text_with("workbench-fault", &[("line", &error.line().to_string()), ("cause", &cause)])
    }

    fn message(&self, error: Option<&Diagnostic>) -> (String, Color32) {
        // The studio has no status bar to show a notice in.
        if let Some(notice) = self.lab.notice.as_ref().filter(|_| self.state.studio.is_some()) {
            return (self.notice_text(notice), self.style.warm);
        }
        let id = if self.drafts.is_received {
            "workbench-received"
        } else if let Some(error) = error {
            return (self.error_text(error), self.style.warm);
        } else if !self.is_code_running() {
            let id = self.content.storage_warning.unwrap_or("workbench-interpreter");
            return (self.text(id), self.style.faint());
        } else if self.drafts.is_as_run() {
            "workbench-running"
        } else if self.drafts.was_run() {
            "workbench-edited"
        } else {
            "workbench-other-running"
        };
        (self.text(id), self.style.ink)
    }

    /// The panel has room only for Stop. The keys do the rest there.
    fn tools(&self, has_error: bool) -> Vec<(Tool, &'static str)> {
        let is_in_studio = self.state.studio.is_some();
        let all = [
            (Tool::GoToError, "workbench-go-to-error", is_in_studio && has_error),
            (Tool::Stop, "workbench-stop", self.is_code_running()),
            (Tool::Find, "workbench-find-open", is_in_studio),
            (Tool::Comment, "workbench-comment", is_in_studio),
        ];
        all.into_iter().filter_map(|(tool, id, is_shown)| is_shown.then_some((tool, id))).collect()
    }

    /// Takes its place from the foot of `space`, and returns the tool whose button was clicked.
    fn message_bar(
        &mut self,
        ui: &mut Ui,
        space: &mut Rect,
        error: Option<&Diagnostic>,
    ) -> Option<Tool> {
        let gap = self.style.gap();
        let tools = self.tools(error.is_some());
        let width_of_button = |id| {
            width_of(ui.painter(), &self.text(id), &self.style.bold(15.0)) + self.style.px(28.0)
        };
        let widths: Vec<_> = tools.iter().map(|&(_, id)| width_of_button(id)).collect();
        let total = widths.iter().map(|width| width + gap).sum::<f32>();
        let row = space.with_min_y(space.bottom() - self.style.px(32.0));
        let mut beside = if tools.is_empty() { Vec2::ZERO } else { vec2(total, row.height()) };
        if tools.len() > 1 && space.width() - total < 280.0 {
            space.max.y = row.top() - gap;
            beside = Vec2::ZERO;
        }

        let (message, ink) = self.message(error);
        let mut job = self.prose_in(14.0, &message, ink);
        job.wrap.max_width = space.width() - beside.x - 14.0;
        let text = ui.painter().layout_job(job);
        let height = text.size().y.max(beside.y).min(space.height() * 0.6);
        let bar = space.with_min_y(space.bottom() - height);
        space.max.y = bar.top() - gap;
        let margin = (height - text.size().y).max(0.0) / 2.0;
        let place = bar.with_max_x(bar.right() - beside.x).with_min_y(bar.top() + margin);
        self.scroll(&mut region(ui, "message", place), &message, |_, ui| {
            announce(&ui.add(Label::new(text)))
        });

        let scale = ((row.width() + gap) / total).min(1.0);
        let mut left = row.right() + gap - total * scale;
        let mut clicked = None;
        for ((tool, id), width) in tools.into_iter().zip(widths) {
            let next = left + (width + gap) * scale;
            if self.button_at(ui, row.with_min_x(left.round()).with_max_x((next - gap).round()), id)
            {
                clicked = Some(tool);
            }
            left = next;
        }
        clicked
    }

    /// Takes its place from the foot of `space`. Unlike an error, a warning has stopped nothing.
    fn warnings(&mut self, ui: &mut Ui, space: &mut Rect, warnings: &[Diagnostic]) {
        let sentence = |warning: &Diagnostic| {
            let cause = self.notice_text(&warning.message());
            let values = [("line", &*warning.line().to_string()), ("cause", &cause)];
            self.text_with("workbench-warning", &values)
        };
        let sentences = warnings.iter().map(sentence).collect::<Vec<_>>().join("\n");
        let gap = self.style.gap();
        let mut job = self.prose_in(13.0, &sentences, self.style.ink);
        job.wrap.max_width = space.width() - 2.0 * gap - 14.0;
        let text = ui.painter().layout_job(job);

        let height = (text.size().y + 2.0 * gap).min(space.height() / 3.0);
        let place = space.with_min_y(space.bottom() - height);
        space.max.y = place.top() - gap;
        ui.painter().rect_filled(place, 8, self.style.highlight);
        self.scroll(&mut region(ui, "warnings", place.shrink(gap)), "warnings", |_, ui| {
            ui.add(Label::new(text));
        });
    }

    fn printed_lines(&self, ui: &mut Ui, lines: &[String]) {
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        area.stick_to_bottom(true).show(ui, |ui| {
            let font = self.style.code(13.0);
            let width = ui.available_width();
            ui.add(Label::new(ui.painter().layout(lines.join("\n"), font, self.style.good, width)));
        });
    }
}
