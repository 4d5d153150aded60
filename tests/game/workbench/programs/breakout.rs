// Breakout, drawn with the painter. The arrows move the paddle, and Space serves.
use bevy::{
    ecs::system::SystemId,
    math::bounding::{Aabb2d, BoundingCircle, BoundingVolume, IntersectsVolume},
    prelude::*,
};
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPrimaryContextPass,
    egui::{self, Color32, Sense, Shape, Stroke, ecolor::Hsva, emath::RectTransform},
};

const ARENA: Vec2 = Vec2::new(200.0, 150.0);
const BALL_RADIUS: f32 = 5.0;

#[derive(Component)]
struct Paddle {
    target: f32,
}

#[derive(Component, Deref, DerefMut)]
struct Velocity(Vec2);

#[derive(Component)]
struct Solid(Vec2);

#[derive(Component)]
struct Brick(Color32);

#[derive(Component)]
struct Wall;

#[derive(EntityEvent)]
struct Hit(Entity);

#[derive(Resource, Default)]
struct Score(u32);

#[derive(Resource)]
struct BuildWall(SystemId);

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .init_resource::<Score>()
        .add_systems(Startup, setup)
        .add_systems(FixedUpdate, (steer, fly, collide).chain())
        .add_systems(Update, (serve, score).chain())
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn setup(mut commands: Commands) {
    commands.spawn(Camera2d);
    let paddle = Transform::from_xyz(0.0, -130.0, 0.0);
    commands.spawn((Paddle { target: 0.0 }, Solid(Vec2::new(60.0, 4.0)), paddle));
    commands.spawn(Wall);
    let build = commands.register_system(build_wall);
    commands.insert_resource(BuildWall(build));
    commands.run_system(build);
}

fn build_wall(mut commands: Commands, wall: Single<Entity, With<Wall>>) {
    commands.entity(*wall).despawn_related::<Children>().with_children(|wall| {
        for index in 0..24 {
            let cell = IVec2::new(index % 8, index / 8).as_vec2();
            let center = Vec2::new(-175.0, 80.0) + cell * Vec2::new(50.0, 20.0);
            let color = Hsva::new(cell.y / 3.0, 0.8, 0.9, 1.0).into();
            let place = Transform::from_translation(center.extend(0.0));
            wall.spawn((Brick(color), Solid(Vec2::new(23.0, 8.0)), place))
                .observe(|hit: On<Hit>, mut commands: Commands| commands.entity(hit.0).despawn());
        }
    });
}

fn serve(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    paddle: Single<&Transform, With<Paddle>>,
) {
    if keys.just_pressed(KeyCode::Space) {
        let aim = paddle.with_rotation(Quat::from_rotation_z(0.1)).up() * 240.0;
        let place = Transform::from_translation(paddle.translation + Vec3::Y * 12.0);
        commands.spawn((Velocity(aim.truncate()), place));
    }
}

fn steer(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    paddle: Single<(&mut Paddle, &mut Transform)>,
) {
    let (mut paddle, mut transform) = paddle.into_inner();
    let push = keys.pressed(KeyCode::ArrowRight) as i32 - keys.pressed(KeyCode::ArrowLeft) as i32;
    paddle.target = (paddle.target + 20.0 * push as f32).clamp(-ARENA.x, ARENA.x);
    transform.translation.x.smooth_nudge(&paddle.target, 12.0, time.delta_secs());
}

fn fly(time: Res<Time>, mut balls: Query<(&mut Transform, &mut Velocity)>) {
    balls.par_iter_mut().for_each(|(mut transform, mut velocity)| {
        transform.translation += velocity.extend(0.0) * time.delta_secs();
        let outside = transform.translation.xy().abs().cmpgt(ARENA);
        if outside.x {
            velocity.x = -velocity.x.abs() * transform.translation.x.signum();
        }
        if outside.y {
            velocity.y = -velocity.y.abs() * transform.translation.y.signum();
        }
    });
}

fn collide(
    mut commands: Commands,
    mut balls: Query<(&Transform, &mut Velocity)>,
    solids: Query<(Entity, &Transform, &Solid)>,
) {
    for (transform, mut velocity) in &mut balls {
        let ball = BoundingCircle::new(transform.translation.truncate(), BALL_RADIUS);
        for (entity, place, Solid(half_size)) in &solids {
            let bounds = Aabb2d::new(place.translation.truncate(), *half_size);
            if ball.intersects(&bounds) {
                let away = ball.center() - bounds.closest_point(ball.center());
                velocity.y = velocity.y.abs().copysign(away.y);
                commands.entity(entity).trigger(Hit);
            }
        }
    }
}

fn score(mut broken: RemovedComponents<Brick>, mut score: ResMut<Score>, time: Res<Time>) {
    for _ in broken.read() {
        score.0 += 1;
        println!("brick {} at {:.2}", score.0, time.elapsed_secs());
    }
}

fn draw(
    mut contexts: EguiContexts,
    mut commands: Commands,
    build: Res<BuildWall>,
    things: Query<(&Transform, Option<&Solid>, Option<&Brick>), Or<(With<Solid>, With<Velocity>)>>,
    wall: Single<&Children, With<Wall>>,
) -> Result {
    egui::Window::new("Breakout").show(contexts.ctx_mut()?, |ui| {
        let size: [f32; 2] = (ARENA * 2.0).into();
        let (response, painter) = ui.allocate_painter(size.into(), Sense::click() | Sense::drag());
        let arena = egui::Rect::from_center_size(egui::Pos2::ZERO, size.into());
        let to_screen = RectTransform::from_to(arena, response.rect);
        let floor = [response.rect.left_bottom(), response.rect.right_bottom()];
        painter.add(Shape::dashed_line(&floor, Stroke::new(1.0, Color32::GRAY), 6.0, 4.0));
        painter.extend(things.iter().map(|(transform, solid, brick)| {
            let center = to_screen * egui::pos2(transform.translation.x, -transform.translation.y);
            let color = brick.map_or(Color32::WHITE, |brick| brick.0);
            match solid {
                Some(Solid(half)) => {
                    let size = egui::vec2(half.x, half.y) * 2.0;
                    Shape::rect_filled(egui::Rect::from_center_size(center, size), 2.0, color)
                }
                None => Shape::circle_filled(center, BALL_RADIUS, color),
            }
        }));
        ui.label(format!("Bricks: {}", wall.len()));
        if ui.button("Rebuild").clicked() {
            commands.run_system(build.0);
        }
    });
    Ok(())
}
