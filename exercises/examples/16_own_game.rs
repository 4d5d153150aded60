//! The rules at the top of the exercise hold after every fixed step, wherever the basket waits.

#[allow(unused)]
#[path = "../16_own_game.rs"]
mod exercise;

use std::process::ExitCode;

use bevy::{
    ecs::schedule::ScheduleLabel,
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use exercises::{Outcome, OwnSystem, Rng, expect_order, own_systems, run_frame};

use self::exercise::{Aim, Basket, Position, REACH, Score, Star, Velocity};

/// The basket waits this many times `REACH` to the side of each star in turn.
const OFFSETS: [f32; 8] = [0.0, 0.85, -1.15, 3.0, -0.85, 1.15, 0.4, -3.0];
/// The check ends when this many stars have landed, and fails if that takes too long.
const LANDINGS: usize = 2 * OFFSETS.len();
const MAX_SECONDS: f32 = 60.0;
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

fn check(_trial: usize, _: &mut Rng) -> Outcome {
    let mut app = exercise::build(|app| {
        app.add_plugins(TimePlugin);
    });
    app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    let has_resources =
        app.world().contains_resource::<Aim>() && app.world().contains_resource::<Score>();
    require(has_resources, "The app should have an Aim and a Score.")?;
    require(basket(&mut app).is_err(), "Spawn the basket from a system in `Startup`.")?;

    // The first frame takes no time, so it runs `Startup` and no fixed step.
    run_frame(&mut app);
    require(basket(&mut app)?.y == 0.0, "The basket should start on the ground.")?;
    check_schedules(&app)?;
    play(&mut app)?;
    // The fixed schedules have run only now.
    check_schedules(&app)
}

fn check_schedules(app: &App) -> Outcome {
    let allowed =
        [Startup.intern(), FixedPreUpdate.intern(), FixedUpdate.intern(), FixedPostUpdate.intern()];
    for OwnSystem { name, schedule, .. } in own_systems(app.world()) {
        let advice = format!("Add `{name}` to `FixedUpdate` or `Startup`, not to `{schedule:?}`.");
        require(allowed.contains(&schedule), &advice)?;
    }
    allowed.into_iter().try_for_each(|schedule| expect_order(app, schedule))
}

fn play(app: &mut App) -> Outcome {
    let comet = app.world_mut().spawn((Position(Vec2::Y), Velocity(COMET_VELOCITY))).id();
    let began = seconds(app);
    let mut record = Record::default();
    while record.landed < LANDINGS {
        step(app, &mut record)?;
        let message = "Stars should fall to the ground within a few seconds.";
        require(seconds(app) < MAX_SECONDS, message)?;

        let wanted = Vec2::Y + COMET_VELOCITY * (seconds(app) - began);
        let comet = app.world().get::<Position>(comet);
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
fn step(app: &mut App, record: &mut Record) -> Outcome {
    let stars_before = stars(app)?;
    let basket_before = basket(app)?;
    let lowest = stars_before.iter().min_by(|first, second| first.at.y.total_cmp(&second.at.y));
    let star_x = lowest.map_or(0.0, |star| star.at.x);
    let offset = REACH * OFFSETS[record.landed % OFFSETS.len()];
    // The pointer never leaves the field.
    let aim = if (star_x + offset).abs() > 1.0 { star_x - offset } else { star_x + offset };
    let aim = aim.clamp(-1.0, 1.0);
    app.world_mut().resource_mut::<Aim>().0 = aim;
    run_frame(app);

    let basket = basket(app)?;
    let message = "The basket should be on the ground, at the Aim.";
    require(basket.distance(Vec2::X * aim) < 0.01, message)?;

    let seconds_a_step = app.world().resource::<Time<Fixed>>().delta_secs();
    let stars = stars(app)?;
    let is_among =
        |star: &SeenStar, list: &[SeenStar]| list.iter().any(|other| other.entity == star.entity);
    for star in stars.iter().filter(|star| !is_among(star, &stars_before)) {
        check_new_star(star, seconds(app), seconds_a_step, record)?;
    }
    let wait = seconds(app) - record.latest_spawn_time;
    require(wait < 0.5 + LEEWAY, "A star should appear every half second.")?;

    // The score may follow a landing by a step.
    let min_score = record.min_score;
    for star in &stars_before {
        let after = star.at + star.velocity * seconds_a_step;
        if is_among(star, &stars) {
            require(star.at.y > -LEEWAY, "A star that reaches the ground should be despawned.")?;
        } else {
            require(after.y < LEEWAY, "A star should stay until it reaches the ground.")?;
            count_landing([star.at, after], [basket_before, basket], record);
        }
    }
    let score = app.world().resource::<Score>().0;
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
fn count_landing(star: [Vec2; 2], basket: [Vec2; 2], record: &mut Record) {
    let gaps = star.map(|star| basket.map(|basket| star - basket));
    let gaps = gaps.as_flattened();
    record.landed += 1;
    record.min_score += u32::from(gaps.iter().all(|gap| gap.length() < REACH * 0.95));
    record.max_score += u32::from(gaps.iter().any(|gap| gap.x.abs() < REACH * 1.05));
}

fn seconds(app: &App) -> f32 {
    app.world().resource::<Time<Fixed>>().elapsed_secs()
}

fn basket(app: &mut App) -> Result<Vec2, String> {
    let mut baskets = app.world_mut().query_filtered::<&Position, With<Basket>>();
    let basket = baskets.single(app.world()).ok();
    Ok(basket.ok_or("`Startup` should spawn one Basket with a Position, and it should stay.")?.0)
}

fn stars(app: &mut App) -> Result<Vec<SeenStar>, String> {
    let mut query = app.world_mut().query_filtered::<EntityRef, With<Star>>();
    let see = |star: EntityRef| {
        let at = star.get::<Position>().ok_or("A Star should have a Position.")?.0;
        let velocity = star.get::<Velocity>().ok_or("A Star should have a Velocity.")?.0;
        Ok(SeenStar { entity: star.id(), at, velocity })
    };
    query.iter(app.world()).map(see).collect()
}

#[cfg(feature = "play")]
fn open_window(app: &mut App) {
    use bevy_egui::egui::{Align2, Color32, FontId, LayerId, Rect, vec2};
    use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};
    use ecs_lab::{EcsLab, EcsLabSet};

    fn draw(
        mut contexts: EguiContexts,
        things: Query<(Entity, &Position, Has<Basket>)>,
        aim: Option<ResMut<Aim>>,
        score: Option<Res<Score>>,
        mut lab: ResMut<EcsLab>,
    ) -> Result {
        let ctx = contexts.ctx_mut()?;
        let area = lab.free_area().unwrap_or(ctx.content_rect());
        let field = area.shrink(30.0);
        let painter = ctx.layer_painter(LayerId::background());
        painter.rect_filled(area, 0, Color32::from_rgb(16, 22, 48));
        for (entity, position, is_basket) in &things {
            let centre = field.lerp_inside(vec2((position.0.x + 1.0) / 2.0, 1.0 - position.0.y));
            let width = if is_basket { REACH * field.width() } else { 16.0 };
            let colour = if is_basket { Color32::LIGHT_BLUE } else { Color32::GOLD };
            let rect = Rect::from_center_size(centre, vec2(width, 16.0));
            painter.rect_filled(rect, 8, colour);
            lab.place(entity, rect);
        }
        // The built-in fonts are left out of this build, and the lab brings its own.
        let font = FontId::new(28.0, lab.theme.bold_font.clone());
        let has_font = ctx.fonts(|fonts| fonts.families().contains(&font.family));
        if has_font && let Some(score) = score {
            painter.text(field.left_top(), Align2::LEFT_TOP, score.0, font, Color32::WHITE);
        }
        let pointer = ctx.pointer_hover_pos().filter(|&at| area.contains(at));
        if let (Some(mut aim), Some(pointer)) = (aim, pointer) {
            aim.0 = (pointer.x - field.center().x) / field.width() * 2.0;
        }
        Ok(())
    }

    let window = Window { title: "Falling stars".into(), ..default() };
    let plugins = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() });
    app.add_plugins((plugins, EguiPlugin::default()));
    app.add_systems(Startup, |mut commands: Commands, mut lab: ResMut<EcsLab>| {
        commands.spawn(Camera2d);
        lab.add_source(include_str!("../16_own_game.rs"));
        lab.open();
    });
    app.add_systems(EguiPrimaryContextPass, draw.after(EcsLabSet::Panel).before(EcsLabSet::Marks));
}

fn main() -> ExitCode {
    #[cfg(feature = "play")]
    if std::env::args().any(|argument| argument == "play") {
        let exit = exercise::build(open_window).run();
        return if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    }
    exercises::check_own_app(1, check)
}
