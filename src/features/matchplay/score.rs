//! The score, under the board and in the menu.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Button, Rect, Ui, pos2, vec2},
};

use crate::{
    features::{
        menu::{self, Page},
        real_game::{Score, Timeline},
    },
    resources::{Allowed, Request, Requests},
    rules::Player,
    screen::{GameData, ScreenLayout, UiSet, View, access, look::fonts, ui_in},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, score_ui.in_set(UiSet::Overlays));
    menu::add_section(app, Page::Game, score_section);
}

fn score_text(view: &View, Score { player1, player2, draws }: Score) -> String {
    let (one, two) = (view.name(Player::Player1), view.name(Player::Player2));
    view.translations.with(
        "score",
        &[
            ("one", &one),
            ("first", &player1),
            ("two", &two),
            ("second", &player2),
            ("draws", &draws),
        ],
    )
}

fn score_ui(
    mut contexts: EguiContexts,
    game_data: GameData,
    layout: Res<ScreenLayout>,
    timeline: Res<Timeline>,
) -> Result {
    let Some(rect) = layout.0.as_ref().and_then(|layout| layout.score) else {
        return Ok(());
    };
    let view = game_data.view();
    let score = timeline.score();
    let Score { player1, player2, draws } = score;
    let ui = ui_in(contexts.ctx_mut()?, "score", rect);
    let colours = &view.look.colours;
    access::announce(&access::label(&ui, rect, ui.id().with("score"), &score_text(&view, score)));

    // Widths are in units of the height: a piece, the wins, a piece, and then any draws.
    let width = if draws > 0 { 8.2 } else { 4.4 };
    let unit = rect.height().min(rect.width() / width);
    let whole = Rect::from_center_size(rect.center(), vec2(width, 1.15) * unit);
    ui.painter().add(view.look.plate_under(whole));
    let mut left = rect.center().x - unit * width / 2.0;
    let mut next = |units: f32| {
        left += unit * units;
        let centre = pos2(left - unit * units / 2.0, rect.center().y);
        Rect::from_center_size(centre, vec2(units, 1.0) * unit)
    };
    view.look.piece(Player::Player1).paint(ui.painter(), next(1.0), 1.0, colours.ground);
    let wins = format!("{player1} : {player2}");
    fonts::fit(ui.painter(), next(2.4), &wins, fonts::bold(unit * 0.74), colours.ink);
    view.look.piece(Player::Player2).paint(ui.painter(), next(1.0), 1.0, colours.ground);
    if draws > 0 {
        let text = view.translations.with("score-draws", &[("draws", &draws)]);
        let place = next(3.8).shrink2(vec2(unit * 0.2, 0.0));
        fonts::fit(ui.painter(), place, &text, fonts::text((unit * 0.56).max(12.0)), colours.ink);
    }
    Ok(())
}

fn score_section(
    InMut(ui): InMut<Ui>,
    game_data: GameData,
    timeline: Res<Timeline>,
    allowed: Res<Allowed>,
    mut requests: ResMut<Requests>,
) {
    let view = game_data.view();
    menu::heading(ui, score_text(&view, timeline.score()));
    let button = Button::new(view.translations.get("new-match"));
    if ui.add_enabled(allowed.clear_score, button).clicked() {
        requests.push(Request::ClearScore);
    }
}
