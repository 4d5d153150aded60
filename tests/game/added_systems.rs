//! What an added system does to the whole game: only a new rule switches features off.

use bevy::prelude::*;
use tictactoe::{
    GamePlugin, Options, RuleLoop, RuleSet,
    components::{Cell, Owner},
    resources::PendingMove,
    rules::Player,
};

use crate::support::{Play, scratch, window::Screen};

/// The game with `plugin`, resumed on a save of the move c3; and what its save holds now.
fn game_with(name: &str, plugin: fn(&mut App)) -> (Screen, impl Fn() -> String) {
    let folder = scratch(name);
    Screen::saving_in(&folder).play("c3");
    let screen = Screen::with(|app| {
        app.add_plugins((GamePlugin, plugin));
        app.world_mut().resource_mut::<Options>().data_dir = Some(folder.clone());
    });
    (screen, move || Screen::saving_in(&folder).history())
}

#[test]
fn systems_that_only_watch_leave_the_computer_hints_and_saving_on() {
    #[derive(Resource, Default)]
    struct Tally(usize);
    #[derive(Component)]
    struct Seen;

    fn count(owners: Query<&Owner>, mut tally: ResMut<Tally>) {
        tally.0 = owners.iter().filter_map(|owner| owner.player()).count();
    }
    fn mark(cells: Query<Entity, Changed<Owner>>, mut commands: Commands) {
        for cell in &cells {
            commands.entity(cell).insert(Seen);
        }
    }

    let (mut screen, saved) = game_with("watching", |app| {
        app.init_resource::<Tally>().add_systems(RuleLoop, (count, mark).after(RuleSet::Placement));
    });
    screen.seat(Player::Player2, "Hard");
    screen.let_the_computer_finish();
    screen.click("Hint");
    assert!(screen.says("Hint: "));
    assert_eq!((saved().as_str(), screen.world().resource::<Tally>().0), ("3x3k3 c3 b2", 2));
}

#[test]
fn a_cancelled_move_is_in_no_list_and_the_rule_switches_saving_off() {
    fn no_centre(mut pending: ResMut<PendingMove>) {
        pending.0.take_if(|pending| pending.at.to_string() == "b2");
    }

    let (mut screen, saved) = game_with("cancelling", |app| {
        app.add_systems(RuleLoop, no_centre.after(RuleSet::Input).before(RuleSet::Placement));
    });
    screen.play("b2 a1 b2");
    screen.click_all(&["ECS lab", "Pause", "b2", "Step", "Step", "Step", "Step", "Menu"]);
    assert!(screen.says("know only the standard rules"));
    screen.click("Moves");
    assert!(screen.has("1. a1") && screen.has("3x3k3 a1") && !screen.says(". b2"));
    assert_eq!(saved(), "3x3k3 c3");
}

#[test]
fn a_rule_that_works_through_commands_switches_saving_off_when_it_acts() {
    fn erase_a1(cells: Query<(Entity, &Cell), Changed<Owner>>, mut commands: Commands) {
        for (entity, cell) in &cells {
            if cell.at().to_string() == "a1" {
                commands.entity(entity).insert(Owner::Nobody);
            }
        }
    }

    let (mut screen, saved) = game_with("commands", |app| {
        app.add_systems(RuleLoop, erase_a1.after(RuleSet::ResultCheck));
    });
    screen.play("b2 a1 a2");
    assert_eq!(saved(), "3x3k3 c3 b2");
}

#[test]
fn an_app_can_still_add_bevys_states_plugin() {
    let mut screen = Screen::with(|app| {
        app.add_plugins((GamePlugin, bevy::state::app::StatesPlugin));
    });
    screen.open_link("b2");
    assert!(screen.says("A shared position"));
}
