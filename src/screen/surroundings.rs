//! What stands round the board: background, title, status, legend and Reset.

use bevy_egui::egui::{
    self, Button, Color32, FontId, Key, Rect, Shape, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

use super::{access, keys, layout::Layout, view::View};
use crate::{
    rules::Player,
    screen::look::{Arrangement, fonts, style},
};

pub fn background(ui: &Ui, view: &View, layout: &Layout) {
    let colours = &view.look.colours;
    ui.painter().rect_filled(ui.max_rect(), 0.0, colours.ground);
    if let Some(background) = &view.look.background {
        background.cover(ui.painter(), ui.max_rect());
    }
    if let Some(title) = layout.title {
        line_on_background(ui, view, title, &view.translations.get("title"), fonts::bold);
    }
    if let Some(banner) = layout.banner {
        ui.painter().rect_filled(banner, 0.0, colours.board);
    }
}

/// Draws the status line, and the players' cards.
pub fn status(ui: &Ui, view: &View, layout: &Layout) {
    let colours = &view.look.colours;
    let quiet = view.to_move().is_some() && view.look.arrangement == Arrangement::Legend;
    let status = view.status(View::title);
    let font = if quiet { fonts::text } else { fonts::bold };
    if layout.banner.is_some() {
        line(ui, layout.status, &status, font, colours.on_board());
    } else {
        line_on_background(ui, view, layout.status, &status, font);
    }
    let label = access::label(ui, layout.status, access::status_id(), &status);
    access::announce(&label);
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_role(egui::accesskit::Role::Status));

    if let Some([first, second]) = layout.legend {
        player_card(ui, view, Player::Player1, first);
        player_card(ui, view, Player::Player2, second);
    }
}

/// Writes a line of text in the middle of `rect`, as large as fits.
fn line(ui: &Ui, rect: Rect, text: &str, font: fn(f32) -> FontId, ink: Color32) -> Rect {
    fonts::fit(ui.painter(), rect, text, font(rect.height() * 0.74), ink)
}

/// Writes a line of text, on a plate if the background would swallow it.
fn line_on_background(ui: &Ui, view: &View, rect: Rect, text: &str, font: fn(f32) -> FontId) {
    // The plate lies under the text, but only the text knows the size. So it keeps its place in the order.
    let plate = ui.painter().add(Shape::Noop);
    let written = line(ui, rect, text, font, view.look.colours.ink);
    ui.painter().set(plate, view.look.plate_under(written));
}

/// Draws a player's picture and name. The card of whoever is to move, or has won, is raised and framed.
fn player_card(ui: &Ui, view: &View, player: Player, rect: Rect) {
    let painter = ui.painter();
    let colours = &view.look.colours;
    let unit = rect.size().min_elem();
    let rounding = (unit * 0.25).min(rect.width() * 0.12);
    let won = view.result.winner() == Some(player);

    if won || view.to_move() == Some(player) {
        painter.add(style::shadow(rounding / 18.0).as_shape(rect, rounding));
        let fill = if won { colours.winning } else { colours.card };
        painter.rect(rect, rounding, fill, (rounding / 5.0, colours.ink), StrokeKind::Inside);
    } else {
        let plate = view.look.plate.map(|plate| plate.lerp_to_gamma(colours.ink, 0.25));
        let fill = plate.unwrap_or(colours.ground);
        painter.rect(rect, rounding, fill, (1.0, colours.shade(0.25)), StrokeKind::Inside);
    }

    let inner = rect.shrink(unit * 0.12);
    let title = view.title(player);
    let is_upright = rect.aspect_ratio() < 1.0;
    // A computer's title is too long for one line of an upright card.
    let two_lines = title.split_once(' ').filter(|_| is_upright && title != view.name(player));
    let (picture, name) = if is_upright {
        inner.split_top_bottom_at_fraction(if two_lines.is_some() { 0.66 } else { 0.78 })
    } else {
        let (picture, name) = inner.split_left_right_at_x(inner.left() + unit * 0.85);
        (picture, name.shrink2(vec2(0.0, unit * 0.12)))
    };
    view.look.piece(player).paint(painter, picture.scale_from_center(1.12), 1.0, colours.card);
    if let Some((first, second)) = two_lines {
        let (upper, lower) = name.split_top_bottom_at_fraction(0.5);
        line(ui, upper, first, fonts::bold, colours.ink);
        line(ui, lower, second, fonts::bold, colours.ink);
    } else {
        line(ui, name, &title, fonts::bold, colours.ink);
    }
}

/// Draws Reset, and returns whether it was asked for, by the button or by its key.
pub fn reset_button(ui: &mut Ui, view: &View, rect: Rect) -> bool {
    let by_key = keys::pressed(ui.ctx(), Key::R);
    if view.look.arrangement == Arrangement::Banner && view.to_move().is_some() {
        return by_key;
    }
    let colours = &view.look.colours;
    let label = view.translations.get("reset");
    ui.spacing_mut().interact_size = egui::Vec2::ZERO;
    let rounding = rect.height() * 0.24;
    let button = Button::new(()).fill(colours.board).corner_radius(rounding).min_size(rect.size());
    let response = ui.place(rect, button);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &label));
    line(ui, rect.shrink2(vec2(6.0, rounding)), &label, fonts::bold, colours.on_board());
    if response.has_focus() {
        let stroke = (2.0, colours.on_board());
        let ring = rect.shrink(4.0);
        ui.painter().rect_stroke(ring, rect.height() * 0.16, stroke, StrokeKind::Inside);
    }
    response.clicked() || by_key
}
