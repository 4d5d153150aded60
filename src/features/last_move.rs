//! Marks the newest piece, which on a large board is hard to find.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{StrokeKind, vec2},
};

use super::real_game::{Decide, outside_sandbox, remove_when_sandbox_opens};
use crate::{
    components::{Cell, LastMove, Owner, set_component},
    resources::{Allowed, BoardState, History, between_passes},
    screen::{GameData, ScreenLayout, UiSet, access, ui_in},
};

/// A board with more cells than this is crowded.
const MAX_UNCROWDED_CELLS: usize = 25;

pub fn plugin(app: &mut App) {
    app.register_type::<LastMove>().add_plugins(remove_when_sandbox_opens::<LastMove>);
    app.add_systems(
        Update,
        mark_last_move.run_if(between_passes).run_if(outside_sandbox).after(Decide),
    );
    let is_shown = not(in_state(BoardState::Recording));
    app.add_systems(EguiPrimaryContextPass, last_move_ui.run_if(is_shown).in_set(UiSet::Overlays));
}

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
    let ctx = contexts.ctx_mut()?;
    let view = game_data.view();
    if let Some(square) = view.square(cell.at()) {
        access::describe(ctx, access::status_id(), view.describe(square));
    }
    if let Some(layout) = &layout.0 {
        let rect = layout.grid.cell(cell.at());
        let side = layout.grid.side;
        let ui = ui_in(ctx, "last move", rect.expand(side));
        let colours = &view.look.colours;
        // Among dozens of equal pieces a dot is lost, so there the whole cell is ringed and tinted.
        if view.squares.len() > MAX_UNCROWDED_CELLS {
            let rounding = layout.grid.rounding();
            let width = (side * 0.08).max(2.0);
            let tint = colours.accent.gamma_multiply(0.22);
            let halo = (width + 1.5, colours.card);
            ui.painter().rect(rect, rounding, tint, halo, StrokeKind::Outside);
            ui.painter().rect_stroke(rect, rounding, (width, colours.accent), StrokeKind::Outside);
        }
        let radius = (side * 0.05).max(2.0);
        let centre = rect.right_bottom() - vec2(1.0, 1.0) * (radius + side * 0.05);
        ui.painter().circle_filled(centre, radius, colours.accent);
    }
    Ok(())
}
