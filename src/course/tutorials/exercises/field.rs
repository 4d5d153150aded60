//! Draws the last exercise's falling stars, and steers its basket by the pointer or the arrow keys.

use bevy::{ecs::entity::EntityHashSet, prelude::*, reflect::Typed};
use bevy_egui::egui::{
    Align2, Color32, FocusDirection, Key, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use ecs_lab::Scene;
use ecs_script::ExportedType;

use crate::{
    course::exercises::rules::own_game::{Aim, Basket, Position, Score, ValueOfReach},
    screen::{look::fonts, translations::Translations},
};

const SKY: Color32 = Color32::from_rgb(16, 22, 48);
const MARGIN: f32 = 20.0;
const THICKNESS: f32 = 14.0;
/// An arrow key moves the aim this far in a second.
const KEY_SPEED: f32 = 2.0;

pub fn show(ui: &mut Ui, scene: Scene) -> Response {
    let response = ui.allocate_rect(ui.max_rect(), Sense::click_and_drag());
    let field = response.rect.shrink(MARGIN);
    let painter = ui.painter_at(response.rect);
    painter.rect_filled(response.rect, 8, SKY);

    let reach = all(scene.world).next().map_or(0.0, |(_, ValueOfReach(reach))| reach);
    let baskets: EntityHashSet = all::<Basket>(scene.world).map(|(entity, _)| entity).collect();
    for (entity, Position(at)) in all(scene.world) {
        let centre = field.lerp_inside(vec2((at.x + 1.0) / 2.0, 1.0 - at.y));
        let (width, colour) = if baskets.contains(&entity) {
            (reach * field.width(), Color32::LIGHT_BLUE)
        } else {
            (THICKNESS, Color32::GOLD)
        };
        painter.rect_filled(Rect::from_center_size(centre, vec2(width, THICKNESS)), 7, colour);
    }
    let score = all(scene.world).next().map_or(0, |(_, Score(score))| score);
    painter.text(field.left_top(), Align2::LEFT_TOP, score, fonts::bold(26.0), Color32::WHITE);
    let label = scene.app.resource::<Translations>().with("exercise-field", &[("score", &score)]);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));

    if let Some((entity, Aim(old))) = all(scene.world).next()
        && let Some(aim) = new_aim(ui, &response, field, old)
    {
        scene.commands.push(move |world: &mut World| {
            if let Some(ty) = ExportedType::find(world, Aim::type_info()) {
                ty.insert(world, entity, &Aim(aim.clamp(-1.0, 1.0)));
            }
        });
    }
    response
}

fn new_aim(ui: &Ui, response: &Response, field: Rect, old: f32) -> Option<f32> {
    let is_steered =
        ui.input(|input| input.key_pressed(Key::ArrowLeft) || input.key_pressed(Key::ArrowRight));
    if response.has_focus() && is_steered {
        // egui would move the focus to the next widget in that direction.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    let by_keys = ui.input(|input| {
        let is_down = |key| f32::from(u8::from(input.key_down(key)));
        (is_down(Key::ArrowRight) - is_down(Key::ArrowLeft)) * KEY_SPEED * input.stable_dt
    });
    if response.has_focus() && by_keys != 0.0 {
        return Some(old + by_keys);
    }
    let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
    Some((pointer.x - field.center().x) / field.width() * 2.0)
}

/// Lists the values of one of the student's types. There are none if that is not as the exercise declares it.
fn all<T: FromReflect + Typed>(world: &World) -> impl Iterator<Item = (Entity, T)> {
    let values = ExportedType::find(world, T::type_info()).and_then(|ty| ty.values(world));
    let values = values.into_iter().flatten();
    values.filter_map(|(entity, value)| Some((entity, T::from_reflect(&*value)?)))
}
