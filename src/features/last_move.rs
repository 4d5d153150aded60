//! Marks the newest piece, which on a large board is hard to find.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::vec2};

use super::real_game::Decide;
use crate::{
    components::{Cell, LastMove, Owner, set_component},
    resources::{Allowed, History, between_passes},
    screen::{GameData, ScreenLayout, UiSet, access, ui_in},
};

pub fn plugin(app: &mut App) {
    app.register_type::<LastMove>();
    app.add_systems(Update, mark_last_move.run_if(between_passes).after(Decide));
    let is_shown = |allowed: Res<Allowed>| allowed.browse;
    app.add_systems(EguiPrimaryContextPass, last_move_ui.run_if(is_shown).in_set(UiSet::Overlays));
}

/// A sandbox gets no mark, so that a lesson's cells have only the components that it speaks of.
fn mark_last_move(
    cells: Query<(Entity, &Cell, &Owner, Option<&LastMove>)>,
    history: Res<History>,
    allowed: Res<Allowed>,
    mut commands: Commands,
) {
    for (entity, cell, owner, mark) in &cells {
        let is_last = history.moves.last() == Some(&cell.at()) && *owner != Owner::Nobody;
        let wanted = (is_last && allowed.browse).then_some(LastMove);
        set_component(&mut commands.entity(entity), mark, wanted);
    }
}

fn last_move_ui(
    mut contexts: EguiContexts,
    cell: Single<&Cell, With<LastMove>>,
    layout: Res<ScreenLayout>,
    game_data: GameData,
) -> Result {
    let (ctx, view) = (contexts.ctx_mut()?, game_data.view());
    if let Some(square) = view.square(cell.at()) {
        access::describe(ctx, access::status_id(), view.describe(square));
    }
    if let Some(layout) = &layout.0 {
        let (rect, side) = (layout.grid.cell(cell.at()), layout.grid.side);
        let radius = (side * 0.035).max(2.0);
        let centre = rect.right_bottom() - vec2(1.0, 1.0) * (radius + side * 0.06);
        let ui = ui_in(ctx, "last move", rect);
        ui.painter().circle_filled(centre, radius, view.look.colours.accent);
    }
    Ok(())
}
