//! Every lesson, walked to its end through the lab's own buttons.

mod answers;
mod resuming;
mod straying;
mod tasks;
mod teachers;

use std::fs;

use bevy::{input::ButtonState, prelude::*};

use crate::support::{Play, window::Screen};

/// For each lesson, what the card says to do in each step that is neither a prediction nor code.
const WALKS: &[(&str, &[&str])] = &[
    ("entities", &["b2", "Reset"]),
    ("components", &["Owner", "Owner = Player1"]),
    ("resources", &["Turn = Player1", "a1"]),
    ("systems", &["placement", "placement on; b2", "Query<&Seat>"]),
    ("journey", &["Pause; c1", "Step", "Step", "Step"]),
    ("order", &["Pause; Run result_check earlier", "c1; Step; Step; Step", "Step; Step"]),
    ("change", &["c1", "Result = Draw", "Owner = Nobody"]),
    ("immediate", &["board_ui", "Pause; Owner = Player2"]),
    ("too-much", &["placement", "placement; PendingMove"]),
    ("computer", &["Pause; Menu; Easy; Close the menu; wait", "Step; Step"]),
    ("part2-filters", &["Query<&Cell, Without<Winning>>"]),
    ("part2-composition", &[]),
    ("part2-commands", &[]),
    ("part2-messages", &[]),
    ("part2-states", &[]),
    ("part2-hierarchy", &[]),
    ("part2-parallel", &[]),
    ("part2-fast", &["slide; wait; wait"]),
];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Right,
    Wrong,
}

/// A step of a lesson's file, and how to do it.
struct Step {
    table: toml::Value,
    clicks: &'static str,
}

fn steps_of(id: &str, walk: &'static [&'static str]) -> Vec<Step> {
    let lesson: toml::Table =
        fs::read_to_string(format!("assets/lessons/{id}.toml")).unwrap().parse().unwrap();
    let mut walk = walk.iter();
    let step = |table: &toml::Value| Step {
        table: table.clone(),
        clicks: table.get("until").map_or("", |_| walk.next().unwrap()),
    };
    lesson["step"].as_array().unwrap().iter().map(step).collect()
}

impl Step {
    fn text(&self, key: &str) -> Option<&str> {
        self.table.get(key)?.as_str()
    }

    fn is_shown(&self, screen: &mut Screen) -> bool {
        screen.says(&self.text("say").unwrap().replace('`', ""))
    }

    fn choices(&self, wanted: Choice) -> Vec<&str> {
        let all = self.table.get("choices").and_then(toml::Value::as_array).into_iter().flatten();
        let kept = all.filter(|choice| choice.get("right").is_some() == (wanted == Choice::Right));
        kept.map(|choice| choice["say"].as_str().unwrap()).collect()
    }

    /// Does what the card says, from the start of the step.
    fn carry_out(&self, screen: &mut Screen) {
        self.choices(Choice::Right).into_iter().for_each(|label| choose(screen, label));
        self.text("answer").into_iter().for_each(|answer| run_code(screen, answer));
        for click in self.clicks.split_terminator("; ") {
            match click {
                "wait" => screen.frames(20),
                "slide" => {
                    let slider = screen.find("Pieces of confetti");
                    screen.point(Vec2::new(slider.max.x - 1.0, slider.center().y));
                    for state in [ButtonState::Pressed, ButtonState::Released] {
                        screen.button(state);
                        screen.frames(3);
                    }
                }
                // A second click would let go of it.
                "placement"
                    if screen.lit().iter().any(|label| label.starts_with("placement, ")) => {}
                query if query.starts_with("Query<") => {
                    screen.click_later("Query to try");
                    screen.type_over(query);
                }
                label => screen.click_later(label),
            }
        }
    }
}

/// A choice may have the name of something in the lab. The card is furthest left.
fn choose(screen: &mut Screen, label: &str) {
    screen.sleep(std::time::Duration::from_millis(600));
    let on_card = screen.widgets().into_iter().find(|(text, at)| text == label && at.max.x < 370.0);
    screen.click_at(on_card.unwrap_or_else(|| panic!("no choice {label}")).1.center());
}

fn run_code(screen: &mut Screen, code: &str) {
    screen.write_code(code);
    screen.click_later("Run code");
}

fn on_a_projector() -> Screen {
    Screen::game().sized(1280, 720)
}

/// Does the steps of a lesson that come before the one with this number.
fn go_to_step(screen: &mut Screen, id: &str, number: usize) {
    screen.open_lesson(id);
    let (_, walk) = WALKS.iter().find(|(lesson, _)| *lesson == id).unwrap();
    for step in &steps_of(id, walk)[..number - 1] {
        step.carry_out(screen);
        screen.click_later("Continue");
    }
}

fn at_step(id: &str, number: usize) -> Screen {
    let mut screen = on_a_projector();
    go_to_step(&mut screen, id, number);
    screen
}

/// Everything that the rules can see, and the lab's pace.
fn state(screen: &mut Screen) -> String {
    use tictactoe::resources::{Actions, PendingMove};
    let world = screen.world();
    let waiting =
        format!("{:?} {:?}", world.resource::<Actions>(), world.resource::<PendingMove>());
    let cells = format!("{} {}", screen.board(), screen.winning());
    let game = format!("{} {} {:?}", screen.history(), screen.turn(), screen.result());
    format!("{cells} {game} {waiting} {}", screen.has("Pause"))
}

#[test]
fn every_lesson_ends_when_it_is_followed_and_not_when_it_is_ignored() {
    assert_eq!(fs::read_dir("assets/lessons").unwrap().count(), WALKS.len());
    let mut screen = on_a_projector();
    screen.load("c3 a1");
    screen.click_later("Learn ECS");
    screen.frames(4);

    for (number, (id, walk)) in (1..).zip(WALKS) {
        for step in steps_of(id, walk) {
            screen.frames(3);
            let is_waiting = !screen.says("Hint: ") && !screen.has("Continue");
            let story = format!("{id}, {:?}", step.text("say"));
            assert!(step.is_shown(&mut screen) && is_waiting, "{story}\n{:?}", screen.widgets());
            for wrong in step.choices(Choice::Wrong) {
                choose(&mut screen, wrong);
                assert!(screen.says("Hint: ") && !screen.has("Continue"), "{id}: {wrong}");
            }
            if step.text("code").is_some() {
                screen.click_later("Run code");
                assert!(screen.says("Not yet. After ") && !screen.has("Continue"), "{story}");
            }

            let tabs = ["Systems", "Entities", "Archetypes", "Break it"];
            let tab = screen.lit().into_iter().find(|label| tabs.contains(&label.as_str()));
            step.carry_out(&mut screen);
            let is_in_view =
                step.is_shown(&mut screen) && tab.is_none_or(|tab| screen.lit().contains(&tab));
            assert!(is_in_view && screen.has("Continue"), "{story}\n{:?}", screen.widgets());
            screen.click_later("Continue");
        }
        assert!(screen.says("Lesson done."), "{id}");
        assert_eq!(screen.says("// In Unity:"), number > 10, "{id}");
        screen.click_later(if number == WALKS.len() { "All lessons" } else { "Next lesson" });
        screen.frames(3);
    }
    assert!(screen.says("1. Entities done") && screen.says("6. Why order matters done"));
    assert!(screen.history() == "3x3k3 c3 a1", "the real game comes back");
    screen.click_later("Close the lab");
    assert!(!screen.says("ECS lesson "));
}

#[test]
fn the_first_screen_leads_to_the_lesson_after_the_last_that_was_done() {
    for (look, size) in [
        ("classic", (1360, 850)),
        ("classic", (390, 844)),
        ("classic", (720, 340)),
        ("dark", (375, 553)),
        ("phone", (1280, 720)),
    ] {
        let mut screen = Screen::with_theme(look).sized(size.0, size.1);
        let (button, others): (Vec<_>, _) =
            screen.widgets().into_iter().partition(|(label, _)| label == "Learn ECS");
        screen.assert_clear(&button[0], &others, look);
    }
    let mut screen = Screen::game();
    screen.do_the_first_lesson();
    screen.click_all_later(&["Close the lab", "ECS lesson 2"]);
    screen.frames(4);
    assert!(screen.says("2. Components"));
}

#[test]
fn the_last_lesson_can_be_done_a_second_time() {
    let mut screen = at_step("part2-fast", 2);
    screen.open_lesson("1");
    go_to_step(&mut screen, "part2-fast", 3);
    assert!(screen.says("The fastest loop"));
    assert!(!screen.has("Pieces of confetti"), "the task has the board");
}

#[test]
fn an_unknown_lesson_is_named() {
    let mut screen = Screen::game();
    screen.open_lesson("99");
    assert!(screen.says("There is no lesson “99”"));
}
