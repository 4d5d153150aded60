//! The bar at the foot of the panel, which says when the World is not simply running.

use super::prelude::*;
use crate::{
    lessons,
    resources::LabResources,
    schedule::SandboxMode,
    stepping::{self, Pace, Playback, SteppingPlugin},
};

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Notice,
    Recording,
    Breakpoint,
    Sandbox,
    Paused,
    Slow,
    Running,
}

impl Status {
    fn is_urgent(self) -> bool {
        matches!(self, Self::Notice | Self::Recording | Self::Breakpoint | Self::Sandbox)
    }
}

impl Panel<'_> {
    fn status(&self) -> Status {
        if self.lab.notice.is_some() {
            Status::Notice
        } else if self.log.recording().is_some() {
            Status::Recording
        } else if self.lab.get::<Playback>().paused_by.is_some() {
            Status::Breakpoint
        // A lesson has its own way out of its sandbox.
        } else if SandboxMode::is_on(self.view.world) && self.course.active.is_none() {
            Status::Sandbox
        } else if self.pace == Pace::Paused {
            Status::Paused
        } else if self.pace == Pace::Slow {
            Status::Slow
        } else {
            Status::Running
        }
    }

    /// The message, and the label of the button beside it.
    fn status_text(&self) -> (String, Option<String>) {
        let schedule = if self.steps_several_schedules() {
            self.text("lab-the-game")
        } else {
            format!("{:?}", self.stepper.schedule)
        };
        let (message, button) = match self.status() {
            Status::Notice => {
                let message = self.lab.notice.as_ref().map(|notice| self.notice_text(notice));
                return (message.unwrap_or_default(), Some(self.text("lab-dismiss")));
            }
            Status::Breakpoint => {
                let cause = self.lab.get::<Playback>().paused_by.as_ref();
                let message = cause.map(|cause| self.notice_text(cause));
                return (message.unwrap_or_default(), Some(self.text("watch-go-on")));
            }
            Status::Recording => ("lab-rewound", Some("lab-to-present")),
            Status::Sandbox if self.state.is_for_program => {
                ("studio-sandbox", Some("studio-restore"))
            }
            Status::Sandbox => ("lab-sandbox", Some("lab-restore")),
            Status::Paused => ("lab-paused", Some("lab-how-it-differs")),
            Status::Slow => ("lab-slowed", Some("lab-how-it-differs")),
            Status::Running => ("lab-running", None),
        };
        (self.text_with(message, &[("schedule", &schedule)]), button.map(|id| self.text(id)))
    }

    fn status_button_width(&self, ui: &Ui, label: Option<&str>, bar_width: f32) -> f32 {
        let natural =
            |label| width_of(ui.painter(), label, &self.style.bold(15.0)) + self.style.px(24.0);
        label.map_or(0.0, natural).min(bar_width * 0.46)
    }

    /// Cuts the bar's place off the foot of `space`. A narrow panel has it only for what is urgent.
    pub(super) fn status_place(&self, ui: &Ui, space: &mut Rect) -> Option<Rect> {
        if !self.state.is_wide && !self.status().is_urgent() {
            return None;
        }
        let (message, button) = self.status_text();
        let room =
            space.width() - self.status_button_width(ui, button.as_deref(), space.width()) - 20.0;
        let text = ui.painter().layout(message, self.style.text(14.0), self.style.ink, room);
        let height = (text.size().y + 6.0).max(self.style.touch() + 4.0).min(space.height() / 2.0);
        let bar = space.with_min_y(space.bottom() - height);
        space.max.y = bar.top() - self.style.gap();
        Some(bar)
    }

    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        let status = self.status();
        let (message, button) = self.status_text();
        let is_urgent = status.is_urgent();
        let bar = ui.max_rect();
        let fill = if is_urgent { self.style.highlight } else { self.style.shade(0.05) };
        ui.painter().rect_filled(bar, 12, fill);

        let width = self.status_button_width(ui, button.as_deref(), bar.width());
        let room = bar.with_min_x(bar.left() + 10.0).with_max_x(bar.right() - width - 10.0);
        let centred = UiBuilder::new().max_rect(room).layout(Layout::left_to_right(Align::Center));
        let text = RichText::new(message).font(self.style.text(14.0));
        let label = ui.new_child(centred).add(Label::new(text).wrap());
        if is_urgent {
            announce(&label);
        }

        let size = vec2(width, self.style.touch());
        let place = Rect::from_center_size(bar.right_center() - vec2(width / 2.0 + 2.0, 0.0), size);
        let Some(label) = button else { return };
        if ToolButton::text(&label).put(ui, &self.style, place, status as u8).clicked() {
            match status {
                Status::Notice => self.send(LabResources::dismiss_notice),
                Status::Recording => self.send(stepping::go_to_present),
                Status::Breakpoint => self.send(|lab| stepping::set_pace(lab, Pace::Running)),
                Status::Sandbox => self.send(lessons::leave_sandbox),
                Status::Paused | Status::Slow | Status::Running => {
                    self.state.tab = Tab::Differences
                }
            }
        }
    }

    /// Where stepping cannot be the same as running.
    pub(super) fn differences_page(&mut self, ui: &mut Ui) {
        let schedule = format!("{:?}", self.stepper.schedule);
        let is_turn_based = self.view.world.resource::<SteppingPlugin>().is_turn_based;
        let states =
            if is_turn_based { "lab-differs-states-go-on" } else { "lab-differs-states-wait" };
        let schedules = if self.steps_several_schedules() {
            "lab-differs-listed"
        } else {
            "lab-differs-schedules"
        };
        for id in [
            "lab-differs-not",
            schedules,
            states,
            "lab-differs-input",
            "lab-differs-removals",
            "lab-differs-threads",
        ] {
            ui.label(self.prose(&self.text_with(id, &[("schedule", &schedule)]), self.style.ink));
        }
    }
}
