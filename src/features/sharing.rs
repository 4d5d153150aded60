//! A game as a link or as text: copying it out, and opening one that comes in.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Key, Label, RichText, Ui},
};

use super::{
    Options, check_legal,
    menu::{self, Page},
};
use crate::{
    platform::{self, Clipboard, PlatformMessage},
    resources::{Address, BoardState, History, LinkOption, Request, Requests},
    rules::{Game, GameError, link, text},
    schedule::GameSet,
    screen::{Notice, Notices, access, keys, words::Words},
};

/// The text that was last copied, and whether the clipboard took it, once that is known.
#[derive(Resource, Default)]
struct LastCopy {
    text: String,
    worked: Option<bool>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Address>().init_resource::<LastCopy>().add_message::<LinkOption>();
    app.add_systems(First, open_game_option);
    app.add_systems(Update, receive.before(GameSet::Load));
    app.add_systems(OnExit(BoardState::Link), |mut address: ResMut<Address>| address.game = None);
    app.add_systems(Last, show_address.run_if(resource_changed::<Address>));
    app.add_systems(EguiPrimaryContextPass, paste_key);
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
    mut address: ResMut<Address>,
    mut last_copy: ResMut<LastCopy>,
    (mut notices, words): (ResMut<Notices>, Res<Words>),
    mut options: MessageWriter<LinkOption>,
) {
    for message in messages.read() {
        let (text, is_link) = match message {
            PlatformMessage::Link(link) => (link, true),
            PlatformMessage::Pasted(text) => (text, false),
            PlatformMessage::Copied(worked) => {
                last_copy.worked = Some(*worked);
                continue;
            }
            _ => continue,
        };
        if text.trim().is_empty() {
            if is_link {
                *address = Address::default();
                requests.push(Request::CloseSandbox);
                requests.push(Request::GoBack);
            } else {
                notices.push(Notice::new("paste-empty"));
            }
            continue;
        }
        match read(text) {
            Ok(opened) => {
                if let Some(game) = &opened.game {
                    requests.push(Request::OpenLink(game.clone()));
                }
                for option in &opened.options {
                    options.write(LinkOption(option.clone()));
                }
                *address = if is_link { opened } else { Address::default() };
            }
            Err(error) => {
                let id = if is_link { "link-refused" } else { "paste-refused" };
                notices.push(Notice::new(id).with("cause", words.explain(&error)));
                address.set_changed();
            }
        }
    }
}

/// The game in a link or in game text, if it names one, and the link's options.
fn read(text: &str) -> Result<Address, GameError> {
    let game = check_legal(text.parse()?).map_err(|error| text::with_advice(error, text))?;
    Ok(match link::find(text) {
        Some(link) => {
            Address { game: (!link.game.is_empty()).then_some(game), options: link.options }
        }
        None => Address { game: Some(game), options: Vec::new() },
    })
}

fn fragment(game: &Game) -> String {
    game.to_string().replace(' ', ",")
}

fn show_address(address: Res<Address>) {
    let game = address.game.iter().map(fragment);
    let parts: Vec<_> = game.chain(address.options.iter().cloned()).collect();
    platform::set_fragment(&parts.join("&"));
}

fn paste_key(mut contexts: EguiContexts, mut clipboard: Clipboard) -> Result {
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
    mut last_copy: ResMut<LastCopy>,
) {
    let text = history.to_string();
    let link = format!("{}#{}", platform::address(), fragment(&history));
    menu::heading(ui, words.get("share"));
    ui.label(RichText::new(&text).monospace());
    ui.horizontal_wrapped(|ui| {
        for (id, what) in [("share-link", &link), ("share-text", &text)] {
            if ui.button(words.get(id)).clicked() {
                clipboard.copy(what);
                *last_copy = LastCopy { text: what.clone(), worked: None };
            }
        }
        if ui.button(words.get("share-paste")).clicked() {
            clipboard.paste();
        }
    });

    let is_current = last_copy.text == link || last_copy.text == text;
    if is_current && let Some(worked) = last_copy.worked {
        access::announce(&ui.weak(words.get(if worked {
            "share-copied"
        } else {
            "share-refused"
        })));
        if !worked {
            ui.add(Label::new(RichText::new(&last_copy.text).monospace()).wrap());
        }
    }
}
