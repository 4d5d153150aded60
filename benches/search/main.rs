//! Measures the search: `cargo bench --bench search`, or with `-- match [GAMES]` a
//! match against `pbrain-figrid`, which must be on PATH or named by `FIGRID`.

mod figrid;
// The search is private to the game, so the benchmark compiles its own copy.
#[allow(dead_code, unused_imports)]
#[path = "../../src/search/mod.rs"]
mod search;

use std::{
    error::Error,
    time::{Duration, Instant},
};

use search::{Analysis, SearchBoard};
use tictactoe::rules::{self, Game};

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();

    if arguments.first().is_some_and(|it| it == "match") {
        return figrid::play_match(arguments.get(1).map_or(Ok(100), |it| it.parse())?);
    }

    println!(
        "| Position | Value | Proven in | Every move in | Positions a second |\n|---|---|---|---|---|"
    );
    for text in ["3x3k3", "4x3k3", "4x4k3", "4x4k4", "5x4k4", "5x5k4", "15x15k5 h8 i9 j8 i7 i8 k8"]
    {
        let began = Instant::now();
        let mut analysis = analyse(&text.parse()?, 0);
        let mut proven = None;
        while !analysis.is_done()
            && began.elapsed() < Duration::from_secs(if text.len() > 5 { 2 } else { 20 })
        {
            analysis.think();
            proven = proven.or(analysis.value().map(|_| began.elapsed()));
        }
        let time = |time: Option<Duration>| time.map_or("–".to_owned(), |it| format!("{it:.1?}"));
        let rate = analysis.nodes as f64 / began.elapsed().as_secs_f64();
        let all = time(analysis.is_done().then(|| began.elapsed()));
        let value = analysis.value().map_or("–".to_owned(), |it| format!("{it:?}"));
        println!("| `{text}` | {value} | {} | {all} | {rate:.0} |", time(proven));
    }
    reviews()?;
    wins_by_threats()
}

/// Times the reviews of games that Medium has lost to a hurried Hard.
fn reviews() -> Result<(), Box<dyn Error + Send + Sync>> {
    println!();
    for board in ["5x5k4", "15x15k5"] {
        let (mut times, mut found, mut proven_lost) = (Vec::new(), 0, 0);
        for seed in 0.. {
            let (mut game, mut rng) = (board.parse::<Game>()?, fastrand::Rng::with_seed(seed));
            while game.moves.len() < game.geometry.coords().count() && !figrid::last_move_won(&game)
            {
                let mut analysis = analyse(&game, seed);
                let is_hards = game.moves.len() as u64 % 2 == seed % 2;
                (0..if is_hards { 10 } else { 0 }).for_each(|_| analysis.think());
                let casual =
                    search::medium_move(&SearchBoard::after(&game, game.moves.len()), &mut rng);
                game.moves.extend(if is_hards { analysis.best_move() } else { casual });
            }
            if figrid::last_move_won(&game) {
                let (began, loser) = (Instant::now(), game.mover(game.moves.len()));
                let mut review = search::Review::new(&game, Some(loser.other()), &[loser]);
                while !review.is_done() {
                    review.think();
                }
                times.push(began.elapsed());
                found += usize::from(review.finding().is_some());
                proven_lost +=
                    usize::from(review.finding().is_some_and(|it| it.after_played.is_some()));
            }
            if times.len() == 50 {
                break;
            }
        }
        times.sort();
        println!(
            "50 losses on {board}: {found} blamed, {proven_lost} on a move proven to lose; median {:.0?}, slowest {:.1?}",
            times[25], times[49]
        );
    }
    Ok(())
}

/// Times every proven win in the positions of 200 careless games on 15x15k5.
fn wins_by_threats() -> Result<(), Box<dyn Error + Send + Sync>> {
    let (mut count, mut slowest) = (0, Duration::ZERO);
    for seed in 0..200 {
        let (mut game, mut rng) = ("15x15k5".parse::<Game>()?, fastrand::Rng::with_seed(seed));
        while game.moves.len() < 120 && !figrid::last_move_won(&game) {
            let began = Instant::now();
            let mut analysis = analyse(&game, 0);
            while analysis.value().is_none() && !analysis.is_done() && analysis.nodes < 4000 {
                analysis.think();
            }
            if analysis.value() == Some(search::Outcome::Win) {
                (count, slowest) = (count + 1, slowest.max(began.elapsed()));
            }
            game.moves.extend(search::medium_move(
                &SearchBoard::after(&game, game.moves.len()),
                &mut rng,
            ));
        }
    }
    println!("\n{count} wins by threats on 15x15k5; the slowest took {slowest:.1?} to prove");
    Ok(())
}

fn analyse(game: &Game, seed: u64) -> Analysis {
    Analysis::new(SearchBoard::after(game, game.moves.len()), seed)
}
