//! The systems in the order that they run, and where the pass has got to.

use std::sync::Arc;

use bevy::{
    ecs::schedule::{InternedScheduleLabel, ScheduleLabel},
    prelude::{Observer, StateTransition},
};
use ecs_script::reflection::is_host_type;

use super::prelude::*;
use crate::{
    data_kind::{DataKind, short_name},
    recording::Cause,
    schedule::{Outcome, OutsideSystems, SystemInfo, is_state_schedule},
    stepping::Pace,
    world::Selection,
};

/// A line of the list.
enum Line {
    /// It stands above a schedule's systems, and a click on it unfolds those that are Bevy's own.
    Heading {
        schedule: InternedScheduleLabel,
        engine_systems: usize,
    },
    Entry(Entry),
}

struct Entry {
    selection: Selection,
    /// The id of the word for where it stands.
    state: &'static str,
    /// It is in a stepped schedule.
    is_stepped: bool,
}

impl Panel<'_> {
    /// The app's own systems: those outside, and then the stepped ones.
    pub(super) fn systems(&self) -> Vec<Arc<SystemInfo>> {
        let outside = self.view.world.resource::<OutsideSystems>().iter();
        let stepped = self.stepper.plan.iter().map(|planned| &planned.system);
        outside.chain(stepped.filter(|system| !system.is_engine)).cloned().collect()
    }

    /// The app's observers, one of each name.
    pub(super) fn observers(&self) -> Vec<&Observer> {
        let mut observers: Vec<&Observer> = Vec::new();
        for observer in self.view.scope.observers(self.view.world) {
            let name = observer.system_name();
            if !observers.iter().rev().any(|seen| *seen.system_name() == *name) {
                observers.push(observer.into_inner());
            }
        }
        observers.retain(|observer| is_host_type(&observer.system_name()));
        observers
    }

    /// What to call a system. A sync point has no name of the app's.
    pub(super) fn system_name(&self, system: &SystemInfo) -> String {
        if system.is_sync_point { self.text("lab-sync-point") } else { system.name.clone() }
    }

    pub(super) fn selection_name(&self, selection: &Selection) -> String {
        match selection {
            Selection::System(system) => self.system_name(system),
            Selection::Data(_) | Selection::Observer(_) => selection.name().to_owned(),
        }
    }

    fn lines(&self) -> Vec<Line> {
        let entry = |system: &Arc<SystemInfo>| {
            let selection = Selection::System(system.clone());
            let is_stepped = self.is_stepped(system);
            Line::Entry(Entry { selection, state: self.state_of(system), is_stepped })
        };
        let outside = self.view.world.resource::<OutsideSystems>().iter();
        let mut lines: Vec<_> = outside.map(entry).collect();

        let subject = self.subject();
        let has_state_systems =
            self.stepper.plan.iter().any(|planned| is_state_schedule(planned.system.schedule));
        for part in self.stepper.plan.chunk_by(|a, b| a.system.schedule == b.system.schedule) {
            let schedule = part[0].system.schedule;
            let systems = part.iter().map(|planned| &planned.system);
            let engine_systems = systems.clone().filter(|system| system.is_engine).count();
            let is_shown = |system: &&Arc<SystemInfo>| {
                !system.is_engine
                    || self.state.unfolded_schedule == Some(schedule)
                    || subject == Some(Selection::System(Arc::clone(system)))
            };
            let shown: Vec<_> = systems.filter(is_shown).map(entry).collect();
            // A schedule with none of the app's systems is left out, unless it runs those of the states.
            let runs_states = schedule == StateTransition.intern() && has_state_systems;
            let needs_heading = engine_systems > 0 || self.steps_several_schedules();
            if needs_heading && (runs_states || !shown.is_empty()) {
                lines.push(Line::Heading { schedule, engine_systems });
            }
            lines.extend(shown);
        }

        for observer in self.observers() {
            let selection = Selection::Observer(short_name(&observer.system_name()));
            lines.push(Line::Entry(Entry { selection, state: "lab-observer", is_stepped: false }));
        }
        lines
    }

    fn state_of(&self, system: &Arc<SystemInfo>) -> &'static str {
        let is_stepping = self.pace != Pace::Running;
        let is_present = self.log.recording().is_none();
        let shown = self.log.shown().filter(|_| is_stepping).map(|step| &step.cause);
        if self.stepper.plan.iter().any(|planned| !planned.on && planned.system == *system) {
            "lab-off"
        } else if let Some(Cause::System(stepped, outcome)) = shown
            && stepped == system
        {
            if *outcome == Outcome::Ran {
                "lab-just-ran"
            } else if outcome.is_failure() {
                "lab-failed"
            } else {
                "lab-skipped"
            }
        } else if is_stepping && is_present && self.stepper.next_up() == Some(system) {
            "lab-runs-next"
        } else if is_present && self.stepper.is_unapplied(system) {
            "lab-has-queued"
        } else if self.watches().breakpoints.contains(system) {
            "watch-breakpoint"
        } else {
            "lab-system"
        }
    }

    pub(super) fn row_height(&self) -> f32 {
        self.style.px(if self.stepper.plan.len() > 7 { 30.0 } else { 38.0 })
    }

    pub(super) fn system_list_height(&self) -> f32 {
        self.style.px(28.0) + self.lines().len().max(2) as f32 * self.row_height()
    }

    /// The list as a column, with a line that joins the schedule's systems.
    pub(super) fn system_list(&mut self, ui: &mut Ui) {
        self.heading(ui, "lab-in-order");
        if self.stepper.plan.is_empty() {
            self.note(ui, self.text("lab-no-systems"));
        }
        self.scroll(ui, "systems", |panel, ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let lines = panel.lines();
            let has_moved = has_changed(ui, "subject", panel.subject());
            for (place, line) in lines.iter().enumerate() {
                let entry = match line {
                    &Line::Heading { schedule, engine_systems } => {
                        panel.schedule_heading(ui, schedule, engine_systems);
                        continue;
                    }
                    Line::Entry(entry) => entry,
                };
                let size = vec2(ui.available_width(), panel.row_height());
                let (rect, response) = ui.allocate_exact_size(size, Sense::click());
                let is_joined = |other: Option<&Line>| {
                    entry.is_stepped
                        && matches!(other, Some(Line::Entry(other)) if other.is_stepped)
                };
                let joins = [is_joined(lines[..place].last()), is_joined(lines.get(place + 1))];
                if ui.is_rect_visible(rect) {
                    panel.paint_row(ui, rect, entry, joins, &response);
                }
                panel.respond(ui, entry, &response, has_moved);
            }
        });
    }

    /// The list as buttons that wrap, for a narrow panel.
    pub(super) fn system_chips(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            for line in self.lines() {
                let entry = match line {
                    Line::Heading { schedule, engine_systems } => {
                        self.schedule_heading(ui, schedule, engine_systems);
                        continue;
                    }
                    Line::Entry(entry) => entry,
                };
                let name = self.selection_name(&entry.selection);
                let font = self.style.code(14.0);
                let width =
                    (width_of(ui.painter(), &name, &font) + 20.0).min(ui.max_rect().width());
                let (rect, response) =
                    ui.allocate_exact_size(vec2(width, self.style.touch()), Sense::click());
                let edge = Stroke::new(1.0, self.style.shade(0.25));
                self.paint_entry(ui, rect, &entry, &response, edge);
                let mut room = rect.shrink2(vec2(4.0, 3.0));
                let ink = self.style.ink;
                if entry.state != "lab-system" {
                    let below;
                    (room, below) = room.split_top_bottom_at_fraction(0.55);
                    let state = self.text(entry.state);
                    let small = self.style.text(12.0);
                    fit(ui.painter(), below, Align2::CENTER_CENTER, &state, small, ink);
                }
                fit(ui.painter(), room, Align2::CENTER_CENTER, &name, font, ink);
                self.respond(ui, &entry, &response, false);
            }
        });
    }

    fn paint_entry(&self, ui: &Ui, rect: Rect, entry: &Entry, response: &Response, edge: Stroke) {
        let subject = self.subject();
        let is_subject = subject.as_ref() == Some(&entry.selection);
        let touches_subject = matches!((&subject, &entry.selection),
            (Some(Selection::Data(kind)), Selection::System(system)) if system.touches().any(|own| own == kind));
        let fill = if ["lab-just-ran", "lab-skipped", "lab-failed"].contains(&entry.state) {
            self.style.highlight
        } else if is_subject || touches_subject {
            self.style.selected()
        } else {
            self.style.shade(if response.hovered() { 0.07 } else { 0.0 })
        };
        let edge = if response.has_focus() {
            Stroke::new(3.0, self.style.accent)
        } else if is_subject {
            Stroke::new(2.0, self.style.ink)
        } else {
            edge
        };
        ui.painter().rect(rect, 10, fill, edge, StrokeKind::Inside);
    }

    fn paint_row(&self, ui: &Ui, rect: Rect, entry: &Entry, joins: [bool; 2], response: &Response) {
        let style = &self.style;
        let painter = ui.painter();
        self.paint_entry(ui, rect, entry, response, Stroke::NONE);

        let dot = pos2(rect.left() + style.px(16.0), rect.center().y);
        for (is_joined, end) in joins.into_iter().zip([rect.top(), rect.bottom()]) {
            if is_joined {
                painter.line_segment([dot, pos2(dot.x, end)], (2.0, style.shade(0.4)));
            }
        }
        let is_sync_point = matches!(&entry.selection, Selection::System(own) if own.is_sync_point);
        if is_sync_point {
            let bar = Rect::from_center_size(dot, vec2(style.px(14.0), style.px(4.0)));
            painter.rect_filled(bar, 2, style.warm);
        } else if entry.is_stepped && entry.state != "lab-off" {
            let ink = if entry.state == "lab-runs-next" { style.accent } else { style.ink };
            painter.circle_filled(dot, style.px(5.0), ink);
        } else {
            painter.circle(dot, style.px(4.5), style.panel, (1.5, style.faint()));
        }

        let mut room =
            rect.with_min_x(dot.x + style.px(14.0)).with_max_x(rect.right() - style.px(10.0));
        let state = match (&entry.selection, entry.state) {
            (Selection::System(_), "lab-system") if entry.is_stepped => String::new(),
            (Selection::System(_), "lab-system") => self.text("lab-outside"),
            (_, state) => self.text(state),
        };
        let width = width_of(painter, &state, &style.text(13.0)).min(room.width() * 0.4);
        let place = room.with_min_x(room.right() - width - 1.0);
        let ink = if entry.state == "lab-runs-next" { style.accent } else { style.shade(0.85) };
        fit(painter, place, Align2::RIGHT_CENTER, &state, style.text(13.0), ink);
        room.max.x = place.left() - 4.0;

        let (font, ink) = if is_sync_point {
            (style.text(14.0), style.shade(0.85))
        } else {
            (style.code(15.0), style.ink)
        };
        fit(painter, room, Align2::LEFT_CENTER, &self.selection_name(&entry.selection), font, ink);
    }

    fn respond(&mut self, ui: &Ui, entry: &Entry, response: &Response, follows_subject: bool) {
        let is_subject = self.subject().as_ref() == Some(&entry.selection);
        response.widget_info(|| {
            let name = self.selection_name(&entry.selection);
            let label = format!("{name}, {}", self.text(entry.state));
            WidgetInfo::selected(WidgetType::Button, true, is_subject, label)
        });
        if let Selection::System(system) = &entry.selection {
            let listed = |id, kinds: &[DataKind]| {
                let names: Vec<_> =
                    self.shown_kinds(system, kinds).map(|kind| &*kind.name).collect();
                format!("{} {}", self.text(id), names.join(", "))
            };
            let access = [listed("lab-reads", &system.reads), listed("lab-writes", &system.writes)];
            describe(response, access.join("; "));
        }
        if is_subject && follows_subject {
            ui.scroll_to_rect(response.rect.expand2(vec2(0.0, response.rect.height())), None);
        }
        if response.clicked() {
            self.select(entry.selection.clone());
        }
    }
}
