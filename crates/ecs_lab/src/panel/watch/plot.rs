//! A watched number over time.

use bevy_egui::egui::Mesh;

use crate::{
    panel::{prelude::*, style::PanelStyle},
    watch::Watch,
};

/// Draws the chosen field up to the frame `now`, if it is a number that has changed.
pub fn plot(ui: &mut Ui, style: &PanelStyle, watch: &Watch, now: usize) {
    let mut samples: Vec<(usize, f64)> = Vec::new();
    for entry in &watch.history {
        let number = entry.fields.get(watch.chosen_field).and_then(|field| field.number());
        samples
            .extend(number.filter(|number| number.is_finite()).map(|number| (entry.frame, number)));
    }
    let [(first_frame, first), _, ..] = samples[..] else {
        return;
    };
    let low = samples.iter().fold(first, |low, &(_, number)| low.min(number));
    let high = samples.iter().fold(first, |high, &(_, number)| high.max(number));
    let [high_text, low_text] =
        [high, low].map(|number| format!("{}", (number * 100.0).round() / 100.0));

    let size = vec2(ui.available_width(), style.px(96.0));
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Image, true, format!("{low_text} … {high_text}"))
    });
    let painter = ui.painter();
    painter.rect_filled(rect, 8, style.panel);
    let (scale, area) =
        rect.shrink(style.px(8.0)).split_left_right_at_x(rect.left() + style.px(64.0));
    fit(painter, scale, Align2::LEFT_TOP, &high_text, style.code(12.0), style.faint());
    fit(painter, scale, Align2::LEFT_BOTTOM, &low_text, style.code(12.0), style.faint());
    for y in [area.top(), area.bottom()] {
        painter.hline(area.x_range(), y, (1.0, style.shade(0.12)));
    }

    let place = |frame: usize, number: f64| {
        let across = (frame - first_frame) as f32 / (now - first_frame).max(1) as f32;
        let up = if high > low { (number - low) / (high - low) } else { 0.5 };
        area.lerp_inside([across, 1.0 - up as f32])
    };
    // A value stays as it is until its next change, so the line goes across and then up or down. Such a
    // line needs no smoothing, and hundreds of plain rectangles cost far less than as many strokes.
    let mut line = Mesh::default();
    let mut pen = place(first_frame, first);
    let mut line_to = |next: Pos2| {
        let corner = pos2(next.x, pen.y);
        for (from, to) in [(pen, corner), (corner, next)] {
            line.add_colored_rect(Rect::from_two_pos(from, to).expand(1.0), style.accent);
        }
        pen = next;
    };
    samples.iter().for_each(|&(frame, number)| line_to(place(frame, number)));
    line_to(place(now, samples[samples.len() - 1].1));
    painter.add(line);
}
