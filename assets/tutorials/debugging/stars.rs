// Stars: a basket catches them by itself. It has two bugs.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, vec2};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

/// The field reaches this far from its middle, and y points down.
const EDGE: Vec2 = Vec2::new(54.0, 40.0);
const GROUND: f32 = 34.0;
const COLUMNS: [f32; 8] =
    [-20.0, 10.0, 30.0, -35.0, 0.0, 25.0, 46.0, 20.0];

#[derive(Component)]
struct Position {
    x: f32,
    y: f32,
}

#[derive(Component)]
struct Velocity(Vec2);

#[derive(Component)]
struct Basket;

#[derive(Component)]
struct Star;

#[derive(Component)]
struct Cloud;

/// Every star that has been caught.
#[derive(Resource, Default)]
struct Score(u32);

/// The stars that have been caught since the last miss.
#[derive(Resource, Default)]
struct Streak(u32);

#[derive(Message)]
struct Landed {
    is_caught: bool,
}

fn main() {
    let motion = (drop_star, steer, fly, wrap_around, land).chain();
    let counting = (count_catches, count_misses).chain();
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .init_resource::<Score>()
        .init_resource::<Streak>()
        .add_message::<Landed>()
        .add_systems(Startup, set_up)
        .add_systems(Update, (motion, counting).chain())
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn set_up(mut commands: Commands) {
    commands.spawn(Camera2d);
    let place = Position { x: 0.0, y: GROUND };
    commands.spawn((Name::new("basket"), Basket, place));
    for (x, y) in [(20.0, -18.0), (-25.0, -8.0)] {
        let wind = Velocity(Vec2::new(10.0, 0.0));
        commands.spawn((Cloud, Position { x, y }, wind));
    }
}

fn drop_star(
    mut commands: Commands,
    mut dropped: Local<usize>,
    time: Res<Time>,
) {
    if time.elapsed_secs() >= *dropped as f32 {
        let x = COLUMNS[*dropped % COLUMNS.len()];
        let fall = Velocity(Vec2::new(0.0, 40.0));
        commands.spawn((Star, Position { x, y: -EDGE.y }, fall));
        *dropped += 1;
    }
}

fn steer(
    time: Res<Time>,
    mut basket: Single<&mut Position, With<Basket>>,
    stars: Query<&Position, (With<Star>, Without<Basket>)>,
) {
    let lowest = stars.iter().max_by(|a, b| a.y.total_cmp(&b.y));
    if let Some(star) = lowest {
        let reach = 45.0 * time.delta_secs();
        basket.x += (star.x - basket.x).clamp(-reach, reach);
    }
}

fn fly(time: Res<Time>, bodies: Query<(&mut Position, &Velocity)>) {
    for (mut position, velocity) in bodies {
        position.x += velocity.0.x * time.delta_secs();
        position.y += velocity.0.y * time.delta_secs();
    }
}

fn wrap_around(clouds: Query<&mut Position, Without<Star>>) {
    for mut cloud in clouds {
        if cloud.x > 42.0 {
            cloud.x = -42.0;
        }
    }
}

fn land(
    mut commands: Commands,
    mut landings: MessageWriter<Landed>,
    basket: Single<&Position, With<Basket>>,
    stars: Query<(Entity, &Position), With<Star>>,
) {
    for (entity, star) in &stars {
        if star.y >= GROUND {
            let is_caught = (star.x - basket.x).abs() < 8.0;
            landings.write(Landed { is_caught });
            commands.entity(entity).despawn();
        }
    }
}

fn count_catches(
    mut landings: MessageReader<Landed>,
    mut score: ResMut<Score>,
    mut streak: ResMut<Streak>,
) {
    for _ in landings.read().filter(|landed| landed.is_caught) {
        score.0 += 1;
        streak.0 += 1;
    }
}

fn count_misses(
    mut landings: MessageReader<Landed>,
    mut streak: ResMut<Score>,
) {
    for _ in landings.read().filter(|landed| !landed.is_caught) {
        streak.0 = 0;
    }
}

fn draw(
    mut contexts: EguiContexts,
    score: Res<Score>,
    streak: Res<Streak>,
    things: Query<(&Position, Has<Star>, Has<Cloud>)>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let screen = context.viewport_rect();
    let painter =
        context.layer_painter(egui::LayerId::background());
    // One unit of the field is `unit` points on the screen.
    let unit =
        (screen.size() / vec2(EDGE.x, EDGE.y)).min_elem() / 2.0;
    let at = |x: f32, y: f32| screen.center() + vec2(x, y) * unit;

    painter.rect_filled(screen, 0.0, Color32::from_rgb(34, 26, 72));
    for (position, is_star, is_cloud) in &things {
        let (size, colour) = if is_star {
            (vec2(5.0, 5.0), Color32::from_rgb(255, 214, 102))
        } else if is_cloud {
            (vec2(22.0, 7.0), Color32::from_rgb(72, 62, 122))
        } else {
            (vec2(16.0, 4.0), Color32::from_rgb(104, 240, 200))
        };
        let centre = at(position.x, position.y);
        let shape = Rect::from_center_size(centre, size * unit);
        painter.rect_filled(shape, 4.0 * unit, colour);
    }
    let text =
        format!("Score: {}    Streak: {}", score.0, streak.0);
    let font = egui::FontId::proportional(6.0 * unit);
    let anchor = egui::Align2::CENTER_CENTER;
    painter.text(
        at(0.0, -33.0),
        anchor,
        text,
        font,
        Color32::WHITE,
    );
    Ok(())
}
