//! The keys, the mouse's buttons, and the `ButtonInput` that tells which of them are down.

use std::hash::Hash;

use bevy::input::{ButtonInput, keyboard::KeyCode, mouse::MouseButton};

use self::Phase::{JustPressed, JustReleased, Pressed};
use crate::{
    ir::VariantIndex,
    library::{Data, Native, Section, enumeration, methods, opaque},
    run::{Evaluated, Iter, Machine, Value},
};

/// Looking a button up takes about as long as this many instructions.
const STEPS_PER_BUTTON: usize = 4;

const BUTTON_INPUT: &str = "
    #[prelude] #[opaque] #[derive(Resource, Clone, Debug)]
    struct ButtonInput<T>;
";

// The keys are in the order of the real enum, so that they compare as the real ones do.
enumeration! {
    KEY_CODE = "#[prelude] #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]",
    KeyCode {
        Backquote Backslash BracketLeft BracketRight Comma
        Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Equal IntlBackslash
        KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM
        KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
        Minus Period Quote Semicolon Slash
        AltLeft AltRight Backspace CapsLock ContextMenu ControlLeft ControlRight Enter
        SuperLeft SuperRight ShiftLeft ShiftRight Space Tab
        Delete End Home Insert PageDown PageUp ArrowDown ArrowLeft ArrowRight ArrowUp
        NumLock Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
        NumpadAdd NumpadComma NumpadDecimal NumpadDivide NumpadEnter NumpadEqual NumpadMultiply
        NumpadSubtract Escape PrintScreen ScrollLock Pause
        F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    }
}

enumeration! {
    MOUSE_BUTTON = "#[prelude] #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]",
    MouseButton { Left Right Middle Back Forward }
}

opaque!(ButtonInput<KeyCode>, ButtonInput<MouseButton>);

/// The three things that can be asked about a button.
#[derive(Clone, Copy)]
enum Phase {
    Pressed,
    JustPressed,
    JustReleased,
}

/// What a `ButtonInput` can be made to forget.
#[derive(Clone, Copy)]
enum Forget {
    /// What has happened in this frame.
    Changes,
    Everything,
}

/// Hides whether a `ButtonInput` is the keyboard's or the mouse's.
trait Device {
    /// Fails if the device has no such button.
    fn is(&self, phase: Phase, button: &Value) -> Evaluated<bool>;
    /// Returns a copy in which one button, or else every button, is partly or wholly forgotten.
    fn without(&self, what: Forget, button: Option<&Value>) -> Evaluated;
}

impl<T: Data + Clone + Eq + Hash + Send + Sync> Device for ButtonInput<T>
where
    Self: Data,
{
    fn is(&self, phase: Phase, button: &Value) -> Evaluated<bool> {
        let button = T::from_value(button)?;
        Ok(match phase {
            Pressed => self.pressed(button),
            JustPressed => self.just_pressed(button),
            JustReleased => self.just_released(button),
        })
    }

    fn without(&self, what: Forget, button: Option<&Value>) -> Evaluated {
        let mut input = self.clone();
        match (what, button.map(T::from_value).transpose()?) {
            (Forget::Changes, Some(button)) => drop(input.clear_just_pressed(button)),
            (Forget::Changes, None) => input.clear(),
            (Forget::Everything, Some(button)) => input.reset(button),
            (Forget::Everything, None) => input.reset_all(),
        }
        Ok(input.to_value())
    }
}

fn device(input: &Value) -> Evaluated<&dyn Device> {
    match input.as_opaque::<ButtonInput<KeyCode>>() {
        Ok(keyboard) => Ok(keyboard),
        Err(_) => Ok(input.as_opaque::<ButtonInput<MouseButton>>()?),
    }
}

/// Takes buttons from an iterator until one gives the `wanted` answer, and returns whether one did.
fn finds(
    machine: &mut Machine,
    input: &Value,
    mut buttons: Value,
    phase: Phase,
    wanted: bool,
) -> Evaluated<bool> {
    let device = device(input)?;
    while let Some(button) = machine.next(&mut buttons)? {
        if device.is(phase, &button)? == wanted {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Lists the buttons that are in a phase. Bevy promises no order, and this one is the enum's.
fn list(machine: &mut Machine, input: &Value, phase: Phase) -> Evaluated<Iter> {
    let device = device(input)?;
    let mut found = Vec::new();
    for button in (0..).map(|index| Value::Unit(VariantIndex(index))) {
        machine.spend(STEPS_PER_BUTTON)?;
        let Ok(is_in_phase) = device.is(phase, &button) else { break };
        if is_in_phase {
            found.push(button);
        }
    }
    machine.memory.allocate(found.len())?;
    Iter::over(Value::list(found))
}

/// Changes the `ButtonInput` that a `&mut` points at, and returns it as it was.
fn forget(
    machine: &mut Machine,
    pointer: &Value,
    what: Forget,
    button: Option<&Value>,
) -> Evaluated {
    machine.spend(50 * STEPS_PER_BUTTON)?;
    let input = machine.read(pointer)?;
    machine.write(pointer, device(&input)?.without(what, button)?)?;
    Ok(input)
}

const FUNCTIONS: &[Native] = methods! { machine;
    /// Tells whether a button is down.
    fn pressed(this: &ButtonInput<T>, button: T) -> bool { device(&this)?.is(Pressed, &button)? }
    /// Tells whether a button went down in this frame.
    fn just_pressed(this: &ButtonInput<T>, button: T) -> bool {
        device(&this)?.is(JustPressed, &button)?
    }
    /// Tells whether a button came up in this frame.
    fn just_released(this: &ButtonInput<T>, button: T) -> bool {
        device(&this)?.is(JustReleased, &button)?
    }
    /// Tells whether any of the buttons is down.
    fn any_pressed(this: &ButtonInput<T>, buttons: Iterator<T>) -> bool {
        finds(machine, &this, buttons, Pressed, true)?
    }
    /// Tells whether any of the buttons went down in this frame.
    fn any_just_pressed(this: &ButtonInput<T>, buttons: Iterator<T>) -> bool {
        finds(machine, &this, buttons, JustPressed, true)?
    }
    /// Tells whether any of the buttons came up in this frame.
    fn any_just_released(this: &ButtonInput<T>, buttons: Iterator<T>) -> bool {
        finds(machine, &this, buttons, JustReleased, true)?
    }
    /// Tells whether all of the buttons are down.
    fn all_pressed(this: &ButtonInput<T>, buttons: Iterator<T>) -> bool {
        !finds(machine, &this, buttons, Pressed, false)?
    }
    /// Tells whether all of the buttons went down in this frame.
    fn all_just_pressed(this: &ButtonInput<T>, buttons: Iterator<T>) -> bool {
        !finds(machine, &this, buttons, JustPressed, false)?
    }
    /// Tells whether all of the buttons came up in this frame.
    fn all_just_released(this: &ButtonInput<T>, buttons: Iterator<T>) -> bool {
        !finds(machine, &this, buttons, JustReleased, false)?
    }
    /// Does what `just_pressed` does, and hides the press from the systems that run later.
    fn clear_just_pressed(this: &mut ButtonInput<T>, button: T) -> bool {
        let input = forget(machine, &this, Forget::Changes, Some(&button))?;
        device(&input)?.is(JustPressed, &button)?
    }
    /// Forgets which buttons went down or came up in this frame.
    fn clear(this: &mut ButtonInput<T>) { forget(machine, &this, Forget::Changes, None)?; }
    /// Forgets all about a button, until it is pressed again.
    fn reset(this: &mut ButtonInput<T>, button: T) {
        forget(machine, &this, Forget::Everything, Some(&button))?;
    }
    fn reset_all(this: &mut ButtonInput<T>) { forget(machine, &this, Forget::Everything, None)?; }
    /// Iterates over the buttons that are down. Bevy's order may differ.
    fn get_pressed(this: &ButtonInput<T>) -> Iterator<&T> { list(machine, &this, Pressed)? }
    /// Iterates over the buttons that went down in this frame. Bevy's order may differ.
    fn get_just_pressed(this: &ButtonInput<T>) -> Iterator<&T> {
        list(machine, &this, JustPressed)?
    }
    /// Iterates over the buttons that came up in this frame. Bevy's order may differ.
    fn get_just_released(this: &ButtonInput<T>) -> Iterator<&T> {
        list(machine, &this, JustReleased)?
    }
};

pub const SECTION: Section = Section {
    title: "Keys and mouse buttons",
    crate_name: "bevy",
    types: &[
        ("input", BUTTON_INPUT),
        ("input::keyboard", KEY_CODE),
        ("input::mouse", MOUSE_BUTTON),
    ],
    functions: &[FUNCTIONS],
    formats: &[],
};
