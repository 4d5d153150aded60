//! Adding the lab to an app.

use bevy::{
    ecs::schedule::{InternedScheduleLabel, InternedSystemSet, ScheduleLabel},
    prelude::*,
};

use crate::{
    EcsLab, driver, edit,
    recorder::Recorder,
    schedule::{self, OutsideSystems, Stepper},
    ui,
};

/// How many changes of a group are kept in words. The rest are counted.
const EXAMPLES: usize = 12;

/// The lab, for one schedule. Add it beside bevy_egui's `EguiPlugin`.
#[derive(Clone)]
pub struct EcsLabPlugin {
    schedule: InternedScheduleLabel,
    outside: Vec<(InternedScheduleLabel, InternedSystemSet)>,
    settings: Settings,
}

#[derive(Resource, Clone, Copy)]
pub(crate) struct Settings {
    pub is_turn_based: bool,
    pub is_run_by_hand: bool,
    pub after_pass: Option<InternedScheduleLabel>,
    pub has_button: bool,
    pub share: f32,
}

/// The lab's systems in bevy_egui's `EguiPrimaryContextPass`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EcsLabSet {
    /// Draws the panel. After it, [`EcsLab::free_area`] is up to date.
    Panel,
    /// Rings entities on the app's own picture. Call [`EcsLab::place`] before it.
    Marks,
}

impl EcsLabPlugin {
    /// A lab for `Update`, `FixedUpdate` or a schedule of your own. It starts closed, behind a
    /// button in the corner of the window.
    pub fn new(schedule: impl ScheduleLabel) -> Self {
        let settings = Settings {
            is_turn_based: false,
            is_run_by_hand: false,
            after_pass: None,
            has_button: true,
            share: 0.6,
        };
        Self { schedule: schedule.intern(), outside: Vec::new(), settings }
    }

    /// For an app that opens the lab in its own way.
    pub fn without_button(mut self) -> Self {
        self.settings.has_button = false;
        self
    }

    /// How much of a wide window the panel takes. The default is 0.6.
    pub fn with_share(mut self, share: f32) -> Self {
        self.settings.share = share.clamp(0.2, 0.9);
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
        self.settings.is_turn_based = true;
        self
    }

    /// For an app that also runs the schedule for other reasons, such as to load a game.
    ///
    /// No run of the schedule is then ever paused. In place of the run that should be, call
    /// [`take_turn`](crate::take_turn) while [`EcsLab::has_systems`].
    pub fn run_by_hand(mut self) -> Self {
        self.settings.is_run_by_hand = true;
        self
    }

    /// Runs `schedule` at the end of each pass that [`take_turn`](crate::take_turn) has begun.
    pub fn after_each_pass(mut self, schedule: impl ScheduleLabel) -> Self {
        self.settings.after_pass = Some(schedule.intern());
        self
    }
}

impl Plugin for EcsLabPlugin {
    fn build(&self, app: &mut App) {
        let on_run: fn(&mut World) =
            if self.settings.is_run_by_hand { Stepper::run_whole_pass } else { driver::take_turn };
        let mut stepper = Stepper::new(self.schedule, on_run);
        stepper.stops_before_last_sync = !self.settings.is_turn_based;
        app.insert_resource(stepper).insert_resource(Recorder::new(EXAMPLES));
        app.insert_resource(self.settings).init_resource::<EcsLab>();
        app.register_type::<Name>().register_type::<ChildOf>().register_type::<Children>();
        app.add_plugins((driver::plugin, edit::plugin, ui::plugin));
        #[cfg(feature = "workbench")]
        app.add_plugins(crate::ScriptPlugin);

        schedule::watch(app.world_mut(), self.schedule);
        for (index, &(schedule, set)) in self.outside.iter().enumerate() {
            schedule::watch(app.world_mut(), schedule);
            app.world_mut().resource_mut::<OutsideSystems>().add(schedule, set);
            let record = move |world: &mut World| driver::record_outside_set(world, index);
            app.add_systems(schedule, record.run_if(|lab: Res<EcsLab>| lab.is_open).after(set));
        }
    }
}
