//! A teacher's own lessons.

use std::fs;

use super::{choose, on_a_projector, run_code};
use crate::{cli, support::scratch};

const GOOD: &str = "version = 1\ntitle = 'Corners'\ngame = 'b2'\nend = 'Well done'\n[[step]]\nsay = 'Take a1'\nuntil = ['a1 Owner = Player2']\n";

/// The task that docs/teaching.md gives as an example.
fn documented_task() -> String {
    let page = fs::read_to_string("docs/teaching.md").unwrap();
    let blocks = page.split("```toml").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    blocks.collect()
}

/// A lesson on `game` whose second step has these keys.
fn with_step(game: &str, keys: &str) -> String {
    let question = "[[step]]\nsay = '?'\nchoices = [{ say = 'Yes', right = true }]";
    format!(
        "version = 2\ntitle = 'Path'\ngame = '{game}'\nend = '.'\n{question}\n[[step]]\nsay = '.'\n{keys}\n"
    )
}

/// Lessons that can be read, and that only playing them shows to be faulty, each with its cause.
fn faulty_paths() -> Vec<(String, &'static str)> {
    let paths = [
        ("'Actions = [d4]'", "Turn = Player1", "step 2, “Actions = [d4]”: d4 is off the board"),
        ("'Actions = [al]'", "Turn = Player1", "step 2, “Actions = [al]”: al is not a cell"),
        (
            "'Actions = [b2]'",
            "Turn = Player1",
            "step 2, “Actions = [b2]”: that cell is already taken",
        ),
        (
            "'Actions = [a1]'",
            "a1 Owner = Player1",
            "step 2, “a1 Owner = Player1” does not come true",
        ),
        ("", "Result = Draw", "step 2, “Result = Draw” does not come true"),
        ("'lab pace = paused', 'Actions = [a1]'", "a1 Owner = Player2", "the value is Nobody"),
        ("'step'", "lab ran = input", "first ask for “lab pace = paused”"),
        ("'lab off = input placement'", "lab off != none", "more than one switch"),
    ];
    let mut faults = Vec::from(paths.map(|(actions, until, cause)| {
        (with_step("b2", &format!("do = [{actions}]\nuntil = ['{until}']")), cause)
    }));
    let unsolvable = documented_task().replace("Pieces = 2", "Pieces = 7");
    faults.push((unsolvable, "the answer to step 3 does not pass"));
    faults
}

fn check_lessons(folder: &str, lessons: &[String]) -> (i32, Vec<String>) {
    let folder = scratch(folder);
    let mut arguments = vec!["check-lesson".to_owned()];
    for (number, text) in lessons.iter().enumerate() {
        let file = folder.join(format!("{number}.toml"));
        fs::write(&file, text).unwrap();
        arguments.push(file.display().to_string());
    }
    let (status, out, _) = cli::run(&arguments.iter().map(String::as_str).collect::<Vec<_>>(), b"");
    (status, out.lines().map(str::to_owned).collect())
}

#[test]
fn check_lesson_names_each_fault_with_its_file_and_step() {
    let mut faults = faulty_paths();
    faults.push((
        with_step("b2", "do = ['Actions = [b2]']\nuntil = ['b2 Owner != Nobody']"),
        "already taken",
    ));
    faults.push((GOOD.replace("Owner", "Ownr"), "step 1, “a1 Ownr = Player2”"));
    faults.push((GOOD.replace("until", "untill"), "line 7"));
    let lessons: Vec<_> = faults.iter().map(|(text, _)| text.clone()).collect();
    let (status, lines) = check_lessons("faulty lessons", &lessons);
    assert_eq!((status, lines.len()), (1, faults.len()), "{lines:#?}");
    for (number, (line, (_, cause))) in lines.iter().zip(faults).enumerate() {
        assert!(line.contains(&format!("{number}.toml: ")) && line.contains(cause), "{line}");
    }
    assert_eq!(cli::run(&["check-lesson", "no such file.toml"], b"").0, 1);
}

#[test]
fn check_lesson_finds_no_fault_in_a_lesson_that_a_student_can_finish() {
    let mut lessons: Vec<_> = [
        "do = ['Actions = [b2]']\nuntil = ['Refusal != None']",
        "do = ['Actions != []']\nuntil = ['c3 Owner = Player2']",
        "until = ['Result = Draw']",
        "do = ['lab pace = slow', 'Actions = [a1]', 'step']\nuntil = ['a1 Owner = Player2']",
        "do = ['lab pace = paused', 'Actions = [a1]', 'Actions = [a1, c3]', 'step']\nuntil = ['c3 Owner = Player1']",
        "do = ['player2 Computer = Hard', 'lab ran = computer']\nuntil = ['Turn = Player1']",
        "do = ['a1 Winning = yes', 'b2 Owner = none']\nuntil = ['lab count Winning = 1', 'lab count Owner = 8']",
        "do = ['History = 3x3k3 a1']\nuntil = ['History = 3x3k3 a1']",
        "do = ['reset', 'Actions = [b2]']\nuntil = ['b2 Owner = Player1']",
    ]
    .map(|keys| with_step("b2", keys))
    .into();
    lessons.extend([documented_task(), format!("\u{feff}{}", GOOD.replace('\n', "\r\n"))]);
    let own = fs::read_dir("assets/lessons").unwrap().map(|entry| entry.unwrap().path());
    lessons.extend(
        own.chain([1, 2].map(|version| format!("tests/lessons/version-{version}.toml").into()))
            .map(|file| fs::read_to_string(file).unwrap()),
    );
    let (status, lines) = check_lessons("sound lessons", &lessons);
    let sound = lines.iter().filter(|line| line.ends_with("no fault found")).count();
    assert_eq!((status, sound), (0, lessons.len()), "{lines:#?}");
}

/// The test's own program stands in for the game's, so its folder is where lessons are looked for.
#[test]
fn a_teachers_lessons_load_from_beside_the_program_and_each_mistake_is_named() {
    let folder = std::env::current_exe().unwrap().with_file_name("lessons");
    fs::create_dir_all(&folder).unwrap();
    let with_fact = |fact| GOOD.replace("a1 Owner = Player2", fact);
    let mut faults = vec![
        (
            GOOD.replace("until", "untill"),
            "line 7 (untill = ['a1 Owner = Player2']): unknown field `untill`",
        ),
        (GOOD.replace("'b2'", "'b0'"), "line 3 (game = 'b0'): move 1"),
        (GOOD.replace("'b2'", "'b2 b2'"), "move 2 (b2)"),
        (GOOD.replace("= 1", "= 4"), "it has version = 4"),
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
    faults.extend(faulty_paths());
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
    screen.click_all_later(&["a1", "Continue"]);
    assert!(screen.says("Well done"));
    screen.click_later("Leave the lesson");
    for (number, (_, cause)) in faults.iter().enumerate() {
        let start = format!("The lesson faulty-{number}.toml cannot be used: ");
        let said = screen.widget(|label| label.starts_with(&start));
        assert!(said.as_ref().is_some_and(|(label, _)| label.contains(cause)), "{cause}: {said:?}");
    }
    assert!(screen.says("“order” opens lesson 6"));
    for (link, text) in [
        ("углы", "Займите a1"),
        ("order", "Why order matters"),
        ("order.toml", "Our own order"),
        ("faulty-5", "faulty-5.toml cannot be used"),
        ("faulty-15", "d4 is off the board"),
        ("unsolvable", "the answer to step 3 does not pass"),
    ] {
        screen.open_lesson(link);
        assert!(screen.says(text), "{link}");
    }

    screen.open_lesson("released");
    choose(&mut screen, "placement");
    screen.click_all_later(&["Continue", "Pause", "c1", "Continue"]);
    screen.click_all_later(&["Step", "Continue"].repeat(3));
    assert!(screen.says("Lesson done."));

    screen.open_lesson("task");
    choose(&mut screen, "Player 2's");
    screen.click_all_later(&["Continue", "a1", "Continue"]);
    run_code(&mut screen, task.split("answer = '''").nth(1).unwrap().split("'''").next().unwrap());
    assert!(screen.has("Continue"));
}
