//! Each of these is a step's answer with one mistake, and the card must name that mistake.

use super::{asset, at_step, failed_check, reason};

/// A text of the answer, what replaces it, and a part of the reason that the card gives.
type Mistake = (&'static str, &'static str, &'static str);

fn assert_found(step: usize, mistakes: &[Mistake]) {
    let answer = asset(&format!("part3/{step}"));
    let mut game = at_step("part3", step);
    let mut missed = Vec::new();
    for &(right, wrong, expected) in mistakes {
        assert!(answer.contains(right), "{right}");
        let found =
            failed_check(&mut game, &answer.replacen(right, wrong, 1)).map(|_| reason(&mut game));
        if !found.as_ref().is_some_and(|found| found.contains(expected)) {
            missed.push(format!("{right} as {wrong}: {found:?}"));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn a_window_and_a_button() {
    assert_found(
        1,
        &[
            ("\n        .run()", "", "The program has ended"),
            ("commands.spawn(Camera2d);", "", "Camera2d"),
            ("ui.button(", "ui.label(", "There is no button"),
            (
                "if ui.button(\"Click me\").clicked()",
                "ui.button(\"Click me\");",
                "nothing was being clicked",
            ),
            ("println!(\"Clicked\");", "", "printed nothing"),
            ("println!(\"Clicked\");", "loop {}", "Line 22: "),
        ],
    );
}

#[test]
fn cells_and_their_grid() {
    assert_found(
        2,
        &[("0..9", "1..9", "is 8."), ("(Cell(place), Owner::Nobody)", "Cell(place)", "is 0.")],
    );
    assert_found(
        3,
        &[
            ("column in 0..3", "column in 0..2", "The number of buttons is 6."),
            ("ui.horizontal(", "ui.vertical(", "The number of buttons is 9."),
            (
                "    cells: Query<(&Cell, &Owner)>,\n) -> Result {\n    let board = read_board(&cells);",
                ") -> Result {\n    let board = [Owner::Nobody; 9];",
                "no system has a Query",
            ),
        ],
    );
}

#[test]
fn turn_and_placement() {
    assert_found(
        4,
        &[
            (".add_systems(Update, placement)", "", "changed no Owner"),
            (
                "Owner::Player1 => Owner::Player2",
                "Owner::Player1 => Owner::Player1",
                "Turn is still Player1",
            ),
            ("cell.0 == place && ", "", "changed 9 owners"),
            (" && *owner == Owner::Nobody", "", "A second click in row 2, column 2"),
            ("*owner = turn.0;", "*owner = Owner::Player1;", "was player 2's"),
            ("Some(place);", "Some(column * 3 + row);", "looks as it did before"),
            ("=> \"O\"", "=> \"X\"", "look the same"),
        ],
    );
}

#[test]
fn the_result() {
    assert_found(
        5,
        &[
            ("[2, 4, 6]", "[0, 4, 8]", "should now be 2, but it is 0"),
            ("[2, 5, 8]", "[2, 5, 7]", "should now be"),
            ("line.iter().all(", "line.iter().any(", "should now be 0, but it is 1"),
            ("        2\n", "        1\n", "should now be 2, but it is 1"),
            ("        3\n", "        0\n", "should now be 3"),
            (
                "= if has_line(",
                "= if !board.contains(&Owner::Nobody) { 3 } else if has_line(",
                "should now be 1, but it is 3",
            ),
            ("if result.0 != 0 {", "if false {", "The game was over"),
            ("\"O wins\"", "\"X wins\"", "the same texts"),
            ("\"Draw\".to_string()", "format!(\"{} to move\", symbol(turn.0))", "the same texts"),
        ],
    );
}

#[test]
fn reset() {
    assert_found(
        6,
        &[
            ("ui.button(\"Reset\").clicked()", "false", "no button with the text Reset"),
            ("        turn.0 = Owner::Player1;\n", "", "Turn is not as it was"),
            ("*owner = Owner::Nobody;", "", "Owner is not as it was"),
            ("wanted.0 = false;", "", "changed no Owner"),
            (
                "    let has_line",
                "    if result.0 != 0 { return; }\n    let has_line",
                "Result is not as it was",
            ),
        ],
    );
}

#[test]
fn a_rule_of_ones_own() {
    assert_found(
        7,
        &[
            ("is_empty && clicked.0 == Some(4)", "true", "None of the nine cells"),
            ("is_empty && clicked.0 == Some(4)", "false", "went by the plain rules"),
            (
                "        clicked.0 = None;",
                "        let all = [1];\n        clicked.0 = Some(all[owners.count()]);",
                "Line ",
            ),
        ],
    );
}
