//! The coach's marks on the board. Each has a shape of its own, so none depends on its colour.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2},
};

use super::is_allowed;
use crate::{
    components::{Cell, Hint, Mistake, MustBlock, ProvenOutcome},
    resources::BoardState,
    rules::Coord,
    screen::{GameData, ScreenLayout, UiSet, access, look::fonts, ui_in},
};

const TRIANGLE_UP: &[(f32, f32)] = &[(0.0, -1.1), (1.1, 0.8), (-1.1, 0.8)];
const SQUARE: &[(f32, f32)] = &[(-0.7, -0.7), (0.7, -0.7), (0.7, 0.7), (-0.7, 0.7)];
const TRIANGLE_DOWN: &[(f32, f32)] = &[(0.0, 1.1), (-1.1, -0.8), (1.1, -0.8)];

pub fn plugin(app: &mut App) {
    // In a sandbox, the marks are those that the student has added by hand.
    let is_shown = is_allowed.or_else(in_state(BoardState::Sandbox));
    app.add_systems(EguiPrimaryContextPass, marks_ui.run_if(is_shown).in_set(UiSet::Overlays));
}

fn marks_ui(
    mut contexts: EguiContexts,
    game_data: GameData,
    outcomes: Query<(&Cell, &ProvenOutcome)>,
    threats: Query<&Cell, With<MustBlock>>,
    hints: Query<&Cell, With<Hint>>,
    mistakes: Query<&Cell, With<Mistake>>,
    layout: Res<ScreenLayout>,
) -> Result {
    let Some(grid) = layout.0.as_ref().map(|layout| layout.grid) else {
        return Ok(());
    };
    let view = game_data.view();
    let ui = ui_in(contexts.ctx_mut()?, "coach", grid.rect);
    let painter = ui.painter();
    let colours = &view.look.colours;
    // Each mark is also a label, for a screen reader.
    let label = |id: &str, at: Coord| {
        let text = view.translations.with(id, &[("cell", &at)]);
        access::label(&ui, grid.cell(at), ui.id().with((id, at)), &text)
    };
    let size = (grid.side * 0.13).max(5.0);

    for (cell, outcome) in &outcomes {
        let (id, corners, colour) = match outcome {
            ProvenOutcome::Win => ("mark-win", TRIANGLE_UP, colours.green()),
            ProvenOutcome::Draw => ("mark-draw", SQUARE, colours.faint_ink()),
            ProvenOutcome::Loss => ("mark-loss", TRIANGLE_DOWN, colours.warm()),
        };
        let centre = label(id, cell.at()).rect.center();
        let points = corners.iter().map(|&(x, y)| centre + vec2(x, y) * size).collect();
        painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
    }
    for cell in &threats {
        let mark = label("mark-block", cell.at());
        access::announce(&mark);
        let corner = mark.rect.right_top() + vec2(-1.0, 1.0) * grid.side * 0.2;
        let radius = (grid.side * 0.14).max(7.0);
        painter.circle_filled(corner, radius, colours.warm());
        painter.text(corner, Align2::CENTER_CENTER, "!", fonts::bold(radius * 1.6), colours.card);
    }

    for cell in &hints {
        let mark = label("hint-is", cell.at());
        access::announce(&mark);
        dashed_ring(&ui, mark.rect, colours.accent);
    }
    for cell in &mistakes {
        let rect = grid.cell(cell.at());
        let stroke = Stroke::new((grid.side * 0.06).max(2.0), colours.warm());
        painter.rect_stroke(rect, grid.rounding(), stroke, StrokeKind::Inside);
    }
    Ok(())
}

fn dashed_ring(ui: &Ui, cell: Rect, colour: Color32) {
    let radius = cell.size().min_elem() * 0.42;
    let point = |step: u8| cell.center() + Vec2::angled(f32::from(step) * TAU / 48.0) * radius;
    let stroke = Stroke::new((radius * 0.11).max(2.5), colour);
    for dash in 0..8 {
        ui.painter().line((6 * dash..6 * dash + 5).map(point).collect(), stroke);
    }
}
