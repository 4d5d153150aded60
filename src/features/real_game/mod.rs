//! The one owner of the real game: the rounds, the score and who plays.
//!
//! The cells show either the match's current position or something that the player is looking at,
//! and [`BoardState`] says which. Looking never changes the match, because only this module changes
//! it; saving only reads it in, from the last run or another window. Each frame:
//!
//! | When | System | Does |
//! |---|---|---|
//! | `PreUpdate` | [`gate`] | carries out one `Request`, if it is `Allowed` |
//! | after that | [`update_state`] | makes `BoardState` say what is being looked at |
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
pub use self::players::plugin as players_plugin;
use self::{allowed::decide, changes::record_moves, gate::gate};
pub use self::{
    looking::{Looking, outside_sandbox, remove_when_sandbox_opens},
    players::Players,
    timeline::{Round, RoundId, RoundKey, Score, Timeline},
};
use crate::{
    components::Computer,
    resources::{
        Allowed, BoardState, MidPass, Requests, SandboxOpened, SeatChanged, between_passes,
    },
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
    app.init_resource::<Requests>().init_resource::<Allowed>();
    app.add_message::<SeatChanged>().add_message::<SandboxOpened>();
    app.add_plugins((players::plugin, remove_when_sandbox_opens::<Computer>, message_bar::plugin));

    app.add_systems(PreUpdate, (gate, update_state).chain());
    app.add_systems(
        Update,
        record_moves.run_if(between_passes).after(GameSet::Play).before(GameSet::React),
    );
    app.configure_sets(
        Update,
        (GameSet::React.run_if(in_state(BoardState::RealGame)).run_if(between_passes), Decide)
            .chain(),
    );
    app.add_systems(
        Update,
        (players::seat_computers.run_if(outside_sandbox), decide).chain().in_set(Decide),
    );
    app.add_systems(Last, redraw_while_requests_wait);
}

fn update_state(
    looking: Res<Looking>,
    state: Res<State<BoardState>>,
    mut next: ResMut<NextState<BoardState>>,
) {
    if *state != looking.state() {
        next.set(looking.state());
    }
}

/// A request and a change of state each need another frame, and a sleeping app has none.
fn redraw_while_requests_wait(
    requests: Res<Requests>,
    looking: Res<Looking>,
    state: Res<State<BoardState>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !requests.is_empty() || *state != looking.state() {
        redraw.write(RequestRedraw);
    }
}
