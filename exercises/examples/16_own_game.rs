//! Checks the compiled exercise by its rule, which is in `src/course/exercises/rules/own_game.rs`.

#[allow(unused)]
#[path = "../16_own_game.rs"]
mod exercise;

use std::process::ExitCode;

use bevy::{prelude::*, time::TimePlugin};
use exercises::{Exercise, StandIns, rules::own_game::*};

#[cfg(feature = "play")]
fn open_window(app: &mut App) {
    use bevy_egui::egui::{Align2, Color32, FontId, LayerId, Rect, vec2};
    use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};
    use ecs_lab::{EcsLab, EcsLabSet};

    fn draw(
        mut contexts: EguiContexts,
        things: Query<(Entity, &exercise::Position, Has<exercise::Basket>)>,
        aim: Option<ResMut<exercise::Aim>>,
        score: Option<Res<exercise::Score>>,
        mut lab: ResMut<EcsLab>,
    ) -> Result {
        let ctx = contexts.ctx_mut()?;
        let area = lab.free_area().unwrap_or(ctx.content_rect());
        let field = area.shrink(30.0);
        let painter = ctx.layer_painter(LayerId::background());
        painter.rect_filled(area, 0, Color32::from_rgb(16, 22, 48));
        for (entity, position, is_basket) in &things {
            let centre = field.lerp_inside(vec2((position.0.x + 1.0) / 2.0, 1.0 - position.0.y));
            let width = if is_basket { exercise::REACH * field.width() } else { 16.0 };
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
    let stand_ins = StandIns::default()
        .reading(|position: &exercise::Position| Position(position.0))
        .writing(|Position(at)| exercise::Position(at))
        .reading(|velocity: &exercise::Velocity| Velocity(velocity.0))
        .writing(|Velocity(velocity)| exercise::Velocity(velocity))
        .reading(|aim: &exercise::Aim| Aim(aim.0))
        .writing(|Aim(x)| exercise::Aim(x))
        .reading(|score: &exercise::Score| Score(score.0))
        .reading(|reach: &ValueOfReach| ValueOfReach(reach.0))
        .reading(|_: &exercise::Star| Star)
        .reading(|_: &exercise::Basket| Basket);
    // The student's app takes the place of the empty one.
    let build = |app: &mut App| {
        *app = exercise::build(|app| {
            app.add_plugins(TimePlugin);
        });
        app.insert_resource(ValueOfReach(exercise::REACH));
    };
    Exercise::with_rule(build, include_str!("../16_own_game.rs"), RULE)
        .with_stand_ins(stand_ins)
        .run()
}
