//! Gives an answer its verdict, a trial at a time, so that a page can draw between two trials.

use std::{collections::VecDeque, task::Poll};

use fastrand::Rng;

use super::{
    Answer, Cause, Failure, Replay, Rule, Trial, order,
    random::RandomGames,
    shrink::Shrinker,
    step::{self, Step},
    trial::Steps,
};

/// An answer must pass this many random trials. A trial is a few games in one `App`.
const TRIALS: usize = 24;
/// This trial comes last, so that what a right answer prints belongs to a game that is easy to follow.
const LAST_TRIAL: &str = "b2 a1 c3";

/// The check of one answer, as far as it has got.
pub struct Judge {
    rule: Rule,
    rng: Rng,
    /// The trials that are left. An error is a mistake in one of the rule's own games.
    trials: VecDeque<Result<Steps, String>>,
    /// The simplest failure so far, and the search for a simpler one.
    failed: Option<(Failure, Shrinker)>,
}

impl Judge {
    /// The same rule and `seed` always give the same games.
    pub fn new(rule: Rule, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let fixed = |text: &str| step::parse(text).map(Steps::Fixed);
        let mut trials = VecDeque::new();
        if !rule.has_own_app {
            trials.extend(rule.games.iter().map(|text| fixed(text)));
            for index in 0..TRIALS {
                let games = RandomGames::new(rng.fork(), index, rule.time_limit);
                trials.push_back(Ok(Steps::Random(games)));
            }
        }
        trials.push_back(fixed(if rule.has_own_app { "" } else { LAST_TRIAL }));
        Self { rule, rng, trials, failed: None }
    }

    /// Runs every trial that is left.
    pub fn finish(mut self, answer: &dyn Answer) -> Result<(), Failure> {
        loop {
            if let Poll::Ready(verdict) = self.run_next_trial(answer) {
                return verdict;
            }
        }
    }

    /// Runs one trial, and gives the verdict if that was the last.
    pub fn run_next_trial(&mut self, answer: &dyn Answer) -> Poll<Result<(), Failure>> {
        if let Some((failure, shrinker)) = self.failed.take() {
            return self.shrink(answer, failure, shrinker).map(Err);
        }
        let steps = match self.trials.pop_front() {
            Some(Ok(steps)) => steps,
            Some(Err(mistake)) => return Poll::Ready(Err(Cause::Wrong(mistake).into())),
            None => return Poll::Ready(self.check_order(answer).map_err(Failure::from)),
        };
        let seed = self.rng.u16(..);
        match play(&self.rule, answer, steps, seed) {
            Ok(()) => {}
            // Each try at a shorter game would be as slow.
            Err(failure) if matches!(failure.cause, Cause::Hangs(_)) => {
                return Poll::Ready(Err(failure));
            }
            Err(failure) => {
                let shrinker = Shrinker::new(steps_of(&failure));
                self.failed = Some((failure, shrinker));
            }
        }
        Poll::Pending
    }

    /// Plays the trial of a link, as the judge who made the link did.
    pub fn repeat(rule: &Rule, answer: &dyn Answer, replay: &Replay) -> Result<(), Failure> {
        play(rule, answer, Steps::Fixed(replay.steps.clone().into()), replay.seed)
    }

    fn shrink(
        &mut self,
        answer: &dyn Answer,
        mut failure: Failure,
        mut shrinker: Shrinker,
    ) -> Poll<Failure> {
        let mut replay = failure.replay.clone().unwrap_or_default();
        let Some(steps) = shrinker.next_attempt() else {
            // Play it once more, so that what the student's code printed last belongs to this game.
            let mut failure = Self::repeat(&self.rule, answer, &replay).err().unwrap_or(failure);
            if let (Cause::Wrong(_), Err(Cause::Wrong(advice))) =
                (&failure.cause, self.check_order(answer))
            {
                failure.advice = Some(advice);
            }
            return Poll::Ready(failure);
        };
        replay.steps = steps;
        if let Err(simpler) = Self::repeat(&self.rule, answer, &replay) {
            shrinker.start_from(steps_of(&simpler));
            failure = simpler;
        }
        self.failed = Some((failure, shrinker));
        Poll::Pending
    }

    /// A system in the wrong place is a fault even if no game has gone wrong.
    fn check_order(&self, answer: &dyn Answer) -> Result<(), Cause> {
        match self.rule.new_game() {
            Some(game) => answer.run(Some(game), &mut |world| order::check(world, answer)),
            None => Ok(()),
        }
    }
}

fn play(rule: &Rule, answer: &dyn Answer, steps: Steps, seed: u16) -> Result<(), Failure> {
    let mut record = Replay { seed, steps: Vec::new() };
    let mut steps = Some(steps);
    let outcome = answer.run(rule.new_game(), &mut |world| match steps.take() {
        Some(steps) => (rule.check)(&mut Trial::new(world, answer, steps, &mut record)),
        None => Ok(()),
    });
    outcome.map_err(|cause| Failure {
        has_story: !rule.has_own_app,
        ..Failure::in_game(cause, record)
    })
}

fn steps_of(failure: &Failure) -> &[Step] {
    failure.replay.as_ref().map_or(&[], |replay| &replay.steps)
}
