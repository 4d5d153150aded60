//! The computer player: one more system that queues an action. The rules never know who moved.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use bevy_egui::egui::Ui;

use super::{
    menu::{self, Menu, Page},
    options::{Dice, StandardRules},
    settings::{Seat, Settings},
};
use crate::{
    components::{Cell, Owner},
    resources::{self, Actions, History, PendingMove, Rules, Turn},
    rules::{Game, Player},
    search::{Analysis, Board, easy_move, medium_move},
    systems::{
        GameSet, MoveSource,
        ui::{Stage, Table},
    },
};

/// How many positions are looked at in one frame: some milliseconds' worth.
pub const FUEL_A_FRAME: u32 = 1_500;
/// A move that came at once would look like part of the player's own.
const SHORTEST: Duration = Duration::from_millis(250);
const LONGEST: Duration = Duration::from_millis(750);

pub fn plugin(app: &mut App) {
    let is_possible = resource_exists::<StandardRules>;
    app.add_systems(Update, computer.run_if(is_possible).in_set(MoveSource).in_set(GameSet::React));
    app.add_systems(Update, keep_hands_off.run_if(is_possible).after(GameSet::React));
    menu::add_section(app, Page::Game, players_section);
}

/// Read-only access to the game, for a search.
#[derive(SystemParam)]
pub struct Situation<'w, 's> {
    cells: Query<'w, 's, (&'static Cell, &'static Owner)>,
    rules: Res<'w, Rules>,
    turn: Res<'w, Turn>,
    result: Res<'w, resources::Result>,
    pub history: Res<'w, History>,
}

impl Situation<'_, '_> {
    pub fn to_move(&self) -> Option<Player> {
        (*self.result == resources::Result::Ongoing).then_some(self.turn.0)
    }

    /// A throwaway copy of the position.
    pub fn snapshot(&self) -> Board {
        let pieces =
            self.cells.iter().filter_map(|(cell, owner)| Some((cell.at(), owner.player()?)));
        Board::new(self.rules.0, pieces, self.turn.0)
    }
}

/// What the computer is thinking about, kept from frame to frame.
struct Thought {
    game: Game,
    began: Duration,
    analysis: Option<Analysis>,
}

/// Thinks a little each frame, and then asks for a move as a click would.
fn computer(
    situation: Situation,
    (settings, menu, time): (Res<Settings>, Res<Menu>, Res<Time<Real>>),
    mut actions: ResMut<Actions>,
    mut dice: ResMut<Dice>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut thought: Local<Option<Thought>>,
) {
    // While the list of moves is open, the player is only looking.
    let is_free = !actions.has_moves() && menu.open != Some(Page::Moves);
    let seat = situation
        .to_move()
        .filter(|_| is_free)
        .map_or(Seat::Person, |player| settings.seat(player));
    // A thought about any other position is of no use now.
    thought.take_if(|it| seat == Seat::Person || it.game != situation.history.0);
    if seat == Seat::Person {
        return;
    }
    redraw.write(RequestRedraw);

    let game = situation.history.0.clone();
    let Thought { began, analysis, .. } =
        thought.get_or_insert(Thought { game, began: time.elapsed(), analysis: None });
    let spent = time.elapsed() - *began;
    let choice = match seat {
        Seat::Hard => {
            let analysis =
                analysis.get_or_insert_with(|| Analysis::new(situation.snapshot(), dice.u64(..)));
            analysis.think(FUEL_A_FRAME);
            let is_ready = spent >= if analysis.is_done() { SHORTEST } else { LONGEST };
            analysis.best_move().filter(|_| is_ready)
        }
        _ if spent < SHORTEST => None,
        Seat::Medium => medium_move(&situation.snapshot(), &mut dice),
        _ => easy_move(&situation.snapshot(), &mut dice),
    };
    if let Some(at) = choice {
        actions.place(at);
    }
}

/// Keeps a person from making the computer's move: on its turn, or by clicking twice in a row.
fn keep_hands_off(
    situation: Situation,
    settings: Res<Settings>,
    actions: Res<Actions>,
    pending: Res<PendingMove>,
    mut stage: ResMut<Stage>,
) {
    let is_computer = |player| settings.seat(player) != Seat::Person;
    let has_moved = actions.has_moves() || pending.0.is_some();
    let theirs = |player: Player| is_computer(player) || (has_moved && is_computer(player.other()));
    stage.hands_off = !stage.experiment && situation.to_move().is_some_and(theirs);
}

fn players_section(
    InMut(ui): InMut<Ui>,
    table: Table,
    standard: Option<Res<StandardRules>>,
    mut settings: ResMut<Settings>,
) {
    let view = table.view();
    if standard.is_none() {
        ui.weak(view.words.get("computer-off"));
        return;
    }
    for player in [Player::Player1, Player::Player2] {
        let seats = [
            (Seat::Person, "computer-person"),
            (Seat::Easy, "computer-easy"),
            (Seat::Medium, "computer-medium"),
            (Seat::Hard, "computer-hard"),
        ];
        let title = view.words.with("computer-plays", &[("player", &view.name(player))]);
        if let Some(seat) = menu::choose(
            ui,
            title,
            &settings.seat(player),
            seats.map(|(seat, id)| (seat, view.words.get(id))),
        ) {
            settings.players[player as usize - 1] = seat;
        }
    }
}
