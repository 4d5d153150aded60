//! The computer, in the running game.

use std::{collections::HashSet, time::Duration};

use tictactoe::{
    resources,
    rules::{Geometry, Player},
};

use crate::support::{Play, window::Screen};

fn moves(screen: &Screen) -> usize {
    screen.world().resource::<resources::History>().moves.len()
}

#[test]
fn hard_never_loses_on_3x3_against_any_line_from_either_side() {
    fn explore(screen: &mut Screen, hard: Player, game: &str, seen: &mut HashSet<String>) {
        screen.load(game);
        if screen.turn() == hard {
            screen.let_the_computer_move();
        }
        assert_ne!(screen.result().winner(), Some(hard.other()), "{}", screen.history());
        let board = screen.board();
        let game = screen.history();
        if screen.result() == resources::Result::Ongoing && seen.insert(board.clone()) {
            assert_eq!(screen.turn(), hard.other(), "it did not answer {game}");
            let cells = Geometry::default().coords().zip(board.chars());
            for (at, _) in cells.filter(|(_, owner)| *owner == '.') {
                explore(screen, hard, &format!("{game} {at}"), seen);
            }
        }
    }

    for hard in [Player::Player1, Player::Player2] {
        let mut screen = Screen::game();
        let mut seen = HashSet::new();
        screen.seat(hard, "Hard");
        explore(&mut screen, hard, "", &mut seen);
        assert!(seen.len() > 15);
    }
}

#[test]
fn it_opens_unprompted_and_a_person_cannot_move_for_it() {
    let mut screen = Screen::game();
    screen.seat(Player::Player1, "Easy");
    screen.let_the_computer_move();
    screen.click_all(&["Reset", "a1"]);
    assert_eq!(moves(&screen), 0);
    // A sleeping app runs a frame only when one is asked for.
    while screen.wants_a_frame() {}
    assert_eq!(moves(&screen), 1);
}

#[test]
fn a_reset_or_an_undo_while_it_thinks_discards_the_move() {
    let mut screen = Screen::loaded("15x15");
    screen.seat(Player::Player2, "Hard");
    for way_out in ["Undo", "Reset"] {
        screen.click("h8");
        assert_eq!(moves(&screen), 1, "it is still thinking");
        screen.click(way_out);
        screen.let_the_computer_move();
        assert_eq!(screen.history(), "15x15k5");
    }
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_redo_comes_forward_to_it() {
    let mut screen = Screen::game();
    screen.seat(Player::Player2, "Medium");
    screen.click("b2");
    screen.sleep(Duration::from_secs(600));
    screen.frames(40);
    let game = screen.history();
    assert_eq!(moves(&screen), 2, "exactly one move, however long the tab was hidden");
    screen.click("Undo");
    screen.let_the_computer_move();
    assert_eq!(screen.history(), "3x3k3");
    screen.click("Redo");
    assert_eq!(screen.history(), game);
}

#[test]
fn two_computers_play_a_game_out() {
    let mut screen = Screen::game();
    screen.seat(Player::Player1, "Hard");
    screen.seat(Player::Player2, "Hard");
    (0..9).for_each(|_| screen.let_the_computer_move());
    assert_eq!(screen.result(), resources::Result::Draw);
}

#[test]
fn it_stands_still_during_an_experiment() {
    let mut screen = Screen::game();
    screen.seat(Player::Player2, "Easy");
    screen.click_all(&["ECS lab", "Break it", "Edit resources", "Turn = Player2"]);
    screen.let_the_computer_move();
    screen.let_the_computer_move();
    assert_eq!(screen.board(), ".........");
}

#[test]
fn at_five_frames_a_second_hard_still_holds_the_draw_on_5x5() {
    let mut screen = Screen::loaded("5x5k4 c1 a3 c2");
    screen.seat(Player::Player2, "Hard");
    while moves(&screen) == 3 {
        screen.sleep(Duration::from_millis(200));
    }
    let reply = screen.history().split(' ').next_back().unwrap().to_owned();
    assert!(["a2", "c4"].contains(&reply.as_str()), "{reply}");
}

#[test]
fn the_first_screen_offers_the_computer_and_then_names_it() {
    for (width, height) in [(1360, 850), (390, 844), (720, 340)] {
        let mut screen = Screen::game().sized(width, height);
        let cell = screen.find("b2");
        screen.click_all(&["Play the computer", "b2"]);
        assert!(screen.has("Medium computer's turn"));
        assert_eq!(screen.find("b2"), cell, "the board stays still");
        let painted = screen.painted_words().join(" ").replace("Medium computer's turn", "");
        assert_eq!(painted.matches("Medium computer").count(), 2, "on its card and on the button");
        screen.let_the_computer_move();
        assert_eq!(moves(&screen), 2);

        screen.click_later("Medium computer");
        assert!(screen.has("Computer:") && screen.lit().contains(&"Medium".to_owned()));
    }
}

#[test]
fn two_computers_of_one_level_are_told_apart() {
    let mut screen = Screen::loaded("a1 a2 b1 b2 c1");
    screen.seat(Player::Player1, "Hard");
    assert!(screen.has("Hard computer wins"));
    screen.seat(Player::Player2, "Hard");
    assert!(screen.has("Hard computer 1 wins"));
    assert_eq!(screen.title(), "Tic Tac Toe — Player 1 wins");
}
