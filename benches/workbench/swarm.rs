// Moves and draws 2,000 entities. It prints its frame rate once, after it has had time to settle.
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

const COUNT: u32 = 2_000;
const FIELD: Vec2 = Vec2::new(600.0, 400.0);
const FIRST_TIMED_FRAME: u32 = 120;
const TIMED_FRAMES: u32 = 600;

#[derive(Component)]
struct Velocity(Vec2);

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .add_systems(Startup, setup)
        .add_systems(Update, (fly, report))
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn setup(mut commands: Commands) {
    commands.spawn(Camera2d);
    for i in 0..COUNT {
        let velocity = Vec2::from_angle(i as f32) * (40 + i % 100) as f32;
        commands
            .spawn((Transform::from_translation((FIELD / 2.0).extend(0.0)), Velocity(velocity)));
    }
}

fn fly(time: Res<Time>, mut dots: Query<(&mut Transform, &mut Velocity)>) {
    for (mut transform, mut velocity) in &mut dots {
        transform.translation += velocity.0.extend(0.0) * time.delta_secs();
        let at = transform.translation;
        if at.x < 0.0 || at.x > FIELD.x {
            velocity.0.x = velocity.0.x.copysign(-at.x);
        }
        if at.y < 0.0 || at.y > FIELD.y {
            velocity.0.y = velocity.0.y.copysign(-at.y);
        }
    }
}

fn draw(mut contexts: EguiContexts, dots: Query<&Transform, With<Velocity>>) -> Result {
    let painter = contexts.ctx_mut()?.layer_painter(egui::LayerId::background());
    for transform in &dots {
        let centre = egui::pos2(transform.translation.x, transform.translation.y);
        painter.circle_filled(centre, 2.0, egui::Color32::GOLD);
    }
    Ok(())
}

fn report(time: Res<Time<Real>>, mut frame: Local<u32>, mut start: Local<f32>) {
    *frame += 1;
    if *frame == FIRST_TIMED_FRAME {
        *start = time.elapsed_secs();
    } else if *frame == FIRST_TIMED_FRAME + TIMED_FRAMES {
        println!(
            "Result: {:.1} frames a second",
            TIMED_FRAMES as f32 / (time.elapsed_secs() - *start)
        );
    }
}
