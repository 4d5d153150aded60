//! Breaking an app by hand, and getting it back.

use std::time::Duration;

use bevy::{
    input::keyboard::Key, platform::collections::HashMap, prelude::*, window::CursorOptions,
};
use ecs_lab::EcsLabPlugin;
use fastrand::Rng;

use crate::{breakout, harness::Harness};

#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component)]
struct Hero {
    health: u8,
    speed: f32,
    is_awake: bool,
    motto: String,
    rest: Duration,
    mood: Mood,
    bag: Vec<i32>,
    debts: HashMap<String, u32>,
    #[reflect(ignore)]
    secret: u32,
}

#[derive(Reflect, Clone, Debug, Default, PartialEq)]
enum Mood {
    #[default]
    Calm,
    Angry {
        at: Vec2,
    },
}

#[derive(Component, Reflect)]
#[reflect(Component)]
struct Shield(u16, Mood);

#[derive(Component)]
struct Unreflected;

#[derive(Resource, Reflect)]
struct Gold(u32);

fn hero() -> Hero {
    let debts = [("inn".to_owned(), 3)].into();
    Hero { health: 10, bag: vec![1, 2], debts, secret: 42, ..default() }
}

/// A paused app with one hero, who is being edited.
fn editing(build: impl FnOnce(&mut App)) -> Harness {
    let mut app = Harness::paused(|app| {
        app.register_type::<(Hero, Shield, Gold)>().insert_resource(Gold(5));
        app.add_plugins(EcsLabPlugin::new(Update)).add_systems(Update, |_: Query<&Hero>| {});
        app.world_mut().spawn((Name::new("hero"), hero()));
        build(app);
    });
    app.tab("Entities");
    app.click("| hero |");
    app
}

#[test]
fn every_sort_of_value_can_be_edited_and_then_put_back() {
    let mut app = editing(|_| {});
    for (field, text) in [
        ("health", " 200 "),
        ("speed", "1e-3"),
        ("motto", " «да» "),
        ("rest", "1.5"),
        ("debts.\"inn\"", "9"),
    ] {
        app.fill(&format!("Hero.{field}"), text, Key::Enter);
    }
    app.click_each(&[
        "Hero.is_awake = true",
        "Hero.mood = Angry",
        "Add an item to Hero.bag",
        "Remove Hero.bag.0",
    ]);
    app.fill("Hero.mood.at.y", "-2", Key::Tab);
    let expected = Hero {
        health: 200,
        speed: 0.001,
        is_awake: true,
        motto: " «да» ".to_owned(),
        rest: Duration::from_millis(1500),
        mood: Mood::Angry { at: Vec2::new(0.0, -2.0) },
        bag: vec![2, 0],
        debts: [("inn".to_owned(), 9)].into(),
        secret: 42,
    };
    assert_eq!(*app.only::<Hero>(), expected);
    app.click("Edit resources");
    app.fill("Gold", "77", Key::Enter);
    app.expect("Gold: 5 -> 77");

    app.click("Undo it all");
    assert_eq!((app.only::<Hero>().clone(), app.world().resource::<Gold>().0), (hero(), 5));
}

#[test]
fn a_bad_value_is_refused_with_its_cause_and_esc_sets_nothing() {
    let mut app = editing(|_| {});
    for (field, text, cause) in [
        ("health", "256", "“256” is no u8: number too large"),
        ("health", "-1", "“-1” is no u8"),
        ("health", "", "is no u8: cannot parse integer from empty string"),
        ("speed", "1,5", "“1,5” is no f32"),
        ("speed", "NaN", "it must be finite"),
        ("speed", "1e99", "it must be finite"),
        ("rest", "-3 s", "write seconds"),
    ] {
        app.fill(&format!("Hero.{field}"), text, Key::Enter);
        app.expect(cause);
    }
    app.fill("Hero.health", "3", Key::Escape);
    assert_eq!(*app.only::<Hero>(), hero());
}

#[test]
fn components_and_entities_come_and_go() {
    let mut app = editing(|_| {});
    app.click_each(&[
        "Add a component",
        "Add Shield",
        "Spawn a copy",
        "Remove Hero",
        "Spawn an empty one",
        "Add a component",
        "Add Hero",
    ]);
    assert_eq!((app.count::<Hero>(), app.count::<Shield>()), (2, 2));
    app.click_each(&["choose another", "hero", "Despawn it"]);
    assert_eq!(app.count::<Shield>(), 1);

    app.click("Undo it all");
    assert_eq!((app.count::<Shield>(), app.count::<Name>(), app.only::<Hero>().health), (0, 1, 10));
}

#[test]
fn a_family_comes_back_whole_and_what_cannot_is_named() {
    let mut app = editing(|app| {
        let world = app.world_mut();
        let hero = world.query_filtered::<Entity, With<Hero>>().single(world).unwrap();
        world.spawn((Name::new("squire"), Unreflected, ChildOf(hero)));
    });
    let squire = app.only::<Children>()[0];
    let other = app.world_mut().spawn(Name::new("a king")).id();
    app.click_each(&["Add a component", "Add ChildOf"]);
    assert_eq!(app.world().get::<Children>(other).map(|children| children.len()), Some(1));
    app.fill("ChildOf", &squire.to_string(), Key::Enter);
    app.expect("An entity cannot be its own ancestor.");
    app.click("OK");

    app.click("Despawn it");
    assert_eq!(app.count::<Name>(), 1);
    app.click("Undo it all");
    app.expect("could not be put back: Unreflected");
    let world = app.world_mut();
    let children = world.query_filtered::<&Children, With<Hero>>().single(world).unwrap();
    assert_eq!(world.get::<Name>(children[0]).unwrap().as_str(), "squire");
}

#[test]
fn a_system_that_an_experiment_breaks_stops_the_lab_and_not_the_app() {
    fn fail(heroes: Query<&Hero>) -> Result {
        heroes.single()?;
        Ok(())
    }
    fn give_up(heroes: Query<&Hero>) {
        assert!(!heroes.is_empty(), "no hero");
    }
    let mut app = editing(|app| {
        app.add_systems(Update, (fail, give_up).chain());
    });
    app.click("Despawn it");
    app.click("Run");
    app.expect("give_up, runs next");
    app.click_each(&["OK", "Run"]);
    app.expect("give_up failed: no hero");
    app.expect("give_up, off");
    app.click("OK");
    app.click("Run");
    app.expect("fail failed: No entities fit the query");
    app.click("Close the lab");
    app.frames(5);
    assert_eq!(app.count::<Hero>(), 1);
}

#[test]
fn no_clicking_and_typing_panics_and_closing_brings_breakout_back() {
    let typed = ["0", "-1e30", "3e38", "7", "", "a", "0v0", "4294967295", "１２"];
    let mut rng = Rng::with_seed(1);
    let mut app = Harness::paused(breakout::plugin);
    let bricks = app.count::<ChildOf>();
    for _ in 0..4 {
        app.click_each(&["Break it", "Edit an entity", "Spawn a copy"]);
        for _ in 0..80 {
            let mut widgets = app.widgets();
            widgets.retain(|(label, at)| {
                let ways_out = [
                    "Close the lab",
                    "Undo it all",
                    "Keep the changes",
                    "Fold it away",
                    "Move it across",
                ];
                !ways_out.contains(&&**label) && at.y < 1800.0
            });
            // Mostly on the page that breaks things.
            if rng.u8(..8) > 0 && app.says("Edit an entity") {
                widgets.retain(|(label, at)| at.x > 1100.0 && at.y > 110.0 || label == "Step");
            } else if rng.bool() {
                widgets.retain(|(label, _)| {
                    ["Break it", "Step", "Run", "Pause", "More"].contains(&&**label)
                });
            }
            app.click_at(rng.choice(widgets).unwrap().1);
            if app.only::<bevy_egui::EguiContext>().get_mut().text_edit_focused() {
                app.type_over(rng.choice(typed).unwrap(), Key::Enter);
            }
        }
        app.lab().close();
        app.frames(1);
        assert_eq!(app.count::<ChildOf>(), bricks);
        app.lab().open();
        app.frames(2);
        app.click("Pause");
    }
}

#[test]
fn a_number_is_dragged_by_its_label_as_far_as_its_type_goes() {
    let mut app = editing(|_| {});
    let drag = |app: &mut Harness, field: &str, distance: f32| {
        let label = app.centre(field) - Vec2::new(200.0, 0.0);
        app.drag(label, label + Vec2::new(distance, 0.0));
    };
    drag(&mut app, "Hero.speed", 150.0);
    drag(&mut app, "Hero.health", 40.0);
    drag(&mut app, "Hero.motto", 40.0);
    assert_eq!(*app.only::<Hero>(), Hero { speed: 1.5, health: 14, ..hero() });
    drag(&mut app, "Hero.health", -200.0);
    assert_eq!(app.only::<Hero>().health, 0);
    assert!(!app.says("is no u8"));
}

#[test]
fn a_vector_takes_one_line_and_bevys_long_components_start_folded() {
    let mut app = editing(|app| {
        app.register_type::<(Transform, CursorOptions)>();
        let world = app.world_mut();
        let hero = world.query_filtered::<Entity, With<Hero>>().single(world).unwrap();
        world.entity_mut(hero).insert((Transform::default(), CursorOptions::default()));
    });
    let [x, z] = ["x", "z"].map(|axis| app.centre(&format!("Transform.translation.{axis}")));
    assert!(x.y == z.y && x.x < z.x);
    assert!(!app.says("CursorOptions.visible"));
    app.click_each(&["Unfold CursorOptions", "Fold Hero"]);
    assert!(app.says("CursorOptions.visible") && !app.says("Hero.health"));
}

#[test]
fn an_edit_that_is_kept_outlasts_the_lab() {
    let mut app = editing(|_| {});
    assert!(!app.says("Keep the changes"));
    app.fill("Hero.health", "3", Key::Enter);
    app.click("Keep the changes");
    assert!(!app.says("Undo it all"));
    app.fill("Hero.health", "4", Key::Enter);
    app.click("Close the lab");
    assert_eq!(app.only::<Hero>().health, 3);
}
