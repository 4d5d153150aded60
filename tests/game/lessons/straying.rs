//! A student who does something else is told so, and can always get to the end.

use bevy::prelude::*;

use super::{Step, WALKS, at_step, choose, go_to_step, on_a_projector, state, steps_of};
use crate::support::{Play, setting, window::Screen};

const BACK: &str = "Try the step again";
/// These would end the lesson, pass the step, or hide the card's words from the test.
const NOT_STRAY: [&str; 9] = [
    "Close the lab",
    "Leave the lesson",
    "ECS lab",
    "Lessons",
    "Continue",
    "Zoom in",
    "Menu",
    "Save as a .rs file",
    "Start with a lesson",
];

/// What must be true of the card and the panel, whatever the student has done.
fn assert_truthful(screen: &mut Screen, step: &Step, story: &str) {
    let advises_a_pause = screen.says("Press Pause, click a cell");
    assert!(!advises_a_pause, "the panel advises against the lesson: {story}");
    let has_passed = screen.says("Your code passed");
    if has_passed && screen.has("Rust code") {
        let answer = step.text("answer").unwrap();
        assert_eq!(screen.text_in("Rust code").trim(), answer.trim(), "{story}");
    }
    // A hint is about the first action off the path, so one more must take it away.
    if screen.has(BACK) && screen.says("Hint: ") {
        screen.click_later("Slow");
        assert!(screen.has(BACK) && !screen.says("Hint: "), "a hint is frozen: {story}");
    }
}

/// Keys that are meant for the lab: no move may come of them.
fn stray_keys(screen: &mut Screen, rng: &mut fastrand::Rng) {
    for field in ["Query to try", "Filter by name or component"] {
        if screen.has(field) && rng.bool() {
            screen.click_later(field);
            screen.type_over("zzz");
            screen.enter();
        }
    }
    if screen.focused().is_some() {
        screen.escape();
    }
}

/// Clicks something, though none of the `spared` labels, and returns its label.
fn stray(screen: &mut Screen, rng: &mut fastrand::Rng, spared: &[&str]) -> String {
    let common =
        ["Reset", "Step", "Step", "Pause", "Run", "Slow", "Back", "a3", "c1", "b2", "Break it"];
    let widgets = screen.widgets();
    let is_in_view =
        |at: &Rect| at.min.y > 0.0 && at.max.y < 650.0 && at.max.x < 1275.0 && at.width() < 700.0;
    let wanted = rng.choice(common).filter(|_| rng.u8(..3) > 0);
    let fits = |label: &str| {
        wanted.is_none_or(|name| label == name || label.starts_with(&format!("{name}, ")))
    };
    let options = widgets.iter().filter(|(label, at)| {
        fits(label)
            && !NOT_STRAY.contains(&&**label)
            && !spared.contains(&&**label)
            && !label.ends_with(' ')
            && (wanted.is_some() || is_in_view(at))
    });
    let Some((label, at)) = rng.choice(options.collect::<Vec<_>>()) else {
        return String::new();
    };
    screen.click_at(at.center());
    label.chars().take(30).collect()
}

#[test]
fn stray_actions_at_every_step_are_noticed_and_the_card_leads_to_the_end() {
    let rounds = setting("STRAY_ROUNDS", 1);
    let mut screen = on_a_projector();
    let mut noticed = 0;
    for (round, (id, walk)) in
        (0..rounds).flat_map(|round| WALKS.iter().map(move |lesson| (round, lesson)))
    {
        let mut rng = fastrand::Rng::with_seed(round * 100 + id.len() as u64);
        screen.open_lesson(id);
        for step in steps_of(id, walk) {
            let start = state(&mut screen);
            assert!(!screen.says("zzz") && !screen.says("There is no such entity"), "{id}");
            stray_keys(&mut screen, &mut rng);
            assert_eq!(state(&mut screen), start, "round {round}, {id}: keys in the lab");
            let strays: Vec<_> = (0..3).map(|_| stray(&mut screen, &mut rng, &[])).collect();
            let story = format!("round {round}, {id}, {:?} after {strays:?}", step.text("say"));
            assert_truthful(&mut screen, &step, &story);

            // A stray click may have been the step's own first action, and then the card says the rest.
            let mut clicks = step.clicks.split_terminator("; ");
            let has_begun = clicks.any(|click| strays.iter().any(|stray| stray.starts_with(click)));
            if screen.has(BACK) {
                noticed += 1;
                let resets = rng.bool() && *id != "part2-fast" && !step.clicks.contains("Reset");
                screen.click_later(if resets { "Reset" } else { BACK });
                // Reset is out of use while a recording is shown.
                if screen.has(BACK) {
                    screen.click_later(BACK);
                }
                assert_eq!(state(&mut screen), start, "{story}");
            } else if has_begun && !screen.has("Continue") {
                screen.click_later("Restart step");
                assert_eq!(state(&mut screen), start, "{story}");
            } else if step.text("code").is_none() && !screen.has("Continue") {
                assert_eq!(state(&mut screen), start, "unnoticed: {story}");
            }
            if screen.has("Show me where") {
                screen.click_later("Show me where");
            }
            if !screen.has("Continue") {
                step.carry_out(&mut screen);
            }
            let more: Vec<_> =
                (0..2).map(|_| stray(&mut screen, &mut rng, &["Restart step"])).collect();
            assert_truthful(&mut screen, &step, &story);
            assert!(
                step.is_shown(&mut screen) && screen.has("Continue"),
                "{story}, then {more:?}\n{:?}",
                screen.widgets()
            );
            screen.click_later("Continue");
        }
        assert!(screen.says("Lesson done."), "round {round}, {id}");
    }
    assert!(noticed > 15, "{noticed}");
}

#[test]
fn each_known_wrong_turn_is_noticed() {
    for (id, number, clicks) in [
        ("change", 2, "a3; c1"),
        ("systems", 3, "b2; placement on"),
        ("entities", 2, "Pause"),
        ("entities", 1, "a1"),
        ("computer", 2, "Step"),
        ("computer", 1, "Menu; Hard; Close the menu"),
        ("immediate", 3, "a1; Pause"),
        ("order", 3, "a3; Step"),
    ] {
        let mut screen = at_step(id, number);
        let start = state(&mut screen);
        clicks.split("; ").for_each(|label| screen.click_later(label));
        assert!(screen.has(BACK) && !screen.has("Continue"), "{id}: {clicks}");
        screen.click_later(BACK);
        screen.frames(20);
        assert_eq!((state(&mut screen), screen.has(BACK)), (start, false), "{id}: {clicks}");
    }
}

#[test]
fn reset_brings_back_a_half_made_move_and_what_counts_as_changed() {
    let mut screen = at_step("journey", 4);
    screen.click_later("Reset");
    assert!(screen.has("placement, runs next") && !screen.has("Continue"));
    screen.click_later("Step");
    assert_eq!((screen.board().as_str(), screen.has("Continue")), ("11122....", true));

    // `result_check` would put `Result` right if the new cells looked changed to it.
    let mut screen = at_step("change", 5);
    screen.click_later("Reset");
    screen.frames(5);
    assert_eq!(screen.result(), tictactoe::resources::Result::Draw);
}

#[test]
fn what_is_done_after_a_step_is_finished_is_no_part_of_the_next() {
    let mut screen = on_a_projector();
    screen.open_lesson("journey");
    choose(&mut screen, "placement");
    screen.click_all_later(&["Continue", "Pause", "c1", "c1", "Step", "Step", "Continue"]);
    assert!(screen.says("The UI has put the click in Actions") && !screen.has("Continue"));
    assert!(state(&mut screen).contains("moves: [c1] }"));
}

#[test]
fn a_hint_goes_when_a_later_action_may_have_made_it_false() {
    for (id, number, wrong, later) in [
        ("entities", 2, "a1", "b2"),
        ("components", 3, "Owner = Player2", "Owner = Player1"),
        ("systems", 3, "b2", "placement on"),
        ("journey", 2, "c1", "Pause"),
        ("order", 2, "c1", "Pause"),
        ("change", 2, "a3", "c1"),
        ("immediate", 3, "a1", "Pause"),
    ] {
        let mut screen = at_step(id, number);
        screen.click_later(wrong);
        assert!(screen.says("Hint: ") && screen.has(BACK), "{id}");
        screen.click_later(later);
        assert!(!screen.says("Hint: "), "{id}");
        assert!(screen.says("may no longer hold") && screen.has(BACK), "{id}");
    }
}

#[test]
fn going_back_to_a_steps_start_keeps_the_recorded_steps() {
    let mut screen = at_step("journey", 5);
    screen.click_later("Restart step");
    assert!(screen.has("placement, just ran"));
    screen.click_all_later(&["Step", "Reset", "Continue", "Back", "Back"]);
    assert!(screen.says("Lesson done.") && screen.has("To the present") && screen.has("c1, empty"));
}

#[test]
fn restart_step_starts_a_finished_step_again() {
    let mut screen = at_step("entities", 2);
    screen.click_all_later(&["b2", "Restart step"]);
    assert_eq!((screen.history().as_str(), screen.has("Continue")), ("3x3k3", false));
}

#[test]
fn a_filter_and_a_query_outlast_neither_a_restart_nor_the_lesson() {
    for (id, number, field, blank) in [
        ("too-much", 1, "Filter by name or component", ""),
        ("systems", 4, "Query to try", "Query<Entity>"),
    ] {
        let mut screen = at_step(id, number);
        for is_restart in [true, false] {
            screen.click_later(field);
            screen.type_over("Query<&Cell>");
            if is_restart {
                screen.click_later("Restart step");
            } else {
                go_to_step(&mut screen, id, number);
            }
            assert_eq!(screen.text_in(field), blank, "{id}");
        }
    }
}

#[test]
fn the_seat_chip_makes_the_query_that_lesson_4_asks_for() {
    let mut screen = at_step("systems", 4);
    screen.click_later("Seat");
    assert_eq!(screen.text_in("Query to try"), "Query<&Seat>");
    assert!(screen.has("Continue"));
}
