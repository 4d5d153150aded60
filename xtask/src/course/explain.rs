//! Explains a failure to a student: first one line that names the fix, and then the evidence.

use std::{path::Path, process::Command, time::Duration};

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};

use super::{Answer, compiler::Build, process};

const MAX_LINES: usize = 20;
const MAX_LINE_LENGTH: usize = 200;

/// Returns the fix and the compiler's first error. Later errors are often only its echoes.
pub fn compile_error(build: &Build, answer: &Answer, headless_game: Option<&Path>) -> String {
    let Some(first) = build.errors().next() else { return compiler_output(build) };
    let advice = headless_game.and_then(|game| workbench_advice(game, build, answer));
    let advice = advice.or_else(|| rustc_advice(first, answer));
    let mut text = advice.map(|advice| advice + "\n\n").unwrap_or_default() + &render(first);
    if let count @ 2.. = build.errors().count() {
        text += &format!("\n\nThat is the first of {count} errors. Mend it, and see which remain.");
    }
    text
}

/// Returns whatever the compiler said, for a failure that is in no line of code.
pub fn compiler_output(build: &Build) -> String {
    let errors: String = build.errors().map(|error| render(error) + "\n").collect();
    errors + &truncate(build.other_output.lines())
}

fn render(error: &Diagnostic) -> String {
    let text = error.rendered.as_deref().unwrap_or(&error.message);
    let text = text.replace("examples/../", "").replace("examples\\../", "");
    // From any of these phrases on, rustc speaks of Bevy's own source, which a beginner cannot use.
    let ends = ["note: required by", "following other types implement", "full name for the type"];
    truncate(text.trim_end().lines().take_while(|line| !ends.iter().any(|end| line.contains(end))))
}

pub fn mentions(error: &Diagnostic, name: &str) -> bool {
    error.rendered.as_ref().is_some_and(|text| text.contains(name))
}

/// Returns the places in the student's own file that `error` points at.
fn spans_in<'a>(error: &'a Diagnostic, answer: &Answer) -> Vec<&'a DiagnosticSpan> {
    let file = format!("../{}", answer.exercise.file_name());
    error.spans.iter().filter(|span| span.file_name.ends_with(&file)).collect()
}

/// The workbench knows a beginner's mistakes by name, where rustc can only say that a trait is missing.
/// It knows only some of Rust, so it is believed only about code that rustc has refused too.
fn workbench_advice(game: &Path, build: &Build, answer: &Answer) -> Option<String> {
    let file = answer.exercise.file_name();
    let copy = build.folder.path().join("exercises").join(&file);
    let mut replay = Command::new(game);
    replay.args(["replay", "--script"]).arg(copy).arg("3x3");
    let output = process::run(replay, "", Duration::from_secs(10)).ok()?.text;
    let (_, after_file) = output.lines().next()?.split_once(&format!("{file}:"))?;
    let (line, after_line) = after_file.split_once(':')?;
    let (_column, advice) = after_line.split_once(": ")?;
    let line = line.parse().ok()?;

    // rustc blames a faulty signature on the line that adds the system.
    let function = function_around(&answer.code, line);
    let covers_line = |span: &DiagnosticSpan| (span.line_start..=span.line_end).contains(&line);
    let rustc_agrees = build.errors().any(|error| {
        spans_in(error, answer).into_iter().any(covers_line)
            || function.is_some_and(|name| mentions(error, name))
    });
    let is_about_workbench = advice.contains("workbench") || advice.starts_with("This is not Rust");
    (rustc_agrees && !is_about_workbench).then(|| format!("Line {line}: {advice}"))
}

/// Returns the name of the last function that begins on or before `line_number`.
fn function_around(code: &str, line_number: usize) -> Option<&str> {
    let lines = code.lines().take(line_number).map(|line| line.trim_start_matches("pub "));
    lines.filter_map(|line| line.strip_prefix("fn ")).last()?.split(['(', '<']).next()
}

fn rustc_advice(error: &Diagnostic, answer: &Answer) -> Option<String> {
    let Some(span) = spans_in(error, answer).into_iter().find(|span| span.is_primary) else {
        let file = answer.exercise.file_name();
        let is_in_check = error.spans.iter().any(|span| span.file_name.ends_with(&file));
        let advice = "Keep the names, the types and each `pub` that the exercise came with: the check uses them.";
        return is_in_check.then(|| advice.to_owned());
    };
    let mut helps = error.children.iter().filter(|child| child.level == DiagnosticLevel::Help);
    let help = helps.find(|help| !help.spans.is_empty()).map(|help| format!(" ({})", help.message));
    let advice = format!("Line {}: {}{}", span.line_start, error.message, help.unwrap_or_default());
    Some(truncate(advice.lines().take(1)))
}

/// In an answer that fails, a function that nothing names is most likely a system that was never added.
pub fn unused_function(build: &Build, answer: &Answer) -> Option<String> {
    build.diagnostics.iter().find_map(|warning| {
        warning.code.as_ref().filter(|lint| lint.code == "dead_code")?;
        let name = warning.message.strip_prefix("function `")?.split('`').next()?;
        let line = spans_in(warning, answer).first()?.line_start;
        let signature = answer.code.split_once(&format!("fn {name}"))?.1.split('{').next()?;
        // A helper is unused for as long as the system that calls it is, so only systems count.
        let system_parameters = ["Query", "Res<", "ResMut<", "Commands", "On<", "Single", "()"];
        system_parameters.into_iter().find(|parameter| signature.contains(parameter))?;
        let call = if signature.contains("On<") {
            format!("app.add_observer({name});")
        } else if answer.code.contains("fn plugin") {
            format!("app.add_systems(RuleLoop, {name}.after(…));")
        } else {
            format!("app.add_systems(…, {name});")
        };
        Some(format!("Line {line}: `{name}` never runs, because nothing adds it. Write `{call}`"))
    })
}

/// Returns what the student's code printed. A line that is repeated is given once, with its count.
pub fn printed(output: &str) -> Option<String> {
    let is_from_bevy = |line: &str| line.starts_with("Encountered a panic");
    let lines: Vec<_> = output.trim().lines().filter(|line| !is_from_bevy(line)).collect();
    let counted = lines.chunk_by(|a, b| a == b).map(|repeats| match repeats.len() {
        1 => format!("    {}", repeats[0]),
        count @ 2..1000 => format!("    {}    ({count} times)", repeats[0]),
        _ => format!("    {}    (over and over)", repeats[0]),
    });
    (!lines.is_empty()).then(|| format!("It printed:\n{}", truncate(counted)))
}

fn truncate(mut lines: impl Iterator<Item = impl AsRef<str>>) -> String {
    let cut = |line: &str| match line.char_indices().nth(MAX_LINE_LENGTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let mut kept: Vec<_> = lines.by_ref().take(MAX_LINES).map(|line| cut(line.as_ref())).collect();
    kept.extend(lines.next().map(|_| "    …".to_owned()));
    kept.join("\n")
}
