//! Stepping a whole frame: the state transitions, the fixed ticks and `Update`.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*, time::TimeUpdateStrategy};
use ecs_lab::EcsLabPlugin;

use crate::harness::Harness;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Menu,
    Playing,
}

/// The names of the systems that have run, in order.
#[derive(Resource, Default)]
struct Ran(Vec<&'static str>);

macro_rules! systems {
    ($($name:ident)*) => {$(
        fn $name(mut ran: ResMut<Ran>) {
            ran.0.push(stringify!($name));
        }
    )*};
}
systems!(leave_menu fade start_level physics collide animate think);

fn game(app: &mut App) {
    app.init_resource::<Ran>().init_state::<Screen>();
    app.add_systems(Update, animate).add_systems(FixedUpdate, (physics, collide).chain());
    app.add_systems(OnEnter(Screen::Playing), start_level);
    app.add_systems(OnTransition { exited: Screen::Menu, entered: Screen::Playing }, fade);
    app.add_systems(OnExit(Screen::Menu), leave_menu);
}

/// The game is paused, and each of its frames has this many fixed ticks.
fn paused(ticks: f32) -> Harness {
    let mut app = Harness::paused(|app| {
        app.add_plugins((EcsLabPlugin::default(), game));
    });
    let frame = Time::<Fixed>::default().timestep().mul_f32(ticks);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    ran(&mut app);
    app
}

/// What has run since this was last asked.
fn ran(app: &mut Harness) -> String {
    std::mem::take(&mut app.world_mut().resource_mut::<Ran>().0).join(" ")
}

fn start_playing(app: &mut Harness) {
    app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Playing);
}

#[test]
fn the_schedules_are_listed_in_a_frames_order_with_bevys_own_systems_folded() {
    let mut app = paused(1.0);
    let list = |app: &mut Harness| {
        let widgets = app.widgets().into_iter().filter(|(_, at)| at.x < 1100.0);
        let labels = widgets.map(|(label, _)| label.split(',').next().unwrap().to_owned());
        labels.skip_while(|label| label != "StateTransition").collect::<Vec<_>>().join(" ")
    };
    let expected = "StateTransition OnExit(Menu) leave_menu OnTransition { exited: Menu fade \
        OnEnter(Playing) start_level FixedUpdate physics collide Update animate";
    assert!(list(&mut app).starts_with(expected), "{}", list(&mut app));

    app.click("StateTransition");
    app.expect("apply_state_transition<Screen>, system");
    app.click("StateTransition");
    assert!(!app.says("apply_state_transition"));

    let mut without_states = Harness::paused(|app| {
        app.add_plugins(EcsLabPlugin::default())
            .init_resource::<Ran>()
            .add_systems(Update, animate);
    });
    without_states.expect("animate");
    assert!(!without_states.says("StateTransition"));
}

#[test]
fn each_step_runs_one_system_in_the_order_of_the_frame() {
    let mut app = paused(2.0);
    start_playing(&mut app);
    app.frames(3);
    assert_eq!(ran(&mut app), "");
    // Of Bevy's own systems, a step stops at the one that changes the state.
    app.click("Step");
    app.expect("apply_state_transition<Screen>, just ran");
    app.expect("Next: the rest of the state transition");
    assert_eq!(ran(&mut app), "");

    let frame = "leave_menu fade start_level physics collide physics collide animate physics";
    for system in frame.split(' ') {
        app.click("Step");
        assert_eq!(ran(&mut app), system);
        app.expect(&format!("{system}, just ran"));
    }
    app.expect("Next: collide");
    app.click("Step");
    app.expect("Next: physics");
}

#[test]
fn step_frame_finishes_the_frame_under_way_or_else_runs_the_next() {
    let mut app = paused(2.0);
    app.click("Step");
    app.click("Step frame");
    assert_eq!(ran(&mut app), "physics collide physics collide animate");
    app.expect("Next: a new frame");
    app.key_down(KeyCode::KeyF, "f");
    assert_eq!(ran(&mut app), "physics collide physics collide animate");

    app.click("Back");
    app.expect("collide, just ran");
    app.frames(5);
    assert_eq!(ran(&mut app), "");
}

#[test]
fn step_frame_passes_over_frames_in_which_the_one_stepped_schedule_does_not_run() {
    let mut app = Harness::paused(|app| {
        app.add_plugins((EcsLabPlugin::new(FixedUpdate), game));
    });
    let frame = Time::<Fixed>::default().timestep() / 3;
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    ran(&mut app);
    app.click("Step frame");
    app.frames(10);
    assert_eq!(ran(&mut app).replace("animate", "").trim(), "physics collide");
}

#[test]
fn a_breakpoint_stops_the_first_run_of_a_states_schedule_and_the_rest_of_its_frame() {
    let mut app = paused(1.0);
    app.tab("Watch");
    app.click_each(&["Pause before", "Pause before start_level"]);
    start_playing(&mut app);
    app.run_until_paused();
    assert_eq!(ran(&mut app), "leave_menu fade");
    app.expect("Next: start_level");

    app.click("Pause before collide");
    app.click("Step frame");
    assert_eq!(ran(&mut app), "start_level physics");
    app.click("Step frame");
    assert_eq!(ran(&mut app), "collide animate");
}

#[test]
fn the_steps_before_a_breakpoint_can_be_gone_back_through_unless_the_world_is_large() {
    let mut app = paused(1.0);
    app.tab("Watch");
    app.click_each(&["Pause before", "Pause before animate"]);
    app.run_until_paused();
    app.expect("collide, just ran");
    app.expect("Ran: written");
    app.click("Back");
    app.expect("physics, just ran");

    app.world_mut().spawn_batch((0..300).map(|_| Name::new("tree")));
    app.run_until_paused();
    app.expect("Next: animate");
    assert!(!app.says("just ran"));
}

#[test]
fn a_system_is_switched_off_before_its_first_run_and_moves_only_within_its_schedule() {
    let mut app = paused(1.0);
    app.tab("Break it");
    app.click_each(&["start_level on", "Run collide later", "Run collide earlier"]);
    start_playing(&mut app);
    app.click("Step frame");
    assert_eq!(ran(&mut app), "leave_menu fade collide physics animate");

    app.click_each(&["Undo it all", "Step frame"]);
    assert_eq!(ran(&mut app), "physics collide animate");
}

#[test]
fn a_schedule_that_a_system_runs_is_stepped_before_the_system_after_that_one() {
    #[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
    struct Opponents;
    let mut app = Harness::paused(|app| {
        app.add_plugins(EcsLabPlugin::new(Update).also_stepping(Opponents));
        let run_opponents = |world: &mut World| world.run_schedule(Opponents);
        app.init_resource::<Ran>().add_systems(Opponents, think);
        app.add_systems(Update, (physics, run_opponents, animate).chain());
    });
    ran(&mut app);
    for system in ["physics", "", "think", "animate", "physics"] {
        app.click("Step");
        assert_eq!(ran(&mut app), system);
    }
}

#[test]
fn a_schedule_is_not_run_from_inside_itself() {
    #[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
    struct Opponents;
    let mut app = Harness::paused(|app| {
        app.add_plugins(EcsLabPlugin::new(Update).also_stepping(Opponents));
        let run_both = |world: &mut World| {
            world.try_run_schedule(Opponents).ok();
            world.try_run_schedule(Update).ok();
        };
        app.init_resource::<Ran>().add_systems(Opponents, (think, run_both).chain());
        app.add_systems(Update, (physics, run_both).chain());
    });
    ran(&mut app);
    for system in ["physics", "", "think", "", "physics"] {
        app.click("Step");
        assert_eq!(ran(&mut app), system);
    }
}

#[test]
fn the_systems_are_timed_only_while_their_times_are_in_view() {
    let mut app = paused(1.0);
    app.click("Run");
    app.tab("Watch");
    assert!(!app.lab().has_systems());
    app.click("Time");
    assert!(app.lab().has_systems());
    let labels = app.labels();
    let row = labels.iter().find(|label| label.starts_with("physics: ")).unwrap();
    assert!(row.contains(" ms, at most "), "{row}");
    app.expect("start_level: has not run");

    app.tab("Entities");
    assert!(!app.lab().has_systems());
}
