//! Stand-ins for Bevy's own plugins. A program's World always has what they would add, so they
//! decide only whether it has a window and whether it runs more than one frame.
//!
//! A `PluginGroupBuilder` is held as those two facts.

use super::window::default_window;
use crate::{
    bevy::recording::Recording,
    diagnostics::ErrorKind,
    ir::{Plugins, Witness},
    library::{Data, Native, Section, methods},
    run::{Evaluated, Machine, Value},
};

const GROUPS: &str = "
    #[prelude] #[derive(Plugin)] struct DefaultPlugins;
    #[prelude] #[derive(Plugin)] struct MinimalPlugins;
";

const APP: &str = "
    #[opaque] #[derive(Plugin)] struct PluginGroupBuilder;
    #[opaque] #[derive(Plugin)] struct ScheduleRunnerPlugin;
";

const LOG: &str = "
    #[derive(Plugin)] struct LogPlugin { filter: String, level: Level }
    #[derive(Clone, Copy, Debug, PartialEq, Eq)] enum Level { INFO, TRACE, DEBUG, WARN, ERROR }
";

#[derive(Default)]
struct Group {
    window: Option<Value>,
    has_loop: bool,
}

impl Group {
    /// Changes the group as the plugin, or the other group, of this name would.
    fn set(&mut self, name: &str, plugin: &Value) -> Evaluated<()> {
        match name {
            "DefaultPlugins" => *self = Self { window: Some(default_window()), has_loop: true },
            "MinimalPlugins" => self.has_loop = true,
            "PluginGroupBuilder" => (self.window, self.has_loop) = Data::from_value(plugin)?,
            "WindowPlugin" => self.window = plugin.item(0)?.as_option()?,
            "ScheduleRunnerPlugin" => self.has_loop = plugin.as_bool()?,
            _ => {}
        }
        Ok(())
    }
}

/// Notes what the library's plugin of this name does for a program.
pub fn add_library_plugin(recording: &mut Recording, name: &str, plugin: &Value) -> Evaluated<()> {
    let mut group = Group { window: recording.window.take(), has_loop: recording.has_loop };
    group.set(name, plugin)?;
    recording.window = group.window;
    recording.has_loop = group.has_loop;
    recording.has_egui |= name == "EguiPlugin";
    Ok(())
}

fn replace_in(
    machine: &Machine,
    group_name: &str,
    builder: &Value,
    plugin: &Value,
    witness: &Value,
) -> Evaluated<(Option<Value>, bool)> {
    let Witness::Plugins(Plugins::Library(name)) = machine.witness(witness)? else {
        return Err(ErrorKind::unsupported(format!("{group_name}.set(…)")).into());
    };
    let mut group = Group::default();
    group.set(group_name, builder)?;
    group.set(name, plugin)?;
    Ok((group.window, group.has_loop))
}

const FUNCTIONS: &[Native] = methods! { machine;
    /// Replaces the settings of one of the group's plugins.
    fn set(this: DefaultPlugins, plugin: T, kind: PluginsOf<T>) -> PluginGroupBuilder {
        replace_in(machine, "DefaultPlugins", &this, &plugin, &kind)?
    }
    fn set(this: MinimalPlugins, plugin: T, kind: PluginsOf<T>) -> PluginGroupBuilder {
        replace_in(machine, "MinimalPlugins", &this, &plugin, &kind)?
    }
    fn set(this: PluginGroupBuilder, plugin: T, kind: PluginsOf<T>) -> PluginGroupBuilder {
        replace_in(machine, "PluginGroupBuilder", &this, &plugin, &kind)?
    }
    /// Runs frame after frame. Here the screen sets the pace, and `wait` is not used.
    fn ScheduleRunnerPlugin::run_loop(wait: Duration) -> ScheduleRunnerPlugin { true }
    fn ScheduleRunnerPlugin::run_once() -> ScheduleRunnerPlugin { false }
    fn ScheduleRunnerPlugin::default() -> ScheduleRunnerPlugin { true }
    /// Whatever its settings are, `info!`, `warn!` and `error!` print here, and the others do not.
    fn LogPlugin::default() -> LogPlugin { (String::new(), Value::UNIT) }
};

pub const SECTION: Section = Section {
    title: "Bevy's plugins",
    crate_name: "bevy",
    types: &[
        ("", GROUPS),
        ("app", APP),
        ("log", LOG),
        ("state::app", "#[derive(Plugin, Default)] struct StatesPlugin;"),
        ("input", "#[derive(Plugin, Default)] struct InputPlugin;"),
        ("time", "#[derive(Plugin, Default)] struct TimePlugin;"),
    ],
    functions: &[FUNCTIONS],
    formats: &[],
};
