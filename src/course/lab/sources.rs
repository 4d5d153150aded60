//! The code that the lab shows: each system's Rust, and the same job in a Unity script.

use bevy::prelude::*;
use ecs_lab::EcsLab;

/// C# for the game's own systems, each under a heading with the system's name.
const UNITY: &str = include_str!("../../../assets/lab/unity.md");

pub fn plugin(app: &mut App) {
    let mut lab = app.world_mut().resource_mut::<EcsLab>();
    // The compiler embeds the very files it compiles, so what is shown cannot drift.
    lab.add_source(include_str!("../../systems/input.rs"));
    lab.add_source(include_str!("../../systems/placement.rs"));
    lab.add_source(include_str!("../../systems/result_check.rs"));
    lab.add_source(include_str!("../../systems/ui.rs"));
    lab.add_source(include_str!("../../features/computer.rs"));
    lab.add_source(include_str!("../../features/confetti.rs"));

    for (system, code) in UNITY.split("## ").filter_map(twin) {
        lab.add_twin(system, code);
    }
}

fn twin(section: &str) -> Option<(&str, &str)> {
    let (heading, rest) = section.split_once("```csharp")?;
    Some((heading.trim(), rest.split_once("```")?.0.trim()))
}
