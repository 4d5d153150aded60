//! How the game looks: layout, painting, keys, themes, fonts and words. Nothing here changes the game.

pub mod access;
mod board;
mod cells;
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
mod toolbar;
mod view;
mod wide_button;
pub mod words;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{EguiContext, EguiPreUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext};

#[cfg(feature = "lab")]
pub use self::view::Square;
pub use self::{
    board::Board,
    gui::Screen,
    notice::{Notice, Notices},
    panel::Panel,
    slots::{Control, GameArea, ScreenLayout, UiSet, context, ui_in},
    toolbar::add_tool,
    view::{ComputerLevels, GameData, Position, View},
    wide_button::WideButton,
};
use self::{
    look::{Look, fonts, style},
    words::Words,
};
use crate::{
    resources::{Actions, BoardState},
    schedule::MoveSource,
    systems::board_ui,
};

/// What a [`Board`] needs, for an app that draws the board in an egui `Ui` of its own.
///
/// Add it beside `TicTacToePlugin` and bevy_egui's `EguiPlugin`. It leaves egui's style alone.
pub struct BoardPlugin;

impl Plugin for BoardPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Look>().init_resource::<Words>().init_resource::<ComputerLevels>();
        app.add_systems(
            PreUpdate,
            install_fonts.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass),
        );
    }
}

/// The game's own screen, filling the window.
pub fn plugin(app: &mut App) {
    app.add_plugins((BoardPlugin, slots::plugin, toolbar::plugin)).init_resource::<Notices>();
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
