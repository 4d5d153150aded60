//! A monkey that plays for a while and then only looks. Looking must leave the match as it was.

use std::{fs, path::Path, time::Duration};

use bevy::{input::keyboard::Key, prelude::*};
use fastrand::Rng;
use serde_json::{Value, json};
use tictactoe::rules::Player;

use crate::support::{Play, scratch, window::Screen};

const LINKS: [&str; 4] = ["b2 a1 c1", "a1 a2 b1 b2 c1", "4x4k3 first=2 b2", ""];
const LAB_BUTTONS: [&str; 14] = [
    "Break it",
    "Switch systems",
    "Edit an entity",
    "Edit resources",
    "Despawn it",
    "Spawn a copy",
    "placement on",
    "input on",
    "Run placement earlier",
    "Owner = Player1",
    "Turn = Player2",
    "Result = Draw",
    "Leave the lesson",
    "Back to the real game",
];

#[test]
fn no_looking_changes_a_round_a_seat_or_the_score() {
    let (actions, mut rng) = super::settings();
    let folder = scratch("looking");
    let mut screen = Screen::saving_in(&folder);
    screen.play("b2");

    for _ in 0..actions / 50 {
        for _ in 0..8 {
            play(&mut screen, &mut rng);
        }
        let before = the_match(&mut screen, &folder);
        let mut looks = Vec::new();
        for _ in 0..12 {
            looks.push(look(&mut screen, &folder, &mut rng));
        }
        for _ in 0..4 {
            screen.press(KeyCode::Escape, Key::Escape);
        }
        if screen.says("Back to my game") {
            screen.click("Back to my game");
        }
        assert_eq!(the_match(&mut screen, &folder), before, "after {looks:?}");
    }
}

/// The board, the score, and the save's rounds and seats, once the computer has had its time.
fn the_match(screen: &mut Screen, folder: &Path) -> Value {
    screen.let_the_computer_finish();
    let save: Value = serde_json::from_slice(&fs::read(folder.join("save.json")).unwrap()).unwrap();
    let (rounds, round, seats) = (&save["rounds"], &save["round"], &save["settings"]["players"]);
    json!([screen.history(), screen.score(), rounds, round, seats])
}

fn play(screen: &mut Screen, rng: &mut Rng) {
    match rng.u8(..16) {
        0 => screen.click("Reset"),
        1 | 2 => screen.click("Undo"),
        3 => screen.seat(
            rng.choice([Player::Player1, Player::Player2]).unwrap(),
            rng.choice(["Person", "Person", "Easy", "Hard"]).unwrap(),
        ),
        _ => click_a_cell(screen, rng),
    }
    screen.let_the_computer_finish();
}

fn click_a_cell(screen: &mut Screen, rng: &mut Rng) {
    screen.click(&format!("{}{}", rng.char('a'..='c'), rng.u8(1..=3)));
}

/// Does one thing that is only looking, and says what.
fn look(screen: &mut Screen, folder: &Path, rng: &mut Rng) -> String {
    let in_sandbox = screen.says("Leave the lesson") || screen.says("Back to the real game");
    let is_recording = screen.says("To the present");
    if (in_sandbox || is_recording) && rng.bool() {
        // Here, even what would be playing is only looking.
        play(screen, rng);
        return "play".to_owned();
    }
    match rng.u8(..12) {
        0..4 => {
            let key = rng.choice(["l", "l", "p", "n", "b", "b", "h"]).unwrap();
            screen.type_key(KeyCode::F20, key);
            format!("key {key}")
        }
        4 | 5 => {
            let there: Vec<_> = LAB_BUTTONS.into_iter().filter(|it| screen.has(it)).collect();
            rng.choice(there).inspect(|label| screen.click(label)).unwrap_or_default().to_owned()
        }
        6 | 7 => {
            let lesson = rng.choice(["1", "5", "10", "10"]).unwrap();
            screen.open_lesson(lesson);
            format!("lesson {lesson}")
        }
        8 | 9 => {
            let steps = rng.usize(1..5);
            screen.in_menu("Moves", &vec!["One move back"; steps]);
            screen.sleep(Duration::from_secs(1));
            format!("{steps} back in Moves")
        }
        10 => {
            let link = rng.choice(LINKS).unwrap();
            screen.open_link(link);
            screen.sleep(Duration::from_secs(1));
            format!("link {link}")
        }
        _ => {
            let mut other = Screen::launch(|options| {
                options.data_dir = Some(folder.to_owned());
                options.game = rng.choice(LINKS).unwrap().parse().ok();
            });
            other.let_the_computer_finish();
            screen.focus();
            "second window".to_owned()
        }
    }
}
