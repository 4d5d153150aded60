//! The stepped schedules, as headings over their systems.

use bevy::ecs::schedule::InternedScheduleLabel;

use super::prelude::*;
use crate::schedule::{PlannedSystem, SteppedSchedules, SystemInfo};

impl Panel<'_> {
    pub(super) fn is_stepped(&self, system: &SystemInfo) -> bool {
        self.view.world.resource::<SteppedSchedules>().contains(system.schedule)
    }

    pub(super) fn steps_several_schedules(&self) -> bool {
        self.view.world.resource::<SteppedSchedules>().labels().len() > 1
    }

    /// Draws `row` for each of the app's own stepped systems, with its index in the plan. If they are in
    /// several schedules, each has its name above it.
    pub(super) fn each_own_system(
        &mut self,
        ui: &mut Ui,
        mut row: impl FnMut(&mut Self, &mut Ui, usize, &PlannedSystem),
    ) {
        let has_headings = self.steps_several_schedules();
        let mut last_schedule = None;
        let plan = self.stepper.plan.iter().enumerate();
        for (index, planned) in plan.filter(|(_, planned)| !planned.system.is_engine) {
            let schedule = planned.system.schedule;
            if has_headings && last_schedule.replace(schedule) != Some(schedule) {
                let name = RichText::new(format!("{schedule:?}")).font(self.style.bold(13.0));
                ui.add(Label::new(name.color(self.style.accent)).truncate());
            }
            row(self, ui, index, planned);
        }
    }

    /// A line of the list of systems. If some of Bevy's own are `folded` under it, it is a button that shows them.
    pub(super) fn schedule_heading(
        &mut self,
        ui: &mut Ui,
        schedule: InternedScheduleLabel,
        folded: usize,
    ) {
        let style = &self.style;
        let name = format!("{schedule:?}");
        let size = vec2(ui.max_rect().width(), self.row_height());
        let sense = if folded > 0 { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(size, sense);
        let mut room = rect.shrink2(vec2(style.px(8.0), 0.0));
        if folded == 0 {
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &name));
        } else {
            let is_unfolded = self.state.unfolded_schedule == Some(schedule);
            let count = self.text_with_count("lab-engine-systems", folded);
            let label = format!("{name}, {count}");
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::Button, true, is_unfolded, &label)
            });
            let fill = style.shade(if response.hovered() { 0.07 } else { 0.0 });
            let edge = (if response.has_focus() { 3.0 } else { 0.0 }, style.accent);
            ui.painter().rect(rect, 10, fill, edge, StrokeKind::Inside);

            let icon = if is_unfolded { Icon::Down } else { Icon::Right };
            let side = style.px(10.0);
            icon.paint(
                ui.painter(),
                room.right_center() - vec2(side / 2.0, 0.0),
                side,
                style.faint(),
            );
            let place;
            (room, place) =
                room.with_max_x(room.right() - 1.5 * side).split_left_right_at_fraction(0.55);
            fit(ui.painter(), place, Align2::RIGHT_CENTER, &count, style.text(12.0), style.faint());
            if response.clicked() {
                self.state.unfolded_schedule = (!is_unfolded).then_some(schedule);
            }
        }
        fit(ui.painter(), room, Align2::LEFT_CENTER, &name, style.bold(13.0), style.accent);
    }
}
