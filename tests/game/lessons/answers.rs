//! Each task's answer is held to the rule that its card states, over random games.
//!
//! The rule is written again here, and gives the facts to expect. Those become the checks of a lesson with
//! the same answer, which `tictactoe check-lesson` plays. `ANSWER_GAMES` makes it longer.

use std::{fmt::Write, fs};

use fastrand::Rng;

use super::{WALKS, steps_of};
use crate::{
    cli,
    support::{naive::Naive, scratch, setting},
};

const CENTRE: usize = 4;

/// What has happened in a trial, in the terms that the cards use.
struct Story {
    board: Naive,
    /// The cells that were played, in each round.
    rounds: Vec<Vec<usize>>,
    moves_since_a_win: usize,
    cells_in_lines: usize,
}

impl Story {
    fn round(&self) -> &[usize] {
        self.rounds.last().unwrap()
    }

    fn moves(&self) -> usize {
        self.rounds.concat().len()
    }

    fn play(&mut self, cell: usize, guards_centre: bool) {
        let is_forbidden = guards_centre && cell == CENTRE && self.round().len() < 2;
        if !is_forbidden && self.board.play(cell) {
            self.rounds.last_mut().unwrap().push(cell);
            self.cells_in_lines += self.board.winning().len();
            self.moves_since_a_win =
                if self.board.winning().is_empty() { self.moves_since_a_win + 1 } else { 0 };
        }
    }

    fn owners(&self) -> Vec<String> {
        let owner = |cell: usize| match self.board.cells[cell] {
            '.' => format!("{} Owner = Nobody", self.board.name(cell)),
            player => format!("{} Owner = Player{player}", self.board.name(cell)),
        };
        (0..9).map(owner).collect()
    }

    fn ages(&self, freezes: bool) -> Vec<String> {
        let age = |cell: usize| {
            let played_at =
                self.round().iter().position(|&played| played == cell).filter(|_| freezes);
            let age = played_at.map_or(self.round().len(), |index| index + 1);
            format!("{} Age = {age}", self.board.name(cell))
        };
        let players =
            ["player1", "player2"].map(|name| format!("{name} Age = {}", self.round().len()));
        (0..9).map(age).chain(players).collect()
    }
}

fn printed(lines: impl Iterator<Item = String>) -> String {
    let text = lines.collect::<Vec<_>>().join(" ");
    format!("lab printed = {}", if text.is_empty() { "none" } else { &text })
}

/// The facts that the card of a task promises.
fn promised(task: (&str, usize), story: &Story) -> Vec<String> {
    let moves = story.moves();
    let pieces = story.round().len();
    match task {
        ("part2-filters", 3) => vec![format!("Moves = {moves}")],
        ("part2-composition", 2) => story.ages(false),
        ("part2-composition", 3) => story.ages(true),
        ("part2-commands", 2) => vec![format!("lab count Ghost = {}", story.moves_since_a_win)],
        ("part2-commands", 3) => vec![format!("Seen = {moves}")],
        ("part2-messages", 2) => {
            let rows = story.rounds.concat().into_iter().map(|cell| (cell / 3).to_string());
            vec![format!("Heard = {moves}"), printed(rows)]
        }
        ("part2-messages", 3) => vec![format!("Marked = {}", story.cells_in_lines)],
        ("part2-states", 2) => story.owners(),
        ("part2-states", 3) => {
            let greetings =
                story.rounds.iter().filter(|round| round.len() >= 2).map(|_| "b2!".to_owned());
            [story.owners(), vec![printed(greetings)]].concat()
        }
        ("part2-hierarchy", 2) => {
            let before_another =
                story.rounds.iter().flat_map(|round| round.windows(2).map(|pair| pair[0]));
            vec![printed(before_another.map(|cell| story.board.name(cell)))]
        }
        ("part2-hierarchy", 3) => {
            vec![format!("lab count Flag = {pieces}"), format!("lab count ChildOf = {pieces}")]
        }
        ("part2-parallel", 2) => {
            vec![format!("Taken = {pieces}"), format!("Free = {}", 9 - pieces)]
        }
        ("part2-fast", 3) => vec![format!("Visited = {pieces}")],
        _ => panic!("no rule is written for {task:?}"),
    }
}

fn random_play(rng: &mut Rng) -> Vec<String> {
    let word = |_| match rng.u8(..20) {
        0 => "reset".to_owned(),
        1..4 => "wait".to_owned(),
        4..7 => "b2".to_owned(),
        _ => Naive::new(3, 3, 3).name(rng.usize(..9)),
    };
    (0..18).map(word).collect()
}

/// A `[[step.check]]` that plays `words`.
fn check(task: (&str, usize), mut words: Vec<String>) -> String {
    // That the state outlasts a Reset is the fault which the next step has the student mend.
    words.retain(|word| task != ("part2-states", 2) || word != "reset");
    let board = Naive::new(3, 3, 3);
    let mut story = Story {
        board: board.clone(),
        rounds: vec![Vec::new()],
        moves_since_a_win: 0,
        cells_in_lines: 0,
    };
    for word in &words {
        if word == "reset" {
            story.board = board.clone();
            story.rounds.push(Vec::new());
        } else if let Some(cell) = (0..9).find(|&cell| board.name(cell) == *word) {
            story.play(cell, task.0 == "part2-states");
        }
    }
    let facts = promised(task, &story);
    format!("[[step.check]]\nplay = '{} wait'\nexpect = {facts:?}\n", words.join(" "))
}

#[test]
fn every_answer_keeps_to_its_rule_over_random_games() {
    let games = setting("ANSWER_GAMES", 5);
    let folder = scratch("answers");
    let mut rng = Rng::with_seed(1);
    let mut files = Vec::new();
    for (id, walk) in WALKS {
        for (number, step) in (1..).zip(steps_of(id, walk)) {
            let Some(answer) = step.text("answer") else { continue };
            let mut lesson =
                "version = 2\ntitle = '.'\ngame = '3x3'\nend = '.'\n[[step]]\nsay = '.'\n"
                    .to_owned();
            writeln!(lesson, "code = ''\nanswer = '''\n{answer}'''").unwrap();
            // A move that a rule takes away is no move, though `History` has it for the rest of the pass.
            let refused_centre = "a1 b2 wait wait wait b2".split(' ').map(str::to_owned).collect();
            for words in
                [refused_centre].into_iter().chain((0..games).map(|_| random_play(&mut rng)))
            {
                lesson += &check((id, number), words);
            }
            let file = folder.join(format!("{id}-{number}.toml"));
            fs::write(&file, lesson).unwrap();
            files.push(file.display().to_string());
        }
    }
    let arguments: Vec<_> =
        ["check-lesson"].into_iter().chain(files.iter().map(String::as_str)).collect();
    let (status, out, error) = cli::run(&arguments, b"");
    assert_eq!((status, out.matches("no fault found").count()), (0, 13), "{out}{error}");
}
