//! Lets a screen reader read a program's texts and press its buttons, which the app's egui has only as triangles.

use bevy_egui::egui::accesskit::{Action, Role};
use ecs_script::Pass;

use crate::panel::prelude::*;

/// Each is an element of a web page, so there is a limit.
const MAX_ELEMENTS: usize = 300;

/// A text or a button on the program's screen.
pub struct Element {
    label: String,
    rect: Rect,
    is_control: bool,
}

/// Lists what a frame has drawn, from the top down.
pub fn elements(pass: &Pass) -> Vec<Element> {
    let controls = &pass.controls[..pass.controls.len().min(MAX_ELEMENTS)];
    let mut elements: Vec<_> = controls
        .iter()
        .map(|control| Element {
            label: control.label.clone(),
            rect: control.rect,
            is_control: true,
        })
        .collect();
    let texts = pass.output.shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) => Some((text.galley.text(), text.visual_bounding_rect())),
        _ => None,
    });
    for (text, rect) in texts.take(MAX_ELEMENTS).filter(|(text, _)| !text.trim().is_empty()) {
        let is_caption =
            controls.iter().any(|control| control.label == text && control.rect.intersects(rect));
        if !is_caption {
            elements.push(Element { label: text.to_owned(), rect, is_control: false });
        }
    }
    elements.sort_by_key(|element| (element.rect.center().y as i32, element.rect.left() as i32));
    elements
}

/// Describes the elements in a group of this `name`. If a screen reader has pressed one, this returns its
/// place on the program's `screen`.
pub fn expose(ui: &mut Ui, screen: Rect, name: &str, elements: &[Element]) -> Option<Pos2> {
    let group = region(ui, "program", screen);
    ui.ctx().accesskit_node_builder(group.unique_id(), |node| {
        node.set_label(name);
        node.set_role(Role::Group);
    });
    let mut pressed = None;
    for (index, element) in elements.iter().enumerate() {
        let rect = element.rect.translate(screen.min.to_vec2()).intersect(screen);
        if !rect.is_positive() {
            continue;
        }
        // The pointer and the keys stay the screen's, so an element senses neither.
        let response = group.interact(rect, group.id().with(index), Sense::hover());
        let kind = if element.is_control { WidgetType::Button } else { WidgetType::Label };
        // A board's empty cells are often buttons with no text, and a button with no name cannot be found.
        let is_blank = element.label.trim().is_empty();
        let label = if is_blank { format!("#{}", index + 1) } else { elided(&element.label, 500) };
        response.widget_info(|| WidgetInfo::labeled(kind, true, &label));
        if element.is_control {
            ui.ctx().accesskit_node_builder(response.id, |node| node.add_action(Action::Click));
            if ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click)) {
                pressed = Some(element.rect.center());
            }
        }
    }
    pressed
}
