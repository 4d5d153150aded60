//! Each part of a query, change detection, and when `Commands` are applied.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::*, resources, resources::*};

#[derive(Component, Reflect, PartialEq)]
struct Heat(u32);

#[derive(Component, Reflect)]
struct Spark {
    life: u8,
}

#[derive(Component, Reflect)]
struct Red;

#[derive(Resource, Reflect, Default, PartialEq)]
struct Hottest(u32);

fn ignite(
    cells: Query<(Entity, &Name, &Owner), Changed<Owner>>,
    sparks: Query<&Spark>,
    mut commands: Commands,
) {
    for (entity, name, owner) in &cells {
        if *owner == Owner::Nobody {
            continue;
        }
        commands.entity(entity).insert(Heat(3));
        let spark = commands.spawn((Spark { life: 2 }, Name::new(format!("spark {name}")))).id();
        if *owner == Owner::Player1 {
            commands.entity(spark).insert(Red);
        }
        println!("not there yet: {} of {}", sparks.contains(spark), sparks.count());
    }
}

fn burn(mut sparks: Query<(Entity, &mut Spark, Has<Red>)>, mut commands: Commands) {
    for (entity, mut spark, is_red) in sparks.iter_mut() {
        spark.life -= 1;
        if spark.life == 0 {
            commands.entity(entity).despawn();
        } else if is_red {
            commands.entity(entity).remove::<Red>();
        }
    }
}

fn cool(mut cells: Query<(&Cell, Option<&mut Heat>)>, mut hottest: ResMut<Hottest>) {
    let mut most = 0;
    for (cell, heat) in &mut cells {
        let Some(mut heat) = heat else { continue };
        most = most.max(heat.0);
        // An equal value is a change when it is assigned, and none through `set_if_neq`.
        if cell.row == 0 {
            heat.0 = heat.0.saturating_sub(1);
        } else if cell.row == 1 {
            heat.set_if_neq(Heat(1));
        }
    }
    hottest.set_if_neq(Hottest(most));
}

fn count(all: &Query<(), Or<(Added<Heat>, With<Spark>)>>) -> usize {
    all.iter().count()
}

fn watch(
    changed: Query<&Name, (Changed<Heat>, Without<Winning>)>,
    either: Query<(), Or<(Added<Heat>, With<Spark>)>>,
    red: Query<(Entity, &Spark), With<Red>>,
    hottest: Res<Hottest>,
    mut runs: Local<u32>,
) {
    *runs += 1;
    let mut names: Vec<String> = changed.iter().map(|name| name.as_str().to_owned()).collect();
    names.sort();
    println!("{} {names:?} {} {}", *runs, count(&either), hottest.is_changed());
    match red.single() {
        Ok((entity, spark)) => println!("{} {}", spark.life, red.get(entity).is_ok()),
        Err(_) => println!("{} {}", red.is_empty(), hottest.is_added()),
    }
}

/// Answers a move in the top row with the first free cell.
fn reply(
    history: Res<History>,
    result: Res<resources::Result>,
    cells: Query<(&Cell, &Owner)>,
    mut actions: ResMut<Actions>,
) {
    let is_due = history.is_changed() && history.moves.last().is_some_and(|at| at.row == 0);
    let free =
        cells.iter().filter(|(_, owner)| owner.player().is_none()).map(|(cell, _)| cell.at());
    if is_due
        && result.winner().is_none()
        && !actions.has_moves()
        && let Some(at) = free.max()
    {
        actions.place(at);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Hottest>().register_type::<Hottest>();
    app.register_type::<Heat>().register_type::<Spark>().register_type::<Red>();
    app.add_systems(
        RuleLoop,
        (burn, ignite, cool, watch, reply).chain().after(RuleSet::ResultCheck),
    );
}
