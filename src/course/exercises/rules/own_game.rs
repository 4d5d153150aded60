//! The rules at the top of the exercise hold after every fixed step, wherever the basket waits.

use bevy::{
    ecs::schedule::ScheduleLabel, prelude::*, tasks::futures_lite::future::yield_now,
    time::TimeUpdateStrategy,
};

use crate::course::exercises::{
    Check, Outcome, OwnSystem, Rule, Trial, order::expect_order, own_systems,
};

/// The basket waits this many times `REACH` to the side of each star in turn.
const OFFSETS: [f32; 8] = [0.0, 0.85, -1.15, 3.0, -0.85, 1.15, 0.4, -3.0];
/// The check ends when this many stars have landed, and fails if that takes too long.
const LANDINGS: usize = 2 * OFFSETS.len();
const MAX_SECONDS: f32 = 60.0;
/// No more than this can have appeared in that time.
const MAX_STARS: usize = 200;
/// Answers may differ by this much on where the top and the ground are, and on half a second.
const LEEWAY: f32 = 0.06;
/// Something that is no star has this velocity, which keeps it in the field.
const COMET_VELOCITY: Vec2 = Vec2::new(0.015, -0.005);

/// A star, as it is between two steps.
#[derive(Clone, Copy)]
struct SeenStar {
    entity: Entity,
    at: Vec2,
    velocity: Vec2,
}

/// What has happened in the game so far.
#[derive(Default)]
struct Record {
    /// The x at which each star appeared.
    starts: Vec<f32>,
    latest_spawn_time: f32,
    landed: usize,
    /// The score is between these. They differ where a star's landing was too close to call.
    min_score: u32,
    max_score: u32,
}

fn require(condition: bool, message: &str) -> Outcome {
    if condition { Ok(()) } else { Err(message.to_owned()) }
}

#[derive(Reflect)]
pub struct Position(pub Vec2);

#[derive(Reflect)]
pub struct Velocity(pub Vec2);

#[derive(Reflect)]
pub struct Star;

#[derive(Reflect)]
pub struct Basket;

#[derive(Reflect)]
pub struct Aim(pub f32);

#[derive(Reflect)]
pub struct Score(pub u32);

/// Whoever starts the student's app puts the value of their constant `REACH` in this resource.
#[derive(Resource, Reflect)]
pub struct ValueOfReach(pub f32);

const CHECK: Check = Check::Async(|game| Box::pin(check(game)));
pub const RULE: Rule = Rule { has_own_app: true, ..Rule::new(CHECK) };

async fn check(game: &mut Trial<'_>) -> Outcome {
    game.world().insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    let has_resources =
        game.own_components::<Aim>()?.len() + game.own_components::<Score>()?.len() == 2;
    require(has_resources, "The app should have an Aim and a Score.")?;
    require(basket(game).is_err(), "Spawn the basket from a system in `Startup`.")?;

    // The first frame takes no time, so it runs `Startup` and no fixed step.
    game.run_extra_frame();
    require(basket(game)?.y == 0.0, "The basket should start on the ground.")?;
    check_schedules(game.world())?;
    play(game).await?;
    // The fixed schedules have run only now.
    check_schedules(game.world())
}

fn check_schedules(world: &World) -> Outcome {
    let allowed =
        [Startup.intern(), FixedPreUpdate.intern(), FixedUpdate.intern(), FixedPostUpdate.intern()];
    for OwnSystem { name, schedule, .. } in own_systems(world) {
        let advice = format!("Add `{name}` to `FixedUpdate` or `Startup`, not to `{schedule:?}`.");
        require(allowed.contains(&schedule), &advice)?;
    }
    allowed.into_iter().try_for_each(|schedule| expect_order(world, schedule))
}

async fn play(game: &mut Trial<'_>) -> Outcome {
    let comet = game.world().spawn_empty().id();
    game.insert_own(comet, Position(Vec2::Y))?;
    game.insert_own(comet, Velocity(COMET_VELOCITY))?;
    let began = seconds(game);
    let mut record = Record::default();
    while record.landed < LANDINGS {
        yield_now().await;
        step(game, &mut record)?;
        let message = "Stars should fall to the ground within a few seconds.";
        require(seconds(game) < MAX_SECONDS, message)?;

        let wanted = Vec2::Y + COMET_VELOCITY * (seconds(game) - began);
        let positions = game.own_components::<Position>()?;
        let comet = find(&positions, comet);
        let message = "Anything with a Position and a Velocity should move that far each second.";
        require(comet.is_some_and(|comet| comet.0.distance(wanted) < 0.002), message)?;
    }

    let mut starts = record.starts;
    starts.sort_by(f32::total_cmp);
    starts.dedup_by(|right, left| *right - *left < 0.02);
    let has_both_sides = starts.iter().any(|&x| x < 0.0) && starts.iter().any(|&x| x > 0.0);
    let message = format!("The stars should be scattered along the top. Their x was {starts:.2?}.");
    require(has_both_sides && starts.len() > 3, &message)
}

/// Aims beside the lowest star, and runs one fixed step.
fn step(game: &mut Trial, record: &mut Record) -> Outcome {
    let stars_before = stars(game)?;
    let basket_before = basket(game)?;
    let lowest = stars_before.iter().min_by(|first, second| first.at.y.total_cmp(&second.at.y));
    let star_x = lowest.map_or(0.0, |star| star.at.x);
    let ValueOfReach(reach) = game.own_resource()?;
    let offset = reach * OFFSETS[record.landed % OFFSETS.len()];
    // The pointer never leaves the field.
    let aim = if (star_x + offset).abs() > 1.0 { star_x - offset } else { star_x + offset };
    let aim = aim.clamp(-1.0, 1.0);
    game.set_own_resource(Aim(aim))?;
    game.run_extra_frame();

    let basket = basket(game)?;
    let message = "The basket should be on the ground, at the Aim.";
    require(basket.distance(Vec2::X * aim) < 0.01, message)?;

    let seconds_a_step = game.world().resource::<Time<Fixed>>().delta_secs();
    let stars = stars(game)?;
    let is_among =
        |star: &SeenStar, list: &[SeenStar]| list.iter().any(|other| other.entity == star.entity);
    for star in stars.iter().filter(|star| !is_among(star, &stars_before)) {
        check_new_star(star, seconds(game), seconds_a_step, record)?;
    }
    let wait = seconds(game) - record.latest_spawn_time;
    require(wait < 0.5 + LEEWAY, "A star should appear every half second.")?;

    // The score may follow a landing by a step.
    let min_score = record.min_score;
    for star in &stars_before {
        let after = star.at + star.velocity * seconds_a_step;
        if is_among(star, &stars) {
            require(star.at.y > -LEEWAY, "A star that reaches the ground should be despawned.")?;
        } else {
            require(after.y < LEEWAY, "A star should stay until it reaches the ground.")?;
            count_landing([star.at, after], [basket_before, basket], reach, record);
        }
    }
    let Score(score) = game.own_resource()?;
    let wanted = score.clamp(min_score, record.max_score);
    let story = format!("{wanted} of the {} stars that landed were within REACH.", record.landed);
    require(score == wanted, &format!("{story} The Score should be {wanted}, but is {score}."))
}

fn check_new_star(star: &SeenStar, now: f32, seconds_a_step: f32, record: &mut Record) -> Outcome {
    // It may have moved already, in the step that spawned it.
    let leeway = LEEWAY + star.velocity.length() * seconds_a_step;
    let is_at_top = (star.at.y - 1.0).abs() < leeway && star.at.x.abs() < 1.0 + leeway;
    let message = format!("A star should start at the top of the field, not at {:.2}.", star.at);
    require(is_at_top, &message)?;
    require(star.velocity.y < 0.0, "A star's Velocity should be downwards, with a y below 0.")?;
    let is_due = record.starts.is_empty() || now - record.latest_spawn_time > 0.5 - LEEWAY;
    require(is_due, "Only one star should appear every half second.")?;
    record.starts.push(star.at.x);
    record.latest_spawn_time = now;
    Ok(())
}

/// An answer may compare a star with the basket before either has moved in this step, or after.
fn count_landing(star: [Vec2; 2], basket: [Vec2; 2], reach: f32, record: &mut Record) {
    let gaps = star.map(|star| basket.map(|basket| star - basket));
    let gaps = gaps.as_flattened();
    record.landed += 1;
    record.min_score += u32::from(gaps.iter().all(|gap| gap.length() < reach * 0.95));
    record.max_score += u32::from(gaps.iter().any(|gap| gap.x.abs() < reach * 1.05));
}

fn seconds(game: &Trial) -> f32 {
    game.world.resource::<Time<Fixed>>().elapsed_secs()
}

/// Finds one entity's value in a list of components.
fn find<T>(components: &[(Entity, T)], wanted: Entity) -> Option<&T> {
    components.iter().find(|(entity, _)| *entity == wanted).map(|(_, value)| value)
}

fn basket(game: &mut Trial) -> Result<Vec2, String> {
    let positions = game.own_components::<Position>()?;
    let baskets = game.own_components::<Basket>()?;
    let placed: Vec<_> =
        baskets.iter().filter_map(|(entity, _)| find(&positions, *entity)).collect();
    match placed[..] {
        [position] => Ok(position.0),
        _ => {
            Err("`Startup` should spawn one Basket with a Position, and it should stay.".to_owned())
        }
    }
}

fn stars(game: &mut Trial) -> Result<Vec<SeenStar>, String> {
    let stars = game.own_components::<Star>()?;
    require(stars.len() <= MAX_STARS, "Only one star should appear every half second.")?;
    let positions = game.own_components::<Position>()?;
    let velocities = game.own_components::<Velocity>()?;
    let see = |(entity, _)| {
        let at = find(&positions, entity).ok_or("A Star should have a Position.")?.0;
        let velocity = find(&velocities, entity).ok_or("A Star should have a Velocity.")?.0;
        Ok(SeenStar { entity, at, velocity })
    };
    stars.into_iter().map(see).collect()
}
