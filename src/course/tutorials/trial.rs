//! One run of a student's program, which a check clicks and looks at.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use bevy_egui::egui::Event;
use ecs_lab::{Check, CheckFailure, Replay};
use ecs_script::{Message, SystemOutline, script_fields, script_type};

use crate::course::headless::Headless;

/// Frames are long, so that fixed ticks and egui's animations need few of them.
const FRAME_TIME: Duration = Duration::from_millis(100);
pub const FRAMES_PER_SECOND: u32 = 10;
/// Systems with no order between them may each answer a click a frame later than the one before.
const SETTLING_FRAMES: u32 = 5;
/// The page stands still during a trial, so one of a very slow program is given up. It has this
/// long, and some more for each frame that it has run.
const TIME_LIMIT: Duration = Duration::from_secs(15);
const TIME_LIMIT_PER_FRAME: Duration = Duration::from_millis(20);
/// No check needs more, and a program may print in every frame.
const MAX_PRINTED_LINES: usize = 100;

pub type Checked<T = ()> = Result<T, CheckFailure>;
/// The fields of a component or a resource, each as `{:?}` writes it.
pub type Fields = Vec<String>;

/// One of the program's own components on one entity. A resource is a component too, on an entity of its own.
pub struct Datum {
    pub entity: Entity,
    pub type_name: String,
    pub fields: Fields,
}

pub struct Trial<'a> {
    code: &'a str,
    pub screen: Headless,
    pub printed: Vec<String>,
    /// The index of each control that has been clicked since the start.
    clicks: Vec<usize>,
    deadline: Instant,
}

pub fn message(id: &'static str, values: &[(&'static str, &dyn ToString)]) -> Message {
    let arguments = values.iter().map(|(name, value)| (*name, value.to_string())).collect();
    Message { id, arguments }
}

pub fn fail<T>(id: &'static str, values: &[(&'static str, &dyn ToString)]) -> Checked<T> {
    Err(message(id, values).into())
}

/// Makes a check of one trial. `id` is the message that describes it.
pub fn check(id: &'static str, run: fn(&mut Trial) -> Checked) -> Check {
    check_each(message(id, &[]), 1, move |trial, _| run(trial))
}

/// Makes a check of several trials, each of which starts the program afresh and has its own number.
pub fn check_each(
    description: Message,
    trials: usize,
    run: impl Fn(&mut Trial, usize) -> Checked + Send + Sync + 'static,
) -> Check {
    Check::new(description, trials, move |code, number| {
        let mut trial = Trial::new(code)?;
        let outcome = trial.wait(SETTLING_FRAMES).and_then(|()| run(&mut trial, number));
        outcome.map_err(|mut failure| {
            failure.replay = (!trial.clicks.is_empty()).then_some(Replay::Clicks(trial.clicks));
            failure
        })
    })
}

impl<'a> Trial<'a> {
    fn new(code: &'a str) -> Checked<Self> {
        let screen = Headless::start(code, FRAME_TIME)?;
        Ok(Self {
            code,
            screen,
            printed: Vec::new(),
            clicks: Vec::new(),
            deadline: Instant::now() + TIME_LIMIT,
        })
    }

    pub fn restart(&mut self) -> Checked {
        *self = Self { deadline: self.deadline, ..Self::new(self.code)? };
        self.wait(SETTLING_FRAMES)
    }

    pub fn wait(&mut self, frames: u32) -> Checked {
        for _ in 0..frames {
            self.screen.frame();
            self.deadline += TIME_LIMIT_PER_FRAME;
            let (lines, error) = self.screen.program.take_output();
            self.printed.extend(lines);
            self.printed.truncate(MAX_PRINTED_LINES);
            if let Some(error) = error {
                return Err(error.into());
            }
            if self.is_too_slow() {
                return fail("failed-too-slow", &[]);
            }
        }
        Ok(())
    }

    pub fn is_too_slow(&self) -> bool {
        Instant::now() > self.deadline
    }

    /// Clicks the control with this index. The pointer then leaves, so that nothing is lit by it.
    pub fn click(&mut self, index: usize) -> Checked {
        let Some(control) = self.screen.controls.get(index) else { return Ok(()) };
        let place = control.rect.center();
        self.clicks.push(index);
        for pressed in [true, false] {
            self.screen.set_pointer(place, pressed);
            self.wait(1)?;
        }
        self.screen.events.push(Event::PointerGone);
        self.wait(SETTLING_FRAMES)
    }

    /// Lists the values of the program's own types whose names are wanted.
    pub fn data(&mut self, is_wanted: impl Fn(&str) -> bool) -> Vec<Datum> {
        let world: &World = self.screen.program.world_mut();
        let mut data = Vec::new();
        for archetype in world.archetypes().iter().filter(|archetype| !archetype.is_empty()) {
            for &id in archetype.components() {
                let Some(ty) = script_type(world, id).filter(|ty| is_wanted(&ty.name)) else {
                    continue;
                };
                for entity in archetype.entities().iter().map(|entry| entry.id()) {
                    let fields = script_fields(world, entity, id).unwrap_or_default();
                    let fields = fields.into_iter().map(|field| field.text).collect();
                    data.push(Datum { entity, type_name: ty.name.clone(), fields });
                }
            }
        }
        data
    }

    /// The systems and the observers that run after the start.
    pub fn running_systems(&self) -> Vec<SystemOutline> {
        let mut systems = self.screen.program.outline().systems;
        systems.retain(|system| !system.runs_in.ends_with("Startup"));
        systems
    }
}

pub fn draws(system: &SystemOutline) -> bool {
    system.writes.iter().any(|name| name == "EguiContexts")
}

/// The name in a declaration such as `Cell { row: u8 }`.
pub fn declared_name(declaration: &str) -> &str {
    declaration.split([' ', '(']).next().unwrap_or_default()
}

pub fn keeps_running(trial: &mut Trial) -> Checked {
    if trial.screen.program.has_ended() { fail("failed-ended", &[]) } else { Ok(()) }
}

/// Clicks controls in an order that looks random and is always the same.
pub fn survives_any_clicks(trial: &mut Trial) -> Checked {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        if let Some(index) = rng.choice(0..trial.screen.controls.len()) {
            trial.click(index)?;
        }
    }
    Ok(())
}
