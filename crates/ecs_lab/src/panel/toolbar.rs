//! Pause, step, zoom and close. These keep their size and place whatever else happens.

use bevy_egui::egui::{Context, Event};

use super::{layout::PanelLayout, prelude::*, style::PanelStyle};
use crate::{
    stepping::{self, Pace, SteppingPlugin},
    translations::Translations,
};

const WIDEST_BUTTON: f32 = 108.0;
const MIN_ZOOM: i32 = -2;

impl Panel<'_> {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, space: &mut Rect, layout: &PanelLayout) {
        let style = PanelStyle { zoom: 1.0, is_tight: layout.is_small, ..self.style.clone() };
        let side = style.touch();
        let gap = style.gap();
        let bar = cut_top(space, side, if layout.is_small { gap } else { 10.0 });
        let ui = &mut region(ui, "toolbar", bar);
        style.apply_to(ui);

        // The studio has a button of its own to close with.
        let closing = if self.state.is_for_program { 0.0 } else { 1.0 };
        let squares = closing + if layout.can_zoom { 2.0 } else { 0.0 };
        // In a turn-based game a frame is a single pass, and most of them are idle.
        let has_frames = !self.view.world.resource::<SteppingPlugin>().is_turn_based;
        let count = if has_frames { 5.0 } else { 4.0 };
        let width = (bar.width() - squares * (side + gap)) / count - gap;
        let width = width.min(WIDEST_BUTTON).floor();
        let from_left = |place: f32| {
            Rect::from_min_size(bar.min + vec2(place * (width + gap), 0.0), vec2(width, side))
        };
        let places = [0.0, 1.0, count - 2.0, count - 1.0].map(from_left);
        self.pace_buttons(ui, &style, places, has_frames.then(|| from_left(2.0)));

        let translations = self.lab.get::<Translations>();
        let square = |icon, id, from_right: f32| {
            let rect =
                bar.with_min_x(bar.right() - side).translate(vec2(-from_right * (side + gap), 0.0));
            ToolButton::icon(icon, &translations.get(id)).put(ui, &style, rect, id).clicked()
        };
        if layout.can_zoom {
            let zoom = &mut self.state.zoom;
            if square(Icon::Minus, "lab-zoom-out", closing + 1.0) {
                *zoom = ((*zoom).min(layout.max_zoom) - 1).max(MIN_ZOOM);
            }
            if square(Icon::Plus, "lab-zoom-in", closing) {
                *zoom = (*zoom + 1).min(layout.max_zoom);
            }
        }
        if layout.is_folded {
            self.state.placement.is_folded = !square(Icon::Down, "lab-unfold-panel", 0.0);
        } else if !self.state.is_for_program && square(Icon::Close, "lab-close", 0.0) {
            self.send(super::close);
        }
    }

    fn pace_buttons(
        &mut self,
        ui: &mut Ui,
        style: &PanelStyle,
        places: [Rect; 4],
        frame: Option<Rect>,
    ) {
        let translations = self.lab.get::<Translations>();
        let button = |ui: &Ui, place: usize, icon, id, is_on| {
            let label = translations.get(id);
            let tool = ToolButton { icon: Some(icon), is_on, ..ToolButton::text(&label) };
            tool.put(ui, style, places[place], place).clicked()
        };
        let (icon, id, other) = match self.pace {
            Pace::Paused => (Icon::Run, "lab-run", Pace::Running),
            Pace::Running | Pace::Slow => (Icon::Pause, "lab-pause", Pace::Paused),
        };
        if button(ui, 0, icon, id, None) || is_pressed(ui.ctx(), Key::P, Repeat::No) {
            self.send(move |lab| stepping::set_pace(lab, other));
        }
        if button(ui, 1, Icon::Step, "lab-step", None)
            || is_pressed(ui.ctx(), Key::N, Repeat::WhileHeld)
        {
            self.send(stepping::step);
            self.turn_to_the_step();
        }
        if let Some(rect) = frame {
            self.step_frame_button(ui, style, rect);
        }

        let earlier = self.log.shown_index().checked_sub(1);
        let back = &mut region(ui, "back", places[2]);
        if earlier.is_none() {
            back.disable();
        }
        if (button(back, 2, Icon::Back, "lab-back", None)
            || is_pressed(ui.ctx(), Key::B, Repeat::WhileHeld))
            && let Some(earlier) = earlier
        {
            self.send(move |lab| stepping::look_at(lab, earlier));
            self.turn_to_the_step();
        }

        let is_slow = self.pace == Pace::Slow;
        if button(ui, 3, Icon::Slow, "lab-slow", Some(is_slow)) {
            let pace = if is_slow { Pace::Running } else { Pace::Slow };
            self.send(move |lab| stepping::set_pace(lab, pace));
            self.turn_to_the_step();
        }
    }

    fn step_frame_button(&mut self, ui: &Ui, style: &PanelStyle, rect: Rect) {
        let label = self.text("lab-frame");
        let tool = ToolButton { icon: Some(Icon::StepFrame), ..ToolButton::text(&label) };
        let button = tool.put(ui, style, rect, "frame").on_hover_text(self.text("lab-step-frame"));
        rename(&button, self.text("lab-step-frame"));
        if button.clicked() || is_pressed(ui.ctx(), Key::F, Repeat::WhileHeld) {
            self.send(stepping::step_frame);
            self.turn_to_the_step();
        }
    }

    /// A narrow panel has the step's card in a tab.
    fn turn_to_the_step(&mut self) {
        if !self.state.is_wide && self.state.tab == Tab::Systems {
            self.state.tab = Tab::Steps;
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Repeat {
    No,
    WhileHeld,
}

/// Whether `key` went down alone, and was not meant for a text field or a dialog.
fn is_pressed(ctx: &Context, key: Key, repeats: Repeat) -> bool {
    let is_press = |event: &Event| {
        matches!(event, Event::Key { key: pressed, pressed: true, repeat, modifiers, .. }
            if *pressed == key
                && (!repeat || repeats == Repeat::WhileHeld)
                && !(modifiers.ctrl || modifiers.command || modifiers.alt))
    };
    ctx.input(|input| input.events.iter().any(is_press))
        && !ctx.text_edit_focused()
        && ctx.memory(|memory| memory.top_modal_layer().is_none())
}
