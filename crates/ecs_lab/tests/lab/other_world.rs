//! A lab in one app, pointed at the World of another.

use bevy::{
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use ecs_lab::{EcsLabPlugin, Pace};

use crate::harness::Harness;

const CHEAT: &str =
    "fn cheat(mut all: Query<&mut Laps>) { for mut laps in &mut all { laps.0 = 5000; } }
    fn plugin(app: &mut App) { app.add_systems(FixedUpdate, cheat); }";

#[derive(Component, Reflect)]
#[reflect(Component)]
struct Laps(u32);

#[derive(Resource, Default)]
struct HostFrames(u32);

fn run_lap(mut laps: Single<&mut Laps>) {
    laps.0 += 1;
}

fn rest() {}

/// Reads the runner's laps off the table of entities.
fn laps(host: &mut Harness) -> u32 {
    let row = host.labels().into_iter().find(|label| label.contains("| runner |"));
    row.unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn it_is_paused_stepped_and_shown_while_the_host_runs_on() {
    let mut other = App::new();
    other.add_plugins(TimePlugin).insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    other.register_type::<Laps>().add_systems(FixedUpdate, (run_lap, rest).chain());
    other.world_mut().spawn((Name::new("runner"), Laps(0)));
    let mut host = Harness::paused(|host| {
        host.init_resource::<HostFrames>().world_mut().spawn(Name::new("spectator"));
        host.add_systems(FixedUpdate, |mut frames: ResMut<HostFrames>| frames.0 += 1);
        EcsLabPlugin::new(FixedUpdate).inspect(host, other);
    });
    host.tab("Entities");
    assert!(!host.says("spectator"));
    let paused_at = laps(&mut host);
    assert!(paused_at > 0);

    let host_frames = host.world().resource::<HostFrames>().0;
    host.frames(10);
    assert_eq!(laps(&mut host), paused_at);
    assert_eq!(host.world().resource::<HostFrames>().0, host_frames + 10);

    host.click("Step");
    host.expect(&format!("runner Laps: {paused_at} -> {}", paused_at + 1));
    assert!(host.lab().is_mid_pass());

    host.lab().set_pace(Pace::Running);
    host.frames(5);
    assert!(laps(&mut host) > paused_at + 1);

    // Typed code runs in the other World too, and its sandbox puts that World back.
    host.lab().open_draft(CHEAT);
    host.frames(2);
    host.click("Run code");
    host.tab("Entities");
    assert!(laps(&mut host) >= 5000);
    host.click("Undo it all");
    assert!(laps(&mut host) < 5000);
}
