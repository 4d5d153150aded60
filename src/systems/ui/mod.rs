//! The views. They are immediate mode, as Unity's `OnGUI` is: every frame they draw from the World
//! and queue actions. They change no game state.

mod board;
mod cells;
mod grid;
pub mod keys;
mod layout;
mod notice;
mod paint;

mod screen;
mod stage;
mod surroundings;
mod view;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{EguiContext, EguiPreUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext};

pub use self::{
    board::Board,
    notice::{Notice, Notices},
    stage::{Control, Stage, UiSet, add_tool, context, ui_in},
    view::{Position, Table, View},
};
use crate::{
    look::{Look, fonts, style},
    resources::Actions,
    systems::MoveSource,
    words::Words,
};

/// What a [`Board`] needs, for an app that draws the board in an egui `Ui` of its own.
///
/// Add it beside `TicTacToePlugin` and bevy_egui's `EguiPlugin`. It leaves egui's style alone.
pub struct BoardPlugin;

impl Plugin for BoardPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Look>().init_resource::<Words>();
        app.add_systems(
            PreUpdate,
            install_fonts.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass),
        );
    }
}

/// The game's own screen, filling the window.
pub fn plugin(app: &mut App) {
    app.add_plugins(BoardPlugin).init_resource::<Notices>().init_resource::<Stage>();
    app.add_systems(Update, apply_style);
    app.add_systems(Last, redraw_while_actions_wait);
    app.configure_sets(
        EguiPrimaryContextPass,
        (UiSet::Panels, UiSet::Screen, UiSet::Overlays, UiSet::Dialogs).chain(),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (screen::board_ui.in_set(MoveSource), stage::tools_ui).chain().in_set(UiSet::Screen),
            // First, so that Esc closes a notice before anything under it.
            notice::notice_ui.before(UiSet::Panels),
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
