//! Where the panel's parts go: beside the app in a wide window, and under it in a tall one.

use super::{PanelState, Theme, destination::tab_of, prelude::*, style::PanelStyle};
use crate::{
    lessons::{Course, Part},
    stepping::Pace,
};

/// A smaller window shows the top left of a layout for this size.
pub const SMALLEST: Vec2 = Vec2::splat(300.0);
/// From this size up, the systems and the step's card stay in view beside the tabs.
const WIDE: Vec2 = vec2(600.0, 440.0);
/// From this width up, the toolbar has room for the zoom's buttons.
const ZOOMABLE: f32 = 450.0;
const ZOOM_STEP: f32 = 1.15;
/// A folded panel has room for its toolbar, without the zoom's buttons.
const FOLDED: Vec2 = vec2(440.0, 50.0);

pub struct PanelLayout {
    pub panel: Rect,
    /// What is left for the app.
    pub free: Rect,
    /// The place of the lesson's card, if it has one under the app.
    pub lesson: Option<Rect>,
    /// The panel is to the left or the right of the app, and not under it.
    pub is_beside_app: bool,
    pub is_folded: bool,
    pub zoom: f32,
    pub can_zoom: bool,
    /// The largest zoom, as a number of steps.
    pub max_zoom: i32,
    pub is_wide: bool,
    pub is_tight: bool,
    /// It would be tight with no zoom, which is how the toolbar is drawn.
    pub is_small: bool,
}

impl PanelLayout {
    pub fn new(window: Rect, share: f32, state: &PanelState, course: &Course) -> Self {
        let window = Rect::from_min_size(window.min, window.size().max(SMALLEST));
        let placement = state.placement;
        if placement.is_folded && course.active.is_none() {
            let corner = if placement.is_on_left { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
            let panel = corner.align_size_within_rect(FOLDED.min(window.size()), window);
            let free = window.with_min_y(panel.bottom());
            return Self { free, is_folded: true, ..Self::filling(panel, 0) };
        }

        let is_upright = window.aspect_ratio() < 1.0;
        let (mut free, panel) = if is_upright {
            let share = if window.height() < 700.0 { 0.35 } else { 0.42 };
            window.split_top_bottom_at_y(window.top() + (window.height() * share).round())
        } else {
            let min_width = 330f32.min(window.width() * 0.45);
            let share = placement.share.unwrap_or(share);
            let free_width = (window.width() * (1.0 - share)).max(min_width).round();
            if placement.is_on_left {
                let (panel, free) = window.split_left_right_at_x(window.right() - free_width);
                (free, panel)
            } else {
                window.split_left_right_at_x(window.left() + free_width)
            }
        };

        let mut lesson = None;
        if course.active.is_some() && !is_upright && window.height() >= 560.0 {
            let middle = free.top() + (free.height() * 0.48).round();
            lesson = Some(free.with_min_y(middle));
            free.max.y = middle;
        }

        Self { free, lesson, is_beside_app: !is_upright, ..Self::filling(panel, state.zoom) }
    }

    /// The layout of a panel that has all of `panel`, and no app beside it.
    pub fn filling(panel: Rect, zoom_steps: i32) -> Self {
        let can_zoom = panel.width() >= ZOOMABLE;
        // Never so far in that the panel is smaller than a phone's.
        let max_zoom =
            (panel.size() / vec2(340.0, 330.0)).min_elem().max(1.0).log(ZOOM_STEP) as i32;
        let zoom = if can_zoom { ZOOM_STEP.powi(zoom_steps.min(max_zoom)) } else { 1.0 };
        let room = panel.size() / zoom;
        let is_wide = room.x >= WIDE.x && room.y >= WIDE.y;
        let is_tight = room.min_elem() < 440.0;
        let is_small = panel.size().min_elem() < 440.0;
        let free = Rect::ZERO;
        Self {
            panel,
            free,
            lesson: None,
            is_beside_app: false,
            is_folded: false,
            zoom,
            can_zoom,
            max_zoom,
            is_wide,
            is_tight,
            is_small,
        }
    }

    pub fn style(&self, theme: Theme) -> PanelStyle {
        PanelStyle { theme, zoom: self.zoom, is_tight: self.is_tight }
    }
}

impl Panel<'_> {
    pub(super) fn show(&mut self, ui: &mut Ui, layout: &PanelLayout) {
        self.state.is_wide = layout.is_wide;
        name_region(ui, &self.text("lab-title"));
        let edge = Stroke::new(1.0, self.style.shade(0.25));
        ui.painter().rect(layout.panel, 0, self.style.panel, edge, StrokeKind::Inside);

        // Whatever comes and goes is below the controls, so that none of them ever moves.
        let mut rest = layout.panel.shrink(if layout.is_small { 5.0 } else { 10.0 });
        self.toolbar(ui, &mut rest, layout);
        if layout.is_folded {
            return;
        }
        self.grip(ui, layout);
        self.style.apply_to(ui);
        let status = self.status_place(ui, &mut rest);
        let has_tabs = layout.lesson.is_some() || self.lesson_above(ui, &mut rest);

        let mut pointed = None;
        if layout.is_wide {
            let column = (rest.width() * 0.33).clamp(self.style.px(220.0), self.style.px(340.0));
            let mut left = rest.with_max_x(rest.left() + column.round());
            rest.min.x = left.right() + 2.0 * self.style.gap();

            let has_card = self.pace != Pace::Running || self.subject().is_some();
            let height =
                self.system_list_height().min(left.height() * if has_card { 0.58 } else { 1.0 });
            let list = cut_top(&mut left, height, self.style.gap());
            self.system_list(&mut region(ui, "systems", list));
            if has_card {
                self.scroll(&mut region(ui, "step", left), "step", Self::step_card);
            }
            pointed = match self.course.step().and_then(|step| step.look) {
                Some(Part::Pipeline) => Some(list),
                Some(Part::Steps) => Some(left).filter(|_| has_card),
                Some(part) => Some(rest).filter(|_| tab_of(part) == self.state.tab),
                None => None,
            };
        }
        self.tabs(ui, rest, has_tabs);
        if let Some(status) = status {
            self.status_bar(&mut region(ui, "status", status));
        }
        if let Some(pointed) = pointed {
            let stroke = (2.0, self.style.accent);
            ui.painter().rect_stroke(pointed.expand(3.0), 14, stroke, StrokeKind::Outside);
        }
    }
}
