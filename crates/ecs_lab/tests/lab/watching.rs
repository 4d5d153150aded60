//! Watching changes nothing: an app comes to the same World whatever the lab does.

use std::{sync::LazyLock, time::Duration};

use bevy::{
    ecs::schedule::{InternedScheduleLabel, ScheduleLabel},
    prelude::*,
    time::{TimeUpdateStrategy, common_conditions::on_timer},
};
use ecs_lab::{EcsLab, EcsLabPlugin, Pace};
use fastrand::Rng;

use crate::harness::{self, Harness};

/// How many ticks each run lasts. `.ci/full` makes that longer.
static TICKS: LazyLock<u32> =
    LazyLock::new(|| std::env::var("WATCHED_TICKS").map_or(160, |text| text.parse().unwrap()));

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Own;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Timed,
    Unordered,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Season {
    #[default]
    Spring,
    Autumn,
}

#[derive(Component, Reflect, Debug)]
struct Plant {
    serial: u32,
    height: f32,
}

#[derive(Component, Reflect)]
struct Ripe;

#[derive(Message)]
struct Harvest(u32);

#[derive(Event)]
struct Frost;

/// Everything that happens is folded into this, so that a difference in order or timing shows.
#[derive(Resource, Reflect, Default, Debug)]
struct Ledger {
    ticks: u32,
    hash: u64,
    sown: u32,
    harvested: u32,
    frosts: u32,
    springs: u32,
}

impl Ledger {
    fn note(&mut self, value: impl Into<u64>) {
        self.hash = self.hash.wrapping_mul(1_000_003).wrapping_add(value.into());
    }
}

/// The World as the tick after the last began.
#[derive(Resource, Default)]
struct Outcome(Option<String>);

fn count_ticks(world: &mut World, mut runs: Local<u32>) {
    if *runs == *TICKS {
        let mut plants = world.query::<(&Plant, Has<Ripe>)>();
        let mut plants: Vec<_> = plants.iter(world).map(|plant| format!("{plant:?}")).collect();
        plants.sort();
        let ledger = world.resource::<Ledger>();
        let season = world.resource::<State<Season>>();
        let outcome =
            format!("{ledger:?} {season:?} {:?} {plants:?}", world.resource::<Time>().elapsed());
        world.resource_mut::<Outcome>().0 = Some(outcome);
    }
    *runs += 1;
    world.resource_mut::<Ledger>().ticks = *runs;
}

fn sow(mut ledger: ResMut<Ledger>, mut commands: Commands) {
    ledger.sown += 1;
    commands.spawn(Plant { serial: ledger.sown, height: 0.0 });
}

fn grow(time: Res<Time>, mut plants: Query<&mut Plant, Without<Ripe>>) {
    plants.iter_mut().for_each(|mut plant| plant.height += time.delta_secs());
}

fn ripen(plants: Query<(Entity, &Plant), Changed<Plant>>, mut commands: Commands) {
    for (entity, _) in plants.iter().filter(|(_, plant)| plant.height > 0.3) {
        commands.entity(entity).insert(Ripe);
    }
}

/// Unordered against `ripen`, so it sees new fruit only if a sync point happens to come between.
fn look_at_fruit(new: Query<(), Added<Ripe>>, mut ledger: ResMut<Ledger>) {
    ledger.note(new.iter().count() as u32);
}

fn reap(
    plants: Query<(Entity, &Plant), With<Ripe>>,
    mut out: MessageWriter<Harvest>,
    mut commands: Commands,
) {
    for (entity, plant) in plants.iter().sort_by_key::<&Plant, _>(|plant| plant.serial) {
        out.write(Harvest(plant.serial));
        commands.entity(entity).despawn();
    }
}

/// Before `reap`, so its messages must last from one tick to the next.
fn store(mut harvests: MessageReader<Harvest>, mut ledger: ResMut<Ledger>) {
    for Harvest(serial) in harvests.read() {
        ledger.harvested += 1;
        ledger.note(*serial);
    }
}

/// It runs so seldom that most messages have expired, and must expire just the same under the lab.
fn glean(mut harvests: MessageReader<Harvest>, mut ledger: ResMut<Ledger>) {
    ledger.note(harvests.read().count() as u32);
}

fn turn_season(
    season: Res<State<Season>>,
    mut next: ResMut<NextState<Season>>,
    mut commands: Commands,
) {
    next.set(if *season == Season::Spring { Season::Autumn } else { Season::Spring });
    commands.trigger(Frost);
}

fn note<const NUMBER: u32>(mut ledger: ResMut<Ledger>) {
    ledger.note(NUMBER);
}

fn farm(app: &mut App, schedule: InternedScheduleLabel) {
    let every = |millis| on_timer(Duration::from_millis(millis));
    app.init_resource::<Ledger>().init_resource::<Outcome>().init_state::<Season>();
    app.register_type::<(Plant, Ripe, Ledger)>().add_message::<Harvest>();
    app.add_observer(|_: On<Frost>, mut ledger: ResMut<Ledger>| ledger.frosts += 1);
    app.add_observer(|_: On<Add, Ripe>, mut ledger: ResMut<Ledger>| ledger.note(7u32));
    app.add_systems(OnEnter(Season::Spring), |mut ledger: ResMut<Ledger>| ledger.springs += 1);
    app.configure_sets(schedule, Stage::Timed.run_if(every(50)));
    app.add_systems(
        schedule,
        (
            count_ticks,
            (
                store.run_if(on_message::<Harvest>),
                glean.run_if(every(130)),
                turn_season.run_if(every(700)),
            ),
            (sow.run_if(in_state(Season::Spring)), note::<1>).in_set(Stage::Timed),
            (note::<2>, note::<3>, note::<4>.run_if(state_changed::<Season>), grow)
                .in_set(Stage::Unordered),
            ((ripen, reap).chain(), look_at_fruit),
        )
            .chain(),
    );
    // What follows the watched schedule in a fixed tick must still come after all of it.
    if schedule == FixedUpdate.intern() {
        app.add_systems(FixedPostUpdate, note::<5>);
    }
}

/// Adds work to `Update` and the states' schedules, for a farm that is in `FixedUpdate`.
fn rest_of_the_frame(app: &mut App) {
    let note_time = |time: Res<Time>, mut ledger: ResMut<Ledger>| {
        ledger.note(time.delta().subsec_nanos() + time.elapsed().subsec_nanos());
    };
    let plant_tree = |mut commands: Commands| {
        commands.spawn((Plant { serial: 0, height: -100.0 }, DespawnOnExit(Season::Autumn)));
    };
    app.add_systems(Update, (note_time, glean, look_at_fruit).chain());
    app.add_systems(FixedFirst, note_time);
    app.add_systems(OnEnter(Season::Autumn), (plant_tree, note::<6>));
    app.add_systems(OnExit(Season::Autumn), note::<7>);
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Use {
    Absent,
    Closed,
    Open,
    Stepped,
    /// Opened, closed, paused, slowed, stepped and left alone at random.
    Anyhow,
}

/// Where the farm's systems are.
#[derive(Clone, Copy, Debug)]
enum Place {
    In(InternedScheduleLabel),
    /// In the schedule `Own`, which a system of this one runs.
    OwnIn(InternedScheduleLabel),
    WholeFrame,
}

impl Place {
    /// Adds the farm, and returns the lab for it.
    fn build(self, app: &mut App) -> EcsLabPlugin {
        match self {
            Self::In(schedule) => {
                farm(app, schedule);
                EcsLabPlugin::new(schedule)
            }
            Self::OwnIn(outer) => {
                app.add_systems(outer, |world: &mut World| world.run_schedule(Own));
                Self::In(Own.intern()).build(app)
            }
            Self::WholeFrame => {
                farm(app, FixedUpdate.intern());
                rest_of_the_frame(app);
                EcsLabPlugin::default()
            }
        }
    }
}

fn outcome(place: Place, frame_millis: u64, usage: Use) -> String {
    let mut app = harness::app(Duration::from_millis(frame_millis));
    let lab = place.build(&mut app);
    if usage != Use::Absent {
        app.add_plugins(lab);
    }

    let mut rng = Rng::with_seed(frame_millis);
    let mut borrowed_frames = 0;
    for _ in 0..100 * *TICKS {
        if let Some(mut lab) = app.world_mut().get_resource_mut::<EcsLab>() {
            borrowed_frames += u32::from(lab.has_systems());
            work(&mut lab, usage, &mut rng);
        }
        app.update();
        if let Some(outcome) = app.world_mut().resource_mut::<Outcome>().0.take() {
            match usage {
                Use::Absent | Use::Closed | Use::Open => {
                    assert_eq!(borrowed_frames, 0, "left to Bevy")
                }
                Use::Stepped => assert!(borrowed_frames > 10 * *TICKS),
                Use::Anyhow => assert!(borrowed_frames > *TICKS / 4),
            }
            return outcome;
        }
    }
    panic!("{place:?}, {usage:?}: stuck at {:?}", app.world().resource::<Ledger>());
}

fn work(lab: &mut EcsLab, usage: Use, rng: &mut Rng) {
    match (usage, rng.u8(..40)) {
        (Use::Absent | Use::Closed, _) => {}
        (Use::Open, _) | (Use::Anyhow, 0..4) => lab.open(),
        (Use::Stepped, _) | (Use::Anyhow, 4..20) => {
            lab.open();
            if !lab.is_step_pending() {
                lab.step();
            }
        }
        (Use::Anyhow, 20) => lab.close(),
        (Use::Anyhow, 21) => lab.set_pace(Pace::Slow),
        (Use::Anyhow, 22..30) => lab.set_pace(Pace::Running),
        (Use::Anyhow, _) => {}
    }
}

fn is_the_same_however_it_is_watched(place: Place, frame_millis: u64) {
    let alone = outcome(place, frame_millis, Use::Absent);
    for count in ["sown: 0", "harvested: 0", "frosts: 0", "springs: 1 "] {
        assert!(!alone.contains(count), "the farm does too little: {alone}");
    }
    for usage in [Use::Closed, Use::Open, Use::Stepped, Use::Anyhow] {
        assert_eq!(outcome(place, frame_millis, usage), alone, "{usage:?}");
    }
}

#[test]
fn stopping_at_breakpoints_and_going_on_changes_nothing() {
    // In a large World the steps before a breakpoint are not recorded.
    for (place, frame_millis, is_large) in [
        (Place::In(Update.intern()), 10, false),
        (Place::In(FixedUpdate.intern()), 40, true),
        (Place::In(FixedUpdate.intern()), 12, false),
        (Place::WholeFrame, 25, true),
    ] {
        let mut app = Harness::paused(|app| {
            let frame = Duration::from_millis(frame_millis);
            app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
            let lab = place.build(app);
            app.add_plugins(lab);
            let scenery = (0..if is_large { 201 } else { 0 }).map(|_| Name::new("rock"));
            app.world_mut().spawn_batch(scenery);
        });
        app.tab("Watch");
        app.click_each(&["Watch Entities with Plant", "Pause at each change", "Pause before"]);
        app.click_each(&["Pause before count_ticks", "Pause before reap"]);

        let mut rng = Rng::with_seed(frame_millis);
        let mut pauses = 0;
        while app.world().resource::<Outcome>().0.is_none() {
            if app.is_paused() && !app.lab().is_step_pending() {
                pauses += 1;
                match rng.u8(..10) {
                    0 => app.lab().step(),
                    1 => app.key_down(KeyCode::KeyF, "f"),
                    _ => app.lab().set_pace(Pace::Running),
                }
            }
            app.update();
            assert!(pauses < 20 * *TICKS, "{place:?} is stuck");
        }
        assert!(pauses > *TICKS);
        let alone = outcome(place, frame_millis, Use::Absent);
        assert_eq!(app.world().resource::<Outcome>().0, Some(alone), "{place:?}");
    }
}

#[test]
fn in_update() {
    is_the_same_however_it_is_watched(Place::In(Update.intern()), 10);
}

#[test]
fn in_fixed_update_with_several_ticks_a_frame() {
    is_the_same_however_it_is_watched(Place::In(FixedUpdate.intern()), 40);
}

#[test]
fn in_fixed_update_with_several_frames_a_tick() {
    is_the_same_however_it_is_watched(Place::In(FixedUpdate.intern()), 7);
}

#[test]
fn in_a_schedule_of_the_apps_own() {
    is_the_same_however_it_is_watched(Place::OwnIn(Update.intern()), 16);
}

#[test]
fn in_a_schedule_of_the_apps_own_that_runs_each_fixed_tick() {
    is_the_same_however_it_is_watched(Place::OwnIn(FixedUpdate.intern()), 25);
}

#[test]
fn in_the_whole_frame_with_several_ticks_a_frame() {
    is_the_same_however_it_is_watched(Place::WholeFrame, 40);
}

#[test]
fn in_the_whole_frame_with_several_frames_a_tick() {
    is_the_same_however_it_is_watched(Place::WholeFrame, 11);
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Numbered(u8);

#[derive(Resource, Default)]
struct Order(Vec<u8>);

#[test]
fn a_pause_leaves_unordered_systems_in_the_order_they_had() {
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut app = harness::app(Duration::from_millis(16));
        app.init_resource::<Order>().add_plugins(EcsLabPlugin::new(Update));
        for number in 0..12 {
            let plain = move |mut order: ResMut<Order>| order.0.push(number);
            let queued = move |mut commands: Commands| {
                commands
                    .queue(move |world: &mut World| world.resource_mut::<Order>().0.push(number));
            };
            let set = rng.u8(..4);
            let system =
                if rng.bool() { plain.in_set(Numbered(set)) } else { queued.in_set(Numbered(set)) };
            let earlier = rng.u8(..4);
            app.add_systems(
                Update,
                if earlier < set { system.after(Numbered(earlier)) } else { system },
            );
        }
        let mut order_of_a_frame = |act: fn(&mut EcsLab)| {
            act(&mut app.world_mut().resource_mut());
            app.update();
            std::mem::take(&mut app.world_mut().resource_mut::<Order>().0)
        };
        let first = order_of_a_frame(EcsLab::open);
        for _ in 0..3 {
            assert_eq!(order_of_a_frame(|lab| lab.set_pace(Pace::Paused)), Vec::<u8>::new());
            assert_eq!(order_of_a_frame(|lab| lab.set_pace(Pace::Running)), first, "seed {seed}");
        }
    }
}

#[test]
fn a_system_that_is_added_during_a_pause_is_paused_and_stepped_too() {
    let mut app = harness::Harness::paused(|app| {
        app.init_resource::<Ledger>().add_systems(Update, note::<1>);
        app.add_plugins(EcsLabPlugin::new(Update));
    });
    app.add_systems(Update, sow.after(note::<1>));
    app.frames(5);
    assert_eq!(app.count::<Plant>(), 0);
    (0..3).for_each(|_| app.click("Step"));
    assert_eq!(app.count::<Plant>(), 1);
}
