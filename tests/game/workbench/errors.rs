//! Each mistake is reported at its line, with what to do, and the game goes on.

use bevy::prelude::*;
use ecs_lab::script_output;

use super::{GRAVITY, file, rules, start};
use crate::support::Play;

/// The error that `text` has, or comes to in a few moves.
#[track_caller]
fn error_of(text: &str) -> String {
    let mut app = rules(|_| {});
    app.update();
    let entities = app.world_mut().query::<&Name>().iter(app.world()).count();
    let mut error = start(&mut app, text).err();
    for moves in ["b2", "a1", "c3"] {
        app.play(moves);
        error = error.or(script_output(app.world_mut()).1);
    }
    assert_eq!(app.board(), "2...1...1", "{text}");
    assert_eq!(app.world_mut().query::<&Name>().iter(app.world()).count(), entities);
    error.unwrap_or_else(|| panic!("no error in {text}")).to_string()
}

/// In each case, the mistake is on the second line.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let is_wrong = |(text, advice): &(&str, &str)| {
        let error =
            error_of(&if text.contains("fn plugin") { text.to_string() } else { file(text) });
        (!error.starts_with("2:") || !error.contains(advice) || error.contains("{$"))
            .then(|| format!("{text}\n  => {error}"))
    };
    let wrong: Vec<_> = cases.iter().filter_map(is_wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_faulty_signature_says_how_to_write_it() {
    check(&[
        ("fn system(\ncells: Query<(Cell, Owner)>) {}", "Write `&Cell`"),
        ("fn system(\ncells: Query<&Cell, &mut Owner>) {}", "as a tuple"),
        ("fn system(\ncells: Query<&Cell, &Owner, &Name>) {}", "as a tuple"),
        ("fn system(\ncells: Query<&Cell, Winning>) {}", "`With<Winning>`"),
        ("fn system(\ncells: Query<&Cell, With<&Winning>>) {}", "with no `&`"),
        ("fn system(\ncells: Query<(&Cell, With<Winning>)>) {}", "is a filter"),
        ("fn system(\ncells: Query<(&Owner, &mut Owner)>) {}", "twice"),
        ("fn system(\ncells: Query<&Turn>) {}", "`Res<Turn>`"),
        ("fn system(\nowner: Res<Owner>) {}", "`Query<&Owner>`"),
        ("fn system(\nturn: &mut Turn) {}", "`turn: ResMut<Turn>`"),
        ("fn system(\nturn: Turn) {}", "`turn: Res<Turn>`"),
        ("fn system(\nresult: Res<Result>) {}", "`resources::Result`"),
        ("fn system(\ncells: Query<&Onwer>) {}", "Did you mean `Owner`?"),
        ("struct Mine; fn system(\ncells: Query<&Mine>) {}", "#[derive(Component)]"),
        (
            "#[derive(Resource)] struct Mine; fn system(\nmine: Res<Mine>) {}",
            "init_resource::<Mine>",
        ),
        ("fn system(a: Query<&Owner>,\nb: Query<&mut Owner, With<Cell>>) {}", "same `Owner`"),
        ("fn system(a: Res<Turn>,\nb: ResMut<Turn>) {}", "asked for twice"),
        ("fn system(\ntime: ResMut<Time>) {}", "only be read"),
        ("#[derive(Message)] struct A; fn system(\na: MessageReader<A>) {}", "add_message::<A>"),
        ("#[derive(Event)] struct A; fn system(\na: MessageReader<A>) {}", "#[derive(Message)]"),
        ("#[derive(States)] enum A { B } fn system(\na: Res<State<A>>) {}", "init_state::<A>"),
        ("#[derive(States)] enum A { B } fn system(\na: Res<A>) {}", "`Res<State<A>>`"),
        ("fn system(a: On<Add, Winning>) {}", "add_observer(system)"),
    ]);
}

#[test]
fn a_faulty_body_says_what_to_change() {
    check(&[
        ("fn system(q: Query<&Owner>) { for o in &q {\n*o = Owner::Nobody; } }", "`&mut Owner`"),
        ("fn system(q: Query<&mut Owner>) { for o in &q {\n*o = Owner::Nobody; } }", "with `&mut`"),
        ("fn system(turn: Res<Turn>) {\nturn.0 = turn.0.other(); }", "`ResMut<Turn>`"),
        ("fn system(turn: ResMut<Turn>) {\nturn.0 = turn.0.other(); }", "`mut turn`"),
        ("fn system() {\nlet player = turn.0; }", "`turn: Res<Turn>`"),
        ("fn system() {\ncommands.spawn_empty(); }", "`mut commands: Commands`"),
        ("fn system(q: Query<&Cell>) { for c in &q {\nc.owner; } }", "Query<&Owner>"),
        ("fn system(q: Query<&Cell>) { for c in &q {\nc.colum; } }", "Did you mean `column`?"),
        ("fn system(q: Query<&Cell>) {\nq.itr(); }", "Did you mean `iter`?"),
        ("fn system(q: Query<&Owner>) { for o in &q {\no == Owner::Nobody; } }", "Put `*`"),
        ("fn system(q: Query<&Owner>) { for o in &q {\n*o == Nobody; } }", "`Owner::Nobody`"),
        ("fn system(q: Query<&Cell>) { for c in &q {\nlet n: usize = c.row; } }", "`as usize`"),
        ("fn system(q: Query<&Cell>) {\nfor (a, b) in &q {} }", "2 parts"),
        ("fn system() {\nlet a = 1\nlet b = 2; }", "`;` is missing"),
        ("fn system() {\nlet a = (1; }", "no partner"),
        ("fn system(q: Query<&Cell>) {\nforeach (var c in q) { } }", "`foreach` is C#"),
        ("fn system() {\nint count = 0; }", "`int` is C#"),
        ("fn system() { let mut n = 0;\nn++; }", "count += 1"),
        ("fn system() {\nlet n = null; }", "`None`"),
        ("fn system() {\nDebug.Log(\"a\"); }", "println!"),
        ("fn system(q: Query<&Owner>) { for o in &q {\n*o == Owner.Nobody; } }", "`Owner::Nobody`"),
    ]);
}

#[test]
fn a_faulty_plugin_says_what_to_change() {
    let with = |plugin| format!("fn a() {{}} fn b() {{}}\nfn plugin(app: &mut App) {{ {plugin} }}");
    check(&[
        (&with(""), "app.add_systems(RuleLoop, a);"),
        (&with("app.add_systems(Update, a);"), "Add it to `RuleLoop`"),
        (&with("app.add_systems(RuleLoop, a, b);"), "(first, second)"),
        (&with("app.add_systems(RuleLoop, (a.after(b), b.after(a)));"), "cycle"),
        (&with("app.add_systems(RuleLoop, a.after(a));"), "cycle"),
        (&with("app.add_systems(RuleLoop, a.run_if(b));"), "returns `bool`"),
        (
            &with(
                "app.add_systems(RuleLoop, a.after(RuleSet::ResultCheck).before(RuleSet::Input));",
            ),
            "cycle",
        ),
        (
            &with("app.add_systems(RuleLoop, a.in_set(RuleSet::Input).after(RuleSet::Input));"),
            "cycle",
        ),
        (&with("app.add_systems(RuleLoop, a.after(placement));"), "`RuleSet::Placement`"),
    ]);
}

#[test]
fn a_plugin_that_rustc_refuses_for_its_signature_or_its_last_semicolon_still_runs() {
    for plugin in [
        "(app: App) { app.add_systems(RuleLoop, a); }",
        "(app: &mut App) { app.add_systems(RuleLoop, a) }",
    ] {
        let mut app = rules(|_| {});
        start(&mut app, &format!("fn a() {{ println!(\"ran\"); }} fn plugin{plugin}")).unwrap();
        app.update();
        assert_eq!(script_output(app.world_mut()).0, ["ran"]);
    }
}

#[test]
fn rust_outside_the_subset_is_refused_as_that() {
    let cases = [
        "fn system() {}\ntrait A {}",
        "fn system() {}\nstatic mut A: u8 = 0;",
        "fn system() {}\nstruct A<T>(T);",
        "fn system() {} struct A;\nimpl Drop for A {}",
        "fn system() {\nlet a = Rc::new(1); }",
        "fn system() {}\n#[cfg(any())] fn never() {}",
        "fn system() {\nunsafe {} }",
        "fn system() {\ninclude_str!(\"a\"); }",
        "fn system(\nworld: &mut World) {}",
        "fn system(\nwindow: Query<&mut Window>) {}",
    ];
    check(&cases.map(|text| (text, "part of Rust that the workbench runs")));
    let left_out =
        ["fn system() {\nstd::process::exit(1); }", "fn system() {\nstd::fs::read(\"a\"); }"];
    check(&left_out.map(|text| (text, "An exported project can")));
}

#[test]
fn what_would_panic_or_never_end_is_stopped() {
    check(&[
        ("fn system() {\nloop {} }", "did not end"),
        (
            "fn system() { let mut s = format!(\"a\");\nwhile true { s = format!(\"{s}{s}\"); } }",
            "grew past",
        ),
        ("fn system() {\nfor _ in 0..u64::MAX {} }", "too much"),
        ("fn system() {\nvec![0; usize::MAX]; }", "holding more than"),
        ("fn system() { deep(0); } fn deep(n: u64) -> u64 {\ndeep(n + 1) + 1 }", "too deep"),
        ("fn system() { A; }\nconst A: u8 = A;", "its own value"),
        ("fn system(mut c: Commands) { loop {\nc.spawn(Name::new(\"a\")); } }", "20000 entities"),
        (
            "fn system(mut c: Commands) { for _ in 0..8000 {\nc.spawn(Name::new(\"a\")); } }",
            "20000 entities",
        ),
        ("fn system(mut l: Local<Vec<u32>>) {\nl.extend(0..5_000_000); }", "holding more than"),
        ("fn system(q: Query<&Cell>) { for c in &q {\nc.row - 1; } }", "from 0 to 255"),
        ("fn system(q: Query<&Cell>) { for c in &q {\n1 / c.row; } }", "divides by zero"),
        ("fn system(h: Res<History>) {\nh.moves[9]; }", "no item 9"),
        ("fn system(p: Res<PendingMove>) {\np.0.unwrap(); }", "nothing here to unwrap"),
        ("fn system() {\ntodo!(); }", "todo!"),
        (
            "#[derive(Event)] struct A; fn again(_: On<A>, mut c: Commands) {\nc.trigger(A); c.trigger(A); } fn system(mut c: Commands) { c.trigger(A); } fn plugin(app: &mut App) { app.add_observer(again).add_systems(RuleLoop, system); }",
            "kept triggering",
        ),
        (
            "fn system(mut c: Commands) { let e = c.spawn_empty().id(); c.entity(e).despawn();\nc.entity(e).insert(Winning); }",
            "despawned",
        ),
    ]);
}

#[test]
fn a_file_that_is_too_long_or_too_deep_is_refused() {
    assert!(error_of(&format!("{GRAVITY}{}", " ".repeat(64 * 1024))).contains("over 64 KiB"));
    let nested = [
        ("(", ")"),
        ("{", "}"),
        ("[", "]"),
        ("-", ""),
        ("&", ""),
        ("||", ""),
        ("1+", ""),
        ("return ", ""),
        ("if true {1} else ", ""),
        ("", ".abs()"),
        ("", "?"),
        ("", " as u8"),
        ("vec![", "]"),
    ];
    for (open, close) in nested {
        let body =
            format!("fn system() {{ let a = {}1{}; }}", open.repeat(3_000), close.repeat(3_000));
        assert!(error_of(&file(&body)).contains("too deep"), "{open}");
    }
    let generic = format!("fn system(a: {}u8{}) {{}}", "Vec<".repeat(9_000), ">".repeat(9_000));
    assert!(error_of(&file(&generic)).contains("too deep"));
}
