//! The player's choices. They are saved, so a field's name and meaning are part of the save format.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{rules::Player, words::Language};

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The name of one of the game's own themes, or `None` for the default.
    pub theme: Option<String>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub opener: Opener,
    /// Who plays for Player 1 and for Player 2.
    pub players: [Seat; 2],
    /// Whether the coach marks cells that must be blocked.
    pub warnings: bool,
    /// Whether the coach marks each empty cell with its outcome.
    pub outcomes: bool,
    pub muted: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
}

impl Settings {
    pub fn seat(&self, player: Player) -> Seat {
        self.players[player as usize - 1]
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    #[default]
    Person,
    Easy,
    Medium,
    Hard,
}

/// Who opens the next round.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opener {
    #[default]
    Player1,
    Alternating,
    Winner,
    Coin,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Settings>();
}
