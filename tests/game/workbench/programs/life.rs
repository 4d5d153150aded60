// Conway's Game of Life. One entity per cell, drawn with the painter.
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Sense};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};
use std::collections::HashSet;
use std::time::Duration;

const W: i32 = 20;
const H: i32 = 20;
const CELL: f32 = 14.0;

#[derive(Component)]
struct Cell {
    x: i32,
    y: i32,
}

#[derive(Component, Deref, DerefMut)]
struct Alive(bool);

#[derive(Resource)]
struct Sim {
    running: bool,
    step_once: bool,
    generation: u64,
    speed: f32,
    timer: Timer,
}

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_plugins(EguiPlugin::default())
        .insert_resource(Sim {
            running: false,
            step_once: false,
            generation: 0,
            speed: 5.0,
            timer: Timer::from_seconds(0.2, TimerMode::Repeating),
        })
        .add_systems(Startup, setup)
        .add_systems(Update, step)
        .add_systems(EguiPrimaryContextPass, ui)
        .run();
}

fn setup(mut commands: Commands) {
    commands.spawn(Camera2d);
    let r_pentomino = [(10, 9), (11, 9), (9, 10), (10, 10), (10, 11)];
    for y in 0..H {
        for x in 0..W {
            commands.spawn((Cell { x, y }, Alive(r_pentomino.contains(&(x, y)))));
        }
    }
}

fn step(time: Res<Time>, mut sim: ResMut<Sim>, mut cells: Query<(&Cell, &mut Alive)>) {
    let period = Duration::from_secs_f32(1.0 / sim.speed);
    sim.timer.set_duration(period);
    let due = sim.running && sim.timer.tick(time.delta()).just_finished();
    if !due && !std::mem::take(&mut sim.step_once) {
        return;
    }
    let living: HashSet<(i32, i32)> =
        cells.iter().filter(|(_, a)| a.0).map(|(c, _)| (c.x, c.y)).collect();
    for (cell, mut alive) in &mut cells {
        let mut n = 0;
        for dy in -1..=1 {
            for dx in -1..=1 {
                let at = ((cell.x + dx).rem_euclid(W), (cell.y + dy).rem_euclid(H));
                if (dx, dy) != (0, 0) && living.contains(&at) {
                    n += 1;
                }
            }
        }
        **alive = matches!((**alive, n), (true, 2) | (_, 3));
    }
    sim.generation += 1;
}

fn ui(
    mut contexts: EguiContexts,
    mut sim: ResMut<Sim>,
    mut cells: Query<(&Cell, &mut Alive)>,
) -> Result {
    egui::Window::new("Life").show(contexts.ctx_mut()?, |ui| {
        ui.horizontal(|ui| {
            ui.checkbox(&mut sim.running, "Run");
            if ui.button("Step").clicked() {
                sim.step_once = true;
            }
            if ui.button("Clear").clicked() {
                cells.iter_mut().for_each(|(_, mut a)| a.0 = false);
                sim.generation = 0;
            }
        });
        ui.add(egui::Slider::new(&mut sim.speed, 1.0..=30.0).text("steps per second"));
        ui.label(format!("Generation: {}", sim.generation));
        ui.label(format!("Population: {}", cells.iter().filter(|(_, a)| a.0).count()));

        let size = egui::vec2(W as f32 * CELL, H as f32 * CELL);
        let (response, painter) = ui.allocate_painter(size, Sense::click());
        for (cell, mut alive) in &mut cells {
            let corner = response.rect.min + egui::vec2(cell.x as f32, cell.y as f32) * CELL;
            let rect = egui::Rect::from_min_size(corner, egui::Vec2::splat(CELL));
            if response.clicked()
                && response.interact_pointer_pos().is_some_and(|p| rect.contains(p))
            {
                alive.0 = !alive.0;
            }
            let color = if alive.0 { Color32::LIGHT_GREEN } else { Color32::from_gray(30) };
            painter.rect_filled(rect.shrink(0.5), 0.0, color);
        }
    });
    Ok(())
}
