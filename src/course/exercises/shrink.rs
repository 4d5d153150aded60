//! Suggests simpler versions of a failing trial, for the judge to try.

use super::step::Step;
use crate::rules::{Game, Player};

/// Each attempt builds an `App`. The count, and not the clock, ends the search, so that a seed gives
/// the same game on any machine.
pub const MAX_ATTEMPTS: usize = 200;
/// In a trial up to this long, every pair of steps is cut in turn.
const MAX_STEPS_FOR_PAIRS: usize = 14;

/// Returns trials that are a little simpler than `steps`, with the largest cuts first.
pub fn simpler(steps: &[Step]) -> Vec<Vec<Step>> {
    let without = |is_cut: &dyn Fn(usize) -> bool| -> Vec<Step> {
        let kept = steps.iter().enumerate().filter(|(index, _)| !is_cut(*index));
        kept.map(|(_, step)| step.clone()).collect()
    };
    let indices = || 0..steps.len();
    let is_new_game = |index: &usize| matches!(steps[*index], Step::NewGame(_));

    let mut attempts = Vec::new();
    for start in indices().rev().filter(is_new_game) {
        attempts.push(without(&|index| index < start));
    }
    attempts.push(without(&|index| matches!(steps[index], Step::Wait { .. })));
    // Cutting an even number of clicks leaves the rest with the same players.
    for length in [8, 4, 2, 1] {
        for start in indices().step_by(length) {
            attempts.push(without(&|index| (start..start + length).contains(&index)));
        }
    }
    for (index, step) in steps.iter().enumerate() {
        if let Step::NewGame(game) = step {
            let mut on_3x3 = Game::default();
            on_3x3.first = game.first;
            let mut games = vec![on_3x3];
            games.extend((game.first == Player::Player2).then(|| Game::new(game.geometry)));
            for game in games {
                let mut changed = steps.to_vec();
                changed[index] = Step::NewGame(game);
                attempts.push(changed);
            }
        }
    }
    if steps.len() <= MAX_STEPS_FOR_PAIRS {
        for first in indices() {
            for second in first + 1..steps.len() {
                attempts.push(without(&|index| index == first || index == second));
            }
        }
    }
    attempts.retain(|attempt| attempt != steps);
    attempts
}
