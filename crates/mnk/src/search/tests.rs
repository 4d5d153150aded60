//! The search, held to the plainest searches there are.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::{
    Analysis, Outcome, Review, SearchBoard, Searcher, TranspositionTable, easy_move, medium_move,
    solver::ANY_LENGTH,
};
use crate::{Coord, Game, Geometry, Player};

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
            let not_owned = line.coords().filter(|at| self.pieces.get(at) != Some(&player));
            let rest: Vec<_> = not_owned.take(missing + 1).collect();
            if rest.len() == missing && rest.iter().all(|at| !self.pieces.contains_key(at)) {
                cells.extend(rest);
            }
        }
        cells.sort();
        cells.dedup();
        cells
    }

    fn wins_at(&self, at: Coord) -> bool {
        self.short_by(self.to_move, 1).contains(&at)
    }

    /// Minimax for the move `at`: above 0 wins and below 0 loses, the sooner the further from 0.
    fn score(&self, at: Coord) -> i32 {
        if self.wins_at(at) {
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

    fn searcher(&self) -> Searcher {
        Searcher { board: self.board(), table: TranspositionTable::new(10), nodes_left: u32::MAX }
    }

    fn analyse(&self, seed: u64, slices: usize) -> Analysis {
        let mut analysis = Analysis::new(self.board(), seed);
        (0..slices).for_each(|_| analysis.think());
        analysis
    }

    /// Makes random moves among `cells` until there are `count` pieces. None completes a line.
    fn scattered(&self, mut cells: Vec<Coord>, count: usize, rng: &mut Rng) -> Self {
        let mut position = self.clone();
        rng.shuffle(&mut cells);
        for at in cells {
            if position.pieces.len() < count && !position.wins_at(at) {
                position = position.after(at);
            }
        }
        position
    }
}

#[test]
fn small_positions_agree_with_minimax_move_for_move() {
    let mut values = BTreeMap::new();
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let (columns, rows) = (rng.u8(3..=5), rng.u8(3..=4));
        let k = rng.u8(3..=columns.max(rows));
        let empty = Naive::of(&format!("{columns}x{rows}k{k} first={}", rng.u8(1..=2)));
        let count = empty.empties().len() - rng.usize(1..=6);
        let position = empty.scattered(empty.empties(), count, &mut rng);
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
        let chosen = analysis.best_move().unwrap();
        assert_eq!(scores[&chosen], best, "seed {seed}: not the quickest or slowest");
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
    let mut found = 0;
    let mut defended = 0;
    for seed in 0..60 {
        let empty = Naive::of("15x15");
        let mut middle = empty.empties();
        middle.retain(|at| (4..11).contains(&at.row) && (4..11).contains(&at.column));
        let position = empty.scattered(middle, 20, &mut Rng::with_seed(seed));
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
fn a_win_by_threats_is_a_win_to_the_solver() {
    let mut beyond_fours = 0;
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let empty = Naive::of(["5x5k4", "6x5k4", "6x4k4", "5x4k3"][seed as usize % 4]);
        let count = empty.empties().len() - rng.usize(16..=19);
        let mut searcher = empty.scattered(empty.empties(), count, &mut rng).searcher();
        let me = searcher.board.to_move;
        if let (Ok(None), Ok(Some(cell))) = (searcher.win_by_fours(10), searcher.win_by_threats(4))
        {
            beyond_fours += 1;
            let wins = searcher.can_force_after(cell, me, ANY_LENGTH);
            assert!(matches!(wins, Ok(true)), "seed {seed}");
        }
    }
    assert!(beyond_fours > 10, "{beyond_fours}");
    assert_eq!(Naive::of("20x20k3").analyse(0, 10).value(), Some(Outcome::Win));
}

/// The proof by threats answers only these cells, so it is sound only if no other cell matters.
#[test]
fn a_piece_anywhere_else_does_not_stop_a_win_by_fours() {
    let mut wins = 0;
    for seed in 0..150 {
        let empty = Naive::of("9x9k5");
        let mut searcher =
            empty.scattered(empty.empties(), 28, &mut Rng::with_seed(seed)).searcher();
        let stoppers = searcher.after_a_pass(Searcher::cells_that_stop_fours).ok().unwrap();
        if stoppers.is_empty() || searcher.board.winning_cell(searcher.board.to_move).is_some() {
            continue;
        }
        wins += 1;
        let others: Vec<_> =
            searcher.board.empty_cells().filter(|cell| !stoppers.contains(cell)).collect();
        for cell in others {
            let win = searcher.after(cell, |searcher| searcher.win_by_fours(10));
            assert!(matches!(win, Ok(Some(_))), "seed {seed}");
        }
    }
    assert!(wins > 30, "{wins}");
}

#[test]
fn the_review_blames_the_last_move_with_a_way_out_as_the_solver_sees_it() {
    let mut blamed = 0;
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let board = ["3x3", "4x3k3", "4x4k4", "4x4k3"][seed as usize % 4];
        let mut game: Game = board.parse().unwrap();
        let mut positions = vec![Naive::of(board)];
        let winner = loop {
            let position = positions.last().unwrap().clone();
            let Some(at) = rng.choice(position.empties()) else { break None };
            game.moves.push(at);
            if position.wins_at(at) {
                break Some(position.to_move);
            }
            positions.push(position.after(at));
        };
        let Some(winner) = winner else { continue };
        let mut review = Review::new(&game, Some(winner), &[winner.other()]);
        (0..500).for_each(|_| review.think());

        let analysis = |index: usize| positions[index].analyse(0, 100);
        let has_way_out = |&index: &usize| {
            game.mover(index) != winner && analysis(index).value() != Some(Outcome::Loss)
        };
        let finding = review.finding();
        assert!(review.is_proven(), "{game}");
        let last_way_out = (0..positions.len()).rfind(has_way_out);
        assert_eq!(finding.as_ref().map(|finding| finding.index), last_way_out, "{game}");
        let Some(finding) = finding else { continue };
        blamed += 1;
        let analysis = analysis(finding.index);
        assert_eq!(finding.after_better, analysis.value(), "{game}");
        let outcomes: BTreeMap<_, _> = analysis.outcomes().collect();
        assert_eq!(outcomes[&finding.better], finding.after_better, "{game}");
        let (last, before) = finding.line.split_last().unwrap();
        let end = before
            .iter()
            .fold(positions[finding.index].clone(), |position, &at| position.after(at));
        assert_eq!(before[0], finding.played, "{game}");
        assert!(end.to_move == winner && end.wins_at(*last), "{game}");
    }
    assert!(blamed > 25, "{blamed}");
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
        let reply = |seed| level(&Naive::of(game).board(), &mut Rng::with_seed(seed)).unwrap();
        (0..40).filter(|&seed| good.contains(&reply(seed).to_string())).count()
    };
    assert_eq!(plays(easy_move, "a1 a2 b1 b2", "c1"), 40);
    assert_eq!(plays(medium_move, "a1 a2 b1 b2", "c1"), 40);
    assert!((1..30).contains(&plays(easy_move, "a1 c3 b1", "c1")));
    assert_eq!(plays(medium_move, "a1 c3 b1", "c1"), 40);
    assert!(plays(medium_move, "a1 b2 c3", "a3 c1") > 10);
}
