//! A large game has room, and code that runs away is stopped.

use crate::{printed_by, run};

fn program(items: &str, plugin: &str) -> String {
    format!(
        "use bevy::prelude::*; {items} fn main() {{ App::new().add_plugins(MinimalPlugins){plugin}.run(); }}"
    )
}

fn numbered(count: usize, make: impl Fn(usize) -> String) -> String {
    (0..count).map(make).collect()
}

#[track_caller]
fn assert_stopped(text: &str, advice: &str) {
    let error = run(text, 100).unwrap_err().to_string();
    assert!(error.contains(advice), "{error}");
}

#[test]
fn there_is_room_for_64_components_32_resources_and_128_systems() {
    let items = numbered(64, |n| format!("#[derive(Component)] struct C{n};"))
        + &numbered(32, |n| format!("#[derive(Resource, Default)] struct R{n}(u8);"))
        + &numbered(128, |n| {
            format!(
                "fn s{n}(mut c: Commands, r: Res<R{}>) {{ c.spawn(C{}); println!(\"{{}}\", r.0); }}",
                n % 32,
                n % 64
            )
        });
    let body = numbered(32, |n| format!("app.init_resource::<R{n}>();"))
        + &numbered(128, |n| format!("app.add_systems(Update, s{n});"));
    let text = program(&format!("{items} fn all(app: &mut App) {{ {body} }}"), ".add_plugins(all)");
    assert_eq!(printed_by(&text).len(), 128);
}

#[test]
fn a_chain_of_20_000_children_is_spawned_and_despawned() {
    let items = "#[derive(Component)] struct Link;
        fn spawn(mut commands: Commands) {
            let mut parent = commands.spawn(Link).id();
            for _ in 1..20_000 { parent = commands.spawn((Link, ChildOf(parent))).id(); }
        }
        fn cut(mut commands: Commands, links: Query<&Link>, roots: Query<Entity, (With<Link>, Without<ChildOf>)>) {
            println!(\"{}\", links.iter().count());
            for root in &roots { commands.entity(root).despawn(); }
        }";
    let text = program(items, ".add_systems(Startup, spawn).add_systems(Update, cut)");
    assert_eq!(run(&text, 2).unwrap(), ["20000", "0"]);
}

#[test]
fn the_work_that_observers_set_off_is_counted() {
    let items = "#[derive(Component)] struct Dot; #[derive(Event)] struct Ping;
        fn spawn(mut commands: Commands) { for _ in 0..4_900 { commands.spawn(Dot); } }
        fn ping(mut commands: Commands) { for _ in 0..15_000 { commands.trigger(Ping); } println!(\"sent\"); }
        fn idle(_: On<Ping>, dots: Query<&Dot>) {}
        fn busy(_: On<Ping>, dots: Query<&Dot>) { for _ in &dots {} }";
    let with = |observer| {
        program(
            items,
            &format!(
                ".add_observer({observer}).add_systems(Startup, spawn).add_systems(Update, ping)"
            ),
        )
    };
    assert_eq!(printed_by(&with("idle")), ["sent"]);
    assert_stopped(&with("busy"), "too much");
}

#[test]
fn memory_is_capped_within_a_run_and_across_frames() {
    assert_stopped(
        "fn main() { let mut all = Vec::new(); for n in 0..9_999 { all.push(vec![n; 100_000]); } }",
        "holding more than",
    );
    let hoard = "#[derive(Component)] struct Big(Vec<u8>); fn hoard(mut commands: Commands) { commands.spawn(Big(vec![0; 300_000])); }";
    assert_stopped(&program(hoard, ".add_systems(Update, hoard)"), "holding more than");
}

#[test]
fn closures_and_iterators_nested_without_end_do_not_overflow_the_stack() {
    let nested = "fn main() { let mut items = (0..1).map(|n| n); for _ in 0..100_000 { items = items.map(|n| n); } items.count(); }";
    assert_stopped(nested, "too deep");
}

#[test]
fn output_that_is_left_out_is_said_to_be() {
    let printed = printed_by(
        "fn main() { for n in 0..2_500 { println!(\"{n}\"); } println!(\"{}\", \"a\".repeat(4_007)); }",
    );
    assert_eq!(printed[0], "(501 earlier lines are left out.)");
    assert!(printed[printed.len() - 1].ends_with("a… (7 more characters are left out.)"));
}

/// The fast path and the compiler's shortcuts must leave each of these errors to be found.
#[test]
fn code_stops_where_rust_would_panic() {
    let items = "fn first(a: u8, _: u8) -> u8 { a }\nfn sum(a: u8, b: u8) -> u8 { a + b }\n";
    for (body, line, advice) in [
        ("let list = vec![1]; first(1, list[1]);", 3, "no item"),
        ("let mut list = vec![1]; list[1] = 2;", 3, "no item"),
        ("let list = vec![Some(1)]; if list[1] == Some(1) {}", 3, "no item"),
        ("let before = -1; [1, 2][before as usize];", 3, "no item"),
        ("let mut list = vec![200u8]; list[0] += 100;", 3, "u8"),
        ("let list = [i8::MIN]; let negated = -list[0];", 3, "i8"),
        ("if sum(200, 100) > 0 {}", 2, "u8"),
        ("[1, 0].iter().all(|number| 1 / number > 0);", 3, "zero"),
    ] {
        let error = run(&format!("{items}fn main() {{ {body} }}"), 1).unwrap_err();
        assert!(error.line() == line && error.to_string().contains(advice), "{body}: {error}");
    }
}

#[test]
fn a_deeply_nested_value_never_overflows_the_real_stack() {
    let with = |last_line: &str| {
        format!(
            "#[derive(Clone, Debug, PartialEq, Eq, Hash)] struct Link(Option<Box<Link>>, Vec<Link>);
            fn main() {{
                let mut chain = Link(None, Vec::new());
                for _ in 0..50_000 {{ chain = Link(Some(Box::new(Link(None, vec![chain]))), Vec::new()); }}
                {last_line}
            }}"
        )
    };
    assert_eq!(printed_by(&with("drop(chain); println!(\"dropped\");")), ["dropped"]);
    for last_line in [
        "chain == chain.clone();",
        "println!(\"{chain:?}\");",
        "std::collections::HashSet::from([chain]);",
        "let mut end = &mut chain; while let Some(next) = &mut end.0 { end = &mut next.1[0]; }",
    ] {
        assert_stopped(&with(last_line), "too deep");
    }
}
