// Keep the balls in the air with the paddle. Space or the left mouse button serves another.
use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPrimaryContextPass,
    egui::{self, Align2, Color32, FontId, Pos2, Rect, Sense, Stroke, StrokeKind, pos2},
};

const FIELD: Vec2 = Vec2::new(400.0, 300.0);
const GRAVITY: Vec2 = Vec2::new(0.0, -300.0);
const RADIUS: f32 = 12.0;
const PADDLE_WIDTH: f32 = 140.0;
const PADDLE_SPEED: f32 = 900.0;

#[derive(Component, Default, Deref, DerefMut)]
struct Velocity(Vec2);

#[derive(Component)]
#[require(Transform, Velocity)]
struct Ball(u32);

#[derive(Component)]
struct Paddle;

#[derive(Resource, Default, Debug)]
struct Tally {
    served: u32,
    saved: u32,
    bumps: u32,
    lost: u32,
}

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .insert_resource(Time::<Fixed>::from_hz(50.0))
        .init_resource::<Tally>()
        .add_systems(Startup, setup)
        .add_systems(Update, (steer, serve).chain())
        .add_systems(FixedUpdate, (fly, bump, bounce).chain())
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn setup(mut commands: Commands) {
    commands.spawn(Camera2d);
    commands.spawn((Paddle, Transform::from_xyz(FIELD.x / 2.0, 10.0, 0.0)));
}

fn steer(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    mut paddle: Single<&mut Transform, With<Paddle>>,
) {
    let mut direction = 0.0;
    if keys.any_pressed([KeyCode::ArrowLeft, KeyCode::KeyA]) {
        direction -= 1.0;
    }
    if keys.pressed(KeyCode::ArrowRight) || keys.pressed(KeyCode::KeyD) {
        direction += 1.0;
    }
    let x = paddle.translation.x + direction * PADDLE_SPEED * time.delta_secs();
    paddle.translation.x = x.clamp(PADDLE_WIDTH / 2.0, FIELD.x - PADDLE_WIDTH / 2.0);
    if keys.just_released(KeyCode::ArrowLeft) {
        println!("The paddle stops at {x:.0}");
    }
}

fn serve(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut tally: ResMut<Tally>,
) {
    if keys.just_pressed(KeyCode::Space) || mouse.just_pressed(MouseButton::Left) {
        tally.served += 1;
        let side = if tally.served % 2 == 0 { 1.0 } else { -1.0 };
        let start = Vec2::new(FIELD.x / 2.0 + side * 90.0, 250.0);
        commands.spawn((
            Ball(tally.served),
            Transform::from_translation(start.extend(0.0)),
            Velocity(Vec2::X * -side * 100.0),
        ));
    }
    if mouse.pressed(MouseButton::Right) {
        *tally = Tally::default();
    }
}

fn fly(time: Res<Time>, mut balls: Query<(&mut Transform, &mut Velocity)>) {
    for (mut transform, mut velocity) in &mut balls {
        **velocity += GRAVITY * time.delta_secs();
        transform.translation += velocity.extend(0.0) * time.delta_secs();
    }
}

fn bump(mut balls: Query<(&Transform, &mut Velocity), With<Ball>>, mut tally: ResMut<Tally>) {
    let mut pairs = balls.iter_combinations_mut();
    while let Some([(a, mut a_velocity), (b, mut b_velocity)]) = pairs.fetch_next() {
        let gap = (b.translation - a.translation).truncate();
        let normal = gap.normalize_or_zero();
        let closing = (a_velocity.0 - b_velocity.0).dot(normal);
        if gap.length() < 2.0 * RADIUS && closing > 0.0 {
            a_velocity.0 -= normal * closing;
            b_velocity.0 += normal * closing;
            tally.bumps += 1;
        }
    }
}

fn bounce(
    mut commands: Commands,
    time: Res<Time>,
    paddle: Single<&Transform, With<Paddle>>,
    mut balls: Query<(Entity, &Ball, &Transform, &mut Velocity)>,
    mut tally: ResMut<Tally>,
) {
    for (entity, Ball(number), transform, mut velocity) in balls.iter_mut() {
        let at = transform.translation;
        if (at.x < RADIUS && velocity.x < 0.0) || (at.x > FIELD.x - RADIUS && velocity.x > 0.0) {
            velocity.x *= -1.0;
        }
        let is_over_paddle = (at.x - paddle.translation.x).abs() < PADDLE_WIDTH / 2.0;
        if is_over_paddle && at.y < paddle.translation.y + RADIUS && velocity.y < 0.0 {
            velocity.y = -velocity.y;
            tally.saved += 1;
            println!("Ball {number} is saved at {:.1} after {:.2} s", at.x, time.elapsed_secs());
        } else if at.y < 0.0 {
            commands.entity(entity).despawn();
            tally.lost += 1;
            println!("Ball {number} is lost: {:?}", *tally);
        }
    }
}

fn draw(
    mut contexts: EguiContexts,
    paddle: Single<&Transform, With<Paddle>>,
    balls: Query<(&Ball, &Transform, &Velocity)>,
    tally: Res<Tally>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    egui::Window::new("Juggler").collapsible(false).default_pos([40.0, 40.0]).show(ctx, |ui| {
        let _ = ui.button("Serve");
        let (field, response) =
            ui.allocate_exact_size(egui::vec2(FIELD.x, FIELD.y), Sense::hover());
        let painter = ui.painter_at(field);
        let to_screen = |at: Vec3| Pos2::new(field.left() + at.x, field.bottom() - at.y);
        painter.rect_filled(field, 6.0, Color32::from_rgb(10, 20, 40));
        painter.rect_stroke(field, 6.0, Stroke::new(2.0_f32, Color32::GRAY), StrokeKind::Inside);

        let bat =
            Rect::from_center_size(to_screen(paddle.translation), egui::vec2(PADDLE_WIDTH, 8.0));
        painter.rect_filled(bat, egui::CornerRadius::same(4), Color32::WHITE);
        for (ball, transform, velocity) in &balls {
            let centre = to_screen(transform.translation);
            let tail = centre - egui::vec2(velocity.x, -velocity.y) * 0.1;
            painter.line_segment([tail, centre], (1.0, Color32::from_white_alpha(80)));
            painter.circle_filled(centre, RADIUS, Color32::GOLD);
            let font = FontId::monospace(12.0);
            painter.text(centre, Align2::CENTER_CENTER, ball.0, font, Color32::BLACK);
        }
        if let Some(pointer) = response.hover_pos() {
            painter.circle_stroke(pointer, 5.0, Stroke::new(1.0_f32, Color32::RED));
        }
        painter.text(
            pos2(field.center().x, field.min.y + 8.0),
            Align2::CENTER_TOP,
            format!("Saved {}, lost {}", tally.saved, tally.lost),
            FontId::proportional(18.0),
            Color32::from_rgba_unmultiplied(255, 255, 255, 200),
        );
        ui.label(format!("Bumps: {}", tally.bumps));
        match ui.input(|input| input.pointer.hover_pos()) {
            Some(pointer) if pointer.y < field.top() => ui.small("The pointer is above the field"),
            Some(_) => ui.small("The pointer is lower down"),
            None => ui.small("No pointer"),
        };
    });
    Ok(())
}
