//! The lab, worked through its own buttons. Whatever Break it offers to add or to edit stays as it was made.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use fastrand::Rng;
use tictactoe::{GamePlugin, GameSet, resources, rules::Player};

use crate::support::{Play, headless, setting, window::Screen};

#[path = "../../examples/own_system.rs"]
#[allow(dead_code, reason = "the example's `main`")]
mod own_system;

fn paused_after(game: &str) -> Screen {
    let mut screen = Screen::loaded(game);
    screen.click_all(&["ECS lab", "Pause"]);
    screen
}

/// Clicks the row of the entity with this name, in the lab's table.
fn click_row(screen: &mut Screen, name: &str) {
    let (_, row) = screen.widget(|label| label.split(" | ").nth(1) == Some(name)).unwrap();
    screen.click_at(row.center());
}

/// The names of the entities whose rows are lit.
fn lit_rows(screen: &mut Screen) -> Vec<String> {
    let mut names: Vec<_> =
        screen.lit().iter().filter_map(|row| Some(row.split(" | ").nth(1)?.to_owned())).collect();
    names.sort();
    names
}

fn names(screen: &mut Screen) -> String {
    let world = screen.world_mut();
    let mut names: Vec<_> = world.query::<&Name>().iter(world).map(Name::to_string).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn stepped_games_end_as_unstepped_ones_do() {
    for (header, moves) in
        [("3x3", "b2 a1 b2 c1 a3 a2 c2 b1 b3 c3"), ("4x3k3", "a1 a2 b1 b2 c1 c2")]
    {
        let mut stepped = paused_after(header);
        let mut plain = headless();
        plain.load(header);
        for cell in moves.split(' ') {
            stepped.click(cell);
            stepped.click_all(&["Step"; 3]);
            plain.play(cell);
            let state = |app: &mut App| {
                (app.board(), app.winning(), app.turn(), app.result(), app.history(), app.refusal())
            };
            assert_eq!(state(&mut stepped), state(&mut plain));
        }
    }
}

#[test]
fn each_step_shows_its_changes_and_the_state_in_between() {
    let mut screen = paused_after("a1 a2 b1 b2");
    screen.click("c1");
    assert!(screen.says("Actions: [] -> [c1]"));
    screen.click("Step");
    assert!(screen.says("PendingMove: None -> Some(at: c1") && screen.says("c1, empty"));
    screen.click("Step");
    assert!(screen.says("c1 Owner: Nobody -> Player1") && screen.says("c1, Player 1"));
    assert!(screen.says("pub fn placement(") && screen.says("turn = 1 - turn;"));
    assert_eq!(screen.result(), resources::Result::Ongoing);
    screen.click("Step");
    assert!(screen.says("Result: Ongoing -> Player1Won"));

    assert!(screen.says("The Commands of result_check were applied"));
    assert!(screen.has("a1 Winning: added"));

    screen.tab("Archetypes");
    assert!(screen.says("Cell + Name + Owner + Winning") && screen.has("a1, b1"));
}

#[test]
fn going_back_shows_a_recording_that_cannot_be_played() {
    let mut screen = paused_after("");
    screen.click("b2");
    screen.click_all(&["Step"; 3]);
    screen.click_all(&["Back", "Back"]);
    assert!(screen.says("b2, empty"));
    screen.click("a1");
    screen.type_key(KeyCode::KeyR, "r");
    screen.click("Run");
    assert_eq!(screen.history(), "3x3k3 b2");
    assert!(screen.says("b2, Player 1"));
}

#[test]
fn clicks_outlast_any_pause_and_closing_in_mid_pass() {
    let mut screen = paused_after("");
    screen.click_all(&["a1", "c3"]);
    screen.frames(200);
    screen.sleep(Duration::from_secs(86_400));
    screen.click("Step");
    assert_eq!(screen.board(), ".........");
    screen.escape();
    assert_eq!(screen.board(), "1.......2");
}

#[test]
fn slow_motion_takes_a_step_a_second_and_then_rests() {
    let mut screen = paused_after("");
    screen.click_all(&["Slow", "b2"]);
    assert_eq!(screen.board(), ".........");
    screen.sleep(Duration::from_secs(1));
    screen.update();
    assert_eq!(screen.board(), "....1....");
    screen.frames(100);
    assert!(!screen.wants_a_frame());
}

#[test]
fn an_open_lab_rests_too() {
    let mut screen = paused_after("");
    screen.click_all(&["Run", "b2"]);
    screen.frames(40);
    assert!(screen.says("b2, Player 1") && !screen.wants_a_frame());
}

#[test]
fn pointing_at_a_cell_lights_its_row_even_among_400() {
    let mut screen = paused_after("20x20");
    screen.click("Entities");
    let cell = screen.find("t20").center();
    screen.point(cell);
    screen.frames(3);
    assert_eq!(lit_rows(&mut screen), ["t20"]);
    assert!(!screen.says("| a1 |"), "rows out of view are not drawn");
}

#[test]
fn in_the_wrong_order_the_result_lags_a_pass() {
    let mut screen = paused_after("a1 a2 b1 b2");
    screen.click_all(&["Break it", "Run result_check earlier", "c1"]);
    screen.click_all(&["Step"; 3]);
    assert_eq!(screen.board(), "11122....");
    assert_eq!(screen.result(), resources::Result::Ongoing);
    screen.click_all(&["Step"; 2]);
    assert_eq!(screen.result(), resources::Result::Player1Won);
}

#[test]
fn an_experiment_is_a_sandbox_with_one_way_out() {
    #[derive(Resource, Default)]
    struct Reactions(u32);

    let mut screen = paused_after("b2");
    screen.init_resource::<Reactions>();
    screen
        .add_systems(Update, (|mut count: ResMut<Reactions>| count.0 += 1).in_set(GameSet::React));
    screen.click_all(&["Run", "Break it", "placement on"]);
    screen.insert_resource(Reactions(0));

    screen.click_all(&["c3", "Edit an entity", "Owner = Player2"]);
    screen.click_all(&["Edit resources", "Turn = Player1", "Result = Draw"]);
    assert_eq!((screen.board().as_str(), screen.turn()), ("2...1....", Player::Player1));
    assert_eq!(screen.result(), resources::Result::Draw);
    assert_eq!(screen.world().resource::<Reactions>().0, 0);

    screen.click_all(&["Back to the real game", "a3"]);
    assert_eq!((screen.board().as_str(), screen.history().as_str()), ("....1.2..", "3x3k3 b2 a3"));
    assert!(screen.world().resource::<Reactions>().0 > 0);
}

#[test]
fn no_run_of_experiments_panics_or_harms_the_real_game() {
    let parts = [
        " = ",
        " on",
        " off",
        " earlier",
        " later",
        ", empty",
        "Step",
        "Back",
        "Run",
        "Pause",
        "Reset",
        "Switch systems",
        "Edit ",
        "Add ",
        "Remove ",
        "pawn",
        "choose another",
        "OK",
        "Cell.",
        "Actions.",
        "PendingMove.",
        "History",
        "Rules",
        "Undo",
        "player",
    ];
    let typed = ["0", "2", "200", "255", "-1", "z99", "b2", "4x4k4", "20x20 t20 t20", "b2 a1 z26"];
    let mut rng = Rng::with_seed(3);
    let mut screen = paused_after("b2 a1");
    screen.click("Break it");
    for round in 0..setting("EXPERIMENT_ROUNDS", 2) {
        screen.click_all(&["Edit resources", "Turn = Player2"]);
        if round % 2 == 1 {
            screen.seat(Player::Player2, "Hard");
        }
        for _ in 0..60 {
            let mut widgets = screen.widgets();
            widgets.retain(|(label, _)| {
                parts.iter().any(|part| label.contains(part))
                    && !label.contains("real game")
                    && label != "Steps"
            });
            screen.send_click(rng.choice(widgets).unwrap().1.center());
            screen.frames(2);
            if screen.is_typing() {
                screen.type_over(rng.choice(typed).unwrap());
            }
        }
        screen.click("Close the lab");
        assert_eq!(screen.board(), "2...1....");
        assert_eq!(screen.history(), "3x3k3 b2 a1");
        assert_eq!(names(&mut screen), "a1 a2 a3 b1 b2 b3 c1 c2 c3 player1 player2");
        screen.click_all(&["ECS lab", "Break it"]);
    }
}

#[test]
fn a_students_system_and_component_appear_everywhere() {
    let mut screen = Screen::with(|app| {
        app.add_plugins((GamePlugin, own_system::plugin));
    });
    screen.click("Pause");
    assert!(screen.find("placement").max.y <= screen.find("number_the_moves").min.y);
    assert!(screen.find("number_the_moves").max.y < screen.find("result_check").min.y);

    screen.click("b2");
    screen.click_all(&["Step"; 3]);
    assert!(screen.says("fn number_the_moves("));
    assert!(screen.says("They wait for the next sync point"));
    screen.click("Step");
    assert!(screen.says("b2 MoveNumber: added as 1"));

    screen.click("Entities");
    assert!(screen.says("| b2 | row: 1, column: 1 | Player1 |  | 1"));
    screen.click("number_the_moves");
    assert_eq!(lit_rows(&mut screen), ["a1", "a2", "a3", "b1", "b3", "c1", "c2", "c3"]);
}

#[test]
fn on_a_phone_the_lab_is_a_sheet_under_the_board() {
    let mut screen = paused_after("");
    for (width, height) in [(390, 844), (320, 480)] {
        screen.resize(width, height);
        let close = screen.find("Close the lab");
        assert!(screen.find("c3").max.y < close.min.y && close.max.x <= width as f32);
        assert_eq!(close.min.y, screen.find("Run").min.y);
    }
}

#[test]
fn players_marks_and_the_state_are_in_the_world() {
    let mut screen = paused_after("a1 b2 b1");
    screen.seat(Player::Player1, "Hard");
    screen.in_menu("Game", &["Warn of threats"]);
    screen.click("Hint");
    screen.tab("Archetypes");
    for kinds in ["Computer + Name + Seat", "LastMove + Name", "Hint + MustBlock + Name"] {
        assert!(screen.says(kinds), "{kinds}");
    }
    screen.open_link("b2");
    screen.tab("Resources");
    assert!(screen.has("State<BoardState>") && screen.has("Link"));
}

#[test]
fn a_scroll_bar_that_is_squeezed_to_nothing_can_be_clicked() {
    let mut screen = Screen::game();
    screen.world_mut().resource_mut::<tictactoe::Lab>().open_lesson("1");
    let mut clicked = 0;
    for (width, height) in [(300, 320), (300, 400), (340, 360), (390, 440), (500, 300)] {
        screen.resize(width, height);
        screen.frames(10);
        let bars = screen.nodes().filter(|node| node.role() == Role::ScrollBar);
        let squeezed: Vec<_> =
            bars.filter_map(|node| node.bounds()).filter(|bar| bar.height() < 2.0).collect();
        for bar in squeezed {
            screen.click_at(Vec2::new(bar.x1 as f32 - 1.0, bar.y0 as f32 - 1.0));
            clicked += 1;
        }
    }
    assert!(clicked > 0 && screen.says("1. Entities"));
}

#[test]
fn a_player_that_was_despawned_comes_back_however_the_experiment_ends() {
    for (ending, board) in
        [("Back to the real game", "....1...."), ("link", "1..2....."), ("lesson", "11.22....")]
    {
        let mut screen = paused_after("b2");
        screen.click("Entities");
        click_row(&mut screen, "player2");
        screen.click_all(&["Spawn a copy", "Remove Seat", "Entities"]);
        click_row(&mut screen, "player1");
        screen.click("Despawn it");
        assert!(names(&mut screen).ends_with("c3 player2 player2"));

        match ending {
            "link" => screen.open_link("a1 a2"),
            "lesson" => screen.open_lesson("5"),
            _ => screen.click(ending),
        }
        assert!(names(&mut screen).ends_with("c3 player1 player2"), "{ending}");
        assert_eq!(screen.board(), board);
    }
}

#[test]
fn slow_motion_is_not_called_a_pause() {
    let mut screen = Screen::game();
    screen.click_all(&["ECS lab", "Slow"]);
    assert!(screen.says("takes a step about every second") && !screen.says("paused"));
}

#[test]
fn a_system_that_may_write_a_resource_is_among_those_that_can_read_it() {
    let mut screen = Screen::game();
    screen.click_all(&["ECS lab", "placement", "PendingMove"]);
    let in_the_diagram =
        |(label, at): &(String, Rect)| label == "placement, system" && at.min.x > 720.0;
    assert_eq!(screen.widgets().iter().filter(|widget| in_the_diagram(widget)).count(), 2);
}

fn editing(name: &str, mut screen: Screen) -> Screen {
    screen.click_all(&["ECS lab", "Entities"]);
    click_row(&mut screen, name);
    screen
}

#[test]
fn each_component_that_is_offered_stays() {
    let mut screen = editing("player2", Screen::game());
    screen.resize(1800, 1400);
    let mut added = Vec::new();
    loop {
        screen.click_later("Add a component");
        let Some((label, _)) = screen.widget(|label| label.starts_with("Add ")) else { break };
        screen.click_later(&label);
        let kind = label.replacen("Add ", "", 1);
        screen.frames(5);
        assert!(screen.has(&format!("Remove {kind}")), "{kind} after {added:?}");
        added.push(kind);
    }
    assert!(added.len() >= 10, "{added:?}");
    screen.click("Close the lab");
    assert_eq!(screen.board(), ".........");
    assert!(!screen.says(" computer's") && !screen.says("Hint: "));
}

#[test]
fn a_computer_that_is_edited_plays_at_its_new_level_until_the_experiment_ends() {
    let mut screen = Screen::game();
    screen.seat(Player::Player2, "Hard");
    let mut screen = editing("player2", screen);
    screen.click_later("Computer = Medium");
    screen.frames(3);
    screen.click("b2");
    assert!(screen.has("Medium computer's turn"));
    screen.let_the_computer_finish();
    assert_eq!(screen.board().matches('2').count(), 1);

    screen.click_all(&["Close the lab", "b2"]);
    assert!(screen.has("Hard computer's turn"));
}

#[test]
fn a_move_that_is_typed_into_history_stays() {
    let mut screen = Screen::game();
    screen.click_all(&["ECS lab", "Break it", "Edit resources", "History"]);
    screen.type_over("3x3k3 b2");
    screen.frames(5);
    assert_eq!(screen.history(), "3x3k3 b2");
}

#[test]
fn a_watch_stops_a_move_between_its_placement_and_its_result() {
    let mut screen = Screen::loaded("a1 a2 b1 b2").sized(1800, 1200);
    screen.click("ECS lab");
    screen.tab("Watch");
    screen.click_all_later(&["Watch Turn", "Pause at each change"]);
    screen.click_later("c1");
    screen.frames(3);
    assert!(screen.says("Paused at a change of Turn.") && screen.says(", placement: "));
    assert_eq!(screen.result(), resources::Result::Ongoing);
    screen.click_later("Run on");
    screen.frames(3);
    assert_eq!(screen.result(), resources::Result::Player1Won);
}
