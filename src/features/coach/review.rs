//! After a round: which move threw it away?

use bevy::{prelude::*, window::RequestRedraw};
use mnk::search::{Finding, Review};

use crate::{
    features::{real_game::Players, thinking::ThinkingClock},
    resources::{self, BoardState, History, Request, Requests},
    rules::{Game, Player},
};

/// The review of the finished game on the board. It outlasts a look at its own line, and nothing else.
#[derive(Resource, Default)]
pub struct GameReview {
    pub is_open: bool,
    pub game: Game,
    /// The loser, if it is their moves that are looked at.
    pub loser: Option<Player>,
    pub winner: Option<Player>,
    pub search: Option<Review>,
    clock: ThinkingClock,
}

impl GameReview {
    pub fn is_ready(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.is_ready(self.clock.spent))
    }

    pub fn finding(&self) -> Option<Finding> {
        self.search.as_ref().filter(|_| self.is_ready())?.finding()
    }
}

pub fn review(
    history: Res<History>,
    result: Res<resources::Result>,
    state: Res<State<BoardState>>,
    players: Players,
    mut review: ResMut<GameReview>,
    mut requests: ResMut<Requests>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if *state == BoardState::Review {
        if !review.is_open {
            requests.push(Request::ShowLine(None));
        }
        return;
    }
    if review.game != history.0 {
        *review = GameReview { game: history.0.clone(), ..default() };
    }
    if !review.is_open || review.is_ready() {
        return;
    }

    let GameReview { game, loser, winner, search, clock, .. } = &mut *review;
    let search = search.get_or_insert_with(|| {
        *winner = result.winner();
        let reviewed = players_to_review(*winner, &players);
        *loser = winner.map(Player::other).filter(|loser| reviewed.contains(loser));
        Review::new(game, *winner, &reviewed)
    });
    clock.run(search, Review::think, Review::is_ready);
    redraw.write(RequestRedraw);
}

/// The one person who played against the computer. Between equals it is the loser, or after a draw both.
fn players_to_review(winner: Option<Player>, players: &Players) -> Vec<Player> {
    let both = vec![Player::Player1, Player::Player2];
    let people: Vec<_> =
        both.iter().copied().filter(|&player| players.computer(player).is_none()).collect();
    if people.len() == 1 { people } else { winner.map_or(both, |winner| vec![winner.other()]) }
}
