//! Draws the game that has the student's plugin in it, with buttons for a new game.

use bevy::prelude::*;
use bevy_egui::egui::{Layout, Rect, Response, RichText, Ui, UiBuilder};
use ecs_lab::Scene;

use crate::{
    components::{Cell, Owner, Winning},
    course::lab::recorded_position,
    resources::{Actions, Rules, Turn},
    rules::{Game, Geometry},
    screen::{PlayerTitles, Position, Square, View, access},
};

/// The columns, rows and line length of each board that a button starts.
const BOARDS: [(u8, u8, u8); 3] = [(3, 3, 3), (4, 4, 3), (7, 6, 4)];
const CONTROLS_WIDTH: f32 = 160.0;
const CONTROLS_HEIGHT: f32 = 84.0;
const GAP: f32 = 12.0;

pub fn show(ui: &mut Ui, scene: Scene) -> Response {
    let position = scene.recording.and_then(recorded_position).or_else(|| read(scene.world));
    let view = View {
        position: position.unwrap_or_default(),
        look: scene.app.resource(),
        translations: scene.app.resource(),
        titles: &PlayerTitles::default(),
    };
    let (board_area, controls_area) = divide(ui.max_rect());

    let is_present = scene.recording.is_none();
    let waiting = scene.world.resource::<Actions>().first_move().filter(|_| is_present);
    if let Some(at) = view.buttons(ui, board_area, waiting).filter(|_| is_present) {
        scene.commands.push(move |world: &mut World| world.resource_mut::<Actions>().place(at));
    }

    let controls = UiBuilder::new().max_rect(controls_area).layout(Layout::default());
    let (reset, new_board) = show_controls(&mut ui.new_child(controls), &view);
    if let Some(board) = new_board {
        let load = move |world: &mut World| world.resource_mut::<Actions>().load(Game::new(board));
        scene.commands.push(load);
    }
    reset
}

/// The controls go beside the board in a wide pane, and under it in a tall one.
fn divide(pane: Rect) -> (Rect, Rect) {
    if pane.width() - CONTROLS_WIDTH > pane.height() - CONTROLS_HEIGHT {
        let (board, controls) = pane.split_left_right_at_x(pane.right() - CONTROLS_WIDTH);
        (board.with_max_x(board.right() - GAP), controls)
    } else {
        let (board, controls) = pane.split_top_bottom_at_y(pane.bottom() - CONTROLS_HEIGHT);
        (board.with_max_y(board.bottom() - GAP), controls)
    }
}

/// Returns the Reset button, and the board of the new game that has been asked for.
fn show_controls(ui: &mut Ui, view: &View) -> (Response, Option<Geometry>) {
    access::announce(&ui.label(RichText::new(view.status(View::name)).strong()));
    let row = ui.horizontal_wrapped(|ui| {
        let reset = ui.button(view.translations.get("reset"));
        let mut chosen = reset.clicked().then_some(view.geometry);
        for (columns, rows, k) in BOARDS {
            if ui.button(format!("{columns}×{rows}")).clicked() {
                chosen = Geometry::new(columns, rows, k).ok();
            }
        }
        (reset, chosen)
    });
    row.inner
}

fn read(world: &World) -> Option<Position> {
    let square = |(entity, cell, owner): (Entity, &Cell, &Owner)| Square {
        at: cell.at(),
        player: owner.player(),
        winning: world.entity(entity).contains::<Winning>(),
    };
    let mut cells = world.try_query::<(Entity, &Cell, &Owner)>()?;
    let mut squares: Vec<_> = cells.iter(world).map(square).collect();
    squares.sort_by_key(|square| square.at);
    // The student's code may have spawned a second cell in one place.
    squares.dedup_by_key(|square| square.at);
    Some(Position {
        geometry: world.get_resource::<Rules>()?.0,
        squares,
        turn: world.get_resource::<Turn>()?.0,
        result: *world.get_resource()?,
    })
}
