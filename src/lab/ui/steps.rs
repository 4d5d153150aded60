//! What the shown step changed, and the log of the steps before it.

use bevy_egui::egui::{Button, Frame, RichText, ScrollArea, Ui, vec2};

use super::{Panel, tables::elided};
use crate::{
    lab::state::{Cause, Pace, Step},
    screen::{
        access, keys,
        look::{fonts, style::TOUCH_TARGET},
    },
};

/// How many of the latest steps are listed. Back goes further.
const LISTED: usize = 30;

impl Panel<'_> {
    pub(super) fn steps(&mut self, ui: &mut Ui) {
        ScrollArea::vertical().id_salt("steps").auto_shrink(false).min_scrolled_height(0.0).show(
            ui,
            |ui| {
                self.shown_step(ui);
                let shown = self.lab.shown_index();
                ui.spacing_mut().item_spacing.y = 0.0;
                let mut clicked = None;
                for (index, step) in self
                    .lab
                    .log
                    .iter()
                    .enumerate()
                    .rev()
                    .take(LISTED)
                    .filter(|_| self.lab.log.len() > 1)
                {
                    let count =
                        self.words.with("lab-change-count", &[("count", &step.changes.len())]);
                    let row = Button::selectable(
                        index == shown,
                        RichText::new(self.cause(step)).monospace(),
                    )
                    .right_text(RichText::new(count).small())
                    .truncate()
                    .min_size(vec2(ui.available_width(), TOUCH_TARGET));
                    clicked = clicked.or(ui.add(row).clicked().then_some(index));
                }
                keys::follow_focus(ui);
                if let Some(index) = clicked {
                    self.lab.look_at(index);
                }
            },
        );
    }

    fn shown_step(&self, ui: &mut Ui) {
        let Some(step) = self.lab.shown_step() else {
            return;
        };
        Frame::new().fill(self.colours.shade(0.05)).corner_radius(12).inner_margin(10).show(
            ui,
            |ui| {
                ui.set_width(ui.available_width());
                let title = ui.label(RichText::new(self.cause(step)).font(fonts::bold(18.0)));
                // A running game says enough through its status line.
                if self.lab.pace != Pace::Running {
                    access::announce(&title);
                    access::describe(ui.ctx(), title.id, step.changes.join("; "));
                }
                for change in &step.changes {
                    let sides: Vec<_> = change.split(" -> ").map(|side| elided(side, 70)).collect();
                    ui.label(RichText::new(sides.join(" -> ")).monospace());
                }
                if step.changes.is_empty() && !matches!(step.cause, Cause::Start) {
                    ui.label(self.words.get("lab-no-change"));
                }
                if self.lab.rewound.is_some() {
                    return;
                }
                if self.lab.pace == Pace::Running {
                    ui.weak(self.words.get("lab-how"));
                } else if let Some(next) = self.lab.next_up() {
                    ui.weak(self.words.with("lab-next", &[("system", &next.name)]));
                } else {
                    ui.weak(self.words.get("lab-all-off"));
                }
            },
        );
    }

    fn cause(&self, step: &Step) -> String {
        match &step.cause {
            Cause::System(system) => system.name.clone(),
            Cause::Start => self.words.get("lab-start"),
            Cause::ByHand => self.words.get("lab-by-hand"),
        }
    }
}
