//! Each sample is a whole program. It is run by `tictactoe run`, and also compiled into this test
//! and given the same clicks and keys. The two must print the same and show the same.

use std::{cell::RefCell, collections::HashMap, sync::Arc, time::Duration};

use bevy::{
    a11y::AccessibilityPlugin,
    app::PluginGroupBuilder,
    camera::RenderTargetInfo,
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
    },
    prelude::*,
    reflect::enums::DynamicEnum,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
    window::{PrimaryWindow, WindowEvent},
};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiOutput, EguiPostUpdateSet, EguiRenderOutput,
    egui::{
        FontData, FontDefinitions, FontFamily, Shape,
        accesskit::{Node, Role},
    },
};
use serde::Deserialize;

const SCREEN_SIZE: UVec2 = UVec2::new(1280, 720);
const FRAMES_BETWEEN_STEPS: usize = 3;
const FONT: &[u8] = include_bytes!("../../../assets/fonts/Nunito-SemiBold.ttf");

/// A sample's `.json` file: the steps, and whole texts that the screen then has or lacks.
#[derive(Deserialize)]
struct Scenario {
    #[serde(rename = "do")]
    steps: Vec<String>,
    shows: Vec<String>,
    hides: Vec<String>,
}

/// What `tictactoe run --json` prints.
#[derive(Deserialize, Default)]
struct Outcome {
    printed: Vec<String>,
    screen: Vec<String>,
}

// A sample's `main` takes nothing and returns nothing, so these go around it.
thread_local! {
    static STEPS: RefCell<Vec<String>> = RefCell::default();
    static OUTCOME: RefCell<Outcome> = RefCell::default();
}

/// The samples get this one in place of the standard library's.
macro_rules! println {
    ($($argument:tt)*) => {
        crate::whole_game::workbench::whole_programs::record(format!($($argument)*))
    };
}

fn record(line: String) {
    OUTCOME.with_borrow_mut(|outcome| outcome.printed.push(line));
}

macro_rules! samples {
    ($folder:literal: $($name:ident,)*) => {$(
        #[allow(clippy::all, clippy::expect_used, unused, reason = "students write like this")]
        mod $name {
            // An import by name takes precedence over the prelude's `DefaultPlugins`.
            use super::HeadlessPlugins as DefaultPlugins;

            include!(concat!(env!("CARGO_MANIFEST_DIR"), $folder, stringify!($name), ".rs"));

            pub(super) const MAIN: fn() = main;
        }

        #[test]
        fn $name() {
            let scenario = include_str!(concat!("programs/", stringify!($name), ".json"));
            let path = concat!(env!("CARGO_MANIFEST_DIR"), $folder, stringify!($name), ".rs");
            compare(path, $name::MAIN, scenario);
        }
    )*};
}

// These are the studio's examples.
samples! {
    "/assets/workbench/":
    dodge,
    four_in_a_row,
    lights_out,
    new_game,
}

samples! {
    "/tests/game/workbench/programs/":
    bouncing_balls,
    breakout,
    calculator,
    fleet,
    gold_mine,
    life,
    memory_pairs,
    minesweeper,
    minimax,
    quiz,
    schedules,
    snake,
    tictactoe,
}

fn compare(file: &str, main: fn(), scenario: &str) {
    let scenario: Scenario = serde_json::from_str(scenario).unwrap();
    STEPS.set(scenario.steps.clone());
    main();
    let compiled = OUTCOME.take();
    assert!(!compiled.printed.is_empty() || !compiled.screen.is_empty(), "the sample did nothing");
    for text in &scenario.shows {
        assert!(compiled.screen.contains(text), "no {text:?} among {:?}", compiled.screen);
    }
    for text in &scenario.hides {
        assert!(!compiled.screen.contains(text), "{text:?} is among {:?}", compiled.screen);
    }

    let interpreted = interpret(file, &scenario.steps);
    assert_eq!(interpreted.printed, compiled.printed, "the printed lines differ");
    assert_eq!(interpreted.screen, compiled.screen, "the screens differ");
}

fn interpret(file: &str, steps: &[String]) -> Outcome {
    let mut arguments = vec!["run", "--json"];
    arguments.extend(steps.iter().flat_map(|step| ["--do", step]));
    arguments.push(file);
    let (status, out, error) = crate::cli::run(&arguments, b"");
    assert_eq!(status, 0, "{out}{error}");
    serde_json::from_str(&out).unwrap()
}

/// What the samples know as `DefaultPlugins`. It needs no display, and its runner plays [`STEPS`].
struct HeadlessPlugins;

impl PluginGroup for HeadlessPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(TaskPoolPlugin::default())
            .add(TimePlugin)
            .add(TransformPlugin)
            .add(InputPlugin)
            .add(WindowPlugin::default())
            .add(AccessibilityPlugin)
            .add(AssetPlugin::default())
            .add(StatesPlugin)
            .add(headless)
    }
}

fn headless(app: &mut App) {
    let frame = Duration::from_secs_f64(1.0 / 60.0);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    app.init_asset::<Image>().init_asset::<Shader>();
    app.add_observer(size_camera).add_observer(set_up_egui).set_runner(play);
    app.add_systems(
        PostUpdate,
        (
            read_screen.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
            discard_textures
                .after(EguiPostUpdateSet::ProcessOutput)
                .before(EguiPostUpdateSet::PostProcessOutput),
        ),
    );
}

/// With no renderer, nothing else tells a camera how large its window is.
fn size_camera(add: On<Add, Camera>, mut cameras: Query<&mut Camera>) {
    let target = RenderTargetInfo { physical_size: SCREEN_SIZE, scale_factor: 1.0 };
    cameras.get_mut(add.entity).unwrap().computed.target_info = Some(target);
}

fn set_up_egui(add: On<Add, EguiContext>, mut contexts: Query<&mut EguiContext>) {
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert("text".to_owned(), Arc::new(FontData::from_static(FONT)));
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec!["text".to_owned()]);
    }
    let mut context = contexts.get_mut(add.entity).unwrap();
    context.get_mut().set_fonts(fonts);
    context.get_mut().enable_accesskit();
}

fn read_screen(output: Single<&EguiFullOutput>) {
    let mut screen = Vec::new();
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        collect_texts(&clipped.shape, &mut screen);
    }
    OUTCOME.with_borrow_mut(|outcome| outcome.screen = screen);
}

fn collect_texts(shape: &Shape, texts: &mut Vec<String>) {
    match shape {
        Shape::Text(text) if !text.galley.text().is_empty() => {
            texts.push(text.galley.text().to_owned());
        }
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect_texts(shape, texts)),
        _ => {}
    }
}

/// With no GPU, turning egui's textures into Bevy's images would only take time.
fn discard_textures(mut output: Single<&mut EguiRenderOutput>) {
    output.textures_delta.clear();
}

fn play(mut app: App) -> AppExit {
    app.finish();
    app.cleanup();
    let world = app.world_mut();
    let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();

    run_frames(&mut app, FRAMES_BETWEEN_STEPS);
    for step in STEPS.take() {
        match step.split_once(' ') {
            Some(("click", target)) => click(&mut app, window, target),
            Some(("key", name)) => press(&mut app, window, name),
            Some(("wait", count)) => run_frames(&mut app, count.parse().unwrap()),
            _ => panic!("{step:?} is not a step"),
        }
        run_frames(&mut app, FRAMES_BETWEEN_STEPS);
    }
    AppExit::Success
}

fn run_frames(app: &mut App, count: usize) {
    for _ in 0..count {
        app.update();
    }
}

fn click(app: &mut App, window: Entity, target: &str) {
    let position = find(app.world_mut(), target);
    app.world_mut().get_mut::<Window>(window).unwrap().set_cursor_position(Some(position));
    let moved = CursorMoved { window, position, delta: None };
    app.world_mut().write_message(WindowEvent::CursorMoved(moved));
    for state in [ButtonState::Pressed, ButtonState::Released] {
        // `ButtonInput` reads the first of these messages, and egui the second.
        let input = MouseButtonInput { button: MouseButton::Left, state, window };
        app.world_mut().write_message(input);
        app.world_mut().write_message(WindowEvent::MouseButtonInput(input));
        app.update();
    }
}

/// Holds a key for one frame. The next frame sees it released.
fn press(app: &mut App, window: Entity, name: &str) {
    let key_code = KeyCode::from_reflect(&DynamicEnum::new(name, ())).unwrap();
    let input = |state| KeyboardInput {
        key_code,
        logical_key: Key::Unidentified(NativeKey::Unidentified),
        state,
        text: None,
        repeat: false,
        window,
    };
    app.world_mut().write_message(input(ButtonState::Pressed));
    app.update();
    app.world_mut().write_message(input(ButtonState::Released));
}

/// The middle of the widget that `target` names, by its label or as `#N`.
fn find(world: &mut World, target: &str) -> Vec2 {
    let widgets = widgets(world);
    let found = match target.strip_prefix('#').and_then(|number| number.parse::<usize>().ok()) {
        Some(number) => widgets.iter().filter(|node| node.role() == Role::Button).nth(number - 1),
        None => widgets.iter().find(|node| node.label() == Some(target)),
    };
    let Some(bounds) = found.and_then(Node::bounds) else {
        let labels: Vec<_> = widgets.iter().filter_map(Node::label).collect();
        panic!("no {target:?} among {labels:?}");
    };
    Vec2::new((bounds.x0 + bounds.x1) as f32, (bounds.y0 + bounds.y1) as f32) / 2.0
}

/// The last frame's buttons, check boxes and radio buttons, in the order drawn.
fn widgets(world: &mut World) -> Vec<Node> {
    let output = world.query::<&EguiOutput>().single(world).unwrap();
    let update = output.platform_output.accesskit_update.as_ref().unwrap();
    let nodes: HashMap<_, _> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();

    // The list of nodes is in no order, but each node's children are.
    let mut widgets = Vec::new();
    let mut unvisited = vec![update.tree.as_ref().unwrap().root];
    while let Some(id) = unvisited.pop() {
        let node = nodes[&id];
        if matches!(node.role(), Role::Button | Role::CheckBox | Role::RadioButton) {
            widgets.push(node.clone());
        }
        unvisited.extend(node.children().iter().rev());
    }
    widgets
}
