//! Gives an answer its verdict.
//!
//! These functions are `async` so that a page can stop after any frame of a trial, draw itself, and go on.

use std::future::poll_fn;

use fastrand::Rng;

use super::{
    Answer, Cause, Failure, Replay, Rule, Trial, order,
    random::RandomGames,
    rule::Check,
    shrink::{MAX_ATTEMPTS, simpler},
    step::{self, Step},
    trial::Steps,
};

/// An answer must pass this many random trials. A trial is a few games in one `App`.
const TRIALS: usize = 24;
/// This trial comes last, so that what a right answer prints belongs to a game that is easy to follow.
const LAST_TRIAL: &str = "b2 a1 c3";

/// Checks an answer. The same rule and `seed` always give the same games.
pub async fn judge(rule: Rule, answer: &dyn Answer, seed: u64) -> Result<(), Failure> {
    if rule.has_own_app {
        return repeat(rule, answer, &Replay::default()).await;
    }
    check_order(rule, answer, play_trials(rule, answer, seed).await).await
}

/// Checks an answer in just one trial, which an earlier check has found.
pub async fn judge_replay(rule: Rule, answer: &dyn Answer, replay: &Replay) -> Result<(), Failure> {
    let outcome = repeat(rule, answer, replay).await;
    if rule.has_own_app { outcome } else { check_order(rule, answer, outcome).await }
}

/// A system in the wrong place may be why a game went wrong, and is a fault even if none did.
async fn check_order(
    rule: Rule,
    answer: &dyn Answer,
    outcome: Result<(), Failure>,
) -> Result<(), Failure> {
    let order_rule = Rule { check: Check::Blocking(order::check), ..rule };
    match (outcome, repeat(order_rule, answer, &Replay::default()).await) {
        (Ok(()), misplaced) => misplaced.map_err(|failure| failure.cause.into()),
        (Err(mut failure), Err(Failure { cause: Cause::Wrong(advice), .. })) => {
            failure.advice = matches!(failure.cause, Cause::Wrong(_)).then_some(advice);
            Err(failure)
        }
        (failure, _) => failure,
    }
}

async fn play_trials(rule: Rule, answer: &dyn Answer, seed: u64) -> Result<(), Failure> {
    let mut rng = Rng::with_seed(seed);
    let parse = |text| step::parse(text).map(Steps::Fixed).map_err(Cause::Wrong);
    let mut trials = Vec::new();
    for text in rule.games {
        trials.push(parse(text)?);
    }
    for index in 0..TRIALS {
        trials.push(Steps::Random(RandomGames::new(rng.fork(), index, rule.time_limit)));
    }
    trials.push(parse(LAST_TRIAL)?);

    for steps in trials {
        if let Err(failure) = play(rule, answer, steps, rng.u16(..)).await {
            return Err(shrink(rule, answer, failure).await);
        }
    }
    Ok(())
}

/// Cuts a failing trial down until no step can be spared.
async fn shrink(rule: Rule, answer: &dyn Answer, mut failure: Failure) -> Failure {
    let mut tried: Vec<Vec<Step>> = Vec::new();
    'simpler: loop {
        let shortest = failure.replay.clone().unwrap_or_default();
        for steps in simpler(&shortest.steps) {
            if tried.len() < MAX_ATTEMPTS && !tried.contains(&steps) {
                tried.push(steps.clone());
                if let Err(shorter) = repeat(rule, answer, &Replay { steps, ..shortest }).await {
                    failure = shorter;
                    continue 'simpler;
                }
            }
        }
        // Play it once more, so that what the student's code printed last belongs to this game.
        return repeat(rule, answer, &shortest).await.err().unwrap_or(failure);
    }
}

/// Plays a trial that has been played before.
async fn repeat(rule: Rule, answer: &dyn Answer, replay: &Replay) -> Result<(), Failure> {
    play(rule, answer, Steps::Fixed(replay.steps.clone().into()), replay.seed).await
}

async fn play(rule: Rule, answer: &dyn Answer, steps: Steps, seed: u16) -> Result<(), Failure> {
    let mut record = Replay { seed, steps: Vec::new() };
    let outcome = run_check(rule, answer, steps, &mut record).await;
    let has_story = !rule.has_own_app;
    outcome.map_err(|cause| Failure { has_story, ..Failure::in_game(cause, record) })
}

async fn run_check(
    rule: Rule,
    answer: &dyn Answer,
    steps: Steps,
    record: &mut Replay,
) -> Result<(), Cause> {
    let mut world = answer.start(rule.new_game())?;
    let mut trial = Trial::new(&mut world, answer, steps, record);
    let mut check = rule.check.begin(&mut trial);
    let outcome = poll_fn(|context| answer.catch_panic(&mut || check.as_mut().poll(context))).await;
    drop(check);
    // Whatever the check has found after the code was stopped is only a result of that.
    answer.error(&world).map_or(outcome, |error| Err(Cause::Error(error)))
}
