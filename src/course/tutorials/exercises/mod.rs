//! The exercises in the studio. Each is a tutorial of one step, whose check is the one that `cargo xtask` runs.

mod board;
mod field;
mod harness;

use ecs_lab::{Check, CheckFailure, Tutorial, TutorialStep};

use self::harness::ExerciseHarness;
use super::{END_OF_PART_ONE, END_OF_PART_TWO, trial::message};
use crate::course::exercises::{Cause, EXERCISES, Failure, Interpreted, Rule, judge};

/// From this one on, the exercises need the lessons of part two.
const FIRST_OF_PART_TWO: &str = "11";
/// The same code then always gets the same verdict. The teacher's games are different.
const SEED: u64 = 0;

pub fn all() -> impl Iterator<Item = Tutorial> {
    EXERCISES.iter().map(|exercise| {
        let step = TutorialStep::new(vec![check(exercise.rule)])
            .with_starter(exercise.starter)
            .with_note("exercise-note")
            .with_hints(exercise.hints());
        let after_lesson =
            if exercise.name < FIRST_OF_PART_TWO { END_OF_PART_ONE } else { END_OF_PART_TWO };
        Tutorial::new(exercise.name, after_lesson, vec![step])
            .short()
            .with_harness(ExerciseHarness(exercise.rule))
    })
}

fn check(rule: Rule) -> Check {
    let id = if rule.has_own_app { "check-exercise-stars" } else { "check-exercise-games" };
    Check::from_future(message(id, &[]), move |code| async move {
        judge(rule, &Interpreted(&code), SEED).await.map_err(for_the_card)
    })
}

/// The judge's own words are in English, as the exercise's file is.
fn for_the_card(failure: Failure) -> CheckFailure {
    let mut shown: CheckFailure = match &failure.cause {
        Cause::Error(error) => error.clone().into(),
        _ if failure.story().is_some() => message("failed-exercise-game", &[]).into(),
        _ => message("failed-exercise", &[("cause", &failure)]).into(),
    };
    shown.details = match (failure.story(), &failure.cause) {
        (Some(story), Cause::Error(_)) if failure.can_be_replayed() => story + ".",
        (None, _) | (_, Cause::Error(_)) => String::new(),
        (Some(_), _) => failure.to_string(),
    };
    let replay = failure.replay.as_ref().filter(|_| failure.can_be_replayed());
    shown.replay = replay.map(|replay| ecs_lab::Replay::InHarness(replay.to_string()));
    shown
}
