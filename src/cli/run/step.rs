//! What `--do` can ask for.

use std::str::FromStr;

use bevy::{
    prelude::*,
    reflect::{
        Typed,
        enums::{DynamicEnum, VariantInfo},
    },
};
use ecs_script::Control;

/// This is an hour of the program's time.
const MAX_WAIT_FRAMES: u32 = 216_000;

pub enum Step {
    Click(Target),
    Key(KeyCode),
    Wait(u32),
}

/// What a click is aimed at.
pub enum Target {
    Label(String),
    /// Buttons are counted from 1, in the order drawn.
    Number(usize),
}

impl FromStr for Step {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let step = match text.split_once(' ') {
            Some(("click", target)) => Ok(Self::Click(Target::new(target))),
            Some(("key", name)) => key_code(name.trim()).map(Self::Key).ok_or_else(|| {
                "write the name of a KeyCode, such as Space, KeyA, Digit1 or ArrowUp".to_owned()
            }),
            Some(("wait", count)) => (count.trim().parse().ok())
                .filter(|&frames| frames <= MAX_WAIT_FRAMES)
                .map(Self::Wait)
                .ok_or_else(|| format!("write a number of frames from 0 to {MAX_WAIT_FRAMES}")),
            _ => Err("a step is `click LABEL`, `click #N`, `key NAME` or `wait N`".to_owned()),
        };
        step.map_err(|advice| format!("--do {text:?}: {advice}"))
    }
}

fn key_code(name: &str) -> Option<KeyCode> {
    // Reflection may panic at a variant that the enum lacks, so the name is looked up first.
    match KeyCode::type_info().as_enum().ok()?.variant(name)? {
        VariantInfo::Unit(_) => KeyCode::from_reflect(&DynamicEnum::new(name, ())),
        _ => None,
    }
}

impl Target {
    fn new(text: &str) -> Self {
        let number = text.strip_prefix('#').and_then(|digits| digits.parse().ok());
        number.map_or_else(|| Self::Label(text.to_owned()), Self::Number)
    }

    /// A label names a button if it can, and otherwise a check box or the like.
    pub fn find<'a>(&self, controls: &'a [Control]) -> Result<&'a Control, String> {
        let mut buttons = controls.iter().filter(|control| control.is_button);
        let found = match self {
            Self::Label(label) => buttons.chain(controls).find(|control| control.label == *label),
            Self::Number(number) => number.checked_sub(1).and_then(|index| buttons.nth(index)),
        };
        found.ok_or_else(|| self.not_found(controls))
    }

    fn not_found(&self, controls: &[Control]) -> String {
        let wanted = match self {
            Self::Label(label) => format!("{label:?}"),
            Self::Number(number) => format!("#{number}"),
        };
        let buttons = (1..).zip(controls.iter().filter(|control| control.is_button));
        let listed: Vec<_> =
            buttons.map(|(number, button)| format!("#{number} {:?}", button.label)).collect();
        if listed.is_empty() {
            return format!("there is no button {wanted}: the screen has no buttons");
        }
        format!("there is no button {wanted}: the buttons are {}", listed.join(", "))
    }
}
