//! Cuts a failing trial down until no step can be spared.

use tictactoe::rules::{Game, Player};

use crate::step::Step;

/// Each attempt builds an `App`. The count, and not the clock, ends the search, so that a seed gives
/// the same game on any machine.
const MOST_ATTEMPTS: usize = 200;
/// Every pair of steps is tried in a trial up to this long.
const PAIRS_UP_TO: usize = 14;

/// `fails` plays some steps, and if they fail, returns those up to the failure.
pub fn shrink(mut steps: Vec<Step>, fails: impl Fn(&[Step]) -> Option<Vec<Step>>) -> Vec<Step> {
    let mut tried = Vec::new();
    'simpler: loop {
        for attempt in simpler(&steps) {
            if tried.len() < MOST_ATTEMPTS && !tried.contains(&attempt) {
                let failing = fails(&attempt);
                tried.push(attempt);
                if let Some(failing) = failing {
                    steps = failing;
                    continue 'simpler;
                }
            }
        }
        return steps;
    }
}

/// Trials that are a little simpler than `steps`, the boldest first.
fn simpler(steps: &[Step]) -> Vec<Vec<Step>> {
    let without = |is_cut: &dyn Fn(usize) -> bool| -> Vec<Step> {
        let kept = steps.iter().enumerate().filter(|(index, _)| !is_cut(*index));
        kept.map(|(_, step)| step.clone()).collect()
    };
    let places = || 0..steps.len();
    let is_new_game = |index: &usize| matches!(steps[*index], Step::NewGame(_));

    let mut all = Vec::new();
    for start in places().rev().filter(is_new_game) {
        all.push(without(&|index| index < start));
    }
    all.push(without(&|index| matches!(steps[index], Step::Wait { .. })));
    // Cutting an even number of clicks leaves the rest with the same players.
    for length in [8, 4, 2, 1] {
        for start in places().step_by(length) {
            all.push(without(&|index| (start..start + length).contains(&index)));
        }
    }
    for (index, step) in steps.iter().enumerate() {
        if let Step::NewGame(game) = step {
            let mut on_3x3 = Game::default();
            on_3x3.first = game.first;
            let mut games = vec![on_3x3];
            games.extend((game.first == Player::Player2).then(|| Game::new(game.geometry)));
            all.extend(games.into_iter().map(|game| {
                let mut changed = steps.to_vec();
                changed[index] = Step::NewGame(game);
                changed
            }));
        }
    }
    if steps.len() <= PAIRS_UP_TO {
        for first in places() {
            for second in first + 1..steps.len() {
                all.push(without(&|index| index == first || index == second));
            }
        }
    }
    all.retain(|attempt| attempt != steps);
    all
}
