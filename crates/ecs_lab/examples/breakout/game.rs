//! The rules of Breakout. Nothing here knows of the lab, but that its types derive `Reflect`.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_timer};

/// The field runs from (0, 0) at its top left to here.
pub const FIELD: Vec2 = Vec2::new(400.0, 520.0);
const BRICK: Vec2 = Vec2::new(46.0, 18.0);
const SERVE: Vec2 = Vec2::new(90.0, -240.0);
const TOP_SPEED: f32 = 480.0;
const PADDLE_SPEED: f32 = 420.0;
const GRAVITY: f32 = 500.0;

/// The centre of a thing.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(Component)]
pub struct Position(pub Vec2);

/// In units a second.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(Component)]
pub struct Velocity(pub Vec2);

#[derive(Component, Reflect, Clone, Copy)]
#[reflect(Component)]
pub struct Size(pub Vec2);

/// A colour, as a turn of the colour wheel from 0 to 1.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(Component)]
pub struct Hue(pub f32);

#[derive(Component, Reflect, Clone)]
#[reflect(Component)]
pub struct Ball;

#[derive(Component, Reflect, Clone)]
#[reflect(Component)]
pub struct Paddle;

#[derive(Component, Reflect, Clone)]
#[reflect(Component)]
pub struct Brick;

#[derive(Component, Reflect, Clone)]
#[reflect(Component)]
struct Wall;

/// Falls, and is despawned below the field.
#[derive(Component, Reflect, Clone)]
#[reflect(Component)]
pub struct Spark;

#[derive(Resource, Reflect, Default)]
pub struct Score(pub u32);

/// Where the player wants the paddle. With `None` it follows the ball.
#[derive(Resource, Reflect, Default)]
pub struct Aim(pub Option<f32>);

#[derive(States, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Phase {
    #[default]
    Serving,
    Playing,
}

/// A ball has bounced off this brick.
#[derive(Message, Reflect)]
struct BrickHit(Entity);

/// A brick has gone from here.
#[derive(Event)]
struct BrickBroken(Position, Hue);

pub fn plugin(app: &mut App) {
    app.register_type::<(Position, Velocity, Size, Hue, Ball, Paddle, Brick, Wall, Spark)>();
    app.register_type::<(Score, Aim, State<Phase>, NextState<Phase>, Messages<BrickHit>)>();
    app.init_resource::<Score>().init_resource::<Aim>().init_state::<Phase>();
    app.add_message::<BrickHit>().add_observer(throw_sparks);

    app.add_systems(Startup, (spawn_paddle, build_wall));
    app.add_systems(
        FixedUpdate,
        (
            (steer_paddle, pull_sparks, speed_up.run_if(on_timer(Duration::from_secs(3)))),
            apply_velocity,
            bounce,
            (count_score, break_bricks),
            (despawn_fallen, build_wall.run_if(not(any_with_component::<Brick>))),
            serve.run_if(in_state(Phase::Serving)),
        )
            .chain(),
    );
}

fn spawn_paddle(mut commands: Commands) {
    let place = Position(Vec2::new(FIELD.x / 2.0, FIELD.y - 30.0));
    let size = Size(Vec2::new(76.0, 12.0));
    commands.spawn((Name::new("paddle"), Paddle, place, size, Velocity(Vec2::ZERO)));
}

/// Spawns a wall, with a child for each row, which has a child for each brick.
fn build_wall(mut commands: Commands, old_walls: Query<Entity, With<Wall>>) {
    // Despawning a parent despawns its children too.
    for wall in &old_walls {
        commands.entity(wall).despawn();
    }
    let wall = commands.spawn((Name::new("wall"), Wall)).id();
    for row in 0..4u8 {
        let hue = Hue(0.02 + 0.13 * f32::from(row));
        let parent = commands.spawn((Name::new(format!("row{row}")), ChildOf(wall))).id();
        for column in 0..8u8 {
            let place =
                Vec2::new(28.5, 70.0) + (BRICK + 3.0) * Vec2::new(column.into(), row.into());
            commands.spawn((Brick, Position(place), Size(BRICK), hue, ChildOf(parent)));
        }
    }
}

/// Puts a new ball in play. It exists once these `Commands` have been applied.
fn serve(
    mut commands: Commands,
    mut phase: ResMut<NextState<Phase>>,
    balls: Query<(), With<Ball>>,
) {
    if balls.is_empty() {
        let place = Position(FIELD * Vec2::new(0.5, 0.7));
        let size = Size(Vec2::splat(12.0));
        commands.spawn((Name::new("ball"), Ball, place, size, Velocity(SERVE)));
    }
    phase.set(Phase::Playing);
}

/// Sets the paddle's speed. Moving it is left to `apply_velocity`.
fn steer_paddle(
    aim: Res<Aim>,
    balls: Query<&Position, With<Ball>>,
    mut paddles: Query<(&Position, &mut Velocity), With<Paddle>>,
) {
    // A little off centre, or the ball would go straight up and down for ever.
    let ball = balls.iter().next().map(|ball| ball.0.x * 0.94 + 4.0);
    let wanted = aim.0.or(ball).unwrap_or(FIELD.x / 2.0).clamp(38.0, FIELD.x - 38.0);
    for (position, mut velocity) in &mut paddles {
        velocity.0.x = ((wanted - position.0.x) * 20.0).clamp(-PADDLE_SPEED, PADDLE_SPEED);
    }
}

/// Its filters tell Bevy that it can never meet `steer_paddle` on one entity.
fn pull_sparks(time: Res<Time>, mut sparks: Query<&mut Velocity, (With<Spark>, Without<Paddle>)>) {
    for mut velocity in &mut sparks {
        velocity.0.y += GRAVITY * time.delta_secs();
    }
}

/// Nothing tells Bevy that a ball is no spark, so it sees a conflict with `pull_sparks`. The
/// Parallel tab lists it.
fn speed_up(mut balls: Query<&mut Velocity, (With<Ball>, Without<Paddle>)>) {
    for mut velocity in &mut balls {
        velocity.0 = (velocity.0 * 1.05).clamp_length_max(TOP_SPEED);
    }
}

/// Moves whatever has a velocity: the ball, the paddle and the sparks alike.
fn apply_velocity(time: Res<Time>, mut things: Query<(&mut Position, &Velocity)>) {
    for (mut position, velocity) in &mut things {
        position.0 += velocity.0 * time.delta_secs();
    }
}

/// Turns a ball away from whatever it overlaps, and tells of each brick with a message.
fn bounce(
    mut balls: Query<(&Position, &Size, &mut Velocity), With<Ball>>,
    paddles: Query<(&Position, &Size), With<Paddle>>,
    bricks: Query<(Entity, &Position, &Size), With<Brick>>,
    mut hits: MessageWriter<BrickHit>,
) {
    for (&Position(ball), ball_size, mut velocity) in &mut balls {
        let overlap =
            |other: &Position, size: &Size| (ball_size.0 + size.0) / 2.0 - (ball - other.0).abs();
        let mut heading = velocity.0;
        if ball.x < 6.0 || ball.x > FIELD.x - 6.0 {
            heading.x = heading.x.copysign(FIELD.x / 2.0 - ball.x);
        }
        if ball.y < 6.0 {
            heading.y = heading.y.abs();
        }
        for (paddle, size) in &paddles {
            if overlap(paddle, size).min_element() > 0.0 {
                let slant = (ball.x - paddle.0.x) / 32.0;
                heading = Vec2::new(slant, -1.0).normalize() * heading.length();
            }
        }
        for (brick, position, size) in &bricks {
            let depth = overlap(position, size);
            if depth.min_element() > 0.0 {
                let axis = usize::from(depth.y < depth.x);
                heading[axis] = heading[axis].copysign(ball[axis] - position.0[axis]);
                hits.write(BrickHit(brick));
            }
        }
        velocity.0 = heading;
    }
}

/// Each reader of a message gets every one, so this and `break_bricks` both see each hit.
fn count_score(mut hits: MessageReader<BrickHit>, mut score: ResMut<Score>) {
    for _ in hits.read() {
        score.0 = score.0.saturating_add(10);
    }
}

/// Despawns each brick that was hit, and triggers an event for the observers.
fn break_bricks(
    mut hits: MessageReader<BrickHit>,
    bricks: Query<(&Position, &Hue)>,
    mut commands: Commands,
) {
    for &BrickHit(brick) in hits.read() {
        if let Ok((&position, &hue)) = bricks.get(brick) {
            commands.trigger(BrickBroken(position, hue));
        }
        commands.entity(brick).try_despawn();
    }
}

/// An observer: it runs at the moment that its event is triggered.
fn throw_sparks(broken: On<BrickBroken>, mut commands: Commands) {
    let BrickBroken(position, hue) = *broken.event();
    for turn in 0..8u8 {
        let velocity = Velocity(Vec2::from_angle(0.3 + 0.8 * f32::from(turn)) * 120.0);
        commands.spawn((Spark, position, hue, velocity, Size(Vec2::splat(5.0))));
    }
}

/// Despawns whatever has left the field, and asks for a serve if that was a ball.
fn despawn_fallen(
    things: Query<(Entity, &Position, Has<Ball>)>,
    mut phase: ResMut<NextState<Phase>>,
    mut commands: Commands,
) {
    for (entity, position, is_ball) in &things {
        if position.0.y > FIELD.y + 10.0 {
            commands.entity(entity).despawn();
            if is_ball {
                phase.set(Phase::Serving);
            }
        }
    }
}
