//! What the lab adds to a frame, with 30 systems and many moving entities. There is no renderer,
//! but egui lays the panel out and turns it into triangles.
#![allow(clippy::unwrap_used, clippy::panic, dead_code, reason = "it borrows the tests' harness")]

#[path = "../tests/lab/harness.rs"]
mod harness;

use std::time::{Duration, Instant};

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use ecs_lab::EcsLabPlugin;
use harness::Harness;

#[derive(Component, Reflect)]
struct Position(Vec2);

#[derive(Component, Reflect)]
struct Velocity(Vec2);

#[derive(Component, Reflect)]
struct Age(u32);

#[derive(Component, Reflect)]
struct Particle;

fn fly<const NUMBER: u8>(time: Res<Time>, mut particles: Query<(&mut Position, &Velocity)>) {
    for (mut position, velocity) in &mut particles {
        position.0 += velocity.0 * time.delta_secs();
    }
}

fn swirl<const NUMBER: u8>(mut particles: Query<(&mut Velocity, &mut Age)>) {
    for (mut velocity, mut age) in &mut particles {
        velocity.0 = velocity.0.perp();
        age.0 += 1;
    }
}

/// Replaces one particle, so that each system's `Commands` have something to apply.
fn recycle<const NUMBER: u8>(particles: Query<Entity, With<Particle>>, mut commands: Commands) {
    if let Some(old) = particles.iter().nth(NUMBER.into()) {
        commands.entity(old).despawn();
        commands.spawn(particle(0));
    }
}

fn particle(number: u32) -> (Particle, Position, Velocity, Age) {
    (Particle, Position(Vec2::ZERO), Velocity(Vec2::from_angle(number as f32) * 50.0), Age(0))
}

fn world_of(entities: u32, has_lab: bool) -> Harness {
    Harness::new(UVec2::new(1280, 720), |app| {
        macro_rules! systems {
            ($system:ident: $($number:literal)*) => { ($($system::<$number>),*) };
        }
        let flights = systems!(fly: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19);
        let swirls = systems!(swirl: 0 1 2 3 4);
        let recycles = systems!(recycle: 0 1 2 3 4);
        app.add_systems(FixedUpdate, (flights, swirls, recycles).chain());
        app.register_type::<(Position, Velocity, Age, Particle)>();
        app.world_mut().spawn_batch((0..entities).map(particle));
        app.init_schedule(EguiPrimaryContextPass);
        if has_lab {
            app.add_plugins(EcsLabPlugin::new(FixedUpdate));
        }
    })
}

fn timed_frame(app: &mut Harness) -> Duration {
    let began = Instant::now();
    app.update();
    began.elapsed()
}

/// The median of how much longer a frame of `app` takes than one of `without`, taken in turns.
fn extra_millis(app: &mut Harness, without: &mut Harness) -> f64 {
    let mut extras =
        [(); 301].map(|()| timed_frame(app).as_secs_f64() - timed_frame(without).as_secs_f64());
    extras.sort_by(f64::total_cmp);
    extras[extras.len() / 2] * 1e3
}

/// A screen reader's tree is on only to find what to click.
fn click(app: &mut Harness, act: impl FnOnce(&mut Harness)) {
    app.only::<EguiContext>().get_mut().enable_accesskit();
    app.frames(1);
    act(app);
    app.only::<EguiContext>().get_mut().disable_accesskit();
}

/// On Linux, how much memory the process holds.
fn megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

fn measure(entities: u32) {
    let mut app = world_of(entities, true);
    let mut without = world_of(entities, false);
    let mut frames = [(); 101].map(|()| timed_frame(&mut without));
    frames.sort();
    println!("\n{entities} entities: a frame with no lab takes {:.2?}", frames[50]);
    println!("  closed: {:+.2} ms", extra_millis(&mut app, &mut without));
    app.lab().open();
    for tab in ["Systems", "Entities", "Archetypes", "Parallel", "Break it"] {
        click(&mut app, |app| app.tab(tab));
        println!("  open and running, on {tab}: {:+.2} ms", extra_millis(&mut app, &mut without));
    }

    click(&mut app, |app| app.tab("Watch"));
    let mut unwatched = world_of(entities, true);
    unwatched.lab().open();
    unwatched.frames(3);
    click(&mut unwatched, |app| app.tab("Watch"));
    click(&mut app, |app| {
        app.click("choose another");
        // The first five particles are the ones that are replaced.
        let mut rows = app.labels().into_iter().filter(|label| label.starts_with("Particle "));
        let particle = rows.nth(8).unwrap();
        app.click_each(&[&particle, &format!("Watch {particle} Position")]);
    });
    println!("  watching one value: {:+.2} ms more", extra_millis(&mut app, &mut unwatched));
    click(&mut app, |app| {
        app.expect("Show all 600 changes");
        app.click("Pause when it becomes");
        app.type_over("> 1e9", Key::Enter);
    });
    println!("  with a breakpoint on it: {:+.2} ms more", extra_millis(&mut app, &mut unwatched));
    click(&mut app, |app| app.click("Stop watching"));
    drop(unwatched);

    click(&mut app, |app| app.tab("Entities"));
    let before = megabytes();
    app.lab().set_pace(ecs_lab::Pace::Paused);
    println!("  the frame that pauses: {:.1?}", timed_frame(&mut app));
    let mut peak = before;
    let mut steps = [(); 700].map(|()| {
        app.lab().step();
        let time = timed_frame(&mut app);
        assert!(!app.lab().is_step_pending());
        peak = peak.zip(megabytes()).map(|(peak, now)| peak.max(now));
        time
    });
    steps.sort();
    println!("  a frame with a step: median {:.1?}, longest {:.1?}", steps[350], steps[699]);
    if let Some((peak, before)) = peak.zip(before) {
        println!("  memory over 700 steps: at most {:.0} MB more", peak - before);
    }
}

/// Each size gets a process of its own, so that one's freed memory is not there for the next.
fn main() {
    if let Some(entities) = std::env::args().find_map(|argument| argument.parse().ok()) {
        return measure(entities);
    }
    for entities in ["200", "10000", "100000"] {
        let program = std::env::current_exe().unwrap();
        assert!(std::process::Command::new(program).arg(entities).status().unwrap().success());
    }
}
