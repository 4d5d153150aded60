//! Each sample is compiled into this test, and also run by the workbench from its text. The two must
//! print the same, have the same access, and leave the same World after every frame.

use std::{cell::RefCell, collections::BTreeMap};

use bevy::{ecs::resource::IsResource, prelude::*, reflect::ReflectFromPtr};
use ecs_lab::{TracePlugin, script_output, trace_pass};
use ecs_script::script_type;
use tictactoe::{RuleLoop, resources::Rules, rules::Coord};

use super::{rules, start};
use crate::support::{Play, setting};

thread_local!(static PRINTED: RefCell<Vec<String>> = RefCell::default());

/// The samples below get this one, in place of the standard library's.
macro_rules! println {
    ($($argument:tt)*) => {{
        let line = format!($($argument)*);
        super::PRINTED.with_borrow_mut(|lines| lines.push(line))
    }};
}

macro_rules! samples {
    ($($name:ident: $path:literal,)*) => {
        $(
            #[allow(clippy::all, unused, reason = "they try out the language, and not good style")]
            #[path = $path]
            mod $name;

            #[test]
            fn $name() {
                compare($name::plugin, include_str!($path));
            }
        )*
        pub const TEXTS: &[&str] = &[$(include_str!($path)),*];
    };
}

samples! {
    first_query: "../../../exercises/solutions/01_first_query.rs",
    own_component: "../../../exercises/solutions/02_own_component.rs",
    ordering_bug: "../../../exercises/solutions/05_ordering_bug.rs",
    conflicting_access: "../../../exercises/solutions/06_conflicting_access.rs",
    three_loses: "../../../exercises/solutions/07_three_loses.rs",
    gravity: "../../../exercises/solutions/08_gravity.rs",
    three_pieces: "../../../exercises/solutions/09_three_pieces.rs",
    move_clock: "../../../exercises/solutions/10_move_clock.rs",
    say_the_move: "../../../assets/workbench/say_the_move.rs",
    no_corners: "../../../assets/workbench/no_corners.rs",
    age: "../../../assets/workbench/age.rs",
    numbers: "samples/numbers.rs",
    iterators: "samples/iterators.rs",
    patterns: "samples/patterns.rs",
    queries: "samples/queries.rs",
    events: "samples/events.rs",
    states: "samples/states.rs",
}

#[test]
#[should_panic = "the Worlds differ"]
fn the_comparison_tells_one_marker_from_another() {
    let text = include_str!("../../../exercises/solutions/02_own_component.rs");
    let other = text
        .replace("insert(Newest)", "insert(Other)")
        .replace("remove::<Newest>", "remove::<Other>");
    let other = other.replace("With<Newest>", "With<Other>") + "#[derive(Component)] struct Other;";
    compare(own_component::plugin, &other);
}

fn compare(plugin: fn(&mut App), text: &str) {
    let mut has_mattered = false;
    for seed in 0..setting("RUSTC_GAMES", 2) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut compiled = rules(|app| {
            app.add_plugins((plugin, TracePlugin::new(RuleLoop)));
        });
        let mut typed = rules(|app| {
            app.add_plugins(TracePlugin::new(RuleLoop));
        });
        let mut plain = rules(|_| {});
        start(&mut typed, text).unwrap_or_else(|error| panic!("{error}"));

        for frame in 0..70 {
            let board = typed.world().resource::<Rules>().0;
            let at = Coord { row: rng.u8(..board.rows()), column: rng.u8(..board.columns()) };
            let game = rng.choice(["3x3k3", "3x3k3 first=2 a1", "4x5k3", "7x6k4"]).unwrap();
            let roll = rng.u8(..30);
            for app in [&mut compiled, &mut typed, &mut plain] {
                match roll {
                    _ if frame == 0 => app.play("b2"),
                    0 => app.load(game),
                    // Half of the games are left alone for long enough that a clock runs out.
                    _ if roll < 8 || (seed % 2 == 1 && frame > 15) => app.update(),
                    _ => app.play(&at.to_string()),
                }
            }
            let (printed, error) = script_output(typed.world_mut());
            assert_eq!(error.map(|error| error.to_string()), None, "seed {seed}, frame {frame}");
            assert_eq!(printed, PRINTED.take(), "seed {seed}, frame {frame}");
            let world = contents(typed.world());
            assert_eq!(
                world,
                contents(compiled.world()),
                "the Worlds differ: seed {seed}, frame {frame}"
            );
            has_mattered |= !printed.is_empty() || world != contents(plain.world());
        }
        assert_eq!(access(&mut typed), access(&mut compiled));
        PRINTED.take();
    }
    assert!(has_mattered, "the sample did nothing in any game");
}

/// What each system reads and writes.
fn access(app: &mut App) -> BTreeMap<String, [Vec<String>; 2]> {
    let sorted = |mut names: Vec<String>| {
        names.sort();
        names
    };
    let steps = trace_pass(app.world_mut()).into_iter();
    steps.map(|step| (step.system, [step.reads, step.writes].map(sorted))).collect()
}

/// The values of every entity and resource that is the game's or the sample's, in a fixed order.
fn contents(world: &World) -> Vec<Vec<String>> {
    let registry = world.resource::<AppTypeRegistry>().read();
    let mut entities = Vec::new();
    for entity in world.iter_entities() {
        let mut values = Vec::new();
        for info in world.inspect_entity(entity.id()).unwrap() {
            let is_bevys = info.name().starts_with("bevy")
                && !info.name().ends_with("::Name")
                && !info.name().starts_with("bevy_state");
            let is_reflected = |id| registry.get_type_data::<ReflectFromPtr>(id).is_some();
            if let Some(id) = info.type_id().filter(|&id| !is_bevys && is_reflected(id)) {
                let value = format!("{:?}", world.get_reflect(entity.id(), id).unwrap());
                let name = match script_type(world, info.id()) {
                    Some(typed) => typed.name,
                    None => info.name().shortname().to_string(),
                };
                values.push(format!("{name}: {}", without_type_names(&value)));
            }
        }
        values.sort();
        if !values.is_empty() || !(entity.contains::<IsResource>() || entity.contains::<Observer>())
        {
            entities.push(values);
        }
    }
    entities.sort();
    entities
}

/// A typed component prints without the paths and the field names that a compiled one has.
fn without_type_names(value: &str) -> String {
    let words = value.split(|c: char| c.is_whitespace() || "(){}[],".contains(c));
    let is_value = |word: &&str| !word.is_empty() && !word.contains(':') && *word != "State";
    words.filter(is_value).collect::<Vec<_>>().join(" ")
}
