//! The score. It is counted from the timeline each time, so no undo can put it wrong.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Rect, Sense, Ui, WidgetInfo, WidgetType, vec2},
};

use super::{Timeline, Travel};
use crate::{
    features::menu::{self, Page},
    look::fonts,
    resources,
    rules::{Game, Player},
    systems::ui::{Stage, Table, UiSet, View, ui_in},
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, score_ui.in_set(UiSet::Overlays));
    menu::add_section(app, Page::Game, score_section);
}

/// Player 1's wins, the draws, and Player 2's wins.
fn score(timeline: &Timeline) -> [usize; 3] {
    use resources::Result::{Draw, Player1Won, Player2Won};
    [Player1Won, Draw, Player2Won]
        .map(|result| timeline.results().filter(|&it| it == result).count())
}

fn in_words(view: &View, [first, draws, second]: [usize; 3]) -> String {
    let (one, two) = (view.name(Player::Player1), view.name(Player::Player2));
    view.words.with(
        "score",
        &[("one", &one), ("first", &first), ("two", &two), ("second", &second), ("draws", &draws)],
    )
}

fn score_ui(
    mut contexts: EguiContexts,
    table: Table,
    stage: Res<Stage>,
    timeline: Res<Timeline>,
) -> Result {
    let Some(rect) = stage.layout.as_ref().and_then(|layout| layout.score) else {
        return Ok(());
    };
    let (view, [first, draws, second]) = (table.view(), score(&timeline));
    let ui = ui_in(contexts.ctx_mut()?, "score", rect);
    let colours = &view.look.colours;
    let response = ui.interact(rect, ui.id().with("score"), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Label, true, in_words(&view, [first, draws, second]))
    });

    // Widths are in units of the height: a piece, the wins, a piece, and then any draws.
    let width = if draws > 0 { 8.2 } else { 4.4 };
    let unit = rect.height().min(rect.width() / width);
    let mut left = rect.center().x - unit * width / 2.0;
    let mut next = |units: f32| {
        left += unit * units;
        Rect::from_center_size(
            [left - unit * units / 2.0, rect.center().y].into(),
            vec2(units, 1.0) * unit,
        )
    };
    view.look.piece(Player::Player1).paint(ui.painter(), next(1.0), 1.0, colours.ground);
    fonts::fit(
        ui.painter(),
        next(2.4),
        &format!("{first} : {second}"),
        fonts::bold(unit * 0.74),
        colours.ink,
    );
    view.look.piece(Player::Player2).paint(ui.painter(), next(1.0), 1.0, colours.ground);
    if draws > 0 {
        let text = view.words.with("score-draws", &[("draws", &draws)]);
        fonts::fit(
            ui.painter(),
            next(3.8).shrink2(vec2(unit * 0.2, 0.0)),
            &text,
            fonts::text((unit * 0.56).max(12.0)),
            colours.ink,
        );
    }
    Ok(())
}

fn score_section(InMut(ui): InMut<Ui>, table: Table, mut travel: Travel, words: Res<Words>) {
    let (view, score) = (table.view(), score(&travel.timeline));
    menu::heading(ui, in_words(&view, score));
    let possible = travel.is_possible() && score != [0; 3];
    if ui.add_enabled(possible, bevy_egui::egui::Button::new(words.get("new-match"))).clicked() {
        travel.go(|timeline| timeline.begin(Game::new(view.geometry), true));
    }
}
