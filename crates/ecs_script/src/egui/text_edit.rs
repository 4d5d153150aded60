//! Text fields.

use egui::{
    Align, Color32, FontId, FontSelection, Frame, Id, Margin, Response, TextStyle, Ui, Vec2,
};

use super::{
    context::hash,
    cost, safe,
    text::{MAX_TEXT_LENGTH, WidgetText, pay_for_text},
    ui::{id_in_layer, ui_methods},
    widget::Widget,
};
use crate::{
    library::{Data, ImplInto, Section, bindings, methods},
    run::{Evaluated, Machine, Object, Value},
};

/// A character takes up to four bytes, so the user cannot type a text that is too long to show.
const MAX_CHARACTERS: usize = MAX_TEXT_LENGTH / 4;
const MAX_ROWS: usize = 1_000;

type Setting = Box<dyn FnOnce(egui::TextEdit) -> egui::TextEdit>;

/// The real builder borrows its text, so it is made only when it is added. Its settings wait till
/// then.
pub struct TextEdit {
    pointer: Value,
    is_multiline: bool,
    id: Option<Id>,
    settings: Vec<Setting>,
}

impl Object for TextEdit {}

impl TextEdit {
    fn new(pointer: Value, is_multiline: bool) -> Self {
        Self { pointer, is_multiline, id: None, settings: Vec::new() }
    }

    fn with(mut self, setting: impl FnOnce(egui::TextEdit) -> egui::TextEdit + 'static) -> Self {
        self.settings.push(Box::new(setting));
        self
    }
}

impl Widget for TextEdit {
    const PARTS: usize = 5;

    fn show(self, machine: &mut Machine, ui: &mut Ui) -> Evaluated<Response> {
        let original = machine.read(&self.pointer)?;
        pay_for_text(machine, original.as_str()?, None)?;
        machine.spend(self.settings.len() * cost::QUESTION)?;
        let mut text = original.as_str()?.to_owned();
        let new =
            if self.is_multiline { egui::TextEdit::multiline } else { egui::TextEdit::singleline };
        let mut edit = new(&mut text).char_limit(MAX_CHARACTERS);
        if let Some(id) = self.id {
            edit = edit.id(id_in_layer(id, ui.layer_id()));
        }
        let response = ui.add(self.settings.into_iter().fold(edit, |edit, setting| setting(edit)));
        if text != original.as_str()? {
            machine.memory.allocate_text(text.len())?;
            machine.write(&self.pointer, Value::string(text))?;
        }
        Ok(response)
    }
}

/// A `FontSelection` is held as the `FontId` or the `TextStyle` that it was made from.
impl Data for FontSelection {
    fn from_value(value: &Value) -> Evaluated<Self> {
        Ok(match value {
            Value::Record(..) => safe::font(FontId::from_value(value)?).into(),
            _ => TextStyle::from_value(value)?.into(),
        })
    }

    fn to_value(self) -> Value {
        match self {
            Self::FontId(font) => font.to_value(),
            Self::Style(style) => style.to_value(),
            Self::Default => TextStyle::Body.to_value(),
        }
    }
}

pub const SECTION: Section = Section {
    title: "egui: text fields",
    crate_name: "egui",
    types: &[("", "#[opaque] #[derive(Borrows)] struct TextEdit; #[opaque] struct FontSelection;")],
    functions: &[
        ui_methods! { machine, [this];
            fn text_edit_singleline(this: &mut Ui, text: &mut String) -> Response {
                TextEdit::new(text.take(), false).add(machine, this)?
            }
            fn text_edit_multiline(this: &mut Ui, text: &mut String) -> Response {
                TextEdit::new(text.take(), true).add(machine, this)?
            }
        },
        methods! { machine;
            fn TextEdit::singleline(text: &mut String) -> TextEdit { TextEdit::new(text, false) }
            fn TextEdit::multiline(text: &mut String) -> TextEdit { TextEdit::new(text, true) }
            fn id_salt(this: TextEdit, salt: Hash<T>) -> TextEdit {
                let salt = hash(machine, &salt)?;
                machine.take_object::<TextEdit>(&this)?.with(move |edit| edit.id_salt(salt))
            }
            fn FontSelection::from(font: FontId) -> FontSelection { font }
            fn FontSelection::from(style: TextStyle) -> FontSelection { style }
        },
        bindings! { machine;
            fn id(this: TextEdit, id: Id) -> TextEdit {
                this.id = Some(id);
                this
            }
            fn hint_text(this: TextEdit, hint: ImplInto<WidgetText>) -> TextEdit {
                let hint = hint.pay(machine)?;
                this.with(move |edit| edit.hint_text(hint))
            }
            fn code_editor(this: TextEdit) -> TextEdit { this.with(|edit| edit.code_editor()) }
            fn desired_width(this: TextEdit, width: f32) -> TextEdit {
                this.with(move |edit| edit.desired_width(safe::length(width)))
            }
            fn desired_rows(this: TextEdit, rows: usize) -> TextEdit {
                this.with(move |edit| edit.desired_rows(rows.min(MAX_ROWS)))
            }
            fn char_limit(this: TextEdit, limit: usize) -> TextEdit {
                this.with(move |edit| edit.char_limit(limit.min(MAX_CHARACTERS)))
            }
            fn min_size(this: TextEdit, size: Vec2) -> TextEdit {
                this.with(move |edit| edit.min_size(safe::size(size)))
            }
            fn margin(this: TextEdit, margin: ImplInto<Margin>) -> TextEdit {
                this.with(move |edit| edit.margin(safe::margin(margin)))
            }
            fn frame(this: TextEdit, frame: Frame) -> TextEdit {
                this.with(move |edit| edit.frame(safe::frame(frame)))
            }
            fn clip_text(this: TextEdit, clip: bool) -> TextEdit {
                this.with(move |edit| edit.clip_text(clip))
            }
            fn lock_focus(this: TextEdit, lock: bool) -> TextEdit {
                this.with(move |edit| edit.lock_focus(lock))
            }
            fn vertical_align(this: TextEdit, align: Align) -> TextEdit {
                this.with(move |edit| edit.vertical_align(align))
            }
            fn password(this: TextEdit, password: bool) -> TextEdit {
                this.with(move |edit| edit.password(password))
            }
            fn interactive(this: TextEdit, interactive: bool) -> TextEdit {
                this.with(move |edit| edit.interactive(interactive))
            }
            fn font(this: TextEdit, font: ImplInto<FontSelection>) -> TextEdit {
                this.with(move |edit| edit.font(font))
            }
            fn text_color(this: TextEdit, color: Color32) -> TextEdit {
                this.with(move |edit| edit.text_color(color))
            }
            fn background_color(this: TextEdit, color: Color32) -> TextEdit {
                this.with(move |edit| edit.background_color(color))
            }
            fn horizontal_align(this: TextEdit, align: Align) -> TextEdit {
                this.with(move |edit| edit.horizontal_align(align))
            }
        },
    ],
    formats: &[],
};
