//! The bar above the board that says when it is not the real game, or when the computer waits.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align, Label, Layout, Rect, RichText, UiBuilder, Vec2, vec2},
};

use super::{Looking, Timeline};
use crate::{
    resources::{Allowed, BoardState, Request, Requests},
    screen::{
        GameArea, ScreenLayout, UiSet, access,
        look::{Look, fonts, icons::Icon, style::TOUCH_TARGET},
        translations::Translations,
        ui_in,
    },
};

const LARGEST: Vec2 = vec2(560.0, TOUCH_TARGET + 10.0);
/// From this width up, the way back has its label beside its icon.
const WIDE: f32 = 500.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (ask_for_room.in_set(UiSet::Panels), message_bar_ui.in_set(UiSet::Overlays)),
    );
}

fn ask_for_room(state: Res<State<BoardState>>, allowed: Res<Allowed>, mut area: ResMut<GameArea>) {
    // The list of moves calls the cells by name.
    area.needs_coordinates |= *state == BoardState::MoveList;
    area.has_message = allowed.play_on || allowed.go_back;
}

fn message_bar_ui(
    mut contexts: EguiContexts,
    layout: Res<ScreenLayout>,
    (state, allowed): (Res<State<BoardState>>, Res<Allowed>),
    (looking, timeline): (Res<Looking>, Res<Timeline>),
    (look, translations): (Res<Look>, Res<Translations>),
    mut requests: ResMut<Requests>,
) -> Result {
    let Some(place) = layout.0.as_ref().and_then(|layout| layout.message) else {
        return Ok(());
    };
    let message = if *state == BoardState::Link {
        translations.get("bar-link")
    } else if *state == BoardState::MoveList {
        let (game, shown) = looking.game(&timeline);
        translations.with("bar-move", &[("number", &shown), ("count", &game.moves.len())])
    } else {
        translations.get("bar-waiting")
    };

    let rect = Rect::from_center_size(place.center(), place.size().min(LARGEST));
    let mut bar = ui_in(contexts.ctx_mut()?, "message bar", rect);
    bar.painter().rect_filled(rect, 14, look.colours.winning);
    let margin = (rect.height() - TOUCH_TARGET) / 2.0;
    let inner = rect.shrink(margin).with_min_x(rect.left() + 14.0);
    let from_the_right = Layout::right_to_left(Align::Center);
    let mut ui = bar.new_child(UiBuilder::new().max_rect(inner).layout(from_the_right));

    let back = Icon::CLOSE.button(translations.get("bar-back")).captioned(rect.width() >= WIDE);
    if allowed.go_back && ui.add(back).clicked() {
        requests.push(Request::GoBack);
    }
    let play_on = RichText::new(translations.get("bar-play-on")).font(fonts::bold(15.0));
    if allowed.play_on && ui.button(play_on).clicked() {
        requests.push(Request::PlayOn);
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let label = Label::new(RichText::new(message).font(fonts::bold(15.0))).wrap();
        access::announce(&ui.add(label));
    });
    Ok(())
}
