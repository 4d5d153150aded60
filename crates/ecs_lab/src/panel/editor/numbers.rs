//! Numbers that change when their label is dragged, as in Unity's inspector, and vectors on one line.

use bevy::{prelude::PartialReflect, reflect::TypeRegistry};
use bevy_egui::egui::CursorIcon;
use ecs_script::reflection;

use super::Field;
use crate::{
    panel::prelude::*,
    world::edit::{ReflectFromStr, ValueEdit},
};

/// Whether it is a struct such as `Vec2` or `Quat`, with only numbers that are named after axes.
pub fn is_vector(value: &dyn PartialReflect) -> bool {
    let is_axis = |part: reflection::Part| {
        matches!(part.name, Some("x" | "y" | "z" | "w")) && as_number(part.value).is_some()
    };
    reflection::parts(value).nth(1).is_some() && reflection::parts(value).all(is_axis)
}

fn as_number(value: &dyn PartialReflect) -> Option<f64> {
    let is_primitive = !value.reflect_type_path().contains(':');
    is_primitive.then(|| format!("{value:?}").parse().ok()).flatten()
}

/// What `start` becomes when it is dragged `distance` points to the right. A large number moves faster.
fn dragged(start: f64, distance: f32, type_name: &str) -> String {
    let moved = |slowest: f64| start + f64::from(distance) * (start.abs() / 100.0).max(slowest);
    if type_name.starts_with('f') {
        format!("{:.2}", moved(0.01))
    } else if type_name.starts_with('u') {
        (moved(0.1).round() as u128).to_string()
    } else {
        (moved(0.1).round() as i128).to_string()
    }
}

impl Panel<'_> {
    pub(super) fn vector(
        &mut self,
        ui: &mut Ui,
        field: &Field,
        value: &dyn PartialReflect,
        registry: &TypeRegistry,
    ) {
        let count = reflection::parts(value).count() as f32;
        let label_width = self.style.px(14.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        let width =
            (ui.available_width() / count - label_width - 6.0).floor().max(self.style.px(48.0));
        for (index, part) in reflection::parts(value).enumerate() {
            let axis = field.part(index, part.name.unwrap_or_default().to_owned());
            let size = vec2(label_width + 2.0 + width, ui.spacing().interact_size.y);
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                let label = ui.allocate_space(vec2(label_width, size.y)).1;
                let font = self.style.code(14.0);
                fit(
                    ui.painter(),
                    label,
                    Align2::CENTER_CENTER,
                    &axis.label,
                    font,
                    self.style.faint(),
                );
                self.drag_handle(ui, label, &axis, part.value, registry);
                self.text_field(ui, &axis, &format!("{:?}", part.value));
            });
        }
    }

    /// Lets `rect` be dragged, if `value` is a number.
    pub(super) fn drag_handle(
        &mut self,
        ui: &Ui,
        rect: Rect,
        field: &Field,
        value: &dyn PartialReflect,
        registry: &TypeRegistry,
    ) {
        // A finger that drags is scrolling the page.
        let Some(number) = as_number(value).filter(|_| !ui.input(|input| input.any_touches()))
        else {
            return;
        };
        let id = ui.id().with(("drag", &field.name));
        let handle =
            ui.interact(rect, id, Sense::DRAG).on_hover_cursor(CursorIcon::ResizeHorizontal);
        if handle.drag_started() {
            ui.data_mut(|data| data.insert_temp(id, number));
        }
        let start = ui.data(|data| data.get_temp(id));
        if let Some((start, moved)) = start.zip(handle.total_drag_delta())
            && handle.drag_delta().x != 0.0
        {
            let text = dragged(start, moved.x, value.reflect_type_path());
            // A drag past the end of the type's range does nothing, and is no error.
            let parser = value
                .get_represented_type_info()
                .and_then(|info| registry.get_type_data::<ReflectFromStr>(info.type_id()));
            if parser.is_some_and(|parser| parser.accepts(&text)) {
                self.edit(field.edit(ValueEdit::Text(text)));
            }
        }
    }
}
