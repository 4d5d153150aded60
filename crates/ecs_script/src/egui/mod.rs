//! The part of egui and bevy_egui that a whole program may use. The real egui does the work.
//!
//! Nothing that a script passes reaches egui as it is. [`safe`] tames the numbers at which egui
//! would panic, and [`cost`] says how many steps each thing takes to lay out and draw.

mod builder;
mod buttons;
mod color;
mod containers;
mod contents;
mod context;
mod cost;
mod decoration;
mod displays;
mod input;
mod layout;
mod numbers;
mod painter;
mod panels;
mod pass;
mod rect;
mod response;
mod safe;
mod shared;
mod style;
mod text;
mod text_edit;
mod ui;
mod vectors;
mod widget;
mod windows;

use crate::library::Section;

pub use self::pass::{Control, EguiContexts, Pass, run_pass};

pub const SECTIONS: &[Section] = &[
    pass::SECTION,
    context::SECTION,
    windows::SECTION,
    panels::SECTION,
    containers::SECTION,
    ui::SECTION,
    layout::SECTION,
    widget::SECTION,
    text::SECTION,
    displays::SECTION,
    buttons::SECTION,
    numbers::SECTION,
    text_edit::SECTION,
    response::SECTION,
    input::SECTION,
    painter::SECTION,
    vectors::SECTION,
    rect::SECTION,
    color::SECTION,
    decoration::SECTION,
    style::SECTION,
];
