//! The lab on a projector and on a phone.

use bevy::{input::touch::TouchPhase, prelude::*};

use crate::support::{Play, window::Screen};

const SMALL_PHONE: (u32, u32) = (375, 553);

fn lab_at((width, height): (u32, u32)) -> Screen {
    let mut screen = Screen::game().sized(width, height);
    screen.click("ECS lab");
    screen
}

fn is_within(place: Rect, (width, height): (u32, u32)) -> bool {
    let window = Rect::new(0.0, 0.0, width as f32, height as f32);
    window.contains(place.min) && window.contains(place.max)
}

#[test]
fn zooming_moves_no_control_and_leaves_every_tab_in_reach() {
    let mut screen = lab_at((1280, 720));
    let controls = |screen: &mut Screen| {
        ["Pause", "Step", "Zoom in", "Close the lab"].map(|label| screen.find(label))
    };
    let before = controls(&mut screen);
    let tab = screen.find("Entities");
    for _ in 0..8 {
        screen.click_at(before[2].center());
        assert_eq!(controls(&mut screen), before);
    }
    assert!(screen.find("Systems").height() > 1.7 * tab.height());
    for name in ["Steps", "Entities", "Resources", "Archetypes", "Parallel", "Break it", "Lessons"]
    {
        screen.tab(name);
        assert!(screen.lit().contains(&name.to_owned()), "{name}");
        assert!(is_within(screen.find(name), (1280, 720)), "{name}");
    }
}

#[test]
fn the_first_experiment_moves_no_control() {
    for size in [(1280, 720), SMALL_PHONE] {
        let mut screen = lab_at(size);
        screen.tab("Break it");
        let switch = screen.find("placement on");
        screen.click("placement on");
        assert!(screen.has("Back to the real game"));
        assert_eq!(screen.find("placement off"), switch);
    }
}

#[test]
fn it_opens_on_the_systems_alone_and_then_every_part_is_about_the_same_one() {
    let mut screen = lab_at((1280, 720));
    assert!(screen.has("placement, system") && !screen.says("Owner") && !screen.says("pub fn"));
    screen.click_all(&["Pause", "b2", "Step", "Step"]);
    let about = |screen: &mut Screen| {
        ["input", "placement"].map(|name| {
            let is_selected =
                screen.lit().iter().any(|label| label.starts_with(&format!("{name}, ")));
            [is_selected, screen.has(name), screen.says(&format!("pub fn {name}("))]
        })
    };
    assert_eq!(about(&mut screen), [[false; 3], [true; 3]]);
    screen.click("input");
    assert_eq!(about(&mut screen), [[true; 3], [false; 3]]);
    assert!(screen.says("Actions: [b2] -> []") && screen.says("Steps since then: 1"));
    screen.click("Step");
    assert!(screen.says("pub fn result_check(") && about(&mut screen) == [[false; 3]; 2]);
}

#[test]
fn back_stops_at_the_start_of_the_lesson() {
    let mut screen = lab_at((1280, 720));
    screen.open_lesson("5");
    screen.click("c1");
    screen.open_lesson("2");
    screen.click("c3");
    screen.click_all(&["Back"; 12]);
    assert!(screen.says("b2, Player 1") && screen.says("a1, empty") && screen.says("c3, empty"));
}

#[test]
fn a_list_that_goes_on_says_so_and_a_swipe_anywhere_on_it_scrolls() {
    let mut screen = lab_at(SMALL_PHONE);
    screen.tab("Lessons");
    assert!(screen.has("There is more below"));
    for _ in 0..12 {
        screen.touch(TouchPhase::Started, Vec2::new(340.0, 510.0));
        for y in [470.0, 430.0, 390.0, 350.0] {
            screen.touch(TouchPhase::Moved, Vec2::new(340.0, y));
        }
        screen.touch(TouchPhase::Ended, Vec2::new(340.0, 350.0));
    }
    screen.frames(30);
    assert!(is_within(screen.find("A game of your own"), SMALL_PHONE));
    assert!(!screen.has("There is more below"));
}

#[test]
fn on_a_small_phone_a_lesson_shows_its_answers_and_rows_of_the_table() {
    let mut screen = lab_at(SMALL_PHONE);
    screen.open_lesson("1");
    for label in ["Ten: the piece is one more", "Still nine", "Eight: the cell is used up"] {
        assert!(is_within(screen.find(label), SMALL_PHONE), "{label}");
    }
    let mut rows = screen.widgets();
    rows.retain(|(label, at)| label.contains(" | ") && is_within(*at, SMALL_PHONE));
    assert!(rows.len() >= 2);
    assert!(screen.find("b2").width() >= 44.0, "one tap plays it");

    screen.click_all_later(&["Fold the lesson away", "Systems", "Show the lesson"]);
    screen.click_all_later(&["Still nine", "Continue", "b2", "Continue", "Reset", "Continue"]);
    assert!(is_within(screen.find("Next lesson"), SMALL_PHONE));
    screen.click_later("Next lesson");
    assert_eq!(screen.board(), "....1....");
}

#[test]
fn on_a_phone_the_controls_have_words_and_the_board_its_coordinates_in_every_look() {
    for look in ["classic", "phone", "stars"] {
        let mut screen = Screen::with_theme(look);
        screen.open_lesson("1");
        for size in [SMALL_PHONE, (1280, 720)] {
            screen.resize(size.0, size.1);
            let painted = screen.painted_words();
            for word in ["Pause", "Step", "a", "c", "1", "3"] {
                assert!(painted.contains(&word.to_owned()), "{look} at {size:?} lacks {word}");
            }
        }
    }
}

#[test]
fn a_cards_title_is_painted_whole_at_any_zoom() {
    for size in [(1280, 720), SMALL_PHONE] {
        let mut screen = lab_at(size);
        screen.open_lesson("7");
        for zoom in 0..5 {
            let painted = screen.painted_words();
            let title = "7. Change detection and archetypes".to_owned();
            assert!(painted.contains(&title), "{size:?}, {zoom}");
            if screen.has("Zoom in") {
                screen.click("Zoom in");
            }
        }
    }
}
