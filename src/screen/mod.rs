//! How the game looks: layout, painting, keys, themes, fonts and translations. Nothing here changes the game.
#![cfg(feature = "screen")]

pub mod access;
mod board;
mod cells;
mod focus;
mod grid;
mod gui;
pub mod keys;
mod layout;
pub mod look;
mod notice;
mod paint;
mod panel;
mod slots;
mod surroundings;
pub mod translations;
mod view;
mod wide_button;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{EguiContext, EguiPreUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext};

pub use self::{
    board::Board,
    gui::Screen,
    notice::{Notice, Notices},
    panel::Panel,
    slots::{Control, GameArea, ScreenLayout, UiSet, add_tool, context, ui_in},
    view::{GameData, PlayerTitles, Position, Square, View},
    wide_button::WideButton,
};
use self::{
    look::{Look, fonts, style},
    translations::Translations,
};
use crate::{
    resources::{Actions, BoardState},
    schedule::MoveSource,
    systems::ui::board_ui,
};

/// What a [`Board`] needs, for an app that draws the board in an egui `Ui` of its own.
///
/// Add it beside `TicTacToePlugin` and bevy_egui's `EguiPlugin`. It leaves egui's style alone.
pub struct BoardPlugin;

impl Plugin for BoardPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Look>().init_resource::<Translations>().init_resource::<PlayerTitles>();
        app.add_systems(
            PreUpdate,
            (install_fonts, focus::note_focus)
                .after(EguiPreUpdateSet::InitContexts)
                .before(EguiPreUpdateSet::BeginPass),
        );
    }
}

/// The game's own screen, filling the window.
pub fn plugin(app: &mut App) {
    app.add_plugins((BoardPlugin, slots::plugin)).init_resource::<Notices>();
    app.add_systems(Update, apply_style);
    app.add_systems(Last, redraw_while_actions_wait);
    app.add_systems(
        EguiPrimaryContextPass,
        (
            // First, so that Esc closes a notice before anything under it.
            notice::notice_ui.before(UiSet::Panels),
            // The lab draws a recording itself.
            board_ui
                .run_if(not(in_state(BoardState::Recording)))
                .in_set(MoveSource)
                .in_set(UiSet::Screen),
            focus::keep_focus_on_disabled_button.after(UiSet::Dialogs),
        ),
    );
}

fn install_fonts(contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in contexts {
        fonts::install(context.get_mut());
    }
}

fn apply_style(look: Res<Look>, mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>) {
    if look.is_changed() || context.is_added() {
        style::apply(context.get_mut(), &look.colours);
    }
}

/// Whoever queues an action, the rules need another frame for it, and a sleeping app has none.
fn redraw_while_actions_wait(
    actions: Res<Actions>,
    mut waiting: Local<usize>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // Only while the queue is moving: in a paused lab it may wait for hours.
    if std::mem::replace(&mut *waiting, actions.len()) != actions.len() {
        redraw.write(RequestRedraw);
    }
}
