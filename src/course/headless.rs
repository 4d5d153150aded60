//! A program on a screen that nobody sees, with a pointer and a clock that never varies.

use std::{mem, sync::Arc, time::Duration};

use bevy::prelude::MouseButton;
use bevy_egui::egui::{
    Event, FontData, FontDefinitions, FontFamily, Modifiers, PointerButton, Pos2, RawInput, Rect,
    Shape, Vec2,
};
use ecs_script::{Control, Diagnostic, Program};

use crate::screen::look::fonts;

const SCREEN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

pub struct Headless {
    pub program: Program,
    frame_time: Duration,
    elapsed: Duration,
    /// The next frame gives these to egui.
    pub events: Vec<Event>,
    /// The last frame drew these shapes, in this order. None of them is a list of others.
    pub shapes: Vec<Shape>,
    pub controls: Vec<Control>,
}

impl Headless {
    pub fn start(code: &str, frame_time: Duration) -> Result<Self, Diagnostic> {
        let program = Program::new(code)?;
        program.context().set_fonts(font_definitions());
        Ok(Self {
            program,
            frame_time,
            elapsed: Duration::ZERO,
            events: Vec::new(),
            shapes: Vec::new(),
            controls: Vec::new(),
        })
    }

    /// Moves the pointer, and presses or releases its left button, from the next frame on.
    pub fn set_pointer(&mut self, pos: Pos2, pressed: bool) {
        let button = PointerButton::Primary;
        self.events.push(Event::PointerMoved(pos));
        self.events.push(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        self.program.set_mouse_button(MouseButton::Left, pressed);
    }

    /// A program that has ended has no more frames, so its last screen stays.
    pub fn frame(&mut self) {
        if self.program.has_ended() {
            return;
        }
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SCREEN_SIZE)),
            time: Some(self.elapsed.as_secs_f64()),
            events: mem::take(&mut self.events),
            ..RawInput::default()
        };
        self.elapsed += self.frame_time;
        let mut pass = self.program.update_with_egui(self.frame_time, input);
        pass.output.textures_delta.clear();
        self.shapes.clear();
        for clipped in pass.output.shapes {
            flatten(clipped.shape, &mut self.shapes);
        }
        self.controls = pass.controls;
    }

    /// Every text of the last frame with its place, in the order drawn.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(text) if !text.galley.text().is_empty() => {
                Some((text.galley.text(), text.visual_bounding_rect()))
            }
            _ => None,
        })
    }
}

/// One typeface does for all text, so a layout is the same on every machine.
fn font_definitions() -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    definitions.font_data.insert("text".to_owned(), Arc::new(FontData::from_static(fonts::TEXT)));
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        definitions.families.insert(family, vec!["text".to_owned()]);
    }
    definitions
}

fn flatten(shape: Shape, list: &mut Vec<Shape>) {
    match shape {
        Shape::Vec(shapes) => shapes.into_iter().for_each(|shape| flatten(shape, list)),
        Shape::Noop => {}
        _ => list.push(shape),
    }
}
