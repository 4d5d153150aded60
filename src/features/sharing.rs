//! A game as a link or as text: copying it out, and opening one that comes in.

use bevy::prelude::*;
use bevy_egui::egui::{Key, RichText, Ui};

use super::{
    Options, check_legal,
    menu::{self, Page},
};
use crate::{
    platform::{self, Clipboard, PlatformMessage},
    resources::{BoardState, History, LinkOption, Request, Requests},
    rules::{Game, GameError, link, text},
    schedule::GameSet,
    screen::{Notice, Notices, keys, words::Words},
};

pub fn plugin(app: &mut App) {
    app.add_systems(First, open_game_option);
    // Or reloading the page would open the link again, and not the game as it stands.
    app.add_systems(OnExit(BoardState::Link), || platform::set_fragment(""));
    app.add_systems(Update, receive.before(GameSet::Load));
    app.add_systems(bevy_egui::EguiPrimaryContextPass, paste_key);
    menu::add_section(app, Page::Moves, share_section);
}

fn open_game_option(mut options: ResMut<Options>, mut requests: ResMut<Requests>) {
    if let Some(game) = options.game.take() {
        requests.push(Request::OpenLink(game));
    }
}

fn receive(
    mut messages: MessageReader<PlatformMessage>,
    mut requests: ResMut<Requests>,
    mut notices: ResMut<Notices>,
    words: Res<Words>,
    mut commands: Commands,
) {
    for message in messages.read() {
        let (text, refusal) = match message {
            PlatformMessage::Link(link) => (link, "link-refused"),
            PlatformMessage::Pasted(text) => (text, "paste-refused"),
            PlatformMessage::Pressed(_) => continue,
        };
        if text.trim().is_empty() {
            notices.push(Notice::new("paste-empty"));
            continue;
        }
        match read(text) {
            Ok((game, options)) => {
                if let Some(game) = game {
                    requests.push(Request::OpenLink(game));
                }
                for option in options {
                    commands.trigger(LinkOption(option));
                }
            }
            Err(error) => notices.push(Notice::new(refusal).with("cause", words.explain(&error))),
        }
    }
}

/// The game in a link or in game text, if it names one, and the link's options.
fn read(text: &str) -> Result<(Option<Game>, Vec<String>), GameError> {
    let game = check_legal(text.parse()?)?;
    Ok(match text::plain(text).split_once('#').map(|(_, fragment)| link::split(fragment)) {
        Some((game_text, options)) => ((!game_text.is_empty()).then_some(game), options),
        None => (Some(game), Vec::new()),
    })
}

fn paste_key(mut contexts: bevy_egui::EguiContexts, mut clipboard: Clipboard) -> Result {
    if keys::command(contexts.ctx_mut()?, Key::V, false) {
        clipboard.paste_by_key();
    }
    Ok(())
}

fn share_section(
    InMut(ui): InMut<Ui>,
    history: Res<History>,
    words: Res<Words>,
    mut clipboard: Clipboard,
    mut copied: Local<String>,
) {
    let text = history.to_string();
    let link = format!("{}#{}", platform::address(), text.replace(' ', ","));
    menu::heading(ui, words.get("share"));
    ui.label(RichText::new(&text).monospace());
    ui.horizontal_wrapped(|ui| {
        for (id, what) in [("share-link", &link), ("share-text", &text)] {
            if ui.button(words.get(id)).clicked() {
                clipboard.copy(what);
                copied.clone_from(what);
            }
        }
        if ui.button(words.get("share-paste")).clicked() {
            clipboard.paste();
        }
        if [&link, &text].contains(&&*copied) {
            ui.weak(words.get("share-copied"));
        }
    });
}
