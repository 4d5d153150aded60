//! Every 3x3 position, and every move from each, through a real `App`.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::support::{Play, headless, naive::Naive};

/// How many games end in each `Result` code.
type Endings = [u32; 4];

#[test]
fn there_are_5478_positions_and_255168_games() {
    let mut seen = HashMap::new();
    let endings = explore(&mut headless(), "", &Naive::new(3, 3, 3), &mut seen);

    assert_eq!(seen.len(), 5_478);
    assert_eq!(endings, [0, 131_184, 77_904, 46_080]);
    assert_eq!(endings.iter().sum::<u32>(), 255_168);
}

/// Tries all nine cells after `game`, and counts the ways the game can end from there.
fn explore(
    app: &mut App,
    game: &str,
    position: &Naive,
    seen: &mut HashMap<String, Endings>,
) -> Endings {
    app.load(game);
    let board = app.board();
    let result = app.result() as usize;
    let mut endings = [0; 4];
    endings[result] = u32::from(result != 0);

    for index in 0..9 {
        let name = position.name(index);
        let mut next = position.clone();
        let legal = next.play(index);
        app.play(&name);
        next.assert_same(app);
        assert_eq!(app.refusal().is_none(), legal, "{game} {name}");

        if legal {
            let known = seen.get(&app.board()).copied();
            let further =
                known.unwrap_or_else(|| explore(app, &format!("{game} {name}"), &next, seen));
            endings = std::array::from_fn(|code| endings[code] + further[code]);
            app.load(game);
        }
    }
    seen.insert(board, endings);
    endings
}
