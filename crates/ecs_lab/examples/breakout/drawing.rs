//! The picture and the controls, with egui's painter. It is outside `FixedUpdate`, so it goes on
//! during a pause.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Color32, FontId, Key, LayerId, ecolor::Hsva, emath::RectTransform},
};
use ecs_lab::{EcsLab, EcsLabSet};

use super::game::{Aim, FIELD, Hue, Position, Score, Size};

const GROUND: Color32 = Color32::from_rgb(0x13, 0x17, 0x22);
const COURT: Color32 = Color32::from_rgb(0x09, 0x0b, 0x12);
const INK: Color32 = Color32::from_rgb(0xe9, 0xed, 0xf6);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera);
    app.add_systems(
        EguiPrimaryContextPass,
        (draw, take_aim).after(EcsLabSet::Panel).before(EcsLabSet::Marks),
    );
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn(Camera2d);
}

/// From the field to as much of the window as the lab leaves free.
fn field_to_screen(ctx: &egui::Context, lab: &EcsLab) -> RectTransform {
    let field = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(FIELD.x, FIELD.y));
    let free = lab.free_area().unwrap_or(ctx.content_rect());
    let scale = (free.size() * 0.94 / field.size()).min_elem();
    RectTransform::from_to(field, egui::Rect::from_center_size(free.center(), field.size() * scale))
}

fn draw(
    mut contexts: EguiContexts,
    mut lab: ResMut<EcsLab>,
    things: Query<(Entity, &Position, &Size, Option<&Hue>)>,
    score: Res<Score>,
) -> Result {
    // While the user looks back at an earlier step, that is what is drawn.
    let (things, score): (Vec<_>, _) = match lab.recording() {
        Some(then) => {
            let thing =
                |(entity, &at)| Some((entity, at, *then.get(entity)?, then.get(entity).copied()));
            (then.iter().filter_map(thing).collect(), then.resource().unwrap_or(&*score).0)
        }
        None => (
            things
                .iter()
                .map(|(entity, &at, &size, hue)| (entity, at, size, hue.copied()))
                .collect(),
            score.0,
        ),
    };

    let ctx = contexts.ctx_mut()?;
    let to_screen = field_to_screen(ctx, &lab);
    let court = *to_screen.to();
    let scale = to_screen.scale().x;
    let painter = ctx.layer_painter(LayerId::background());
    painter.rect_filled(ctx.content_rect(), 0, GROUND);
    painter.rect_filled(court, 12.0 * scale, COURT);

    // With no fonts of its own, this example borrows the lab's once egui has it.
    let font = FontId::new((26.0 * scale).round().max(1.0), lab.theme.bold_font.clone());
    if ctx.fonts(|fonts| fonts.families().contains(&font.family)) {
        painter.text(
            to_screen * egui::pos2(FIELD.x / 2.0, 32.0),
            Align2::CENTER_CENTER,
            score,
            font,
            INK,
        );
    }

    let painter = painter.with_clip_rect(court);
    for (entity, Position(at), Size(size), hue) in things {
        let rect = egui::Rect::from_center_size(egui::pos2(at.x, at.y), egui::vec2(size.x, size.y));
        let rect = to_screen.transform_rect(rect);
        let colour =
            hue.map_or(INK, |Hue(hue)| Hsva::new(hue.rem_euclid(1.0), 0.8, 0.9, 1.0).into());
        painter.rect_filled(rect, if hue.is_some() { 3.0 } else { 6.0 } * scale, colour);
        lab.place(entity, rect);
    }
    Ok(())
}

fn take_aim(mut contexts: EguiContexts, lab: Res<EcsLab>, mut aim: ResMut<Aim>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let to_field = field_to_screen(ctx, &lab).inverse();
    let wanted = ctx.input(|input| {
        if input.key_down(Key::ArrowLeft) {
            Some(0.0)
        } else if input.key_down(Key::ArrowRight) {
            Some(FIELD.x)
        } else {
            let pointer = input.pointer.hover_pos().filter(|&at| to_field.from().contains(at));
            pointer.map(|at| (to_field * at).x)
        }
    });
    aim.0 = wanted;
    Ok(())
}
