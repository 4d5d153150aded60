//! `ui.add` and its relatives, which take any widget.

use egui::{Response, Ui};

use super::{
    buttons::{Button, Checkbox, RadioButton},
    cost,
    displays::{Label, ProgressBar, Separator, Spinner},
    numbers::{DragValue, Slider},
    safe,
    text_edit::TextEdit,
    ui::{get, ui_methods},
};
use crate::{
    diagnostics::ErrorKind,
    library::Section,
    run::{Evaluated, Machine, Object, Value},
};

/// This is egui's `Widget` for a script's builders, which may read and write the script's values.
pub trait Widget: Object + Sized {
    /// How many of egui's simple widgets it is made of.
    const PARTS: usize = 1;

    fn show(self, machine: &mut Machine, ui: &mut Ui) -> Evaluated<Response>;

    fn add(self, machine: &mut Machine, ui: &mut Ui) -> Evaluated<Response> {
        machine.spend(Self::PARTS * cost::WIDGET)?;
        self.show(machine, ui)
    }
}

/// Finds out which widget a value is, and adds it.
fn add_any(machine: &mut Machine, ui: &mut Ui, widget: &Value) -> Evaluated<Response> {
    macro_rules! add_one_of {
        ($($ty:ty),*) => {$(
            if machine.is_object::<$ty>(widget) {
                return machine.take_object::<$ty>(widget)?.add(machine, ui);
            }
        )*};
    }
    add_one_of!(
        Button,
        Label,
        Slider,
        DragValue,
        TextEdit,
        Checkbox,
        RadioButton,
        ProgressBar,
        Separator,
        Spinner
    );
    if let Value::Function(_) | Value::Closure(_) = widget {
        return Err(ErrorKind::unsupported("ui.add(|ui| …)").into());
    }
    Err(ErrorKind::Mismatch { expected: "impl egui::Widget".to_owned(), found: "_".to_owned() }
        .into())
}

/// Adds a widget through one of egui's functions that place it, such as `add_sized`.
fn add_through(
    machine: &mut Machine,
    widget: &Value,
    place: impl FnOnce(&mut dyn FnMut(&mut Ui) -> Response) -> Response,
) -> Evaluated<Response> {
    machine.spend(cost::WIDGET / 2)?;
    let mut failure = None;
    let response = place(&mut |ui| {
        add_any(machine, ui, widget).unwrap_or_else(|error| {
            failure = Some(error);
            ui.response()
        })
    });
    failure.map_or(Ok(response), Err)
}

pub const SECTION: Section = Section {
    title: "egui: adding widgets",
    crate_name: "egui",
    types: &[],
    functions: &[ui_methods! { machine, [this];
        fn add(this: &mut Ui, widget: T) -> Response { add_any(machine, this, &widget)? }
        fn add_sized(this: &mut Ui, size: ImplInto<Vec2>, widget: T) -> Response {
            let size = safe::size(get(&size)?);
            add_through(machine, &widget, |widget| this.add_sized(size, widget))?
        }
        fn add_enabled(this: &mut Ui, enabled: bool, widget: T) -> Response {
            let enabled = get(&enabled)?;
            add_through(machine, &widget, |widget| this.add_enabled(enabled, widget))?
        }
        fn add_visible(this: &mut Ui, visible: bool, widget: T) -> Response {
            let visible = get(&visible)?;
            add_through(machine, &widget, |widget| this.add_visible(visible, widget))?
        }
        fn put(this: &mut Ui, rect: Rect, widget: T) -> Response {
            let rect = safe::rect(get(&rect)?);
            add_through(machine, &widget, |widget| this.put(rect, widget))?
        }
        fn place(this: &mut Ui, rect: Rect, widget: T) -> Response {
            let rect = safe::rect(get(&rect)?);
            add_through(machine, &widget, |widget| this.place(rect, widget))?
        }
    }],
    formats: &[],
};
