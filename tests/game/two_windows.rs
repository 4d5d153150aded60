//! Two windows on one save lose nothing of each other's.

use std::fs;

use fastrand::Rng;
use tictactoe::rules::Player;

use crate::support::{Play, scratch, window::Screen};

const WIN: &str = "a1 a2 b1 b2 c1";

#[test]
fn lessons_rounds_and_settings_of_both_survive() {
    let folder = scratch("both");
    let (mut first, mut second) = (Screen::saving_in(&folder), Screen::saving_in(&folder));
    first.do_the_first_lesson();
    first.click("Close the lab");
    first.play(WIN);
    first.seat(Player::Player2, "Hard");

    second.play("b2");
    second.in_menu("Game", &["Take turns"]);
    second.let_the_computer_finish();
    assert_eq!((second.history(), second.score()), ("3x3k3 b2".into(), "1:0:0".into()));

    let mut third = Screen::saving_in(&folder);
    assert_eq!(third.score(), "1:0:0");
    third.click("ECS lab");
    third.click("Lessons");
    assert!(third.says("1. Entities done"));
    third.click("Menu");
    assert!(["Hard", "Take turns"].iter().all(|label| third.lit().contains(&label.to_string())));
}

#[test]
fn a_round_that_both_play_on_becomes_two() {
    let folder = scratch("forked");
    let mut first = Screen::saving_in(&folder);
    first.play("a1 a2 b1 b2");
    let mut second = Screen::saving_in(&folder);
    first.play("c1");
    second.play("c3 c2");
    first.focus();
    assert_eq!((first.board(), first.score()), ("11122....".into(), "1:1:0".into()));
    assert_eq!((second.board(), second.score()), ("11.222..1".into(), "1:1:0".into()));
}

#[test]
fn a_cleared_score_stays_cleared_and_later_wins_count() {
    let folder = scratch("cleared");
    let mut first = Screen::saving_in(&folder);
    first.play(WIN);
    first.click("Reset");
    let mut second = Screen::saving_in(&folder);
    first.in_menu("Game", &["Clear the score"]);
    second.play(WIN);
    second.click("Reset");
    first.play("b2");
    assert_eq!([first.score(), second.score()], ["1:0:0", "1:0:0"]);
}

#[test]
fn an_older_release_that_writes_over_the_save_loses_no_round() {
    let folder = scratch("overwritten");
    let mut screen = Screen::saving_in(&folder);
    screen.play(WIN);
    screen.click("Reset");
    fs::write(folder.join("save.json"), include_bytes!("../saves/version-1.json")).unwrap();
    screen.play("b2");
    assert_eq!(screen.score(), "2:0:0");
}

#[test]
fn however_three_windows_take_turns_every_win_is_counted_once() {
    let folder = scratch("turns");
    let mut rng = Rng::with_seed(1);
    Screen::saving_in(&folder).load("5x5k3");
    let mut windows = [(); 3].map(|()| Screen::saving_in(&folder));
    let mut wins = 0;
    for _ in 0..250 {
        let index = rng.usize(..3);
        let window = &mut windows[index];
        // Each has its own way to win: one round that two of them end alike is still one round.
        let game = ["b2", "e5", "c2", "a5", "c3", "e1", ["a2", "d2", "c4"][index]];
        let played = window.history().split(' ').count() - 1;
        match (rng.u8(..20), game.get(played)) {
            (0, _) => *window = Screen::saving_in(&folder),
            (1..4, _) => window.focus(),
            (_, None) => window.click("Reset"),
            (_, Some(cell)) => {
                window.play(cell);
                wins += usize::from(played == 6);
            }
        }
    }
    assert!(wins > 20);
    for window in &mut windows {
        window.focus();
        assert_eq!(window.score(), format!("{wins}:0:0"));
    }
}
