//! The lab beside a game that uses Bevy's own components and input, and knows nothing of the lab.

use bevy::{
    ecs::entity_disabling::Disabled,
    prelude::*,
    render::sync_world::{RenderEntity, SyncToRenderWorld},
    window::PrimaryWindow,
};
use ecs_lab::EcsLabPlugin;

use crate::harness::Harness;

#[derive(Component, Reflect)]
#[reflect(Component)]
struct Collider;

#[derive(Component, Reflect)]
#[reflect(Component)]
struct Brick;

/// The keys and the clicks that the game has seen.
#[derive(Resource, Default, Debug, PartialEq)]
struct Seen {
    keys: usize,
    clicks: usize,
}

fn slide(bricks: Query<&mut Transform, With<Brick>>, _window: Single<&Window>) {
    for mut transform in bricks {
        transform.translation.y += 1.0;
    }
}

fn read_input(
    keys: Res<ButtonInput<KeyCode>>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut seen: ResMut<Seen>,
) {
    seen.keys += keys.get_just_pressed().len();
    seen.clicks += buttons.get_just_pressed().len();
}

/// A paused game with a wall and two bricks.
fn game() -> Harness {
    Harness::paused(|app| {
        app.register_type::<(Collider, Brick, Transform, Disabled, Window)>();
        app.register_type::<(RenderEntity, SyncToRenderWorld)>().init_resource::<Seen>();
        app.add_plugins(EcsLabPlugin::new(Update)).add_systems(Update, (slide, read_input).chain());
        app.world_mut().spawn((Collider, Transform::default()));
        for x in [1.0, 2.0] {
            app.world_mut().spawn((Collider, Brick, Transform::from_xyz(x, 0.0, 0.0)));
        }
    })
}

fn bricks(app: &mut Harness) -> Vec<Entity> {
    app.world_mut().query_filtered::<Entity, With<Brick>>().iter(app.world()).collect()
}

fn open_sandbox(app: &mut Harness) {
    app.tab("Break it");
    app.click("slide on");
    app.expect("Undo it all");
}

#[test]
fn closing_a_sandbox_restores_the_game_and_leaves_bevys_bookkeeping_alone() {
    let mut app = game();
    let [broken, late] = bricks(&mut app)[..] else { panic!("there are two bricks") };
    let in_renderer = RenderEntity::from(Entity::PLACEHOLDER);
    app.world_mut().entity_mut(broken).insert((SyncToRenderWorld, in_renderer));
    open_sandbox(&mut app);
    app.world_mut().despawn(broken);
    app.world_mut().entity_mut(late).insert((SyncToRenderWorld, in_renderer));
    app.only::<Window>().title = "Renamed".to_owned();

    app.click("Undo it all");
    let bricks = bricks(&mut app);
    assert_eq!(bricks.len(), 2);
    // The renderer panics at a new entity that already has an id there.
    for brick in bricks {
        let brick = app.world().entity(brick);
        assert_eq!(brick.contains::<RenderEntity>(), brick.id() == late);
        assert_eq!(brick.contains::<SyncToRenderWorld>(), brick.id() == late);
    }
    assert_eq!(app.only::<Window>().title, "Renamed");
    assert_eq!(app.count::<PrimaryWindow>(), 1);
}

#[test]
fn an_entity_that_could_come_back_only_as_a_picture_stays_away_and_the_lab_says_why() {
    #[derive(Component)]
    struct Coin;
    let mut app = game();
    let coin = app.world_mut().spawn((Coin, Transform::default())).id();
    let pictures = app.count::<Transform>();
    open_sandbox(&mut app);
    app.world_mut().despawn(coin);

    app.click("Undo it all");
    assert_eq!(app.count::<Transform>(), pictures - 1);
    app.expect("could not be put back: Coin");
}

#[test]
fn the_editor_folds_the_components_that_bevy_has_for_its_own_work() {
    let mut app = game();
    let brick = bricks(&mut app)[0];
    app.world_mut().entity_mut(brick).insert(Visibility::Visible);
    app.tab("Entities");
    app.click(&format!("{brick} |"));
    app.expect("Remove Transform");
    assert!(app.says("Remove Visibility") && !app.says("GlobalTransform"));
    app.click("Bevy's bookkeeping: 4 more");
    app.expect("GlobalTransform");
}

#[test]
fn a_disabled_entity_is_restored_as_it_was() {
    let mut app = game();
    let [asleep, awake] = bricks(&mut app)[..] else { panic!("there are two bricks") };
    app.world_mut().entity_mut(asleep).insert(Disabled);
    open_sandbox(&mut app);
    app.world_mut().entity_mut(asleep).remove::<Disabled>();
    app.world_mut().entity_mut(awake).insert(Disabled);

    app.click("Undo it all");
    assert_eq!(bricks(&mut app), [awake]);
    assert!(app.world().entity(asleep).contains::<Disabled>());
    app.tab("Entities");
    app.expect(&format!("{asleep} | (Brick), disabled |"));
    app.expect(&format!("{awake} | (Brick) |"));
    app.expect("| (2.00, ");
}

#[test]
fn what_is_typed_or_clicked_in_the_panel_does_not_reach_the_game() {
    let mut app = game();
    app.click("Run");
    *app.world_mut().resource_mut() = Seen::default();
    app.tab("Workbench");
    app.click("Rust code");
    app.key_down(KeyCode::KeyD, "d");
    assert_eq!(*app.world().resource::<Seen>(), Seen::default());

    app.click_at(Vec2::new(20.0, 900.0));
    app.key_down(KeyCode::KeyA, "a");
    assert_eq!(*app.world().resource::<Seen>(), Seen { keys: 1, clicks: 1 });
}

#[test]
fn a_card_gives_the_fields_that_changed_and_no_warning_about_the_engines_own_work() {
    fn lay_out(transforms: Query<&mut Transform, With<Collider>>) {
        for mut transform in transforms {
            transform.scale.x += 1.0;
        }
    }
    let mut app = game();
    app.add_systems(PostUpdate, lay_out);
    app.click("Step");
    let card = app.labels().into_iter().find(|label| label.contains("Transform: ")).unwrap();
    assert!(card.starts_with("Brick "), "{card}");
    assert!(card.contains("-> translation: (x: ") && !card.contains("rotation"), "{card}");

    app.click("Step");
    app.expect("It reads ButtonInput<KeyCode>");
    assert!(!app.says("During the pause"));
}

#[test]
fn a_second_click_on_despawn_takes_no_other_entity() {
    let mut app = game();
    app.tab("Break it");
    app.click_each(&["slide on", "Edit an entity"]);
    let despawn = app.centre("Despawn it");
    app.click_at(despawn);
    app.expect("There is no such entity.");
    app.click_at(despawn);
    assert_eq!(app.count::<Collider>(), 2);
}

#[test]
fn a_held_key_goes_on_stepping_but_does_not_pause_and_run_by_turns() {
    let mut app = game();
    let brick = bricks(&mut app)[0];
    let height = |app: &Harness| app.world().get::<Transform>(brick).unwrap().translation.y;
    let before = height(&app);
    (0..12).for_each(|_| app.key_down(KeyCode::KeyN, "n"));
    assert!(height(&app) >= before + 2.0);

    (0..2).for_each(|_| app.key_down(KeyCode::KeyP, "p"));
    app.expect("Pause");
}

#[test]
fn a_panic_in_typed_code_pauses_the_game() {
    let mut app = game();
    app.click("Run");
    app.lab().open_draft(
        r#"fn give_up() { panic!("no bricks"); }
        fn plugin(app: &mut App) { app.add_systems(Update, give_up); }"#,
    );
    app.frames(3);
    app.click("Run code");
    app.frames(3);
    app.expect("no bricks");
    let brick = bricks(&mut app)[0];
    let stopped = *app.world().get::<Transform>(brick).unwrap();
    app.frames(5);
    assert_eq!(*app.world().get::<Transform>(brick).unwrap(), stopped);
}

#[test]
fn the_panel_is_resized_moved_and_folded_and_the_game_stays_paused() {
    let mut app = game();
    let free = |app: &mut Harness| {
        let area = app.lab().free_area().unwrap();
        (area.left(), area.right())
    };
    assert_eq!(free(&mut app), (0.0, 760.0));
    app.drag(Vec2::new(763.0, 900.0), Vec2::new(1200.0, 900.0));
    assert_eq!(free(&mut app), (0.0, 1200.0));
    app.click_each(&["More", "Move it across"]);
    assert_eq!(free(&mut app), (700.0, 1900.0));
    app.drag(Vec2::new(697.0, 900.0), Vec2::new(-50.0, 900.0));
    assert_eq!(free(&mut app), (380.0, 1900.0));

    app.click("Fold it away");
    assert_eq!(free(&mut app), (0.0, 1900.0));
    assert_eq!(app.labels(), ["Run", "Step", "Step frame", "Back", "Slow", "Unfold the panel"]);
    app.click("Unfold the panel");
    assert_eq!(free(&mut app), (380.0, 1900.0));
    assert!(app.is_paused());
}
