// Bevy's vectors, transforms and timers, with no App around them.
use bevy::prelude::*;
use std::{f32::consts::FRAC_PI_2, time::Duration};

const START: Vec2 = Vec2::new(3.0, 4.0);
const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

fn main() {
    let mut at = START;
    println!("{at} {at:?} {at:.1} {} {}", at.length(), at.length_squared());
    println!("{} {} {} {}", at + Vec2::ONE, at - 1.0, 2.0 * at, at / vec2(2.0, 8.0));
    println!("{:.2} {} {}", at.normalize(), Vec2::ZERO.normalize_or_zero(), -at);
    println!("{} {} {}", at.dot(Vec2::X), at.distance(Vec2::ZERO), at.perp());
    println!("{} {:.2}", at.lerp(Vec2::splat(10.0), 0.5), at.clamp_length_max(1.0));
    println!("{} {}", at.clamp(Vec2::ZERO, Vec2::splat(3.5)), at.min(Vec2::new(9.0, 0.0)));
    println!("{:.3} {:.3}", at.to_angle(), Vec2::from_angle(0.5));
    println!("{} {:.1}", at.reflect(Vec2::Y), at.move_towards(Vec2::ZERO, 2.5));
    at += Vec2::NEG_Y * 5.5;
    at *= 1.5;
    at.x -= 0.25;
    println!("{at} {} {} {} {}", at.abs(), at.floor(), at.round(), at.signum());
    println!("{} {} {:?} {}", at.as_ivec2(), at.extend(1.0), at.to_array(), at.max_element());
    let Vec2 { x, y } = at.with_y(2.0);
    let back: Vec2 = (y, x).into();
    println!("{back} {} {}", back == Vec2::from([2.0, 4.25]), Vec2::default());

    let cell = IVec2::new(-1, 5);
    let around: Vec<IVec2> = WAYS.iter().map(|&way| cell + way).collect();
    println!("{around:?} {}", around.contains(&ivec2(0, 5)));
    println!("{} {} {}", cell * 2, cell / 2, cell.rem_euclid(IVec2::splat(4)));
    println!("{} {} {}", cell.abs().element_sum(), cell.as_vec2() * 0.5, cell.signum());
    println!("{} {}", cell.clamp(IVec2::ZERO, IVec2::splat(3)), cell.distance_squared(IVec2::ONE));
    println!("{}", around.iter().sum::<IVec2>());

    let mut ship = Transform::from_xyz(1.0, 2.0, 0.0).with_scale(Vec3::splat(2.0));
    ship.translation += START.extend(0.0) * 0.5;
    ship.translation.y -= 1.0;
    ship.scale *= 1.5;
    println!("{} {} {}", ship.translation, ship.translation.truncate(), ship.scale.x);
    ship.rotate_z(FRAC_PI_2 / 3.0);
    println!("{:.2} {:.2}", ship.rotation * Vec3::X, Quat::from_rotation_z(0.5) * Vec3::Y);
    let rock = Transform { translation: Vec3::new(2.5, 0.0, 4.0), ..default() };
    println!("{} {}", rock.translation.distance(ship.translation), rock.translation.xy());
    println!("{}", Transform::from_translation(Vec3::ZERO) == Transform::IDENTITY);

    let step = Duration::from_millis(400);
    println!("{step:?} {:?} {:?} {:?}", step * 3, step / 8, step + Duration::from_secs(2));
    println!("{} {} {}", step.as_secs(), step.as_millis(), step.as_secs_f32());
    println!("{:?} {}", step.saturating_sub(Duration::from_secs_f32(0.5)), step > Duration::ZERO);
    println!("{:?} {:.1?}", Duration::from_micros(1500), step.mul_f64(3.1));

    let mut once = Timer::from_seconds(1.0, TimerMode::Once);
    let mut again = Timer::new(Duration::from_millis(300), TimerMode::Repeating);
    for _ in 0..4 {
        once.tick(step);
        print!("{} {} {:.2} ", once.is_finished(), once.just_finished(), once.fraction());
        print!("{:.1} {:?} | ", once.remaining_secs(), once.elapsed());
        let rang = again.tick(step).just_finished();
        println!("{rang} {} {:.1}", again.times_finished_this_tick(), again.elapsed_secs());
    }
    once.reset();
    once.pause();
    once.tick(step);
    println!("{} {:?} {:?}", once.is_paused(), once.remaining(), once.mode());
    once.unpause();
    once.set_duration(step * 2);
    once.tick(step);
    println!("{} {:?}", once.fraction_remaining(), once.duration());
}
