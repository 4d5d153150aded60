//! How long each system takes.

use crate::{panel::prelude::*, schedule::Timing};

impl Panel<'_> {
    pub(super) fn timings_page(&mut self, ui: &mut Ui) {
        self.inspector.shows_timings = true;
        self.note(ui, self.text("watch-timings-intro"));
        let Some(timings) = &self.stepper.timings else {
            return ui.ctx().request_repaint();
        };
        let slowest = timings.values().map(|timing| timing.mean_seconds).fold(0.0, f64::max);
        ui.spacing_mut().item_spacing.y = self.style.px(4.0);
        self.each_own_system(ui, |panel, ui, _, planned| {
            if !planned.system.is_sync_point {
                let timing = timings.get(&planned.system.id());
                panel.timing_row(ui, &planned.system.name, timing, slowest);
            }
        });
    }

    /// The row is filled as far as its mean goes towards that of the `slowest` system.
    fn timing_row(&self, ui: &mut Ui, name: &str, timing: Option<&Timing>, slowest: f64) {
        let style = &self.style;
        let text = timing.map_or_else(
            || self.text("watch-not-run"),
            |timing| {
                let [mean, longest] = [timing.mean_seconds, timing.longest.as_secs_f64()]
                    .map(|seconds| format!("{:.3}", seconds * 1000.0));
                self.text_with("watch-timing", &[("mean", &mean), ("longest", &longest)])
            },
        );
        let size = vec2(ui.available_width(), style.px(28.0));
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Label, true, format!("{name}: {text}"))
        });

        let painter = ui.painter();
        painter.rect_filled(rect, 6, style.shade(0.05));
        if let Some(timing) = timing.filter(|_| slowest > 0.0) {
            let (bar, _) =
                rect.split_left_right_at_fraction((timing.mean_seconds / slowest) as f32);
            painter.rect_filled(bar, 6, style.selected());
        }
        let (left, right) =
            rect.shrink2(vec2(style.px(8.0), 0.0)).split_left_right_at_fraction(0.5);
        fit(painter, left, Align2::LEFT_CENTER, name, style.code(14.0), style.ink);
        fit(painter, right, Align2::RIGHT_CENTER, &text, style.text(13.0), style.ink);
    }
}
