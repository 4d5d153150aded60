//! The keyboard: a cursor on the board, and shortcuts that work on any layout.
//!
//! A key belongs to whatever had the [`Focus`] when the key went down. Only the keys that it has no use for
//! are shortcuts.

use bevy_egui::egui::{Context, Event, Key, Modifiers, Ui};

use super::focus::Focus;
use crate::rules::{Coord, Geometry};

const DIGITS: [Key; 9] = {
    use Key::*;
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9]
};

/// The cell that Enter would play.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub at: Coord,
    /// Hidden until a key is used, so that it doesn't distract a player with a mouse.
    pub shown: bool,
    /// The small cell that a finger has tapped once, and has to tap again.
    pub tapped: Option<Coord>,
    geometry: Geometry,
}

impl Cursor {
    /// The `previous` cursor if it belongs to this board, or a new one in the middle.
    pub fn on(geometry: Geometry, previous: Option<Self>) -> Self {
        let at = Coord { row: geometry.rows() / 2, column: geometry.columns() / 2 };
        let fresh = Self { at, shown: false, tapped: None, geometry };
        previous.filter(|cursor| cursor.geometry == geometry).unwrap_or(fresh)
    }

    /// Follows this frame's keys, and returns the cells they played.
    pub fn handle_keys(&mut self, ui: &Ui) -> Vec<Coord> {
        if !ui.is_enabled() || !ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
            return Vec::new();
        }
        let has_focus = Focus::of_keys(ui.ctx()) == Focus::Board;
        self.shown |= Focus::has_come_to_board_by_key(ui.ctx());
        let mut played = Vec::new();

        for press in presses(ui.ctx()).into_iter().filter(Press::is_plain) {
            if has_focus && self.step(press.key) {
                self.shown = true;
            } else if press.repeat {
                // A key that is being held may have gone down on something else.
            } else if has_focus && matches!(press.key, Key::Enter | Key::Space) {
                self.shown = true;
                played.push(self.at);
            } else {
                played.extend(self.numbered(ui.ctx(), press));
            }
        }
        played
    }

    /// Moves one cell if `key` is an arrow, and returns whether it was.
    fn step(&mut self, key: Key) -> bool {
        let Coord { row, column } = &mut self.at;
        match key {
            Key::ArrowUp => *row = row.saturating_sub(1),
            Key::ArrowDown => *row = (*row + 1).min(self.geometry.rows() - 1),
            Key::ArrowLeft => *column = column.saturating_sub(1),
            Key::ArrowRight => *column = (*column + 1).min(self.geometry.columns() - 1),
            _ => return false,
        }
        true
    }

    /// On 3x3, the cell that a digit stands for.
    fn numbered(&self, ctx: &Context, press: Press) -> Option<Coord> {
        // With Shift, the key counts only if it types its digit. Shift+7 is `?` in Russian.
        if press.modifiers.shift && !typed(ctx, &DIGITS.map(Key::name)) {
            return None;
        }
        // A French keyboard types `&` and `é` where others type 1 and 2, so the place counts too.
        let index =
            DIGITS.iter().position(|&digit| press.key == digit || press.physical == Some(digit))?;
        let arrow =
            matches!(press.key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
        self.geometry.coords().nth(index).filter(|_| self.geometry == Geometry::default() && !arrow)
    }
}

/// Whether `key` went down this frame, with no Ctrl, Cmd or Alt, and no modal dialog open.
///
/// A key that types no Latin letter, as on a Russian layout, counts as the letter that a US
/// keyboard has in its place.
pub fn pressed(ctx: &Context, key: Key) -> bool {
    shortcuts(ctx).iter().any(|press| press.is(key))
}

/// Whether Esc went down. Only the first to ask gets it, so that it closes one thing: whatever is
/// on top must ask first.
///
/// On a button, Esc only leads back to the board. In a modal dialog that means closing the dialog.
pub fn take_escape(ctx: &Context) -> bool {
    (Focus::of_keys(ctx) == Focus::Board || is_modal_open(ctx))
        && presses(ctx).iter().any(|press| press.is(Key::Escape))
        && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
}

/// Whether `key` went down with Ctrl or Cmd, and without Shift.
pub fn command(ctx: &Context, key: Key) -> bool {
    shortcuts(ctx).iter().any(|press| press.is_command(key) && !press.modifiers.shift)
}

/// Whether `key` went down with Ctrl or Cmd, and with Shift.
pub fn shift_command(ctx: &Context, key: Key) -> bool {
    shortcuts(ctx).iter().any(|press| press.is_command(key) && press.modifiers.shift)
}

/// Whether one of `texts` was typed, on whichever key it is.
pub fn typed(ctx: &Context, texts: &[&str]) -> bool {
    let matches =
        |event: &Event| matches!(event, Event::Text(text) if texts.contains(&text.as_str()));
    Focus::of_keys(ctx) != Focus::TextField && ctx.input(|input| input.events.iter().any(matches))
}

/// Call at the end of a scroll area: it brings into view the widget that Tab has just reached.
pub fn follow_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused());
    let before = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(ui.id().with("focus")), focused)
    });
    let reached = focused.filter(|_| focused != before).and_then(|id| ui.ctx().read_response(id));
    if let Some(widget) = reached.filter(|widget| ui.min_rect().contains_rect(widget.rect)) {
        ui.scroll_to_rect(widget.rect, None);
    }
}

#[derive(Clone, Copy)]
struct Press {
    key: Key,
    physical: Option<Key>,
    modifiers: Modifiers,
    repeat: bool,
}

impl Press {
    fn is(&self, key: Key) -> bool {
        self.key == key && self.is_plain() && !self.repeat
    }

    fn is_command(&self, key: Key) -> bool {
        self.key == key && (self.modifiers.ctrl || self.modifiers.command) && !self.modifiers.alt
    }

    fn is_plain(&self) -> bool {
        !(self.modifiers.ctrl || self.modifiers.command || self.modifiers.alt)
    }
}

/// The presses that are shortcuts. A modal dialog blocks the keys for whatever it covers, as it
/// does the pointer.
fn shortcuts(ctx: &Context) -> Vec<Press> {
    if is_modal_open(ctx) { Vec::new() } else { presses(ctx) }
}

fn is_modal_open(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// The keys that went down this frame, unless they were typed into a text field.
fn presses(ctx: &Context) -> Vec<Press> {
    if Focus::of_keys(ctx) == Focus::TextField {
        return Vec::new();
    }
    let press = |event: &Event| match *event {
        Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
            Some(Press { key, physical: physical_key, modifiers, repeat })
        }
        _ => None,
    };
    ctx.input(|input| input.events.iter().filter_map(press).collect())
}
