//! What has the keyboard: the board, a button or a text field. egui calls the board "no widget".

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContexts,
    egui::{Context, Event, Id, Key, accesskit::Action},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Focus {
    #[default]
    Board,
    /// A button or a similar widget, which takes the arrows, Enter, Space and Esc.
    Widget(Id),
    /// A text field, which takes every key.
    TextField,
}

impl Focus {
    fn now(ctx: &Context) -> Self {
        match ctx.memory(|memory| memory.focused()) {
            Some(_) if ctx.text_edit_focused() => Self::TextField,
            Some(widget) => Self::Widget(widget),
            None => Self::Board,
        }
    }

    fn before_this_frame(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// The owner of this frame's keys. Enter and Esc take the focus away in the very frame that they
    /// arrive in, so what had it before counts too.
    pub fn of_keys(ctx: &Context) -> Self {
        match Self::before_this_frame(ctx) {
            Self::Board => Self::now(ctx),
            earlier => earlier,
        }
    }

    pub fn has_come_to_board_by_key(ctx: &Context) -> bool {
        Self::before_this_frame(ctx) != Self::Board
            && Self::now(ctx) == Self::Board
            && !ctx.input(|input| input.pointer.any_click())
    }
}

/// Remembers what has the focus, between two of egui's frames.
pub fn note_focus(contexts: Query<&mut EguiContext>) {
    for mut context in contexts {
        let focus = Focus::now(context.get_mut());
        context.get_mut().data_mut(|data| data.insert_temp(Id::NULL, focus));
    }
}

/// egui takes the focus from a button that is disabled. Pressing Enter on Undo once too often would then
/// play a move, so the button gets it back until the player sends it elsewhere.
pub fn keep_focus_on_disabled_button(mut contexts: EguiContexts) -> Result {
    let ctx = contexts.ctx_mut()?;
    let (Focus::Widget(button), Focus::Board) = (Focus::before_this_frame(ctx), Focus::now(ctx))
    else {
        return Ok(());
    };
    let drawn = ctx.viewport(|viewport| viewport.this_pass.widgets.get(button).copied());
    let is_sent_elsewhere = ctx.input(|input| input.raw.events.iter().any(moves_focus));
    if drawn.is_some_and(|drawn| !drawn.enabled) && !is_sent_elsewhere {
        ctx.memory_mut(|memory| memory.request_focus(button));
    }
    Ok(())
}

fn moves_focus(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed: true, .. } => matches!(key, Key::Escape | Key::Tab | Key::F6),
        Event::AccessKitActionRequest(request) => request.action == Action::Focus,
        Event::PointerButton { .. } => true,
        _ => false,
    }
}
