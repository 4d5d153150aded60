//! A monkey that plays for a while and then only looks. Looking must leave the match as it was.

use std::{fs, path::Path, time::Duration};

use bevy::prelude::*;
use fastrand::Rng;
use serde_json::{Value, json};
use tictactoe::rules::Player;

use crate::support::{Play, scratch, setting, window::Screen};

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
    let actions = setting("MONKEY_ACTIONS", 300);
    let mut rng = Rng::with_seed(setting("MONKEY_SEED", 0));
    let folder = scratch("looking");
    let mut screen = Screen::saving_in(&folder);
    screen.play("b2");

    for _ in 0..actions / 50 {
        for _ in 0..8 {
            play(&mut screen, &mut rng);
        }
        let before = the_match(&mut screen, &folder);
        let looks: Vec<_> = (0..12).map(|_| look(&mut screen, &folder, &mut rng)).collect();
        for _ in 0..5 {
            screen.escape();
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
    let seats = &save["settings"]["players"];
    json!([screen.history(), screen.score(), save["rounds"], save["round"], seats])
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

/// An experiment may have despawned the cell, and then there is nothing to click.
fn click_a_cell(screen: &mut Screen, rng: &mut Rng) {
    let cell = format!("{}{}", rng.char('a'..='c'), rng.u8(1..=3));
    let may_be_despawned = is_in_sandbox(screen) || screen.says("To the present");
    if !may_be_despawned || screen.says(&format!("{cell}, ")) {
        screen.click(&cell);
    }
}

fn is_in_sandbox(screen: &mut Screen) -> bool {
    screen.says("Leave the lesson") || screen.says("Back to the real game")
}

/// Presses Enter in one of the lab's fields, as often as an impatient person does.
fn press_enter_in_a_field(screen: &mut Screen, rng: &mut Rng) {
    let clicks = rng.choice([
        ["Workbench", "Query", "Query to try"],
        ["Break it", "Edit an entity", "Cell.row"],
    ]);
    for label in clicks.unwrap() {
        if !screen.has(label) {
            return;
        }
        screen.click_later(label);
    }
    if screen.is_typing() {
        (0..rng.u8(1..4)).for_each(|_| screen.enter());
        screen.escape();
    }
}

/// Does one thing that is only looking, and says what.
fn look(screen: &mut Screen, folder: &Path, rng: &mut Rng) -> String {
    let in_sandbox = is_in_sandbox(screen);
    let is_recording = screen.says("To the present");
    if (in_sandbox || is_recording) && rng.bool() {
        // Here, even what would be playing is only looking.
        play(screen, rng);
        return "play".to_owned();
    }
    match rng.u8(..14) {
        12.. => {
            press_enter_in_a_field(screen, rng);
            "Enter in a field".to_owned()
        }
        0..4 => {
            let key = rng.choice(["l", "l", "p", "n", "b", "b", "h"]).unwrap();
            screen.type_key(KeyCode::F20, key);
            format!("key {key}")
        }
        4 | 5 => {
            let there: Vec<_> = LAB_BUTTONS.into_iter().filter(|label| screen.has(label)).collect();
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
