//! The player's choices. They are saved, so a field's name and meaning are part of the save format.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{components::Computer, platform, screen::translations::Language};

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The name of one of the game's own themes, or `None` for the default.
    pub theme: Option<String>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub opener: Opener,
    /// Who plays for Player 1 and for Player 2 in the real game. Only the gate changes this.
    pub players: [PlayedBy; 2],
    /// Whether the coach marks cells that must be blocked.
    pub warnings: bool,
    /// Whether the coach marks each empty cell with its outcome.
    pub outcomes: bool,
    pub muted: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
}

impl Settings {
    pub fn reduces_motion(&self) -> bool {
        self.reduced_motion.unwrap_or_else(platform::prefers_reduced_motion)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayedBy {
    #[default]
    Person,
    Easy,
    Medium,
    Hard,
}

impl PlayedBy {
    pub fn new(computer: Option<Computer>) -> Self {
        match computer {
            None => Self::Person,
            Some(Computer::Easy) => Self::Easy,
            Some(Computer::Medium) => Self::Medium,
            Some(Computer::Hard) => Self::Hard,
        }
    }

    pub fn computer(self) -> Option<Computer> {
        match self {
            Self::Person => None,
            Self::Easy => Some(Computer::Easy),
            Self::Medium => Some(Computer::Medium),
            Self::Hard => Some(Computer::Hard),
        }
    }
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
