//! Rows, columns and alignment.

use egui::{Align, Align2, Direction, Layout, Pos2, Rect, Ui, Vec2};

use super::{
    contents::{call_with_mutable, contents},
    context::hash,
    cost::WIDGET,
    safe,
    ui::{UiBuilder, get, ui_methods, ui_value},
};
use crate::{
    library::{Data, Section, bindings, debug_as, enumeration, opaque},
    run::{Evaluated, Machine, Value},
};

const MAX_COLUMNS: usize = 1_000;

opaque!(Layout: Eq);
enumeration!(
    ALIGN = "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]",
    Align { Min Center Max }
);
enumeration!(
    DIRECTION = "#[derive(Clone, Copy, Debug, PartialEq, Eq)]",
    Direction { LeftToRight RightToLeft TopDown BottomUp }
);

impl Data for Align2 {
    fn from_value(value: &Value) -> Evaluated<Self> {
        get(value.item(0)?).map(Self)
    }

    fn to_value(self) -> Value {
        Value::tuple([self.0.to_value()])
    }
}

fn columns(machine: &mut Machine, ui: &mut Ui, count: usize, closure: &mut Value) -> Evaluated {
    if !(1..=MAX_COLUMNS).contains(&count) {
        return Err(safe::cannot_draw(&format!("ui.columns({count}, …)")));
    }
    machine.spend(WIDGET * count)?;
    let context = ui.ctx().clone();
    let width_of_gaps = (ui.spacing().item_spacing.x + 1.0) * count as f32;
    from_top_left(ui, width_of_gaps, &mut |ui| {
        ui.columns(count, |columns| {
            machine.lend(columns, |machine, handles| {
                let columns =
                    handles.into_iter().map(|handle| ui_value(handle, false, context.clone()));
                call_with_mutable(machine, closure, Value::list(columns.collect()))
                    .map(|(result, _)| result)
            })
        })
    })
}

/// Columns, grids and panels start from a corner at the top left, and egui panics in a layout that
/// has none. There, this gives them a layout of their own.
pub fn from_top_left(
    ui: &mut Ui,
    least_width: f32,
    show: &mut dyn FnMut(&mut Ui) -> Evaluated,
) -> Evaluated {
    let room = ui.available_rect_before_wrap();
    let has_corner = ui.cursor().min.is_finite() && !ui.layout().prefer_right_to_left();
    if has_corner && room.is_finite() && room.width() >= least_width {
        return show(ui);
    }
    let size = Vec2::new(safe::length(room.width()).max(least_width), 0.0);
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), show).inner
}

const TYPES: &str = "
    #[opaque] #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] struct Layout;
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] struct Align2([Align; 2]);";

pub const SECTION: Section = Section {
    title: "egui: layouts",
    crate_name: "egui",
    types: &[("", TYPES), ("", ALIGN), ("", DIRECTION)],
    functions: &[
        ui_methods! { machine, [this];
            fn horizontal(this: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                contents(machine, WIDGET, &mut add, |add| this.horizontal(add))?
            }
            fn horizontal_top(this: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                contents(machine, WIDGET, &mut add, |add| this.horizontal_top(add))?
            }
            fn horizontal_centered(this: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                contents(machine, WIDGET, &mut add, |add| this.horizontal_centered(add))?
            }
            fn horizontal_wrapped(this: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                contents(machine, WIDGET, &mut add, |add| this.horizontal_wrapped(add))?
            }
            fn vertical(this: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                contents(machine, WIDGET, &mut add, |add| this.vertical(add))?
            }
            fn vertical_centered(this: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                contents(machine, WIDGET, &mut add, |add| this.vertical_centered(add))?
            }
            fn vertical_centered_justified(this: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                contents(machine, WIDGET, &mut add, |add| this.vertical_centered_justified(add))?
            }
            fn centered_and_justified(this: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                contents(machine, WIDGET, &mut add, |add| this.centered_and_justified(add))?
            }
            fn group(this: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                contents(machine, WIDGET, &mut add, |add| this.group(add))?
            }
            fn scope(this: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                contents(machine, WIDGET, &mut add, |add| this.scope(add))?
            }
            fn with_layout(this: &mut Ui, layout: Layout, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                let layout = safe::layout(get(&layout)?);
                contents(machine, WIDGET, &mut add, |add| this.with_layout(layout, add))?
            }
            fn scope_builder(
                this: &mut Ui, builder: UiBuilder, add: Fn<&mut Ui, R>
            ) -> InnerResponse<R> {
                let mut builder = get::<UiBuilder>(&builder)?.0;
                // egui panics if one id is used in two layers.
                if let Some(layer) = builder.layer_id {
                    builder = builder.id_salt(layer);
                }
                contents(machine, WIDGET, &mut add, |add| this.scope_builder(builder, add))?
            }
            fn push_id(this: &mut Ui, salt: Hash<T>, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                let salt = hash(machine, &salt)?;
                contents(machine, WIDGET, &mut add, |add| this.push_id(salt, add))?
            }
            fn add_enabled_ui(
                this: &mut Ui, enabled: bool, add: Fn<&mut Ui, R>
            ) -> InnerResponse<R> {
                let enabled = get(&enabled)?;
                contents(machine, WIDGET, &mut add, |add| this.add_enabled_ui(enabled, add))?
            }
            fn indent(this: &mut Ui, salt: Hash<T>, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                if !this.layout().is_vertical() {
                    return Err(safe::cannot_draw("ui.horizontal(|ui| ui.indent(…))"));
                }
                let salt = hash(machine, &salt)?;
                contents(machine, WIDGET, &mut add, |add| this.indent(salt, add))?
            }
            fn allocate_ui(this: &mut Ui, size: Vec2, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                let size = safe::size(get(&size)?);
                contents(machine, WIDGET, &mut add, |add| this.allocate_ui(size, add))?
            }
            fn allocate_ui_with_layout(
                this: &mut Ui, size: Vec2, layout: Layout, add: Fn<&mut Ui, R>
            ) -> InnerResponse<R> {
                let size = safe::size(get(&size)?);
                let layout = safe::layout(get(&layout)?);
                contents(machine, WIDGET, &mut add, |add| {
                    this.allocate_ui_with_layout(size, layout, add)
                })?
            }
            fn columns(this: &mut Ui, count: usize, add: Fn<&mut [Ui], R>) -> R {
                columns(machine, this, get(&count)?, &mut add)?
            }
            fn layout(this: &Ui) -> &Layout { *this.layout() }
        },
        bindings! { machine;
            fn Layout::default() -> Layout { .. }
            fn Layout::left_to_right(align: Align) -> Layout { .. }
            fn Layout::right_to_left(align: Align) -> Layout { .. }
            fn Layout::top_down(align: Align) -> Layout { .. }
            fn Layout::top_down_justified(align: Align) -> Layout { .. }
            fn Layout::bottom_up(align: Align) -> Layout { .. }
            fn Layout::centered_and_justified(direction: Direction) -> Layout { .. }
            fn Layout::from_main_dir_and_cross_align(
                direction: Direction, align: Align
            ) -> Layout { .. }
            fn with_main_wrap(this: Layout, wrap: bool) -> Layout { .. }
            fn with_main_align(this: Layout, align: Align) -> Layout { .. }
            fn with_cross_align(this: Layout, align: Align) -> Layout { .. }
            fn with_main_justify(this: Layout, justify: bool) -> Layout { .. }
            fn with_cross_justify(this: Layout, justify: bool) -> Layout { .. }

            fn Align::LEFT() -> Align { const }
            fn Align::RIGHT() -> Align { const }
            fn Align::TOP() -> Align { const }
            fn Align::BOTTOM() -> Align { const }
            fn Align2::LEFT_TOP() -> Align2 { const }
            fn Align2::LEFT_CENTER() -> Align2 { const }
            fn Align2::LEFT_BOTTOM() -> Align2 { const }
            fn Align2::CENTER_TOP() -> Align2 { const }
            fn Align2::CENTER_CENTER() -> Align2 { const }
            fn Align2::CENTER_BOTTOM() -> Align2 { const }
            fn Align2::RIGHT_TOP() -> Align2 { const }
            fn Align2::RIGHT_CENTER() -> Align2 { const }
            fn Align2::RIGHT_BOTTOM() -> Align2 { const }
            fn anchor_size(this: Align2, position: Pos2, size: Vec2) -> Rect { .. }
            fn align_size_within_rect(this: Align2, size: Vec2, frame: Rect) -> Rect { .. }
            fn pos_in_rect(this: Align2, frame: &Rect) -> Pos2 { .. }
        },
    ],
    formats: &[("Align2", debug_as::<Align2>())],
};
