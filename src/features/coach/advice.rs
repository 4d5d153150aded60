//! During a round: the best move, the threats, and what each move leads to.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use mnk::search::Analysis;

use super::review::GameReview;
use crate::{
    features::{computer::SearchInput, settings::Settings, thinking::ThinkingClock},
    resources::{self, History},
    rules::{Coord, Game},
};

/// After this much thought about a large position, the outcomes that are still open stay so.
const OUTCOMES_TIME: Duration = Duration::from_secs(3);

/// What the coach has to say about the position on the board. A new position starts it afresh.
#[derive(Resource, Default)]
pub struct Advice {
    game: Game,
    clock: ThinkingClock,
    pub wants_hint: bool,
    pub analysis: Option<Analysis>,
    pub hint: Option<Coord>,
    pub must_block: Option<Vec<Coord>>,
}

impl Advice {
    /// The id of the message that says how far the outcomes have been worked out.
    pub fn outcomes_message(&self) -> Option<&'static str> {
        let analysis = self.analysis.as_ref()?;
        if analysis.is_every_move_proven() {
            Some("outcomes-proven")
        } else if are_outcomes_final(analysis, self.clock.spent) {
            Some("outcomes-given-up")
        } else {
            Some("outcomes-thinking")
        }
    }
}

pub fn advise(
    position: SearchInput,
    history: Res<History>,
    result: Res<resources::Result>,
    settings: Res<Settings>,
    review: Res<GameReview>,
    mut advice: ResMut<Advice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if advice.game != history.0 {
        *advice = Advice { game: history.0.clone(), ..default() };
    }
    if *result != resources::Result::Ongoing || review.is_open {
        return;
    }
    if settings.warnings && advice.must_block.is_none() {
        advice.must_block = Some(position.board().must_block());
    }
    let needs_hint = advice.wants_hint && advice.hint.is_none();
    if !needs_hint && !settings.outcomes {
        return;
    }

    let Advice { analysis, clock, hint, .. } = &mut *advice;
    let analysis = analysis.get_or_insert_with(|| Analysis::new(position.board(), 0));
    let is_enough = if needs_hint { Analysis::is_ready_to_move } else { are_outcomes_final };
    if !is_enough(analysis, clock.spent) {
        clock.run(analysis, Analysis::think, is_enough);
        redraw.write(RequestRedraw);
    }
    if needs_hint && analysis.is_ready_to_move(clock.spent) {
        *hint = analysis.best_move();
    }
}

fn are_outcomes_final(analysis: &Analysis, spent: Duration) -> bool {
    let has_given_up = spent >= OUTCOMES_TIME && !analysis.is_always_solved();
    analysis.is_done() || analysis.is_every_move_proven() || has_given_up
}
