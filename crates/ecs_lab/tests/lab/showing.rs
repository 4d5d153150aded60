//! What the panel shows of each part of ECS.

use bevy::prelude::*;
use ecs_lab::{EcsLabPlugin, TracePlugin, trace_pass};

use crate::{breakout, harness::Harness};

#[derive(Component, Reflect)]
struct Height(f32);

#[derive(Component)]
struct Unreflected(u32);

fn creep(mut heights: Query<&mut Height>) {
    heights.iter_mut().for_each(|mut height| height.0 += 0.001);
}

fn with_systems<M>(
    systems: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>,
) -> Harness {
    Harness::paused(|app| {
        app.register_type::<Height>().add_systems(Update, systems);
        app.add_plugins(EcsLabPlugin::new(Update));
    })
}

/// Breakout, stepped until `bounce` has hit a brick.
fn at_a_hit() -> Harness {
    let mut app = Harness::paused(breakout::plugin);
    app.click("Run");
    app.frames(32);
    app.click("Pause");
    for _ in 0..1_000 {
        app.lab().step();
        app.frames(1);
        if app.says("Messages<BrickHit>: written as") {
            return app;
        }
    }
    panic!("the ball hit no brick");
}

#[test]
fn a_message_queued_commands_an_observer_and_the_moment_they_apply() {
    let mut app = at_a_hit();
    let bricks = app.count::<ChildOf>();
    let mut said = Vec::new();
    while !app.says("apply Commands, runs next") {
        app.click("Step");
        said.extend(app.labels());
    }
    assert!(said.contains(&"Score: 0 -> 10".to_owned()));
    assert!(said.iter().any(|label| label.contains("wait for the next sync point")));
    assert_eq!(app.count::<ChildOf>(), bricks, "the despawn is only queued");

    app.click("Step");
    assert_eq!(app.count::<ChildOf>(), bricks - 1);
    for text in [
        "The Commands of break_bricks were applied",
        ": despawned",
        "Spark × 8: spawned",
        "throw_sparks: triggered",
        "row3 Children: [",
    ] {
        app.expect(text);
    }
    app.click("break_bricks, ");
    app.expect("Its Commands were queued, and later did this");
    app.click("throw_sparks, observer");
    app.expect("An observer of On<BrickBroken>");
    app.expect("fn throw_sparks(");
}

#[test]
fn a_skipped_system_names_its_condition_or_its_parameter() {
    let mut app = with_systems((creep.run_if(run_once), |_: Single<&Height>| {}).chain());
    app.click("Step");
    app.expect("creep, skipped");
    app.expect("Skipped: its condition run_once was false.");
    app.click("Step");
    app.expect("Skipped: there was nothing for Single<");
}

#[test]
fn conflicts_and_what_could_run_together() {
    let mut app = Harness::paused(breakout::plugin);
    app.tab("Parallel");
    let mut conflicts = app.labels();
    conflicts.retain(|label| label.contains(", over "));
    assert_eq!(conflicts.len(), 1);
    for text in ["pull_sparks", "speed_up", "over Velocity"] {
        assert!(conflicts[0].contains(text));
    }
    let mut height = |name| app.widgets().into_iter().find(|(label, _)| label == name).unwrap().1.y;
    assert_eq!(height("count_score"), height("break_bricks"));
    assert!(height("bounce") < height("break_bricks"));
    assert_ne!(height("pull_sparks"), height("speed_up"));

    app.click("count_score");
    app.expect("It could run at the same time as break_bricks.");
}

#[test]
fn children_are_listed_under_their_parents() {
    let mut app = Harness::paused(breakout::plugin);
    app.tab("Entities");
    let labels = app.labels();
    let mut rows: Vec<_> = labels.iter().filter_map(|label| label.split(" | ").nth(1)).collect();
    rows.dedup();
    assert_eq!(
        rows.join(" "),
        "ball paddle wall row0 (Brick) row1 (Brick) row2 (Brick) row3 (Brick)"
    );
}

#[test]
fn changes_are_found_by_value() {
    fn sneak(mut heights: Query<&mut Height>) {
        heights.iter_mut().for_each(|mut height| height.bypass_change_detection().0 = f32::NAN);
    }
    fn rewrite(mut heights: Query<&mut Height>) {
        heights.iter_mut().for_each(|mut height| height.set_changed());
    }
    fn count(mut counters: Query<&mut Unreflected>) {
        counters.iter_mut().for_each(|mut counter| counter.0 += 1);
    }
    let mut app = with_systems((creep, rewrite, sneak, count, || {}).chain());
    app.world_mut().spawn((Name::new("snail"), Height(0.0), Unreflected(0)));
    for change in [
        "snail Height: 0.0 -> 0.001",
        "Nothing changed",
        "snail Height: 0.00 -> NaN",
        "snail Unreflected: written",
    ] {
        app.click("Step");
        app.expect(change);
    }
    (0..3).for_each(|_| app.click("Step"));
    app.expect("rewrite, just ran");
    app.expect("Nothing changed");
}

#[test]
fn many_changes_are_one_line_and_a_table_draws_only_the_rows_in_view() {
    let mut app = with_systems(creep);
    app.world_mut().spawn_batch((0..10_000).map(|_| Height(0.0)));
    app.world_mut().spawn((Name::new("needle"), Unreflected(0)));
    app.click("Step");
    app.click("Height × 10,000");
    app.expect("…and 9,988 more");
    app.tab("Entities");
    assert!((20..80).contains(&app.labels().iter().filter(|label| label.contains(" | ")).count()));
    assert!(!app.says("needle"));
    app.fill("Filter by name or component", "NEED", bevy::input::keyboard::Key::Enter);
    app.expect("| needle |");
}

#[test]
fn it_says_where_stepping_differs_from_running() {
    let mut app = with_systems((creep, |_: Res<ButtonInput<KeyCode>>| {}).chain());
    app.add_systems(PostUpdate, creep).world_mut().spawn(Height(0.0));
    app.click("Step");
    assert!(!app.says("During the pause"));
    app.click("Step");
    app.expect("During the pause, another schedule changed Height.");
    app.expect("It reads ButtonInput<KeyCode>, which a pause does not stop.");
    app.click("How stepping differs");
    app.expect("Only Update is paused.");
}

#[test]
fn back_shows_the_world_as_it_was_and_changes_nothing() {
    let mut app = with_systems(creep);
    let snail = app.world_mut().spawn(Height(0.0)).id();
    (0..3).for_each(|_| app.click("Step"));
    app.click("Back");
    app.click("Back");
    assert_eq!(app.lab().recording().unwrap().get::<Height>(snail).unwrap().0, 0.001);
    assert!(app.only::<Height>().0 > 0.0025);
}

#[test]
fn the_examples_lesson_can_be_finished() {
    let mut app = Harness::paused(breakout::plugin);
    app.click_each(&["Start with a lesson", "1. When does", "On that line"]);
    app.expect("Hint: Other systems");
    app.click("At the next sync point");
    app.click("Continue");
    app.click("Pause");
    for _ in 0..12 {
        if !app.says("Continue") {
            app.click("Step");
        }
    }
    app.click_each(&["Continue", "break_bricks on", "Run", "Continue"]);
    app.expect("Lesson done.");
    assert!(app.lab().finished_lessons().contains("commands"));
}

#[test]
fn an_app_can_translate_it() {
    let mut app = with_systems(creep);
    app.lab().set_words("fr", &["lab-step = Pas\nnot fluent"]);
    app.frames(1);
    app.click("Pas");
    app.expect("creep, just ran");
}

#[test]
fn a_trace_needs_no_window() {
    let mut app = App::new();
    let sow = |mut commands: Commands| {
        commands.spawn((Name::new("bean"), Height(1.0)));
    };
    app.add_plugins(TracePlugin::new(Update)).register_type::<Height>();
    app.add_systems(Update, (sow, creep).chain());
    let steps = trace_pass(app.world_mut());
    let changes: Vec<Vec<_>> =
        steps.iter().map(|step| step.changes.iter().map(ToString::to_string).collect()).collect();
    assert_eq!(changes, [vec![], vec!["bean: spawned"], vec!["bean Height: 1.0 -> 1.001"]]);
    assert_eq!((&*steps[2].system, &steps[2].writes[..]), ("creep", &["Height".to_owned()][..]));
}
