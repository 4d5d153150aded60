//! The computer player: one more system that queues an action. The rules never know who moved.

use std::{collections::BTreeMap, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use mnk::search::{Analysis, SearchBoard, easy_move, medium_move};

use super::{
    options::GameRng,
    real_game::{Decide, Players},
    thinking::ThinkingClock,
};
use crate::{
    components::{Cell, Computer, Owner},
    resources::{Actions, Allowed, Rules, Turn},
    schedule::MoveSource,
};

/// A move that came at once would look like part of the player's own.
const MIN_TIME: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, computer.in_set(MoveSource).after(Decide));
}

/// Read-only access to the position, for a search.
#[derive(SystemParam)]
pub struct SearchInput<'w, 's> {
    cells: Query<'w, 's, (&'static Cell, &'static Owner)>,
    changed: Query<'w, 's, (), Changed<Owner>>,
    rules: Res<'w, Rules>,
    turn: Res<'w, Turn>,
}

impl SearchInput<'_, '_> {
    /// A throwaway copy of the position.
    pub fn board(&self) -> SearchBoard {
        // An experiment can put a cell off the board, or two in one place.
        let cells = self.cells.iter().filter(|(cell, _)| self.rules.contains(cell.at()));
        let pieces: BTreeMap<_, _> =
            cells.filter_map(|(cell, owner)| Some((cell.at(), owner.player()?))).collect();
        SearchBoard::new(self.rules.0, pieces, self.turn.0)
    }

    fn is_changed(&self) -> bool {
        !self.changed.is_empty() || self.turn.is_changed()
    }
}

/// The search for the next move, kept from frame to frame.
struct Search {
    began: Duration,
    analysis: Option<Analysis>,
    clock: ThinkingClock,
}

/// Thinks a little each frame, and then asks for a move as a click would.
fn computer(
    position: SearchInput,
    players: Players,
    allowed: Res<Allowed>,
    time: Res<Time<Real>>,
    mut actions: ResMut<Actions>,
    mut rng: ResMut<GameRng>,
    mut redraw: MessageWriter<RequestRedraw>,
    // A `Local` belongs to this system alone, like a private field.
    mut search: Local<Option<Search>>,
) {
    if position.is_changed() || !allowed.computer_move {
        *search = None;
    }
    if !allowed.computer_move {
        return;
    }
    let Some(level) = players.computer(position.turn.0) else {
        return;
    };

    let Search { began, analysis, clock } =
        search.get_or_insert(Search { began: time.elapsed(), analysis: None, clock: default() });
    let mut is_ready = time.elapsed() - *began >= MIN_TIME;
    if level == Computer::Hard {
        let analysis = analysis.get_or_insert_with(|| Analysis::new(position.board(), rng.u64(..)));
        clock.run(analysis, Analysis::think, Analysis::is_ready_to_move);
        is_ready &= analysis.is_ready_to_move(clock.spent);
    }
    if !is_ready {
        redraw.write(RequestRedraw);
        return;
    }

    let choice = match level {
        Computer::Easy => easy_move(&position.board(), &mut rng),
        Computer::Medium => medium_move(&position.board(), &mut rng),
        Computer::Hard => analysis.as_ref().and_then(Analysis::best_move),
    };
    if let Some(at) = choice {
        actions.place(at);
    }
}
