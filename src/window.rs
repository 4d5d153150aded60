//! The whole game, in a window or a page.
#![cfg(feature = "screen")]

use std::time::Duration;

use bevy::{
    a11y::{AccessibilityPlugin, AccessibilityRequested},
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    prelude::*,
    time::TimePlugin,
    window::PrimaryWindow,
    winit::{UpdateMode, WinitPlugin, WinitSettings},
};
use bevy_egui::EguiPlugin;

use crate::{
    TicTacToePlugin, features, platform,
    schedule::GameSet,
    screen::{self, GameData, View},
    third_party::{self, renderer},
};

/// Nothing in the game happens by the clock, so it sleeps until there is input.
const SLEEP: Duration = Duration::from_secs(3600);

/// The rules and the game's whole screen, for an app that has a window and bevy_egui's
/// `EguiPlugin`. [`windowed_app`] builds such an app.
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((TicTacToePlugin, screen::plugin, third_party::bevy_egui::plugin));
        app.add_message::<platform::PlatformMessage>()
            .add_plugins((features::plugin, renderer::plugin));
        #[cfg(feature = "lab")]
        app.add_plugins(crate::course::plugin);
        app.add_systems(PreStartup, spawn_camera.before(bevy_egui::EguiStartupSet::InitContexts));
        app.add_systems(Update, show_status_in_title.after(GameSet::Play));
    }
}

/// The game as `tictactoe` opens it, ready to `run`. Add your own systems to it first.
///
/// With no display or graphics adapter, it tells the player what to do and ends the process.
pub fn windowed_app() -> App {
    platform::explain_start_up_failures();
    let window = Window { title: "Tic Tac Toe".to_owned(), ..platform::window() };
    let sleep = UpdateMode::reactive_low_power(SLEEP);

    let mut app = App::new();
    // `DefaultPlugins`, less those that the game can do without and the web need not download.
    app.add_plugins((platform::console, TaskPoolPlugin::default(), FrameCountPlugin, TimePlugin));
    app.add_plugins((InputPlugin, WindowPlugin { primary_window: Some(window), ..default() }));
    app.add_plugins((AccessibilityPlugin, WinitPlugin::default()));
    renderer::add_renderer(&mut app);
    app.insert_resource(WinitSettings { focused_mode: sleep, unfocused_mode: sleep });
    app.add_plugins((platform::plugin, EguiPlugin::default(), GamePlugin));
    app.add_systems(Last, stay_awake_for_screen_readers);
    app
}

/// Runs the game in the page.
#[cfg(target_family = "wasm")]
pub fn run() -> AppExit {
    let mut app = windowed_app();
    app.world_mut().resource_mut::<features::Options>().data_dir = Some("tictactoe".into());
    app.run()
}

/// A screen reader's requests do not wake the app, so while one is listening it polls.
fn stay_awake_for_screen_readers(
    requested: Res<AccessibilityRequested>,
    mut settings: ResMut<WinitSettings>,
) {
    if requested.get() && settings.focused_mode == UpdateMode::reactive_low_power(SLEEP) {
        settings.focused_mode = UpdateMode::reactive_low_power(Duration::from_millis(200));
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn(renderer::camera());
}

fn show_status_in_title(
    game_data: GameData,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut shown: Local<String>,
) {
    let view = game_data.view();
    let title = format!("{} — {}", view.translations.get("title"), view.status(View::name));
    if title != *shown {
        platform::set_title(&mut window, &title);
        *shown = title;
    }
}
