// Four in a row: two players take turns to drop discs.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Color32, RichText, vec2};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

const COLUMNS: i32 = 7;
const ROWS: i32 = 6;
const NIGHT: Color32 = Color32::from_rgb(16, 22, 44);
const BLUE: Color32 = Color32::from_rgb(48, 82, 184);

/// This is a cell's column (x) and row (y). Row 0 is the lowest.
#[derive(Component)]
struct Cell(IVec2);

/// A cell has this component once a disc has landed in it.
#[derive(Component, Clone, Copy, PartialEq, Debug)]
enum Disc {
    Red,
    Yellow,
}

/// This marks the cells of the winning line.
#[derive(Component)]
struct Winning;

#[derive(Resource)]
enum Status {
    Turn(Disc),
    Won(Disc),
    Draw,
}

/// `draw` only records the player's wish. The rules apply it.
#[derive(Resource, Default)]
struct Wish {
    column: Option<i32>,
    new_game: bool,
}

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .insert_resource(Status::Turn(Disc::Red))
        .init_resource::<Wish>()
        .add_systems(Startup, set_up)
        .add_systems(Update, (restart, drop_disc, judge).chain())
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn set_up(mut commands: Commands) {
    commands.spawn(Camera2d);
    for column in 0..COLUMNS {
        for row in 0..ROWS {
            commands.spawn(Cell(IVec2::new(column, row)));
        }
    }
}

fn restart(
    mut commands: Commands,
    mut wish: ResMut<Wish>,
    discs: Query<Entity, With<Disc>>,
) {
    if wish.new_game {
        wish.new_game = false;
        commands.insert_resource(Status::Turn(Disc::Red));
        for entity in &discs {
            commands.entity(entity).remove::<(Disc, Winning)>();
        }
    }
}

/// A disc lands in the lowest empty cell, and the turn passes.
fn drop_disc(
    mut commands: Commands,
    mut wish: ResMut<Wish>,
    mut status: ResMut<Status>,
    empty_cells: Query<(Entity, &Cell), Without<Disc>>,
) {
    let Some(column) = wish.column.take() else { return };
    let Status::Turn(disc) = *status else { return };
    let lowest = empty_cells
        .iter()
        .filter(|(_, cell)| cell.0.x == column)
        .min_by_key(|(_, cell)| cell.0.y);
    let Some((entity, _)) = lowest else { return };
    commands.entity(entity).insert(disc);
    *status = match disc {
        Disc::Red => Status::Turn(Disc::Yellow),
        Disc::Yellow => Status::Turn(Disc::Red),
    };
}

/// This looks for a line from each disc, in four directions.
fn judge(
    mut commands: Commands,
    mut status: ResMut<Status>,
    discs: Query<(Entity, &Cell, &Disc)>,
) {
    let Status::Turn(_) = *status else { return };
    if discs.count() as i32 == COLUMNS * ROWS {
        *status = Status::Draw;
    }
    for (_, start, owner) in &discs {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let step = IVec2::new(right, up);
            let four =
                [0, 1, 2, 3].map(|count| start.0 + step * count);
            let mut line = Vec::new();
            for (entity, cell, disc) in &discs {
                if disc == owner && four.contains(&cell.0) {
                    line.push(entity);
                }
            }
            if line.len() == four.len() {
                *status = Status::Won(*owner);
                for entity in line {
                    commands.entity(entity).insert(Winning);
                }
            }
        }
    }
}

fn draw(
    mut contexts: EguiContexts,
    mut wish: ResMut<Wish>,
    status: Res<Status>,
    cells: Query<(&Cell, Option<&Disc>, Has<Winning>)>,
) -> Result {
    let context = contexts.ctx_mut()?.clone();
    let screen = context.viewport_rect();
    let builder = egui::UiBuilder::new().max_rect(screen);
    let mut ui = egui::Ui::new(context, "game".into(), builder);
    ui.painter().rect_filled(screen, 0.0, NIGHT);

    // A unit is one cell, and y counts up from the lowest row.
    let board = vec2(COLUMNS as f32, ROWS as f32);
    let unit =
        (screen.size() / (board + vec2(1.0, 4.0))).min_elem();
    let middle = (board - vec2(1.0, 1.0)) / 2.0;
    let area = |x: f32, y: f32, width: f32, height: f32| {
        let offset = vec2(x - middle.x, middle.y - y) * unit;
        let size = vec2(width, height) * unit;
        egui::Rect::from_center_size(screen.center() + offset, size)
    };

    let (message, disc) = match *status {
        Status::Turn(disc) => (format!("{disc:?} to move"), disc),
        Status::Won(disc) => (format!("{disc:?} wins!"), disc),
        Status::Draw => ("Nobody wins".to_string(), Disc::Yellow),
    };
    let text = RichText::new(message).size(unit * 0.7);
    let label = egui::Label::new(text.color(color(Some(&disc))));
    ui.put(area(middle.x, board.y + 0.4, board.x, 1.0), label);

    // Each column is a button, whose name is for screen readers.
    for column in 0..COLUMNS {
        let name = RichText::new(format!("Column {}", column + 1));
        let button = Button::new(name.color(BLUE).size(4.0));
        let place = area(column as f32, middle.y, 0.94, board.y);
        let button = button.fill(BLUE).corner_radius(unit);
        if ui.put(place, button).clicked() {
            wish.column = Some(column);
        }
    }
    for (Cell(cell), disc, is_winning) in &cells {
        let hole = area(cell.x as f32, cell.y as f32, 0.76, 0.76);
        ui.painter().rect_filled(hole, unit, color(disc));
        if is_winning {
            let ring = (unit * 0.1, Color32::WHITE);
            let center = hole.center();
            ui.painter().circle_stroke(center, unit / 3.0, ring);
        }
    }

    let text = RichText::new("New game").size(unit * 0.4);
    let button = Button::new(text.color(Color32::WHITE)).fill(BLUE);
    let place = area(middle.x, -1.4, 3.0, 0.9);
    if ui.put(place, button.corner_radius(unit)).clicked() {
        wish.new_game = true;
    }
    Ok(())
}

fn color(disc: Option<&Disc>) -> Color32 {
    match disc {
        Some(Disc::Red) => Color32::from_rgb(255, 104, 104),
        Some(Disc::Yellow) => Color32::from_rgb(255, 210, 84),
        None => NIGHT,
    }
}
