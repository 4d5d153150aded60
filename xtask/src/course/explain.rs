//! Words for a student: first one line that names the fix, and then the evidence.

use std::{path::Path, process::Command, time::Duration};

use super::{
    Answer,
    compiler::{Build, Diagnostic},
    process,
};

const MOST_LINES: usize = 20;
const LONGEST_LINE: usize = 200;

/// The fix, and the compiler's first error. Later ones are often only its echoes.
pub fn compile_error(build: &Build, answer: &Answer, headless: Option<&Path>) -> String {
    let Some(first) = build.errors().next() else {
        return compiler_output(build);
    };
    let lead = headless.and_then(|program| from_workbench(program, build, answer));
    let lead = lead.or_else(|| from_rustc(first, answer)).map(|it| it + "\n\n").unwrap_or_default();
    let more = match build.errors().count() {
        1 => String::new(),
        count => format!("\n\nThat is the first of {count} errors. Mend it, and see which remain."),
    };
    format!("{lead}{}{more}", rendered(first))
}

/// Whatever the compiler said, for a failure that is in no line of code.
pub fn compiler_output(build: &Build) -> String {
    build
        .errors()
        .map(rendered)
        .chain([shortened(build.rest.lines())])
        .collect::<Vec<_>>()
        .join("\n")
}

fn rendered(error: &Diagnostic) -> String {
    let text = error.rendered.as_deref().unwrap_or(&error.message);
    let text = text.replace("examples/../", "").replace("examples\\../", "");
    // From any of these on it speaks of Bevy's own source, which a beginner cannot use.
    let is_useful = |line: &&str| {
        let ends =
            ["note: required by", "following other types implement", "full name for the type"];
        !ends.iter().any(|end| line.contains(end))
    };
    shortened(text.trim_end().lines().take_while(is_useful))
}

/// The workbench knows a beginner's mistakes by name, where rustc can only say that a trait is missing.
/// It knows only some of Rust, so it is believed only about code that rustc has refused too.
fn from_workbench(program: &Path, build: &Build, answer: &Answer) -> Option<String> {
    let mut replay = Command::new(program);
    replay.args(["replay", "--script"]).arg(build.path_of(answer)).arg("3x3");
    let output = process::run(replay, "", Duration::from_secs(10)).ok()?.output;
    let (_, fault) = output.lines().next()?.split_once(&format!("{}:", answer.exercise.file()))?;
    let (line, rest) = fault.split_once(':')?;
    let (line, (_column, advice)) = (line.parse().ok()?, rest.split_once(": ")?);

    // rustc blames a faulty signature on the line that adds the system.
    let function = function_around(&answer.code, line);
    let is_about_it = |error: &Diagnostic| {
        let is_here =
            error.spans_in(answer).iter().any(|it| (it.line_start..=it.line_end).contains(&line));
        is_here || function.is_some_and(|name| error.rendered.iter().any(|it| it.contains(name)))
    };
    let is_about_itself = advice.contains("workbench") || advice.starts_with("This is not Rust");
    (!is_about_itself && build.errors().any(is_about_it)).then(|| format!("Line {line}: {advice}"))
}

/// The name of the last function that begins on or before `line`.
fn function_around(code: &str, line: usize) -> Option<&str> {
    let starts =
        code.lines().take(line).filter_map(|it| it.trim_start_matches("pub ").strip_prefix("fn "));
    starts.last()?.split(['(', '<']).next()
}

fn from_rustc(error: &Diagnostic, answer: &Answer) -> Option<String> {
    let Some(span) = error.spans_in(answer).first().copied().filter(|it| it.is_primary) else {
        let is_in_check =
            error.spans.iter().any(|it| it.file_name.ends_with(&answer.exercise.file()));
        let advice = "Keep the names, the types and each `pub` that the exercise came with: the check uses them.";
        return is_in_check.then(|| advice.to_owned());
    };
    let help = error.children.iter().find(|child| child.level == "help" && !child.spans.is_empty());
    let help = help.map(|help| format!(" ({})", help.message)).unwrap_or_default();
    let words = format!("Line {}: {}{help}", span.line_start, error.message);
    Some(shortened(words.lines().take(1)))
}

/// A function that nothing names is, in an answer that fails, most likely a system that was never added.
pub fn unused_function(build: &Build, answer: &Answer) -> Option<String> {
    build.diagnostics.iter().find_map(|warning| {
        warning.code.as_ref().filter(|it| it.code == "dead_code")?;
        let name = warning.message.strip_prefix("function `")?.split('`').next()?;
        let line = warning.spans_in(answer).first()?.line_start;
        let signature = answer.code.split_once(&format!("fn {name}"))?.1.split('{').next()?;
        // A helper is unused for as long as the system that calls it is.
        let is_system = ["Query", "Res<", "ResMut<", "Commands", "On<", "Single", "()"];
        is_system.iter().find(|it| signature.contains(**it))?;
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

/// What the student's code printed, with a line that comes again and again given once.
pub fn printed(output: &str) -> Option<String> {
    let is_bevys = |line: &&str| line.starts_with("Encountered a panic");
    let lines: Vec<_> = output.trim().lines().filter(|line| !is_bevys(line)).collect();
    let counted = |same: &[&str]| match same.len() {
        1 => format!("    {}", same[0]),
        2..1000 => format!("    {}    ({} times)", same[0], same.len()),
        _ => format!("    {}    (over and over)", same[0]),
    };
    let lines: Vec<_> = lines.chunk_by(|a, b| a == b).take(MOST_LINES + 1).map(counted).collect();
    (!lines.is_empty())
        .then(|| format!("It printed:\n{}", shortened(lines.iter().map(String::as_str))))
}

fn shortened<'a>(mut lines: impl Iterator<Item = &'a str>) -> String {
    let cut = |line: &str| match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let mut kept: Vec<_> = lines.by_ref().take(MOST_LINES).map(cut).collect();
    kept.extend(lines.next().map(|_| "    …".to_owned()));
    kept.join("\n")
}
