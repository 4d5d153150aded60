//! A teacher's own lessons.

use std::fs;

use super::{choose, on_a_projector, run_code};

const GOOD: &str = "version = 1\ntitle = 'Corners'\ngame = 'b2'\nend = 'Well done'\n[[step]]\nsay = 'Take a1'\nuntil = ['a1 Owner = Player2']\n";

/// The task that docs/teaching.md gives as an example.
fn documented_task() -> String {
    let page = fs::read_to_string("docs/teaching.md").unwrap();
    let blocks = page.split("```toml").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    blocks.collect()
}

/// The test's own program stands in for the game's, so its folder is where lessons are looked for.
#[test]
fn a_teachers_lessons_load_from_beside_the_program_and_each_slip_is_named() {
    let folder = std::env::current_exe().unwrap().with_file_name("lessons");
    fs::create_dir_all(&folder).unwrap();
    let with_fact = |fact| GOOD.replace("a1 Owner = Player2", fact);
    let faults = [
        (
            GOOD.replace("until", "untill"),
            "line 7 (untill = ['a1 Owner = Player2']): unknown field `untill`",
        ),
        (GOOD.replace("'b2'", "'b0'"), "line 3 (game = 'b0'): move 1"),
        (GOOD.replace("'b2'", "'b2 b2'"), "move 2 (b2)"),
        (GOOD.replace("= 1", "= 3"), "it has version = 3"),
        (with_fact("a1 Ownr = Player2"), "there is no component or resource named Ownr"),
        (
            with_fact("a1 Owner = Player 2"),
            "step 1, “a1 Owner = Player 2”: Player 2 is none of Nobody, Player1, Player2",
        ),
        (with_fact("d4 Owner = Player2"), "no such entity: d4 is none of a1, a2"),
        (with_fact("Owner = Player2"), "an entity's name goes before it"),
        (with_fact("a1 Turn = Player2"), "Turn is a resource"),
        (with_fact("Turn = 2"), "2 is none of Player1, Player2"),
        (with_fact("a1 Winning = true"), "true is none of yes, none"),
        (with_fact("History = b2 a1"), "the lab shows that value as 3x3k3 b2 a1"),
        (with_fact("lab pace = pause"), "pause is none of running, slow, paused"),
        (with_fact("lab selected = placment"), "placment is none of"),
        (with_fact("lab off = input placment"), "placment is none of"),
    ];
    for (number, (text, _)) in faults.iter().enumerate() {
        fs::write(folder.join(format!("faulty-{number}.toml")), text).unwrap();
    }
    let task = documented_task();
    for (name, text) in [
        ("corners.toml", format!("\u{feff}{}", GOOD.replace('\n', "\r\n"))),
        ("Углы.toml.txt", GOOD.replace("Take a1", "Займите a1")),
        ("order.toml", GOOD.replace("Take a1", "Our own order")),
        ("released.toml", include_str!("../../lessons/version-1.toml").to_owned()),
        ("unsolvable.toml", task.replace("Pieces = 2", "Pieces = 7")),
        ("task.toml", task.clone()),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }

    let mut screen = on_a_projector();
    screen.open_lesson("corners");
    fs::remove_dir_all(folder).unwrap();
    screen.click_later("a1");
    screen.click_later("Continue");
    assert!(screen.says("Well done"));
    screen.click_later("Leave the lesson");
    for (number, (_, cause)) in faults.iter().enumerate() {
        let start = format!("The lesson faulty-{number}.toml cannot be used: ");
        let said = screen.widgets().into_iter().map(|it| it.0).find(|it| it.starts_with(&start));
        assert!(said.as_ref().is_some_and(|it| it.contains(cause)), "{cause}: {said:?}");
    }
    assert!(screen.says("“order” opens lesson 6"));
    for (link, text) in [
        ("углы", "Займите a1"),
        ("order", "Why order matters"),
        ("order.toml", "Our own order"),
        ("faulty-5", "faulty-5.toml cannot be used"),
        ("unsolvable", "the answer to step 3 does not pass"),
    ] {
        screen.open_lesson(link);
        assert!(screen.says(text), "{link}");
    }

    screen.open_lesson("released");
    choose(&mut screen, "placement");
    for label in "Continue Pause c1 Continue Step Continue Step Continue Step Continue".split(' ') {
        screen.click_later(label);
    }
    assert!(screen.says("Lesson done."));

    screen.open_lesson("task");
    choose(&mut screen, "Player 2's");
    for label in ["Continue", "a1", "Continue"] {
        screen.click_later(label);
    }
    run_code(&mut screen, task.split("answer = '''").nth(1).unwrap().split("'''").next().unwrap());
    assert!(screen.has("Continue"));
}
