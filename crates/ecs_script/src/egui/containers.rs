//! The containers that sit inside a `Ui`: grids, scroll areas, collapsing headers and menus.

use egui::{CollapsingResponse, InnerResponse, MenuBar, Ui, Vec2, Vec2b};

use super::{
    builder::{Builder, Reusable, setters},
    buttons::note_control,
    contents::{AddContents, call_with_ui, carry_error, contents, with_script_ui},
    context::hash,
    cost::{CONTAINER, LAYER},
    layout::from_top_left,
    pass::with_state,
    safe,
    text::{WidgetText, paid_text},
    ui::{get, ui_methods},
};
use crate::{
    library::{Data, ImplInto, Section, bindings, methods, structs},
    run::{Evaluated, Machine, Value},
};

const MAX_ROWS: usize = 1_000_000;

type Grid = Builder<egui::Grid>;
type ScrollArea = Reusable<egui::ScrollArea>;
type CollapsingHeader = Builder<egui::CollapsingHeader>;
type ComboBox = Builder<egui::ComboBox>;

structs!(CollapsingResponse<Value> { header_response, body_response, body_returned, openness });

/// Shows a button that may open a menu. Only a menu that is open costs a layer.
fn with_menu(
    machine: &mut Machine,
    closure: &mut Value,
    show: impl FnOnce(AddContents) -> InnerResponse<Option<Value>>,
) -> Evaluated<InnerResponse<Option<Value>>> {
    machine.spend(CONTAINER)?;
    let mut add_menu = |ui: &mut Ui| {
        machine.spend(LAYER)?;
        call_with_ui(machine, closure, ui, false)
    };
    carry_error(&mut add_menu, show)
}

const TYPES: &str = "
    #[opaque] struct Grid;
    #[opaque] #[derive(Clone, Debug)] struct ScrollArea;
    struct ScrollAreaOutput<R> { inner: R, content_size: Vec2, inner_rect: Rect }
    #[opaque] struct CollapsingHeader;
    struct CollapsingResponse<R> {
        header_response: Response, body_response: Option<Response>, body_returned: Option<R>,
        openness: f32,
    }
    #[opaque] struct ComboBox;
    #[opaque] #[derive(Clone, Debug)] struct MenuBar;";

pub const SECTION: Section = Section {
    title: "egui: grids, scroll areas and menus",
    crate_name: "egui",
    types: &[("", TYPES)],
    functions: &[
        methods! { machine;
            fn Grid::new(salt: Hash<T>) -> Grid {
                let grid = egui::Grid::new(hash(machine, &salt)?);
                Grid::new(machine, grid, ())?
            }
            fn id_salt(this: ScrollArea, salt: Hash<T>) -> ScrollArea {
                Reusable(get::<ScrollArea>(&this)?.0.id_salt(hash(machine, &salt)?))
            }
            fn id_salt(this: CollapsingHeader, salt: Hash<T>) -> CollapsingHeader {
                let salt = hash(machine, &salt)?;
                machine.take_object::<CollapsingHeader>(&this)?.map(|header| header.id_salt(salt))
            }
            fn MenuBar::new() -> MenuBar {}
            fn ComboBox::new(salt: Hash<T>, label: ImplInto<WidgetText>) -> ComboBox {
                let salt = hash(machine, &salt)?;
                let combo_box = egui::ComboBox::new(salt, paid_text(machine, &label)?);
                ComboBox::new(machine, combo_box, ())?
            }
            fn ComboBox::from_id_salt(salt: Hash<T>) -> ComboBox {
                let combo_box = egui::ComboBox::from_id_salt(hash(machine, &salt)?);
                ComboBox::new(machine, combo_box, ())?
            }
        },
        bindings! { machine;
            fn ScrollArea::vertical() -> ScrollArea { Reusable(egui::ScrollArea::vertical()) }
            fn ScrollArea::horizontal() -> ScrollArea { Reusable(egui::ScrollArea::horizontal()) }
            fn ScrollArea::both() -> ScrollArea { Reusable(egui::ScrollArea::both()) }
            fn ScrollArea::new(scroll: ImplInto<Vec2b>) -> ScrollArea {
                Reusable(egui::ScrollArea::new(scroll))
            }
            fn CollapsingHeader::new(text: ImplInto<WidgetText>) -> CollapsingHeader {
                let header = egui::CollapsingHeader::new(text.pay(machine)?);
                Builder::new(machine, header, ())?
            }
            fn ComboBox::from_label(label: ImplInto<WidgetText>) -> ComboBox {
                let combo_box = egui::ComboBox::from_label(label.pay(machine)?);
                Builder::new(machine, combo_box, ())?
            }
            fn selected_text(this: ComboBox, text: ImplInto<WidgetText>) -> ComboBox {
                let text = text.pay(machine)?;
                this.map(|combo_box| combo_box.selected_text(text))
            }
        },
        setters! { Grid:
            fn num_columns(count: usize);
            fn striped(striped: bool);
            fn spacing(spacing: ImplInto<Vec2> => safe::size);
            fn min_col_width(width: f32 => safe::length);
            fn max_col_width(width: f32 => safe::length);
            fn min_row_height(height: f32 => safe::length);
        },
        setters! { ScrollArea:
            fn max_width(width: f32 => safe::length);
            fn max_height(height: f32 => safe::length);
            fn min_scrolled_height(height: f32 => safe::length);
            fn auto_shrink(shrink: ImplInto<Vec2b>);
            fn stick_to_bottom(stick: bool);
            fn stick_to_right(stick: bool);
        },
        setters! { CollapsingHeader:
            fn default_open(open: bool);
            fn open(open: Option<bool>);
            fn enabled(enabled: bool);
        },
        setters! { ComboBox:
            fn width(width: f32 => safe::length);
            fn height(height: f32 => safe::length);
        },
        ui_methods! { machine, [ui];
            fn show(this: Grid, ui: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                machine.spend(CONTAINER)?;
                from_top_left(ui, 0.0, &mut |ui| {
                    let grid: Grid = machine.take_object(&this)?;
                    let mut add_cells = |ui: &mut Ui| call_with_ui(machine, &mut add, ui, true);
                    carry_error(&mut add_cells, |add| grid.real.show(ui, add).to_value())
                })?
            }
            fn show(this: ScrollArea, ui: &mut Ui, add: Fn<&mut Ui, R>) -> ScrollAreaOutput<R> {
                let area = get::<ScrollArea>(&this)?.0;
                let output = contents(machine, CONTAINER, &mut add, |add| area.show(ui, add))?;
                (output.inner, output.content_size, output.inner_rect)
            }
            fn show(
                this: CollapsingHeader, ui: &mut Ui, add: Fn<&mut Ui, R>
            ) -> CollapsingResponse<R> {
                let header: CollapsingHeader = machine.take_object(&this)?;
                contents(machine, CONTAINER, &mut add, |add| header.real.show(ui, add))?
            }
            fn ui(this: MenuBar, ui: &mut Ui, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                from_top_left(ui, 0.0, &mut |ui| {
                    contents(machine, CONTAINER, &mut add, |add| MenuBar::new().ui(ui, add).to_value())
                })?
            }
            fn show_rows(
                this: ScrollArea, ui: &mut Ui, row_height: f32, count: usize,
                add: Fn<&mut Ui, Range<usize>, R>
            ) -> ScrollAreaOutput<R> {
                machine.spend(CONTAINER)?;
                let area = get::<ScrollArea>(&this)?.0;
                let row_height = safe::between(get(&row_height)?, 1.0, 1_000.0);
                let count = count.as_usize()?.min(MAX_ROWS);
                let output = area.show_rows(ui, row_height, count, |ui, rows| {
                    let rows = (rows.start, rows.end).to_value();
                    with_script_ui(machine, ui, false, &mut |machine, ui| {
                        machine.call_closure(&mut add, [ui, rows.clone()])
                    })
                });
                (output.inner?, output.content_size, output.inner_rect)
            }
            fn show_ui(
                this: ComboBox, ui: &mut Ui, add: Fn<&mut Ui, R>
            ) -> InnerResponse<Option<R>> {
                let combo_box: ComboBox = machine.take_object(&this)?;
                with_menu(machine, &mut add, |add| combo_box.real.show_ui(ui, add))?
            }
        },
        ui_methods! { machine, [this];
            fn collapsing(
                this: &mut Ui, text: ImplInto<WidgetText>, add: Fn<&mut Ui, R>
            ) -> CollapsingResponse<R> {
                let text = paid_text(machine, &text)?;
                contents(machine, CONTAINER, &mut add, |add| this.collapsing(text, add))?
            }
            fn menu_button(
                this: &mut Ui, text: ImplInto<WidgetText>, add: Fn<&mut Ui, R>
            ) -> InnerResponse<Option<R>> {
                let text = paid_text(machine, &text)?;
                let label = text.text().to_owned();
                let first = with_state(this.ctx(), |state| state.controls.len());
                let shown = with_menu(machine, &mut add, |add| this.menu_button(text, add))?;
                // The button was drawn before the controls in its menu, though it is noted after
                // them.
                if note_control(this, label, &shown.response, true) {
                    with_state(this.ctx(), |state| state.controls[first..].rotate_right(1));
                }
                shown
            }
        },
    ],
    formats: &[],
};
