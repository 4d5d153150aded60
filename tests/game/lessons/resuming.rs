//! A lesson that was left goes on at its step, in the World that the step speaks of.

use super::{WALKS, go_to_step, on_a_projector, state, steps_of};
use crate::support::{Play, scratch, window::Screen};

fn wait_for_the_step(screen: &mut Screen) {
    screen.frames(4);
    for _ in 0..500 {
        if !screen.says("Going back to where you were") {
            return screen.frames(2);
        }
        screen.update();
    }
    panic!("the lesson never resumes");
}

fn resume(screen: &mut Screen, id: &str) {
    screen.world_mut().resource_mut::<ecs_lab::EcsLab>().resume_lesson(id);
    wait_for_the_step(screen);
}

#[test]
fn every_step_that_follows_an_action_resumes_as_it_was_and_can_be_finished() {
    let mut screen = on_a_projector();
    for (id, walk) in WALKS.iter().filter(|(_, walk)| !walk.is_empty()) {
        screen.open_lesson(id);
        for (index, step) in steps_of(id, walk).iter().enumerate() {
            let before = state(&mut screen);
            screen.click_later("Close the lab");
            resume(&mut screen, id);
            assert!(step.is_shown(&mut screen) && !screen.has("Continue"), "{id}, {index}");
            // The computer is free to choose another move this time.
            if (*id, index) != ("computer", 2) {
                assert_eq!(state(&mut screen), before, "{id}, {index}");
            }
            step.carry_out(&mut screen);
            screen.click_later("Continue");
        }
        assert!(screen.says("Lesson done."), "{id}");
    }
    screen.click_later("Close the lab");
    assert_eq!((screen.history(), screen.score()), ("3x3k3".into(), "0:0:0".into()));
}

#[test]
fn the_next_run_offers_the_step_on_the_first_screen_and_in_the_list() {
    let folder = scratch("resumed lesson");
    let launch = || Screen::saving_in(&folder).sized(1280, 720);
    go_to_step(&mut launch(), "journey", 4);
    for (clicks, step) in [
        (&["ECS lesson 5"][..], "4/5"),
        (&["ECS lab", "Lessons", "Go on with lesson 5 at step 4"], "4/5"),
        (&["ECS lab", "Lessons", "5. One click's journey "], "1/5"),
    ] {
        let mut screen = launch();
        screen.click_all_later(clicks);
        wait_for_the_step(&mut screen);
        assert!(screen.has(&format!("5. One click's journey, {step}")), "{clicks:?}");
    }
}
