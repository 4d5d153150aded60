//! Buttons, check boxes and radio buttons. Each is noted as a [`Control`], so that a test can click
//! it.

use egui::{Color32, CornerRadius, Response, RichText, Sense, Stroke, TextWrapMode, Ui, Vec2};

use super::{
    builder::{Builder, setters},
    pass::{Control, with_state},
    safe,
    text::{WidgetText, paid_text},
    ui::{get, ui_methods},
    widget::Widget,
};
use crate::{
    ir::Comparison,
    library::{ImplInto, Section, bindings, methods},
    run::{Evaluated, Machine, Value},
};

/// The notes of these two are their labels.
pub type Button = Builder<egui::Button<'static>, String>;
pub type RadioButton = Builder<egui::RadioButton<'static>, String>;
/// The real check box borrows its `bool`, so only its text and a pointer are kept until it is
/// added.
pub type Checkbox = Builder<Option<RichText>, Value>;

/// Notes a control unless it is invisible, and returns whether it has.
pub fn note_control(ui: &Ui, label: String, response: &Response, is_button: bool) -> bool {
    if ui.is_visible() {
        with_state(ui.ctx(), |state| {
            state.controls.push(Control { label, rect: response.rect, is_button })
        });
    }
    ui.is_visible()
}

impl Widget for Button {
    fn show(self, _: &mut Machine, ui: &mut Ui) -> Evaluated<Response> {
        let response = ui.add(self.real);
        note_control(ui, self.notes, &response, true);
        Ok(response)
    }
}

impl Widget for RadioButton {
    fn show(self, _: &mut Machine, ui: &mut Ui) -> Evaluated<Response> {
        let response = ui.add(self.real);
        note_control(ui, self.notes, &response, false);
        Ok(response)
    }
}

impl Widget for Checkbox {
    fn show(self, machine: &mut Machine, ui: &mut Ui) -> Evaluated<Response> {
        let mut is_checked = machine.read(&self.notes)?.as_bool()?;
        let label = self.real.as_ref().map_or("", RichText::text).to_owned();
        let response = ui.add(match self.real {
            Some(text) => egui::Checkbox::new(&mut is_checked, text),
            None => egui::Checkbox::without_text(&mut is_checked),
        });
        if response.changed() {
            machine.write(&self.notes, Value::Bool(is_checked))?;
        }
        note_control(ui, label, &response, false);
        Ok(response)
    }
}

/// Makes a builder from a text, and notes that text as its label.
fn labelled<T>(
    machine: &mut Machine,
    text: &Value,
    new: impl FnOnce(RichText) -> T,
) -> Evaluated<Builder<T, String>> {
    let text = paid_text(machine, text)?;
    let label = text.text().to_owned();
    Builder::new(machine, new(text), label)
}

fn button(machine: &mut Machine, text: &Value) -> Evaluated<Button> {
    labelled(machine, text, egui::Button::new)
}

fn selectable(machine: &mut Machine, is_selected: bool, text: &Value) -> Evaluated<Button> {
    labelled(machine, text, |text| egui::Button::selectable(is_selected, text))
}

fn radio(machine: &mut Machine, is_selected: bool, text: &Value) -> Evaluated<RadioButton> {
    labelled(machine, text, |text| egui::RadioButton::new(is_selected, text))
}

fn checkbox(machine: &mut Machine, checked: &Value, text: &Value) -> Evaluated<Checkbox> {
    let text = paid_text(machine, text)?;
    Builder::new(machine, Some(text), checked.clone())
}

/// Adds a widget that stands for one `choice`, and makes that the `current` one when it is clicked.
fn add_choice<W: Widget>(
    machine: &mut Machine,
    ui: &mut Ui,
    [current, choice, text]: [&Value; 3],
    new: fn(&mut Machine, bool, &Value) -> Evaluated<W>,
) -> Evaluated<Response> {
    let value = machine.read(current)?;
    let is_selected = machine.test(Comparison::Equal, &value, choice)?;
    let mut response = new(machine, is_selected, text)?.add(machine, ui)?;
    if response.clicked() && !is_selected {
        machine.write(current, choice.clone())?;
        response.mark_changed();
    }
    Ok(response)
}

const TYPES: &str = "
    #[opaque] struct Button;
    #[opaque] struct RadioButton;
    #[opaque] #[derive(Borrows)] struct Checkbox;";

pub const SECTION: Section = Section {
    title: "egui: buttons",
    crate_name: "egui",
    types: &[("", TYPES)],
    functions: &[
        ui_methods! { machine, [this];
            fn button(this: &mut Ui, text: ImplInto<WidgetText>) -> Response {
                button(machine, &text)?.add(machine, this)?
            }
            fn small_button(this: &mut Ui, text: ImplInto<WidgetText>) -> Response {
                button(machine, &text)?.map(egui::Button::small).add(machine, this)?
            }
            fn link(this: &mut Ui, text: ImplInto<WidgetText>) -> Response {
                let link = labelled(machine, &text, egui::Link::new)?;
                machine.spend(super::cost::WIDGET)?;
                let response = this.add(link.real);
                note_control(this, link.notes, &response, false);
                response
            }
            fn checkbox(this: &mut Ui, checked: &mut bool, text: ImplInto<WidgetText>) -> Response {
                checkbox(machine, &checked, &text)?.add(machine, this)?
            }
            fn radio(this: &mut Ui, selected: bool, text: ImplInto<WidgetText>) -> Response {
                radio(machine, get(&selected)?, &text)?.add(machine, this)?
            }
            fn radio_value(
                this: &mut Ui, current: &mut T, choice: PartialEq<T>, text: ImplInto<WidgetText>
            ) -> Response {
                add_choice(machine, this, [&current, &choice, &text], radio)?
            }
            fn selectable_label(
                this: &mut Ui, selected: bool, text: ImplInto<WidgetText>
            ) -> Response {
                selectable(machine, get(&selected)?, &text)?.add(machine, this)?
            }
            fn selectable_value(
                this: &mut Ui, current: &mut T, choice: PartialEq<T>, text: ImplInto<WidgetText>
            ) -> Response {
                add_choice(machine, this, [&current, &choice, &text], selectable)?
            }
            fn toggle_value(
                this: &mut Ui, selected: &mut bool, text: ImplInto<WidgetText>
            ) -> Response {
                let is_selected = machine.read(&selected)?.as_bool()?;
                let mut response = selectable(machine, is_selected, &text)?.add(machine, this)?;
                if response.clicked() {
                    machine.write(&selected, Value::Bool(!is_selected))?;
                    response.mark_changed();
                }
                response
            }
        },
        methods! { machine;
            fn Button::new(text: ImplInto<WidgetText>) -> Button { button(machine, &text)? }
            fn Button::selectable(selected: bool, text: ImplInto<WidgetText>) -> Button {
                selectable(machine, get(&selected)?, &text)?
            }
            fn RadioButton::new(selected: bool, text: ImplInto<WidgetText>) -> RadioButton {
                radio(machine, get(&selected)?, &text)?
            }
            fn Checkbox::new(checked: &mut bool, text: ImplInto<WidgetText>) -> Checkbox {
                checkbox(machine, &checked, &text)?
            }
            fn Checkbox::without_text(checked: &mut bool) -> Checkbox {
                Checkbox::new(machine, None, checked)?
            }
        },
        bindings! { machine;
            fn shortcut_text(this: Button, text: ImplInto<WidgetText>) -> Button {
                machine.spend(super::cost::WIDGET)?;
                let text = text.pay(machine)?;
                this.map(|button| button.shortcut_text(text))
            }
        },
        setters! { Button:
            fn min_size(size: Vec2 => safe::size);
            fn fill(color: ImplInto<Color32>);
            fn stroke(stroke: ImplInto<Stroke> => safe::stroke);
            fn corner_radius(radius: ImplInto<CornerRadius>);
            fn selected(selected: bool);
            fn small();
            fn frame(frame: bool);
            fn frame_when_inactive(frame: bool);
            fn sense(sense: Sense);
            fn wrap();
            fn truncate();
            fn wrap_mode(mode: TextWrapMode);
        },
    ],
    formats: &[],
};
