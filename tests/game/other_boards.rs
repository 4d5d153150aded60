//! Seeded random games on boards of every shape, held to the naive rules.

use fastrand::Rng;

use crate::support::{Play, headless, naive::Naive};

#[test]
fn random_games_agree_with_the_naive_rules() {
    let mut app = headless();
    let mut results = [0; 4];
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let largest = if seed % 15 == 0 { 20 } else { 6 };
        let (columns, rows) = (rng.usize(3..=largest), rng.usize(3..=largest));
        let mut naive = Naive::new(columns, rows, rng.usize(3..=columns.max(rows).min(7)));
        naive.turn = if rng.bool() { '1' } else { '2' };
        app.load(&naive.header());

        // Every cell once and some twice, so there are taken cells and moves after the end.
        let mut clicks: Vec<_> = (0..columns * rows).chain(0..columns).collect();
        rng.shuffle(&mut clicks);
        for index in clicks {
            app.play(&naive.name(index));
            naive.play(index);
            naive.assert_same(&mut app);
        }
        results[app.result() as usize] += 1;

        app.load(&app.history());
        naive.assert_same(&mut app);
    }
    assert!(results[1..].iter().all(|&games| games > 5), "too few kinds of ending: {results:?}");
}

#[test]
fn a_line_longer_than_k_wins_and_is_marked_whole() {
    let mut app = headless();
    app.load("5x3k3 a1 a3 b1 b3 d1 d3 e1 e3 c1");
    assert_eq!(app.winning(), "a1 b1 c1 d1 e1");
}

#[test]
fn the_longest_line_wins_on_the_largest_board() {
    let mut naive = Naive::new(20, 20, 20);
    let mut app = headless();
    app.load(&naive.header());
    for index in (1..=20).flat_map(|row| [19 * row, 19 * row - 1]) {
        app.play(&naive.name(index));
        naive.play(index);
    }
    assert_eq!(naive.result(), 1);
    naive.assert_same(&mut app);
}
