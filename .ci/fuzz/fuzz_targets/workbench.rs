//! Any text is refused or run by the workbench with no panic, and the game then plays on.
#![no_main]

use std::time::Duration;

use bevy::prelude::*;
use ecs_lab::{Script, ScriptPlugin, script_output, stop_script};
use ecs_script::Program;
use tictactoe::{RuleLoop, TicTacToePlugin, components, resources, rules};

// The vocabulary is private to the game, so it is compiled in here too.
#[path = "../../../src/course/vocabulary.rs"]
mod vocabulary;
mod schedule {
    pub use tictactoe::RuleSet;
}

fn load(app: &mut App, game: &str) {
    app.world_mut().resource_mut::<resources::Actions>().load(game.parse().unwrap());
    app.update();
}

/// Runs a few frames of a whole program, with a key and the mouse going down and up.
fn run_program(text: &str) {
    let mut program = match Program::new(text) {
        Ok(program) => program,
        Err(fault) => return assert!(!fault.to_string().is_empty()),
    };
    for is_pressed in [false, true, false] {
        program.set_key(KeyCode::Space, is_pressed);
        program.set_mouse_button(MouseButton::Left, is_pressed);
        let mut output = program.update_with_egui(Duration::from_millis(20), default()).output;
        output.textures_delta.clear();
        program.context().tessellate(output.shapes, output.pixels_per_point);
        program.take_output();
        program.take_warnings();
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if Program::is_program(text) {
        run_program(text);
    }
    let mut app = App::new();
    app.init_resource::<Time>().add_plugins((TicTacToePlugin, ScriptPlugin, vocabulary::plugin));
    let script = Script::new(app.world_mut(), RuleLoop, text);
    if let Err(fault) = script.and_then(|script| script.start(app.world_mut())) {
        return assert!(!fault.to_string().is_empty());
    }
    load(&mut app, "b2 a1 a3");
    script_output(app.world_mut());
    stop_script(app.world_mut());
    load(&mut app, "a1 a2 b1 b2 c1");
    assert_eq!(*app.world().resource::<resources::Result>(), resources::Result::Player1Won);
});
