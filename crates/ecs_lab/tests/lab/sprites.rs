//! Picking what Bevy draws. With no renderer here, each sprite is given the box that Bevy would give it.
#![cfg(feature = "sprites")]

use bevy::{
    camera::{CameraProjection, primitives::Aabb},
    prelude::*,
};
use ecs_lab::EcsLabPlugin;

use crate::harness::Harness;

/// The middle of the harness's window is the World's origin.
const ORIGIN: Vec2 = Vec2::new(950.0, 900.0);

fn game() -> Harness {
    let mut app = Harness::paused(|app| {
        app.add_plugins(EcsLabPlugin::default()).add_systems(Update, || {});
    });
    let mut projection = OrthographicProjection::default_2d();
    projection.update(2.0 * ORIGIN.x, 2.0 * ORIGIN.y);
    app.only::<Camera>().computed.clip_from_view = projection.get_clip_from_view();
    app
}

fn spawn_sprite(app: &mut Harness, name: &'static str, transform: Transform) -> Entity {
    let unit_square = Aabb::from_min_max(Vec3::new(-0.5, -0.5, 0.0), Vec3::new(0.5, 0.5, 0.0));
    let place = GlobalTransform::from(transform);
    app.world_mut().spawn((Name::new(name), unit_square, place, ViewVisibility::VISIBLE)).id()
}

/// Clicks a point of the World, and returns the name of the entity whose values are then shown.
fn pick(app: &mut Harness, x: f32, y: f32) -> Option<String> {
    app.tab("Resources");
    app.click_at(ORIGIN + Vec2::new(x, -y));
    app.labels().iter().find_map(|label| Some(label.strip_suffix(" choose another")?.to_owned()))
}

#[test]
fn a_click_selects_the_topmost_visible_sprite_under_it() {
    let mut app = game();
    let square =
        |z, side| Transform::from_xyz(-600.0, 0.0, z).with_scale(Vec3::new(side, side, 0.0));
    spawn_sprite(&mut app, "floor", square(0.0, 400.0));
    spawn_sprite(
        &mut app,
        "diamond",
        square(1.0, 100.0).with_rotation(Quat::from_rotation_z(0.785)),
    );
    let hidden = spawn_sprite(&mut app, "hidden", square(2.0, 400.0));
    app.world_mut().entity_mut(hidden).insert(ViewVisibility::HIDDEN);
    spawn_sprite(&mut app, "under the panel", Transform::from_scale(Vec3::splat(300.0)));

    assert_eq!(pick(&mut app, -540.0, 0.0).as_deref(), Some("diamond"));
    assert_eq!(pick(&mut app, -555.0, 45.0).as_deref(), Some("floor"));
    assert_eq!(pick(&mut app, -600.0, 300.0), None);
    assert_eq!(pick(&mut app, 100.0, -100.0), None);
}

#[test]
fn a_click_in_a_running_game_leaves_a_watch_in_view() {
    let mut app = game();
    let target = Transform::from_xyz(-600.0, 0.0, 0.0).with_scale(Vec3::splat(100.0));
    spawn_sprite(&mut app, "target", target);
    app.tab("Watch");
    app.click_each(&["Watch target Name", "Run"]);
    app.click_at(ORIGIN - Vec2::X * 600.0);
    app.expect("Stop watching target Name");

    app.click("Pause");
    app.click_at(ORIGIN - Vec2::X * 600.0);
    app.expect("Watch target Aabb");
}

#[test]
fn typed_code_sees_a_sprite_that_has_none_of_the_games_own_components() {
    let mut app = game();
    let sprite = app.world_mut().spawn((Aabb::default(), Transform::default())).id();
    app.lab().open_draft(
        "fn lift(all: Query<&mut Transform>) { for mut each in all { each.translation.y = 7.0; } }
        fn plugin(app: &mut App) { app.add_systems(Update, lift); }",
    );
    app.frames(3);
    app.click_each(&["Run code", "Step frame"]);
    assert_eq!(app.world().get::<Transform>(sprite).unwrap().translation.y, 7.0);
}
