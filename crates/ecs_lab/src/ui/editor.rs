//! Controls for any reflected value: buttons for an enum, a field for a number, a row for each part.

use bevy::{
    prelude::{AppTypeRegistry, Entity, PartialReflect},
    reflect::{ReflectRef, TypeRegistry},
};
use bevy_egui::egui::{Align, Align2, Label, Layout, Rect, RichText, TextEdit, Ui, Vec2, vec2};

use super::{
    Panel,
    icons::Icon,
    widgets::{Tool, choice, elided, fit, rename, take_escape},
};
use crate::{
    edit::{self, Edit, ValueEdit, editable_text},
    world::{DataKind, describe, values},
};

/// How many items of a list get a row.
const MOST_ITEMS: usize = 16;

/// A part of a component or a resource.
#[derive(Clone)]
struct Place<'a> {
    entity: Entity,
    kind: &'a DataKind,
    path: Vec<usize>,
    /// As in `Position.x`.
    name: String,
    /// Its last word, which is all that its row shows.
    label: String,
    depth: usize,
}

impl Place<'_> {
    fn part(&self, index: usize, label: String) -> Self {
        let (path, name) = ([&self.path[..], &[index]].concat(), format!("{}.{label}", self.name));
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
        && let (1, Some(inner)) = (wrapper.field_len(), wrapper.field(0))
        && editable_text(value, registry).is_none()
    {
        path.push(0);
        value = inner;
    }
    value
}

impl Panel<'_> {
    /// Whether its editor takes more than one row.
    pub(super) fn has_fields(&self, entity: Entity, kind: &DataKind) -> bool {
        let registry = self.view.world.resource::<AppTypeRegistry>().read();
        self.view.value(entity, kind).flatten().is_some_and(|value| {
            let value = unwrapped(value.as_partial_reflect(), &mut Vec::new(), &registry);
            values::parts(value).next().is_some() && editable_text(value, &registry).is_none()
        })
    }

    pub(super) fn editor(&mut self, ui: &mut Ui, entity: Entity, kind: &DataKind) {
        let Some(value) = self.view.value(entity, kind) else {
            return;
        };
        let name = kind.name.to_string();
        let place = Place { entity, kind, path: Vec::new(), label: name.clone(), name, depth: 0 };
        let is_editable = !edit::is_kept_by_bevy(self.view.world, kind)
            // A state is changed through its `NextState`, so that Bevy can run the transition.
            && !kind.name.starts_with("State<");
        let removal =
            (kind.is_component() && is_editable).then(|| Edit::Remove(entity, kind.clone()));
        let registry = self.view.world.resource::<AppTypeRegistry>().read();
        ui.push_id((entity, kind.id), |ui| match value.filter(|_| is_editable) {
            Some(value) => self.value(ui, place, value.as_partial_reflect(), removal, &registry),
            None => self.editor_row(ui, &place, removal, |panel, ui| {
                let id = if is_editable { "lab-not-reflected" } else { "lab-kept-by-bevy" };
                if let Some(value) = value {
                    ui.label(
                        RichText::new(elided(&describe(value.as_partial_reflect()), 40))
                            .monospace(),
                    );
                }
                if !kind.is_marker {
                    panel.note(ui, panel.words.get(id));
                }
            }),
        });
    }

    /// A label, some controls, and at the far end a button that makes the edit `removal`.
    fn editor_row(
        &mut self,
        ui: &mut Ui,
        place: &Place,
        removal: Option<Edit>,
        controls: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let (height, gap) = (self.style.px(36.0), self.style.gap());
        let width = ui.available_width().min(self.style.px(594.0));
        let label_width = (width * 0.24).round();
        ui.spacing_mut().interact_size = Vec2::splat(height);
        ui.horizontal_top(|ui| {
            let label = ui.allocate_space(vec2(label_width, height)).1;
            let room =
                label.with_min_x(label.left() + (place.depth as f32 * 10.0).min(label_width / 2.0));
            let ink = if place.depth == 0 { self.style.ink } else { self.style.faint() };
            fit(ui.painter(), room, Align2::LEFT_CENTER, &place.label, self.style.code(14.0), ink);

            let end = if removal.is_some() { height + gap } else { 0.0 };
            let wrapping = Layout::left_to_right(Align::Center).with_main_wrap(true);
            let room = vec2((width - label_width - gap - end).max(0.0), height);
            ui.allocate_ui_with_layout(room, wrapping, |ui| controls(self, ui));

            if let Some(removal) = removal {
                let rect = Rect::from_min_size(
                    label.min + vec2(width - end + gap, 0.0),
                    vec2(end - gap, height),
                );
                let label = self.words.with("lab-remove", &[("kind", &place.name)]);
                if Tool::icon(Icon::Close, &label).put(ui, &self.style, rect, &place.name).clicked()
                {
                    self.edit(removal);
                }
            }
        });
    }

    fn value(
        &mut self,
        ui: &mut Ui,
        mut place: Place,
        value: &dyn PartialReflect,
        removal: Option<Edit>,
        registry: &TypeRegistry,
    ) {
        let value = unwrapped(value, &mut place.path, registry);
        let text = editable_text(value, registry);
        self.editor_row(ui, &place, removal, |panel, ui| {
            if let Some(&is_true) = value.try_downcast_ref::<bool>() {
                let set = |index| ValueEdit::Text((index == 1).to_string());
                panel.choices(ui, &place, &["false", "true"], is_true.into(), set);
            } else if let Some(text) = &text {
                panel.text_field(ui, &place, text);
            } else if let ReflectRef::Enum(value) = value.reflect_ref() {
                let names = value.get_represented_enum_info().map(|it| it.variant_names());
                panel.choices(
                    ui,
                    &place,
                    names.unwrap_or_default(),
                    value.variant_index(),
                    ValueEdit::Variant,
                );
            } else if let ReflectRef::List(_) = value.reflect_ref() {
                let button = ui.button(panel.words.get("lab-push"));
                rename(&button, panel.words.with("lab-push-to", &[("kind", &place.name)]));
                if button.clicked() {
                    panel.edit(place.edit(ValueEdit::Push));
                }
            } else if values::parts(value).next().is_none() {
                ui.add(Label::new(RichText::new(elided(&describe(value), 60)).monospace()).wrap());
            }
        });
        if text.is_some() {
            return;
        }

        let is_collection = values::is_collection(value);
        let most = if is_collection { MOST_ITEMS } else { usize::MAX };
        for (index, part) in values::parts(value).enumerate().take(most) {
            let label = part.name.map(str::to_owned).or(part.key.map(describe));
            let inner = place.part(index, label.unwrap_or_else(|| index.to_string()));
            let removal = is_collection.then(|| place.edit(ValueEdit::RemoveItem(index)));
            self.value(ui, inner, part.value, removal, registry);
        }
        let unlisted = values::parts(value).count().saturating_sub(most);
        if unlisted > 0 {
            self.note(
                ui,
                self.words.with("lab-and-more", &[("count", &self.words.count(unlisted))]),
            );
        }
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        place: &Place,
        names: &[&str],
        chosen: usize,
        edit: impl Fn(usize) -> ValueEdit,
    ) {
        ui.spacing_mut().button_padding.x = self.style.gap() + 2.0;
        for (index, name) in names.iter().enumerate() {
            let button =
                choice(ui, index == chosen, RichText::new(*name).font(self.style.code(13.0)));
            rename(&button, format!("{} = {name}", place.name));
            if button.clicked() && index != chosen {
                self.edit(place.edit(edit(index)));
            }
        }
    }

    /// Shows the live value until it has the focus. Enter or leaving sets it, and Esc does not.
    fn text_field(&mut self, ui: &mut Ui, place: &Place, live: &str) {
        let id = ui.make_persistent_id((place.entity, &place.name));
        let draft: Option<String> = ui.data(|data| data.get_temp(id));
        let mut text = draft.clone().unwrap_or_else(|| live.to_owned());
        let field = TextEdit::singleline(&mut text)
            .id(id)
            .code_editor()
            .lock_focus(false)
            .vertical_align(Align::Center);
        let size =
            vec2(ui.available_width().min(self.style.px(260.0)), ui.spacing().interact_size.y);
        let response = ui.add_sized(size, field);
        rename(&response, place.name.clone());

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
                self.edit(place.edit(ValueEdit::Text(text)));
            }
        }
    }
}
