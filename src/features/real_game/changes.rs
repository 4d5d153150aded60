//! Every change to the match: what each request does, and how a move is recorded.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Looking, Timeline, looking::Viewed, players::seat_in_sandbox};
use crate::{
    components::Cell,
    features::{
        options::GameRng,
        settings::{Opener, PlayedBy, Settings},
    },
    resources::{self, Actions, BoardState, History, Refusal, Request, SandboxOpened, SeatChanged},
    rules::{Game, Geometry, Player},
};

/// Does what an allowed request asks, and loads whatever the board should show afterwards.
pub fn carry_out(
    In(request): In<Request>,
    mut game: RealGame,
    mut seats: MessageWriter<SeatChanged>,
    mut sandboxes: MessageWriter<SandboxOpened>,
    mut commands: Commands,
) {
    let was_in_sandbox = game.looking.has_sandbox();
    let needs_load = request.loads_a_game();
    if needs_load || matches!(request, Request::Experiment) {
        game.record(false);
    }
    let was_in_review = needs_load && game.looking.line.take().is_some();

    match request {
        // Closing the review's line was the step back.
        Request::Undo if was_in_review => {}
        Request::Reset => game.new_round(game.history.geometry),
        Request::NewBoard(geometry) => game.new_round(geometry),
        Request::Undo => game.undo(),
        Request::Redo => game.redo(),
        Request::ClearScore => game.timeline.clear_score(),
        Request::SetComputer(player, computer) => {
            if was_in_sandbox {
                commands.run_system_cached_with(seat_in_sandbox, (player, computer));
            } else {
                game.settings.players[player as usize - 1] = PlayedBy::new(computer);
            }
            seats.write(SeatChanged);
        }
        Request::BringBack(index) => {
            *game.looking = Looking::default();
            game.timeline.bring_back(index);
        }
        Request::ShowMove(count) => game.show_move(count),
        Request::ShowLine(position) => game.looking.line = position,
        Request::RetryFrom(count) => game.play_from(game.history.after(count)),
        Request::OpenLink(link) => {
            let shown = link.moves.len();
            let viewed = Viewed { state: BoardState::Link, game: link, shown };
            *game.looking = Looking { viewed: Some(viewed), ..default() };
        }
        Request::PlayOn => game.play_on(),
        Request::GoBack => game.looking.closed = game.looking.viewed.take(),
        Request::Lesson(start) => {
            game.looking.has_sandbox = true;
            sandboxes.write(SandboxOpened);
            let start = start.unwrap_or_else(|| game.position());
            game.actions.load(start);
        }
        Request::Experiment if was_in_sandbox => {}
        Request::Experiment => {
            game.looking.has_sandbox = true;
            sandboxes.write(SandboxOpened);
        }
        Request::CloseSandbox => game.looking.has_sandbox = false,
        Request::ShowRecording(is_shown) => game.looking.is_recording = is_shown,
    }

    if (needs_load || was_in_sandbox) && !game.looking.has_sandbox() {
        let position = game.position();
        game.actions.load(position);
    }
}

/// Adds to the match whatever has happened on the board.
pub fn record_moves(new_cells: Query<(), Added<Cell>>, mut game: RealGame) {
    if game.history.is_changed() || game.result.is_changed() {
        game.record(!new_cells.is_empty());
    }
}

/// Write access to the match, and to what lies over it.
#[derive(SystemParam)]
pub struct RealGame<'w> {
    history: Res<'w, History>,
    result: Res<'w, resources::Result>,
    refusal: Res<'w, Refusal>,

    timeline: ResMut<'w, Timeline>,
    looking: ResMut<'w, Looking>,
    settings: ResMut<'w, Settings>,
    actions: ResMut<'w, Actions>,
    rng: ResMut<'w, GameRng>,
}

impl RealGame<'_> {
    fn position(&self) -> Game {
        self.looking.position(&self.timeline)
    }

    /// A move made on a position that was only being viewed starts a round from there.
    fn record(&mut self, was_loaded: bool) {
        // With a load waiting, the board is about to be replaced.
        if self.looking.has_sandbox() || self.looking.line.is_some() || self.actions.has_game() {
            return;
        }
        // A link that the rules refuse leaves the old board, which may have been a sandbox's.
        if was_loaded && self.refusal.0.is_some() && self.looking.viewed.take().is_some() {
            self.actions.load(self.timeline.round().position());
            return;
        }
        let position = self.position();
        if self.history.0 != position {
            self.looking.closed = None;
            if self.looking.viewed.take().is_some() && self.history.continues(&position) {
                self.timeline.add_round(position);
            }
        }
        if self.looking.viewed.is_none() {
            self.timeline.record(&self.history, *self.result, was_loaded);
        }
    }

    fn new_round(&mut self, geometry: Geometry) {
        if self.looking.has_sandbox() {
            self.actions.load(Game::new(geometry));
            return;
        }
        let mut game = Game::new(geometry);
        game.first = self.next_opener();
        if self.looking.viewed.is_some() {
            self.play_from(game);
        } else if game != self.position() {
            self.looking.closed = None;
            self.timeline.add_round(game);
        } else if !self.is_person(game.first) {
            // The board is empty already, but the computer does not open while something can be redone.
            self.timeline.set_undone_aside();
        }
    }

    fn next_opener(&mut self) -> Player {
        let first = self.timeline.round().game.first;
        // Resetting an empty board is no new round, so the opener stays.
        let is_empty = self.timeline.round().shown == 0;
        match self.settings.opener {
            Opener::Player1 => Player::Player1,
            Opener::Winner => self.timeline.last_winner().unwrap_or_default(),
            Opener::Alternating | Opener::Coin if is_empty => first,
            Opener::Coin if self.rng.bool() => first,
            Opener::Alternating | Opener::Coin => first.other(),
        }
    }

    fn undo(&mut self) {
        self.looking.closed = self.looking.viewed.take();
        if self.looking.closed.is_none() {
            self.step_to_a_person(Timeline::undo);
        }
    }

    fn redo(&mut self) {
        let closed = self.looking.closed.take();
        if self.timeline.can_redo() {
            self.step_to_a_person(Timeline::redo);
        } else {
            self.looking.viewed = closed;
        }
    }

    /// Against the computer, one step covers its move and the person's. A step that changes neither the
    /// board nor the score is passed over.
    fn step_to_a_person(&mut self, step: fn(&mut Timeline) -> bool) {
        let visible = |timeline: &Timeline| (timeline.round().position(), timeline.score());
        let before = visible(&self.timeline);
        let has_person = self.settings.players.contains(&PlayedBy::Person);
        while step(&mut self.timeline) {
            let round = self.timeline.round();
            let is_persons_turn = self.is_person(round.game.mover(round.shown));
            let may_stop = is_persons_turn || !has_person || !round.has_undone_moves();
            if may_stop && visible(&self.timeline) != before {
                break;
            }
        }
    }

    fn is_person(&self, player: Player) -> bool {
        self.settings.players[player as usize - 1] == PlayedBy::Person
    }

    fn show_move(&mut self, count: usize) {
        let game = self.looking.game(&self.timeline).0.clone();
        let shown = count.min(game.moves.len());
        let is_link =
            self.looking.viewed.as_ref().is_some_and(|viewed| viewed.state == BoardState::Link);
        self.looking.viewed = if is_link {
            Some(Viewed { state: BoardState::Link, game, shown })
        } else if shown == self.timeline.round().shown {
            None
        } else {
            Some(Viewed { state: BoardState::MoveList, game, shown })
        };
    }

    fn play_on(&mut self) {
        if self.looking.viewed.is_some() {
            self.play_from(self.position());
        } else {
            self.timeline.set_undone_aside();
        }
    }

    /// Makes `position` the real game, in a round of its own.
    fn play_from(&mut self, position: Game) {
        *self.looking = Looking::default();
        if position != self.position() || self.timeline.can_redo() {
            self.timeline.add_round(position);
        }
    }
}
