//! The frame around a program's screen, and the one widget that stands for all of it.

use bevy_egui::egui::{EventFilter, accesskit::Role, text_edit::TextEditState};

use crate::panel::{focus, prelude::*, studio};

const FOOTER_HEIGHT: f32 = 26.0;

fn screen_id() -> Id {
    Id::new("ecs_lab program screen")
}

impl Panel<'_> {
    /// Draws the frame in `rect`, with a line on the keys under it, and returns the widget inside it.
    pub(super) fn program_screen(&mut self, ui: &Ui, rect: Rect) -> Response {
        let (frame, footer) = rect.split_top_bottom_at_y(rect.bottom() - FOOTER_HEIGHT);
        keep_every_key(ui, screen_id());
        let response = ui.interact(frame.shrink(3.0), screen_id(), Sense::click_and_drag());
        self.regions.push(Region { rect, widget: response.id });
        let is_pressed = ui.input(|input| input.pointer.any_pressed() || input.pointer.any_click());
        if is_pressed && response.contains_pointer() {
            response.request_focus();
        }

        let has_focus = ui.memory(|memory| memory.has_focus(response.id));
        let edge = if has_focus { self.style.accent } else { self.style.shade(0.25) };
        ui.painter().rect_stroke(frame, 4, (3.0, edge), StrokeKind::Inside);
        let hint =
            self.text(if has_focus { "workbench-program-keys" } else { "workbench-program-click" });
        let font = self.style.text(13.0);
        fit(ui.painter(), footer, Align2::CENTER_CENTER, &hint, font, self.style.faint());

        ui.ctx().accesskit_node_builder(response.id, |node| node.set_role(Role::Application));
        rename(&response, self.text("workbench-program-screen"));
        describe(&response, hint);
        response
    }

    /// Stands in for the screen while no program is running. A click on its icon does what Run does.
    pub(in crate::panel) fn placeholder(&mut self, ui: &mut Ui, rect: Rect, id: &str) {
        ui.painter().rect_filled(rect, 8, self.style.shade(0.05));
        let icon = rect.center() - vec2(0.0, 36.0);
        let square = Rect::from_center_size(icon, Vec2::splat(64.0));
        let response = ui.interact(square, ui.id().with((id, "icon")), Sense::CLICK);
        if response.clicked() {
            self.send(studio::run);
        }
        let fill = if response.hovered() { self.style.accent } else { self.style.shade(0.3) };
        ui.painter().circle_filled(icon, 32.0, fill);
        Icon::Run.paint(ui.painter(), icon + vec2(2.0, 0.0), 28.0, self.style.panel);
        let below = rect.with_min_y(rect.center().y + 12.0).shrink2(vec2(24.0, 0.0));
        region(ui, id, below).vertical_centered(|ui| self.note(ui, self.text(id)));
    }
}

fn keep_every_key(ui: &Ui, widget: Id) {
    let every_key =
        EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
    focus::keep_keys(ui.ctx(), widget, every_key);
    // With this state egui counts the widget as a text field, so the app leaves its keys alone.
    TextEditState::default().store(ui.ctx(), widget);
}
