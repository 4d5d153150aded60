//! What a frame of the game costs, without the renderer: every system, egui's layout, and turning
//! its shapes into triangles. Also how fast the command line replays games.
#![allow(clippy::unwrap_used, clippy::panic, dead_code, reason = "it borrows the tests' harness")]

#[path = "../tests/game/support/mod.rs"]
mod support;

use std::{
    io::Write,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use support::{Play, window::Screen};
use tictactoe::rules::{Game, Geometry};

fn main() {
    println!(
        "| Board, all but full | Cells | Lab closed | Lab open | Open, a cell |\n|---|---|---|---|---|"
    );
    for side in [3, 5, 10, 15, 20] {
        let mut screen = Screen::game();
        let mut game = Game::new(Geometry::new(side, side, side).unwrap());
        for seed in 0.. {
            game.moves = game.geometry.coords().collect();
            fastrand::Rng::with_seed(seed).shuffle(&mut game.moves);
            game.moves.pop();
            screen.load(&game.to_string());
            if screen.refusal().is_none() {
                break;
            }
        }
        let closed = median_frame(&mut screen);
        screen.click("ECS lab");
        screen.click("Entities");
        let open = median_frame(&mut screen);
        let cells = u32::from(side).pow(2);
        println!("| {side}x{side} | {cells} | {closed:.2?} | {open:.2?} | {:.1?} |", open / cells);
    }

    let began = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    let mut replay = command
        .args(["replay", "--json", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    replay
        .stdin
        .take()
        .unwrap()
        .write_all("b2 a1 c1 a3 a2 c2 b1 b3 c3\n".repeat(5_000).as_bytes())
        .unwrap();
    assert!(replay.wait().unwrap().success());
    println!("\n5,000 nine-move games replay in {:.2?}", began.elapsed());
}

fn median_frame(screen: &mut Screen) -> Duration {
    let mut times = [(); 501].map(|()| {
        let began = Instant::now();
        screen.update();
        began.elapsed()
    });
    times.sort();
    times[times.len() / 2]
}
