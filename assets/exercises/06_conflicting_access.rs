//! Mend a panic: two queries that want the same data.
//!
//! A house rule: the winner takes all, so when a line is completed every other piece turns
//! to the winner's side. This compiles, and panics on the first frame. Read the message,
//! then mend the system's parameters.
//!
//! Rust lets data have many readers or one writer, never both. Before a system first runs,
//! Bevy compares its queries' types and filters. It never looks at the entities: it is enough
//! that one could match both.
//!
//! A panic is Rust's unhandled exception. The filter `Without` is the opposite of `With`:
//! `Query<&Health, Without<Shield>>` matches the entities that have a `Health` and no `Shield`.
//! `line.iter().next()` is the query's first item, or `None` if it matches nothing.

use bevy::prelude::*;
use tictactoe::{
    RuleLoop, RuleSet,
    components::{Owner, Winning},
};

// TODO: promise Bevy that no entity can be in both queries.
fn winner_takes_all(line: Query<&Owner, With<Winning>>, mut others: Query<&mut Owner>) {
    let Some(winner) = line.iter().next() else {
        return;
    };
    for mut owner in &mut others {
        if *owner != Owner::Nobody {
            *owner = *winner;
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(RuleLoop, winner_takes_all.after(RuleSet::ResultCheck));
}
