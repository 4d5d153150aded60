//! Checks `01_first_query.rs`.

use std::process::ExitCode;

use exercises::{Exercise, Outcome, Trial};

exercises::student_file!();

fn check(game: &mut Trial) -> Outcome {
    fn expect(game: &mut Trial, player1: usize, player2: usize) -> Outcome {
        let &exercise::Tally { player1: first, player2: second } = game.world().resource();
        game.expect("Player 1's tally", first, player1)?;
        game.expect("Player 2's tally", second, player2)
    }
    game.click("b2")?;
    expect(game, 1, 0)?;
    game.click("a1 c3")?;
    expect(game, 2, 1)?;
    game.wait(1.0);
    expect(game, 2, 1)?;
    game.start("5x4 first=2")?;
    game.click("e4")?;
    expect(game, 0, 1)
}

fn main() -> ExitCode {
    Exercise { plugin: exercise::plugin, source: SOURCE, replaces: None, check }.run()
}
