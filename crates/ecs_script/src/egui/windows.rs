//! The containers that float in a layer of their own: `Window`, `Area` and `Modal`.

use egui::{
    Align2, Color32, Context, Frame, Id, Layout, ModalResponse, Order, Pos2, Rect, Sense, Vec2,
    Vec2b,
};

use super::{
    builder::{Builder, Reusable, setters},
    contents::contents,
    cost::{COPY, LAYER},
    pass::pay_to_draw,
    safe,
    text::WidgetText,
    ui::get,
};
use crate::{
    library::{Data, ImplInto, Section, bindings, methods, structs},
    run::{Evaluated, Machine, Value},
};

type Window = Builder<egui::Window<'static>, WindowNotes>;
type Area = Reusable<egui::Area>;
type Modal = Builder<egui::Modal>;

struct WindowNotes {
    id: Id,
    order: Order,
    /// This points at the `bool` that the close button clears.
    open: Option<Value>,
}

structs!(ModalResponse<Value> { response, backdrop_response, inner, is_top_modal, any_popup_open });

fn show_window(
    machine: &mut Machine,
    window: Window,
    context: &Context,
    add: &mut Value,
) -> Evaluated {
    let WindowNotes { id, order, open } = window.notes;
    let was_open = open.as_ref().map_or(Ok(true), |open| machine.read(open)?.as_bool())?;
    let mut is_open = was_open;
    // egui panics if one id is used in two layers, so the order is made a part of the id.
    let mut real = window.real.id(id.with(order)).order(order);
    if open.is_some() {
        real = real.open(&mut is_open);
    }
    let shown = contents(machine, 0, add, |add| real.show(context, add))?;
    if let Some(open) = open.filter(|_| is_open != was_open) {
        machine.write(&open, Value::Bool(is_open))?;
    }
    Ok(shown.to_value())
}

fn pay_for_layer(machine: &mut Machine, context: &Value) -> Evaluated<Context> {
    let context = get(context)?;
    pay_to_draw(machine, &context, LAYER)?;
    Ok(context)
}

const TYPES: &str = "
    #[opaque] #[derive(Borrows)] struct Window;
    #[opaque] #[derive(Clone, Debug)] struct Area;
    #[opaque] struct Modal;
    struct ModalResponse<R> {
        response: Response, backdrop_response: Response, inner: R, is_top_modal: bool,
        any_popup_open: bool,
    }";

pub const SECTION: Section = Section {
    title: "egui: windows",
    crate_name: "egui",
    types: &[("", TYPES)],
    functions: &[
        bindings! { machine;
            fn Window::new(title: ImplInto<WidgetText>) -> Window {
                let title = title.pay(machine)?;
                let id = Id::new(title.text());
                let notes = WindowNotes { id, order: Order::Middle, open: None };
                Builder::new(machine, egui::Window::new(title), notes)?
            }
            fn id(this: Window, id: Id) -> Window {
                this.notes.id = id;
                this
            }
            fn order(this: Window, order: Order) -> Window {
                this.notes.order = order;
                this
            }
            fn Area::new(id: Id) -> Area { Reusable(egui::Area::new(id)) }
            fn Modal::new(id: Id) -> Modal {
                Builder::new(machine, egui::Modal::new(id.with("modal")), ())?
            }
        },
        setters! { Window:
            fn anchor(align: Align2, offset: ImplInto<Vec2> => safe::offset);
            fn pivot(pivot: Align2);
            fn default_pos(position: ImplInto<Pos2> => safe::point);
            fn current_pos(position: ImplInto<Pos2> => safe::point);
            fn fixed_pos(position: ImplInto<Pos2> => safe::point);
            fn default_size(size: ImplInto<Vec2> => safe::size);
            fn fixed_size(size: ImplInto<Vec2> => safe::size);
            fn min_size(size: ImplInto<Vec2> => safe::size);
            fn max_size(size: ImplInto<Vec2> => safe::size);
            fn default_width(width: f32 => safe::length);
            fn min_width(width: f32 => safe::length);
            fn max_width(width: f32 => safe::length);
            fn default_height(height: f32 => safe::length);
            fn min_height(height: f32 => safe::length);
            fn max_height(height: f32 => safe::length);
            fn default_rect(rect: Rect => safe::rect);
            fn fixed_rect(rect: Rect => safe::rect);
            fn auto_sized();
            fn resizable(resizable: ImplInto<Vec2b>);
            fn collapsible(collapsible: bool);
            fn default_open(open: bool);
            fn title_bar(title_bar: bool);
            fn frame(frame: Frame => safe::frame);
            fn movable(movable: bool);
            fn enabled(enabled: bool);
            fn interactable(interactable: bool);
            fn constrain(constrain: bool);
            fn fade_in(fade: bool);
            fn fade_out(fade: bool);
            fn scroll(scroll: ImplInto<Vec2b>);
            fn hscroll(scroll: bool);
            fn vscroll(scroll: bool);
        },
        setters! { Area:
            fn anchor(align: Align2, offset: ImplInto<Vec2> => safe::offset);
            fn pivot(pivot: Align2);
            fn default_pos(position: ImplInto<Pos2> => safe::point);
            fn current_pos(position: ImplInto<Pos2> => safe::point);
            fn fixed_pos(position: ImplInto<Pos2> => safe::point);
            fn default_size(size: ImplInto<Vec2> => safe::size);
            fn default_width(width: f32 => safe::length);
            fn order(order: Order);
            fn layout(layout: Layout => safe::layout);
            fn sense(sense: Sense);
            fn movable(movable: bool);
            fn enabled(enabled: bool);
            fn interactable(interactable: bool);
            fn constrain(constrain: bool);
            fn fade_in(fade: bool);
        },
        setters! { Modal:
            fn frame(frame: Frame => safe::frame);
            fn backdrop_color(color: Color32);
        },
        methods! { machine;
            /// Gives the window a close button, and shows it only while `open` is true.
            fn open(this: Window, open: &mut bool) -> Window {
                let mut window: Window = machine.take_object(&this)?;
                window.notes.open = Some(open);
                window
            }
            fn show(
                this: Window, context: &Context, add: Fn<&mut Ui, R>
            ) -> Option<InnerResponse<Option<R>>> {
                let context = pay_for_layer(machine, &context)?;
                let window = machine.take_object(&this)?;
                show_window(machine, window, &context, &mut add)?
            }
            fn show(this: Area, context: &Context, add: Fn<&mut Ui, R>) -> InnerResponse<R> {
                let context = pay_for_layer(machine, &context)?;
                let area = get::<Area>(&this)?.0;
                let layer = area.layer();
                let area = area.id(layer.id.with(layer.order));
                contents(machine, 0, &mut add, |add| area.show(&context, add))?
            }
            fn show(this: Modal, context: &Context, add: Fn<&mut Ui, R>) -> ModalResponse<R> {
                let context = pay_for_layer(machine, &context)?;
                let modal: Modal = machine.take_object(&this)?;
                contents(machine, 0, &mut add, |add| modal.real.show(&context, add))?
            }
            fn should_close(this: &ModalResponse<R>) -> bool {
                machine.spend(COPY)?;
                get::<ModalResponse<Value>>(&this)?.should_close()
            }
        },
    ],
    formats: &[],
};
