//! The keyboard and the pointer, as egui sees them.

use egui::{Context, Key, Modifiers, PointerButton, Pos2, Rect, Vec2};

use super::{cost, shared::Shared, ui::get};
use crate::{
    library::{Data, Section, bindings, enumeration, methods, structs},
    run::Value,
};

type InputState = Shared<egui::InputState>;
type PointerState = Shared<egui::PointerState>;

structs!(Modifiers { alt, ctrl, shift, mac_cmd, command });
enumeration!(
    POINTER_BUTTON = "#[derive(Clone, Copy, Debug, PartialEq, Eq)]",
    PointerButton { Primary Secondary Middle Extra1 Extra2 }
);
enumeration!(
    KEY = "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]",
    Key {
        ArrowDown ArrowLeft ArrowRight ArrowUp Escape Tab Backspace Enter Space Insert Delete Home
        End
        PageUp PageDown Colon Comma Backslash Slash Questionmark OpenBracket CloseBracket Backtick
        Minus Period Plus Equals Semicolon Quote Num0 Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9
        A B C D E F G H I J K L M N O P Q R S T U V W X Y Z F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    }
);

/// A script's closure reads a copy. The real input is behind a lock, and the closure may call egui.
fn copy_of(input: &egui::InputState) -> Value {
    Value::tuple([
        Shared::new(input.pointer.clone()).to_value(),
        input.modifiers.to_value(),
        input.smooth_scroll_delta.to_value(),
        input.time.to_value(),
        input.stable_dt.to_value(),
        input.unstable_dt.to_value(),
        input.focused.to_value(),
        Shared::new(input.clone()).to_value(),
    ])
}

const TYPES: &str = "
    #[derive(Clone, Debug)] struct InputState {
        pointer: PointerState, modifiers: Modifiers, smooth_scroll_delta: Vec2,
        time: f64, stable_dt: f32, unstable_dt: f32, focused: bool, _real: (),
    }
    #[opaque] #[derive(Clone, Debug)] struct PointerState;
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    struct Modifiers { alt: bool, ctrl: bool, shift: bool, mac_cmd: bool, command: bool }";

pub const SECTION: Section = Section {
    title: "egui: input",
    crate_name: "egui",
    types: &[("", TYPES), ("", POINTER_BUTTON), ("", KEY)],
    functions: &[
        methods! { machine;
            fn input(this: &Context, read: Fn<&InputState, R>) -> R {
                machine.spend(2 * cost::COPY)?;
                let input = get::<Context>(&this)?.input(copy_of);
                machine.call_closure(&mut read, [input])?
            }
        },
        bindings! { machine;
            fn name(this: Key) -> &str { .. }
            fn key_pressed(this: &InputState, key: Key) -> bool { .. }
            fn key_down(this: &InputState, key: Key) -> bool { .. }
            fn key_released(this: &InputState, key: Key) -> bool { .. }
            fn content_rect(this: &InputState) -> Rect { .. }
            fn viewport_rect(this: &InputState) -> Rect { .. }
            fn smooth_scroll_delta(this: &InputState) -> Vec2 { .. }
            fn zoom_delta(this: &InputState) -> f32 { .. }

            fn hover_pos(this: &PointerState) -> Option<Pos2> { .. }
            fn interact_pos(this: &PointerState) -> Option<Pos2> { .. }
            fn latest_pos(this: &PointerState) -> Option<Pos2> { .. }
            fn press_origin(this: &PointerState) -> Option<Pos2> { .. }
            fn delta(this: &PointerState) -> Vec2 { .. }
            fn velocity(this: &PointerState) -> Vec2 { .. }
            fn has_pointer(this: &PointerState) -> bool { .. }
            fn is_moving(this: &PointerState) -> bool { .. }
            fn primary_down(this: &PointerState) -> bool { .. }
            fn primary_pressed(this: &PointerState) -> bool { .. }
            fn primary_released(this: &PointerState) -> bool { .. }
            fn primary_clicked(this: &PointerState) -> bool { .. }
            fn secondary_down(this: &PointerState) -> bool { .. }
            fn secondary_pressed(this: &PointerState) -> bool { .. }
            fn secondary_released(this: &PointerState) -> bool { .. }
            fn secondary_clicked(this: &PointerState) -> bool { .. }
            fn middle_down(this: &PointerState) -> bool { .. }
            fn any_down(this: &PointerState) -> bool { .. }
            fn any_pressed(this: &PointerState) -> bool { .. }
            fn any_released(this: &PointerState) -> bool { .. }
            fn any_click(this: &PointerState) -> bool { .. }
            fn button_down(this: &PointerState, button: PointerButton) -> bool { .. }
            fn button_pressed(this: &PointerState, button: PointerButton) -> bool { .. }
            fn button_released(this: &PointerState, button: PointerButton) -> bool { .. }
            fn button_clicked(this: &PointerState, button: PointerButton) -> bool { .. }
            fn button_double_clicked(this: &PointerState, button: PointerButton) -> bool { .. }
        },
    ],
    formats: &[],
};
