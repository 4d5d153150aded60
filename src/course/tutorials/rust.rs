//! Rust for a C# programmer. Each step has a small program to mend, and checks what it prints.

use ecs_lab::{Check, TutorialStep};

use super::{
    asset,
    trial::{check_each, fail, message},
};

macro_rules! step {
    ($name:literal, $lines:expr) => {
        TutorialStep::new(vec![prints(&$lines)])
            .with_starter(asset!($name, "-start.rs"))
            .with_answer(asset!($name, ".rs"))
            .with_twin(asset!($name, ".cs"))
    };
}

pub fn values() -> Vec<TutorialStep> {
    vec![
        step!("rust1/1", ["Total: 15"]),
        step!("rust1/2", ["Row 1, column 3", "Score: 15"]),
        step!("rust1/3", ["Player 1", "Player 2"]),
        step!("rust1/4", ["Hello, Ana", "Hello, Ana"]),
    ]
}

pub fn choices() -> Vec<TutorialStep> {
    vec![
        step!("rust2/1", ["X", ".", "O"]),
        step!("rust2/2", ["Player 2 wins", "No winner"]),
        step!("rust2/3", ["Empty: 4", "Mine: 2"]),
    ]
}

fn prints(lines: &'static [&str]) -> Check {
    check_each(message("check-prints", &[("lines", &quoted(lines))]), 1, move |trial, _| {
        if trial.printed == lines {
            Ok(())
        } else if trial.printed.is_empty() {
            fail("failed-printed-nothing", &[])
        } else {
            fail("failed-printed", &[("lines", &quoted(&trial.printed))])
        }
    })
}

/// Quotes the start of each of the first few lines, as code.
fn quoted(lines: &[impl AsRef<str>]) -> String {
    let quote = |line: &str| {
        let start: String = line.chars().filter(|&letter| letter != '`').take(60).collect();
        format!("`{start}`")
    };
    lines.iter().take(6).map(|line| quote(line.as_ref())).collect::<Vec<_>>().join(", ")
}
