//! Typed code in an app that has told the lab nothing but its registered types.

use bevy::prelude::*;

use crate::{
    breakout::{
        self,
        game::{Brick, Hue, Paddle},
    },
    harness::Harness,
};

fn hues(app: &mut Harness) -> Vec<u32> {
    let mut query = app.world_mut().query_filtered::<&Hue, With<Brick>>();
    let mut hues: Vec<_> = query.iter(app.world()).map(|hue| hue.0.to_bits()).collect();
    hues.sort();
    hues
}

#[test]
fn a_script_runs_in_fixed_update_and_is_undone_with_its_sandbox() {
    let mut app = Harness::paused(breakout::plugin);
    app.click("Run");
    let before = hues(&mut app);
    app.tab("Workbench");
    app.click("Run code");
    app.frames(3);
    app.expect("shimmer, system");
    assert!(hues(&mut app).iter().all(|hue| !before.contains(hue)));

    app.click("Undo it all");
    app.frames(3);
    assert_eq!(hues(&mut app), before);
    assert!(!app.says("shimmer, system"));
}

#[test]
fn a_script_cannot_reach_the_engines_entities() {
    let mut app = Harness::paused(breakout::plugin);
    app.click("Run");
    let script = "fn wipe(all: Query<Entity>, mut commands: Commands) {
        for entity in &all { commands.entity(entity).try_despawn(); }
    }
    fn plugin(app: &mut App) { app.add_systems(FixedUpdate, wipe); }";
    app.lab().open_draft(script);
    app.frames(3);
    app.expect("It does nothing until you run it");
    assert!(app.count::<Brick>() > 0);

    app.click("Run code");
    app.frames(5);
    assert_eq!((app.count::<Paddle>(), app.count::<Window>(), app.count::<Camera>()), (0, 1, 1));
    app.click("Undo it all");
    assert_eq!(app.count::<Paddle>(), 1);
}

/// A game that is written as Bevy's examples are, and tells the lab nothing.
mod game {
    use bevy::prelude::*;

    #[derive(Component, Reflect, Deref, DerefMut)]
    #[reflect(Component)]
    pub struct Velocity(pub Vec2);

    fn apply_velocity(movers: Query<(&mut Transform, &Velocity)>) {
        for (mut transform, velocity) in movers {
            transform.translation += velocity.extend(0.0);
        }
    }

    fn blink() {}

    pub fn plugin(app: &mut App) {
        app.register_type::<(Velocity, Transform)>().add_plugins(ecs_lab::EcsLabPlugin::default());
        app.add_systems(FixedUpdate, apply_velocity).add_systems(Update, (blink, blink));
        app.world_mut().spawn((Transform::default(), Velocity(Vec2::X)));
    }
}

fn run_code(app: &mut Harness, code: &str) {
    app.lab().open_draft(code);
    app.frames(3);
    app.click("Run code");
    app.frames(3);
}

fn position(app: &mut Harness) -> Vec3 {
    let mut movers = app.world_mut().query_filtered::<&Transform, With<game::Velocity>>();
    movers.single(app.world()).unwrap().translation
}

#[test]
fn the_first_file_is_made_from_the_games_own_types_and_runs() {
    let mut app = Harness::paused(game::plugin);
    app.click("Run");
    app.tab("Workbench");
    app.expect("//   Velocity, Transform");
    app.expect("app.add_systems(FixedUpdate, report.after(apply_velocity));");
    app.click("Run code");
    app.frames(70);
    app.expect("translation: Vec3(");
    assert!(!app.says("Warning"));
}

#[test]
fn code_uses_the_games_transforms_wrappers_and_input_in_any_of_its_schedules() {
    let code = "use bevy::prelude::*;
        use crate::{Velocity, apply_velocity};

        fn steer(keys: Res<ButtonInput<KeyCode>>, mut velocity: Single<&mut Velocity>) {
            if keys.pressed(KeyCode::KeyW) {
                velocity.y = velocity.length();
                velocity.x = 0.0;
            }
        }
        fn fence(mut transform: Single<&mut Transform, With<Velocity>>) {
            transform.translation.x = transform.translation.x.min(-5.0);
        }
        fn plugin(app: &mut App) {
            app.add_systems(Update, steer).add_systems(FixedUpdate, fence.ORDER(apply_velocity));
        }";
    let mut app = Harness::paused(game::plugin);
    app.click("Run");
    for (order, x) in [("before", -4.0), ("after", -5.0)] {
        run_code(&mut app, &code.replace("ORDER", order));
        assert_eq!(position(&mut app), Vec3::new(x, 0.0, 0.0), "{:#?}", app.labels());
    }
    app.click_at(Vec2::new(20.0, 900.0));
    app.key_down(KeyCode::KeyW, "w");
    assert!(position(&mut app).y > 0.0);

    app.click("Undo it all");
    assert!(position(&mut app).x > 0.0);
    assert!(!app.says("steer, ") && !app.says("fence, "));
}

#[test]
fn what_bevy_would_panic_at_in_ordering_against_the_games_systems_is_an_error() {
    let mut app = Harness::paused(game::plugin);
    for (call, error) in [
        ("add_systems(Update, idle.after(blink))", "more than once"),
        ("add_systems(FixedUpdate, idle.in_set(apply_velocity))", "SystemSet"),
        (
            "add_systems(FixedUpdate, idle.after(apply_velocity).before(apply_velocity))",
            "is a cycle",
        ),
        ("add_systems(FixedUpdate, (idle, apply_velocity))", "SystemSet"),
        ("add_systems(Last, idle)", "Update` / `FixedUpdate"),
    ] {
        run_code(&mut app, &format!("fn idle() {{}} fn plugin(app: &mut App) {{ app.{call}; }}"));
        app.expect(&error.replace('`', ""));
        assert!(!app.says("Undo it all"), "{call}");
    }
}
