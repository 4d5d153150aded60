//! A headless game with the student's plugin in it, which a check follows frame by frame.

use std::{collections::VecDeque, fmt::Debug};

use bevy::{prelude::*, tasks::futures_lite::future::yield_now, time::TimeUpdateStrategy};
use fastrand::Rng;

use super::{Answer, Outcome, Position, Replay, random::RandomGames, step::Step};
use crate::{
    components::Cell,
    resources::Actions,
    rules::{Coord, Game},
};

/// The source of a trial's steps.
pub enum Steps {
    Fixed(VecDeque<Step>),
    Random(RandomGames),
    /// The last of these steps is begun, but its last frame is not run.
    AllButLastFrame(VecDeque<Step>),
}

/// A record of what happened in one frame.
pub struct Frame {
    /// Whether the frame began a game. A trial's first frame does.
    pub is_new_game: bool,
    /// The position that the rules started from. In a new game, that is the empty board.
    pub before: Position,
    /// The cell that was clicked, if the usual rules allow a move there.
    pub played: Option<Coord>,
    /// The time that the frame took.
    pub seconds: f32,
}

impl Frame {
    /// Returns the position that the usual rules would leave.
    pub fn usual(&self) -> Position {
        self.played.map_or_else(|| self.before.clone(), |at| self.before.after(at))
    }
}

/// A few games under test, in one `App`.
pub struct Trial<'a> {
    /// Random numbers, for a check that adds surprises of its own.
    pub rng: Rng,
    pub(super) world: &'a mut World,
    pub(super) answer: &'a dyn Answer,
    steps: Steps,
    /// The steps so far. They outlive a panic.
    record: &'a mut Replay,
    frames_to_wait: u32,
    /// The position after the latest frame. There is none before the first.
    position: Option<Position>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(
        world: &'a mut World,
        answer: &'a dyn Answer,
        steps: Steps,
        record: &'a mut Replay,
    ) -> Self {
        let rng = Rng::with_seed(record.seed.into());
        Self { rng, world, answer, steps, record, frames_to_wait: 0, position: None }
    }

    /// Runs a frame with a click, a new game or neither. Returns `None` when the trial is over.
    pub fn next_frame(&mut self) -> Option<Frame> {
        if self.answer.error(self.world).is_some() {
            return None;
        }
        let before = Position::start(&Game::default());
        let mut frame = Frame { is_new_game: true, before, played: None, seconds: 0.0 };
        if let Some(position) = self.position.clone() {
            frame.is_new_game = false;
            frame.before = position;
            if self.frames_to_wait == 0 {
                self.begin_step(&mut frame)?;
            }
            if let Some(Step::Wait { frames, .. }) = self.record.steps.last_mut() {
                *frames += 1;
                self.frames_to_wait -= 1;
            }
            let is_last_step =
                matches!(&self.steps, Steps::AllButLastFrame(rest) if rest.is_empty());
            if is_last_step && self.frames_to_wait == 0 {
                return None;
            }
        }
        self.run_extra_frame();
        frame.seconds = self.world.resource::<Time<Real>>().delta_secs();
        Some(frame)
    }

    /// Like [`Self::next_frame`], but first gives the page that runs the check a chance to draw itself.
    pub(super) async fn next_frame_async(&mut self) -> Option<Frame> {
        yield_now().await;
        self.next_frame()
    }

    fn begin_step(&mut self, frame: &mut Frame) -> Option<()> {
        let mut step = match &mut self.steps {
            Steps::Fixed(steps) | Steps::AllButLastFrame(steps) => steps.pop_front()?,
            Steps::Random(games) => games.next(&frame.before)?,
        };
        let mut actions = self.world.resource_mut::<Actions>();
        match &mut step {
            Step::Click(at) => {
                frame.played = frame.before.allows(*at).then_some(*at);
                actions.place(*at);
            }
            Step::NewGame(game) => {
                frame.is_new_game = true;
                frame.before = Position::start(game);
                actions.load(game.clone());
            }
            Step::Wait { frames, frame_time } => {
                // The record counts the frames as they pass, so it ends where a failure does.
                self.frames_to_wait = std::mem::take(frames);
                self.world.insert_resource(TimeUpdateStrategy::ManualDuration(*frame_time));
            }
        }
        self.record.steps.push(step);
        Some(())
    }

    /// Runs a frame with no click, for a rule that needs one to take effect.
    pub fn run_extra_frame(&mut self) {
        self.answer.begin_frame(self.world, self.record);
        // This is what `App::update` does.
        self.world.run_schedule(Main);
        self.world.clear_trackers();
        self.position = Position::read(self.world).or(self.position.take());
    }

    /// Returns the World, for a check that looks at the student's own data.
    pub fn world(&mut self) -> &mut World {
        self.world
    }

    /// Returns one of the student's resources, or fails if it is missing.
    pub fn resource<T: Resource>(&self) -> Result<&T, String> {
        let missing = || format!("The World should have a {}.", ShortName::of::<T>());
        self.world.get_resource().ok_or_else(missing)
    }

    /// Fails unless `found` is `wanted`. `label` names the thing in the message.
    pub fn expect<T: PartialEq + Debug>(&self, label: &str, found: T, wanted: T) -> Outcome {
        let failure = || format!("{label} should be {wanted:?}, but is {found:?}.");
        (found == wanted).then_some(()).ok_or_else(failure)
    }

    /// Fails unless the pieces, the `Result` and the `Turn` are as `wanted`.
    pub fn expect_position(&self, wanted: &Position) -> Outcome {
        let found = self.position.as_ref().ok_or("The check has run no frame.")?;
        if (found.board, &found.pieces) != (wanted.board, &wanted.pieces) {
            let pairs = wanted.rows().into_iter().zip(found.rows());
            let rows: String =
                pairs.map(|(left, right)| format!("\n    {left:21}{right}")).collect();
            return Err(format!("The board should be      but is{rows}"));
        }
        self.expect("Result", found.result, wanted.result)?;
        self.expect("Turn", found.turn, wanted.turn)
    }

    /// Fails unless exactly the `wanted` cells, in reading order, have the component `T`.
    pub fn expect_marked<T: Component>(&mut self, wanted: &[Coord]) -> Outcome {
        let marked = self.world.query_filtered::<Entity, With<T>>().iter(self.world).collect();
        self.expect_cells(&ShortName::of::<T>().to_string(), marked, wanted)
    }

    /// Fails unless the cells among `marked`, which have this `component`, are those that are `wanted`.
    pub(super) fn expect_cells(
        &self,
        component: &str,
        marked: Vec<Entity>,
        wanted: &[Coord],
    ) -> Outcome {
        let cells = marked.into_iter().filter_map(|entity| self.world.get::<Cell>(entity));
        let mut found: Vec<_> = cells.map(|cell| cell.at()).collect();
        found.sort();
        self.expect(&format!("The list of cells with {component}"), &*found, wanted)
    }
}
