//! The game's screen: this project's `OnGUI`.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{
    board,
    layout::Layout,
    stage::{Stage, ui_in},
    surroundings::{reset_button, surroundings},
    view::Table,
};
use crate::resources::Actions;

/// Draws the game and queues what the player asks for. `table` is
/// read-only: of the game's data, this system can write only the queue.
pub fn board_ui(
    mut contexts: EguiContexts,
    table: Table,
    mut actions: ResMut<Actions>,
    mut stage: ResMut<Stage>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let area = stage.area.unwrap_or(ctx.viewport_rect());
    let ui = &mut ui_in(ctx, "screen", area);

    let mut view = table.view();
    if let Some(recording) = &stage.recording {
        view.position = recording.clone();
    }
    let layout = Layout::new(view.look.arrangement, area, view.geometry, stage.tools.len());
    surroundings(ui, &view, &layout);

    // A recording can be looked at, but not played.
    let live = stage.recording.is_none();
    board::play(ui, &view, &layout.grid, (live && !stage.hands_off).then_some(&mut actions));
    if reset_button(ui, &view, layout.reset) && live {
        actions.load(stage.new_game(view.geometry));
    }
    stage.layout = Some(layout);
    Ok(())
}
