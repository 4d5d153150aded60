//! The dialog with which the header layout announces the end of a round.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align2, Area, Frame, Key, RichText},
};

use super::menu::Menu;
use crate::{
    look::{Arrangement, fonts},
    resources::Actions,
    systems::ui::{Stage, Table, UiSet, keys},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, end_dialog_ui.in_set(UiSet::Overlays));
}

fn end_dialog_ui(
    mut contexts: EguiContexts,
    table: Table,
    (stage, menu): (Res<Stage>, Res<Menu>),
    mut actions: ResMut<Actions>,
    mut dismissed: Local<bool>,
) -> Result {
    let view = table.view();
    *dismissed &= view.to_move().is_none();
    let wanted =
        view.look.arrangement == Arrangement::Header && view.to_move().is_none() && !*dismissed;
    let Some(layout) = stage
        .layout
        .as_ref()
        .filter(|_| wanted && menu.open.is_none() && stage.recording.is_none())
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
                    actions.load(stage.new_game(view.geometry));
                }
                *dismissed = ui.button(view.words.get("dismiss")).clicked()
                    || keys::take(ui.ctx(), Key::Escape);
            });
        });
    });
    Ok(())
}
