//! `Slider` and `DragValue`, which edit a number of any type.

use std::{cell::Cell, ops::RangeInclusive, rc::Rc};

use egui::{Color32, Response, SliderClamping, Ui};

use super::{
    builder::{Builder, setters},
    safe,
    text::{WidgetText, paid_string},
    widget::Widget,
};
use crate::{
    ir::TypeKind,
    library::{ImplInto, Section, bindings, enumeration, methods},
    run::{Evaluated, Machine, Value, cast},
};

pub type Slider = Builder<egui::Slider<'static>, Number>;
pub type DragValue = Builder<egui::DragValue<'static>, Number>;

/// The real widget edits a copy of the script's number, which is written back if it has changed.
pub struct Number {
    pointer: Value,
    original: Value,
    copy: Rc<Cell<f64>>,
    /// Whether a slider's range has both negative and positive numbers.
    crosses_zero: bool,
}

impl Number {
    fn new(machine: &mut Machine, pointer: Value) -> Evaluated<Self> {
        let original = machine.read(&pointer)?;
        let copy = Rc::new(Cell::new(as_f64(&original)?));
        Ok(Self { pointer, original, copy, crosses_zero: false })
    }

    fn is_integer(&self) -> bool {
        matches!(self.original, Value::Int(..))
    }

    /// Returns the closure through which egui reads and writes the copy.
    fn get_set(&self) -> impl FnMut(Option<f64>) -> f64 + use<> {
        let copy = Rc::clone(&self.copy);
        let original = self.original.clone();
        move |new| {
            // The copy holds only what the script's type can, so that egui sees what was really
            // stored.
            if let Some(Ok(new)) = new.map(|new| as_f64(&with_type_of(&original, new)?)) {
                copy.set(new);
            }
            copy.get()
        }
    }
}

impl<T: egui::Widget + 'static> Widget for Builder<T, Number> {
    const PARTS: usize = 5;

    fn show(self, machine: &mut Machine, ui: &mut Ui) -> Evaluated<Response> {
        let Number { pointer, original, copy, .. } = self.notes;
        let response = ui.add(self.real);
        if copy.get() != as_f64(&original)? {
            machine.write(&pointer, with_type_of(&original, copy.get())?)?;
        }
        Ok(response)
    }
}

pub fn as_f64(number: &Value) -> Evaluated<f64> {
    Ok(safe::number(match *number {
        Value::F32(number) => number.into(),
        Value::F64(number) => number,
        _ => number.as_int()? as f64,
    }))
}

/// Converts a number, as `as` does, to the type that `example` has.
fn with_type_of(example: &Value, number: f64) -> Evaluated {
    match *example {
        Value::Int(_, int) => cast(&Value::F64(number), TypeKind::Int(int)),
        Value::F32(_) => Ok(Value::F32(number as f32)),
        _ => Ok(Value::F64(number)),
    }
}

fn as_range(range: &Value) -> Evaluated<RangeInclusive<f64>> {
    Ok(as_f64(range.item(0)?)?..=as_f64(range.item(1)?)?)
}

enumeration!(
    CLAMPING = "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]",
    SliderClamping { Always Never Edits }
);

const TYPES: &str = "
    #[opaque] #[derive(Borrows)] struct Slider;
    #[opaque] #[derive(Borrows)] struct DragValue;";

pub const SECTION: Section = Section {
    title: "egui: sliders",
    crate_name: "egui",
    types: &[("", TYPES), ("", CLAMPING)],
    functions: &[
        methods! { machine;
            fn Slider::new(value: &mut N, range: Range<N>) -> Slider {
                let range = as_range(&range)?;
                let mut number = Number::new(machine, value)?;
                number.crosses_zero = range.start() * range.end() < 0.0;
                let slider = egui::Slider::from_get_set(range, number.get_set());
                let slider = if number.is_integer() { slider.integer() } else { slider };
                Slider::new(machine, slider, number)?
            }
            fn prefix(this: Slider, prefix: Display<T>, ty: TypeOf<T>) -> Slider {
                let prefix = paid_string(machine, &prefix, &ty, None)?;
                machine.take_object::<Slider>(&this)?.map(|slider| slider.prefix(prefix))
            }
            fn suffix(this: Slider, suffix: Display<T>, ty: TypeOf<T>) -> Slider {
                let suffix = paid_string(machine, &suffix, &ty, None)?;
                machine.take_object::<Slider>(&this)?.map(|slider| slider.suffix(suffix))
            }
            fn DragValue::new(value: &mut N) -> DragValue {
                let number = Number::new(machine, value)?;
                let mut drag = egui::DragValue::from_get_set(number.get_set());
                if number.is_integer() {
                    let limit = |far| as_f64(&with_type_of(&number.original, far)?);
                    let range = limit(f64::MIN)?..=limit(f64::MAX)?;
                    drag = drag.max_decimals(0).range(range).speed(0.25);
                }
                DragValue::new(machine, drag, number)?
            }
            fn range(this: DragValue, range: Range<N>) -> DragValue {
                let range = as_range(&range)?;
                machine.take_object::<DragValue>(&this)?.map(|drag| drag.range(range))
            }
            fn speed(this: DragValue, speed: N) -> DragValue {
                let speed = as_f64(&speed)?;
                machine.take_object::<DragValue>(&this)?.map(|drag| drag.speed(speed))
            }
        },
        bindings! { machine;
            /// Makes the scale logarithmic. Here a range that crosses zero stays linear.
            fn logarithmic(this: Slider, logarithmic: bool) -> Slider {
                let is_possible = !this.notes.crosses_zero;
                this.map(|slider| slider.logarithmic(logarithmic && is_possible))
            }
            fn text(this: Slider, text: ImplInto<WidgetText>) -> Slider {
                let text = text.pay(machine)?;
                this.map(|slider| slider.text(text))
            }
            fn prefix(this: DragValue, prefix: ImplInto<WidgetText>) -> DragValue {
                machine.spend(super::cost::CONTAINER)?;
                let prefix = prefix.pay(machine)?;
                this.map(|drag| drag.prefix(prefix))
            }
            fn suffix(this: DragValue, suffix: ImplInto<WidgetText>) -> DragValue {
                machine.spend(super::cost::CONTAINER)?;
                let suffix = suffix.pay(machine)?;
                this.map(|drag| drag.suffix(suffix))
            }
        },
        setters! { Slider:
            fn show_value(show: bool);
            fn text_color(color: Color32);
            fn vertical();
            fn clamping(clamping: SliderClamping);
            fn smart_aim(smart_aim: bool);
            fn step_by(step: f64 => safe::number);
            fn drag_value_speed(speed: f64 => safe::number);
            fn integer();
            fn min_decimals(count: usize => safe::decimals);
            fn max_decimals(count: usize => safe::decimals);
            fn fixed_decimals(count: usize => safe::decimals);
            fn trailing_fill(fill: bool);
        },
        setters! { DragValue:
            fn min_decimals(count: usize => safe::decimals);
            fn max_decimals(count: usize => safe::decimals);
            fn fixed_decimals(count: usize => safe::decimals);
        },
    ],
    formats: &[],
};
