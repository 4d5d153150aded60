//! The Silverlight sample's screen: a header row, and the board filling the rest.

use bevy_egui::egui::{Rect, vec2};

use super::{Grid, Layout, top};
use crate::{rules::Geometry, screen::look::style::TOUCH_TARGET};

const BORDER: f32 = 6.0;

pub fn layout(area: Rect, geometry: Geometry, tools: usize) -> Layout {
    let scale = (area.size() / vec2(1360.0, 850.0)).min_elem().max(1.0);
    let (margin, button) = (6.0 * scale, TOUCH_TARGET * scale);
    let bar_width = button * (2.8 + 1.2 * tools as f32);

    let mut rest = area;
    let (text, bar) = if area.width() >= bar_width + 400.0 * scale {
        let row = top(&mut rest, button + 4.0 * margin).shrink(2.0 * margin);
        row.split_left_right_at_x(row.right() - bar_width)
    } else {
        let mut rows = top(&mut rest, button + 34.0 + 2.0 * margin).shrink(margin);
        (top(&mut rows, 34.0).shrink2(vec2(0.0, 2.0)), rows)
    };
    let (status, score) = text.split_left_right_at_fraction(0.48);
    Layout {
        score: Some(score.shrink2(score.size() * vec2(0.04, 0.1))),
        ..Layout::plain(status, Grid::stretched(geometry, rest, BORDER * scale), bar, tools)
    }
}
