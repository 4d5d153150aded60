//! Pause, step, zoom and close. These keep their size and place whatever else happens.

use bevy_egui::egui::{Context, Event, Key, Rect, Ui, vec2};

use super::{
    Panel,
    icons::Icon,
    layout::Layout,
    style::PanelStyle,
    widgets::{Tool, cut_top, region},
};
use crate::{Pace, selection::Tab};

const WIDEST_BUTTON: f32 = 108.0;
const LEAST_ZOOM: i32 = -2;

impl Panel<'_> {
    pub(super) fn toolbar(
        &mut self,
        ui: &mut Ui,
        space: &mut Rect,
        is_small: bool,
        layout: &Layout,
    ) {
        let style = PanelStyle { zoom: 1.0, is_tight: is_small, ..self.style.clone() };
        let (side, gap) = (style.touch(), style.gap());
        let bar = cut_top(space, side, if is_small { gap } else { 10.0 });
        let ui = &mut region(ui, "toolbar", bar);
        style.apply_to(ui);

        let squares = if layout.can_zoom { 3.0 } else { 1.0 };
        let width = ((bar.width() - squares * (side + gap)) / 4.0 - gap).min(WIDEST_BUTTON).floor();
        let from_left = |place: f32| {
            Rect::from_min_size(bar.min + vec2(place * (width + gap), 0.0), vec2(width, side))
        };
        self.pace_buttons(ui, &style, [0.0, 1.0, 2.0, 3.0].map(from_left));

        let square = |icon, id, from_right: f32| {
            let rect =
                bar.with_min_x(bar.right() - side).translate(vec2(-from_right * (side + gap), 0.0));
            Tool::icon(icon, &self.words.get(id)).put(ui, &style, rect, id).clicked()
        };
        if layout.can_zoom {
            let zoom = &mut self.lab.panel.zoom;
            if square(Icon::Minus, "lab-zoom-out", 2.0) {
                *zoom = ((*zoom).min(layout.most_zoom) - 1).max(LEAST_ZOOM);
            }
            if square(Icon::Plus, "lab-zoom-in", 1.0) {
                *zoom = (*zoom + 1).min(layout.most_zoom);
            }
        }
        if square(Icon::Close, "lab-close", 0.0) {
            self.lab.close();
        }
    }

    fn pace_buttons(&mut self, ui: &mut Ui, style: &PanelStyle, places: [Rect; 4]) {
        let words = self.words;
        let button = |ui: &Ui, place: usize, icon, id, is_on| {
            let label = words.get(id);
            let tool = Tool { icon: Some(icon), is_on, ..Tool::text(&label) };
            tool.put(ui, style, places[place], place).clicked()
        };
        let (icon, id, other) = match self.lab.pace {
            Pace::Paused => (Icon::Run, "lab-run", Pace::Running),
            Pace::Running | Pace::Slow => (Icon::Pause, "lab-pause", Pace::Paused),
        };
        if button(ui, 0, icon, id, None) || is_pressed(ui.ctx(), Key::P) {
            self.lab.set_pace(other);
        }
        if button(ui, 1, Icon::Step, "lab-step", None) || is_pressed(ui.ctx(), Key::N) {
            self.lab.step();
            self.turn_to_the_step();
        }

        let earlier = self.lab.log.shown_index().checked_sub(1);
        let back = &mut region(ui, "back", places[2]);
        if earlier.is_none() {
            back.disable();
        }
        if (button(back, 2, Icon::Back, "lab-back", None) || is_pressed(ui.ctx(), Key::B))
            && let Some(earlier) = earlier
        {
            self.lab.look_at(earlier);
            self.turn_to_the_step();
        }

        let is_slow = self.lab.pace == Pace::Slow;
        if button(ui, 3, Icon::Slow, "lab-slow", Some(is_slow)) {
            self.lab.set_pace(if is_slow { Pace::Running } else { Pace::Slow });
            self.turn_to_the_step();
        }
    }

    /// A narrow panel has the step's card in a tab.
    fn turn_to_the_step(&mut self) {
        let panel = &mut self.lab.panel;
        if !panel.is_wide && panel.tab == Tab::Systems {
            panel.tab = Tab::Steps;
        }
    }
}

/// Whether `key` went down alone, and was not meant for a text field or a dialog.
fn is_pressed(ctx: &Context, key: Key) -> bool {
    let is_press = |event: &Event| {
        matches!(event, Event::Key { key: pressed, pressed: true, repeat: false, modifiers, .. }
            if *pressed == key && !(modifiers.ctrl || modifiers.command || modifiers.alt))
    };
    ctx.input(|input| input.events.iter().any(is_press))
        && !ctx.text_edit_focused()
        && ctx.memory(|memory| memory.top_modal_layer().is_none())
}
