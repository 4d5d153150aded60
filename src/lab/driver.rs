//! While the lab is open it runs the rule loop itself, one system at a time, and records each.

use std::{sync::Arc, time::Duration};

use bevy::{ecs::schedule::ScheduleLabel, prelude::*, window::RequestRedraw};
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};

use super::{
    changes::changes,
    pipeline::{self, AlwaysShown, DataKind, Pipeline, SystemAccess},
    state::{Cause, Experiment, Lab, LabCommand, Pace, Step},
    step::run_only,
};
use crate::{
    components::{Cell, Computer, Owner, Seat},
    features::Looking,
    resources::{self, Actions, BoardState, MidPass, Request, Requests},
    schedule::{EndOfPass, GameSet, MoveSource, RuleLoop},
    screen::{GameData, Position},
};

const SLOW_STEP: Duration = Duration::from_millis(900);

pub fn plugin(app: &mut App) {
    pipeline::watch(app, RuleLoop);
    pipeline::watch(app, Update);
    pipeline::watch(app, EguiPrimaryContextPass);
    app.init_resource::<Lab>();

    let always_shown = AlwaysShown(vec![
        DataKind::of::<Seat>(app.world_mut(), false),
        DataKind::of::<Computer>(app.world_mut(), false),
        DataKind::of::<State<BoardState>>(app.world_mut(), true),
    ]);
    app.insert_resource(always_shown);

    app.configure_sets(Update, GameSet::Play.run_if(|lab: Res<Lab>| !lab.open));
    let has_work = |lab: Res<Lab>| lab.open || lab.in_sandbox || !lab.commands.is_empty();
    app.add_systems(Update, drive.run_if(has_work).after(GameSet::Load).before(GameSet::Play));
    app.add_systems(Update, watch_features.run_if(|lab: Res<Lab>| lab.open).after(MoveSource));
    app.add_systems(PostUpdate, send_requests.after(EguiPostUpdateSet::EndPass));
}

fn send_requests(
    mut lab: ResMut<Lab>,
    mut requests: ResMut<Requests>,
    mut was_rewound: Local<bool>,
) {
    if lab.rewound.is_some() != *was_rewound {
        *was_rewound = lab.rewound.is_some();
        requests.push(Request::ShowRecording(*was_rewound));
    }
    for request in lab.requests.drain(..) {
        requests.push(request);
    }
}

fn watch_features(world: &mut World) {
    world.resource_scope(|world, mut lab: Mut<Lab>| {
        Driver { world, lab: &mut lab }.note_queued_by(Update)
    });
}

fn drive(world: &mut World) {
    world.resource_scope(|world, mut lab: Mut<Lab>| {
        let mut driver = Driver { world, lab: &mut lab };
        driver.record_outside_changes();
        // An experiment must wait until the gate has opened the sandbox for it.
        while driver.world.resource::<Requests>().is_empty()
            && let Some(command) = driver.lab.commands.pop_front()
        {
            driver.run_command(command);
        }
        if !driver.lab.open {
            (driver.lab.log, driver.lab.now) = default();
        } else if driver.lab.pace == Pace::Running {
            driver.run();
        } else if driver.lab.pace == Pace::Slow {
            driver.step_slowly();
        }
        world.insert_resource(MidPass(lab.cursor != 0));
    });
}

struct Driver<'a> {
    world: &'a mut World,
    lab: &'a mut Lab,
}

impl Driver<'_> {
    /// Records what has happened outside the rule loop since the last frame.
    fn record_outside_changes(&mut self) {
        if self.world.is_resource_changed::<SystemAccess>() || self.lab.plan.is_empty() {
            self.lab.pipeline = Pipeline::read(self.world);
            self.lab.reset_plan();
        }
        let in_sandbox = self.world.resource::<Looking>().has_sandbox();
        if self.lab.in_sandbox && !in_sandbox {
            self.lab.reset_plan();
        }
        self.lab.in_sandbox = in_sandbox;
        // Loading a game spawns new cells.
        let first_cell = self.lab.now.rows.first().map(|row| row.entity);
        if first_cell.is_none_or(|entity| self.world.get_entity(entity).is_err()) {
            return self.record_start();
        }
        self.note_queued_by(EguiPrimaryContextPass);
    }

    /// Records a move that has just been queued as a step of the source that runs in `schedule`.
    fn note_queued_by(&mut self, schedule: impl ScheduleLabel) {
        let source = self.lab.pipeline.sources.iter().find(|it| it.schedule == schedule.intern());
        let step = self.observe(source.cloned().map_or(Cause::ByHand, Cause::System));
        // A resource such as `Time` changes every frame, and that is no step.
        if step.changes.iter().any(|change| change.starts_with("Actions:")) {
            self.lab.record(step);
        }
    }

    fn record_start(&mut self) {
        self.lab.cursor = 0;
        // A game that was replaced before anything happened in it needs no entry.
        self.lab.log.pop_back_if(|step| matches!(step.cause, Cause::Start));
        let step = self.observe(Cause::Start);
        self.lab.record(Step { changes: Vec::new(), ..step });
    }

    /// Looks at the World, and puts whatever has changed down to `cause`.
    fn observe(&mut self, cause: Cause) -> Step {
        let after = Arc::new(self.lab.now.next(self.world, &self.lab.pipeline));
        let changes = changes(&self.lab.now, &after);
        self.lab.now = after.clone();
        Step { cause, changes, after, position: self.position() }
    }

    fn position(&mut self) -> Position {
        self.world.run_system_cached(|game_data: GameData| game_data.position()).unwrap_or_default()
    }

    /// Runs the next system that is switched on, if there is one.
    fn step(&mut self) -> Option<Step> {
        let next_on = |lab: &Lab, from| (from..lab.plan.len()).find(|&index| lab.plan[index].on);
        let index = next_on(self.lab, self.lab.cursor);
        self.lab.cursor = index.and_then(|index| next_on(self.lab, index + 1)).unwrap_or(0);

        let system = self.lab.plan[index?].system.clone();
        run_only(self.world, &system);
        let step = self.observe(Cause::System(system));
        if self.lab.cursor == 0 {
            self.world.run_schedule(EndOfPass);
        }
        // In the wrong order, one system's work waits for the next pass to be noticed.
        self.lab.needs_another_pass |= self.lab.in_sandbox && !step.changes.is_empty();
        Some(step)
    }

    fn step_and_record(&mut self) {
        self.lab.needs_another_pass &= self.lab.cursor != 0;
        if let Some(step) = self.step() {
            self.lab.record(step);
        }
    }

    /// Runs to the end of the pass. Most passes are idle, and those are left out of the log.
    fn run(&mut self) {
        let had_work = self.lab.cursor != 0 || self.has_moves_for_input();
        let before = self.position();
        self.lab.needs_another_pass = false;
        let mut steps = Vec::from_iter(self.step());
        while self.lab.cursor != 0 {
            steps.extend(self.step());
        }
        let changed = steps.iter().any(|step| !step.changes.is_empty());
        if changed && (had_work || steps.iter().any(|step| step.position != before)) {
            steps.into_iter().for_each(|step| self.lab.record(step));
            // For the clicks that gathered during a pause.
            self.world.write_message(RequestRedraw);
        }
    }

    /// Slow motion: a step now and then, for as long as there is something to see.
    fn step_slowly(&mut self) {
        let now = self.world.resource::<Time<Real>>().elapsed();
        if self.lab.cursor == 0 && !self.lab.needs_another_pass && !self.has_moves_for_input() {
            return;
        }
        if now >= self.lab.due {
            self.lab.due = now + SLOW_STEP;
            self.step_and_record();
        }
        self.world.write_message(RequestRedraw);
    }

    /// Whether a move is waiting, and a system that is switched on could take it.
    fn has_moves_for_input(&self) -> bool {
        let queue = self.world.component_id::<Actions>();
        let takes =
            |system: &pipeline::SystemInfo| system.writes.iter().any(|kind| Some(kind.id) == queue);
        self.world.resource::<Actions>().has_moves()
            && self.lab.plan.iter().any(|planned| planned.on && takes(&planned.system))
    }

    fn run_command(&mut self, order: LabCommand) {
        match order {
            LabCommand::Step => self.step_and_record(),
            LabCommand::FinishPass => {
                while self.lab.cursor != 0 {
                    self.step_and_record();
                }
            }
            LabCommand::Experiment(experiment) => {
                if self.lab.in_sandbox {
                    self.experiment(experiment);
                    self.lab.needs_another_pass = true;
                }
            }
        }
    }

    fn experiment(&mut self, experiment: Experiment) {
        let plan = &mut self.lab.plan;
        match experiment {
            Experiment::Toggle(index) => {
                if let Some(planned) = plan.get_mut(index) {
                    planned.on = !planned.on;
                }
            }
            Experiment::Swap(index) => {
                if index + 1 < plan.len() {
                    plan.swap(index, index + 1);
                }
            }
            Experiment::SetOwner(at, new) => {
                let mut cells = self.world.query::<(&Cell, &mut Owner)>();
                if let Some((_, mut owner)) =
                    cells.iter_mut(self.world).find(|(cell, _)| cell.at() == at)
                {
                    *owner = new;
                }
            }
            Experiment::SetTurn(turn) => self.world.insert_resource(turn),
            Experiment::SetResult(result) => {
                self.world.insert_resource::<resources::Result>(result)
            }
        }
        let step = self.observe(Cause::ByHand);
        if !step.changes.is_empty() {
            self.lab.record(step);
        }
    }
}
