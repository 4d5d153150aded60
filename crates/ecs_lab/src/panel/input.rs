//! Keeps the keys and clicks that are meant for the panel from reaching the app.
//!
//! egui reads input without using it up. So a `d` that is typed into a filter would also steer the paddle.

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, PrimaryEguiContext, egui::Event};

use super::PanelState;
use crate::resources::LabAccess;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (discard_keys.run_if(has_focus), discard_clicks.run_if(is_panel_pressed))
            .after(InputSystems)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// The studio is left out, because it passes the keys on to the program that it runs.
fn has_focus(host: &World) -> bool {
    let panel = host.lab().get::<PanelState>();
    panel.focused.is_some() && panel.studio.is_none()
}

fn is_panel_pressed(host: &World, inputs: Query<&EguiInput, With<PrimaryEguiContext>>) -> bool {
    let Some(free_area) = host.lab().get::<PanelState>().free_area else {
        return false;
    };
    let mut events = inputs.iter().flat_map(|input| &input.events);
    events.any(|event| {
        matches!(event, Event::PointerButton { pos, pressed: true, .. } if !free_area.contains(*pos))
    })
}

fn discard_keys(
    mut key_codes: ResMut<ButtonInput<KeyCode>>,
    mut keys: ResMut<ButtonInput<Key>>,
    mut messages: ResMut<Messages<KeyboardInput>>,
) {
    key_codes.reset_all();
    keys.reset_all();
    messages.clear();
}

fn discard_clicks(
    mut buttons: ResMut<ButtonInput<MouseButton>>,
    mut messages: ResMut<Messages<MouseButtonInput>>,
) {
    buttons.reset_all();
    messages.clear();
}
