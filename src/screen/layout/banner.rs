//! The Windows Phone sample's screen, made for 480x800: a banner, and a wide button at the bottom.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::{CELL, Grid, Layout, bottom, top};
use crate::{rules::Geometry, screen::look::style::TOUCH_TARGET};

pub fn layout(area: Rect, geometry: Geometry, tools: usize, button_row: Option<Vec2>) -> Layout {
    let upright = area.aspect_ratio() < 0.8;
    let scale = (area.size() / vec2(480.0, if upright { 800.0 } else { 720.0 })).min_elem();
    let margin = 8.0 * scale;
    let button = (52.0 * scale).max(TOUCH_TARGET);

    let mut rest = area;
    let banner = top(&mut rest, (96.0 * scale).max(34.0));
    let button_row = button_row
        .map(|size| bottom(&mut rest, size.y - margin).translate(vec2(0.0, -margin / 2.0)));
    rest = rest.shrink(margin);
    let wide_reset =
        upright.then(|| bottom(&mut rest, button + margin).with_min_y(rest.bottom() + margin));
    let bar = bottom(&mut rest, button);
    let score = (area.height() >= 300.0).then(|| top(&mut rest, (40.0 * scale).max(24.0)));
    let grid = Grid::ruled(geometry, rest.shrink2(vec2(0.0, margin)), CELL * scale, 4.0 * scale);

    let status = banner.shrink2(banner.size() * vec2(0.04, 0.18));
    let plain = Layout::plain(status, grid, bar, tools);
    let mut layout = Layout { banner: Some(banner), score, button_row, ..plain };
    if let Some(reset) = wide_reset {
        // With Reset in a row of its own, the tools move to the middle of theirs.
        let shift =
            vec2((layout.reset.left() - layout.tools.first().map_or(0.0, Rect::left)) / 2.0, 0.0);
        layout.tools.iter_mut().for_each(|tool| *tool = tool.translate(shift));
        layout.reset = reset;
    }
    layout
}
