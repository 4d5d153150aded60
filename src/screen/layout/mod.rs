//! Where everything goes, in a window of any size and shape.

mod banner;
mod header;
mod legend;

use bevy_egui::egui::{Align2, Rect, Vec2, pos2, vec2};

use super::{GameArea, Panel, WideButton, grid::Grid};
use crate::{
    rules::Geometry,
    screen::look::{Arrangement, style::TOUCH_TARGET},
};

/// A cell's side in the window that a look was made for.
const CELL: f32 = 150.0;
/// A space smaller than this shows the top left of a layout for this size.
const SMALLEST: Vec2 = vec2(160.0, 160.0);

/// The least room that a message and its buttons need.
const MESSAGE: Vec2 = vec2(330.0, TOUCH_TARGET);

const BUTTON: Vec2 = vec2(148.0, TOUCH_TARGET);

/// The places of the screen's parts. Text takes its size from the height of its place.
#[derive(Clone)]
pub struct Layout {
    /// Left out where the board needs the room, as the legend and the score are.
    pub title: Option<Rect>,
    /// There only if the [`GameArea`] asks for it.
    pub message: Option<Rect>,
    /// A dark band behind the status.
    pub banner: Option<Rect>,
    pub status: Rect,
    /// A card for each player.
    pub legend: Option<[Rect; 2]>,
    pub score: Option<Rect>,
    pub grid: Grid,
    pub reset: Rect,
    /// A square for each feature's button.
    pub tools: Vec<Rect>,
    /// Those that the [`GameArea`] asks for, and has the room for.
    pub buttons: Vec<(WideButton, Rect)>,
    pub panel: Option<(Panel, Rect)>,
}

impl Layout {
    pub fn new(
        arrangement: Arrangement,
        area: &GameArea,
        geometry: Geometry,
        tools: usize,
    ) -> Self {
        let mut area = area.clone();
        let panel = area.panel.map(|panel| (panel, panel.cut(&mut area.rect)));
        // A card is large, and the board needs what is left.
        if area.panel == Some(Panel::Card) {
            area.has_message = false;
            area.buttons.clear();
        }
        let mut layout = Self::with_buttons(arrangement, &area, geometry, tools);
        if area.needs_coordinates {
            layout.grid = layout.grid.with_coordinates(geometry);
        }
        Self { panel, ..layout }
    }

    /// The buttons go in corners that are free anyway, or else in a strip of their own at the foot.
    fn with_buttons(
        arrangement: Arrangement,
        area: &GameArea,
        geometry: Geometry,
        tools: usize,
    ) -> Self {
        let layout = Self::with_message(arrangement, area, geometry, tools);
        let free_corners =
            [Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM]
                .map(|it| it.align_size_within_rect(BUTTON, area.rect.shrink(8.0)))
                .into_iter()
                .filter(|corner| !layout.parts().any(|part| part.intersects(corner.expand(4.0))));
        let buttons: Vec<_> = area.buttons.iter().copied().zip(free_corners).collect();
        // The other two arrangements keep the sizes of the samples that they carry on.
        let has_room = arrangement == Arrangement::Legend && area.rect.height() >= 400.0;
        if buttons.len() == area.buttons.len() || !has_room {
            return Self { buttons, ..layout };
        }

        let mut rest = area.clone();
        let strip = bottom(&mut rest.rect, BUTTON.y + 6.0);
        let stride = BUTTON.x + 8.0;
        let right = strip.center().x + stride * area.buttons.len() as f32 / 2.0;
        let place = |index: usize| {
            let left = right - stride * (index + 1) as f32 + 4.0;
            Rect::from_min_size(pos2(left, strip.top()), BUTTON)
        };
        let buttons = area.buttons.iter().copied().zip((0..).map(place)).collect();
        Self { buttons, ..Self::with_message(arrangement, &rest, geometry, tools) }
    }

    fn parts(&self) -> impl Iterator<Item = Rect> {
        let optional = [self.title, self.message, self.banner, self.score].into_iter().flatten();
        optional
            .chain(self.legend.into_iter().flatten())
            .chain([self.status, self.grid.rect, self.reset])
            .chain(self.tools.iter().copied())
    }

    fn with_message(
        arrangement: Arrangement,
        area: &GameArea,
        geometry: Geometry,
        tools: usize,
    ) -> Self {
        let layout = Self::arranged(arrangement, area.rect, geometry, tools);
        if !area.has_message {
            return layout;
        }
        // In the title's place if it fits there, so that the board does not move.
        if let Some(title) = layout.title
            && title.size().min(MESSAGE) == MESSAGE
        {
            // A title's letters leave room round them, and a message's background does not.
            let top = (title.top() - 14.0).max(area.rect.top() + 2.0);
            let bottom = (title.bottom() - 6.0).max(top + MESSAGE.y);
            let message = Some(title.with_min_y(top).with_max_y(bottom));
            return Self { title: None, message, ..layout };
        }
        let mut rest = area.rect;
        let strip = top(&mut rest, MESSAGE.y + 12.0).shrink(4.0);
        Self { message: Some(strip), ..Self::arranged(arrangement, rest, geometry, tools) }
    }

    fn arranged(arrangement: Arrangement, area: Rect, geometry: Geometry, tools: usize) -> Self {
        let area = Rect::from_min_size(area.min, area.size().max(SMALLEST));
        match arrangement {
            Arrangement::Legend => legend::layout(area, geometry, tools),
            Arrangement::Banner => banner::layout(area, geometry, tools),
            Arrangement::Header => header::layout(area, geometry, tools),
        }
    }

    /// What every layout has: the status, the board, and Reset sharing `bar` with the tools.
    fn plain(status: Rect, grid: Grid, bar: Rect, tools: usize) -> Self {
        let count = tools as f32;
        let side = bar.height().min(bar.width() / (count + 1.5));
        let gap = ((bar.width() - side * (count + 2.0)) / count.max(1.0))
            .clamp(1.0, (side * 0.18).max(1.0));
        let width = (bar.width() - count * (side + gap)).min(side * 2.8);
        let left = bar.center().x - (width + count * (side + gap)) / 2.0;

        let reset = Rect::from_min_size(pos2(left, bar.top()), vec2(width, side));
        let square = |index| {
            let offset = vec2(gap + index as f32 * (side + gap), 0.0);
            Rect::from_min_size(reset.right_top() + offset, Vec2::splat(side))
        };
        Self {
            title: None,
            message: None,
            banner: None,
            status,
            legend: None,
            score: None,
            grid,
            reset,
            tools: (0..tools).map(square).collect(),
            buttons: Vec::new(),
            panel: None,
        }
    }
}

/// Cuts a strip off the top of `space`.
fn top(space: &mut Rect, height: f32) -> Rect {
    let strip;
    (strip, *space) = space.split_top_bottom_at_y(space.top() + height);
    strip
}

/// Cuts a strip off the bottom of `space`.
fn bottom(space: &mut Rect, height: f32) -> Rect {
    let strip;
    (*space, strip) = space.split_top_bottom_at_y(space.bottom() - height);
    strip
}
