//! A script that has a World of its own: a whole program with `fn main`, or a module that is added to an app.

use std::{mem, sync::Arc, time::Duration};

use bevy::{
    ecs::schedule::{
        InternedScheduleLabel, InternedSystemSet, ScheduleLabel, SingleThreadedExecutor,
    },
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};

use super::{
    Interpreter, ScriptPlugin,
    commands::NewComponent,
    host::ScriptHost,
    instance::{Instance, check},
    interpreter::RunningScript,
    order::check_order,
    recording::ScheduleName,
    schedules::{self, ScriptSystems},
    script_warnings,
    storage::Storage,
    validate::{check_adds_something, validate},
};
use crate::{
    check::{FileKind, is_program},
    diagnostics::{Diagnostic, ErrorKind, Position},
    library::{Color, Data},
    run::{Machine, Value},
    syntax::with_syntax_tree,
};

/// The dark gray that Bevy clears the window with.
const DEFAULT_BACKGROUND: [u8; 3] = [43, 44, 47];

/// A one-file game on Bevy. Its owner gives it the time and the input, one frame at a time.
pub struct Program {
    pub(super) world: World,
    pub(super) instance: Arc<Instance>,
    #[cfg(feature = "egui")]
    pub(super) context: egui::Context,
    /// The schedule of its own that an app has offered to a module.
    app_schedule: Option<InternedScheduleLabel>,
    title: Option<String>,
    has_ended: bool,
}

impl Program {
    /// Whether `text` is a whole program, and not a plugin for a [`Script`](super::Script).
    pub fn is_program(text: &str) -> bool {
        // A text that cannot be parsed is judged by its look, so that its error is shown in the right place.
        with_syntax_tree(text, |file| Ok(is_program(file)))
            .unwrap_or_else(|_| text.contains("fn main"))
    }

    /// Finds the first error that can be found in `text` with none of it being run.
    pub fn check(text: &str) -> Result<(), Diagnostic> {
        check(&engine_world(), text, FileKind::Program)
    }

    /// Checks `text` and runs its `main`. The `Startup` systems run in the first frame.
    pub fn new(text: &str) -> Result<Self, Diagnostic> {
        let mut world = engine_world();
        let instance = Instance::new(&mut world, text, FileKind::Program)?;
        add_window(&mut world, &instance).map_err(|error| error.at(Position::START))?;
        Self::start(world, instance, None)
    }

    /// Finds the first error that [`Self::with_module`] could find with none of `text` being run.
    pub fn check_module(
        app: &App,
        schedule: impl ScheduleLabel,
        text: &str,
    ) -> Result<(), Diagnostic> {
        check(app.world(), text, FileKind::Module { schedule: format!("{schedule:?}") })
    }

    /// Adds the `pub fn plugin` of `text` to `app`, as if the file had been compiled with it. So it
    /// must import what it uses, and may add systems to Bevy's schedules as well as to `schedule`.
    /// The app needs the [`ScriptPlugin`].
    pub fn with_module(
        app: App,
        schedule: impl ScheduleLabel,
        text: &str,
    ) -> Result<Self, Diagnostic> {
        let mut world = into_world(app);
        let name = format!("{schedule:?}");
        let mut instance =
            Instance::new(&mut world, text, FileKind::Module { schedule: name.clone() })?;
        check_adds_something(&instance, &name)?;
        instance.recording.has_loop = true;
        instance.recording.is_running = true;
        Self::start(world, instance, Some(schedule.intern()))
    }

    fn start(
        mut world: World,
        instance: Instance,
        app_schedule: Option<InternedScheduleLabel>,
    ) -> Result<Self, Diagnostic> {
        let instance = Arc::new(instance);
        let recording = &instance.recording;
        validate(&world, &instance)?;
        for name in instance.schedules() {
            let label = label_of(name, app_schedule);
            check_order(&instance, name, world.resource_mut::<Schedules>().entry(label).graph())?;
            instance.add_systems_to(&mut world, name, label);
        }
        instance.add_data(&mut world)?;
        world.insert_resource(Interpreter::running(RunningScript::new(instance.clone(), None)));
        // On one thread, the same input always gives the same game.
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let title =
            recording.window.as_ref().and_then(|window| String::from_value(window.part(0)?).ok());
        let has_ended = !recording.is_running;
        Ok(Self {
            world,
            instance,
            #[cfg(feature = "egui")]
            context: egui::Context::default(),
            app_schedule,
            title,
            has_ended,
        })
    }

    /// Runs one frame that takes `duration`, and draws nothing. As in Bevy, the first frame takes no time.
    pub fn update(&mut self, duration: Duration) {
        if self.has_ended() {
            return;
        }
        self.world.insert_resource(TimeUpdateStrategy::ManualDuration(duration));
        self.world.run_schedule(Main);
        self.world.clear_trackers();
        self.world.resource_mut::<ButtonInput<KeyCode>>().bypass_change_detection().clear();
        self.world.resource_mut::<ButtonInput<MouseButton>>().bypass_change_detection().clear();
        self.instance.begin_frame(&self.world);
        self.has_ended =
            !self.instance.recording.has_loop || self.has_asked_to_exit().unwrap_or(false);
    }

    fn has_asked_to_exit(&self) -> Option<bool> {
        let storage = self.instance.storages.get(self.instance.library_data("AppExit")?)?;
        let holder = self.world.get_entity(storage.holder(&self.world)?).ok()?;
        Some((storage.message_slot()?.read_from)(&holder.into(), 0)?.end > 0)
    }

    /// Returns the program's own World, for a debugger to look at.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Lists the schedules in which the program has systems that run in every frame or in every
    /// fixed tick. With each comes the set of those systems.
    pub fn schedules(&self) -> Vec<(InternedScheduleLabel, InternedSystemSet)> {
        let repeats = |name: &&ScheduleName| matches!(name, ScheduleName::Plain(name) if !name.ends_with("Startup"));
        let names = self.instance.schedules().into_iter().filter(repeats);
        names.map(|name| (label_of(name, self.app_schedule), ScriptSystems.intern())).collect()
    }

    /// Presses or releases a key, from the next frame on.
    pub fn set_key(&mut self, key: KeyCode, is_pressed: bool) {
        let mut input = self.world.resource_mut::<ButtonInput<KeyCode>>();
        if is_pressed { input.press(key) } else { input.release(key) }
    }

    /// Presses or releases one of the mouse's buttons, from the next frame on.
    pub fn set_mouse_button(&mut self, button: MouseButton, is_pressed: bool) {
        let mut input = self.world.resource_mut::<ButtonInput<MouseButton>>();
        if is_pressed { input.press(button) } else { input.release(button) }
    }

    /// Takes what the program has printed since the last call, and returns its error if it has had one.
    pub fn take_output(&mut self) -> (Vec<String>, Option<Diagnostic>) {
        let has_ended = self.has_ended();
        let mut state = self.instance.state();
        if has_ended {
            state.output.flush();
        }
        (state.output.take_lines(), state.error.clone())
    }

    /// Takes the warnings that the program has had since the last call.
    pub fn take_warnings(&mut self) -> Vec<Diagnostic> {
        script_warnings(&mut self.world)
    }

    /// Whether the program has exited or has had an error. After that, a frame does nothing.
    pub fn has_ended(&self) -> bool {
        self.has_ended || self.instance.state().error.is_some()
    }

    /// Returns the title that `main` has given the window, if the program has a window.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Returns the red, the green and the blue of the program's `ClearColor`.
    pub fn clear_color(&self) -> [u8; 3] {
        let resource = self
            .instance
            .library_data("ClearColor")
            .and_then(|id| self.instance.resource(&self.world, id));
        let color = resource.and_then(|resource| Color::from_value(resource.part(0)?).ok());
        color.map_or(DEFAULT_BACKGROUND, |color| color.to_srgb_u8())
    }
}

/// Makes a World with Bevy's own schedules and clocks.
fn engine_world() -> World {
    let mut app = App::new();
    app.add_plugins((TimePlugin, StatesPlugin, ScriptPlugin));
    #[cfg(feature = "egui")]
    app.add_plugins(super::drawing::plugin);
    into_world(app)
}

/// An `App` cannot be sent to another thread, but its World can.
fn into_world(mut app: App) -> World {
    app.init_resource::<ButtonInput<KeyCode>>().init_resource::<ButtonInput<MouseButton>>();
    app.finish();
    app.cleanup();
    mem::take(app.world_mut())
}

/// Adds those of the things that `DefaultPlugins` would add which the program mentions.
fn add_window(world: &mut World, instance: &Instance) -> Result<(), ErrorKind> {
    let Some(window) = &instance.recording.window else { return Ok(()) };
    for id in ["ClearColor", "Touches"].into_iter().filter_map(|name| instance.library_data(name)) {
        let make =
            |machine: &mut Machine| machine.default_value(&instance.code.definitions.data[id].ty);
        let value = ScriptHost::new(&instance.converter).evaluate(
            &instance.code,
            &mut instance.state(),
            make,
        );
        let value = value.map_err(|error| *error.kind)?;
        instance.insert_resource(world, NewComponent { id, value, replaces: false })?;
    }
    let components = [("Window", window.clone()), ("PrimaryWindow", Value::UNIT)].into_iter();
    let mut entity = None;
    for (id, value) in
        components.filter_map(|(name, value)| Some((instance.library_data(name)?, value)))
    {
        let entity = *entity.get_or_insert_with(|| world.spawn_empty().id());
        let insert = |storage: &Storage| {
            storage.insert(&mut world.entity_mut(entity), value, &instance.converter)
        };
        instance.storages.get(id).and_then(insert).ok_or(ErrorKind::CannotConvert)?;
    }
    Ok(())
}

fn label_of(
    name: &ScheduleName,
    app_schedule: Option<InternedScheduleLabel>,
) -> InternedScheduleLabel {
    let labels = [
        PreStartup.intern(),
        Startup.intern(),
        PostStartup.intern(),
        First.intern(),
        PreUpdate.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Last.intern(),
        FixedFirst.intern(),
        FixedPreUpdate.intern(),
        FixedUpdate.intern(),
        FixedPostUpdate.intern(),
        FixedLast.intern(),
    ];
    schedules::label_of(name, &Vec::from_iter(labels.into_iter().chain(app_schedule)))
}
