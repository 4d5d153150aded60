//! The dialog with which the header layout announces the end of a round.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align, Layout, PointerButton, Response},
};

use super::menu::Menu;
use crate::{
    resources::{self, Allowed, Request, Requests},
    screen::{
        GameArea, GameData, Panel, ScreenLayout, UiSet, View, keys,
        look::{Arrangement, Look, fonts},
    },
};

/// A click sooner than this after the last move was meant for the board.
const SETTLING_TIME: Duration = Duration::from_millis(600);

#[derive(Resource, Default)]
struct EndDialog {
    /// `None` while the round goes on.
    ended_at: Option<Duration>,
    is_dismissed: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<EndDialog>().add_systems(
        EguiPrimaryContextPass,
        (ask_for_room.in_set(UiSet::Panels), end_dialog_ui.in_set(UiSet::Overlays)),
    );
}

fn ask_for_room(
    result: Res<resources::Result>,
    look: Res<Look>,
    allowed: Res<Allowed>,
    time: Res<Time<Real>>,
    mut dialog: ResMut<EndDialog>,
    mut area: ResMut<GameArea>,
) {
    if *result == resources::Result::Ongoing {
        *dialog = EndDialog::default();
        return;
    }
    dialog.ended_at.get_or_insert(time.elapsed());
    if look.arrangement == Arrangement::Header && allowed.set_up && !dialog.is_dismissed {
        area.ask_for(Panel::Strip);
    }
}

fn end_dialog_ui(
    mut contexts: EguiContexts,
    game_data: GameData,
    layout: Res<ScreenLayout>,
    menu: Res<Menu>,
    time: Res<Time<Real>>,
    mut dialog: ResMut<EndDialog>,
    mut requests: ResMut<Requests>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let view = game_data.view();
    let Some(mut ui) = Panel::Strip.show(ctx, &layout) else {
        return Ok(());
    };
    let is_new = dialog.ended_at.is_some_and(|ended| time.elapsed() - ended < SETTLING_TIME);
    let is_chosen = |button: Response| {
        button.clicked() && !(is_new && button.clicked_by(PointerButton::Primary))
    };

    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if is_chosen(ui.button(view.translations.get("dismiss")))
            || (menu.open.is_none() && keys::take_escape(ctx))
        {
            dialog.is_dismissed = true;
            ctx.request_repaint();
        }
        if is_chosen(ui.button(view.translations.get("play-again"))) {
            requests.push(Request::Reset);
        }
        let rest = ui.available_rect_before_wrap();
        let status = view.status(View::title);
        fonts::fit(ui.painter(), rest, &status, fonts::bold(24.0), view.look.colours.ink);
    });
    Ok(())
}
