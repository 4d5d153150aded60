//! A student who does something else is told so, and can always get to the end.

use bevy::prelude::*;

use super::{WALKS, choose, on_a_projector, steps_of};
use crate::support::{Play, window::Screen};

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

/// Everything that the rules can see, and the lab's pace.
fn state(screen: &mut Screen) -> String {
    use tictactoe::resources::{Actions, PendingMove};
    let world = screen.world();
    let waiting =
        format!("{:?} {:?}", world.resource::<Actions>(), world.resource::<PendingMove>());
    let (turn, result) = (screen.turn(), screen.result());
    format!(
        "{} {} {} {turn} {result:?} {waiting} {}",
        screen.board(),
        screen.winning(),
        screen.history(),
        screen.has("Pause")
    )
}

fn stray(screen: &mut Screen, rng: &mut fastrand::Rng) -> String {
    let common =
        ["Reset", "Step", "Step", "Pause", "Run", "Slow", "Back", "a3", "c1", "b2", "Break it"];
    let widgets = screen.widgets();
    let is_in_view =
        |at: &Rect| at.min.y > 0.0 && at.max.y < 650.0 && at.max.x < 1275.0 && at.width() < 700.0;
    let wanted = rng.choice(common).filter(|_| rng.u8(..3) > 0);
    let fits =
        |label: &str| wanted.is_none_or(|it| label == it || label.starts_with(&format!("{it}, ")));
    let options = widgets.iter().filter(|(label, at)| {
        fits(label)
            && !NOT_STRAY.contains(&&**label)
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
    let rounds = std::env::var("STRAY_ROUNDS").map_or(1, |it| it.parse().unwrap());
    let mut screen = on_a_projector();
    let mut noticed = 0;
    for (round, (id, walk)) in (0..rounds).flat_map(|round| WALKS.iter().map(move |it| (round, it)))
    {
        let mut rng = fastrand::Rng::with_seed(round * 100 + id.len() as u64);
        screen.open_lesson(id);
        for step in steps_of(id, walk) {
            let start = state(&mut screen);
            let strays: Vec<_> = (0..3).map(|_| stray(&mut screen, &mut rng)).collect();
            let story = format!("round {round}, {id}, {:?} after {strays:?}", step.text("say"));

            // A stray click may have been the step's own first action, and then the card says the rest.
            let has_begun = step
                .clicks
                .split("; ")
                .any(|it| !it.is_empty() && strays.iter().any(|stray| stray.starts_with(it)));
            if screen.has(BACK) {
                noticed += 1;
                screen.click_later(
                    if rng.bool() && *id != "part2-fast" && !step.clicks.contains("Reset") {
                        "Reset"
                    } else {
                        BACK
                    },
                );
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
            let more: Vec<_> = (0..2).map(|_| stray(&mut screen, &mut rng)).collect();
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

fn at_step(id: &str, number: usize) -> Screen {
    let mut screen = on_a_projector();
    screen.open_lesson(id);
    let walk = WALKS.iter().find(|it| it.0 == id).unwrap().1;
    for step in &steps_of(id, walk)[..number - 1] {
        step.carry_out(&mut screen);
        screen.click_later("Continue");
    }
    screen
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
    for label in ["Continue", "Pause", "c1", "c1", "Step", "Step", "Continue"] {
        screen.click_later(label);
    }
    assert!(screen.says("The UI has put the click in Actions") && !screen.has("Continue"));
    assert!(state(&mut screen).contains("moves: [c1] }"));
}
