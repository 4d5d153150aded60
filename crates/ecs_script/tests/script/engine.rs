//! Bevy's and egui's own features, one at a time.

use crate::run;

const ITEMS: &str = "
    use bevy::prelude::*;
    #[derive(Component, Debug, PartialEq, Eq, PartialOrd, Ord)] struct Rank(u8);
    #[derive(Resource, Default)] struct Score(u8);
    #[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)] enum Screen { #[default] Menu, Game }";

/// Makes a program from some items, and from the calls that are made on its `App`.
fn program(items: &str, calls: &str) -> String {
    format!(
        "{ITEMS} {items} fn main() {{
            App::new().add_plugins(DefaultPlugins).init_resource::<Score>().init_state::<Screen>(){calls}.run();
        }}"
    )
}

#[track_caller]
fn assert_prints(items: &str, calls: &str, frames: usize, expected: &[&str]) {
    assert_eq!(run(&program(items, calls), frames).unwrap(), expected);
}

#[track_caller]
fn assert_refused(items: &str, calls: &str, reason: &str) {
    let error = run(&program(items, calls), 1).unwrap_err().to_string();
    assert!(error.contains(reason), "{error}");
}

#[test]
fn a_state_follows_its_source_whichever_is_added_first() {
    let items = "
        #[derive(SubStates, Clone, Debug, Default, PartialEq, Eq, Hash)]
        #[source(Screen = Screen::Game)] enum Pause { #[default] Off, On }
        #[derive(Clone, Debug, PartialEq, Eq, Hash)] struct Idle;
        impl ComputedStates for Idle {
            type SourceStates = (Screen, Option<Pause>);
            fn compute((_, pause): (Screen, Option<Pause>)) -> Option<Self> {
                (pause != Some(Pause::Off)).then_some(Idle)
            }
        }
        fn step(mut commands: Commands, pause: Option<Res<State<Pause>>>, idle: Option<Res<State<Idle>>>) {
            let pause = pause.map(|pause| pause.get().clone());
            println!(\"{pause:?} {}\", idle.is_some());
            match pause {
                None => commands.set_state(Screen::Game),
                Some(Pause::Off) => commands.set_state(Pause::On),
                Some(Pause::On) => commands.set_state(Screen::Menu),
            }
        }";
    let calls = ".add_computed_state::<Idle>().add_sub_state::<Pause>().add_systems(Update, step)";
    let round = ["None true", "Some(Off) false", "Some(On) true"];
    assert_prints(items, calls, 6, &round.repeat(2));
    assert_refused("", ".add_sub_state::<Screen>()", "SubStates");
}

#[test]
fn on_transition_runs_after_the_despawns_on_exit_and_before_those_on_enter() {
    let items = "
        fn spawn(mut commands: Commands) {
            commands.spawn((Rank(1), DespawnOnExit(Screen::Menu)));
            commands.spawn((Rank(2), DespawnOnEnter(Screen::Game)));
        }
        fn start(mut commands: Commands) { commands.set_state(Screen::Game); }
        fn list(ranks: Query<&Rank>) { println!(\"{:?}\", ranks.iter().collect::<Vec<_>>()); }";
    let calls = ".add_systems(Startup, spawn).add_systems(Update, start.run_if(run_once))
        .add_systems(OnTransition { exited: Screen::Menu, entered: Screen::Game }, list)";
    assert_prints(items, calls, 3, &["[Rank(2)]"]);
}

#[test]
fn the_members_of_a_system_param_must_not_conflict() {
    let items = "
        #[derive(bevy::ecs::system::SystemParam)] struct Both<'w> { read: Res<'w, Score>, write: ResMut<'w, Score> }
        fn both(_: Both) {}";
    assert_refused(items, ".add_systems(Update, both)", "asked for twice");
}

#[test]
fn a_one_shot_system_keeps_its_locals_and_cannot_run_itself_for_ever() {
    let items = "
        fn count(mut runs: Local<u8>) { *runs += 1; println!(\"{}\", *runs); }
        fn ask(mut commands: Commands) { commands.run_system_cached(count); }
        fn again(mut commands: Commands) { commands.run_system_cached(again); }";
    assert_prints(items, ".add_systems(Update, ask)", 3, &["1", "2", "3"]);
    assert_refused(items, ".add_systems(Update, again)", "was stopped");
}

#[test]
fn a_query_is_sorted_by_a_lens() {
    let items = "
        fn spawn(mut commands: Commands) {
            commands.spawn_batch([(2, \"c\"), (3, \"a\"), (1, \"b\")].map(|(rank, name)| (Rank(rank), Name::new(name))));
        }
        fn list(mut rows: Query<(&Name, &mut Rank)>) {
            for (name, _) in rows.iter().sort::<&Rank>() { print!(\"{name}\"); }
            for (_, rank) in rows.iter().sort_by::<&Name>(|a, b| b.cmp(a)) { print!(\"{}\", rank.0); }
            for (name, _) in rows.iter_mut().sort_by_key::<&Rank, _>(|rank| 9 - rank.0) { print!(\"{name}\"); }
            println!();
        }";
    assert_prints(items, ".add_systems(Startup, (spawn, list).chain())", 1, &["bca213acb"]);
}

#[test]
fn a_child_is_detached_only_from_its_own_parent() {
    let items = "
        fn spawn(mut commands: Commands) {
            let parents = [(); 2].map(|()| commands.spawn_empty().id());
            let [first, second] = [1, 2].map(|rank| commands.spawn((Rank(rank), ChildOf(parents[0]))).id());
            commands.entity(parents[0]).detach_child(first);
            commands.entity(parents[1]).detach_child(second).with_child(Rank(3)).detach_all_children();
        }
        fn list(children: Query<&Rank, With<ChildOf>>, all: Query<&Rank>) {
            println!(\"{:?} of {}\", children.single().unwrap(), all.count());
        }";
    assert_prints(items, ".add_systems(Startup, (spawn, list).chain())", 1, &["Rank(2) of 3"]);
}

#[test]
fn a_distributed_condition_is_asked_before_each_system() {
    let items = "
        fn add(mut score: ResMut<Score>) { score.0 += 1; println!(\"added\"); }
        fn is_zero(score: Res<Score>) -> bool { score.0 == 0 }";
    let calls = |method| format!(".add_systems(Update, (add, add).chain().{method}(is_zero))");
    assert_prints(items, &calls("run_if"), 1, &["added", "added"]);
    assert_prints(items, &calls("distributive_run_if"), 1, &["added"]);
}

#[test]
fn the_runner_decides_how_many_frames_there_are() {
    let frames = |runner| {
        let text = format!(
            "use bevy::{{app::ScheduleRunnerPlugin, log::LogPlugin, prelude::*}};
            fn main() {{
                App::new()
                    .add_plugins((MinimalPlugins.set(ScheduleRunnerPlugin::{runner}), LogPlugin::default()))
                    .add_systems(Update, || info!(\"frame\"))
                    .run();
            }}"
        );
        run(&text, 3).unwrap().len()
    };
    assert_eq!(frames("run_once()"), 1);
    assert_eq!(frames("run_loop(std::time::Duration::ZERO)"), 3);
}

#[test]
fn a_vector_is_indexed_by_its_axis() {
    let items = "fn flip(mut v: Local<Vec2>, mut axis: Local<usize>) { v[*axis] -= 1.0; println!(\"{} {}\", *v, v[1]); *axis += 1; }";
    let text = program(items, ".add_systems(Update, flip)");
    assert_eq!(run(&text, 2).unwrap(), ["[-1, 0] 0", "[-1, -1] -1"]);
    assert!(run(&text, 3).unwrap_err().to_string().contains("out of bounds"));
}

#[test]
fn a_real_name_that_is_missing_is_not_called_a_misspelling() {
    let with =
        |call| format!("fn spawn(mut commands: Commands) {{ commands.spawn_empty().{call}; }}");
    assert_refused(&with("insert_child(0)"), "", "has no method `insert_child`");
    assert_refused(&with("insret(Rank(0))"), "", "Did you mean `insert`?");
    assert_refused("#[derive(Event, Message)] struct Both;", "", "#[derive(Event, Message)]");
}

#[test]
fn a_condition_may_return_a_result() {
    let items = "fn is_odd(mut runs: Local<u8>) -> Result<bool> { *runs += 1; Ok(*runs % 2 == 1) }";
    assert_prints(
        items,
        ".add_systems(Update, (|| println!(\"odd\")).run_if(is_odd))",
        4,
        &["odd"; 2],
    );
}

#[cfg(feature = "egui")]
#[test]
fn egui_does_not_panic_at_numbers_that_make_no_sense() {
    use std::time::Duration;

    use ecs_script::Program;

    let body = "
        let stroke = egui::Stroke::new(x, egui::ecolor::Hsva::new(x, x, x, x));
        ui.painter().add(egui::Shape::dashed_line(&[egui::pos2(0.0, x), egui::pos2(99.0, x)], stroke, x, x));
        ui.style_mut().text_styles.clear();
        ui.style_mut().text_styles.insert(egui::TextStyle::Body, egui::FontId::monospace(x));
        ui.spacing_mut().icon_width = x;
        ui.spacing_mut().icon_spacing = x;
        ui.spacing_mut().combo_width = x;
        ui.checkbox(&mut true, egui::RichText::new(\"a b\").extra_letter_spacing(x).line_height(Some(x)));
        egui::ComboBox::from_label(\"c\").show_ui(ui, |_| {});
        ui.add(egui::Separator::default().grow(x));
        egui::ScrollArea::vertical().show_rows(ui, x, usize::MAX, |ui, rows| ui.link(format!(\"{rows:?}\")));
        egui::MenuBar::new().ui(ui, |ui| ui.heading(\"d\"));
        ui.advance_cursor_after_rect(egui::Rect::from_pos(egui::pos2(x, x)));
        println!(\"drawn\");";
    for number in ["0.0", "-1.0", "1e30", "f32::NAN", "f32::INFINITY"] {
        let items = format!(
            "use bevy_egui::*;
            fn draw(mut contexts: EguiContexts) {{
                let x: f32 = {number};
                egui::Window::new(\"w\").show(contexts.ctx_mut().unwrap(), |ui| {{ {body} }});
            }}"
        );
        let calls = ".add_plugins(EguiPlugin::default()).add_systems(EguiPrimaryContextPass, draw)
            .add_systems(Startup, |mut commands: Commands| { commands.spawn(Camera2d); })";
        let mut program = Program::new(&program(&items, calls)).unwrap();
        for _ in 0..3 {
            let mut output = program.update_with_egui(Duration::ZERO, Default::default()).output;
            output.textures_delta.clear();
            program.context().tessellate(output.shapes, 1.0);
            let (printed, error) = program.take_output();
            assert!(error.is_none() && !printed.is_empty(), "{number}: {error:?}");
        }
    }
}
