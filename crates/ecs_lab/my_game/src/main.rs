use bevy::prelude::*;
use bevy_egui::EguiPlugin;
use ecs_lab::EcsLabPlugin;

// `Reflect` lets the lab show and edit the value.
#[derive(Component, Reflect, Deref, DerefMut)]
#[reflect(Component)]
struct Velocity(Vec2);

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default(), EcsLabPlugin::default()))
        .add_systems(Startup, set_up)
        .add_systems(FixedUpdate, (fall, fly, bounce).chain())
        .run();
}

fn set_up(mut commands: Commands) {
    commands.spawn(Camera2d);
    let ball = Sprite::from_color(Color::WHITE, Vec2::splat(40.0));
    commands.spawn((ball, Transform::from_xyz(-400.0, 200.0, 0.0), Velocity(Vec2::ZERO)));
}

fn fall(time: Res<Time>, mut velocity: Single<&mut Velocity>) {
    velocity.y -= 600.0 * time.delta_secs();
}

fn fly(time: Res<Time>, ball: Single<(&mut Transform, &Velocity)>) {
    let (mut transform, velocity) = ball.into_inner();
    transform.translation += velocity.extend(0.0) * time.delta_secs();
}

fn bounce(ball: Single<(&Transform, &mut Velocity)>) {
    let (transform, mut velocity) = ball.into_inner();
    if transform.translation.y < -200.0 {
        velocity.y = 700.0;
    }
}
