//! Resizing the panel, moving it to the other side of the window, and folding it down to its toolbar.

use bevy_egui::egui::CursorIcon;

use super::{layout::PanelLayout, prelude::*};

/// The least and the most of a wide window that the panel can take.
pub const SHARES: [f32; 2] = [0.2, 0.9];
const GRIP_WIDTH: f32 = 8.0;

/// Where the user has put the panel.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    /// How much of a wide window it takes, if that is not what the app has asked for.
    pub share: Option<f32>,
    pub is_on_left: bool,
    pub is_folded: bool,
}

impl Panel<'_> {
    /// The panel's inner edge, which can be dragged when the panel is beside the app.
    pub(super) fn grip(&mut self, ui: &Ui, layout: &PanelLayout) {
        if !layout.is_beside_app {
            return;
        }
        let window = ui.ctx().content_rect();
        let placement = &mut self.state.placement;
        let rect = if placement.is_on_left {
            layout.panel.with_min_x(layout.panel.right() - GRIP_WIDTH)
        } else {
            layout.panel.with_max_x(layout.panel.left() + GRIP_WIDTH)
        };
        let grip = ui.interact(rect, ui.id().with("grip"), Sense::DRAG);
        if let Some(pointer) = grip.interact_pointer_pos().filter(|_| grip.dragged()) {
            let across = (pointer.x - window.left()) / window.width();
            let share = if placement.is_on_left { across } else { 1.0 - across };
            // It stays as wide as a phone, which is the least that its pages are laid out for.
            let least = (320.0 / window.width()).clamp(SHARES[0], SHARES[1]);
            placement.share = Some(share.clamp(least, SHARES[1]));
        }
        let is_lit = grip.hovered() || grip.dragged();
        let ink = if is_lit { self.style.accent } else { self.style.shade(0.3) };
        ui.painter().rect_filled(Rect::from_center_size(rect.center(), vec2(3.0, 36.0)), 2, ink);
        grip.on_hover_cursor(CursorIcon::ResizeHorizontal);
    }

    /// The studio lays out a program's lab itself, and a lesson needs its panel.
    pub(super) fn placement_buttons(&mut self, ui: &mut Ui) {
        if self.state.is_for_program || self.course.active.is_some() {
            return;
        }
        self.heading(ui, "lab-panel");
        let mut places = self.button_row(ui, 2);
        if places.next().is_some_and(|rect| self.button_at(ui, rect, "lab-fold-panel")) {
            self.state.placement.is_folded = true;
        }
        let is_wide_window = ui.ctx().content_rect().aspect_ratio() >= 1.0;
        if let Some(rect) = places.next().filter(|_| is_wide_window)
            && self.button_at(ui, rect, "lab-move-panel")
        {
            self.state.placement.is_on_left ^= true;
        }
    }
}
