//! Every lesson, walked to its end through the lab's own buttons.

use std::fs;

use crate::support::{Play, window::Screen};

/// For each lesson, what to click in each step that is not a prediction. A click with `!` is a wrong
/// turn, and must bring a hint.
pub const WALKS: &[(&str, &[&str])] = &[
    ("entities", &["b2", "!a1; Reset"]),
    ("components", &["!Name; Owner", "!Owner = Player2; Owner = Player1"]),
    ("resources", &["Turn = Player1", "a1"]),
    ("systems", &["!input; placement", "!a1; placement on; b2"]),
    ("journey", &["Pause; c1", "Step", "Step", "Step"]),
    ("order", &["!Run result_check earlier; Pause", "c1; Step; Step; Step", "Step; Step"]),
    ("change", &["c1", "!Result = Ongoing; Result = Draw", "Owner = Nobody"]),
    ("immediate", &["!input; board_ui", "!Owner = Player2; Pause"]),
    ("too-much", &["placement", "!Turn; placement; PendingMove"]),
    ("computer", &["Pause; Menu; Easy; Game; Game; Game; Game", "Close the menu; Step; Step"]),
];

#[test]
fn every_lesson_ends_when_it_is_followed_and_not_when_it_is_ignored() {
    assert_eq!(fs::read_dir("assets/lessons").unwrap().count(), WALKS.len());
    let mut screen = Screen::game();
    screen.resize(1280, 720);
    screen.load("c3 a1");
    screen.open_lesson("1");

    for (id, tasks) in WALKS {
        let lesson: toml::Table =
            fs::read_to_string(format!("assets/lessons/{id}.toml")).unwrap().parse().unwrap();
        let mut tasks = tasks.iter();
        for step in lesson["step"].as_array().unwrap() {
            screen.frames(10);
            let text = step["say"].as_str().unwrap().replace('`', "");
            assert!(screen.says(&text) && !screen.says("Hint: "), "{id} should wait at: {text}");

            let clicks: Vec<String> = match step.get("choices") {
                Some(choices) => {
                    let label = |it: &toml::Value| {
                        format!(
                            "{}{}",
                            if it.get("right").is_some() { "" } else { "!" },
                            it["say"].as_str().unwrap()
                        )
                    };
                    let mut clicks: Vec<_> =
                        choices.as_array().unwrap().iter().map(label).collect();
                    clicks.sort();
                    clicks
                }
                None => tasks.next().unwrap().split("; ").map(str::to_owned).collect(),
            };
            for click in clicks {
                let label = click.trim_start_matches('!');
                // A choice may have the name of something in the lab. The card is furthest left.
                let on_card = screen
                    .widgets()
                    .into_iter()
                    .find(|(text, at)| text == label && at.max.x < 370.0);
                match on_card.filter(|_| step.get("choices").is_some()) {
                    Some((_, at)) => screen.click_at(at.center()),
                    None => screen.click(label),
                }
                assert!(
                    !click.starts_with('!') || screen.says("Hint: "),
                    "{id}: no hint after {click}"
                );
            }
        }
        assert!(screen.says("Lesson done."), "{id}");
        screen.click(if *id == WALKS[WALKS.len() - 1].0 { "All lessons" } else { "Next lesson" });
        screen.frames(3);
    }
    assert!(screen.says("1. Entities done") && screen.says("6. Why order matters done"));
    assert!(screen.history() == "3x3k3 c3 a1", "the real game comes back");
}

#[test]
fn a_lesson_can_be_started_again_after_a_dead_end() {
    let mut screen = Screen::game();
    screen.open_lesson("journey");
    screen.click("placement");
    screen.click("c1");
    assert!(screen.says("Hint: The move has already gone through"));
    screen.click("Start the lesson again");
    assert_eq!(screen.board(), "11.22....");
}

#[test]
fn an_unknown_lesson_is_named() {
    let mut screen = Screen::game();
    screen.open_lesson("99");
    assert!(screen.says("There is no lesson “99”"));
}

/// The test's own program stands in for the game's, so its folder is where lessons are looked for.
#[test]
fn a_teachers_lessons_load_from_beside_the_program_and_faulty_ones_are_named() {
    let good = "version = 1\ntitle = 'Corners'\ngame = 'b2'\nend = 'Well done'\n[[step]]\nsay = 'Take a1'\nuntil = ['a1 Owner = Player2']\n";
    let folder = std::env::current_exe().unwrap().with_file_name("lessons");
    fs::create_dir_all(&folder).unwrap();
    let faults = [
        (
            "key",
            good.replace("until", "untill"),
            "line 7 (untill = ['a1 Owner = Player2']): unknown field `untill`",
        ),
        ("kind", good.replace("Owner", "Ownr"), "there is no component or resource named Ownr"),
        ("move", good.replace("'b2'", "'b0'"), "line 3 (game = 'b0'): move 1"),
        ("newer", good.replace("= 1", "= 2"), "it has version = 2"),
    ];
    fs::write(folder.join("corners.toml"), format!("\u{feff}{}", good.replace('\n', "\r\n")))
        .unwrap();
    fs::write(folder.join("taken.toml"), good.replace("'b2'", "'b2 b2'")).unwrap();
    for (name, text, _) in &faults {
        fs::write(folder.join(format!("{name}.toml")), text).unwrap();
    }

    let mut screen = Screen::game();
    screen.open_lesson("corners");
    screen.click("a1");
    assert!(screen.says("Well done"));
    screen.click("Leave the lesson");
    for (name, _, cause) in faults {
        assert!(screen.says(&format!("The lesson {name}.toml cannot be used: {cause}")), "{name}");
    }
    screen.open_lesson("taken");
    assert!(screen.says("taken.toml cannot be used: move 2 (b2)"));
    fs::remove_dir_all(folder).unwrap();
}
