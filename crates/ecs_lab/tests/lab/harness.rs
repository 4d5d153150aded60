//! An app with egui but no window. It is clicked as winit would, and read as a screen reader would.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityPlugin,
    camera::RenderTargetInfo,
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
    window::WindowEvent,
};
use bevy_egui::{EguiContext, EguiOutput, EguiPlugin};
use ecs_lab::{EcsLab, Pace};

/// An app in which each frame takes `frame`. With no camera, egui draws nothing.
pub fn app(frame: Duration) -> App {
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), TimePlugin, StatesPlugin, InputPlugin));
    app.add_plugins((WindowPlugin::default(), AccessibilityPlugin, AssetPlugin::default()));
    app.init_asset::<Image>().init_asset::<Shader>().add_plugins(EguiPlugin::default());
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    app
}

#[derive(Deref, DerefMut)]
pub struct Harness(App);

impl Harness {
    /// What `build` makes, in a window of this size, with one fixed tick a frame.
    pub fn new(size: UVec2, build: impl FnOnce(&mut App)) -> Self {
        let mut app = app(Time::<Fixed>::default().timestep());
        build(&mut app);
        app.update();
        let world = app.world_mut();
        if world.query::<&Camera>().iter(world).next().is_none() {
            world.spawn(Camera2d);
        }
        let mut harness = Self(app);
        harness.only::<Camera>().computed.target_info =
            Some(RenderTargetInfo { physical_size: size, scale_factor: 1.0 });
        harness.frames(4);
        harness
    }

    /// Like `new`, but tall enough that nothing needs scrolling, with the lab open and paused.
    pub fn paused(build: impl FnOnce(&mut App)) -> Self {
        let mut harness = Self::new(UVec2::new(1900, 1800), build);
        harness.only::<EguiContext>().get_mut().enable_accesskit();
        harness.frames(1);
        if !harness.lab().is_open() {
            harness.click("ECS lab");
        }
        harness.click("Pause");
        harness
    }

    pub fn only<T: Component<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, T> {
        let world = self.0.world_mut();
        world.query::<&mut T>().single_mut(world).unwrap()
    }

    pub fn count<T: Component>(&mut self) -> usize {
        let world = self.0.world_mut();
        world.query::<&T>().iter(world).count()
    }

    pub fn lab(&mut self) -> Mut<'_, EcsLab> {
        self.0.world_mut().resource_mut()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.update());
    }

    /// Each widget's label and centre, from the top left.
    pub fn widgets(&mut self) -> Vec<(String, Vec2)> {
        let tree = self.only::<EguiOutput>().platform_output.accesskit_update.clone().unwrap();
        let mut widgets = Vec::new();
        for (_, node) in &tree.nodes {
            if let (Some(label), Some(at)) = (node.label().or(node.value()), node.bounds()) {
                let centre = Vec2::new((at.x0 + at.x1) as f32, (at.y0 + at.y1) as f32) / 2.0;
                widgets.push((label.to_owned(), centre));
            }
        }
        widgets.sort_by_key(|(_, at)| (at.y as i32, at.x as i32));
        widgets
    }

    pub fn labels(&mut self) -> Vec<String> {
        self.widgets().into_iter().map(|(label, _)| label).collect()
    }

    /// Whether the toolbar offers to run.
    pub fn is_paused(&mut self) -> bool {
        self.labels().iter().any(|label| label == "Run")
    }

    pub fn says(&mut self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        assert!(self.says(text), "no {text:?} among {:#?}", self.labels());
    }

    /// Clicks the widget with this label or, failing that, the first whose label holds it.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.expect(text);
        let widgets = self.widgets();
        let exact = widgets.iter().find(|(label, _)| label == text);
        self.click_at(exact.or(widgets.iter().find(|(label, _)| label.contains(text))).unwrap().1);
    }

    #[track_caller]
    pub fn click_each(&mut self, texts: &[&str]) {
        for text in texts {
            self.click(text);
        }
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.point(position);
        self.button(ButtonState::Pressed);
        self.button(ButtonState::Released);
        self.frames(3);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.point(from);
        self.frames(1);
        self.button(ButtonState::Pressed);
        for step in 0..=4u8 {
            self.point(from.lerp(to, f32::from(step) / 4.0));
            self.frames(1);
        }
        self.button(ButtonState::Released);
        self.frames(3);
    }

    fn point(&mut self, position: Vec2) {
        let moved = CursorMoved { window: self.window(), position, delta: None };
        self.world_mut().write_message(WindowEvent::from(moved));
    }

    fn button(&mut self, state: ButtonState) {
        let click = MouseButtonInput { button: MouseButton::Left, state, window: self.window() };
        self.world_mut().write_message(click);
        self.world_mut().write_message(WindowEvent::from(click));
    }

    /// The centre of the widget with this label.
    #[track_caller]
    pub fn centre(&mut self, text: &str) -> Vec2 {
        self.widgets().into_iter().find(|(label, _)| label == text).unwrap().1
    }

    /// Runs until a breakpoint is hit.
    #[track_caller]
    pub fn run_until_paused(&mut self) {
        self.lab().set_pace(Pace::Running);
        let is_paused = (0..600).any(|_| {
            self.update();
            self.is_paused()
        });
        assert!(is_paused, "no breakpoint was hit");
        self.frames(3);
    }

    /// Opens a tab, which may be behind More.
    #[track_caller]
    pub fn tab(&mut self, name: &str) {
        if !self.labels().iter().any(|label| label == name) {
            self.click("More");
        }
        self.click(name);
    }

    /// Replaces what is in the field with this label, and leaves it by `key`.
    #[track_caller]
    pub fn fill(&mut self, field: &str, text: &str, key: Key) {
        self.click(field);
        self.type_over(text, key);
    }

    /// Like `fill`, for the field that has the focus.
    pub fn type_over(&mut self, text: &str, key: Key) {
        self.press(Key::End, 1);
        self.press(Key::Backspace, 40);
        let window = self.window();
        self.world_mut().write_message(Ime::Commit { window, value: text.to_owned() });
        self.frames(1);
        self.press(key, 1);
        self.frames(2);
    }

    /// Sends what winit sends when a letter's key goes down, and again and again while it is held.
    pub fn key_down(&mut self, key_code: KeyCode, letter: &str) {
        let window = self.window();
        self.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key: Key::Character(letter.into()),
            state: ButtonState::Pressed,
            text: Some(letter.into()),
            repeat: false,
            window,
        });
        self.frames(3);
    }

    fn press(&mut self, key: Key, times: usize) {
        let window = self.window();
        for state in [ButtonState::Pressed, ButtonState::Released].repeat(times) {
            let key_code = KeyCode::F20;
            let logical_key = key.clone();
            let input =
                KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
            self.world_mut().write_message(input);
        }
        self.frames(1);
    }

    fn window(&mut self) -> Entity {
        let world = self.0.world_mut();
        world.query_filtered::<Entity, With<Window>>().single(world).unwrap()
    }
}
