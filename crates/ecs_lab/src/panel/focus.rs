//! The keyboard's focus in the lab.
//!
//! While no widget has the focus, the keys go to the app. So the focus leaves the lab only when the user
//! sends it away, and never because the widget that had it is gone. F6 moves it from region to region.

use bevy_egui::egui::{
    Context, Event, EventFilter, FocusDirection, Id, Key, LayerId, Rect, WidgetRect,
    accesskit::{Action, ActionRequest},
};

use super::PanelState;

/// A part of the lab that F6 stops at: the lesson's card, the tabs, or a field for code.
#[derive(Clone, Copy)]
pub struct Region {
    pub rect: Rect,
    /// The widget that takes the focus for it.
    pub widget: Id,
}

/// Whether this frame's input says where the focus is to go. Ask before a text field has taken Esc.
pub fn is_moved_by_user(ctx: &Context) -> bool {
    let moves_focus = |event: &Event| {
        matches!(
            event,
            Event::Key { key: Key::Escape | Key::Tab, pressed: true, .. }
                | Event::PointerButton { .. }
                | Event::AccessKitActionRequest(ActionRequest { action: Action::Focus, .. })
        )
    };
    ctx.input(|input| input.events.iter().any(moves_focus))
}

/// Stops the keys in `filter` from taking the focus away from `widget`. Call it before the widget is added.
///
/// egui applies a widget's filter only from its second frame with the focus. On a slow machine a key can
/// well arrive in the first, so this undoes what egui has then made of the key.
pub fn keep_keys(ctx: &Context, widget: Id, filter: EventFilter) {
    let is_kept = |event: &Event| {
        use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Escape, Tab};
        let Event::Key { key, pressed: true, .. } = event else { return false };
        matches!(key, Tab | Escape | ArrowUp | ArrowDown | ArrowLeft | ArrowRight)
            && filter.matches(event)
    };
    let has_kept_key = ctx.input(|input| input.events.iter().any(is_kept));
    ctx.memory_mut(|memory| {
        if has_kept_key && memory.had_focus_last_frame(widget) {
            memory.move_focus(FocusDirection::None);
            if memory.focused().is_none() {
                memory.request_focus(widget);
            }
        }
        memory.set_focus_lock_filter(widget, filter);
    });
}

/// Call it when the lab has been drawn. Of two `regions` that overlap, the later is inside the earlier.
pub fn update(
    ctx: &Context,
    regions: &[Region],
    layers: &[LayerId],
    is_moved_by_user: bool,
    panel: &mut PanelState,
) {
    let last_frame = panel.focused.take();
    // A modal dialog has the keyboard to itself.
    if ctx.memory(|memory| memory.top_modal_layer().is_some()) {
        return;
    }
    let region_at =
        |rect: Rect| regions.iter().rposition(|region| region.rect.contains(rect.center()));
    let in_lab = focused_widget(ctx).filter(|widget| layers.contains(&widget.layer_id));
    // The rest of the app is drawn later, so a widget of its own that has the focus is not found yet.
    let focused = ctx.memory(|memory| memory.focused());
    let lost = last_frame
        .filter(|(id, _)| in_lab.is_none() && focused.is_none_or(|focused| focused == *id));

    if std::mem::take(&mut panel.wants_focus) {
        focus(ctx, regions.first());
    } else if ctx.input(|input| input.key_pressed(Key::F6)) {
        let current = in_lab.and_then(|widget| region_at(widget.interact_rect));
        focus(ctx, next_region(ctx, current, regions.len()).map(|index| &regions[index]));
    } else if let Some((_, rect)) = lost.filter(|_| !is_moved_by_user) {
        focus(ctx, regions.get(region_at(rect).unwrap_or(0)));
    }
    let in_lab = focused_widget(ctx).filter(|widget| layers.contains(&widget.layer_id));
    panel.focused = in_lab.map(|widget| (widget.id, widget.interact_rect));
}

/// The region after `current`, or with Shift the one before it. `None` stands for the app.
fn next_region(ctx: &Context, current: Option<usize>, count: usize) -> Option<usize> {
    let is_backwards = |event: &Event| matches!(event, Event::Key { key: Key::F6, pressed: true, modifiers, .. } if modifiers.shift);
    if ctx.input(|input| input.events.iter().any(is_backwards)) {
        current.unwrap_or(count).checked_sub(1)
    } else {
        Some(current.map_or(0, |index| index + 1)).filter(|&index| index < count)
    }
}

/// The widget with the focus, if it has been drawn in this frame.
fn focused_widget(ctx: &Context) -> Option<WidgetRect> {
    let id = ctx.memory(|memory| memory.focused())?;
    ctx.viewport(|viewport| viewport.this_pass.widgets.get(id).copied())
}

/// With no region, the keyboard goes back to the app.
fn focus(ctx: &Context, region: Option<&Region>) {
    ctx.memory_mut(|memory| match region {
        Some(region) => memory.request_focus(region.widget),
        None => memory.stop_text_input(),
    });
    ctx.request_repaint();
}
