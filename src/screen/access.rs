//! What a screen reader is told, beyond the role and label that egui gives each widget.

use bevy_egui::egui::{
    Context, Id, Response, Ui,
    accesskit::{Live, Role},
};

/// The status line's widget.
pub fn status_id() -> Id {
    Id::new("status")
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

/// Adds what is shown only by drawing.
pub fn describe(ctx: &Context, widget: Id, description: String) {
    ctx.accesskit_node_builder(widget, |node| node.set_description(description));
}
