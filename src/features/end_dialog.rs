//! The dialog with which the header layout announces the end of a round.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align2, Area, Frame, RichText},
};

use super::menu::Menu;
use crate::{
    resources::{Allowed, Request, Requests},
    screen::{
        GameData, ScreenLayout, UiSet, keys,
        look::{Arrangement, fonts},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, end_dialog_ui.in_set(UiSet::Overlays));
}

fn end_dialog_ui(
    mut contexts: EguiContexts,
    game_data: GameData,
    (layout, allowed, menu): (Res<ScreenLayout>, Res<Allowed>, Res<Menu>),
    mut requests: ResMut<Requests>,
    mut dismissed: Local<bool>,
) -> Result {
    let view = game_data.view();
    *dismissed &= view.to_move().is_none();
    let wanted =
        view.look.arrangement == Arrangement::Header && view.to_move().is_none() && !*dismissed;
    let Some(layout) =
        layout.0.as_ref().filter(|_| wanted && menu.open.is_none() && allowed.set_up)
    else {
        return Ok(());
    };

    let ctx = contexts.ctx_mut()?;
    let area = Area::new("end of the round".into())
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(layout.grid.rect.center());
    area.show(ctx, |ui| {
        Frame::window(ui.style()).inner_margin(16).show(ui, |ui| {
            ui.set_width(220.0);
            ui.vertical_centered_justified(|ui| {
                ui.label(RichText::new(view.status()).font(fonts::bold(24.0)));
                if ui.button(view.words.get("play-again")).clicked() {
                    requests.push(Request::Reset);
                }
                *dismissed =
                    ui.button(view.words.get("dismiss")).clicked() || keys::take_escape(ui.ctx());
            });
        });
    });
    Ok(())
}
