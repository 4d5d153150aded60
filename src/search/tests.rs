//! The search, held to the plainest searches there are.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::{Analysis, Outcome, SearchBoard, easy_move, medium_move};
use crate::rules::{Coord, Game, Geometry, Player};

#[derive(Clone)]
struct Naive {
    geometry: Geometry,
    pieces: BTreeMap<Coord, Player>,
    to_move: Player,
}

impl Naive {
    fn of(text: &str) -> Self {
        let game: Game = text.parse().unwrap();
        let empty = Self { geometry: game.geometry, pieces: BTreeMap::new(), to_move: game.first };
        game.moves.iter().fold(empty, |position, &at| position.after(at))
    }

    fn after(&self, at: Coord) -> Self {
        let mut next = Self { to_move: self.to_move.other(), ..self.clone() };
        next.pieces.insert(at, self.to_move);
        next
    }

    fn empties(&self) -> Vec<Coord> {
        self.geometry.coords().filter(|at| !self.pieces.contains_key(at)).collect()
    }

    /// The empty cells of the lines that `player` is `missing` that many pieces of.
    fn short_by(&self, player: Player, missing: usize) -> Vec<Coord> {
        let mut cells = Vec::new();
        for line in self.geometry.lines() {
            let rest: Vec<_> = line
                .coords()
                .filter(|at| self.pieces.get(at) != Some(&player))
                .take(missing + 1)
                .collect();
            if rest.len() == missing && rest.iter().all(|at| !self.pieces.contains_key(at)) {
                cells.extend(rest);
            }
        }
        cells.sort();
        cells.dedup();
        cells
    }

    /// Minimax for the move `at`: above 0 wins and below 0 loses, the sooner the further from 0.
    fn score(&self, at: Coord) -> i32 {
        if self.short_by(self.to_move, 1).contains(&at) {
            return self.empties().len() as i32;
        }
        let next = self.after(at);
        -next.empties().into_iter().map(|reply| next.score(reply)).max().unwrap_or(0)
    }

    fn wins_by_fours(&self, moves: u32) -> bool {
        let me = self.to_move;
        let carries_on = |four: Coord| {
            let next = self.after(four);
            next.short_by(me.other(), 1).is_empty()
                && next.after(next.short_by(me, 1)[0]).wins_by_fours(moves - 1)
        };
        !self.short_by(me, 1).is_empty()
            || (moves > 1 && self.short_by(me, 2).into_iter().any(carries_on))
    }

    fn board(&self) -> SearchBoard {
        SearchBoard::new(self.geometry, self.pieces.clone(), self.to_move)
    }

    fn analyse(&self, seed: u64, slices: usize) -> Analysis {
        let mut analysis = Analysis::new(self.board(), seed);
        (0..slices).for_each(|_| analysis.think(1000));
        analysis
    }

    /// Up to `count` more random moves among `cells`, none of which completes a line.
    fn scattered(mut self, mut cells: Vec<Coord>, count: usize, rng: &mut Rng) -> Self {
        rng.shuffle(&mut cells);
        for at in cells {
            if self.pieces.len() < count && !self.short_by(self.to_move, 1).contains(&at) {
                self = self.after(at);
            }
        }
        self
    }
}

#[test]
fn small_positions_agree_with_minimax_move_for_move() {
    let mut values = BTreeMap::new();
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let (columns, rows) = (rng.u8(3..=5), rng.u8(3..=4));
        let empty = Naive::of(&format!(
            "{columns}x{rows}k{} first={}",
            rng.u8(3..=columns.max(rows)),
            rng.u8(1..=2)
        ));
        let count = empty.empties().len() - rng.usize(1..=6);
        let position = empty.clone().scattered(empty.empties(), count, &mut rng);
        if position.empties().len() > 7 {
            continue;
        }

        let analysis = position.analyse(seed, 50);
        let scores: BTreeMap<_, _> =
            position.empties().into_iter().map(|at| (at, position.score(at))).collect();
        let outcome = |score: i32| {
            [Outcome::Loss, Outcome::Draw, Outcome::Win][(score.signum() + 1) as usize]
        };
        for (at, found) in analysis.outcomes() {
            assert_eq!(found, Some(outcome(scores[&at])), "seed {seed}, {at}");
        }
        let best = *scores.values().max().unwrap();
        assert_eq!(analysis.value(), Some(outcome(best)));
        assert_eq!(
            scores[&analysis.best_move().unwrap()],
            best,
            "seed {seed}: not the quickest or slowest"
        );
        *values.entry(outcome(best)).or_insert(0) += 1;
    }
    assert!(values.len() == 3 && values.values().all(|&count| count > 3), "{values:?}");
}

#[test]
fn the_known_values_of_empty_boards_are_proven() {
    use Outcome::{Draw, Win};
    for (board, value) in [("4x3k3", Win), ("4x4k3", Win), ("4x4k4", Draw), ("5x4k4", Draw)] {
        assert_eq!(Naive::of(board).analyse(0, 500).value(), Some(value), "{board}");
    }
    assert_eq!(Naive::of("15x15 h8 h9").analyse(0, 5).value(), None);
}

#[test]
fn on_15x15_wins_by_fours_are_found_and_defended() {
    let (mut found, mut defended) = (0, 0);
    for seed in 0..60 {
        let empty = Naive::of("15x15");
        let middle = empty
            .empties()
            .into_iter()
            .filter(|at| (4..11).contains(&at.row) && (4..11).contains(&at.column));
        let position = empty.clone().scattered(middle.collect(), 20, &mut Rng::with_seed(seed));
        let analysis = position.analyse(seed, 12);
        let best = analysis.best_move().unwrap();

        if position.wins_by_fours(6) {
            found += 1;
            assert_eq!(analysis.value(), Some(Outcome::Win), "seed {seed}");
        } else if analysis.value().is_none()
            && (Naive { to_move: position.to_move.other(), ..position.clone() }).wins_by_fours(6)
        {
            defended += 1;
            assert!(!position.after(best).wins_by_fours(6), "seed {seed}: {best}");
        }
    }
    assert!(found > 5 && defended > 5, "{found} {defended}");
}

#[test]
fn hard_varies_among_equals_by_its_seed() {
    let reply = |seed| Naive::of("b2").analyse(seed, 9).best_move().unwrap().to_string();
    let mut replies: Vec<_> = (0..30).map(reply).collect();
    assert_eq!(replies[7], reply(7));
    replies.sort();
    replies.dedup();
    assert_eq!(replies, ["a1", "a3", "c1", "c3"]);
}

#[test]
fn easy_takes_a_win_and_medium_also_blocks_but_falls_for_forks() {
    let plays = |level: fn(&SearchBoard, &mut Rng) -> Option<Coord>, game: &str, good: &str| {
        let is_good = |seed| {
            good.contains(
                &level(&Naive::of(game).board(), &mut Rng::with_seed(seed)).unwrap().to_string(),
            )
        };
        (0..40).filter(|&seed| is_good(seed)).count()
    };
    assert_eq!(
        (plays(easy_move, "a1 a2 b1 b2", "c1"), plays(medium_move, "a1 a2 b1 b2", "c1")),
        (40, 40)
    );
    assert!((1..30).contains(&plays(easy_move, "a1 c3 b1", "c1")));
    assert_eq!(plays(medium_move, "a1 c3 b1", "c1"), 40);
    assert!(plays(medium_move, "a1 b2 c3", "a3 c1") > 10);
}
