//! Saving and resuming, and what happens when either goes wrong.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use crate::support::{Play, mangle, scratch, setting, window::Screen};

const VERSION_1: &[u8] = include_bytes!("../saves/version-1.json");
const VERSION_2: &[u8] = include_bytes!("../saves/version-2.json");
const VERSION_3: &[u8] = include_bytes!("../saves/version-3.json");
const SAMPLE: &[u8] = include_bytes!("../saves/version-4.json");

#[test]
fn a_second_run_resumes_the_game_the_score_and_the_settings() {
    let folder = scratch("resume").join("not yet there");
    let mut first = Screen::saving_in(&folder);
    first.play("a1 a2 b1 b2 c1");
    first.in_menu("Look", &["Phone"]);
    first.click("Reset");
    first.play("b2 a1");
    first.click("Undo");

    let mut second = Screen::saving_in(&folder);
    assert_eq!(second.history(), "3x3k3 b2");
    assert_eq!(second.title(), "Tic Tac Toe — X's turn");
    assert!(second.says("O — 1, X — 0"));
    second.click("Redo");
    assert_eq!(second.history(), "3x3k3 b2 a1");
}

#[test]
fn the_kept_sample_of_each_version_opens_whole() {
    for sample in [VERSION_1, VERSION_2, VERSION_3, SAMPLE] {
        let folder = scratch("sample");
        fs::write(folder.join("save.json"), sample).unwrap();
        let mut screen = Screen::launch(|options| {
            options.data_dir = Some(folder.clone());
            options.language = None;
        });
        assert_eq!(screen.title(), "Tres en raya — Turno de X");
        assert!(screen.says("O — 1, X — 0"));

        screen.click("Rehacer");
        let [mut expected, found]: [serde_json::Value; 2] =
            [SAMPLE, &fs::read(folder.join("save.json")).unwrap()]
                .map(|bytes| serde_json::from_slice(bytes).unwrap());
        expected["rounds"][2]["shown"] = 3.into();
        if sample != SAMPLE {
            expected["bookmarks"] = serde_json::json!({"steps": {}, "lesson": null, "draft": null});
            expected["rounds"].as_array_mut().unwrap().remove(0);
            expected["round"] = 1.into();
        }
        if sample == VERSION_1 || sample == VERSION_2 {
            expected["drafts"] = serde_json::json!({});
        }
        assert_eq!(found, expected);
    }
}

#[test]
fn a_score_that_was_cleared_in_version_1_stays_cleared() {
    let folder = scratch("cleared in version 1");
    let save = str::from_utf8(VERSION_1).unwrap().replace("false}]", "true}]");
    fs::write(folder.join("save.json"), save).unwrap();
    let mut screen = Screen::saving_in(&folder);
    assert_eq!(screen.score(), "0:0:0");
    screen.click_all(&["Undo", "Undo"]);
    assert_eq!(screen.score(), "1:0:0");
}

#[test]
fn a_save_over_the_limit_is_kept_and_the_limit_named() {
    let folder = scratch("too large");
    let length = (128 << 20) + 1;
    fs::File::create(folder.join("save.json")).unwrap().set_len(length).unwrap();
    assert!(Screen::saving_in(&folder).says("over the limit of 128 MiB"));
    assert_eq!(fs::metadata(folder.join("save.kept-1.json")).unwrap().len(), length);
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn it_saves_where_it_can_get_no_lock() {
    let folder = scratch("no lock");
    fs::create_dir(folder.join("save.lock")).unwrap();
    Screen::saving_in(&folder).play("b2 a1");
    assert_eq!(Screen::saving_in(&folder).history(), "3x3k3 b2 a1");
}

#[test]
fn a_game_on_the_command_line_leaves_the_saved_one_an_undo_away() {
    let folder = scratch("argument");
    Screen::saving_in(&folder).play("c3");
    let mut screen = Screen::launch(|options| {
        options.data_dir = Some(folder);
        options.game = "a1 b1".parse().ok();
    });
    assert_eq!(screen.history(), "3x3k3 a1 b1");
    screen.click("Undo");
    assert_eq!(screen.history(), "3x3k3 c3");
}

#[test]
fn damaged_and_newer_saves_are_kept_whole_and_the_player_is_told() {
    let folder = scratch("damaged");
    let sample = str::from_utf8(SAMPLE).unwrap();
    let saves = [
        (sample[..90].to_owned(), "was damaged"),
        (String::new(), "was damaged"),
        (sample.replace("b2 c3", "b2 b2"), "was damaged"),
        (sample.replace("\"shown\":2", "\"shown\":7"), "was damaged"),
        (r#"{"version":5,"anything":[]}"#.to_owned(), "a newer release"),
    ];
    for (number, (text, told)) in (1..).zip(&saves) {
        fs::write(folder.join("save.json"), text).unwrap();
        let mut screen = Screen::saving_in(&folder);
        assert!(screen.says(told) && screen.says(&format!("save.kept-{number}.json")), "{text}");
        screen.click("b2");
        assert_eq!(screen.history(), "3x3k3 b2");
    }
    for (number, (text, _)) in (1..).zip(saves) {
        let kept = folder.join(format!("save.kept-{number}.json"));
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
    }
}

#[test]
fn a_mangled_save_opens_or_is_kept_and_can_be_undone_to_its_start() {
    let mut kept = 0;
    let cases = setting("MANGLED_SAVES", 10);
    for seed in 0..cases {
        let folder = scratch("mangled");
        let bytes = mangle(SAMPLE, &mut fastrand::Rng::with_seed(seed));
        fs::write(folder.join("save.json"), &bytes).unwrap();
        let mut screen = Screen::saving_in(&folder);
        if let Ok(aside) = fs::read(folder.join("save.kept-1.json")) {
            assert_eq!(aside, bytes);
            kept += 1;
        } else {
            screen.click_all(&["Undo"; 9]);
        }
    }
    assert!(kept > cases / 2);
}

#[test]
fn when_saving_fails_there_is_one_notice_and_the_old_save_stays() {
    let folder = scratch("failing");
    let mut screen = Screen::saving_in(&folder);
    screen.click("a1");
    // Permissions do not stop root. A folder in the way of the new file stops anyone.
    fs::create_dir(folder.join("save.draft")).unwrap();
    screen.click("b2");
    assert!(screen.says("cannot be saved"));
    screen.click_all(&["OK", "c3"]);
    assert!(!screen.says("cannot be saved"));
    assert_eq!(Screen::saving_in(&folder).history(), "3x3k3 a1");

    fs::remove_dir(folder.join("save.draft")).unwrap();
    screen.click("a3");
    assert_eq!(Screen::saving_in(&folder).history(), "3x3k3 a1 b2 c3 a3");
}

#[test]
fn two_windows_never_tear_the_save() {
    let folder = scratch("two windows");
    std::thread::scope(|scope| {
        let windows = ["9x9 a1", "4x4 b2"].map(|game| {
            scope.spawn(|| {
                let mut screen = Screen::saving_in(&folder);
                for _ in 0..25 {
                    screen.load(game);
                    screen.load("");
                }
                assert!(!screen.says("saved"));
            })
        });
        while !windows.iter().all(|window| window.is_finished()) {
            if let Ok(bytes) = fs::read(folder.join("save.json")) {
                serde_json::from_slice::<serde_json::Value>(&bytes).unwrap();
            }
        }
    });
}

#[test]
fn a_finished_lesson_is_saved_and_its_sandbox_is_not() {
    let folder = scratch("lesson");
    let mut screen = Screen::saving_in(&folder);
    screen.play("c3");
    screen.do_the_first_lesson();

    let mut screen = Screen::saving_in(&folder);
    screen.click_all(&["ECS lab", "Lessons"]);
    assert!(screen.says("1. Entities done"));
    assert_eq!(screen.history(), "3x3k3 c3");
}

/// Runs this very test in a child, which plays and saves until it is killed.
#[test]
#[ignore = "a soak: .ci/full runs it"]
fn two_hundred_kills_lose_at_most_the_last_move() {
    if let Some(folder) = std::env::var_os("PLAY_AND_SAVE_IN") {
        let mut screen = Screen::saving_in(folder.as_ref());
        screen.load("20x20k20");
        for (count, at) in
            (1..).zip(screen.world().resource::<tictactoe::resources::Rules>().coords())
        {
            screen.play(&at.to_string());
            println!("played {count}");
        }
        return;
    }

    let mut rng = fastrand::Rng::with_seed(0);
    let mut caught_writing = 0;
    for _ in 0..200 {
        let folder = scratch("killed");
        let mut command = Command::new(std::env::current_exe().unwrap());
        command
            .args(["two_hundred_kills", "--ignored", "--nocapture"])
            .env("PLAY_AND_SAVE_IN", &folder);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut played =
            lines.filter_map(|line| line.split_once("played ")?.1.parse::<usize>().ok());

        let seen = played.nth(rng.usize(..4)).unwrap();
        std::thread::sleep(std::time::Duration::from_micros(rng.u64(..20_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        caught_writing += usize::from(folder.join("save.draft").exists());

        let played = played.last().unwrap_or(seen);
        let resumed = Screen::saving_in(&folder).history().split(' ').count() - 1;
        assert!((played..=played + 1).contains(&resumed), "{played} played, {resumed} resumed");
    }
    println!("{caught_writing} of the kills came in the middle of a write");
    assert!(caught_writing > 0);
}
