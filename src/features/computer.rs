//! The computer player: one more system that queues an action. The rules never know who moved.

use std::{collections::BTreeMap, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use bevy_egui::egui::Ui;

use super::{
    menu::{self, Page},
    options::GameRng,
    real_game::{Decide, Players},
    standard_rules::StandardRules,
};
use crate::{
    components::{Cell, Computer, Owner},
    resources::{Actions, Allowed, Request, Requests, Rules, Turn},
    rules::Player,
    schedule::MoveSource,
    screen::GameData,
    search::{Analysis, SearchBoard, easy_move, medium_move},
};

/// How many positions are looked at in one frame: some milliseconds' worth.
pub const NODES_PER_FRAME: u32 = 1_500;
/// A move that came at once would look like part of the player's own.
const MIN_TIME: Duration = Duration::from_millis(250);
const MAX_TIME: Duration = Duration::from_millis(750);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, computer.in_set(MoveSource).after(Decide));
    menu::add_section(app, Page::Game, players_section);
}

/// Read-only access to the position, for a search.
#[derive(SystemParam)]
pub struct SearchInput<'w, 's> {
    cells: Query<'w, 's, (&'static Cell, &'static Owner)>,
    changed: Query<'w, 's, (), Changed<Owner>>,
    rules: Res<'w, Rules>,
    turn: Res<'w, Turn>,
}

impl SearchInput<'_, '_> {
    /// A throwaway copy of the position.
    pub fn board(&self) -> SearchBoard {
        // An experiment can put a cell off the board, or two in one place.
        let cells = self.cells.iter().filter(|(cell, _)| self.rules.contains(cell.at()));
        let pieces: BTreeMap<_, _> =
            cells.filter_map(|(cell, owner)| Some((cell.at(), owner.player()?))).collect();
        SearchBoard::new(self.rules.0, pieces, self.turn.0)
    }

    fn is_changed(&self) -> bool {
        !self.changed.is_empty() || self.turn.is_changed()
    }
}

/// The search for the next move, kept from frame to frame.
struct Search {
    began: Duration,
    analysis: Option<Analysis>,
}

/// Thinks a little each frame, and then asks for a move as a click would.
fn computer(
    position: SearchInput,
    players: Players,
    (allowed, time): (Res<Allowed>, Res<Time<Real>>),
    mut actions: ResMut<Actions>,
    mut rng: ResMut<GameRng>,
    mut redraw: MessageWriter<RequestRedraw>,
    // A `Local` belongs to this system alone, like a private field.
    mut search: Local<Option<Search>>,
) {
    if position.is_changed() || !allowed.computer_move {
        *search = None;
    }
    if !allowed.computer_move {
        return;
    }
    let Some(level) = players.computer(position.turn.0) else {
        return;
    };

    let Search { began, analysis } =
        search.get_or_insert(Search { began: time.elapsed(), analysis: None });
    let spent = time.elapsed() - *began;
    let mut needed = MIN_TIME;
    if level == Computer::Hard {
        let analysis = analysis.get_or_insert_with(|| Analysis::new(position.board(), rng.u64(..)));
        analysis.think(NODES_PER_FRAME);
        if !analysis.is_done() {
            needed = MAX_TIME;
        }
    }
    if spent < needed {
        redraw.write(RequestRedraw);
        return;
    }

    let choice = match level {
        Computer::Easy => easy_move(&position.board(), &mut rng),
        Computer::Medium => medium_move(&position.board(), &mut rng),
        Computer::Hard => analysis.as_ref().and_then(Analysis::best_move),
    };
    if let Some(at) = choice {
        actions.place(at);
    }
}

fn players_section(
    InMut(ui): InMut<Ui>,
    game_data: GameData,
    players: Players,
    standard: Option<Res<StandardRules>>,
    mut requests: ResMut<Requests>,
) {
    let view = game_data.view();
    if standard.is_none() {
        ui.weak(view.words.get("computer-off"));
        return;
    }
    for player in [Player::Player1, Player::Player2] {
        let title = view.words.with("computer-plays", &[("player", &view.name(player))]);
        let options = [
            (None, view.words.get("computer-person")),
            (Some(Computer::Easy), view.words.get("computer-easy")),
            (Some(Computer::Medium), view.words.get("computer-medium")),
            (Some(Computer::Hard), view.words.get("computer-hard")),
        ];
        if let Some(computer) = menu::choose(ui, title, &players.computer(player), options) {
            requests.push(Request::SetComputer(player, computer));
        }
    }
}
