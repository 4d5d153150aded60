//! The five rules at the top of the exercise hold, at any frame rate and wherever the basket waits.

#[allow(unused)]
#[path = "../16_own_game.rs"]
mod exercise;

use std::{process::ExitCode, time::Duration};

use bevy::{
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use exercises::{Outcome, Rng, run_frame};

use self::exercise::{Aim, Basket, Position, REACH, Score, Star, Velocity};

const SECONDS: f32 = 7.0;
/// How far from the lowest star the basket waits, in each trial.
const OFFSETS: [f32; 4] = [0.0, 0.15, 0.25, 0.6];

fn require(is_so: bool, rule: &str) -> Outcome {
    is_so.then_some(()).ok_or_else(|| rule.to_owned())
}

fn positions<T: Component>(app: &mut App) -> Vec<(Entity, Vec2)> {
    let mut query = app.world_mut().query_filtered::<(Entity, &Position), With<T>>();
    query.iter(app.world()).map(|(entity, position)| (entity, position.0)).collect()
}

fn check(trial: usize, rng: &mut Rng) -> Outcome {
    let frame = Duration::from_millis(20 + 12 * trial as u64 + rng.u64(..10));
    play(frame, OFFSETS[trial]).map_err(|rule| format!("At {frame:?} a frame:\n{rule}"))
}

/// Plays with the basket kept `offset` to the side of the lowest star, on its left and right in turn.
fn play(frame: Duration, offset: f32) -> Outcome {
    let mut app = exercise::build(|app| {
        app.add_plugins(TimePlugin);
    });
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    let has_resources =
        app.world().contains_resource::<Aim>() && app.world().contains_resource::<Score>();
    require(has_resources, "The app should have an Aim and a Score.")?;
    run_frame(&mut app);
    let comet = app.world_mut().spawn((Position(Vec2::Y), Velocity(Vec2::X))).id();

    let mut landed = 0;
    for _ in 0..(SECONDS / frame.as_secs_f32()) as u32 {
        let stars = positions::<Star>(&mut app);
        let lowest = stars.iter().min_by(|a, b| a.1.y.total_cmp(&b.1.y)).map_or(0.0, |it| it.1.x);
        let aim = if landed % 2 == 0 { lowest - offset } else { lowest + offset };
        // The pointer never leaves the field.
        let aim = if aim.abs() > 1.0 { 2.0 * lowest - aim } else { aim };
        app.world_mut().resource_mut::<Aim>().0 = aim;
        run_frame(&mut app);

        let baskets = positions::<Basket>(&mut app);
        require(baskets.len() == 1, "There should be one Basket, with a Position.")?;
        require(
            baskets[0].1.distance(Vec2::X * aim) < 0.01,
            "The basket should be on the ground, at the Aim.",
        )?;
        for (star, at) in stars {
            require(at.y > -0.15, "A star that reaches the ground should be despawned.")?;
            if app.world().get_entity(star).is_err() {
                require(at.y < 0.15, "A star should stay until it reaches the ground.")?;
                landed += 1;
            }
        }
    }
    let travelled = app.world().get::<Position>(comet).map_or(0.0, |it| it.0.x);
    require(
        (travelled - SECONDS).abs() < 0.2,
        "Anything with a Position and a Velocity should move that far each second.",
    )?;
    let spawned = landed + positions::<Star>(&mut app).len();
    require(
        (12..=15).contains(&spawned) && landed > 4,
        "Two stars a second should appear, and fall to the ground.",
    )?;
    let (score, wanted) =
        (app.world().resource::<Score>().0 as usize, if offset < REACH { landed } else { 0 });
    require(
        score == wanted,
        &format!(
            "{landed} stars landed {offset} from the basket. The Score should be {wanted}, but is {score}."
        ),
    )
}

#[cfg(feature = "play")]
fn open_window(app: &mut App) {
    use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

    fn draw(
        mut contexts: EguiContexts,
        things: Query<(Entity, &Position, Has<Basket>)>,
        (aim, score): (Option<ResMut<Aim>>, Option<Res<Score>>),
        mut lab: ResMut<ecs_lab::EcsLab>,
    ) -> Result {
        let ctx = contexts.ctx_mut()?;
        let area = lab.free_area().unwrap_or(ctx.content_rect());
        let (painter, field) = (ctx.layer_painter(egui::LayerId::background()), area.shrink(30.0));
        painter.rect_filled(area, 0, egui::Color32::from_rgb(16, 22, 48));
        for (entity, position, is_basket) in &things {
            let centre =
                field.lerp_inside(egui::vec2((position.0.x + 1.0) / 2.0, 1.0 - position.0.y));
            let rect = egui::Rect::from_center_size(
                centre,
                egui::vec2(if is_basket { REACH * field.width() } else { 16.0 }, 16.0),
            );
            painter.rect_filled(
                rect,
                8,
                if is_basket { egui::Color32::LIGHT_BLUE } else { egui::Color32::GOLD },
            );
            lab.place(entity, rect);
        }
        // The built-in fonts are left out of this build, and the lab brings its own.
        let font = egui::FontId::new(28.0, lab.theme.bold_font.clone());
        if let Some(score) = score
            && ctx.fonts(|fonts| fonts.families().contains(&font.family))
        {
            painter.text(
                field.left_top(),
                egui::Align2::LEFT_TOP,
                score.0,
                font,
                egui::Color32::WHITE,
            );
        }
        if let (Some(mut aim), Some(pointer)) =
            (aim, ctx.pointer_hover_pos().filter(|&at| area.contains(at)))
        {
            aim.0 = (pointer.x - field.center().x) / field.width() * 2.0;
        }
        Ok(())
    }

    let window = Window { title: "Falling stars".into(), ..default() };
    let plugins = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() });
    app.add_plugins((plugins, EguiPlugin::default()));
    app.add_systems(Startup, |mut commands: Commands, mut lab: ResMut<ecs_lab::EcsLab>| {
        commands.spawn(Camera2d);
        lab.add_source(include_str!("../16_own_game.rs"));
        lab.open();
    });
    app.add_systems(
        EguiPrimaryContextPass,
        draw.after(ecs_lab::EcsLabSet::Panel).before(ecs_lab::EcsLabSet::Marks),
    );
}

fn main() -> ExitCode {
    #[cfg(feature = "play")]
    if std::env::args().any(|argument| argument == "play") {
        return if exercise::build(open_window).run().is_success() {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        };
    }
    exercises::check_own_app(OFFSETS.len(), check)
}
