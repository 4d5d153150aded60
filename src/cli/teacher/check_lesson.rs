//! `tictactoe check-lesson`: the faults that the lab would list for a teacher's lessons.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use bevy::{a11y::AccessibilityPlugin, input::InputPlugin, prelude::*, time::TimePlugin};
use bevy_egui::EguiPlugin;

use super::read_text;
use crate::{GamePlugin, Language, Options};

pub fn run(files: &[PathBuf]) -> AppExit {
    let game = game_without_display();
    let mut exit = AppExit::Success;
    for file in files {
        let mut lines = match read_text(file) {
            Ok(text) => ecs_lab::check_lesson(game.world(), &file.to_string_lossy(), &text),
            Err(cause) => vec![cause],
        };
        if lines.is_empty() {
            lines.push("no fault found".to_owned());
        } else {
            exit = AppExit::error();
        }
        for line in lines {
            writeln!(io::stdout(), "{}: {}", file.display(), line.replace(char::is_control, " "))
                .ok();
        }
    }
    exit
}

/// A lesson may name any of the game's systems and data, so it is checked against the whole game. With no
/// `WinitPlugin` its window is only an entity, and with no renderer nothing is painted.
fn game_without_display() -> App {
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), TimePlugin, InputPlugin, WindowPlugin::default()));
    app.add_plugins((AccessibilityPlugin, AssetPlugin::default()));
    app.init_asset::<Image>().init_asset::<Shader>();
    app.insert_resource(Options { language: Some(Language::English), ..default() });
    app.add_plugins((EguiPlugin::default(), GamePlugin));
    // The lab learns of a schedule's systems when Bevy first runs it.
    app.update();
    app.update();
    app
}
