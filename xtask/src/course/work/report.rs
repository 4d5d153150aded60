//! What the game finds in a work file: lessons, part three, and the student's own game.

use serde::Deserialize;

use crate::course::page::Page;

/// `tictactoe lessons --json` prints this.
#[derive(Deserialize)]
pub struct Report {
    lessons: Vec<Lesson>,
    pub part_three: Vec<Task>,
    /// The checks of the tutorial that sets the assignment, which has one step.
    assignment: Vec<Task>,
    pub game: Option<OwnGame>,
}

#[derive(Deserialize)]
struct Lesson {
    name: String,
    /// This is only the student's word, since anyone can edit the file.
    finished: bool,
    tasks: Vec<Task>,
}

#[derive(Deserialize)]
pub struct Task {
    step: usize,
    verdict: String,
    pub passed: bool,
}

#[derive(Deserialize)]
pub struct OwnGame {
    pub runs: bool,
    pub error: Option<String>,
    /// The studio's Summary, in Markdown.
    pub summary: String,
    link: Option<String>,
    pub code: String,
}

impl Task {
    fn is_missing(&self) -> bool {
        !self.passed && !self.verdict.starts_with("fails")
    }
}

impl OwnGame {
    /// Returns the link that plays it, unless it is too long for one.
    pub fn link(&self, page: &Page) -> Option<String> {
        Some(page.link(self.link.as_ref()?.split_once('#')?.1))
    }
}

impl Report {
    /// Adds what a `later` file of the same student's has. Each task keeps the better of its two results,
    /// and the later game counts unless only the earlier one runs.
    pub fn merge(mut self, later: Self) -> Self {
        for (own, other) in self.lessons.iter_mut().zip(later.lessons) {
            own.finished |= other.finished;
            merge_tasks(&mut own.tasks, other.tasks);
        }
        merge_tasks(&mut self.part_three, later.part_three);
        let runs = |game: &Option<OwnGame>| game.as_ref().map(|game| game.runs);
        if runs(&later.game) >= runs(&self.game) {
            self.game = later.game;
            self.assignment = later.assignment;
        }
        self
    }

    pub fn lessons_finished(&self) -> usize {
        self.lessons.iter().filter(|lesson| lesson.finished).count()
    }

    pub fn tasks_passed(&self) -> usize {
        self.lessons.iter().flat_map(|lesson| &lesson.tasks).filter(|task| task.passed).count()
    }

    pub fn part_three_passed(&self) -> usize {
        self.part_three.iter().filter(|step| step.passed).count()
    }

    pub fn has_part_three(&self) -> bool {
        !self.part_three.iter().all(Task::is_missing)
    }

    /// Whether the student's game has the parts that the assignment asks for.
    pub fn game_has_its_parts(&self) -> bool {
        self.assignment.iter().all(|step| step.passed)
    }

    /// Says how the student's game did in the assignment's checks.
    pub fn assignment_verdict(&self) -> &str {
        self.assignment.first().map_or("", |step| &step.verdict)
    }

    /// Tells all of it to the student.
    pub fn feedback(&self, page: &Page) -> String {
        let mut text = "\n== Lessons\n\n".to_owned();
        text +=
            "That a lesson is finished is your own word. The code of each task was run again.\n\n";
        for lesson in &self.lessons {
            let progress = if lesson.finished { "finished" } else { "not finished" };
            text += &format!("{:24}{progress}\n", lesson.name);
            for task in &lesson.tasks {
                text += &format!("    task in step {}: {}\n", task.step, task.verdict);
            }
        }
        if self.has_part_three() {
            text += "\n== Part three\n\n";
            for step in &self.part_three {
                text += &format!("step {}: {}\n", step.step, step.verdict);
            }
        }
        if let Some(game) = &self.game {
            text += "\n== Your own game\n\n";
            text += &match &game.error {
                Some(error) => format!("It does not run: {error}\n"),
                None => "It runs.\n".to_owned(),
            };
            text += &format!("The assignment's checks: {}\n", self.assignment_verdict());
            text.extend(game.link(page).map(|link| format!("Play it: {link}\n")));
            text += &format!("\n{}", game.summary);
        }
        text
    }
}

fn merge_tasks(own: &mut [Task], later: Vec<Task>) {
    for (own, later) in own.iter_mut().zip(later) {
        if !own.passed && !later.is_missing() {
            *own = later;
        }
    }
}
