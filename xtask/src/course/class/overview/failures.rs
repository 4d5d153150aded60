//! Groups the failed answers by what went wrong. Every student meets the same games, and a failing game is
//! cut down to its shortest, so one mistake mostly gives one message.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::course::class::student::Student;
use crate::course::verdict::{Mark, Status};

const MAX_FAILURES: usize = 20;

pub struct CommonFailure<'a> {
    /// The mark of the first of the students.
    pub example: &'a Mark,
    pub students: Vec<&'a str>,
}

/// Lists the failures that most students have, the commonest first.
pub fn commonest<'a>(students: &'a [Student]) -> Vec<CommonFailure<'a>> {
    let mut groups = BTreeMap::new();
    for student in students {
        for mark in student.marks.iter().filter(|mark| !mark.is_pass() && mark.code.is_some()) {
            let group = groups.entry((&mark.exercise, what_went_wrong(mark)));
            let group = group.or_insert(CommonFailure { example: mark, students: Vec::new() });
            group.students.push(&student.name);
        }
    }
    let mut failures: Vec<_> = groups.into_values().collect();
    failures.sort_by_key(|failure| Reverse(failure.students.len()));
    failures.truncate(MAX_FAILURES);
    failures
}

/// Returns the message without what differs between two students who have made one mistake: the number
/// of the line, and the names that they have given their systems.
fn what_went_wrong(mark: &Mark) -> String {
    let message = &mark.verdict.message;
    let message =
        message.strip_prefix("Line ").unwrap_or(message).trim_start_matches(char::is_numeric);
    match mark.verdict.status {
        Status::Wrong => message.split('`').step_by(2).collect(),
        _ => message.to_owned(),
    }
}
