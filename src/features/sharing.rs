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
    resources::{Address, BoardState, History, LinkOpened, Request, Requests},
    rules::{Game, GameError, link, text},
    schedule::GameSet,
    screen::{Notice, Notices, UiSet, access, keys, translations::Translations},
};

/// The text that was last copied, and whether the clipboard took it, once that is known.
#[derive(Resource, Default)]
struct LastCopy {
    text: String,
    worked: Option<bool>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Address>().init_resource::<LastCopy>().add_message::<LinkOpened>();
    app.add_systems(First, open_game_option);
    app.add_systems(Update, (open_links.before(GameSet::Load), note_copies));
    app.add_systems(OnExit(BoardState::Link), |mut address: ResMut<Address>| address.game = None);
    app.add_systems(Last, show_address.run_if(resource_changed::<Address>));
    app.add_systems(EguiPrimaryContextPass, paste_key.in_set(UiSet::Screen));
    menu::add_section(app, Page::Moves, share_section);
}

fn open_game_option(mut options: ResMut<Options>, mut requests: ResMut<Requests>) {
    if let Some(game) = options.game.take() {
        requests.push(Request::OpenLink(game));
    }
}

/// Opens what arrives in the page's address or from the clipboard.
fn open_links(
    mut messages: MessageReader<PlatformMessage>,
    mut requests: ResMut<Requests>,
    mut address: ResMut<Address>,
    mut notices: ResMut<Notices>,
    translations: Res<Translations>,
    mut opened_links: MessageWriter<LinkOpened>,
) {
    for message in messages.read() {
        let (text, is_link) = match message {
            PlatformMessage::Link(link) => (link, true),
            PlatformMessage::Pasted(text) => (text, false),
            _ => continue,
        };
        // What was wrong with an earlier link says nothing about this one.
        notices.withdraw(&["link-refused", "paste-refused", "paste-empty"]);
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
                opened_links.write(LinkOpened { options: opened.options.clone() });
                *address = if is_link { opened } else { Address::default() };
            }
            Err(error) => {
                let id = if is_link { "link-refused" } else { "paste-refused" };
                notices.push(Notice::new(id).with("cause", translations.explain(&error)));
                address.set_changed();
            }
        }
    }
}

fn note_copies(mut messages: MessageReader<PlatformMessage>, mut last_copy: ResMut<LastCopy>) {
    for message in messages.read() {
        if let PlatformMessage::Copied(worked) = message {
            last_copy.worked = Some(*worked);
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
    // A browser answers Ctrl+V by itself, and needs no permission for that.
    if keys::command(contexts.ctx_mut()?, Key::V) && !platform::HAS_PAGE {
        clipboard.paste();
    }
    Ok(())
}

fn share_section(
    InMut(ui): InMut<Ui>,
    history: Res<History>,
    translations: Res<Translations>,
    mut clipboard: Clipboard,
    mut last_copy: ResMut<LastCopy>,
) {
    let text = history.to_string();
    let link = format!("{}#{}", platform::address(), fragment(&history));
    menu::heading(ui, translations.get("share"));
    ui.label(RichText::new(&text).monospace());
    ui.horizontal_wrapped(|ui| {
        for (id, what) in [("share-link", &link), ("share-text", &text)] {
            if ui.button(translations.get(id)).clicked() {
                clipboard.copy(what);
                *last_copy = LastCopy { text: what.clone(), worked: None };
            }
        }
        if ui.button(translations.get("share-paste")).clicked() {
            clipboard.paste();
        }
    });

    let is_current = last_copy.text == link || last_copy.text == text;
    if is_current && let Some(worked) = last_copy.worked {
        let id = if worked { "share-copied" } else { "share-refused" };
        access::announce(&ui.weak(translations.get(id)));
        if !worked {
            ui.add(Label::new(RichText::new(&last_copy.text).monospace()).wrap());
        }
    }
}
