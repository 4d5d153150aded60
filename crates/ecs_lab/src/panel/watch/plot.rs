//! A watched number over time.

use crate::{
    panel::{prelude::*, style::PanelStyle},
    watch::Watch,
};

const MIN_STAIR: f32 = 3.0;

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
    // A value stays as it is until its next change, so the line goes across and then up or down.
    // Where that stair is too narrow to be seen, the line goes straight.
    let mut line = vec![place(first_frame, first)];
    for &(frame, number) in &samples {
        let [pen, next] = [line[line.len() - 1], place(frame, number)];
        if next.x - pen.x > MIN_STAIR {
            line.push(pos2(next.x, pen.y));
        }
        if next.distance(pen) > 1.0 {
            line.push(next);
        }
    }
    line.push(pos2(area.right(), line[line.len() - 1].y));
    // As one path it would have spikes at its sharp corners.
    let stroke = Stroke::new(2.0, style.accent);
    painter.extend(line.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], stroke)));
}
