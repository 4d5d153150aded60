//! How the game looks: colours, pictures and type. Nothing here touches the game.

pub mod fonts;
pub mod icons;
mod picture;
mod piece;
pub mod style;
mod theme;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Shape, vec2};
use serde::Deserialize;

use self::picture::Picture;
pub use self::{
    piece::Piece,
    theme::{BUILT_IN, ThemeError},
};
use crate::rules::Player;

/// A theme, loaded: the colours and pictures that the game is drawn with.
#[derive(Resource, Clone)]
pub struct Look {
    /// The name or path that it was loaded by.
    pub(crate) name: String,
    pub(crate) arrangement: Arrangement,
    pub(crate) colours: Colours,
    pub(crate) background: Option<Picture>,
    /// What goes under text, where the ink could not be read on the background itself.
    pub(crate) plate: Option<Color32>,
    pub(crate) pieces: [Piece; 2],
    /// What the theme calls the players, if not "Player 1" and "Player 2".
    pub(crate) names: [Option<String>; 2],
}

/// Which of the three classroom versions the screen is laid out as, and behaves like.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Arrangement {
    /// A title, a status line, a legend, and Reset always there.
    Legend,
    /// A banner on top, and Reset only once the round is over.
    Banner,
    /// A header over a board that fills the window, and a dialog at the end.
    Header,
}

#[derive(Clone, Copy)]
pub struct Colours {
    /// The background of the whole screen.
    pub ground: Color32,
    /// The colour of text.
    pub ink: Color32,
    /// Cards and buttons.
    pub card: Color32,
    /// What shows between the cells.
    pub board: Color32,
    pub cell: Color32,
    /// The cells of a completed line.
    pub winning: Color32,
    /// The keyboard's cursor, and whatever else asks for attention.
    pub accent: Color32,
}

impl Look {
    /// The plate for text that fills `written`, or nothing if the background needs none.
    pub(crate) fn plate_under(&self, written: Rect) -> Shape {
        // A line of text has room enough above and below its letters.
        let rect = written.expand2(vec2(10.0, -0.04 * written.height()));
        let rounding = written.height() * 0.3;
        self.plate.map_or(Shape::Noop, |colour| Shape::rect_filled(rect, rounding, colour))
    }

    pub(crate) fn piece(&self, player: Player) -> &Piece {
        &self.pieces[player as usize - 1]
    }
}
