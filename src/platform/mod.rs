//! The only place that tells a desktop from a browser. It knows nothing about the game.
//!
//! Both halves offer the same functions, so the rest of the crate needs no `cfg`.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

use std::num::NonZero;

use bevy::prelude::*;
use serde::Deserialize;

#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
#[cfg(target_family = "wasm")]
pub use web::*;

/// A file's name, and its bytes or why they could not be had.
#[cfg(feature = "lab")]
pub type NamedFile = (String, Result<Vec<u8>, String>);

pub const SAMPLE_RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

/// Something that has come from outside the game.
#[derive(Message, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlatformMessage {
    /// The page's address has this fragment, `#` and all. It is empty if Back has left the last link.
    Link(String),
    /// The clipboard's text.
    Pasted(String),
    /// Whether the clipboard took the text that was copied.
    Copied(bool),
    /// The page's mirror of the widget with this AccessKit id has been clicked.
    Clicked(String),
    /// Or it has got the focus.
    Focused(String),
    /// A phone's keyboard, an input method or a paste has changed the text field that has the focus.
    Typed {
        /// The letters that it has replaced, by their places.
        replaced: std::ops::Range<usize>,
        text: String,
    },
}

/// Why the save could not be read or written.
#[derive(Debug)]
pub enum StorageError {
    /// It is over [`Storage::LIMIT`].
    TooLarge,
    Other(String),
}
