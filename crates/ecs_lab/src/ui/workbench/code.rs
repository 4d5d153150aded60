//! The editor, and under it what the code has printed or what is wrong with it.

use bevy_egui::egui::{
    Align, Align2, Color32, Frame, Id, Key, Label, Margin, Modifiers, Rect, ScrollArea, Shape,
    TextBuffer, TextEdit, Ui, accesskit,
    text_edit::{TextEditOutput, TextEditState},
    vec2,
};

use super::buffer::Code;
use crate::{
    driver::scripts::ScriptCommand,
    ui::{
        Panel,
        highlight::highlight,
        widgets::{
            Tool, announce, describe, has_changed, lengthen_scroll_handles, region, rename,
            take_escape, width_of,
        },
    },
    words::Notice,
    workbench::Fault,
};

/// How many printed lines are in view at once.
const PRINTED_LINES: usize = 4;

impl Panel<'_> {
    pub(super) fn code_page(&mut self, ui: &mut Ui) {
        let (printed, fault) =
            self.workbench().with_output(|it| (Vec::from(it.printed.clone()), it.fault.clone()));
        let is_as_run = self.lab.drafts.last_run.as_deref() == Some(self.lab.drafts.text());
        let mut space = ui.max_rect();
        self.message_bar(ui, &mut space, fault.as_ref(), is_as_run);
        if !printed.is_empty() {
            let lines = printed.len().min(PRINTED_LINES) as f32;
            let height = (lines * self.style.px(17.0) + 4.0).min(space.height() / 3.0);
            let place = space.with_min_y(space.bottom() - height);
            space.max.y = place.top() - self.style.gap();
            self.printed_lines(&mut region(ui, "printed", place), &printed);
        }
        let faulty_line = fault.map(|fault| fault.at.line as usize).filter(|_| is_as_run);
        self.code_editor(&mut region(ui, "editor", space), faulty_line);
    }

    fn message(&self, fault: Option<&Fault>, is_as_run: bool) -> (String, Color32) {
        let id = if self.lab.drafts.is_received {
            "workbench-received"
        } else if let Some(fault) = fault {
            let (line, cause) = (fault.at.line.to_string(), self.words.notice(&fault.notice));
            return (
                self.words.with("workbench-fault", &[("line", &line), ("cause", &cause)]),
                self.style.warm,
            );
        } else if !self.workbench().is_running() {
            return (self.words.get("workbench-interpreter"), self.style.faint());
        } else if is_as_run {
            "workbench-running"
        } else {
            "workbench-edited"
        };
        (self.words.get(id), self.style.ink)
    }

    /// Takes its place from the foot of `space`.
    fn message_bar(
        &mut self,
        ui: &mut Ui,
        space: &mut Rect,
        fault: Option<&Fault>,
        is_as_run: bool,
    ) {
        let (stop, is_running) = (self.words.get("workbench-stop"), self.workbench().is_running());
        let button = vec2(
            width_of(ui.painter(), &stop, &self.style.bold(15.0)) + self.style.px(28.0),
            self.style.px(32.0),
        );
        let button = if is_running { button } else { vec2(0.0, 0.0) };
        let (message, ink) = self.message(fault, is_as_run);
        let mut job = self.prose_in(14.0, &message, ink);
        job.wrap.max_width = space.width() - button.x - 14.0;
        let text = ui.painter().layout_job(job);

        let height = text.size().y.max(button.y).min(space.height() * 0.6);
        let bar = space.with_min_y(space.bottom() - height);
        space.max.y = bar.top() - self.style.gap();
        let margin = (height - text.size().y).max(0.0) / 2.0;
        let place = bar.with_max_x(bar.right() - button.x).with_min_y(bar.top() + margin);
        self.scroll(&mut region(ui, "message", place), &message, |_, ui| {
            announce(&ui.add(Label::new(text)))
        });
        let place = Align2::RIGHT_BOTTOM.anchor_size(bar.right_bottom(), button);
        if is_running && Tool::text(&stop).put(ui, &self.style, place, "stop").clicked() {
            self.command(ScriptCommand::Stop);
        }
    }

    fn printed_lines(&self, ui: &mut Ui, lines: &[String]) {
        let area = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .stick_to_bottom(true);
        area.show(ui, |ui| {
            let (font, width) = (self.style.code(13.0), ui.available_width());
            ui.add(Label::new(ui.painter().layout(lines.join("\n"), font, self.style.good, width)));
        });
    }

    fn code_editor(&mut self, ui: &mut Ui, faulty_line: Option<usize>) {
        let view = ui.max_rect();
        // Each draft has its own id, and so its own cursor and its own undo.
        let id = Id::new(("ecs_lab editor", self.lab.drafts.open_name()));
        let mut code = Code { text: self.lab.drafts.text().to_owned(), has_refused: false };
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let wants_to_run =
            has_focus && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
        if has_focus {
            shift_selected_lines(ui, id, &mut code);
        }

        let edge = if has_focus { (2.0, self.style.accent) } else { (1.0, self.style.shade(0.25)) };
        let frame = self.card().corner_radius(8).inner_margin(2).stroke(edge);
        frame.show(ui, |ui| {
            lengthen_scroll_handles(ui);
            let area =
                ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(0.0);
            area.show(ui, |ui| {
                let response = self.numbered_text(ui, id, &mut code, faulty_line).response;
                rename(&response, self.words.get("workbench-editor"));
                describe(&response, self.words.get("workbench-keys"));
                // Its whole text reaches far past the part that is in view.
                let [x0, y0, x1, y1] =
                    [view.min.x, view.min.y, view.max.x, view.max.y].map(f64::from);
                ui.ctx().accesskit_node_builder(id, |node| {
                    node.set_bounds(accesskit::Rect { x0, y0, x1, y1 })
                });
                if response.lost_focus() {
                    take_escape(ui);
                }
            });
        });

        if code.has_refused {
            self.lab.notice = Some(Notice::new("script-too-long", &[]));
        } else if code.text != self.lab.drafts.text() {
            self.lab.drafts.set_text(code.text);
        }
        if wants_to_run {
            self.run_draft();
        }
    }

    fn numbered_text(
        &self,
        ui: &mut Ui,
        id: Id,
        code: &mut Code,
        faulty_line: Option<usize>,
    ) -> TextEditOutput {
        let font = self.style.code(if self.style.is_tight { 12.0 } else { 13.0 });
        let widest = code.text.split('\n').count().max(10).to_string();
        let gutter = width_of(ui.painter(), &widest, &font) + 14.0;
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let mut job = highlight(text.as_str(), &font, &self.style);
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        let behind = ui.painter().add(Shape::Noop);
        let margin = Margin { left: gutter as i8, ..Margin::same(4) };
        let output = TextEdit::multiline(code)
            .id(id)
            .font(font.clone())
            .lock_focus(true)
            .frame(Frame::new().inner_margin(margin))
            .desired_width(f32::INFINITY)
            .desired_rows(1)
            .min_size(ui.available_size())
            .layouter(&mut layouter)
            .show(ui);

        // A line of the file may take several rows.
        let is_new_fault =
            has_changed(ui, "fault", faulty_line.filter(|_| self.lab.commands.is_empty()));
        let lines = output.galley.rows.split_inclusive(|row| row.ends_with_newline);
        for (number, rows) in (1..).zip(lines) {
            let rect = rows.iter().fold(Rect::NOTHING, |rect, row| rect.union(row.rect()));
            let rect = rect.translate(output.galley_pos.to_vec2());
            let band = Rect::from_x_y_ranges(output.response.rect.x_range(), rect.y_range());
            if faulty_line == Some(number) {
                ui.painter().set(behind, Shape::rect_filled(band, 0, self.style.highlight));
                if is_new_fault {
                    ui.scroll_to_rect(band, Some(Align::Center));
                }
            }
            if ui.is_rect_visible(band) {
                let at = band.left_top() + vec2(gutter - 8.0, 0.0);
                ui.painter().text(
                    at,
                    Align2::RIGHT_TOP,
                    number,
                    font.clone(),
                    self.style.shade(0.6),
                );
            }
        }
        output
    }
}

/// With text selected, egui would put a Tab in its place.
fn shift_selected_lines(ui: &Ui, id: Id, code: &mut Code) {
    let mut state = TextEditState::load(ui.ctx(), id).unwrap_or_default();
    let is_outwards = ui.input(|input| input.modifiers.shift);
    if let Some(selection) = state.cursor.char_range().filter(|it| !it.is_empty())
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Tab))
    {
        state.cursor.set_char_range(Some(code.shift_lines(selection, is_outwards)));
        state.store(ui.ctx(), id);
    }
}
