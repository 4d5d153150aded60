//! The workbench: code that is typed in, and run with no compiler.

mod against_rustc;
mod command_line;
mod editor;
mod errors;
mod in_the_lab;
mod mangled;
mod run_command;
mod studio;
mod whole_programs;

use std::{sync::LazyLock, time::Duration};

use bevy::{
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};
use ecs_lab::{Diagnostic, Script, ScriptPlugin, Vocabulary};
use tictactoe::{RuleLoop, rules::Line};

use crate::support::{headless, window::Screen};

const IMPORTS: &str = "use {bevy::prelude::*, tictactoe::{*, components::*, resources::*}};";
const GRAVITY: &str = include_str!("../../../exercises/solutions/08_gravity.rs");

/// The rules, with a clock and the game's own vocabulary, after their first frame.
fn rules(build: impl FnOnce(&mut App)) -> App {
    static VOCABULARY: LazyLock<Vocabulary> =
        LazyLock::new(|| Screen::game().world().resource::<Vocabulary>().clone());
    let mut app = headless();
    app.add_plugins((TimePlugin, StatesPlugin, ScriptPlugin))
        .insert_resource(VOCABULARY.clone())
        .register_type::<Line>();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(230)));
    build(&mut app);
    app
}

fn start(app: &mut App, text: &str) -> Result<(), Diagnostic> {
    Script::new(app.world_mut(), RuleLoop, text)?.start(app.world_mut())
}

/// A file of `items`, whose plugin adds `system` after the rules.
fn file(items: &str) -> String {
    format!(
        "{items}\nfn plugin(app: &mut App) {{ app.add_systems(RuleLoop, system.after(RuleSet::ResultCheck)); }}\n{IMPORTS}"
    )
}

/// A whole program of `items`, which runs `system` in every frame. The items keep their line numbers.
fn program(items: &str) -> String {
    format!(
        "{items}\nuse bevy::prelude::*;
        fn main() {{ App::new().add_plugins(DefaultPlugins).add_systems(Update, system).run(); }}"
    )
}
