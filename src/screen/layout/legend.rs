//! The Unity assignment's screen, made for 1360x850: a title, a status line and a legend.

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::{CELL, Grid, Layout, bottom, top};
use crate::{rules::Geometry, screen::look::style::TOUCH_TARGET};

pub fn layout(area: Rect, geometry: Geometry, tools: usize) -> Layout {
    if area.aspect_ratio() >= 1.5 && area.width() < 440.0 {
        strip(area, geometry, tools)
    } else if area.aspect_ratio() < 1.2 || area.width() < 440.0 {
        tall(area, geometry, tools)
    } else if area.height() < 560.0 {
        low(area, geometry, tools)
    } else {
        wide(area, geometry, tools)
    }
}

/// The board in the very middle, and a player on each side of it.
fn wide(area: Rect, geometry: Geometry, tools: usize) -> Layout {
    let scale = (area.size() / vec2(1060.0, 850.0)).min_elem();
    let place = |x: f32, y: f32, size: Vec2| {
        Rect::from_center_size(area.center() + vec2(x, y) * scale, size * scale)
    };
    let grid = Grid::tiled(geometry, place(0.0, 0.0, vec2(620.0, 560.0)), CELL * scale);
    let aside = grid.rect.width() / scale / 2.0 + 120.0;
    let bar = place(0.0, 370.0, vec2(700.0, 54f32.max(TOUCH_TARGET / scale)));
    Layout {
        title: Some(place(0.0, -368.0, vec2(620.0, 72.0))),
        legend: Some([-aside, aside].map(|x| place(x, 0.0, vec2(160.0, 190.0)))),
        score: Some(place(0.0, 308.0, vec2(400.0, 34.0))),
        ..Layout::plain(place(0.0, -311.0, vec2(620.0, 38.0)), grid, bar, tools)
    }
}

/// One column, for a phone held upright.
fn tall(area: Rect, geometry: Geometry, tools: usize) -> Layout {
    let scale = (area.size() / vec2(360.0, 610.0)).min_elem().max(0.8);
    let roomy = area.height() >= 460.0;
    let [title, legend, score] =
        [44.0, 48.0, 28.0].map(|height| if roomy { height * scale } else { 0.0 });
    let status = 26.0 * scale;
    let bar = TOUCH_TARGET * scale.max(1.0);

    let mut rest = area.shrink(8.0 * scale);
    let spare = rest.height() - title - status - legend - score - bar;
    let grid =
        Grid::tiled(geometry, rest.with_max_y(rest.top() + spare - 16.0 * scale), CELL * scale);
    let gap = ((spare - grid.rect.height()) / 4.0).min(18.0 * scale);
    top(&mut rest, (spare - grid.rect.height() - 4.0 * gap) / 2.0);

    let mut row = |height: f32, gap_below: f32| {
        let strip = top(&mut rest, height + gap_below);
        strip.split_top_bottom_at_fraction(height / (height + gap_below).max(1.0)).0
    };
    let title = row(title, 0.0);
    let status = row(status, gap);
    let legend = row(legend, gap);
    let board = row(grid.rect.height(), gap);
    let score = row(score, gap);
    let bar = row(bar, 0.0);

    let card = vec2((grid.rect.width().max(280.0 * scale) - 10.0 * scale) / 2.0, legend.height());
    let aside = vec2(card.x / 2.0 + 5.0 * scale, 0.0);
    let cards =
        [-aside, aside].map(|offset| Rect::from_center_size(legend.center() + offset, card));
    Layout {
        title: roomy.then_some(title),
        legend: roomy.then_some(cards),
        score: roomy.then_some(score),
        ..Layout::plain(status, grid.moved_to(pos2(grid.rect.left(), board.top())), bar, tools)
    }
}

/// The board on the left and the rest beside it, for a phone on its side.
fn low(area: Rect, geometry: Geometry, tools: usize) -> Layout {
    let mut rest = area.shrink(8.0);
    let bar = bottom(&mut rest, TOUCH_TARGET);
    let column = (rest.width() * 0.38).min(300.0);
    let space = Rect::from_min_size(rest.min, rest.size() - vec2(column + 16.0, 8.0));
    let grid = Grid::tiled(geometry, space, CELL);
    let left = rest.center().x - (grid.rect.width() + 16.0 + column) / 2.0;
    let grid = grid.moved_to(pos2(left, grid.rect.top()));

    let middle = pos2(grid.rect.right() + 16.0 + column / 2.0, grid.rect.center().y);
    let place = |y: f32, size: Vec2| Rect::from_center_size(middle + vec2(0.0, y), size);
    let card = vec2(column.min(200.0), 46.0);
    Layout {
        title: Some(place(-94.0, vec2(column, 40.0))),
        legend: Some([place(-10.0, card), place(44.0, card)]),
        score: Some(place(92.0, vec2(column, 26.0))),
        ..Layout::plain(place(-58.0, vec2(column, 26.0)), grid, bar, tools)
    }
}

/// The board at full height and the buttons in rows beside it, for what the lab leaves of a phone.
fn strip(area: Rect, geometry: Geometry, tools: usize) -> Layout {
    const GAP: f32 = 6.0;
    let rest = area.shrink(GAP);
    let (board, mut column) =
        rest.split_left_right_at_x(rest.left() + rest.height().min(rest.width() * 0.56));
    column.min.x += 2.0 * GAP;

    let across = tools.div_ceil(2).max(1);
    let fitting = vec2((column.width() + GAP) / across as f32, (column.height() - 26.0) / 3.0);
    let stride = fitting.min_elem().min(TOUCH_TARGET + GAP).floor();
    let size = vec2(stride * across as f32 - GAP, 26.0 + 3.0 * stride);
    let mut column = Rect::from_center_size(column.center(), size);
    let status = top(&mut column, 26.0 + GAP).shrink2(vec2(0.0, 5.0));
    let reset = top(&mut column, stride).with_max_y(column.top() - GAP);
    let square = |index: usize| {
        let offset = vec2((index % across) as f32, (index / across) as f32) * stride;
        Rect::from_min_size(column.min + offset, Vec2::splat(stride - GAP))
    };
    let plain = Layout::plain(status, Grid::tiled(geometry, board, CELL), reset, tools);
    Layout { reset, tools: (0..tools).map(square).collect(), ..plain }
}
