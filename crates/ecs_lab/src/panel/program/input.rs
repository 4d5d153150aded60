//! The pointer and the keys, which are the program's while its screen has the focus.

use bevy::{
    platform::collections::HashSet,
    prelude::{ButtonInput, KeyCode, MouseButton},
};
use bevy_egui::egui::{Event, Key, PointerButton, Pos2, RawInput, Rect, Response, Vec2};
use ecs_script::Program;

const MOUSE_BUTTONS: [(PointerButton, MouseButton); 3] = [
    (PointerButton::Primary, MouseButton::Left),
    (PointerButton::Secondary, MouseButton::Right),
    (PointerButton::Middle, MouseButton::Middle),
];

/// What the program has been told is down. All of it is let go when the focus leaves.
#[derive(Default)]
pub struct ProgramInput {
    keys: HashSet<KeyCode>,
    buttons: HashSet<MouseButton>,
    /// Where a screen reader or a replay has asked for a click.
    click: Option<Pos2>,
}

impl ProgramInput {
    /// Has the next frame click at this place on the program's screen.
    pub fn click(&mut self, place: Pos2) {
        self.click = Some(place);
    }

    /// Sets the program's `ButtonInput`s for this frame, and returns the input for its egui.
    pub fn take(
        &mut self,
        screen: &Response,
        keyboard: Option<&ButtonInput<KeyCode>>,
        program: &mut Program,
    ) -> RawInput {
        let has_focus = screen.ctx.memory(|memory| memory.has_focus(screen.id));
        // A drag that began on the program's screen stays the program's wherever it goes.
        let has_pointer = has_focus && (screen.contains_pointer() || !self.buttons.is_empty());
        self.follow_keys(keyboard.filter(|_| has_focus), program);
        self.follow_buttons(screen, has_pointer, program);

        let mut raw = screen.ctx.input_mut(|input| {
            let mut events = Vec::new();
            if has_pointer {
                let origin = screen.rect.min.to_vec2();
                events
                    .extend(input.pointer.latest_pos().map(|at| Event::PointerMoved(at - origin)));
                events.extend(input.events.iter().filter_map(|event| pointer_event(event, origin)));
            } else {
                events.push(Event::PointerGone);
            }
            if let Some(pos) = self.click.take() {
                let button = PointerButton::Primary;
                let modifiers = input.modifiers;
                events.push(Event::PointerMoved(pos));
                events.extend([true, false].map(|pressed| Event::PointerButton {
                    pos,
                    button,
                    pressed,
                    modifiers,
                }));
            }
            events.push(Event::ModifiersChanged(input.modifiers));
            if has_focus {
                // These are taken away, so that nothing which is drawn later can act on them too.
                events.extend(input.events.extract_if(.., |event| is_from_keyboard(event)));
            }
            RawInput {
                screen_rect: Some(Rect::from_min_size(Pos2::ZERO, screen.rect.size())),
                max_texture_side: Some(input.max_texture_side),
                time: Some(input.time),
                focused: has_focus,
                events,
                ..RawInput::default()
            }
        });
        let viewport = raw.viewports.entry(raw.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(screen.ctx.pixels_per_point());
        raw
    }

    /// A key that goes down and up between two frames is still held for one.
    fn follow_keys(&mut self, keyboard: Option<&ButtonInput<KeyCode>>, program: &mut Program) {
        let is_held = |key: &KeyCode| keyboard.is_some_and(|keyboard| keyboard.pressed(*key));
        for key in self.keys.extract_if(|key| !is_held(key)) {
            program.set_key(key, false);
        }
        for &key in keyboard.into_iter().flat_map(ButtonInput::get_just_pressed) {
            self.keys.insert(key);
            program.set_key(key, true);
        }
    }

    fn follow_buttons(&mut self, screen: &Response, has_pointer: bool, program: &mut Program) {
        let pointer = screen.ctx.input(|input| input.pointer.clone());
        for (in_egui, button) in MOUSE_BUTTONS {
            if !(has_pointer && pointer.button_down(in_egui)) && self.buttons.remove(&button) {
                program.set_mouse_button(button, false);
            }
            if has_pointer && pointer.button_pressed(in_egui) {
                self.buttons.insert(button);
                program.set_mouse_button(button, true);
            }
        }
    }
}

/// The event as the program sees it, whose screen begins at `origin`, if it is the pointer's.
fn pointer_event(event: &Event, origin: Vec2) -> Option<Event> {
    match *event {
        Event::PointerButton { pos, button, pressed, modifiers } => {
            Some(Event::PointerButton { pos: pos - origin, button, pressed, modifiers })
        }
        Event::MouseWheel { .. } => Some(event.clone()),
        _ => None,
    }
}

/// F6 is the way out of the program, so it stays the lab's.
fn is_from_keyboard(event: &Event) -> bool {
    !matches!(event, Event::Key { key: Key::F6, .. })
        && matches!(
            event,
            Event::Key { .. }
                | Event::Text(_)
                | Event::Ime(_)
                | Event::Copy
                | Event::Cut
                | Event::Paste(_)
        )
}
