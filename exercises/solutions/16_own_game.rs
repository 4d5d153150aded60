//! A game of your own, from an empty `App`: catch the falling stars. A model answer.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_timer};

pub const REACH: f32 = 0.2;

#[derive(Component, Reflect)]
pub struct Position(pub Vec2);

/// In units a second. Between 0.3 and 1 makes a fair game.
#[derive(Component, Reflect)]
pub struct Velocity(pub Vec2);

#[derive(Component, Reflect)]
pub struct Star;

#[derive(Component, Reflect)]
pub struct Basket;

#[derive(Resource, Reflect, Default)]
pub struct Aim(pub f32);

#[derive(Resource, Reflect, Default)]
pub struct Score(pub u32);

fn spawn_basket(mut commands: Commands) {
    commands.spawn((Basket, Position(Vec2::ZERO)));
}

fn steer(aim: Res<Aim>, mut basket: Single<&mut Position, With<Basket>>) {
    basket.0.x = aim.0;
}

fn spawn_star(time: Res<Time>, mut commands: Commands) {
    let x = (time.elapsed_secs() * 7.0).sin() * 0.9;
    commands.spawn((Star, Position(Vec2::new(x, 1.0)), Velocity(Vec2::new(0.0, -0.5))));
}

fn travel(time: Res<Time>, mut things: Query<(&mut Position, &Velocity)>) {
    for (mut position, velocity) in &mut things {
        position.0 += velocity.0 * time.delta_secs();
    }
}

fn land(
    stars: Query<(Entity, &Position), With<Star>>,
    basket: Single<&Position, With<Basket>>,
    mut score: ResMut<Score>,
    mut commands: Commands,
) {
    for (entity, position) in &stars {
        if position.0.y <= 0.0 {
            commands.entity(entity).despawn();
            if (position.0.x - basket.0.x).abs() <= REACH {
                score.0 += 1;
            }
        }
    }
}

/// `engine` adds a clock and, when you play, a window, the pointer and the drawing.
pub fn build(engine: fn(&mut App)) -> App {
    let mut app = App::new();
    engine(&mut app);
    // One line attaches the lab. The check has no window to show it in.
    #[cfg(feature = "play")]
    app.add_plugins(ecs_lab::EcsLabPlugin::new(FixedUpdate));

    app.register_type::<(Position, Velocity, Star, Basket, Aim, Score)>();
    app.init_resource::<Aim>().init_resource::<Score>();
    app.add_systems(Startup, spawn_basket);
    let spawn_star = spawn_star.run_if(on_timer(Duration::from_millis(500)));
    app.add_systems(FixedUpdate, (steer, spawn_star, travel, land).chain());
    app
}
