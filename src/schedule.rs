//! The names that say *when* a system runs. `lib.rs` puts them in order.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

/// The schedule that holds the rules. One pass of it handles at most one move.
///
/// It runs once a frame, and once a move while a game loads. A new rule is a system added here,
/// ordered against the [`RuleSet`]s.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleLoop;

/// The three stages of a pass of the [`RuleLoop`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleSet {
    /// Turns a queued action into a `PendingMove`.
    Input,
    /// Turns the `PendingMove` into an `Owner`, and passes the `Turn`.
    Placement,
    /// Turns the `Owner`s into a `Result`.
    ResultCheck,
}

/// The game's share of Bevy's `Update` schedule, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameSet {
    /// Replaces the game, if that was asked for.
    Load,
    /// Runs one pass of the [`RuleLoop`].
    Play,
    /// For features that follow the game, such as a score. Systems here see only settled
    /// positions of the real game.
    React,
}

/// The systems outside the [`RuleLoop`] that queue moves for it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveSource;

/// The schedule that sets up an empty board, for the `Rules` and the `History` in the World.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NewGame;

/// The schedule that follows each whole pass of the [`RuleLoop`].
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EndOfPass;

/// Runs one pass. Running a schedule takes the whole World, so that is the parameter.
pub fn run_rule_loop(world: &mut World) {
    world.run_schedule(RuleLoop);
    world.run_schedule(EndOfPass);
}
