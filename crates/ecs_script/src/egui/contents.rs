//! Runs a script's closure as the contents of one of egui's containers.

use std::slice;

use egui::Ui;

use super::ui::ui_value;
use crate::run::{Evaluated, Machine, Value};

/// Every container is given this one type of closure, so that its generic code is compiled only
/// once.
pub type AddContents<'a> = &'a mut dyn FnMut(&mut Ui) -> Value;

/// Pays for a container, and lets `show` show it with the script's closure as its contents.
pub fn contents<T>(
    machine: &mut Machine,
    steps: usize,
    closure: &mut Value,
    show: impl FnOnce(AddContents) -> T,
) -> Evaluated<T> {
    machine.spend(steps)?;
    carry_error(&mut |ui| call_with_ui(machine, closure, ui, false), show)
}

/// egui's closures cannot fail, so an error waits here until the container has finished.
pub fn carry_error<T>(
    add_contents: &mut dyn FnMut(&mut Ui) -> Evaluated,
    show: impl FnOnce(AddContents) -> T,
) -> Evaluated<T> {
    let mut failure = None;
    let shown = show(&mut |ui| {
        add_contents(ui).unwrap_or_else(|error| {
            failure = Some(error);
            Value::UNIT
        })
    });
    failure.map_or(Ok(shown), Err)
}

/// Calls a closure that takes a `&mut Ui`.
pub fn call_with_ui(
    machine: &mut Machine,
    closure: &mut Value,
    ui: &mut Ui,
    is_grid: bool,
) -> Evaluated {
    with_script_ui(machine, ui, is_grid, &mut |machine, ui| machine.call_closure(closure, [ui]))
}

/// Lends a real `Ui` to the script, and gives `work` the script's `&mut Ui` for it.
pub fn with_script_ui(
    machine: &mut Machine,
    ui: &mut Ui,
    is_grid: bool,
    work: &mut dyn FnMut(&mut Machine, Value) -> Evaluated,
) -> Evaluated {
    let context = ui.ctx().clone();
    machine.lend(slice::from_mut(ui), |machine, mut handles| {
        let ui = ui_value(handles.pop().unwrap_or(Value::UNIT), is_grid, context);
        let done =
            machine.with_temporary(ui, |machine, place| work(machine, Value::Pointer(place)));
        done.map(|(result, _)| result)
    })
}

/// Calls a closure with a `&mut` to a value. Returns its result, and what has become of the value.
pub fn call_with_mutable(
    machine: &mut Machine,
    closure: &mut Value,
    value: Value,
) -> Evaluated<(Value, Value)> {
    machine.with_temporary(value, |machine, place| {
        machine.call_closure(closure, [Value::Pointer(place)])
    })
}
