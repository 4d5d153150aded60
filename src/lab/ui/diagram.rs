//! The pipeline, drawn: resources on one side, components on the other, systems in between.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Color32, FontId, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, epaint::CubicBezierShape, vec2,
};

use super::{Panel, Selection, tables::elided};
use crate::{
    lab::{
        pipeline::{DataKind, SystemInfo},
        snapshot::lookup,
        state::Pace,
    },
    screen::{
        access,
        look::{fonts, style::TOUCH_TARGET},
    },
};

/// The least width that a box needs when the lanes run across.
const BOX_WIDTH: f32 = 72.0;

/// Three lanes of boxes, which run across a wide space and down a narrow one.
struct Lanes {
    rect: Rect,
    across: bool,
}

impl Lanes {
    /// Box `index` of `count` in `lane`, which is -1, 0 or 1.
    fn place(&self, lane: f32, index: usize, count: usize) -> Rect {
        let along = (index as f32 + 0.5) / count as f32 - 0.5;
        // The components leave a corner free for the key.
        let along = if self.across && lane > 0.0 { along * 0.8 } else { along };
        let (size, gap) = (self.rect.size(), if lane == 0.0 { 30.0 } else { 6.0 });
        let widest =
            if lane > 0.0 { (size.x * 0.8 / count as f32 - gap).min(130.0) } else { 170.0 };
        if self.across {
            let offset = vec2(along * size.x, lane * (size.y - TOUCH_TARGET) / 2.0);
            Rect::from_center_size(
                self.rect.center() + offset,
                vec2((size.x / count as f32 - gap).min(widest), TOUCH_TARGET),
            )
        } else {
            let width = (size.x * 0.28).min(150.0);
            let offset = vec2(lane * (size.x - width) / 2.0, along * size.y);
            Rect::from_center_size(self.rect.center() + offset, vec2(width, TOUCH_TARGET))
        }
    }

    /// The way from one lane to the next.
    fn crossing(&self) -> Vec2 {
        if self.across { Vec2::DOWN } else { Vec2::RIGHT }
    }

    /// The point on `rect`'s edge that faces `other`, slid towards it so that arrows fan out.
    fn port(&self, rect: Rect, other: Rect) -> Pos2 {
        let (way, apart) = (self.crossing(), other.center() - rect.center());
        let sideways = (Vec2::splat(1.0) - way) * apart / self.rect.size() * rect.size() * 0.55;
        rect.center() + way * rect.size() / 2.0 * apart.dot(way).signum() + sideways
    }
}

impl Panel<'_> {
    pub(super) fn diagram(&mut self, ui: &mut Ui) {
        let systems: Vec<_> = self.lab.systems().cloned().collect();
        let snapshot = self.lab.shown().clone();
        let (mut resources, mut components): (Vec<_>, Vec<_>) =
            self.lab.pipeline.data.iter().cloned().partition(|it| it.is_resource);
        for kind in super::tables::columns(&snapshot) {
            if !components.contains(&kind) {
                components.push(kind);
            }
        }

        resources.retain(|kind| systems.iter().any(|system| system.touches().any(|it| it == kind)));
        // Each resource goes near the systems that touch it, so that fewer arrows cross.
        resources.sort_by_key(|kind| {
            let users: Vec<_> = (0..systems.len())
                .filter(|&index| systems[index].touches().any(|it| it == kind))
                .collect();
            users.iter().sum::<usize>() * 100 / users.len().max(1)
        });

        let most = resources.len().max(components.len()).max(systems.len() * 3 / 2) as f32;
        let across = ui.available_width() >= (most * BOX_WIDTH).min(700.0);
        let height = if across {
            (ui.available_height() * 0.36).clamp(200.0, 280.0)
        } else {
            most * (TOUCH_TARGET + 4.0)
        };
        let lanes = Lanes { rect: ui.allocate_space(vec2(ui.available_width(), height)).1, across };
        let lane = |lane: f32, data: Vec<DataKind>| {
            let count = data.len();
            let lanes = &lanes;
            data.into_iter()
                .enumerate()
                .map(move |(index, kind)| (kind, lanes.place(lane, index, count)))
        };
        let data: Vec<_> = lane(-1.0, resources).chain(lane(1.0, components)).collect();
        let systems: Vec<_> = (0..)
            .zip(&systems)
            .map(|(index, it)| (it.clone(), lanes.place(0.0, index, systems.len())))
            .collect();

        self.arrows(ui, &lanes, &systems, &data);
        for (system, rect) in systems {
            let lit = matches!(&self.panel_state.selected, Some(Selection::DataKind(kind)) if system.touches().any(|it| it == kind));
            let (note, fill) = self.note_on(&system);
            self.node(
                ui,
                rect,
                Selection::System(system),
                &note,
                fill.or(lit.then(|| self.colours.selected())),
            );
        }
        for (kind, rect) in data {
            let value = lookup(&snapshot.resources, kind.id)
                .map_or_else(|| self.words.get("lab-component"), |it| elided(it, 16));
            let lit = matches!(&self.panel_state.selected, Some(Selection::System(system)) if system.touches().any(|it| *it == kind));
            self.node(
                ui,
                rect,
                Selection::DataKind(kind),
                &value,
                lit.then(|| self.colours.selected()),
            );
        }
        self.key(ui, &lanes);
    }

    /// A note on where `system` stands in the pass, and a colour if it has just run.
    fn note_on(&self, system: &Arc<SystemInfo>) -> (String, Option<Color32>) {
        let is =
            |other: Option<&Arc<SystemInfo>>| other.is_some_and(|other| Arc::ptr_eq(other, system));
        let stepping = self.lab.pace != Pace::Running;
        let (id, fill) =
            if self.lab.plan.iter().any(|planned| !planned.on && is(Some(&planned.system))) {
                ("lab-off", Some(self.colours.shade(0.2)))
            } else if stepping && is(self.lab.current()) {
                ("lab-just-ran", Some(self.colours.winning))
            } else if stepping && self.lab.rewound.is_none() && is(self.lab.next_up()) {
                ("lab-runs-next", None)
            } else {
                (if system.has_commands { "lab-unbounded" } else { "lab-system" }, None)
            };
        (self.words.get(id), fill)
    }

    fn arrows(
        &self,
        ui: &Ui,
        lanes: &Lanes,
        systems: &[(Arc<SystemInfo>, Rect)],
        data: &[(DataKind, Rect)],
    ) {
        let stepped = self
            .lab
            .current()
            .filter(|_| self.lab.pace != Pace::Running)
            .map(|system| system.name.as_str());
        let subject = self.panel_state.selected.as_ref().map(Selection::name).or(stepped);

        // The strong arrows come last, to lie on top.
        for strong in [false, true] {
            for ((system, from), (kind, to)) in
                systems.iter().flat_map(|system| data.iter().map(move |kind| (system, kind)))
            {
                let about_subject =
                    subject.is_some_and(|name| name == system.name || name == &*kind.name);
                if strong == about_subject && system.touches().any(|it| it == kind) {
                    let writes = system.writes.contains(kind);
                    let stroke = self.arrow_stroke(
                        writes,
                        if strong {
                            1.0
                        } else if subject.is_some() {
                            0.25
                        } else {
                            0.6
                        },
                    );
                    let ends = [lanes.port(*from, *to), lanes.port(*to, *from)];
                    arrow(
                        ui,
                        if writes { ends } else { [ends[1], ends[0]] },
                        lanes.crossing(),
                        stroke,
                        !writes,
                    );
                }
            }
        }
        let along = Vec2::splat(1.0) - lanes.crossing();
        for pair in systems.windows(2) {
            let reach = along * (pair[0].1.size() / 2.0 + Vec2::splat(3.0));
            let ends = [pair[0].1.center() + reach, pair[1].1.center() - reach];
            arrow(ui, ends, along, Stroke::new(2.5, self.colours.ink), false);
        }
    }

    fn arrow_stroke(&self, writes: bool, strength: f32) -> Stroke {
        let colour = if writes { self.colours.warm() } else { self.colours.accent };
        Stroke::new(
            1.0 + 1.4 * strength * strength,
            self.colours.card.lerp_to_gamma(colour, strength),
        )
    }

    /// Says what the two kinds of arrow mean.
    fn key(&self, ui: &mut Ui, lanes: &Lanes) {
        let corner = if lanes.across {
            lanes.rect.left_bottom() - vec2(0.0, 36.0)
        } else {
            ui.allocate_space(vec2(1.0, 36.0)).1.min
        };
        for (writes, id, down) in [(false, "lab-reads", 9.0), (true, "lab-writes", 27.0)] {
            let ends = [corner + vec2(0.0, down), corner + vec2(24.0, down)];
            arrow(ui, ends, Vec2::RIGHT, self.arrow_stroke(writes, 1.0), !writes);
            ui.painter().text(
                ends[1] + vec2(4.0, 0.0),
                Align2::LEFT_CENTER,
                self.words.get(id),
                fonts::text(12.0),
                self.colours.ink,
            );
        }
    }

    /// A box with a name and a note, which a click selects.
    fn node(&mut self, ui: &Ui, rect: Rect, what: Selection, note: &str, fill: Option<Color32>) {
        let (name, colours) = (what.name(), self.colours);
        let response = ui.interact(rect, ui.id().with((name, rect.min.x as i32)), Sense::click());
        let selected = self.panel_state.is_selected(name);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Button, true, selected, format!("{name}, {note}"))
        });

        if let Selection::System(system) = &what {
            let shown = |id, kinds: &[DataKind]| {
                let kinds = kinds.iter().filter(|kind| self.lab.pipeline.data.contains(kind));
                let names: Vec<_> = kinds.map(|kind| &*kind.name).collect();
                format!("{} {}", self.words.get(id), names.join(", "))
            };
            let arrows = [shown("lab-reads", &system.reads), shown("lab-writes", &system.writes)];
            access::describe(ui.ctx(), response.id, arrows.join("; "));
        }

        let is_system = matches!(what, Selection::System(_));
        let stroke = match (selected || response.has_focus(), is_system || response.hovered()) {
            (true, _) => Stroke::new(3.0, colours.accent),
            (_, true) => Stroke::new(2.0, colours.ink),
            _ => Stroke::new(1.0, colours.shade(0.35)),
        };
        let fill = fill.unwrap_or(if is_system { colours.card } else { colours.shade(0.05) });
        ui.painter().rect(
            rect,
            if is_system { 6.0 } else { 16.0 },
            fill,
            stroke,
            StrokeKind::Inside,
        );

        let (top, bottom) = rect.shrink2(vec2(5.0, 3.0)).split_top_bottom_at_fraction(0.55);
        fonts::fit(ui.painter(), top, name, FontId::monospace(15.0), colours.ink);
        fonts::fit(ui.painter(), bottom, note, fonts::text(12.0), colours.faint_ink());
        if response.clicked() {
            self.panel_state.toggle(what);
        }
    }
}

/// A curve that leaves and arrives along `axis`, with a head at its end.
fn arrow(ui: &Ui, [from, to]: [Pos2; 2], axis: Vec2, stroke: Stroke, dashed: bool) {
    let way = axis * (to - from).dot(axis).signum();
    let head = 3.0 + 2.0 * stroke.width;
    let (neck, bend) = (to - way * head, way * (to - from).dot(way) * 0.45);
    let curve = CubicBezierShape::from_points_stroke(
        [from, from + bend, neck - bend, neck],
        false,
        Color32::TRANSPARENT,
        stroke,
    );
    let points: Vec<_> = (0..=20).map(|step| curve.sample(step as f32 / 20.0)).collect();
    if dashed {
        ui.painter().extend(Shape::dashed_line(&points, stroke, 5.0, 3.0));
    } else {
        ui.painter().line(points, stroke);
    }
    let wing = way.rot90() * head * 0.6;
    ui.painter().add(Shape::convex_polygon(
        vec![to, neck - wing, neck + wing],
        stroke.color,
        Stroke::NONE,
    ));
}
