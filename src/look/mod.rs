//! How the game looks: colours, pictures and type. No system here touches the game.

pub mod fonts;
pub mod icons;
mod picture;
pub mod style;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

pub use self::picture::Picture;
use crate::rules::Player;

/// The colours and pictures that the views draw with.
#[derive(Resource, Clone)]
pub struct Look {
    pub colours: Colours,
    pub background: Picture,
    pieces: [Picture; 2],
}

#[derive(Clone, Copy)]
pub struct Colours {
    /// Behind everything.
    pub ground: Color32,
    /// Text.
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
    pub fn piece(&self, player: Player) -> &Picture {
        &self.pieces[player as usize - 1]
    }
}

impl Default for Look {
    fn default() -> Self {
        Self {
            colours: Colours {
                ground: Color32::from_rgb(0xf6, 0xef, 0xe0),
                ink: Color32::from_rgb(0x22, 0x2e, 0x45),
                card: Color32::from_rgb(0xff, 0xfc, 0xf5),
                board: Color32::from_rgb(0x2b, 0x3a, 0x57),
                cell: Color32::from_rgb(0xff, 0xfa, 0xef),
                winning: Color32::from_rgb(0xff, 0xe0, 0x8a),
                accent: Color32::from_rgb(0x2f, 0x5f, 0xd0),
            },
            background: Picture::embedded(include_bytes!("../../assets/art/paper.png")),
            pieces: [
                Picture::embedded(include_bytes!("../../assets/art/cross.png")),
                Picture::embedded(include_bytes!("../../assets/art/nought.png")),
            ],
        }
    }
}
