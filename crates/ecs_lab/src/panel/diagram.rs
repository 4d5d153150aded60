//! One system with the data that flows in and out of it, or one kind of data with its systems.
//!
//! It never shows more than one thing's arrows, so none cross, however many systems there are.

use bevy_egui::egui::{epaint::CubicBezierShape, lerp};

use super::prelude::*;
use crate::{
    data_kind::{DataKind, Role},
    schedule::SystemInfo,
    world::Selection,
};

/// One side of the diagram.
struct Side {
    heading: &'static str,
    nodes: Vec<Selection>,
    are_writes: bool,
}

impl Panel<'_> {
    /// An outside system also touches much that the schedule never sees, and that is left out.
    pub(super) fn shown_kinds<'k>(
        &self,
        system: &SystemInfo,
        kinds: &'k [DataKind],
    ) -> impl Iterator<Item = &'k DataKind> {
        let is_stepped = self.is_stepped(system);
        kinds.iter().filter(move |kind| is_stepped || self.view.scope.kinds.contains(kind))
    }

    /// What flows into `subject`, and what flows out.
    fn sides(&self, subject: &Selection) -> Option<[Side; 2]> {
        match subject {
            Selection::System(system) => {
                let data =
                    |kinds| self.shown_kinds(system, kinds).cloned().map(Selection::Data).collect();
                let (reads, writes) = (data(&system.reads), data(&system.writes));
                Some([
                    Side { heading: "lab-reads", nodes: reads, are_writes: false },
                    Side { heading: "lab-writes-and-reads", nodes: writes, are_writes: true },
                ])
            }
            Selection::Data(kind) => {
                let systems = |has_access: &dyn Fn(&SystemInfo) -> bool| {
                    let systems = self.systems().into_iter();
                    systems.filter(|system| has_access(system)).map(Selection::System).collect()
                };
                let writers = systems(&|system| system.writes.contains(kind));
                // A system that may write something may read it too.
                let readers = systems(&|system| system.touches().any(|touched| touched == kind));
                Some([
                    Side { heading: "lab-written-by", nodes: writers, are_writes: true },
                    Side { heading: "lab-read-by", nodes: readers, are_writes: false },
                ])
            }
            Selection::Observer(_) => None,
        }
    }

    pub(super) fn diagram(&mut self, ui: &mut Ui, subject: &Selection) {
        let has_nodes = |sides: &[Side; 2]| sides.iter().any(|side| !side.nodes.is_empty());
        let Some(sides) = self.sides(subject).filter(has_nodes) else {
            return;
        };
        let height = self.style.px(36.0);
        let gap = self.style.px(4.0);
        let heading = self.style.px(20.0);
        let rows = sides[0].nodes.len().max(sides[1].nodes.len()) as f32;
        let whole =
            ui.allocate_space(vec2(ui.available_width(), heading + rows * (height + gap))).1;
        let body = whole.with_min_y(whole.top() + heading);
        let width = (whole.width() * 0.28).min(self.style.px(190.0)).round();
        // Beside a long list, the middle box stays near the top, where it can be seen.
        let middle = pos2(body.center().x, body.top() + rows.min(5.0) * (height + gap) / 2.0);
        let middle = Rect::from_center_size(middle, vec2(width, self.style.px(40.0)));

        for (side, is_left) in sides.into_iter().zip([true, false]) {
            let left = if is_left { whole.left() } else { whole.right() - width };
            let ink = if side.are_writes { self.style.warm } else { self.style.accent };
            let title = Rect::from_min_size(pos2(left, whole.top()), vec2(width, heading));
            let text = self.text(side.heading);
            fit(ui.painter(), title, Align2::CENTER_TOP, &text, self.style.bold(13.0), ink);

            let count = side.nodes.len() as f32;
            let top =
                (middle.center().y - count * (height + gap) / 2.0).max(body.top()) + gap / 2.0;
            for (place, node) in (0u16..).map(f32::from).zip(side.nodes) {
                let corner = pos2(left, top + place * (height + gap));
                let rect = Rect::from_min_size(corner, vec2(width, height));
                let port = lerp(middle.y_range().shrink(3.0), (place + 0.5) / count);
                let ends = if is_left {
                    [rect.right_center(), pos2(middle.left(), port)]
                } else {
                    [pos2(middle.right(), port), rect.left_center()]
                };
                arrow(ui, ends, Stroke::new(self.style.zoom * 1.8, ink), !side.are_writes);
                self.node(ui, rect, node, is_left);
            }
        }
        let edge = Stroke::new(2.0, self.style.ink);
        self.paint_node(ui, middle, subject, edge, self.style.selected());
    }

    /// A resource's value, or else what sort of thing it is.
    fn note_on(&self, node: &Selection) -> String {
        let Selection::Data(kind) = node else {
            return self.text("lab-system");
        };
        match kind.role {
            Role::Component => self.text("lab-component"),
            Role::Message => self.text("lab-message"),
            Role::Resource => {
                let value =
                    self.view.resource_text(kind).filter(|text| kind.is_host_type && text != "?");
                value.map_or_else(|| self.text("lab-resource"), |text| elided(&text, 28))
            }
        }
    }

    /// A box that a click makes the subject.
    fn node(&mut self, ui: &Ui, rect: Rect, node: Selection, is_left: bool) {
        let id =
            ui.id().with((node.name(), is_left, rect.top() as i32 - ui.min_rect().top() as i32));
        let response = ui.interact(rect, id, Sense::click());
        let label = || format!("{}, {}", node.name(), self.note_on(&node));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label()));
        let edge = ui.style().interact(&response).bg_stroke;
        self.paint_node(ui, rect, &node, edge, self.style.shade(0.05));
        if response.clicked() {
            self.select(node);
        }
    }

    /// Systems have corners, and data is round.
    fn paint_node(&self, ui: &Ui, rect: Rect, node: &Selection, edge: Stroke, fill: Color32) {
        let style = &self.style;
        let painter = ui.painter();
        let radius = if let Selection::Data(_) = node { rect.height() / 2.0 } else { 6.0 };
        painter.rect(rect, radius, fill, edge, StrokeKind::Inside);
        let (top, bottom) = rect.shrink2(vec2(8.0, 2.0)).split_top_bottom_at_fraction(0.56);
        fit(painter, top, Align2::CENTER_CENTER, node.name(), style.code(14.0), style.ink);
        let note = self.note_on(node);
        fit(painter, bottom, Align2::CENTER_CENTER, &note, style.text(12.0), style.shade(0.85));
    }
}

/// A curve from left to right, with a head at its end.
fn arrow(ui: &Ui, [from, to]: [Pos2; 2], stroke: Stroke, is_dashed: bool) {
    let head = vec2(4.0 * stroke.width, 0.0);
    let neck = to - head;
    let bend = vec2((to.x - from.x) * 0.4, 0.0);
    let corners = [from, from + bend, neck - bend, neck];
    let curve = CubicBezierShape::from_points_stroke(corners, false, Color32::TRANSPARENT, stroke);
    let points: Vec<_> = (0..=16u8).map(|step| curve.sample(f32::from(step) / 16.0)).collect();
    if is_dashed {
        ui.painter().extend(Shape::dashed_line(&points, stroke, 5.0, 3.0));
    } else {
        ui.painter().line(points, stroke);
    }
    let wing = head.rot90() * 0.5;
    let triangle = vec![to, neck - wing, neck + wing];
    ui.painter().add(Shape::convex_polygon(triangle, stroke.color, Stroke::NONE));
}
