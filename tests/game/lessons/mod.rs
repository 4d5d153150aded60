//! Every lesson, walked to its end through the lab's own buttons.

mod straying;
mod teachers;

use std::fs;

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};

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

    fn choices(&self, are_right: bool) -> Vec<&str> {
        let all = self.table.get("choices").and_then(|it| it.as_array()).into_iter().flatten();
        all.filter(|it| it.get("right").is_some() == are_right)
            .map(|it| it["say"].as_str().unwrap())
            .collect()
    }

    /// Does what the card says, from the start of the step.
    fn carry_out(&self, screen: &mut Screen) {
        self.choices(true).into_iter().for_each(|label| choose(screen, label));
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
                "placement" if screen.lit().iter().any(|it| it.starts_with("placement, ")) => {}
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
    screen.click_later("Rust code");
    screen.chord(&[Key::Control], KeyCode::KeyA, "a");
    screen.type_text(code);
    screen.click_later("Run code");
}

fn on_a_projector() -> Screen {
    let mut screen = Screen::game();
    screen.resize(1280, 720);
    screen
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
            assert!(
                step.is_shown(&mut screen) && is_waiting,
                "{id} should wait at: {:?}\n{:?}",
                step.text("say"),
                screen.widgets()
            );
            for wrong in step.choices(false) {
                choose(&mut screen, wrong);
                assert!(screen.says("Hint: ") && !screen.has("Continue"), "{id}: {wrong}");
            }
            if step.text("code").is_some() {
                screen.click_later("Run code");
                assert!(
                    screen.says("Not yet. After ") && !screen.has("Continue"),
                    "{id}: the starter"
                );
            }

            let tab = screen
                .lit()
                .into_iter()
                .find(|it| ["Systems", "Entities", "Archetypes", "Break it"].contains(&&**it));
            step.carry_out(&mut screen);
            let is_in_view =
                step.is_shown(&mut screen) && tab.is_none_or(|tab| screen.lit().contains(&tab));
            assert!(
                is_in_view && screen.has("Continue"),
                "{id}: {:?}\n{:?}",
                step.text("say"),
                screen.widgets()
            );
            screen.click_later("Continue");
        }
        assert!(
            screen.says("Lesson done.") && screen.says("// In Unity:") == (number > 10),
            "{id}"
        );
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
        let mut screen = Screen::launch(|options| options.look = tictactoe::Look::load(look).ok());
        screen.resize(size.0, size.1);
        let button = screen.find("Learn ECS");
        let covered = screen
            .widgets()
            .into_iter()
            .find(|(label, at)| label != "Learn ECS" && !at.intersect(button).is_empty());
        assert_eq!(covered, None, "{look} at {size:?}");
    }
    let mut screen = Screen::game();
    screen.do_the_first_lesson();
    screen.click_later("Close the lab");
    screen.click_later("ECS lesson 2");
    screen.frames(4);
    assert!(screen.says("2. Components"));
}

#[test]
fn a_task_keeps_the_students_code_and_offers_an_answer_that_does_not_replace_it() {
    let mut screen = on_a_projector();
    screen.open_lesson("part2-parallel");
    choose(&mut screen, "No, and either may go first");
    screen.click_later("Continue");
    assert!(!screen.has("Show an answer"));
    // It passes the first frames, and not the game.
    let own = "fn mine(h: Res<History>) {\nif h.moves.len() == 2 { loop {} } }\nfn plugin(app: &mut App) { app.add_systems(RuleLoop, mine.after(RuleSet::ResultCheck)); }";
    run_code(&mut screen, own);
    assert!(screen.says("After b2 a1, your code was stopped at line 2"));

    screen.click_later("Show an answer");
    assert!(screen.says("fn taken(") && !screen.says("fn mine("));
    screen.click_later("Back to my code");
    screen.click_later("Restart step");
    assert!(screen.says("fn mine(") && !screen.has("Stop"));
}

#[test]
fn an_unknown_lesson_is_named() {
    let mut screen = Screen::game();
    screen.open_lesson("99");
    assert!(screen.says("There is no lesson “99”"));
}
