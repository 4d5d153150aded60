//! Breakout in `FixedUpdate`, with the lab beside it: `cargo run --example breakout`.
//!
//! The paddle follows the pointer or the arrow keys, and otherwise plays by itself.

mod drawing;
pub(crate) mod game;

use bevy::prelude::*;
use bevy_egui::EguiPlugin;
use ecs_lab::{EcsLab, EcsLabPlugin};

fn main() -> AppExit {
    let window = Window { title: "Breakout".to_owned(), fit_canvas_to_parent: true, ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((EguiPlugin::default(), plugin))
        .run()
}

/// The game, its picture and its lab.
pub fn plugin(app: &mut App) {
    app.add_plugins((game::plugin, drawing::plugin));

    // This line is all that the lab needs.
    app.add_plugins(EcsLabPlugin::new(FixedUpdate));

    // These give it more to show.
    let mut lab = app.world_mut().resource_mut::<EcsLab>();
    lab.add_source(include_str!("game.rs"));
    lab.add_lesson("commands", Ok(include_str!("lesson.toml")));
    #[cfg(feature = "workbench")]
    lab.add_example(include_str!("workbench.rs"));
    lab.open();
}
