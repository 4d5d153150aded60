//! A game of your own, from an empty `App`: catch the falling stars.
//!
//! Nothing of tic-tac-toe is here. The field runs from -1 to 1 across, and from 1 at the
//! top to 0 at the ground. When you play it, whatever has a `Position` is drawn.
//!
//! 1. In `Startup`, spawn one `Basket` with a `Position` on the ground.
//! 2. Everything else goes in `FixedUpdate`, so that it is as fast on any machine.
//!    The basket's x is the `Aim`, which follows the pointer.
//! 3. Every half second, spawn a `Star` at the top, with a `Velocity` downwards. Scatter the
//!    stars on both sides of the middle. `time.elapsed_secs().sin()` will do for a random x.
//! 4. Whatever has a `Velocity` moves by it.
//! 5. A star that reaches the ground is despawned. Within `REACH` of the basket, it scores 1.
//! 6. If one system writes what another reads or writes, give them an order. `.chain()` will do.
//!
//!   system.run_if(on_timer(Duration::from_millis(500)))
//!
//! That run condition lets a system run once every 500 milliseconds.
//!
//! `Startup` and `FixedUpdate` are schedules, and go where you have written `RuleLoop` so far.
//! `Startup` runs once, like Unity's `Start`. `FixedUpdate` runs at a fixed rate, and in it
//! `time.delta_secs()` is the length of one step. `time.elapsed_secs()` is Unity's `Time.time`.
//!
//! `Vec2` is Unity's `Vector2`. `Vec2::new(x, y)` makes one, `Vec2::ZERO` is (0, 0), and its
//! fields are `x` and `y`, so a position's x is `position.0.x`. You can add two of them, and
//! multiply one by an `f32`. Maths functions are methods of the number: `x.abs()`, `x.sin()`.
//!
//! `Single` is a query for exactly one entity, and needs no loop. With the parameter
//! `mut health: Single<&mut Health, With<Hero>>`, `health.0` is the field of the hero's `Health`.
//! Bevy skips the system unless exactly one entity matches.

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

// TODO: write the systems.

/// `engine` adds a clock and, when you play, a window, the pointer and the drawing.
pub fn build(engine: fn(&mut App)) -> App {
    let mut app = App::new();
    engine(&mut app);
    // One line attaches the lab. The check has no window to show it in.
    #[cfg(feature = "play")]
    app.add_plugins(ecs_lab::EcsLabPlugin::new(FixedUpdate));

    app.register_type::<(Position, Velocity, Star, Basket, Aim, Score)>();
    // TODO: add the two resources, and your systems.
    app
}
