// Moves 10,000 entities in every frame.
use bevy::prelude::*;

const COUNT: i32 = 10_000;
// A power of two keeps every sum exact, so languages that have only `f64` get the same checksum.
const STEP: f32 = 0.125;

#[derive(Component)]
struct Position {
    x: f32,
    y: f32,
}

#[derive(Component)]
struct Velocity {
    x: f32,
    y: f32,
}

fn main() {
    App::new()
        .add_plugins(MinimalPlugins)
        .add_systems(Startup, setup)
        .add_systems(Update, (advance, report).chain())
        .run();
}

fn setup(mut commands: Commands) {
    for i in 0..COUNT {
        commands.spawn((
            Position { x: (i % 100) as f32, y: (i / 100) as f32 },
            Velocity { x: (i % 7 - 2) as f32, y: (i % 5 - 1) as f32 },
        ));
    }
}

fn advance(mut movers: Query<(&mut Position, &Velocity)>) {
    for (mut position, velocity) in &mut movers {
        position.x += velocity.x * STEP;
        position.y += velocity.y * STEP;
    }
}

fn report(positions: Query<&Position>, mut frame: Local<u32>) {
    *frame += 1;
    if *frame == 10 {
        let mut checksum = 0;
        for position in &positions {
            checksum += ((position.x + 3.0 * position.y) / STEP) as i64;
        }
        println!("{checksum}");
    }
}
