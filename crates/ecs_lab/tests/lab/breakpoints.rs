//! Who changed this? Watches, and the breakpoints on them.

use bevy::{app::MainScheduleOrder, input::keyboard::Key, prelude::*};
use ecs_lab::EcsLabPlugin;

use crate::{
    breakout::{
        self,
        game::{Ball, Brick, Position, Score},
    },
    harness::Harness,
};

#[derive(Component, Reflect)]
#[reflect(Component)]
struct Health(u32);

#[derive(Resource, Reflect, Default)]
enum Mood {
    #[default]
    Calm,
    Angry,
}

#[derive(Event)]
struct Trap;

/// It is not registered, as most messages are not.
#[derive(Message)]
struct Alarm;

/// A paused app with one hero, on the Watch tab.
fn hero(build: impl FnOnce(&mut App)) -> Harness {
    let mut app = Harness::paused(|app| {
        app.register_type::<(Health, Mood)>().init_resource::<Mood>().add_message::<Alarm>();
        app.add_plugins(EcsLabPlugin::new(FixedUpdate));
        app.world_mut().spawn((Name::new("hero"), Health(0)));
        build(app);
    });
    app.tab("Watch");
    app
}

/// The changes that are listed, the newest first, without their frames.
fn changes(app: &mut Harness) -> Vec<String> {
    let labels = app.labels();
    let lines = labels.iter().filter_map(|label| label.strip_prefix("frame ")?.split_once(", "));
    lines.map(|(_, change)| change.to_owned()).collect()
}

fn set<const HEALTH: u32>(mut health: Single<&mut Health>) {
    health.0 = HEALTH;
}

fn insert<const HEALTH: u32>(hero: Single<Entity, With<Health>>, mut commands: Commands) {
    commands.entity(*hero).insert(Health(HEALTH));
}

#[test]
fn each_change_is_put_down_to_its_author_in_whichever_schedule() {
    fn spring(mut commands: Commands) {
        commands.trigger(Trap);
    }
    fn hurt(_: On<Trap>, mut health: Single<&mut Health>) {
        health.0 += 100;
    }
    fn look(_: Single<&Health>) {}
    fn rewrite(mut health: Single<&mut Health>) {
        health.set_changed();
    }
    let mut app = hero(|app| {
        app.add_observer(hurt).add_systems(PreUpdate, set::<1>);
        app.add_systems(FixedUpdate, (set::<2>, rewrite, set::<3>, insert::<4>, spring).chain());
        app.add_systems(Update, (insert::<5>, look).chain());
        app.add_systems(PostUpdate, spring).add_systems(Last, set::<6>);
    });
    app.click("Watch hero Health");
    app.click("Run");
    app.click("Show all");
    let mut last_frame = changes(&mut app)[..8].to_vec();
    last_frame.rotate_right(2);
    last_frame.reverse();
    assert_eq!(
        last_frame,
        [
            "set<1>: 6 -> 1",
            "set<2>: 1 -> 2",
            "set<3>: 2 -> 3",
            "the Commands of insert<4>: 3 -> 4",
            "the observer hurt: 4 -> 104",
            "Commands in another schedule: 104 -> 5",
            "the observer hurt: 5 -> 105",
            "set<6>: 105 -> 6",
        ]
    );
    app.expect("1 … 105");
}

#[test]
fn breakout_pauses_at_the_step_that_hits_a_brick_and_at_the_one_that_despawns_it() {
    let mut app = Harness::paused(breakout::plugin);
    app.tab("Watch");
    app.click_each(&["Watch Messages<BrickHit>", "Pause at each change", "Add a watch"]);
    app.click_each(&["Watch Entities with Brick", "Pause at each change"]);

    app.run_until_paused();
    app.expect("Paused at a change of Messages<BrickHit>.");
    app.expect("bounce: written as");
    assert_eq!((app.world().resource::<Score>().0, app.count::<Brick>()), (0, 32));

    app.click("Run on");
    app.expect("Paused at a change of Entities with Brick.");
    app.expect("the Commands of break_bricks: 32 -> 31");
    app.click("Step");
    assert!(!app.says("Paused at"));
}

#[test]
fn a_condition_pauses_when_it_becomes_true_and_not_while_it_stays_true() {
    let mut app = Harness::paused(breakout::plugin);
    app.tab("Watch");
    app.click_each(&["choose another", "ball", "Watch ball Position", "y"]);
    for (typed, cause) in [("< 3,5", "“3,5” is not a number"), (">= NaN", "“NaN” is not a number")]
    {
        app.fill("Pause when it becomes", typed, Key::Enter);
        app.expect(cause);
    }
    app.fill("Pause when it becomes", " <300 ", Key::Enter);
    app.run_until_paused();
    let world = app.world_mut();
    let y = world.query_filtered::<&Position, With<Ball>>().single(world).unwrap().0.y;
    assert!((295.0..300.0).contains(&y), "{y}");
    app.expect("bounce, runs next");

    app.click("Run on");
    app.frames(10);
    assert!(!app.is_paused());
}

#[test]
fn a_condition_on_an_enum_is_hit_in_another_schedule() {
    fn sour(mut mood: ResMut<Mood>, health: Single<&Health>) {
        if health.0 == 40 {
            *mood = Mood::Angry;
        }
    }
    let mut app = hero(|app| {
        app.add_systems(FixedUpdate, |mut health: Single<&mut Health>| health.0 += 1);
        app.add_systems(Update, sour);
    });
    app.click("Watch Mood");
    app.fill("Pause when it becomes", "> Calm", Key::Enter);
    app.expect("it can only be compared with = or !=");
    app.fill("Pause when it becomes", "Angry", Key::Enter);
    app.run_until_paused();
    assert_eq!(changes(&mut app), ["sour: Calm -> Angry"]);
    assert_eq!(app.only::<Health>().0, 40);
}

#[test]
fn a_message_that_is_not_reflected_pauses_once() {
    fn sound(mut health: Single<&mut Health>, mut alarms: MessageWriter<Alarm>) {
        health.0 += 1;
        if health.0 == 30 {
            alarms.write(Alarm);
        }
    }
    let mut app = hero(|app| {
        app.add_systems(FixedUpdate, sound);
    });
    app.click_each(&["Watch Messages<Alarm>", "Pause at each change"]);
    app.run_until_paused();
    assert_eq!(app.only::<Health>().0, 30);
    app.click("Run on");
    app.frames(10);
    assert_eq!(changes(&mut app), ["sound: written"]);
}

#[test]
fn a_breakpoint_stops_before_its_system_and_closing_the_lab_takes_everything_away() {
    let mut app = hero(|app| {
        app.add_systems(FixedUpdate, (set::<1>, set::<2>, set::<3>).chain());
    });
    let schedules = app.world().resource::<MainScheduleOrder>().labels.clone();
    let observers = app.count::<Observer>();
    app.click_each(&["Watch hero Health", "Pause before", "Pause before set<3>"]);
    app.expect("set<3>, breakpoint");
    app.run_until_paused();
    app.expect("Paused at the breakpoint before set<3>.");
    assert_eq!(app.only::<Health>().0, 2);

    app.click("Close the lab");
    assert_eq!(app.only::<Health>().0, 3);
    assert!(!app.lab().has_systems());
    assert_eq!(app.world().resource::<MainScheduleOrder>().labels, schedules);
    assert_eq!(app.count::<Observer>(), observers);
}

#[test]
fn a_watch_outlives_its_entity() {
    let mut app = hero(|app| {
        app.add_systems(FixedUpdate, set::<0>);
    });
    app.click_each(&["Watch hero Health", "Pause at each change"]);
    app.tab("Break it");
    app.click_each(&["Edit an entity", "Run"]);
    app.fill("Health", "0", Key::Enter);
    app.click("Despawn it");
    app.tab("Watch");
    assert_eq!(changes(&mut app), ["between two frames: removed"]);
    assert!(!app.is_paused());
    app.click("Stop watching hero Health");
    app.expect("Choose a value");
}

#[test]
fn a_typed_query_pauses_when_an_entity_comes_to_match_it() {
    let mut app = hero(|app| {
        let spawn = |mut commands: Commands, mut ticks: Local<u32>| {
            *ticks += 1;
            commands.spawn((Name::new("named"), Health(1)));
            if *ticks == 20 {
                commands.spawn(Health(2));
            }
        };
        app.add_systems(FixedUpdate, spawn);
    });
    let type_query = |app: &mut Harness, text| {
        let mut widgets = app.widgets().into_iter();
        let (_, field) = widgets.rfind(|(label, _)| label.contains("match a query")).unwrap();
        app.click_at(field);
        app.type_over(text, Key::Enter);
    };
    type_query(&mut app, "Query<&Helth>");
    app.expect("Did you mean");
    app.expect("Query<&Helth>");
    type_query(&mut app, "Query<(), Added<Health>>");
    app.expect("cannot count Changed or Added");

    type_query(&mut app, "Query<&Health, Without<Name>>");
    app.click("Pause at each change");
    app.run_until_paused();
    assert_eq!(app.count::<Health>(), 22);
    assert!(matches!(&changes(&mut app)[..], [only] if only.ends_with(": 0 -> 1")));
}
