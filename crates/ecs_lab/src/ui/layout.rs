//! Where the panel's parts go: beside the app in a wide window, and under it in a tall one.

use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{
    Panel,
    widgets::{cut_top, name_region, region},
};
use crate::{EcsLab, Pace, selection::Part};

/// A smaller window shows the top left of a layout for this size.
const SMALLEST: Vec2 = Vec2::splat(300.0);
/// From this size up, the systems and the step's card stay in view beside the tabs.
const WIDE: Vec2 = vec2(600.0, 440.0);
/// From this width up, the toolbar has room for the zoom's buttons.
const ZOOMABLE: f32 = 450.0;
const ZOOM_STEP: f32 = 1.15;

pub struct Layout {
    pub panel: Rect,
    /// What is left for the app.
    pub free: Rect,
    /// The place of the lesson's card, if it has one under the app.
    pub lesson: Option<Rect>,
    pub zoom: f32,
    pub can_zoom: bool,
    /// In steps.
    pub most_zoom: i32,
    pub is_wide: bool,
    pub is_tight: bool,
}

impl Layout {
    pub fn new(window: Rect, share: f32, lab: &EcsLab) -> Self {
        let window = Rect::from_min_size(window.min, window.size().max(SMALLEST));
        let is_upright = window.aspect_ratio() < 1.0;
        let (mut free, panel) = if is_upright {
            let share = if window.height() < 700.0 { 0.35 } else { 0.42 };
            window.split_top_bottom_at_y(window.top() + (window.height() * share).round())
        } else {
            let least = 330f32.min(window.width() * 0.45);
            window.split_left_right_at_x(
                window.left() + (window.width() * (1.0 - share)).max(least).round(),
            )
        };

        let mut lesson = None;
        if lab.course.active.is_some() && !is_upright && window.height() >= 560.0 {
            let middle = free.top() + (free.height() * 0.48).round();
            lesson = Some(free.with_min_y(middle));
            free.max.y = middle;
        }

        let can_zoom = panel.width() >= ZOOMABLE;
        // Never so far in that the panel is smaller than a phone's.
        let most_zoom =
            (panel.size() / vec2(340.0, 330.0)).min_elem().max(1.0).log(ZOOM_STEP) as i32;
        let zoom = if can_zoom { ZOOM_STEP.powi(lab.panel.zoom.min(most_zoom)) } else { 1.0 };
        let room = panel.size() / zoom;
        let is_wide = room.x >= WIDE.x && room.y >= WIDE.y;
        Self {
            panel,
            free,
            lesson,
            zoom,
            can_zoom,
            most_zoom,
            is_wide,
            is_tight: room.min_elem() < 440.0,
        }
    }
}

impl Panel<'_> {
    pub(super) fn show(&mut self, ui: &mut Ui, layout: &Layout) {
        name_region(ui, &self.words.get("lab-title"));
        let edge = Stroke::new(1.0, self.style.shade(0.25));
        ui.painter().rect(layout.panel, 0, self.style.panel, edge, StrokeKind::Inside);

        // Whatever comes and goes is below the controls, so that none of them ever moves.
        let is_small = layout.panel.size().min_elem() < 440.0;
        let mut rest = layout.panel.shrink(if is_small { 5.0 } else { 10.0 });
        self.toolbar(ui, &mut rest, is_small, layout);
        self.style.apply_to(ui);
        let status = self.status_place(ui, &mut rest);
        let has_tabs = layout.lesson.is_some() || self.lesson_above(ui, &mut rest);

        let mut pointed = None;
        if layout.is_wide {
            let column = (rest.width() * 0.33).clamp(self.style.px(220.0), self.style.px(340.0));
            let mut left = rest.with_max_x(rest.left() + column.round());
            rest.min.x = left.right() + 2.0 * self.style.gap();

            let has_card = self.lab.pace != Pace::Running || self.lab.subject().is_some();
            let height =
                self.system_list_height().min(left.height() * if has_card { 0.58 } else { 1.0 });
            let list = cut_top(&mut left, height, self.style.gap());
            self.system_list(&mut region(ui, "systems", list));
            if has_card {
                self.scroll(&mut region(ui, "step", left), "step", Self::step_card);
            }
            pointed = match self.lab.course.pointed_part() {
                Some(Part::Pipeline) => Some(list),
                Some(Part::Steps) => Some(left).filter(|_| has_card),
                Some(part) => Some(rest).filter(|_| part.tab() == self.lab.panel.tab),
                None => None,
            };
        }
        self.tabs(ui, rest, has_tabs);
        if let Some(status) = status {
            self.status_bar(&mut region(ui, "status", status));
        }
        if let Some(pointed) = pointed {
            ui.painter().rect_stroke(
                pointed.expand(3.0),
                14,
                (2.0, self.style.accent),
                StrokeKind::Outside,
            );
        }
    }
}
