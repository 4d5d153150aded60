//! The whole game with no window and no GPU. Input goes in as the messages that winit would send,
//! and widgets are found as a screen reader finds them, by their labels.
#![cfg(all(feature = "ui", feature = "lab"))]

use std::{path::Path, time::Duration};

use bevy::{
    a11y::{AccessibilityPlugin, ActionRequest},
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
    EguiContext, EguiFullOutput, EguiOutput, EguiPlugin, EguiPostUpdateSet, EguiRenderOutput,
    egui::{
        Shape,
        accesskit::{self, Node, Toggled, TreeUpdate},
        epaint::ClippedShape,
    },
};
use tictactoe::{
    GamePlugin, Language, Look, Options,
    rules::{Coord, Player},
};

use super::Play;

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

/// With no GPU, turning egui's textures into Bevy's images would only take time.
fn discard_textures(mut output: Single<&mut EguiRenderOutput>) {
    output.textures_delta.clear();
}

fn label_and_place(node: &Node) -> Option<(&str, Rect)> {
    let label = node.label().or(node.value())?;
    let at = node.bounds()?;
    Some((label, Rect::new(at.x0 as f32, at.y0 as f32, at.x1 as f32, at.y1 as f32)))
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

    /// The game, after these moves have been played.
    pub fn after(moves: &str) -> Self {
        let mut screen = Self::game();
        screen.play(moves);
        screen
    }

    /// The game, with this game text loaded.
    pub fn loaded(game: &str) -> Self {
        let mut screen = Self::game();
        screen.load(game);
        screen
    }

    /// The game, with its save in `folder`.
    pub fn saving_in(folder: &Path) -> Self {
        Self::launch(|options| options.data_dir = Some(folder.to_owned()))
    }

    /// The game, in the theme with this name or path.
    pub fn with_theme(theme: impl AsRef<Path>) -> Self {
        Self::launch(|options| options.look = Some(Look::load(theme).unwrap()))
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
        app.add_plugins((TaskPoolPlugin::default(), TimePlugin, InputPlugin));
        app.add_plugins((WindowPlugin::default(), AccessibilityPlugin, AssetPlugin::default()));
        app.init_asset::<Image>().init_asset::<Shader>().add_plugins(EguiPlugin::default());
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        let discard = discard_textures.after(EguiPostUpdateSet::ProcessOutput);
        app.add_systems(PostUpdate, discard.before(EguiPostUpdateSet::PostProcessOutput));
        let mut options = Options::default();
        options.language = Some(Language::English);
        options.seed = Some(1);
        build(app.insert_resource(options));
        app.update();

        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut screen = Self { app, window };
        screen.one::<EguiContext>().get_mut().enable_accesskit();
        screen.sized(1360, 850)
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

    /// The same screen, in a window of this size.
    pub fn sized(mut self, width: u32, height: u32) -> Self {
        self.resize(width, height);
        self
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

    /// What egui told screen readers in the last frame.
    pub fn tree(&mut self) -> &TreeUpdate {
        self.one::<EguiOutput>().into_inner().platform_output.accesskit_update.as_ref().unwrap()
    }

    pub fn nodes(&mut self) -> impl Iterator<Item = &Node> {
        self.tree().nodes.iter().map(|(_, node)| node)
    }

    /// The label and place of every widget that has both, in reading order.
    pub fn widgets(&mut self) -> Vec<(String, Rect)> {
        let widgets = self.nodes().filter_map(label_and_place);
        let mut widgets: Vec<_> = widgets.map(|(label, at)| (label.to_owned(), at)).collect();
        widgets.sort_by_key(|(_, at)| (at.min.y as i32, at.min.x as i32));
        widgets
    }

    /// The first widget whose label passes `test`.
    pub fn widget(&mut self, test: impl Fn(&str) -> bool) -> Option<(String, Rect)> {
        let passed = self.nodes().filter_map(label_and_place).filter(|(label, _)| test(label));
        let (label, at) = passed.min_by_key(|(_, at)| (at.min.y as i32, at.min.x as i32))?;
        Some((label.to_owned(), at))
    }

    /// The place of the widget labelled `label`, or of the cell of that name.
    #[track_caller]
    pub fn find(&mut self, label: &str) -> Rect {
        let is_cell = label.parse::<Coord>().is_ok();
        let start = format!("{label}, ");
        let exact = self.widget(|text| text == label && !is_cell);
        match exact.or_else(|| self.widget(|text| text.starts_with(&start))) {
            Some((_, at)) => at,
            None => panic!("no {label:?} among {:?}", self.widgets()),
        }
    }

    /// Fails unless `widget` is inside the window, and clear of all of the `others`.
    #[track_caller]
    pub fn assert_clear(
        &mut self,
        widget: &(String, Rect),
        others: &[(String, Rect)],
        story: &str,
    ) {
        let (label, at) = widget;
        let size = self.one::<Camera>().logical_target_size().unwrap();
        let window = Rect::from_corners(Vec2::ZERO, size);
        assert_eq!(window.union(*at), window, "{label}, {story} at {size}");
        let covered = others.iter().find(|(_, other)| !other.intersect(*at).is_empty());
        assert_eq!(covered, None, "{label}, {story} at {size}");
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
        self.widget(|label| label.contains(text)).is_some()
    }

    /// Whether a widget has exactly this label.
    pub fn has(&mut self, label: &str) -> bool {
        self.widget(|text| text == label).is_some()
    }

    /// Player 1's wins, Player 2's and the draws, as in `2:0:1`.
    pub fn score(&mut self) -> String {
        self.frames(2);
        let (label, _) = self.widget(|label| label.starts_with("Score")).unwrap();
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
        let before = self.history();
        self.sleep(Duration::from_secs(1));
        self.update();
        // Its search takes real time, of which a busy machine gives each frame little.
        for _ in 0..1_000 {
            let its_turn =
                self.widget(|text| text.contains(" computer") && text.ends_with("'s turn"));
            if self.history() != before || its_turn.is_none() || !self.wants_a_frame() {
                break;
            }
        }
    }

    /// Lets time go by until no more moves come.
    pub fn let_the_computer_finish(&mut self) {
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

    pub fn open_lesson(&mut self, lesson: &str) {
        self.world_mut().resource_mut::<tictactoe::Lab>().open_lesson(lesson);
        self.frames(6);
    }

    pub fn do_the_first_lesson(&mut self) {
        self.open_lesson("1");
        self.click_all_later(&["Still nine", "Continue", "b2", "Continue", "Reset", "Continue"]);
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
        let lit = self.nodes().filter(|node| node.toggled() == Some(Toggled::True));
        lit.filter_map(|node| node.label().map(str::to_owned)).collect()
    }

    /// Opens a page of the menu, clicks things on it, and closes it.
    #[track_caller]
    pub fn in_menu(&mut self, page: &str, labels: &[&str]) {
        self.click_all(&[&["Menu", page], labels, &["Close the menu"]].concat());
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

    #[track_caller]
    pub fn click_all(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    #[track_caller]
    pub fn click_all_later(&mut self, labels: &[&str]) {
        for label in labels {
            self.click_later(label);
        }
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

    pub fn tap(&mut self, position: Vec2) {
        self.touch(TouchPhase::Started, position);
        self.touch(TouchPhase::Ended, position);
    }

    /// Sends what a screen reader asks of the widget with this label, and runs no frame.
    #[track_caller]
    pub fn request(&mut self, action: accesskit::Action, label: &str) {
        let nodes = &self.tree().nodes;
        let is_named = |node: &Node| node.label().or(node.value()) == Some(label);
        let target_node = nodes.iter().find(|(_, node)| is_named(node)).unwrap().0;
        let target_tree = accesskit::TreeId::ROOT;
        let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
        self.world_mut().write_message(ActionRequest(request));
    }

    /// Sends a key going down or up, and runs no frame.
    pub fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window;
        let input =
            KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
        self.world_mut().write_message(input);
    }

    /// Presses and releases the key at `code`, which means `key` on this layout.
    pub fn press(&mut self, code: KeyCode, key: Key) {
        self.key(code, key.clone(), ButtonState::Pressed);
        self.key(code, key, ButtonState::Released);
        self.frames(4);
    }

    pub fn enter(&mut self) {
        self.press(KeyCode::Enter, Key::Enter);
    }

    pub fn escape(&mut self) {
        self.press(KeyCode::Escape, Key::Escape);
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

    /// The label of the widget that has the keyboard's focus. With none, the board has it.
    pub fn focused(&mut self) -> Option<String> {
        let tree = self.tree();
        let (_, node) = tree.nodes.iter().find(|(id, _)| *id == tree.focus)?;
        node.label().or(node.value()).map(str::to_owned)
    }

    /// Presses Tab until the widget labelled `label` has the focus.
    #[track_caller]
    pub fn tab_to(&mut self, label: &str) {
        for _ in 0..80 {
            if self.focused().as_deref() == Some(label) {
                return;
            }
            self.press(KeyCode::Tab, Key::Tab);
        }
        panic!("Tab never reaches {label}");
    }

    /// The text of the field with this label.
    #[track_caller]
    pub fn text_in(&mut self, label: &str) -> String {
        let field = self.nodes().find(|node| node.label() == Some(label)).unwrap();
        field.value().unwrap_or_default().to_owned()
    }

    /// Sends the text that an input method is composing, which is not yet typed.
    pub fn compose(&mut self, text: &str) {
        let preedit = Ime::Preedit { window: self.window, value: text.to_owned(), cursor: None };
        self.world_mut().write_message(preedit);
        self.frames(2);
    }

    pub fn is_typing(&mut self) -> bool {
        self.one::<EguiContext>().get_mut().text_edit_focused()
    }

    /// Replaces the text of the field that has the focus, and presses Enter.
    pub fn type_over(&mut self, text: &str) {
        self.chord(&[Key::Control], KeyCode::KeyA, "a");
        self.type_text(text);
        self.enter();
    }

    /// Replaces the text in the workbench's editor.
    pub fn write_code(&mut self, code: &str) {
        self.click_later("Rust code");
        self.chord(&[Key::Control], KeyCode::KeyA, "a");
        self.type_text(code);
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
