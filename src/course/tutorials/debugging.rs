//! A game with two planted bugs, to be found with the lab's watches.

use ecs_lab::TutorialStep;

use super::{
    asset,
    trial::{Checked, FRAMES_PER_SECOND, Trial, check, fail},
};

const GAME: &str = asset!("debugging/stars.rs");
/// The game repeats itself within this time, and both bugs have shown by then.
const SECONDS: u32 = 11;
/// The basket is steered a fraction of this in one of a trial's frames.
const JUMP: f32 = 30.0;

pub fn steps() -> Vec<TutorialStep> {
    let first_answer = GAME.replace("mut streak: ResMut<Score>", "mut streak: ResMut<Streak>");
    let second_answer = first_answer.replace("Without<Star>", "With<Cloud>");
    let about_the_score =
        vec![check("check-score-grows", score_only_grows), check("check-streak", streak_ends)];
    let about_the_basket =
        vec![check("check-basket", basket_glides), check("check-clouds", clouds_wrap)];
    vec![
        TutorialStep::new(about_the_score).with_starter(GAME).with_answer(first_answer.leak()),
        TutorialStep::new(about_the_basket).with_answer(second_answer.leak()),
    ]
}

fn score_only_grows(trial: &mut Trial) -> Checked {
    let changes = changes(trial, "Score", "Score")?;
    match changes.iter().find(|[before, after]| after < before) {
        Some([before, after]) => fail("failed-score-fell", &[("before", before), ("after", after)]),
        None => Ok(()),
    }
}

fn streak_ends(trial: &mut Trial) -> Checked {
    let has_ended = changes(trial, "Streak", "Streak")?.iter().any(|[_, after]| *after == 0.0);
    if has_ended { Ok(()) } else { fail("failed-streak", &[]) }
}

fn basket_glides(trial: &mut Trial) -> Checked {
    let changes = changes(trial, "Basket", "Position")?;
    match changes.into_iter().find(|[before, after]| (after - before).abs() > JUMP) {
        Some(jump) => {
            let [before, after] = jump.map(f32::round);
            fail("failed-basket-jumped", &[("before", &before), ("after", &after)])
        }
        None => Ok(()),
    }
}

fn clouds_wrap(trial: &mut Trial) -> Checked {
    let changes = changes(trial, "Cloud", "Position")?;
    let has_wrapped = changes.iter().any(|[before, after]| before - after > JUMP);
    if has_wrapped { Ok(()) } else { fail("failed-clouds", &[]) }
}

/// Follows the first field of the type `name`, on the first entity that has the type `owner`. It lists the
/// number before and after each change, and fails if there is none.
fn changes(trial: &mut Trial, owner: &str, name: &str) -> Checked<Vec<[f32; 2]>> {
    let entity = trial.data(|other| other == owner).first().map(|datum| datum.entity);
    let mut numbers: Vec<f32> = Vec::new();
    for _ in 0..SECONDS * FRAMES_PER_SECOND {
        let data = trial.data(|other| other == name);
        let datum = data.iter().find(|datum| Some(datum.entity) == entity);
        numbers.extend(datum.and_then(|datum| datum.fields.first()?.parse::<f32>().ok()));
        trial.wait(1)?;
    }
    numbers.dedup();
    if numbers.len() < 2 {
        return fail("failed-never-changed", &[("name", &owner), ("seconds", &SECONDS)]);
    }
    Ok(numbers.windows(2).map(|pair| [pair[0], pair[1]]).collect())
}
