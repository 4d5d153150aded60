//! The game's screen: title, status, legend, board and Reset.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{
        self, Align2, Button, Key, LayerId, Rect, RichText, Stroke, StrokeKind, Ui, UiBuilder,
        pos2, vec2,
    },
};

use super::{
    board, keys,
    layout::Layout,
    view::{Table, View},
};
use crate::{
    look::{fonts, style},
    resources::Actions,
    rules::{Game, Player},
};

/// Draws the game and queues what the player asks for. `table` is read-only: the one thing this
/// system can write is the queue.
pub fn board_ui(mut contexts: EguiContexts, table: Table, mut actions: ResMut<Actions>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect());
    let ui = &mut Ui::new(ctx.clone(), "screen".into(), builder);
    let view = table.view();
    let layout = Layout::new(ui.max_rect(), view.geometry);

    surroundings(ui, &view, &layout);
    board::play(ui, &view, &layout.grid, &mut actions);
    if reset_button(ui, &view, layout.bar).clicked() || keys::pressed(ctx, Key::R) {
        actions.load(Game::new(view.geometry));
        ctx.request_repaint();
    }
    Ok(())
}

fn surroundings(ui: &Ui, view: &View, layout: &Layout) {
    view.look.background.cover(ui.painter(), ui.max_rect());
    if let Some(title) = layout.title {
        line(ui, view, title, &view.words.get("title"), fonts::bold);
    }
    let over = view.to_move().is_none();
    line(ui, view, layout.status, &view.status(), if over { fonts::bold } else { fonts::text });
    for (player, rect) in
        [Player::Player1, Player::Player2].into_iter().zip(layout.legend.into_iter().flatten())
    {
        player_card(ui, view, player, rect);
    }
}

/// A line of text in the middle of `rect`, as large as fits.
fn line(ui: &Ui, view: &View, rect: Rect, text: &str, font: fn(f32) -> egui::FontId) {
    let (painter, ink) = (ui.painter(), view.look.colours.ink);
    let size = rect.height() * 0.74;
    let width = painter.layout_no_wrap(text.to_owned(), font(size), ink).size().x;
    let size = size.min((size * rect.width() / width).floor());
    painter.text(rect.center(), Align2::CENTER_CENTER, text, font(size), ink);
}

/// A player's picture and name. The card of whoever is to move, or has won, is raised and framed.
fn player_card(ui: &Ui, view: &View, player: Player, rect: Rect) {
    let (painter, colours) = (ui.painter(), &view.look.colours);
    let unit = rect.size().min_elem();
    let rounding = (unit * 0.25).min(rect.width() * 0.12);
    let won = view.result.winner() == Some(player);

    if won || view.to_move() == Some(player) {
        painter.add(style::shadow(rounding / 18.0).as_shape(rect, rounding));
        let fill = if won { colours.winning } else { colours.card };
        painter.rect(
            rect,
            rounding,
            fill,
            Stroke::new(rounding / 5.0, colours.ink),
            StrokeKind::Inside,
        );
    } else {
        painter.rect(
            rect,
            rounding,
            colours.ground,
            Stroke::new(1.0, colours.shade(0.25)),
            StrokeKind::Inside,
        );
    }

    let inner = rect.shrink(unit * 0.12);
    let (picture, name) = if rect.aspect_ratio() < 1.0 {
        inner.split_top_bottom_at_fraction(0.78)
    } else {
        let (picture, name) = inner.split_left_right_at_x(inner.left() + unit * 0.85);
        (picture, name.shrink2(vec2(0.0, unit * 0.12)))
    };
    view.look.piece(player).fit(painter, picture, 1.0);
    line(ui, view, name, &view.name(player), fonts::bold);
}

fn reset_button(ui: &mut Ui, view: &View, bar: Rect) -> egui::Response {
    let rect =
        Rect::from_center_size(pos2(bar.center().x, bar.center().y), vec2(3.0, 1.0) * bar.height());
    let colours = &view.look.colours;
    let label = RichText::new(view.words.get("reset"))
        .font(fonts::bold(bar.height() * 0.4))
        .color(colours.card);
    ui.place(rect, Button::new(label).fill(colours.board).corner_radius(bar.height() * 0.26))
}
