//! How a script holds a `Ui`, and what it may ask of one.
//!
//! A script's `Ui` is a record of a handle to the real one, a draft of its style, whether it is a
//! grid, and its context. `spacing_mut` and its like point into the draft, which is given to the
//! real `Ui` when that is next used.

use egui::{Context, Id, LayerId, Layout, Rect, Sense, Style, Ui, Vec2};

use super::{
    builder::{Reusable, setters},
    context::hash,
    cost,
    pass::pay_to_draw,
    safe,
    shared::Shared,
    style::safe_style,
};
use crate::{
    library::{Data, Section, bindings, methods},
    run::{Evaluated, Machine, Object, Value},
};

pub type UiBuilder = Reusable<egui::UiBuilder>;

impl Object for Ui {}

const HANDLE: usize = 0;
const DRAFT_STYLE: usize = 1;
const IS_GRID: usize = 2;

pub fn ui_value(handle: Value, is_grid: bool, context: Context) -> Value {
    Value::tuple([handle, Value::UNIT, Value::Bool(is_grid), context.to_value()])
}

/// Borrows the real `Ui` behind a script's `&Ui` or `&mut Ui`.
pub fn with_ui(
    machine: &mut Machine,
    reference: &Value,
    work: &mut dyn FnMut(&mut Machine, &mut Ui) -> Evaluated,
) -> Evaluated {
    machine.spend(cost::QUESTION)?;
    let is_mutable = matches!(reference, Value::Pointer(_));
    let record = if is_mutable { machine.read(reference)? } else { reference.clone() };
    machine.with_object(record.item(HANDLE)?, |machine, ui: &mut Ui| {
        if let draft @ Value::Record(..) = record.item(DRAFT_STYLE)? {
            machine.spend(cost::STYLE)?;
            ui.set_style(safe_style(Style::from_value(draft)?));
            if is_mutable {
                let place = machine.memory.part(reference.as_place()?, DRAFT_STYLE)?;
                machine.memory.write(place, Value::UNIT)?;
            }
        }
        work(machine, ui)
    })
}

/// Makes a draft of the style of a `&mut Ui`, and returns a pointer to it.
pub fn draft_style(machine: &mut Machine, pointer: &Value) -> Evaluated {
    machine.spend(cost::STYLE)?;
    let style = with_ui(machine, pointer, &mut |_, ui| Ok(Style::clone(ui.style()).to_value()))?;
    let place = machine.memory.part(pointer.as_place()?, DRAFT_STYLE)?;
    machine.memory.write(place, style)?;
    Ok(Value::Pointer(place))
}

/// Makes a list of functions like `methods!`, for those that need a `Ui`. The parameter in brackets
/// is the real `Ui` in the body, and the others are `Value`s that the body may `get` real values
/// from.
macro_rules! ui_methods {
    ($machine:ident, [$ui:ident]; $(
        $(#[doc = $summary:literal])?
        fn $name:ident($($parameter:ident: $ty:ty),*) $(-> $result:ty)? $body:block
    )*) => {
        crate::library::methods! { $machine; $(
            $(#[doc = $summary])?
            fn $name($($parameter: $ty),*) $(-> $result)? {
                super::ui::with_ui($machine, &$ui, &mut |$machine, $ui| {
                    let result = $body;
                    crate::library::IntoValue::into_value(result, $machine)
                })?
            }
        )*}
    };
}
pub(super) use ui_methods;

/// Converts an argument to whichever real type is wanted.
pub fn get<T: Data>(value: &Value) -> Evaluated<T> {
    T::from_value(value)
}

/// Pays for a widget that takes up a size of the script's choice.
fn pay_for_size(machine: &mut Machine, size: &Value) -> Evaluated<Vec2> {
    machine.spend(cost::WIDGET)?;
    get(size).map(safe::size)
}

/// egui panics if one id is used in two layers, so each layer gets ids of its own.
pub fn id_in_layer(id: Id, layer: LayerId) -> Id {
    id.with(layer)
}

const TYPES: &str = "
    #[opaque] #[deref(Context)] struct Ui;
    #[opaque] #[derive(Clone, Default)] struct UiBuilder;";

pub const SECTION: Section = Section {
    title: "egui: `Ui`",
    crate_name: "egui",
    types: &[("", TYPES)],
    functions: &[
        methods! { machine;
            /// Makes a root `Ui`, which panels can be shown in.
            fn Ui::new(context: Context, id: Id, builder: UiBuilder) -> Ui {
                let context: Context = get(&context)?;
                pay_to_draw(machine, &context, cost::CONTAINER)?;
                let builder = egui::UiBuilder { id_source: None, ..get::<UiBuilder>(&builder)?.0 };
                let layer = builder.layer_id.unwrap_or_else(LayerId::background);
                let id = id_in_layer(get(&id)?, layer);
                let handle = machine.add_object(Ui::new(context.clone(), id, builder))?;
                ui_value(handle, false, context)
            }
            fn ctx(this: &Ui) -> &Context { get::<Context>(&this)? }
            fn id_salt(this: UiBuilder, salt: Hash<T>) -> UiBuilder {
                Reusable(get::<UiBuilder>(&this)?.0.id_salt(hash(machine, &salt)?))
            }
            /// Leaves a gap. In a `Grid` it does nothing.
            fn add_space(this: &mut Ui, amount: f32) {
                if !machine.read(&this)?.item(IS_GRID)?.as_bool()? {
                    let amount: f32 = get(&amount)?;
                    let amount = if amount.is_nan() { 0.0 } else { safe::coordinate(amount) };
                    with_ui(machine, &this, &mut |_, ui| {
                        ui.add_space(amount);
                        Ok(Value::UNIT)
                    })?;
                }
            }
        },
        bindings! { machine;
            fn UiBuilder::new() -> UiBuilder { Reusable(egui::UiBuilder::new()) }
            fn UiBuilder::default() -> UiBuilder { Reusable(egui::UiBuilder::new()) }
        },
        setters! { UiBuilder:
            fn layer_id(layer: LayerId);
            fn max_rect(rect: Rect => safe::rect);
            fn layout(layout: Layout => safe::layout);
            fn sense(sense: Sense);
            fn disabled();
            fn invisible();
        },
        ui_methods! { machine, [this];
            fn id(this: &Ui) -> Id { this.id() }
            fn next_auto_id(this: &Ui) -> Id { this.next_auto_id() }
            fn make_persistent_id(this: &Ui, salt: Hash<T>) -> Id {
                this.make_persistent_id(hash(machine, &salt)?)
            }
            fn layer_id(this: &Ui) -> LayerId { this.layer_id() }
            fn is_enabled(this: &Ui) -> bool { this.is_enabled() }
            fn is_visible(this: &Ui) -> bool { this.is_visible() }
            fn disable(this: &mut Ui) { this.disable() }
            fn set_opacity(this: &mut Ui, opacity: f32) {
                this.set_opacity(safe::fraction(get(&opacity)?))
            }
            fn close(this: &Ui) {
                machine.spend(cost::COPY)?;
                this.close()
            }
            fn painter(this: &Ui) -> &Painter { Shared::new(this.painter().clone()) }
            fn painter_at(this: &Ui, rect: Rect) -> Painter {
                Shared::new(this.painter_at(safe::rect(get(&rect)?)))
            }

            fn available_size(this: &Ui) -> Vec2 { this.available_size() }
            fn available_width(this: &Ui) -> f32 { this.available_width() }
            fn available_height(this: &Ui) -> f32 { this.available_height() }
            fn available_size_before_wrap(this: &Ui) -> Vec2 { this.available_size_before_wrap() }
            fn available_rect_before_wrap(this: &Ui) -> Rect { this.available_rect_before_wrap() }
            fn min_rect(this: &Ui) -> Rect { this.min_rect() }
            fn min_size(this: &Ui) -> Vec2 { this.min_size() }
            fn max_rect(this: &Ui) -> Rect { this.max_rect() }
            fn clip_rect(this: &Ui) -> Rect { this.clip_rect() }
            fn cursor(this: &Ui) -> Rect { this.cursor() }
            fn next_widget_position(this: &Ui) -> Pos2 { this.next_widget_position() }
            fn is_rect_visible(this: &Ui, rect: Rect) -> bool { this.is_rect_visible(get(&rect)?) }
            fn ui_contains_pointer(this: &Ui) -> bool {
                machine.spend(cost::COPY)?;
                this.ui_contains_pointer()
            }
            fn rect_contains_pointer(this: &Ui, rect: Rect) -> bool {
                machine.spend(cost::COPY)?;
                this.rect_contains_pointer(safe::rect(get(&rect)?))
            }

            fn set_min_size(this: &mut Ui, size: Vec2) {
                this.set_min_size(safe::size(get(&size)?))
            }
            fn set_max_size(this: &mut Ui, size: Vec2) {
                this.set_max_size(safe::size(get(&size)?))
            }
            fn set_min_width(this: &mut Ui, width: f32) {
                this.set_min_width(safe::length(get(&width)?))
            }
            fn set_max_width(this: &mut Ui, width: f32) {
                this.set_max_width(safe::length(get(&width)?))
            }
            fn set_width(this: &mut Ui, width: f32) { this.set_width(safe::length(get(&width)?)) }
            fn set_min_height(this: &mut Ui, height: f32) {
                this.set_min_height(safe::length(get(&height)?))
            }
            fn set_max_height(this: &mut Ui, height: f32) {
                this.set_max_height(safe::length(get(&height)?))
            }
            fn set_height(this: &mut Ui, height: f32) {
                this.set_height(safe::length(get(&height)?))
            }
            fn set_clip_rect(this: &mut Ui, rect: Rect) {
                this.set_clip_rect(safe::rect(get(&rect)?))
            }
            fn take_available_space(this: &mut Ui) {
                this.set_min_size(safe::size(this.available_size()))
            }
            fn end_row(this: &mut Ui) {
                machine.spend(cost::WIDGET / 2)?;
                this.end_row()
            }
            fn scroll_to_cursor(this: &Ui, align: Option<Align>) {
                this.scroll_to_cursor(get(&align)?)
            }

            fn allocate_response(this: &mut Ui, size: Vec2, sense: Sense) -> Response {
                this.allocate_response(pay_for_size(machine, &size)?, get(&sense)?)
            }
            fn allocate_exact_size(this: &mut Ui, size: Vec2, sense: Sense) -> (Rect, Response) {
                this.allocate_exact_size(pay_for_size(machine, &size)?, get(&sense)?)
            }
            fn allocate_at_least(this: &mut Ui, size: Vec2, sense: Sense) -> (Rect, Response) {
                this.allocate_at_least(pay_for_size(machine, &size)?, get(&sense)?)
            }
            fn allocate_space(this: &mut Ui, size: Vec2) -> (Id, Rect) {
                this.allocate_space(pay_for_size(machine, &size)?)
            }
            fn allocate_painter(this: &mut Ui, size: Vec2, sense: Sense) -> (Response, Painter) {
                let size = pay_for_size(machine, &size)?;
                let (response, painter) = this.allocate_painter(size, get(&sense)?);
                (response, Shared::new(painter))
            }
            fn advance_cursor_after_rect(this: &mut Ui, rect: Rect) -> Id {
                machine.spend(cost::WIDGET)?;
                this.advance_cursor_after_rect(safe::rect(get(&rect)?))
            }
            fn allocate_rect(this: &mut Ui, rect: Rect, sense: Sense) -> Response {
                machine.spend(cost::WIDGET)?;
                this.allocate_rect(safe::rect(get(&rect)?), get(&sense)?)
            }
            fn interact(this: &Ui, rect: Rect, id: Id, sense: Sense) -> Response {
                machine.spend(cost::WIDGET)?;
                let id = id_in_layer(get(&id)?, this.layer_id());
                this.interact(safe::rect(get(&rect)?), id, get(&sense)?)
            }
            fn response(this: &Ui) -> Response {
                machine.spend(cost::COPY)?;
                this.response()
            }
        },
    ],
    formats: &[],
};
