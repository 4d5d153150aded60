//! Iterators, `Option` and `Vec`, with the order in which closures run.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::*, resources::*, rules::*};

fn loudly(number: u8) -> u8 {
    println!("saw {number}");
    number
}

fn iterators(history: Res<History>, rules: Res<Rules>) {
    if !history.is_changed() {
        return;
    }
    let rows: Vec<u8> = history.moves.iter().map(|at| at.row).collect();
    let each = || 0..3u8;
    println!("{:?} {}", rows.iter().copied().map(loudly).find(|row| *row == 1), each().count());
    println!("{:?}", rows.iter().cloned().map(loudly).take(2).collect::<Vec<_>>());
    println!("{:?}", rows.iter().skip(1).step_by(2).enumerate().collect::<Vec<_>>());
    println!("{:?}", rows.iter().rev().zip(1..=3).collect::<Vec<(&u8, i32)>>());
    println!("{:?}", rows.iter().take_while(|&&row| row < 2).chain(&rows).last());
    println!("{:?}", rows.iter().filter_map(|row| row.checked_sub(1)).nth(1));
    println!("{:?}", rows.iter().flat_map(|&row| 0..row).collect::<Vec<_>>());
    println!("{}", rows.iter().map(|row| row.checked_sub(2)).flatten().count());
    println!("{} {}", rows.iter().any(|row| *row > 1), rows.iter().all(|&row| row < 2));
    println!("{:?} {:?}", rows.iter().position(|&row| row == 2), rows.iter().max());
    println!("{:?}", history.moves.iter().min_by_key(|at| at.column));
    println!("{:?} {:?}", history.moves.iter().max_by_key(|at| at.row), history.moves.iter().min());
    println!("{:?}", rows.iter().find_map(|&row| (row > 0).then(|| row * 10)));
    println!("{}", rows.iter().fold(0u32, |sum, &row| sum * 2 % 1000 + u32::from(row)));
    println!("{}", rows.iter().map(|&row| row as f32 / 7.0).sum::<f32>());
    let total: usize = rules.lines().take(5).map(|line| line.coords().count()).sum();
    println!("{total} {} {} {}", rules.coords().count(), rules.k(), rules.0);
    let start = Coord { row: 0, ..default() };
    println!("{} {:?} {}", rules.lines_from(start).count(), history.mover(1), history.0);

    let mut items = rows.iter();
    let first = items.next();
    let mut seen = 0;
    items.for_each(|_| seen += 1);
    println!("{first:?} {seen} {}", (1..rules.rows()).contains(&2));
}

fn second_row(moves: &[Coord]) -> Option<u8> {
    let at = moves.get(1)?;
    Some(at.row)
}

fn options(history: Res<History>) {
    if !history.is_changed() {
        return;
    }
    let mut row = second_row(&history.moves);
    println!("{} {} {}", row.is_some(), row.is_none(), row.is_some_and(|row| row > 0));
    println!("{} {} {}", row.is_none_or(|row| row > 0), row.unwrap_or(9), row.unwrap_or_default());
    println!("{} {}", row.unwrap_or_else(|| loudly(7)), row.map_or(0, |row| row + 1));
    println!(
        "{:?} {:?}",
        row.and_then(|row| row.checked_sub(1)),
        row.filter(|row| *row > 0).or(Some(5))
    );
    println!(
        "{:?} {:?}",
        row.map(Some).flatten(),
        row.as_ref().copied().map(|row| row.to_string())
    );
    if let Some(inner) = row.as_mut() {
        *inner += 1;
    }
    println!("{:?} {:?} {:?}", row.replace(4), row.take(), row);
    println!("{:?}", history.moves.first().cloned().map(|at| format!("{at} {at:?}")));
    println!("{}", history.moves.is_empty().then_some("none").or(Some("some")).unwrap());
}

fn lists(history: Res<History>, mut kept: Local<Vec<Coord>>) {
    if !history.is_changed() {
        return;
    }
    kept.extend(history.moves.last().copied());
    let mut copy = kept.clone();
    copy.push(Coord { row: 1, column: 1 });
    copy.sort_by_key(|at| at.column);
    println!("{copy:?} {:?} {}", *kept, kept.contains(&copy[0]));
    copy.retain(|at| at.row != 0);
    copy.sort();
    for at in copy.iter_mut() {
        at.row += 1;
    }
    for at in &mut copy {
        at.column *= 2;
    }
    println!("{:?} {:?} {}", copy.remove(0), copy.pop(), copy.to_vec().len());
    let mut grid = [[0; 3]; 2];
    grid[1][kept.len() % 3] += 4;
    let (before, name) = (grid, String::from("añil"));
    grid[0] = grid[1];
    println!("{before:?} {grid:?} {:?} {} {name:?}", vec![true; 2], name.len());
    if kept.len() > 4 {
        kept.clear();
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(RuleLoop, (iterators, options, lists).chain().after(RuleSet::ResultCheck));
}
