//! Writes the teacher's page, which is one HTML file that needs no server and runs no script.
//!
//! `html!` escapes whatever it is given, so a student's name or code is always text.

mod failures;
mod identical;

use std::path::Path;

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::{failures::CommonFailure, identical::IdenticalAnswers};
use super::student::Student;
use crate::course::verdict::{Mark, Status};
use crate::course::work::{OwnGame, Report};
use crate::course::{Exercise, page::Page};
use crate::files;

pub fn write(path: &Path, students: &[Student], exercises: &[Exercise], page: &Page) -> Result<()> {
    let out_of = exercises.iter().filter(|exercise| !exercise.is_practice()).count();
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { "The class's work" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main {
                h1 { "The class's work" }
                p.note { "Students: " (students.len()) ". The totals are out of " (out_of) "." }
                @if page.is_local() {
                    p.note { "The links lead to " code { "trunk serve" } " on this machine. Give "
                        code { "--page" } " the address of your own page to change that." }
                }
                (marks_section(students, exercises, page))
                (failures_section(&failures::commonest(students), page))
                (identical_section(&identical::find(students)?))
                (games_section(students, page))
            } }
        }
    };
    files::write(path, document.into_string())
}

fn marks_section(students: &[Student], exercises: &[Exercise], page: &Page) -> Markup {
    let has_reports = students.iter().any(|student| student.report.is_some());
    let passes =
        |index: usize| students.iter().filter(|student| student.marks[index].is_pass()).count();
    html! {
        h2 { "Marks" }
        p.note { "✓ passed, ✗ failed, – not handed in. A ✗ opens the student's code and their failing game. "
            "An exercise in brackets is practice." }
        div.scrolls tabindex="0" role="region" aria-label="Marks" { table {
            thead { tr {
                th scope="col" { "Student" }
                th scope="col" { "Total" }
                @for exercise in exercises {
                    th scope="col" title=(exercise.name) {
                        @if exercise.is_practice() { "(" (exercise.number()) ")" } @else { (exercise.number()) }
                    }
                }
                @if has_reports {
                    th scope="col" { "Lessons" }
                    th scope="col" { "Part three" }
                }
            } }
            tbody { @for student in students { tr {
                th scope="row" { bdi { (student.name) } }
                @match student.certain_total() {
                    Ok(total) => td.total { (total) },
                    Err(cause) => td.total title=(cause) { "?" },
                }
                @for mark in &student.marks { (mark_cell(mark, page)) }
                @if has_reports { (report_cells(student.report.as_ref())) }
            } } }
            tfoot { tr {
                th scope="row" { "Passed" }
                td {}
                @for index in 0..exercises.len() { td { (passes(index)) } }
                @if has_reports { td {} td {} }
            } }
        } }
    }
}

fn mark_cell(mark: &Mark, page: &Page) -> Markup {
    let label = format!("{}: {}", mark.exercise.name, mark.verdict.status.label());
    html! {
        @match (mark.verdict.status, page.link_to_failure(mark)) {
            (Status::Passed, _) => td.passed title=(label) { "✓" },
            (Status::Missing, _) => td.missing title=(label) { "–" },
            (_, Some(link)) => td.failed { a href=(link) title=(label) aria-label=(label) { "✗" } },
            (_, None) => td.failed title=(label) { "✗" },
        }
    }
}

fn report_cells(report: Option<&Report>) -> Markup {
    html! {
        td { @if let Some(report) = report { (report.lessons_finished()) } @else { "–" } }
        td {
            @if let Some(report) = report.filter(|report| report.has_part_three()) {
                (report.part_three_passed()) "/" (report.part_three.len())
            } @else { "–" }
        }
    }
}

fn failures_section(failures: &[CommonFailure], page: &Page) -> Markup {
    html! {
        h2 { "The commonest failures" }
        @if failures.is_empty() { p.note { "No answer has failed." } }
        div.cards { @for CommonFailure { example, students } in failures { article {
            h3 { (example.exercise.name) ": " (example.verdict.status.label()) (count(students)) }
            pre { (example.verdict.message) }
            (names(students))
            @if let Some(link) = page.link_to_failure(example) {
                a.button href=(link) {
                    @if example.verdict.replay.is_empty() { "Open the first one's code" } @else { "Replay the first one's game" }
                }
            }
        } } }
    }
}

fn identical_section(groups: &[IdenticalAnswers]) -> Markup {
    html! {
        h2 { "Identical answers" }
        p.note { "These differ only in comments and spacing, and are not what the course leads everyone to write. "
            "That is a reason to ask, and no proof of copying." }
        @if groups.is_empty() { p { "There are none." } }
        div.cards { @for IdenticalAnswers { title, code, students } in groups { article {
            h3 { (title) (count(students)) }
            (names(students))
            details { summary { "The first one's code" } pre { (code) } }
        } } }
    }
}

fn games_section(students: &[Student], page: &Page) -> Markup {
    let games: Vec<(&str, &Report, &OwnGame)> = students
        .iter()
        .filter_map(|student| {
            let report = student.report.as_ref()?;
            Some((&*student.name, report, report.game.as_ref()?))
        })
        .collect();
    html! {
        @if !games.is_empty() { h2 { "Their own games" } }
        div.cards { @for (name, report, game) in games { article {
            h3 { bdi { (name) } @if game.runs { span.passed { "runs" } } @else { span.failed { "does not run" } } }
            @if let Some(error) = &game.error {
                pre { (error) }
            } @else {
                p { "The assignment's checks: " (report.assignment_verdict()) }
            }
            @if !game.summary.is_empty() { details { summary { "The lab's summary" } pre { (game.summary) } } }
            details { summary { "The code" } pre { (game.code) } }
            @if let Some(link) = game.link(page) { a.button href=(link) { "Play it" } }
        } } }
    }
}

fn count(students: &[&str]) -> Markup {
    html! { span { (students.len()) @if students.len() == 1 { " student" } @else { " students" } } }
}

fn names(students: &[&str]) -> Markup {
    html! { ul.names { @for name in students { li { bdi { (name) } } } } }
}
