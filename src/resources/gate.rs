//! What the board is showing, what may be done with it, and what has been asked for.
//!
//! `features/real_game` decides these things. Everything else reads [`Allowed`], and pushes to
//! [`Requests`].

use std::collections::VecDeque;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use crate::{
    components::Computer,
    rules::{Game, Geometry, Player},
};

/// What the cells on the screen stand for. In every state but the first, the player is only
/// looking, and the match does not change.
#[derive(States, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BoardState {
    /// The match's current position.
    #[default]
    RealGame,
    /// Another position of the round, chosen from the list of moves.
    MoveList,
    /// A position from a link, the clipboard or the command line.
    Link,
    /// A position of the line with which the review shows why a move was a mistake.
    Review,
    /// A lesson or an experiment in the lab.
    Sandbox,
    /// A recorded step in the lab.
    Recording,
}

/// The gate runs this schedule just before a sandbox starts, while the World is still the real one.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SandboxStarting;

/// The gate runs this schedule just before a sandbox ends, for whatever reason. It then loads a game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SandboxEnding;

/// Whether the lab has stopped between two systems of a pass, so that a move may be half made.
#[derive(Resource, Default)]
pub struct MidPass(pub bool);

/// A run condition: no move is half made.
pub fn between_passes(mid_pass: Res<MidPass>) -> bool {
    !mid_pass.0
}

/// What may be done now. It is worked out once a frame, before the computer and the UI run.
#[derive(Resource, Default)]
pub struct Allowed {
    pub person_move: bool,
    pub computer_move: bool,
    /// Hints, warnings and the review.
    pub coaching: bool,
    /// Reset, and choosing a board or who plays.
    pub set_up: bool,
    pub undo: bool,
    pub redo: bool,
    pub clear_score: bool,
    /// Going to another move of the game on the board.
    pub browse: bool,
    pub play_on: bool,
    pub go_back: bool,
}

impl Allowed {
    pub fn request(&self, request: &Request) -> bool {
        match request {
            Request::Reset | Request::NewBoard(_) | Request::SetComputer(..) => self.set_up,
            Request::Undo => self.undo,
            Request::Redo => self.redo,
            Request::ClearScore => self.clear_score,
            Request::BringBack(_)
            | Request::ShowMove(_)
            | Request::ShowLine(_)
            | Request::RetryFrom(_) => self.browse,
            Request::PlayOn => self.play_on,
            Request::GoBack => self.go_back,
            Request::OpenLink(_)
            | Request::Lesson(_)
            | Request::Experiment
            | Request::CloseSandbox
            | Request::ShowRecording(_) => true,
        }
    }
}

/// Anything but a move that changes the match, or what the board shows.
#[cfg_attr(not(feature = "lab"), allow(dead_code, reason = "the last four are the lab's"))]
pub enum Request {
    /// An empty board of the same size.
    Reset,
    NewBoard(Geometry),
    Undo,
    Redo,
    ClearScore,
    /// Has the computer play for a player or, with `None`, a person.
    SetComputer(Player, Option<Computer>),
    /// Makes the undone round with this index the latest round.
    BringBack(usize),
    /// Shows the position after this many moves.
    ShowMove(usize),
    /// Shows a position of the review's line or, with `None`, the game under it again.
    ShowLine(Option<Game>),
    /// Starts a round from the position after this many moves.
    RetryFrom(usize),
    OpenLink(Game),
    /// Makes the position on the board the real game, and lets a waiting computer move.
    PlayOn,
    /// Leaves a link or the list of moves for the real game.
    GoBack,
    /// Opens a sandbox on this game or, with `None`, on a copy of the player's.
    Lesson(Option<Game>),
    /// Turns the World, exactly as it stands, into a sandbox.
    Experiment,
    CloseSandbox,
    ShowRecording(bool),
}

impl Request {
    /// Whether it replaces the position on the board, outside a sandbox.
    pub fn loads_a_game(&self) -> bool {
        !matches!(
            self,
            Self::SetComputer(..) | Self::Experiment | Self::CloseSandbox | Self::ShowRecording(_)
        )
    }
}

/// The requests that wait for the gate, oldest first.
#[derive(Resource, Default, Deref)]
pub struct Requests(VecDeque<Request>);

impl Requests {
    pub fn push(&mut self, request: Request) {
        self.0.push_back(request);
    }

    pub fn pop(&mut self) -> Option<Request> {
        self.0.pop_front()
    }
}
