//! What a screen reader is told, beyond the role and label that egui gives each widget.

use bevy_egui::egui::{
    Context, Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType,
    accesskit::{Live, Role},
};

/// The id of the status line's widget.
pub fn status_id() -> Id {
    Id::new("status")
}

/// Makes something that is only painted a label too, so that a screen reader finds it.
pub fn label(ui: &Ui, rect: Rect, id: Id, text: &str) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
    response
}

/// Has a widget's text spoken when it appears, and whenever it changes.
pub fn announce(widget: &Response) {
    widget.ctx.accesskit_node_builder(widget.id, |node| node.set_live(Live::Polite));
}

/// Gives everything in `ui` a container with this role and name.
pub fn group(ui: &Ui, role: Role, name: &str) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(role);
        node.set_label(name);
    });
}

/// Gives a widget a description, for what the screen shows only by drawing it.
pub fn describe(ctx: &Context, widget: Id, description: String) {
    ctx.accesskit_node_builder(widget, |node| node.set_description(description));
}
