//! A win's confetti.

use std::time::Duration;

use crate::support::{Play, WIN, window::Screen};

/// How many pieces each of their archetypes has.
fn pieces(screen: &Screen) -> Vec<u32> {
    let world = screen.world();
    let mut components = world.components().iter_registered();
    let lifetime = components.find(|info| info.name().ends_with("confetti::Lifetime")).unwrap();
    let archetypes =
        world.archetypes().iter().filter(|archetype| archetype.contains(lifetime.id()));
    archetypes.map(|archetype| archetype.len()).filter(|&count| count > 0).collect()
}

#[test]
fn a_win_bursts_into_three_archetypes_and_then_the_game_sleeps() {
    let mut screen = Screen::after(WIN);
    screen.frames(30);
    assert_eq!((pieces(&screen).len(), pieces(&screen).iter().sum()), (3, 160));
    assert!(screen.wants_a_frame());
    screen.sleep(Duration::from_secs(2));
    screen.frames(5);
    assert!(pieces(&screen).is_empty() && !screen.wants_a_frame());
}

#[test]
fn there_is_none_for_a_draw_a_loaded_win_or_with_reduced_motion() {
    let mut screen = Screen::after("b2 a1 c1 a3 a2 c2 b1 b3 c3");
    screen.load(WIN);
    screen.open_link("c1 a2 b1 b2 a1");
    screen.click("Reset");
    screen.in_menu("Look", &["Reduced"]);
    screen.play(WIN);
    screen.frames(3);
    assert!(pieces(&screen).is_empty() && screen.says("Player 1 wins"));
}

#[test]
fn a_lesson_that_is_begun_while_it_falls_leaves_nothing_of_it_behind() {
    let mut screen = Screen::game();
    screen.click("ECS lab");
    screen.play(WIN);
    screen.frames(3);
    assert!(!pieces(&screen).is_empty());
    screen.open_lesson("1");
    screen.sleep(Duration::from_secs(3));
    screen.open_link("b2");
    screen.frames(3);
    assert_eq!((pieces(&screen).len(), screen.world().archetypes().empty().len()), (0, 0));
}
