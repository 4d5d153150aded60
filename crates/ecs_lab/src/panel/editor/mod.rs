//! Controls for any reflected value: buttons for an enum, a field for a number, a row for each part.

mod numbers;

use bevy::{
    prelude::{AppTypeRegistry, Entity, PartialReflect, Transform},
    reflect::{ReflectRef, TypeRegistry},
};
use ecs_script::{ScriptField, reflection, script_fields};

use self::numbers::is_vector;
use super::prelude::*;
use crate::{
    data_kind::DataKind,
    world::{
        describe,
        edit::{self, Edit, ValueEdit, editable_text},
        is_collection,
    },
};

/// How many items of a list get a row.
const MAX_ITEMS: usize = 16;

/// A part of a component or a resource.
#[derive(Clone)]
struct Field<'a> {
    entity: Entity,
    kind: &'a DataKind,
    path: Vec<usize>,
    /// Its whole name, such as `Position.x`.
    name: String,
    /// Its last word, which is all that its row shows.
    label: String,
    depth: usize,
}

impl Field<'_> {
    fn part(&self, index: usize, label: String) -> Self {
        let path = [&self.path[..], &[index]].concat();
        let name = format!("{}.{label}", self.name);
        Self { path, name, label, depth: self.depth + 1, ..*self }
    }

    fn edit(&self, edit: ValueEdit) -> Edit {
        Edit::Value { entity: self.entity, kind: self.kind.clone(), path: self.path.clone(), edit }
    }
}

/// Looks through wrappers such as `Speed(f32)`, which would be a row with nothing on it.
fn unwrapped<'v>(
    mut value: &'v dyn PartialReflect,
    path: &mut Vec<usize>,
    registry: &TypeRegistry,
) -> &'v dyn PartialReflect {
    while let ReflectRef::TupleStruct(wrapper) = value.reflect_ref()
        && wrapper.field_len() == 1
        && let Some(inner) = wrapper.field(0)
        && editable_text(value, registry).is_none()
    {
        path.push(0);
        value = inner;
    }
    value
}

/// Whether the parts of `value` get rows of their own, under its first.
fn has_rows(value: &dyn PartialReflect, registry: &TypeRegistry) -> bool {
    reflection::parts(value).next().is_some()
        && editable_text(value, registry).is_none()
        && !is_vector(value)
}

impl Panel<'_> {
    /// Whether its editor takes more than one row.
    pub(super) fn has_fields(&self, entity: Entity, kind: &DataKind) -> bool {
        if let Some(fields) = self.script_fields(entity, kind) {
            return fields.len() > 1;
        }
        let registry = self.view.world.resource::<AppTypeRegistry>().read();
        self.view.value(entity, kind).flatten().is_some_and(|value| {
            let value = unwrapped(value.as_partial_reflect(), &mut Vec::new(), &registry);
            has_rows(value, &registry)
        })
    }

    pub(super) fn editor(&mut self, ui: &mut Ui, entity: Entity, kind: &DataKind) {
        let Some(value) = self.view.value(entity, kind) else {
            return;
        };
        let name = kind.name.to_string();
        let field = Field { entity, kind, path: Vec::new(), label: name.clone(), name, depth: 0 };
        let is_editable = !edit::is_kept_by_bevy(self.view.world, kind)
            // A state is changed through its `NextState`, so that Bevy can run the transition.
            && !kind.name.starts_with("State<");
        let removal =
            (kind.is_component() && is_editable).then(|| Edit::Remove(entity, kind.clone()));
        if let Some(parts) = self.script_fields(entity, kind).filter(|_| is_editable) {
            ui.push_id((entity, kind.id), |ui| self.script_value(ui, field, &parts, removal));
            return;
        }
        let registry = self.view.world.resource::<AppTypeRegistry>().read();
        ui.push_id((entity, kind.id), |ui| match value.filter(|_| is_editable) {
            Some(value) => self.value(ui, field, value.as_partial_reflect(), removal, &registry),
            None => {
                self.editor_row(ui, &field, removal, |panel, ui| {
                    let id = if is_editable { "lab-not-reflected" } else { "lab-kept-by-bevy" };
                    if let Some(value) = value {
                        ui.monospace(elided(&describe(value.as_partial_reflect()), 40));
                    }
                    if !kind.is_marker {
                        panel.note(ui, panel.text(id));
                    }
                });
            }
        });
    }

    /// The fields of a script's own type. The interpreter can read them only in the World as it is now.
    fn script_fields(&self, entity: Entity, kind: &DataKind) -> Option<Vec<ScriptField>> {
        script_fields(self.view.world, entity, kind.id).filter(|_| self.view.snapshot.is_none())
    }

    /// Each part is typed as it would be in the code. An enum or a wrapper takes only one row.
    fn script_value(
        &mut self,
        ui: &mut Ui,
        field: Field,
        parts: &[ScriptField],
        removal: Option<Edit>,
    ) {
        if let [only] = parts
            && matches!(&*only.name, "" | "0")
        {
            let field = Field { path: vec![0], ..field };
            self.editor_row(ui, &field, removal, |panel, ui| {
                panel.text_field(ui, &field, &only.text)
            });
            return;
        }
        self.editor_row(ui, &field, removal, |_, _| {});
        for (index, part) in parts.iter().enumerate() {
            let inner = field.part(index, part.name.clone());
            self.editor_row(ui, &inner, None, |panel, ui| panel.text_field(ui, &inner, &part.text));
        }
    }

    /// A label, some controls, and at the far end a button that makes the edit `removal`.
    /// Returns the label's place.
    fn editor_row(
        &mut self,
        ui: &mut Ui,
        field: &Field,
        removal: Option<Edit>,
        controls: impl FnOnce(&mut Self, &mut Ui),
    ) -> Rect {
        let height = self.style.px(36.0);
        let gap = self.style.gap();
        let width = ui.available_width().min(self.style.px(594.0));
        let label_width = (width * 0.24).round();
        ui.spacing_mut().interact_size = Vec2::splat(height);
        let row = ui.horizontal_top(|ui| {
            let label = ui.allocate_space(vec2(label_width, height)).1;
            let room =
                label.with_min_x(label.left() + (field.depth as f32 * 10.0).min(label_width / 2.0));
            let ink = if field.depth == 0 { self.style.ink } else { self.style.faint() };
            fit(ui.painter(), room, Align2::LEFT_CENTER, &field.label, self.style.code(14.0), ink);

            let end = if removal.is_some() { height + gap } else { 0.0 };
            let wrapping = Layout::left_to_right(Align::Center).with_main_wrap(true);
            let room = vec2((width - label_width - gap - end).max(0.0), height);
            ui.allocate_ui_with_layout(room, wrapping, |ui| controls(self, ui));

            if let Some(removal) = removal {
                let corner = label.min + vec2(width - end + gap, 0.0);
                let rect = Rect::from_min_size(corner, vec2(end - gap, height));
                let label = self.text_with("lab-remove", &[("kind", &field.name)]);
                if ToolButton::icon(Icon::Close, &label)
                    .put(ui, &self.style, rect, &field.name)
                    .clicked()
                {
                    self.edit(removal);
                }
            }
            label
        });
        row.inner
    }

    fn value(
        &mut self,
        ui: &mut Ui,
        mut field: Field,
        value: &dyn PartialReflect,
        removal: Option<Edit>,
        registry: &TypeRegistry,
    ) {
        let value = unwrapped(value, &mut field.path, registry);
        let text = editable_text(value, registry);
        let has_rows = has_rows(value, registry);
        let mut is_folded = false;
        let label = self.editor_row(ui, &field, removal, |panel, ui| {
            if has_rows && field.depth == 0 && matches!(value.reflect_ref(), ReflectRef::Struct(_))
            {
                is_folded = panel.fold_button(ui, &field, value);
            } else if is_vector(value) {
                panel.vector(ui, &field, value, registry);
            } else if let Some(&is_true) = value.try_downcast_ref::<bool>() {
                let set = |index| ValueEdit::Text((index == 1).to_string());
                panel.choices(ui, &field, &["false", "true"], is_true.into(), set);
            } else if let Some(text) = &text {
                panel.text_field(ui, &field, text);
            } else if let ReflectRef::Enum(value) = value.reflect_ref() {
                let names =
                    value.get_represented_enum_info().map_or(&[][..], |info| info.variant_names());
                panel.choices(ui, &field, names, value.variant_index(), ValueEdit::Variant);
            } else if let ReflectRef::List(_) = value.reflect_ref() {
                let button = ui.button(panel.text("lab-push"));
                rename(&button, panel.text_with("lab-push-to", &[("kind", &field.name)]));
                if button.clicked() {
                    panel.edit(field.edit(ValueEdit::Push));
                }
            } else if reflection::parts(value).next().is_none() {
                ui.add(Label::new(RichText::new(elided(&describe(value), 60)).monospace()).wrap());
            }
        });
        self.drag_handle(ui, label, &field, value, registry);
        if !has_rows || is_folded {
            return;
        }

        let is_collection = is_collection(value);
        let max_rows = if is_collection { MAX_ITEMS } else { usize::MAX };
        for (index, part) in reflection::parts(value).enumerate().take(max_rows) {
            let label = part.name.map(str::to_owned).or(part.key.map(describe));
            let inner = field.part(index, label.unwrap_or_else(|| index.to_string()));
            let removal = is_collection.then(|| field.edit(ValueEdit::RemoveItem(index)));
            self.value(ui, inner, part.value, removal, registry);
        }
        let unlisted = reflection::parts(value).count().saturating_sub(max_rows);
        if unlisted > 0 {
            self.note(ui, self.text_with_count("lab-and-more", unlisted));
        }
    }

    /// Returns whether the component is folded. Bevy's own start so, since a sprite has dozens of fields.
    fn fold_button(&self, ui: &mut Ui, field: &Field, value: &dyn PartialReflect) -> bool {
        let id = Id::new(("ecs_lab fold", field.kind.id));
        let starts_open = field.kind.is_host_type || field.kind.is::<Transform>();
        let is_folded = ui.data(|data| data.get_temp(id)).unwrap_or(!starts_open);
        let (icon, text) =
            if is_folded { (Icon::Right, "lab-unfold") } else { (Icon::Down, "lab-fold") };
        let label = self.text_with(text, &[("kind", &field.name)]);
        let rect = ui.allocate_space(ui.spacing().interact_size).1;
        if ToolButton::icon(icon, &label).put(ui, &self.style, rect, id).clicked() {
            ui.data_mut(|data| data.insert_temp(id, !is_folded));
        }
        if is_folded {
            let summary = RichText::new(describe(value)).monospace().color(self.style.faint());
            ui.add(Label::new(summary).truncate());
        }
        is_folded
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        field: &Field,
        names: &[&str],
        chosen: usize,
        edit: impl Fn(usize) -> ValueEdit,
    ) {
        ui.spacing_mut().button_padding.x = self.style.gap() + 2.0;
        for (index, name) in names.iter().enumerate() {
            let button =
                choice(ui, index == chosen, RichText::new(*name).font(self.style.code(13.0)));
            rename(&button, format!("{} = {name}", field.name));
            if button.clicked() && index != chosen {
                self.edit(field.edit(edit(index)));
            }
        }
    }

    fn text_field(&mut self, ui: &mut Ui, field: &Field, live: &str) {
        let id = ui.make_persistent_id((field.entity, &field.name));
        if let Some(text) = self.draft_field(ui, id, &field.name, live, "") {
            self.edit(field.edit(ValueEdit::Text(text)));
        }
    }

    /// Shows `live` until it has the focus. It returns what was typed when the user presses Enter or leaves,
    /// but not after Esc.
    pub(super) fn draft_field(
        &self,
        ui: &mut Ui,
        id: Id,
        name: &str,
        live: &str,
        hint: &str,
    ) -> Option<String> {
        let draft: Option<String> = ui.data(|data| data.get_temp(id));
        let mut text = draft.clone().unwrap_or_else(|| live.to_owned());
        let edit = TextEdit::singleline(&mut text).id(id).code_editor().lock_focus(false);
        let size =
            vec2(ui.available_width().min(self.style.px(260.0)), ui.spacing().interact_size.y);
        let response = ui.add_sized(size, edit.hint_text(hint).vertical_align(Align::Center));
        rename(&response, name.to_owned());

        if response.has_focus() {
            let is_edited = response.changed() || ui.data(|data| data.get_temp(id) == Some(true));
            ui.data_mut(|data| {
                data.insert_temp(id, text);
                data.insert_temp(id, is_edited);
            });
        } else if draft.is_some() {
            let is_edited = ui.data_mut(|data| {
                data.remove::<String>(id);
                data.remove_temp(id) == Some(true)
            });
            let is_cancelled = take_escape(ui);
            if response.lost_focus() && (is_edited || response.changed()) && !is_cancelled {
                return Some(text);
            }
        }
        None
    }
}
