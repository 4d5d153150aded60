//! The one owner of the real game: the rounds, the score and who plays.
//!
//! The cells show either the match's current position or something that the player is looking at,
//! and [`BoardState`] says which. Looking never changes the match, because only this module changes
//! it; saving only reads it in, from the last run or another window. Each frame:
//!
//! | When | System | Does |
//! |---|---|---|
//! | `PreUpdate` | [`gate`] | carries out one `Request`, if it is `Allowed` |
//! | after the rules | [`record_moves`] | adds a move that was made to the match |
//! | after that | [`decide`] | works out what is `Allowed` now |

mod allowed;
mod changes;
mod gate;
mod looking;
mod message_bar;
mod players;
mod timeline;

use bevy::{prelude::*, state::app::StatesPlugin, window::RequestRedraw};

#[cfg(feature = "lab")]
pub use self::players::{adopt_players, plugin as players_plugin};
use self::{allowed::decide, changes::record_moves, gate::gate};
pub use self::{
    looking::Looking,
    players::Players,
    timeline::{Round, RoundId, Score, Timeline},
};
use crate::{
    resources::{Allowed, BoardState, MidPass, Requests, SeatChanged, between_passes},
    schedule::GameSet,
};

/// The part of `Update` in which [`Allowed`] is worked out. Order after it to read that.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decide;

pub fn plugin(app: &mut App) {
    if !app.is_plugin_added::<StatesPlugin>() {
        // Built without being registered, so that an app may still add it afterwards.
        StatesPlugin.build(app);
    }
    app.init_state::<BoardState>().register_type::<State<BoardState>>();
    app.init_resource::<Timeline>().init_resource::<Looking>().init_resource::<MidPass>();
    app.init_resource::<Requests>().init_resource::<Allowed>().add_message::<SeatChanged>();
    app.add_plugins((players::plugin, message_bar::plugin));

    app.add_systems(PreUpdate, gate);
    app.add_systems(
        Update,
        record_moves.run_if(between_passes).after(GameSet::Play).before(GameSet::React),
    );
    app.configure_sets(
        Update,
        (GameSet::React.run_if(in_state(BoardState::RealGame)).run_if(between_passes), Decide)
            .chain(),
    );
    app.add_systems(Update, (players::seat_computers, decide).chain().in_set(Decide));
    app.add_systems(Last, redraw_while_requests_wait);
}

/// A request and a change of state each need another frame, and a sleeping app has none.
fn redraw_while_requests_wait(
    requests: Res<Requests>,
    next_state: Res<NextState<BoardState>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !requests.is_empty() || !matches!(*next_state, NextState::Unchanged) {
        redraw.write(RequestRedraw);
    }
}
