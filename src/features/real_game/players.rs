//! The two players, as entities.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Looking;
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

/// Gives each player the `Computer` that the match, or else the sandbox, has in that seat.
pub fn seat_computers(
    players: Query<(Entity, &Seat, Option<&Computer>)>,
    looking: Res<Looking>,
    settings: Res<Settings>,
    standard: Option<Res<StandardRules>>,
    mut commands: Commands,
) {
    let seats = looking.sandbox.as_ref().map_or(settings.players, |sandbox| sandbox.players);
    for (entity, seat, computer) in &players {
        let wanted = seats[seat.0 as usize - 1].computer().filter(|_| standard.is_some());
        set_component(&mut commands.entity(entity), computer, wanted);
    }
}

/// Gives a sandbox the seats that the players' components say, after the lab has put those back.
#[cfg(feature = "lab")]
pub fn adopt_players(players: Players, mut looking: ResMut<Looking>) {
    if let Some(sandbox) = &mut looking.sandbox {
        let seats = [Player::Player1, Player::Player2].map(|player| players.computer(player));
        sandbox.players = seats.map(crate::features::settings::PlayedBy::new);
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
