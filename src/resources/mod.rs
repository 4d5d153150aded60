//! Resources: the data that the game has exactly one of.

mod actions;
mod course;
mod gate;
mod result;

use bevy::prelude::*;

pub use self::{actions::Actions, result::Result};
pub(crate) use self::{
    course::{
        Address, Bookmarks, Coursework, CourseworkOwner, LinkOpened, SandboxOpened, SeatChanged,
    },
    gate::{
        Allowed, BoardState, MidPass, Request, Requests, SandboxEnding, SandboxStarting,
        between_passes,
    },
};
use crate::rules::{Coord, Game, GameError, Geometry, Player};

/// Whose move it is.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Resource, Default)]
pub struct Turn(pub Player);

/// The board's size and the length of a winning line.
///
/// Insert it before the first frame to start on another board. Later, load a game instead: the
/// cells have to be spawned again.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, Deref, PartialEq, Eq)]
#[reflect(Resource, Default)]
pub struct Rules(pub Geometry);

/// The move that `input` has accepted and `placement` has not yet made.
///
/// Systems never call each other. This resource is how one hands work to the next, and a system
/// ordered between the two can change the move or take it away.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Resource, Default)]
pub struct PendingMove(pub Option<Move>);

/// A piece on its way to a cell.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Where it goes.
    pub at: Coord,
    /// Whose piece it is.
    pub player: Player,
}

/// The game so far: every move that `input` accepted and no rule cancelled, as it was asked for.
///
/// Loading it sends the same moves through the same systems, and so gives the same position.
#[derive(Resource, Reflect, Clone, Debug, Default, Deref, PartialEq, Eq)]
#[reflect(Resource, Default)]
pub struct History(pub Game);

/// Why the latest action was refused, or `None` if it was not.
#[derive(Resource, Reflect, Clone, Debug, Default, PartialEq, Eq)]
#[reflect(Resource, Default)]
pub struct Refusal(pub Option<GameError>);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Turn>().register_type::<Turn>();
    app.init_resource::<Result>().register_type::<Result>();
    app.init_resource::<Rules>().register_type::<Rules>();
    app.init_resource::<Actions>().register_type::<Actions>();
    app.init_resource::<PendingMove>().register_type::<PendingMove>();
    app.init_resource::<History>().register_type::<History>();
    app.init_resource::<Refusal>().register_type::<Refusal>();
}
