//! The only place that tells a desktop from a browser. It knows nothing about the game.
//!
//! Both halves offer the same functions, so the rest of the crate needs no `cfg`.
#![cfg(feature = "screen")]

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
    /// Whether the browser has agreed to keep the save until the player deletes it.
    Persistent(bool),
    /// The page's mirror of the widget with this AccessKit id has been clicked.
    Clicked(String),
    /// The page's mirror of the widget with this AccessKit id has got the focus.
    Focused(String),
    /// A phone's keyboard, an input method or a paste has changed the text field that has the focus.
    Typed {
        /// The letters that it has replaced, by their places.
        replaced: std::ops::Range<usize>,
        /// What now stands in their place.
        text: String,
    },
    /// The user has chosen a file, or has dropped one on the game.
    Opened {
        /// The file's name, with no folder.
        name: String,
        /// Its first bytes, up to one more than the limit, if it could be read.
        bytes: Option<Vec<u8>>,
    },
}

/// What became of a file that was handed to the player.
pub enum Download {
    /// It has this name or path.
    Saved(String),
    /// The browser may have dropped it, so the page is showing its text, if it is one, for the player to copy.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page has frames"))]
    Offered,
}

/// Why the save could not be read or written.
#[derive(Debug)]
pub enum StorageError {
    /// It is over [`Storage::LIMIT`].
    TooLarge,
    Other(String),
}
