//! Patterns, loops, closures and references.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::*, resources::*, rules::*};

const MIDDLE: u8 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
enum Place {
    #[default]
    Nowhere,
    Edge(u8),
    Inside {
        row: u8,
        is_centre: bool,
    },
}

#[derive(Resource, Reflect, Clone, Debug, Default)]
struct Counts {
    edges: u32,
    pair: (i32, Option<u8>),
    label: String,
}

fn classify(at: Coord) -> Place {
    match (at.row, at.column) {
        (0, other) | (other, 0) => Place::Edge(other),
        (MIDDLE, MIDDLE) => Place::Inside { row: 1, is_centre: true },
        (row @ 1..=3, column) if row != column => Place::Inside { is_centre: false, row },
        _ => Place::default(),
    }
}

fn bump(count: &mut u32, by: &u32) -> u32 {
    *count += by;
    *count
}

fn look(pending: Res<PendingMove>, mut counts: ResMut<Counts>) {
    let Some(Move { at, player }) = pending.0 else {
        return;
    };
    let mut place = classify(at);
    match &mut place {
        Place::Edge(0) => println!("corner"),
        Place::Edge(along) => *along += bump(&mut counts.edges, &1) as u8 % 3,
        Place::Inside { is_centre: true, .. } => counts.label = format!("{player} {at}"),
        Place::Inside { row, .. } => *row = 9,
        Place::Nowhere => {}
    }
    let (number, last) = &mut counts.pair;
    *number -= 3;
    *last = Some(at.row);
    let copy = Counts { edges: 0, ..counts.clone() };
    println!("{place:?} {copy:?} {}", matches!(place, Place::Edge(n) if n > 1));

    let mut steps = 0;
    let found = loop {
        steps += 1;
        if steps % 2 == 0 {
            continue;
        }
        if steps > at.column {
            break steps * 2;
        }
    };
    let mut stack = vec![1, 2, at.row];
    while let Some(top) = stack.pop() {
        if top == 2 {
            break;
        }
        let steps = steps + top;
        println!("{steps} {found}");
    }
    let mut calls = 0;
    let mut count = |by: i32| -> bool {
        calls += by;
        calls > 1
    };
    let answers = (count(1) && count(10), count(1) || count(100), count(1) & count(1000));
    if let Some(first) = stack.first()
        && *first == 1
        && player == Player::Player1
    {
        println!("{answers:?} {calls} {{}}");
    } else if at < (Coord { row: 1, column: 1 }) {
        let (.., end) = answers;
        assert!(end, "never");
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Counts { edges: 2, ..default() }).register_type::<Counts>();
    app.add_systems(RuleLoop, look.after(RuleSet::Input).before(RuleSet::Placement));
}
