//! The game's screen: title, status, legend, board and Reset.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Button, Key, Rect, RichText, Stroke, StrokeKind, Ui, vec2},
};

use super::{
    board, keys,
    layout::Layout,
    stage::{Stage, ui_in},
    view::{Table, View},
};
use crate::{
    look::{fonts, style},
    resources::Actions,
    rules::{Game, Player},
};

/// Draws the game and queues what the player asks for. `table` is
/// read-only: of the game's data, this system can write only the queue.
pub fn board_ui(
    mut contexts: EguiContexts,
    table: Table,
    mut actions: ResMut<Actions>,
    mut stage: ResMut<Stage>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let area = stage.area.unwrap_or(ctx.viewport_rect());
    let ui = &mut ui_in(ctx, "screen", area);

    let mut view = table.view();
    if let Some(recording) = &stage.recording {
        view.position = recording.clone();
    }
    let layout = Layout::new(area, view.geometry, stage.tools.len());
    surroundings(ui, &view, &layout);

    // A recording can be looked at, but not played.
    if stage.recording.is_some() {
        ui.disable();
        ui.set_opacity(1.0);
    }
    board::play(ui, &view, &layout.grid, &mut actions);
    if reset_button(ui, &view, layout.reset) {
        actions.load(Game::new(view.geometry));
    }
    stage.layout = Some(layout);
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
    fonts::fit(ui.painter(), rect, text, font(rect.height() * 0.74), view.look.colours.ink);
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

/// Whether Reset was asked for, by the button or by its key.
fn reset_button(ui: &mut Ui, view: &View, rect: Rect) -> bool {
    let colours = &view.look.colours;
    let label = RichText::new(view.words.get("reset"))
        .font(fonts::bold(rect.height() * 0.38))
        .color(colours.card);
    ui.spacing_mut().button_padding = egui::Vec2::ZERO;
    let button = Button::new(label).fill(colours.board).corner_radius(rect.height() * 0.24);
    let asked =
        ui.place(rect, button).clicked() || (ui.is_enabled() && keys::pressed(ui.ctx(), Key::R));
    if asked {
        ui.ctx().request_repaint();
    }
    asked
}
