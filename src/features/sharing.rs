//! A game as a link or as text: copying it out, and opening one that comes in.

use bevy::prelude::*;
use bevy_egui::egui::{Key, RichText, Ui};

use super::{
    Launch, Options, legal,
    menu::{self, Page},
};
use crate::{
    platform::{self, Clipboard, News},
    resources::{Actions, History, LinkOption},
    rules::{Game, GameError, link, text},
    systems::{
        GameSet,
        ui::{Notice, Notices, keys},
    },
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostStartup, open_first_game.in_set(Launch::Obey));
    app.add_systems(Update, receive.before(GameSet::Load));
    app.add_systems(bevy_egui::EguiPrimaryContextPass, paste_key);
    menu::add_section(app, Page::Moves, share_section);
}

fn open_first_game(mut options: ResMut<Options>, mut actions: ResMut<Actions>) {
    if let Some(game) = options.game.take() {
        actions.load(game);
    }
}

fn receive(
    mut news: MessageReader<News>,
    mut actions: ResMut<Actions>,
    mut notices: ResMut<Notices>,
    words: Res<Words>,
    mut commands: Commands,
) {
    for news in news.read() {
        let (text, refusal) = match news {
            News::Link(link) => (link, "link-refused"),
            News::Pasted(text) if text.trim().is_empty() => {
                notices.tell(Notice::new("paste-empty"));
                continue;
            }
            News::Pasted(text) => (text, "paste-refused"),
            News::Pressed(_) => continue,
        };
        match read(text) {
            Ok((game, options)) => {
                if let Some(game) = game {
                    actions.load(game);
                }
                // Or reloading the page would open the link again, and not the game as it stands.
                if let News::Link(_) = news {
                    platform::set_fragment(&options.join("&"));
                }
                options.into_iter().for_each(|option| commands.trigger(LinkOption(option)));
            }
            Err(error) => notices.tell(Notice::new(refusal).with("cause", words.explain(&error))),
        }
    }
}

/// The game in a link or in game text, if it names one, and the link's options.
fn read(text: &str) -> Result<(Option<Game>, Vec<String>), GameError> {
    let game = legal(text.parse()?)?;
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
