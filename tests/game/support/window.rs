//! The whole game with no window and no GPU. Input goes in as the messages that winit would send,
//! and widgets are found as a screen reader finds them, by their labels.

use std::{path::Path, time::Duration};

use bevy::{
    a11y::AccessibilityPlugin,
    camera::RenderTargetInfo,
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
    window::{PrimaryWindow, RequestRedraw, WindowEvent, WindowFocused},
};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiOutput, EguiPlugin, EguiPostUpdateSet,
    egui::{Shape, accesskit::Toggled, epaint::ClippedShape},
};
use tictactoe::{GamePlugin, Language, Options, rules::Player};

const FRAME: Duration = Duration::from_millis(20);

#[derive(Resource, Default)]
struct PaintedWords(Vec<String>);

fn note_painted_words(output: Single<&EguiFullOutput>, mut words: ResMut<PaintedWords>) {
    let text = |clipped: &ClippedShape| match &clipped.shape {
        Shape::Text(text) => Some(text.galley.text().to_owned()),
        _ => None,
    };
    words.0 = output.0.iter().flat_map(|output| &output.shapes).filter_map(text).collect();
}

#[derive(Deref, DerefMut)]
pub struct Screen {
    #[deref]
    app: App,
    window: Entity,
}

impl Screen {
    pub fn game() -> Self {
        Self::launch(|_| {})
    }

    /// The game, with its save in `folder`.
    pub fn saving_in(folder: &Path) -> Self {
        Self::launch(|options| options.data_dir = Some(folder.to_owned()))
    }

    /// The game, in English and with a fixed seed unless `choose` says otherwise.
    pub fn launch(choose: impl FnOnce(&mut Options)) -> Self {
        Self::with(|app| {
            app.add_plugins(GamePlugin);
            choose(&mut app.world_mut().resource_mut());
        })
    }

    /// An app with egui and whatever `build` adds, at 1360x850.
    pub fn with(build: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins((
            TaskPoolPlugin::default(),
            TimePlugin,
            InputPlugin,
            WindowPlugin::default(),
        ))
        .add_plugins((AccessibilityPlugin, AssetPlugin::default()))
        .init_asset::<Image>()
        .init_asset::<Shader>()
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
        .add_plugins(EguiPlugin::default());
        let mut options = Options::default();
        (options.language, options.seed) = (Some(Language::English), Some(1));
        build(app.insert_resource(options));
        app.update();

        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut screen = Self { app, window };
        screen.one::<EguiContext>().get_mut().enable_accesskit();
        screen.resize(1360, 850);
        screen
    }

    pub fn one<T: Component<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, T> {
        let world = self.app.world_mut();
        world.query::<&mut T>().single_mut(world).unwrap()
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let target =
            RenderTargetInfo { physical_size: UVec2::new(width, height), scale_factor: 1.0 };
        self.one::<Camera>().computed.target_info = Some(target);
        self.frames(3);
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
        }
    }

    /// Lets `time` pass between two frames, as when the app sleeps.
    pub fn sleep(&mut self, time: Duration) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
        self.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// Runs a frame, and says whether it asked for another.
    pub fn wants_a_frame(&mut self) -> bool {
        self.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        self.update();
        !self.world().resource::<Messages<RequestRedraw>>().is_empty()
    }

    pub fn title(&mut self) -> String {
        self.one::<Window>().title.clone()
    }

    /// The label and place of every widget that has both.
    pub fn widgets(&mut self) -> Vec<(String, Rect)> {
        let output = self.one::<EguiOutput>();
        let nodes = &output.platform_output.accesskit_update.as_ref().unwrap().nodes;
        let mut widgets: Vec<_> = nodes
            .iter()
            .filter_map(|(_, node)| {
                let (label, at) = (node.label().or(node.value())?, node.bounds()?);
                Some((
                    label.to_owned(),
                    Rect::new(at.x0 as f32, at.y0 as f32, at.x1 as f32, at.y1 as f32),
                ))
            })
            .collect();
        widgets.sort_by_key(|(_, at)| (at.min.y as i32, at.min.x as i32));
        widgets
    }

    /// The place of the widget labelled `label`, or of the cell of that name.
    #[track_caller]
    pub fn find(&mut self, label: &str) -> Rect {
        let widgets = self.widgets();
        let cell = widgets.iter().find(|(text, _)| text.starts_with(&format!("{label}, ")));
        let exact = widgets.iter().find(|(text, _)| text == label);
        match if label.parse::<tictactoe::rules::Coord>().is_ok() { cell } else { exact.or(cell) } {
            Some(&(_, at)) => at,
            None => panic!(
                "no {label:?} among {:?}",
                widgets.iter().map(|it| &it.0).collect::<Vec<_>>()
            ),
        }
    }

    /// Every piece of text that is painted, whether or not it is a widget's.
    pub fn painted_words(&mut self) -> Vec<String> {
        if !self.world().contains_resource::<PaintedWords>() {
            let note = note_painted_words
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput);
            self.init_resource::<PaintedWords>().add_systems(PostUpdate, note);
        }
        self.update();
        self.world().resource::<PaintedWords>().0.clone()
    }

    /// Whether any widget's label holds `text`.
    pub fn says(&mut self, text: &str) -> bool {
        self.widgets().iter().any(|(label, _)| label.contains(text))
    }

    /// Whether a widget has exactly this label.
    pub fn has(&mut self, label: &str) -> bool {
        self.widgets().iter().any(|(text, _)| text == label)
    }

    /// Player 1's wins, Player 2's and the draws, as in `2:0:1`.
    pub fn score(&mut self) -> String {
        self.frames(2);
        let (label, _) =
            self.widgets().into_iter().find(|(label, _)| label.starts_with("Score")).unwrap();
        let counts = label.split("— ").skip(1).filter_map(|rest| rest.split(',').next());
        counts.collect::<Vec<_>>().join(":")
    }

    /// Has `level`, such as `Hard` or `Person`, play for `player`.
    pub fn seat(&mut self, player: Player, level: &str) {
        self.click("Menu");
        let buttons: Vec<_> =
            self.widgets().into_iter().filter(|(label, _)| label == level).collect();
        self.click_at(buttons[player as usize - 1].1.center());
        self.click("Close the menu");
    }

    /// Lets time go by until the computer has made one move, if it is going to.
    pub fn let_the_computer_move(&mut self) {
        use super::Play;
        let before = self.history();
        self.sleep(Duration::from_secs(1));
        self.update();
        // Its search takes real time, of which a busy machine gives each frame little.
        for _ in 0..1_000 {
            let is_its_turn = self
                .widgets()
                .iter()
                .any(|(it, _)| it.contains(" computer") && it.ends_with("'s turn"));
            if self.history() != before || !is_its_turn || !self.wants_a_frame() {
                break;
            }
        }
    }

    /// Lets time go by until no more moves come.
    pub fn let_the_computer_finish(&mut self) {
        use super::Play;
        let mut before = String::new();
        while std::mem::replace(&mut before, self.history()) != self.history() {
            self.let_the_computer_move();
            self.update();
        }
    }

    /// Runs frames until a widget says `text`, for what a search has to find first.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        while !self.says(text) {
            let is_busy = self.wants_a_frame();
            assert!(is_busy || self.says(text), "no {text:?} among {:?}", self.widgets());
        }
        self.frames(2);
    }

    #[cfg(feature = "lab")]
    pub fn open_lesson(&mut self, lesson: &str) {
        self.world_mut().resource_mut::<tictactoe::Lab>().open_lesson(lesson);
        self.frames(6);
    }

    #[cfg(feature = "lab")]
    pub fn do_the_first_lesson(&mut self) {
        self.open_lesson("1");
        for label in ["Still nine", "Continue", "b2", "Continue", "Reset", "Continue"] {
            self.click_later(label);
        }
    }

    /// Opens a tab of the lab, which may be behind More.
    #[track_caller]
    pub fn tab(&mut self, name: &str) {
        if !self.has(name) {
            self.click("More");
        }
        self.click(name);
    }

    /// Opens a position as a link does.
    pub fn open_link(&mut self, game: &str) {
        self.world_mut().resource_mut::<Options>().game = Some(game.parse().unwrap());
        self.frames(4);
    }

    /// The player comes back to this window from another.
    pub fn focus(&mut self) {
        let message = WindowFocused { window: self.window, focused: true };
        self.world_mut().write_message(message);
        self.frames(2);
    }

    /// The labels of the widgets that are switched on or lit.
    pub fn lit(&mut self) -> Vec<String> {
        let output = self.one::<EguiOutput>();
        let nodes = &output.platform_output.accesskit_update.as_ref().unwrap().nodes;
        let lit = nodes.iter().filter(|(_, node)| node.toggled() == Some(Toggled::True));
        lit.filter_map(|(_, node)| node.label().map(str::to_owned)).collect()
    }

    /// Opens a page of the menu, clicks things on it, and closes it.
    #[track_caller]
    pub fn in_menu(&mut self, page: &str, labels: &[&str]) {
        for label in ["Menu", page].iter().chain(labels).chain(&["Close the menu"]) {
            self.click(label);
        }
    }

    pub fn point(&mut self, position: Vec2) {
        let moved = CursorMoved { window: self.window, position, delta: None };
        self.world_mut().write_message(WindowEvent::CursorMoved(moved));
    }

    pub fn button(&mut self, state: ButtonState) {
        let input = MouseButtonInput { button: MouseButton::Left, state, window: self.window };
        self.world_mut().write_message(WindowEvent::MouseButtonInput(input));
    }

    /// Sends a whole click, and runs no frame.
    pub fn send_click(&mut self, position: Vec2) {
        self.point(position);
        self.button(ButtonState::Pressed);
        self.button(ButtonState::Released);
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let position = self.find(label).center();
        self.click_at(position);
    }

    /// Clicks after long enough that it is no double click, wherever the last one was.
    #[track_caller]
    pub fn click_later(&mut self, label: &str) {
        self.sleep(Duration::from_millis(600));
        self.click(label);
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.send_click(position);
        self.frames(4);
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        let touch = TouchInput { phase, position, window: self.window, force: None, id: 7 };
        self.world_mut().write_message(touch);
        self.frames(2);
    }

    /// Sends a key going down or up, and runs no frame.
    pub fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let input = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        };
        self.world_mut().write_message(input);
    }

    /// Presses and releases the key at `code`, which means `key` on this layout.
    pub fn press(&mut self, code: KeyCode, key: Key) {
        self.key(code, key.clone(), ButtonState::Pressed);
        self.key(code, key, ButtonState::Released);
        self.frames(4);
    }

    /// Types a letter with `modifiers` held, all within one frame.
    pub fn chord(&mut self, modifiers: &[Key], code: KeyCode, text: &str) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for modifier in modifiers {
                let code =
                    if *modifier == Key::Shift { KeyCode::ShiftLeft } else { KeyCode::ControlLeft };
                self.key(code, modifier.clone(), state);
            }
            self.key(code, Key::Character(text.into()), state);
        }
        self.frames(6);
    }

    pub fn is_typing(&mut self) -> bool {
        self.one::<EguiContext>().get_mut().text_edit_focused()
    }

    /// Replaces the text of the field that has the focus, and presses Enter.
    pub fn type_over(&mut self, text: &str) {
        self.chord(&[Key::Control], KeyCode::KeyA, "a");
        self.type_text(text);
        self.press(KeyCode::Enter, Key::Enter);
    }

    /// Sends `text` all at once, as an input method does.
    pub fn type_text(&mut self, text: &str) {
        let commit = Ime::Commit { window: self.window, value: text.to_owned() };
        self.world_mut().write_message(commit);
        self.frames(2);
    }

    pub fn type_key(&mut self, code: KeyCode, text: &str) {
        self.press(code, Key::Character(text.into()));
    }
}
