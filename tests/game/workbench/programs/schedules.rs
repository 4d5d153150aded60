// What runs when: schedules, sets, run conditions, states and change detection.
use bevy::input::common_conditions::input_just_pressed;
use bevy::prelude::*;
use bevy::time::common_conditions::on_timer;
use std::time::Duration;

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
enum Phase {
    Begin,
    Act,
    Report,
}

#[derive(States, Debug, Clone, PartialEq, Eq, Hash)]
enum Mode {
    Running,
    Paused,
}

#[derive(Resource, Default, PartialEq)]
struct Frame(u32);

#[derive(Resource)]
struct Potion(u32);

#[derive(Component)]
struct Health(u32);

#[derive(Component)]
struct Healer;

#[derive(Message)]
struct Healed {
    by: u32,
}

struct ClockPlugin;

impl Plugin for ClockPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Frame>();
        app.add_systems(Update, (|mut frame: ResMut<Frame>| frame.0 += 1).in_set(Phase::Begin));
        app.add_systems(FixedUpdate, fixed_step);
    }
}

fn pause_plugin(app: &mut App) {
    app.insert_state(Mode::Running)
        .add_systems(OnEnter(Mode::Running), || println!("enter Running"))
        .add_systems(OnExit(Mode::Running), || println!("exit Running"))
        .add_systems(OnEnter(Mode::Paused), || println!("enter Paused"))
        .add_systems(OnTransition { exited: Mode::Paused, entered: Mode::Running }, || {
            println!("resuming")
        })
        .add_systems(Update, toggle.run_if(input_just_pressed(KeyCode::KeyP)).before(Phase::Begin));
}

#[allow(deprecated)]
fn main() {
    App::new()
        .add_plugins((DefaultPlugins, ClockPlugin, pause_plugin))
        .add_message::<Healed>()
        .configure_sets(
            Update,
            (Phase::Begin, Phase::Act.run_if(in_state(Mode::Running)), Phase::Report).chain(),
        )
        .add_systems(PostStartup, || println!("after Startup"))
        .add_systems(Startup, spawn_party)
        .add_systems(Update, (brew.run_if(every(4)), heal).chain().in_set(Phase::Act))
        .add_systems(
            Update,
            (
                (announce, show_changes).chain().run_if(on_message::<Healed>),
                chime.run_if(on_timer(Duration::from_secs_f32(0.11))),
                (|| println!("an even frame, paused")).run_if(every(2).and(in_state(Mode::Paused))),
                (|| println!("frame 1, or a new mode"))
                    .run_if(resource_equals(Frame(1)).or(state_changed::<Mode>)),
            )
                .chain()
                .in_set(Phase::Report),
        )
        .add_systems(Update, farewell.after(Phase::Report).run_if(is_party_well.and_then(run_once)))
        .run();
}

fn every(frames: u32) -> impl Fn(Res<Frame>) -> bool {
    move |frame: Res<Frame>| frame.0 % frames == 0
}

fn is_party_well(party: Query<&Health>) -> bool {
    party.iter().all(|health| health.0 >= 10)
}

fn spawn_party(mut commands: Commands) {
    println!("Startup");
    commands.spawn((Name::new("cleric"), Health(12), Healer));
    commands.spawn_batch(
        [("knight", 3), ("thief", 6)].map(|(name, health)| (Name::new(name), Health(health))),
    );
}

fn fixed_step(time: Res<Time>, frame: Res<Frame>, mut steps: Local<u32>) {
    *steps += 1;
    if *steps % 8 == 1 {
        println!("fixed step {} of {:?}, after frame {}", *steps, time.delta(), frame.0);
    }
}

fn toggle(mode: Res<State<Mode>>, mut next: ResMut<NextState<Mode>>) {
    next.set(match mode.get() {
        Mode::Running => Mode::Paused,
        Mode::Paused => Mode::Running,
    });
}

fn brew(mut commands: Commands, frame: Res<Frame>) {
    commands.insert_resource(Potion(frame.0 / 4));
}

fn heal(
    mut commands: Commands,
    potion: Option<Res<Potion>>,
    mut party: ParamSet<(Query<&Health, With<Healer>>, Query<&mut Health>)>,
    mut healed: MessageWriter<Healed>,
) -> Result {
    if let Some(potion) = potion {
        let limit = party.p0().single()?.0;
        for mut health in party.p1().iter_mut().filter(|health| health.0 < limit) {
            health.0 = limit.min(health.0 + potion.0);
        }
        healed.write(Healed { by: potion.0 });
        commands.remove_resource::<Potion>();
    }
    Ok(())
}

fn announce(mut healed: MessageReader<Healed>, frame: Res<Frame>) {
    for message in healed.read() {
        println!("frame {}: healed by {}", frame.0, message.by);
    }
}

fn show_changes(changed: Query<(&Name, &Health), Changed<Health>>) {
    let mut lines: Vec<_> =
        changed.iter().map(|(name, health)| format!("{name} {}", health.0)).collect();
    lines.sort();
    println!("changed: {lines:?}");
}

fn chime(time: Res<Time>) {
    println!("chime at {:.3} s", time.elapsed_secs());
}

fn farewell(healer: Single<(&Name, &Health), With<Healer>>) {
    let (name, health) = *healer;
    println!("the {name} rests with {} health", health.0);
}
