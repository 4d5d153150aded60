//! The rules and the keys; and Close, where there is a window to close.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Ui};

use super::menu::{self, Page};
use crate::{
    platform,
    resources::Rules,
    screen::{look::fonts, translations::Translations},
};

const KEYS: [(&str, &str); 11] = [
    ("key-arrows", "help-arrows"),
    ("key-enter", "help-place"),
    ("1 – 9", "help-digits"),
    ("R", "reset"),
    ("Ctrl+Z", "undo"),
    ("Shift+Ctrl+Z", "redo"),
    ("H", "hint"),
    ("L", "open-lab"),
    ("Tab", "help-tab"),
    ("F6", "help-regions"),
    ("Esc", "help-escape"),
];

pub fn plugin(app: &mut App) {
    menu::add_section(app, Page::Help, help_section);
    if platform::CAN_CLOSE {
        menu::add_section(app, Page::Game, close_section);
    }
}

fn help_section(InMut(ui): InMut<Ui>, translations: Res<Translations>, rules: Res<Rules>) {
    menu::heading(ui, translations.get("help-rules"));
    ui.label(translations.with("help-rules-text", &[("k", &rules.k())]));
    menu::heading(ui, translations.get("help-keys"));
    ui.spacing_mut().interact_size.y = 0.0;
    for (key, meaning) in KEYS {
        ui.horizontal_top(|ui| {
            // A key that is the same in every language is no message, and shows as itself.
            let name = ui.label(RichText::new(translations.get(key)).font(fonts::bold(16.0)));
            ui.add_space((124.0 - name.rect.width()).max(0.0));
            ui.add(Label::new(translations.get(meaning)).wrap());
        });
    }
    ui.weak(translations.get("help-mac"));
}

fn close_section(
    InMut(ui): InMut<Ui>,
    translations: Res<Translations>,
    mut exit: MessageWriter<AppExit>,
) {
    ui.separator();
    if ui.button(translations.get("close-game")).clicked() {
        exit.write(AppExit::Success);
    }
}
