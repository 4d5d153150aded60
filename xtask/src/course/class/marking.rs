//! Marks a whole class, a student at a time on each core.

use std::{collections::BTreeSet, iter, path::Path, sync::Mutex, thread};

use anyhow::{Context, Result, anyhow};

use super::student::Student;
use crate::course::verdict::{Mark, Verdicts};
use crate::course::work::{Runner, WorkFile};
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
        eprintln!("Finding which of the files count");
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

/// Gives each student who has a work file its report on their lessons, part three and own game.
pub fn run_work_files(students: &mut [Student], scratch: &Path) -> Result<()> {
    let mut files = students.iter().flat_map(|student| &student.work_files);
    if !files.any(WorkFile::has_more_than_exercises) {
        return Ok(());
    }
    let runner = Runner::new(scratch)?;
    on_every_core(students.iter_mut(), |student| {
        let (report, notes) = runner.check(&student.work_files)?;
        student.report = report;
        student.notes.extend(notes);
        Ok(())
    })?;
    Ok(())
}

/// Each batch has a student's name and answers. No answer is marked twice, even if several handed it in.
fn add_verdicts(
    marker: &Marker,
    batches: &[(&str, Vec<Answer>)],
    verdicts: &mut Verdicts,
) -> Result<()> {
    let mut seen: BTreeSet<_> = verdicts.keys().cloned().collect();
    let queue = batches.iter().map(|(name, answers)| {
        (name, answers.iter().filter(|&answer| seen.insert(answer.clone())).collect())
    });
    let finished_count = Mutex::new(1..);
    let found = on_every_core(queue, |(name, answers)| {
        let verdicts = marker.mark(answers).with_context(|| format!("marking {name}"))?;
        eprintln!("[{}/{}] {name}", next(&finished_count).unwrap_or(0), batches.len());
        Ok(verdicts)
    })?;
    verdicts.extend(found.into_iter().flatten());
    Ok(())
}

/// Calls `work` for each of `items`, and returns the results in no fixed order.
fn on_every_core<Item, Output: Send>(
    items: impl Iterator<Item = Item> + Send,
    work: impl Fn(Item) -> Result<Output> + Sync,
) -> Result<Vec<Output>> {
    let queue = Mutex::new(items);
    let worker = || iter::from_fn(|| next(&queue)).map(&work).collect::<Result<Vec<_>>>();
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(worker)).collect();
        let mut results = Vec::new();
        for worker in workers {
            results.extend(worker.join().map_err(|_| anyhow!("a marking thread has crashed"))??);
        }
        Ok(results)
    })
}

fn next<T>(shared: &Mutex<impl Iterator<Item = T>>) -> Option<T> {
    shared.lock().ok()?.next()
}
