//! What a widget reports about the user, and the tooltips that hang on it.

use egui::{Align, CursorIcon, InnerResponse, PointerButton, Pos2, Response, Sense, Ui, Vec2};

use super::{
    contents::{AddContents, call_with_ui, carry_error},
    cost,
    pass::pay_to_draw,
    safe,
    shared::Shared,
    text::paid_text,
    ui::get,
};
use crate::{
    library::{Data, Section, bindings, methods, opaque},
    run::{Evaluated, Machine, Value},
};

opaque!(Sense: Eq);

/// The visible fields are copies for the script to read.
impl Data for Response {
    fn from_value(value: &Value) -> Evaluated<Self> {
        Ok(Self::clone(&*Shared::from_value(value)?))
    }

    fn to_value(self) -> Value {
        let ctx = self.ctx.clone().to_value();
        Value::tuple([self.rect.to_value(), self.id.to_value(), ctx, Shared::new(self).to_value()])
    }
}

impl<T: Data> Data for InnerResponse<T> {
    fn from_value(value: &Value) -> Evaluated<Self> {
        get(value).map(|(inner, response)| Self { inner, response })
    }

    fn to_value(self) -> Value {
        (self.inner, self.response).to_value()
    }
}

/// Lets `show` open a popup for a response. Only a popup that really opens costs a layer.
fn popup<T>(
    machine: &mut Machine,
    response: &Value,
    content: &Value,
    add_content: fn(&mut Machine, &mut Ui, &Value) -> Evaluated,
    show: impl FnOnce(Response, AddContents) -> T,
) -> Evaluated<T> {
    let response: Response = get(response)?;
    pay_to_draw(machine, &response.ctx, cost::COPY)?;
    let mut add_contents = |ui: &mut Ui| {
        machine.spend(cost::LAYER)?;
        add_content(machine, ui, content)
    };
    carry_error(&mut add_contents, |add| show(response, add))
}

fn add_text(machine: &mut Machine, ui: &mut Ui, text: &Value) -> Evaluated {
    ui.set_max_width(ui.spacing().tooltip_width);
    ui.label(paid_text(machine, text)?);
    Ok(Value::UNIT)
}

fn add_ui(machine: &mut Machine, ui: &mut Ui, closure: &Value) -> Evaluated {
    call_with_ui(machine, &mut closure.clone(), ui, false)
}

fn context_menu(response: Response, add: AddContents) -> Option<InnerResponse<()>> {
    response.context_menu(|ui| drop(add(ui)))
}

fn on_hover(response: Response, add: AddContents) -> Response {
    response.on_hover_ui(|ui| drop(add(ui)))
}

fn on_hover_at_pointer(response: Response, add: AddContents) -> Response {
    response.on_hover_ui_at_pointer(|ui| drop(add(ui)))
}

fn on_disabled_hover(response: Response, add: AddContents) -> Response {
    response.on_disabled_hover_ui(|ui| drop(add(ui)))
}

fn union(first: &Response, second: Response) -> Evaluated<Response> {
    if first.layer_id != second.layer_id {
        return Err(safe::cannot_draw("response.union(…)"));
    }
    Ok(first.union(second))
}

const TYPES: &str = "
    #[derive(Clone, Debug)] struct Response { rect: Rect, id: Id, ctx: Context, _real: () }
    #[derive(Debug)] struct InnerResponse<R> { inner: R, response: Response }
    #[opaque] #[derive(Clone, Copy, Debug, PartialEq, Eq)] struct Sense;";

pub const SECTION: Section = Section {
    title: "egui: responses and tooltips",
    crate_name: "egui",
    types: &[("", TYPES)],
    functions: &[
        bindings! { machine;
            fn Sense::hover() -> Sense { .. }
            fn Sense::click() -> Sense { .. }
            fn Sense::drag() -> Sense { .. }
            fn bitor(this: Sense, other: Sense) -> Sense { this | other }
            fn Sense::click_and_drag() -> Sense { .. }

            fn clicked(this: &Response) -> bool { .. }
            fn secondary_clicked(this: &Response) -> bool { .. }
            fn middle_clicked(this: &Response) -> bool { .. }
            fn double_clicked(this: &Response) -> bool { .. }
            fn triple_clicked(this: &Response) -> bool { .. }
            fn clicked_elsewhere(this: &Response) -> bool { .. }
            fn hovered(this: &Response) -> bool { .. }
            fn contains_pointer(this: &Response) -> bool { .. }
            fn is_pointer_button_down_on(this: &Response) -> bool { .. }
            fn enabled(this: &Response) -> bool { .. }
            fn changed(this: &Response) -> bool { .. }
            fn has_focus(this: &Response) -> bool { .. }
            fn gained_focus(this: &Response) -> bool { .. }
            fn lost_focus(this: &Response) -> bool { .. }
            fn drag_started(this: &Response) -> bool { .. }
            fn dragged(this: &Response) -> bool { .. }
            fn drag_stopped(this: &Response) -> bool { .. }
            fn clicked_by(this: &Response, button: PointerButton) -> bool { .. }
            fn double_clicked_by(this: &Response, button: PointerButton) -> bool { .. }
            fn drag_started_by(this: &Response, button: PointerButton) -> bool { .. }
            fn dragged_by(this: &Response, button: PointerButton) -> bool { .. }
            fn drag_stopped_by(this: &Response, button: PointerButton) -> bool { .. }
            fn drag_delta(this: &Response) -> Vec2 { .. }
            fn drag_motion(this: &Response) -> Vec2 { .. }
            fn total_drag_delta(this: &Response) -> Option<Vec2> { .. }
            fn hover_pos(this: &Response) -> Option<Pos2> { .. }
            fn interact_pointer_pos(this: &Response) -> Option<Pos2> { .. }
            fn request_focus(this: &Response) { .. }
            fn surrender_focus(this: &Response) { .. }
            fn mark_changed(this: &mut Response) { .. }
            fn scroll_to_me(this: &Response, align: Option<Align>) { .. }
            /// Does nothing, because no screen reader sees a program.
            fn labelled_by(this: Response, label: egui::Id) -> Response { this }
            fn highlight(this: Response) -> Response { .. }
            fn on_hover_cursor(this: Response, icon: CursorIcon) -> Response { .. }
            fn interact(this: &Response, sense: Sense) -> Response {
                pay_to_draw(machine, &this.ctx, cost::WIDGET)?;
                this.interact(sense)
            }
            fn union(this: &Response, other: Response) -> Response { union(this, other)? }
            fn bitor(this: Response, other: Response) -> Response { union(&this, other)? }
        },
        methods! { machine;
            fn on_hover_text(this: Response, text: ImplInto<WidgetText>) -> Response {
                popup(machine, &this, &text, add_text, on_hover)?
            }
            fn on_hover_text_at_pointer(this: Response, text: ImplInto<WidgetText>) -> Response {
                popup(machine, &this, &text, add_text, on_hover_at_pointer)?
            }
            fn on_disabled_hover_text(this: Response, text: ImplInto<WidgetText>) -> Response {
                popup(machine, &this, &text, add_text, on_disabled_hover)?
            }
            fn on_hover_ui(this: Response, add: Fn<&mut Ui, ()>) -> Response {
                popup(machine, &this, &add, add_ui, on_hover)?
            }
            fn on_hover_ui_at_pointer(this: Response, add: Fn<&mut Ui, ()>) -> Response {
                popup(machine, &this, &add, add_ui, on_hover_at_pointer)?
            }
            fn context_menu(this: &Response, add: Fn<&mut Ui, ()>) -> Option<InnerResponse<()>> {
                popup(machine, &this, &add, add_ui, context_menu)?
            }
        },
    ],
    formats: &[],
};
