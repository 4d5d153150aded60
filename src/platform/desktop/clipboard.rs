//! The system's clipboard.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiClipboard,
    egui::{Event, Key},
};

use crate::platform::PlatformMessage;

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    clipboard: ResMut<'w, EguiClipboard>,
    messages: MessageWriter<'w, PlatformMessage>,
}

impl Clipboard<'_> {
    /// Whether it worked arrives as [`PlatformMessage::Copied`].
    pub fn copy(&mut self, text: &str) {
        self.clipboard.set_text(text);
        let worked = self.clipboard.get_text().is_some_and(|found| found == text);
        self.messages.write(PlatformMessage::Copied(worked));
    }

    /// Asks for the clipboard's text, which arrives as [`PlatformMessage::Pasted`].
    pub fn paste(&mut self) {
        self.messages.write(PlatformMessage::Pasted(self.clipboard.get_text().unwrap_or_default()));
    }

    /// What Ctrl and `key` mean to a text field.
    pub fn event_for(&mut self, key: Key) -> Option<Event> {
        match key {
            Key::C => Some(Event::Copy),
            Key::X => Some(Event::Cut),
            Key::V => self.clipboard.get_text().map(Event::Paste),
            _ => None,
        }
    }
}
