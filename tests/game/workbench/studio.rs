//! The studio, by real input: a whole game beside its code, its own lab, and a game from a link.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};
use bevy_egui::egui::accesskit::Action;
use ecs_lab::EcsLab;

use super::{GRAVITY, program};
use crate::support::{Play, scratch, window::Screen};

type Way = fn(&mut Screen);

const SCREEN: &str = "The program's screen";

const ECHO: &str = r#"fn system(keys: Res<ButtonInput<KeyCode>>, mouse: Res<ButtonInput<MouseButton>>) {
    if keys.just_pressed(KeyCode::Digit5) { println!("key {}", 2 + 3); }
    if mouse.just_pressed(MouseButton::Left) { println!("click {}", 1 + 1); }
    assert!(!keys.pressed(KeyCode::KeyQ));
}"#;

/// A click anywhere on its screen is recorded by the UI, and then counted by a rule.
const COUNTER: &str = "use bevy::prelude::*; use bevy_egui::*;
#[derive(Component)] struct Tally { clicks: u32 }
#[derive(Resource, Default)] struct Clicked(bool);
fn main() {
    App::new().add_plugins((DefaultPlugins, EguiPlugin::default())).init_resource::<Clicked>()
        .add_systems(Startup, spawn).add_systems(Update, (count, forget).chain())
        .add_systems(EguiPrimaryContextPass, listen).run();
}
fn spawn(mut commands: Commands) { commands.spawn(Camera2d); commands.spawn(Tally { clicks: 70 }); }
fn count(clicked: Res<Clicked>, mut tally: Single<&mut Tally>) { if clicked.0 { tally.clicks += 1; } }
fn forget(mut clicked: ResMut<Clicked>) { clicked.0 = false; }
fn listen(mouse: Res<ButtonInput<MouseButton>>, mut clicked: ResMut<Clicked>) {
    if mouse.just_pressed(MouseButton::Left) { clicked.0 = true; }
}";

pub fn open(mut game: Screen) -> Screen {
    game.click("Make a game");
    game.frames(2);
    game
}

fn run(game: &mut Screen, text: &str) {
    game.write_code(text);
    game.click("Run code");
    game.frames(3);
}

fn drafts(game: &mut Screen) -> Vec<String> {
    game.world_mut().resource_mut::<EcsLab>().drafts().values().cloned().collect()
}

#[test]
fn it_opens_on_a_game_that_runs_and_the_code_has_half_of_the_screen() {
    let mut game = open(Screen::game().sized(1280, 720));
    assert_eq!(game.focused().as_deref(), Some("Make a game"));
    let code = game.find("Rust code");
    assert!(code.width() * code.height() > 1280.0 * 720.0 / 2.0, "{code:?}");
    game.click_later("Run code");
    game.frames(3);
    assert!(game.says("Your code is running") && game.find(SCREEN).min.x > code.max.x);
    assert_eq!(game.focused().as_deref(), Some(SCREEN));
    assert!(drafts(&mut game).is_empty(), "looking is not yet work to keep");
}

#[test]
fn a_screen_reader_reads_the_game_and_presses_its_buttons() {
    let mut game = open(Screen::game());
    game.click_later("Run code");
    game.frames(5);
    assert!(game.has("Score: 0"), "{:?}", game.widgets());
    game.request(Action::Click, "Click me");
    game.frames(4);
    game.click_later("Click me");
    game.frames(4);
    assert!(game.has("Score: 2"), "{:?}", game.widgets());
}

#[test]
fn on_a_phone_run_turns_to_the_game_and_an_error_turns_back() {
    let mut game = open(Screen::game().sized(390, 720));
    run(&mut game, &program(ECHO));
    assert!(game.has(SCREEN) && !game.has("Rust code"));
    game.click("Code");
    assert!(!game.has(SCREEN) && game.says("Your code is running"));
    game.click("Game");
    game.click_later(SCREEN);
    game.type_key(KeyCode::KeyQ, "q");
    game.frames(3);
    assert!(game.says("Line 4: ") && game.has("Rust code"));
}

#[test]
fn the_program_has_the_keys_and_the_pointer_only_while_it_has_the_focus() {
    let mut game = open(Screen::game());
    run(&mut game, &program(ECHO));
    assert!(game.wants_a_frame() && !game.says("click 2"));
    game.type_key(KeyCode::Digit5, "5");
    game.click_later(SCREEN);
    assert!(game.says("key 5\nclick 2"), "{:?}", game.widgets());

    game.press(KeyCode::F6, Key::F6);
    game.type_key(KeyCode::KeyQ, "q");
    assert!(game.has(SCREEN));
    game.click_later(SCREEN);
    game.type_key(KeyCode::KeyQ, "q");
    game.frames(3);
    assert!(game.says("Line 4: ") && game.says("key 5") && !game.has(SCREEN));
}

/// Presses `button` by Enter, and stops at the first frame in which the widget `label` has the focus.
fn send_focus(game: &mut Screen, button: &str, label: &str) {
    game.request(Action::Focus, button);
    game.frames(3);
    game.key(KeyCode::Enter, Key::Enter, ButtonState::Pressed);
    game.key(KeyCode::Enter, Key::Enter, ButtonState::Released);
    let has_arrived = (0..10).any(|_| {
        game.frames(1);
        game.focused().as_deref() == Some(label)
    });
    assert!(has_arrived, "the focus is on {:?}", game.focused());
}

#[test]
fn a_key_in_the_very_next_frame_stays_with_the_widget_that_has_just_got_the_focus() {
    let keys = [(KeyCode::Tab, Key::Tab), (KeyCode::ArrowUp, Key::ArrowUp)];
    let mut game = open(Screen::game());
    game.write_code(&program(ECHO));
    for (code, key) in keys.iter().cloned().chain([(KeyCode::Escape, Key::Escape)]) {
        send_focus(&mut game, "Run code", SCREEN);
        game.press(code, key);
        assert_eq!(game.focused().as_deref(), Some(SCREEN), "{code:?}");
    }
    for (code, key) in keys {
        send_focus(&mut game, "Comment out", "Rust code");
        game.press(code, key);
        assert_eq!(game.focused().as_deref(), Some("Rust code"), "{code:?}");
    }
}

#[test]
fn no_key_reaches_the_real_match_wherever_the_focus_is() {
    let mut game = open(Screen::after("b2 a1"));
    run(&mut game, &program(ECHO));
    for _ in 0..5 {
        for (code, text) in [(KeyCode::Digit3, "3"), (KeyCode::KeyR, "r"), (KeyCode::KeyL, "l")] {
            game.type_key(code, text);
        }
        game.chord(&[Key::Control], KeyCode::KeyZ, "z");
        game.enter();
        game.press(KeyCode::F6, Key::F6);
    }
    (0..3).for_each(|_| game.escape());
    assert!(!game.has("Reset"));
    game.click_later("Close the studio");
    game.frames(40);
    assert!(game.has("Reset") && !game.has("Close the lab"));
    assert!(!game.wants_a_frame());
    assert_eq!(game.board(), Screen::after("b2 a1").board());
}

#[test]
fn a_program_leads_from_the_panel_to_the_studio_and_every_way_out_stops_it() {
    let ways: [(Way, &str); 4] = [
        (|game| game.click("Stop"), "Close the studio"),
        (|game| game.click("Close the studio"), "Close the lab"),
        (|game| run(game, GRAVITY), "Back to the real game"),
        (|game| game.open_lesson("1"), "Leave the lesson"),
    ];
    for (way, then_shown) in ways {
        let mut game = Screen::game();
        game.type_key(KeyCode::KeyL, "l");
        game.tab("Workbench");
        run(&mut game, &program(ECHO));
        assert!(game.has(SCREEN));
        way(&mut game);
        game.frames(4);
        assert!(!game.has(SCREEN) && game.has(then_shown), "{then_shown}");
    }
}

#[test]
fn the_lab_pauses_and_steps_the_programs_own_world() {
    let mut game = open(Screen::game());
    run(&mut game, COUNTER);
    game.click("Lab");
    game.click("Pause");
    game.click_later(SCREEN);
    game.tab("Entities");
    assert!(game.says("70") && !game.says("Owner"), "{:?}", game.widgets());
    game.click_later("Step");
    game.frames(3);
    assert!(game.says("71"), "{:?}", game.widgets());
    game.tab("Systems");
    assert!(game.says("tally.clicks += 1") && game.says("listen"), "{:?}", game.widgets());

    // Leaving the page lets the game run on.
    game.click("Code");
    game.click_later(SCREEN);
    game.frames(3);
    game.click("Lab");
    game.tab("Entities");
    assert!(game.has("Pause") && !game.says("71"), "{:?}", game.widgets());
}

#[test]
fn an_experiment_on_the_program_is_undone_and_the_program_goes_on() {
    let mut game = open(Screen::game().sized(1800, 1200));
    run(&mut game, COUNTER);
    game.click("Lab");
    game.tab("Entities");
    let (_, row) = game.widget(|label| label.contains("70")).unwrap();
    game.click_at(row.center());
    game.click_later("Tally.clicks");
    game.type_over("500");
    game.frames(3);
    assert_eq!(game.text_in("Tally.clicks"), "500");
    game.click("Undo it all");
    game.frames(3);
    game.click_later(SCREEN);
    game.frames(3);
    game.tab("Entities");
    assert!(game.says("71") && !game.says("501"), "{:?}", game.widgets());
}

#[test]
fn a_watch_on_the_programs_own_component_names_the_system_and_pauses_it() {
    let mut game = open(Screen::game().sized(1800, 1200));
    run(&mut game, COUNTER);
    game.click("Lab");
    game.tab("Watch");
    for start in ["Camera2d ", "Tally ", "Watch Tally "] {
        let (label, _) = game.widget(|label| label.starts_with(start)).unwrap();
        game.click_later(&label);
    }
    game.click_later("Pause when it becomes");
    game.type_over(">= 72");
    for _ in 0..3 {
        game.click_later(SCREEN);
        game.frames(3);
    }
    assert!(game.says("Paused at a change of Tally"), "{:?}", game.widgets());
    assert!(game.says(", count: ") && game.says("71 … 72"), "{:?}", game.widgets());
}

#[test]
fn the_summary_says_what_each_system_reads_and_writes() {
    let mut game = open(Screen::game());
    run(&mut game, COUNTER);
    game.click("Lab");
    game.tab("Summary");
    let (summary, _) = game.widget(|label| label.starts_with("## ")).unwrap();
    let expected = "## Components\n\n- `Tally { clicks: u32 }`\n\n## Resources\n\n- `Clicked(bool)`\n\n\
        ## Systems\n\n| System | Runs in | Reads | Writes |\n|---|---|---|---|\n\
        | `spawn` | `Startup` |  | `Commands` |\n\
        | `count` | `Update` | `Clicked` | `Tally` |\n\
        | `forget` | `Update` |  | `Clicked` |\n\
        | `listen` | `EguiPrimaryContextPass` | `ButtonInput<MouseButton>` | `Clicked` |\n";
    assert_eq!(summary, expected);
}

#[test]
fn it_goes_back_to_the_users_program_and_not_to_a_newer_plugin() {
    let folder = scratch("studio draft");
    let mut game = open(Screen::saving_in(&folder));
    game.write_code(COUNTER);
    game.world_mut().resource_mut::<EcsLab>().open_draft(GRAVITY);
    game.frames(3);
    assert_eq!(open(Screen::saving_in(&folder)).text_in("Rust code"), COUNTER);
}

#[test]
fn a_shared_game_waits_for_play_and_becomes_a_draft_only_when_asked() {
    let shared = program(ECHO);
    let mut game = Screen::game();
    game.world_mut().resource_mut::<EcsLab>().open_shared_game(&shared);
    game.frames(3);
    assert!(!game.has(SCREEN) && !game.has("Rust code"));
    game.click("Play");
    game.frames(3);
    let screen = game.find(SCREEN);
    assert!(screen.width() > 1300.0 && screen.min.y >= game.find("A shared game").max.y);

    game.type_key(KeyCode::KeyQ, "q");
    game.frames(3);
    assert!(game.says("Line 4: ") && drafts(&mut game).is_empty());
    game.click_later("Play");
    game.click_later("See how it works");
    game.frames(2);
    assert!(game.says("Your code is running") && game.has(SCREEN));
    assert_eq!(drafts(&mut game), [shared]);
}

#[test]
fn every_page_keeps_its_buttons_apart_at_any_size() {
    for (width, height) in [(320, 480), (390, 720), (760, 360), (1280, 720)] {
        let mut game = open(Screen::game()).sized(width, height);
        run(&mut game, &program(ECHO));
        for page in ["Lab", "Drafts", "Reference", "Code"] {
            game.click_later(page);
            let mut labels =
                vec!["Code", "Lab", "Drafts", "Reference", "Run code", "Close the studio"];
            labels.extend(
                (page == "Code").then_some(["Stop", "Find", "Rust code"]).into_iter().flatten(),
            );
            let widgets: Vec<_> =
                labels.iter().map(|label| (label.to_string(), game.find(label))).collect();
            for (index, widget) in widgets.iter().enumerate() {
                game.assert_clear(widget, &widgets[..index], page);
            }
        }
    }
}
