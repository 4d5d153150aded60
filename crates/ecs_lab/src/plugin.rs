//! Adding the lab to an app.
#![cfg(feature = "panel")]

use bevy::{
    ecs::schedule::{InternedScheduleLabel, InternedSystemSet, ScheduleLabel},
    prelude::*,
};
use bevy_egui::EguiPlugin;
use ecs_script::Vocabulary;

use crate::{
    lab::EcsLab,
    lessons,
    panel::{PanelPlugin, SHARES},
    resources::{LabHome, LabResources, OtherWorld, with_inspected_world},
    sandbox, schedule,
    stepping::{self, SteppingPlugin},
    tutorials, workbench,
};

/// The lab. Add it beside bevy_egui's `EguiPlugin`.
///
/// The default one steps the state transitions, `FixedUpdate` and `Update`. It starts closed, behind a
/// button in the corner of the window.
#[derive(Clone)]
pub struct EcsLabPlugin {
    stepping: SteppingPlugin,
    other_schedules: Vec<InternedScheduleLabel>,
    outside: Vec<(InternedScheduleLabel, InternedSystemSet)>,
    panel: PanelPlugin,
}

impl Default for EcsLabPlugin {
    fn default() -> Self {
        Self::new(Update).also_stepping(FixedUpdate).also_stepping(StateTransition)
    }
}

impl EcsLabPlugin {
    /// A lab for one schedule: `Update`, `FixedUpdate` or one of your own.
    pub fn new(schedule: impl ScheduleLabel) -> Self {
        let stepping = SteppingPlugin {
            schedule: schedule.intern(),
            is_turn_based: false,
            is_run_by_hand: false,
            after_pass: None,
        };
        let theme = |host: &World| host.resource::<EcsLab>().theme.clone();
        let panel = PanelPlugin { has_button: true, share: 0.6, theme };
        Self { stepping, other_schedules: Vec::new(), outside: Vec::new(), panel }
    }

    /// Steps another schedule too, in the order in which a frame runs them. With `StateTransition` come
    /// all the `OnExit`, `OnTransition` and `OnEnter` schedules. It is not for a lab that is turn-based
    /// or run by hand.
    pub fn also_stepping(mut self, schedule: impl ScheduleLabel) -> Self {
        self.other_schedules.push(schedule.intern());
        self
    }

    /// For an app that opens the lab in its own way.
    pub fn without_button(mut self) -> Self {
        self.panel.has_button = false;
        self
    }

    /// How much of a wide window the panel takes. The default is 0.6.
    pub fn with_share(mut self, share: f32) -> Self {
        self.panel.share = share.clamp(SHARES[0], SHARES[1]);
        self
    }

    /// Also lists the systems of `set`, which feed the watched schedule from another. They are never
    /// paused. While the lab has the schedule's systems, what these change is recorded as a step.
    pub fn also_showing(mut self, schedule: impl ScheduleLabel, set: impl SystemSet) -> Self {
        self.outside.push((schedule.intern(), set.intern()));
        self
    }

    /// For a schedule that is idle until the player acts.
    ///
    /// An open lab then records every pass that changes something, even while it is running. Slow
    /// motion skips idle passes, the last system's step also ends the pass, and the app's states
    /// go on changing during a pause.
    pub fn turn_based(mut self) -> Self {
        self.stepping.is_turn_based = true;
        self
    }

    /// For an app that also runs the schedule for other reasons, such as to load a game.
    ///
    /// No run of the schedule is then ever paused. In place of the run that should be, call
    /// [`take_turn`](crate::take_turn) while [`EcsLab::has_systems`].
    pub fn run_by_hand(mut self) -> Self {
        self.stepping.is_run_by_hand = true;
        self
    }

    /// Runs `schedule` at the end of each pass that [`take_turn`](crate::take_turn) has begun.
    pub fn after_each_pass(mut self, schedule: impl ScheduleLabel) -> Self {
        self.stepping.after_pass = Some(schedule.intern());
        self
    }

    /// Puts the lab in `host`, and has it inspect another app. Use it in place of `add_plugins`.
    ///
    /// The host then keeps the other app's World, and runs one frame of it in each of its own. The
    /// [`EcsLab`] resource is in the host alone, and a [`Sandbox`](crate::Sandbox) is given the other World.
    pub fn inspect(self, host: &mut App, mut other: App) {
        self.add_to_host(host);
        self.add_to_inspected(other.init_resource::<LabResources>());
        other.finish();
        other.cleanup();
        host.insert_resource(OtherWorld(std::mem::take(other.world_mut())));
        host.add_systems(Update, |host: &mut World| {
            with_inspected_world(host, |world| {
                world.run_schedule(Main);
                world.clear_trackers();
            });
            stepping::request_redraw(host);
        });
    }

    fn add_to_host(&self, app: &mut App) {
        app.init_resource::<EcsLab>().add_plugins(self.panel).insert_resource(LabHome {
            get: |host| &host.resource::<EcsLab>().resources,
            get_mut: |host| &mut host.resource_mut::<EcsLab>().into_inner().resources,
        });
    }

    fn add_to_inspected(&self, app: &mut App) {
        app.add_plugins((self.stepping, sandbox::plugin, lessons::plugin, tutorials::plugin));
        if workbench::IS_ENABLED {
            app.add_plugins(workbench::plugin);
        }
        for &schedule in &self.other_schedules {
            schedule::also_step(app, schedule);
            if schedule != StateTransition.intern() {
                app.world_mut().get_resource_or_init::<Vocabulary>().schedule(schedule);
            }
        }
        for &(schedule, set) in &self.outside {
            stepping::record_outside_set(app, schedule, set);
        }
    }
}

impl Plugin for EcsLabPlugin {
    fn build(&self, app: &mut App) {
        self.add_to_host(app);
        self.add_to_inspected(app);
    }

    fn finish(&self, app: &mut App) {
        if !app.is_plugin_added::<EguiPlugin>() {
            warn!("The ECS lab cannot be shown, because the app has no `bevy_egui::EguiPlugin`.");
        }
    }
}
