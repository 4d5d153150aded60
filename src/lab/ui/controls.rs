//! Pause, step and zoom, and the line that says when the board is not the real game.

use bevy_egui::egui::{self, Frame, Key, Sides, Ui};

use super::Panel;
use crate::{
    lab::state::Pace,
    resources::Request,
    screen::{access, keys, look::icons::Icon},
};

const ZOOM_STEP: f32 = 1.15;

impl Panel<'_> {
    pub(super) fn controls(&mut self, ui: &mut Ui, roomy: bool) {
        let (lab, words, ctx) = (&mut *self.lab, self.words, ui.ctx().clone());
        let key = |key| keys::pressed(&ctx, key);
        let button = |icon: Icon, id| icon.button(words.get(id));

        ui.horizontal_wrapped(|ui| {
            if ui.available_width() < 350.0 {
                ui.spacing_mut().item_spacing.x = 0.5;
            }
            let (icon, id, other) = match lab.pace {
                Pace::Paused => (Icon::PLAY, "lab-run", Pace::Running),
                Pace::Running | Pace::Slow => (Icon::PAUSE, "lab-pause", Pace::Paused),
            };
            if ui.add(button(icon, id).captioned(roomy)).clicked() || key(Key::P) {
                lab.set_pace(other);
            }
            let slow = lab.pace == Pace::Slow;
            if ui.add(button(Icon::HOURGLASS, "lab-slow").captioned(roomy).selected(slow)).clicked()
            {
                lab.set_pace(if slow { Pace::Running } else { Pace::Slow });
            }
            if ui
                .add_enabled(lab.shown_index() > 0, button(Icon::LEFT, "lab-back").captioned(roomy))
                .clicked()
                || key(Key::B)
            {
                lab.back();
            }
            if ui.add(button(Icon::RIGHT, "lab-step").captioned(roomy)).clicked() || key(Key::N) {
                lab.forward();
            }

            let last_three = 3.0 * (ui.spacing().interact_size.y + ui.spacing().item_spacing.x);
            ui.add_space((ui.available_size_before_wrap().x - last_three).max(0.0));
            // Never so far in that these buttons would leave the window.
            let most = (ctx.viewport_rect().size().min_elem() * ctx.zoom_factor() / 320.0).max(1.0);
            for (icon, id, by) in [
                (Icon::MINUS, "lab-zoom-out", 1.0 / ZOOM_STEP),
                (Icon::PLUS, "lab-zoom-in", ZOOM_STEP),
            ] {
                if ui.add(button(icon, id)).clicked() {
                    ctx.set_zoom_factor((ctx.zoom_factor() * by).clamp(0.7, most));
                }
            }
            if ui.add(button(Icon::CLOSE, "lab-close")).clicked() {
                lab.close();
            }
        });
    }

    pub(super) fn banner(&mut self, ui: &mut Ui) {
        // A lesson has its own way out of its sandbox.
        let (message, way_back) = if self.lab.rewound.is_some() {
            ("lab-rewound", "lab-to-present")
        } else if self.lab.in_sandbox && self.course.active.is_none() {
            ("lab-sandbox", "lab-restore")
        } else {
            return;
        };
        let frame = Frame::new()
            .fill(self.colours.winning)
            .corner_radius(12)
            .inner_margin(egui::Margin { left: 12, right: 3, top: 3, bottom: 3 });
        let shown = frame.show(ui, |ui| {
            let text = egui::RichText::new(self.words.get(message)).small();
            let say = |ui: &mut Ui| access::announce(&ui.label(text));
            let sides = Sides::new().shrink_left().wrap();
            sides.show(ui, say, |ui| ui.button(self.words.get(way_back)).clicked()).1
        });
        if shown.inner && self.lab.rewound.take().is_none() {
            self.lab.requests.push(Request::CloseSandbox);
        }
    }
}
