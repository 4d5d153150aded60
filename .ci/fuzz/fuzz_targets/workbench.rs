//! Any text is refused or run by the workbench with no panic, and the game then plays on.
#![no_main]

use bevy::prelude::*;
use ecs_lab::{Script, ScriptPlugin, script_output, stop_script};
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

libfuzzer_sys::fuzz_target!(|text: &str| {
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
