//! Measures the search: `cargo bench --bench search`, or with `-- match [GAMES]` a
//! match against `pbrain-figrid`, which must be on PATH or named by `FIGRID`.

mod figrid;

use std::{
    error::Error,
    time::{Duration, Instant},
};

use mnk::{
    Game,
    search::{Analysis, Outcome, Review, SearchBoard, medium_move},
};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Result<()> {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();

    if arguments.first().is_some_and(|argument| argument == "match") {
        return figrid::play_match(arguments.get(1).map_or(Ok(100), |count| count.parse())?);
    }

    println!(
        "| Position | Value | Proven in | Every move in | Positions a second |\n|---|---|---|---|---|"
    );
    for text in ["3x3k3", "4x3k3", "4x4k3", "4x4k4", "5x4k4", "5x5k4", "15x15k5 h8 i9 j8 i7 i8 k8"]
    {
        let began = Instant::now();
        let mut analysis = Analysis::new(board_of(&text.parse()?), 0);
        let mut proven = None;
        let limit = Duration::from_secs(if text.len() > 5 { 2 } else { 20 });
        while !analysis.is_done() && began.elapsed() < limit {
            analysis.think();
            proven = proven.or(analysis.value().map(|_| began.elapsed()));
        }
        let time =
            |time: Option<Duration>| time.map_or("–".to_owned(), |time| format!("{time:.1?}"));
        let rate = analysis.nodes as f64 / began.elapsed().as_secs_f64();
        let all = time(analysis.is_done().then(|| began.elapsed()));
        let value = analysis.value().map_or("–".to_owned(), |value| format!("{value:?}"));
        println!("| `{text}` | {value} | {} | {all} | {rate:.0} |", time(proven));
    }
    reviews()?;
    wins_by_threats()
}

/// Times the reviews of games that Medium has lost to a hurried Hard.
fn reviews() -> Result<()> {
    println!();
    for board in ["5x5k4", "15x15k5"] {
        let mut times = Vec::new();
        let mut found = 0;
        let mut proven_lost = 0;
        for seed in 0.. {
            let mut game = board.parse::<Game>()?;
            let mut rng = fastrand::Rng::with_seed(seed);
            while game.moves.len() < game.geometry.coords().count() && !figrid::last_move_won(&game)
            {
                let mut analysis = Analysis::new(board_of(&game), seed);
                let is_hards = game.moves.len() as u64 % 2 == seed % 2;
                (0..if is_hards { 10 } else { 0 }).for_each(|_| analysis.think());
                let casual = medium_move(&board_of(&game), &mut rng);
                game.moves.extend(if is_hards { analysis.best_move() } else { casual });
            }
            if figrid::last_move_won(&game) {
                let began = Instant::now();
                let loser = game.mover(game.moves.len());
                let mut review = Review::new(&game, Some(loser.other()), &[loser]);
                while !review.is_done() {
                    review.think();
                }
                times.push(began.elapsed());
                found += usize::from(review.finding().is_some());
                proven_lost += usize::from(
                    review.finding().is_some_and(|finding| finding.after_played.is_some()),
                );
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
fn wins_by_threats() -> Result<()> {
    let mut count = 0;
    let mut slowest = Duration::ZERO;
    for seed in 0..200 {
        let mut game = "15x15k5".parse::<Game>()?;
        let mut rng = fastrand::Rng::with_seed(seed);
        while game.moves.len() < 120 && !figrid::last_move_won(&game) {
            let began = Instant::now();
            let mut analysis = Analysis::new(board_of(&game), 0);
            while analysis.value().is_none() && !analysis.is_done() && analysis.nodes < 4000 {
                analysis.think();
            }
            if analysis.value() == Some(Outcome::Win) {
                count += 1;
                slowest = slowest.max(began.elapsed());
            }
            game.moves.extend(medium_move(&board_of(&game), &mut rng));
        }
    }
    println!("\n{count} wins by threats on 15x15k5; the slowest took {slowest:.1?} to prove");
    Ok(())
}

fn board_of(game: &Game) -> SearchBoard {
    SearchBoard::after(game, game.moves.len())
}
