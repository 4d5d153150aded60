//! A task's card is true of the code in the editor, and none of the student's code is lost.

use ecs_lab::EcsLab;

use super::{Step, at_step, run_code, steps_of};
use crate::support::window::Screen;

/// It passes the first frames, and not the game.
const ENDLESS: &str = "fn mine(h: Res<History>) {\nif h.moves.len() == 2 { loop {} } }\nfn plugin(app: &mut App) { app.add_systems(RuleLoop, mine.after(RuleSet::ResultCheck)); }";

fn at_a_task() -> (Screen, Step) {
    (at_step("part2-parallel", 2), steps_of("part2-parallel", &[]).remove(1))
}

fn handed_in(screen: &Screen) -> Vec<String> {
    screen.world().resource::<EcsLab>().task_answers().into_values().collect()
}

fn is_a_draft(screen: &mut Screen, code: &str) -> bool {
    let mut lab = screen.world_mut().resource_mut::<EcsLab>();
    lab.drafts().iter().any(|(name, text)| name.parse::<u32>().is_ok() && text == code)
}

#[test]
fn a_task_keeps_the_students_code_and_offers_an_answer_that_does_not_replace_it() {
    let (mut screen, _) = at_a_task();
    assert!(!screen.has("Show an answer"));
    run_code(&mut screen, ENDLESS);
    assert!(screen.says("After clicks on b2 and a1, your code was stopped at line 2"));

    screen.click_later("Show an answer");
    assert!(screen.says("fn taken(") && !screen.says("fn mine("));
    assert!(!screen.says("was stopped"), "that was said of other code");
    screen.click_all_later(&["Back to my code", "Restart step"]);
    assert!(screen.says("fn mine(") && !screen.has("Stop"));
}

#[test]
fn passed_is_said_only_of_the_code_that_passed_and_that_code_is_handed_in() {
    let (mut screen, step) = at_a_task();
    let own = format!("// Mine\n{}", step.text("answer").unwrap());
    run_code(&mut screen, &own);
    assert!(screen.says("Your code passed"));
    screen.write_code(ENDLESS);
    assert!(!screen.says("Your code passed") && screen.says("has not passed yet"));
    screen.click_later("Run code");
    assert!(screen.says("your code was stopped") && screen.says("is what you hand in"));
    assert_eq!(handed_in(&screen), [own.as_str()]);

    screen.click_later("Back to the code that passed");
    assert_eq!(screen.text_in("Rust code"), own);
    assert!(is_a_draft(&mut screen, ENDLESS) && screen.has("Continue"));
}

#[test]
fn an_edited_answer_is_shown_afresh_and_is_not_handed_in() {
    let (mut screen, step) = at_a_task();
    run_code(&mut screen, ENDLESS);
    screen.click_later("Show an answer");
    screen.write_code("// Notes");
    screen.click_all_later(&["Back to my code", "Show an answer"]);
    assert_eq!(screen.text_in("Rust code"), step.text("answer").unwrap());
    assert!(is_a_draft(&mut screen, "// Notes"));

    screen.click_later("Run code");
    assert!(screen.says("The answer passes") && !screen.says("Your code passed"));
    assert_eq!(handed_in(&screen), [ENDLESS]);
}

#[test]
fn restart_step_offers_the_starter_code() {
    let (mut screen, step) = at_a_task();
    screen.write_code("// A mess");
    screen.click_all_later(&["Restart step", "Back to the starter code"]);
    assert_eq!(screen.text_in("Rust code"), step.text("code").unwrap());
    assert!(is_a_draft(&mut screen, "// A mess") && screen.says("is now draft 1"));
}

#[test]
fn a_failure_is_told_in_plain_words() {
    for (id, number, told) in [
        ("part2-filters", 3, "After 2 frames with no click, Moves should be 5, but it is 15."),
        (
            "part2-composition",
            2,
            "After clicks on b2 and a1, the Age of player1 should be 2, but it is missing.",
        ),
        (
            "part2-commands",
            2,
            "After a click on b2, then a frame with no click, then clicks on a1 and c3, the number of entities with Ghost should be 3, but it is 0.",
        ),
        ("part2-hierarchy", 2, "the printed text should be b2 a1, but it is empty."),
        ("part2-parallel", 2, "taken and free still cannot run at the same time."),
    ] {
        let mut screen = at_step(id, number);
        screen.click_later("Run code");
        assert!(screen.says(told), "{:?}", screen.widget(|label| label.starts_with("Not yet")));
    }
}

#[test]
fn on_a_phone_the_card_leaves_the_editor_room_whatever_it_says() {
    let (mut screen, _) = at_a_task();
    screen.resize(390, 720);
    screen.click_later("Run code");
    assert!(screen.says("Not yet.") && screen.find("Rust code").height() > 80.0);
}

#[test]
fn a_task_gives_its_hints_one_at_a_time() {
    let (mut screen, step) = at_a_task();
    for hint in step.table["hints"].as_array().unwrap() {
        let hint = hint.as_str().unwrap().replace('`', "");
        assert!(!screen.says(&hint));
        screen.click_later("Give me a hint");
        assert!(screen.says(&hint));
    }
    assert!(!screen.has("Give me a hint"));
}
