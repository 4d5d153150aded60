//! Messages, observers and the hierarchy.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::*, resources::*};

#[derive(Message)]
struct Moved {
    row: u8,
}

#[derive(Event)]
struct Echo(u8);

#[derive(Component, Reflect)]
struct Shadow(u8);

#[derive(Component, Reflect)]
struct Dark;

fn announce(pending: Res<PendingMove>, mut moves: MessageWriter<Moved>, mut commands: Commands) {
    if let Some(pending) = pending.0 {
        moves.write(Moved { row: pending.at.row });
        moves.write(Moved { row: 9 });
        commands.trigger(Echo(pending.at.column));
        println!("queued");
    }
}

/// It runs before the writer, and takes only one message a frame.
fn slow_reader(mut moves: MessageReader<Moved>) {
    println!(
        "{} {} {:?}",
        moves.len(),
        moves.is_empty(),
        moves.read().next().map(|moved| moved.row)
    );
}

fn quick_reader(mut moves: MessageReader<Moved>, mut runs: Local<u32>) {
    *runs += 1;
    if *runs % 3 == 0 {
        moves.clear();
    }
    for moved in moves.read() {
        println!("row {}", moved.row);
    }
}

fn echo(echo: On<Echo>, turn: Res<Turn>, mut commands: Commands) {
    println!("echo {} {} {}", echo.0, echo.event().0, turn.0);
    if echo.0 > 0 {
        commands.trigger(Echo(echo.0 - 1));
    }
}

fn cast_shadows(cells: Query<(Entity, &Cell, &Owner), Changed<Owner>>, mut commands: Commands) {
    for (entity, cell, owner) in &cells {
        if *owner != Owner::Nobody {
            commands.spawn((Dark, Shadow(cell.row), ChildOf(entity)));
            commands.spawn((Shadow(7), ChildOf(entity)));
        }
    }
}

fn darkened(add: On<Add, Dark>, shadows: Query<(&Shadow, &ChildOf)>, names: Query<&Name>) {
    if let Ok((shadow, child_of)) = shadows.get(add.entity) {
        println!("{} under {}", shadow.0, names.get(child_of.parent()).unwrap());
    }
}

fn won(insert: On<Insert, Winning>, parents: Query<&Children>, mut commands: Commands) {
    let Ok(children) = parents.get(insert.entity) else { return };
    println!("{} {}", children.len(), children.iter().count());
    for &child in children {
        commands.entity(child).remove::<Dark>();
    }
}

fn lightened(remove: On<Remove, Dark>, shadows: Query<(&Shadow, Has<Dark>)>, mut sum: Local<u32>) {
    if let Ok((shadow, true)) = shadows.get(remove.entity) {
        *sum += u32::from(shadow.0);
        println!("lightened");
    }
}

pub fn plugin(app: &mut App) {
    app.register_type::<Shadow>().register_type::<Dark>().add_message::<Moved>();
    app.add_observer(echo).add_observer(darkened).add_observer(won).add_observer(lightened);
    let readers = (slow_reader, announce, quick_reader).chain();
    app.add_systems(RuleLoop, readers.after(RuleSet::Input).before(RuleSet::Placement));
    app.add_systems(RuleLoop, cast_shadows.after(RuleSet::Placement).before(RuleSet::ResultCheck));
}
