//! Two windows on one save lose nothing of each other's.

use std::{collections::BTreeSet, fs, path::Path};

use fastrand::Rng;
use tictactoe::{resources, rules::Player};

use crate::support::{Play, WIN, scratch, setting, window::Screen};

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
    third.click_all(&["ECS lab", "Lessons"]);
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
    let actions = setting("WINDOW_ACTIONS", 150);
    for _ in 0..actions {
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
                wins += u64::from(played == 6);
            }
        }
    }
    assert!(wins > actions * 2 / 25);
    for window in &mut windows {
        window.focus();
        assert_eq!(window.score(), format!("{wins}:0:0"));
    }
}

#[test]
fn a_win_that_one_window_undoes_and_plays_again_counts_once() {
    for way_forward in ["Redo", "c1"] {
        let folder = scratch("once");
        let mut first = Screen::saving_in(&folder);
        first.play(WIN);
        let mut second = Screen::saving_in(&folder);
        second.click("Undo");
        first.focus();
        second.click(way_forward);
        first.click("Reset");
        second.focus();
        assert_eq!([first.score(), second.score()], ["1:0:0", "1:0:0"], "{way_forward}");
    }
}

#[test]
fn the_same_game_in_two_windows_is_two_rounds() {
    let folder = scratch("the same");
    Screen::saving_in(&folder).load("4x4k3");
    let mut windows = [(); 2].map(|()| Screen::saving_in(&folder));
    windows.iter_mut().for_each(|window| window.play(WIN));
    assert_eq!(windows[1].score(), "2:0:0");
}

fn saved_games(folder: &Path) -> Vec<String> {
    let save: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.join("save.json")).unwrap()).unwrap();
    let rounds = save["rounds"].as_array().unwrap();
    rounds.iter().map(|round| round["game"].as_str().unwrap().to_owned()).collect()
}

fn rounds_in_score(screen: &mut Screen) -> usize {
    screen.score().split(':').map(|count| count.parse::<usize>().unwrap()).sum()
}

/// Undoes everything, and then brings back each round that the menu lists. Returns the finished ones.
fn bring_everything_back(screen: &mut Screen) -> Vec<String> {
    let mut finished = Vec::new();
    // A new board leaves the round on the board behind, so that it is listed like the others.
    screen.load("4x4");
    screen.click("Undo");
    let mut unchanged = 0;
    while unchanged < 2 {
        let before = screen.history();
        screen.click("Undo");
        unchanged = if screen.history() == before { unchanged + 1 } else { 0 };
    }
    assert_eq!(screen.score(), "0:0:0");
    screen.load("4x4");
    screen.resize(1360, 1200);
    screen.click_all(&["Menu", "Moves"]);
    while let Some((label, _)) = screen.widget(|label| label.starts_with("3x3k3: ")) {
        screen.click_later(&label);
        if screen.result() != resources::Result::Ongoing {
            finished.push(screen.history());
        }
    }
    screen.click("Close the menu");
    finished.sort();
    finished
}

/// `WINDOW_SEEDS` and `WINDOW_ACTIONS` make it longer.
#[test]
fn whatever_two_windows_do_each_finished_round_can_be_reached_once() {
    for seed in 0..setting("WINDOW_SEEDS", 1) {
        let mut rng = Rng::with_seed(seed);
        let folder = scratch("whatever");
        let mut windows = [(); 2].map(|()| Screen::saving_in(&folder));
        windows[0].play("b2");
        let mut finished = BTreeSet::new();
        for count in 0..setting("WINDOW_ACTIONS", 150) {
            let window = &mut windows[rng.usize(..2)];
            match rng.u8(..40) {
                0 => *window = Screen::saving_in(&folder),
                1..4 => window.focus(),
                4..8 => (0..rng.u8(1..4)).for_each(|_| window.click("Undo")),
                8 => (0..rng.u8(4..12)).for_each(|_| window.click("Undo")),
                9..12 => (0..rng.u8(1..4)).for_each(|_| window.click("Redo")),
                12 => window.click("Reset"),
                _ if window.result() != resources::Result::Ongoing => window.click("Reset"),
                _ => {
                    let cell = format!("{}{}", rng.char('a'..='c'), rng.u8(1..=3));
                    // No game is finished twice, so that its moves tell which round it is.
                    if !finished.contains(&format!("{} {cell}", window.history())) {
                        window.play(&cell);
                    }
                }
            }
            if window.result() != resources::Result::Ongoing {
                finished.insert(window.history());
            }
            assert!(rounds_in_score(window) <= finished.len(), "seed {seed}, action {count}");
            let mut saved = saved_games(&folder);
            saved.retain(|game| finished.contains(game));
            saved.sort();
            assert_eq!(saved, Vec::from_iter(finished.clone()), "seed {seed}, action {count}");
        }
        drop(windows);

        let mut later = Screen::saving_in(&folder);
        let brought_back = bring_everything_back(&mut later);
        assert_eq!(brought_back, Vec::from_iter(finished.clone()), "seed {seed}");
        assert_eq!(rounds_in_score(&mut later), finished.len(), "seed {seed}");
        assert!(seed > 0 || finished.len() > 2, "{finished:?}");
    }
}
