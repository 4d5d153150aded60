//! Marks a whole class, a student at a time on each core.

use std::{collections::BTreeSet, sync::Mutex, thread};

use anyhow::{Context, Result, anyhow};

use super::student::Student;
use crate::course::verdict::{Mark, Verdicts};
use crate::course::{Answer, Exercise, marker::Marker};

/// Gives each student a mark for each of `exercises`.
pub fn mark_all(marker: &Marker, students: &mut [Student], exercises: &[Exercise]) -> Result<()> {
    let mut verdicts = Verdicts::new();
    loop {
        let doubtful_answers = |student: &Student| -> Vec<Answer> {
            student.candidates.iter().filter_map(|file| file.next_to_mark(&verdicts)).collect()
        };
        let mut batches: Vec<_> =
            students.iter().map(|student| (&*student.name, doubtful_answers(student))).collect();
        batches.retain(|(_, answers)| !answers.is_empty());
        if batches.is_empty() {
            break;
        }
        eprintln!("Finding which exercises some files answer");
        add_verdicts(marker, &batches, &mut verdicts)?;
    }

    for student in students.iter_mut() {
        student.choose_answers(exercises, &verdicts);
    }
    eprintln!("Marking");
    let batches: Vec<_> =
        students.iter().map(|student| (&*student.name, student.answers.clone())).collect();
    add_verdicts(marker, &batches, &mut verdicts)?;
    for student in students {
        let mark = |exercise| Mark::find(exercise, &student.answers, &verdicts);
        student.marks = exercises.iter().map(mark).collect();
    }
    Ok(())
}

/// Each batch has a student's name and answers. No answer is marked twice, even if several handed it in.
fn add_verdicts(
    marker: &Marker,
    batches: &[(&str, Vec<Answer>)],
    verdicts: &mut Verdicts,
) -> Result<()> {
    let mut seen: BTreeSet<_> = verdicts.keys().cloned().collect();
    let queue = Mutex::new(batches.iter().map(|(name, answers)| {
        (name, answers.iter().filter(|&answer| seen.insert(answer.clone())).collect())
    }));
    let finished_count = Mutex::new(1..);
    let work = || -> Result<Verdicts> {
        let mut verdicts = Verdicts::new();
        while let Some((name, answers)) = next(&queue) {
            verdicts.extend(marker.mark(answers).with_context(|| format!("marking {name}"))?);
            eprintln!("[{}/{}] {name}", next(&finished_count).unwrap_or(0), batches.len());
        }
        Ok(verdicts)
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        for worker in workers {
            verdicts.extend(worker.join().map_err(|_| anyhow!("a marking thread has crashed"))??);
        }
        Ok(())
    })
}

fn next<T>(shared: &Mutex<impl Iterator<Item = T>>) -> Option<T> {
    shared.lock().ok()?.next()
}
