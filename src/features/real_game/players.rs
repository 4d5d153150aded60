//! The two players, as entities.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    components::{Computer, Seat, set_component},
    features::{settings::Settings, standard_rules::StandardRules},
    rules::Player,
};

pub fn plugin(app: &mut App) {
    app.register_type::<Seat>().register_type::<Computer>();
    app.add_systems(PreStartup, spawn_players);
}

fn spawn_players(mut commands: Commands) {
    commands.spawn((Seat(Player::Player1), Name::new("player1")));
    commands.spawn((Seat(Player::Player2), Name::new("player2")));
}

/// Gives each player the `Computer` that the match has in that seat.
pub fn seat_computers(
    players: Query<(Entity, &Seat, Option<&Computer>)>,
    settings: Res<Settings>,
    standard: Option<Res<StandardRules>>,
    mut commands: Commands,
) {
    for (entity, seat, computer) in &players {
        let played_by = settings.players[seat.0 as usize - 1];
        let wanted = played_by.computer().filter(|_| standard.is_some());
        set_component(&mut commands.entity(entity), computer, wanted);
    }
}

/// A sandbox has seats of its own, and the players' components are the only record of them.
pub fn seat_in_sandbox(
    In((player, wanted)): In<(Player, Option<Computer>)>,
    players: Query<(Entity, &Seat, Option<&Computer>)>,
    mut commands: Commands,
) {
    for (entity, seat, computer) in &players {
        if seat.0 == player {
            set_component(&mut commands.entity(entity), computer, wanted);
        }
    }
}

/// Read-only access to the players.
#[derive(SystemParam)]
pub struct Players<'w, 's>(Query<'w, 's, (&'static Seat, &'static Computer)>);

impl Players<'_, '_> {
    /// The computer that plays for `player`, or `None` for a person.
    pub fn computer(&self, player: Player) -> Option<Computer> {
        self.0.iter().find(|(seat, _)| seat.0 == player).map(|(_, computer)| *computer)
    }
}
