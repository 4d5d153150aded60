//! `cargo xtask grade --class`: from a download to a gradebook.
//!
//! | Step | In |
//! |---|---|
//! | read folders and archives into memory | [`download`] |
//! | find whose each file is | [`senders`] |
//! | find which exercise it answers | [`file_names`], [`student`] |
//! | run the lessons' answers again | [`lessons`] |
//! | write the gradebook and the feedback | [`gradebook`], [`feedback`] |

mod download;
mod feedback;
mod file_names;
mod gradebook;
mod lessons;
mod senders;
mod student;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    sync::Mutex,
    thread,
};

use anyhow::{Context, Result, anyhow, ensure};

use self::student::Student;
use super::{Answer, Exercise, marker::Marker, text::one_line, verdict::Verdict};

type Verdicts = BTreeMap<Answer, Verdict>;

/// Where the results go.
struct Outputs {
    gradebook: PathBuf,
    lessons: PathBuf,
    feedback: PathBuf,
    notes: PathBuf,
}

impl Outputs {
    fn beside(gradebook: &Path) -> Result<Self> {
        let gradebook = std::path::absolute(gradebook).context("--csv needs a file")?;
        let stem = gradebook.file_stem().unwrap_or_default().display().to_string();
        let beside = |end: &str| gradebook.with_file_name(format!("{stem}-{end}"));
        let (lessons, feedback, notes) =
            (beside("lessons.csv"), beside("feedback"), beside("notes.txt"));
        Ok(Self { gradebook, lessons, feedback, notes })
    }

    /// Before any marking, since a spreadsheet program may have the gradebook locked.
    fn check(&self) -> Result<()> {
        fs::create_dir_all(&self.feedback)
            .and_then(|()| fs::File::options().append(true).create(true).open(&self.gradebook))
            .map(drop)
            .with_context(|| {
                format!("cannot write {}: is it open in another program?", self.gradebook.display())
            })
    }
}

pub fn run(path: &Path, gradebook: &Path, seed: u64) -> Result<()> {
    let (exercises, outputs) = (Exercise::all()?, Outputs::beside(gradebook)?);
    let own = [&outputs.gradebook, &outputs.lessons, &outputs.feedback, &outputs.notes];
    let (submissions, strays) = senders::sort(download::read(path, &own)?, &exercises);
    let mut students: Vec<_> =
        submissions.into_iter().map(|it| Student::new(it, &exercises)).collect();
    ensure!(
        !students.is_empty(),
        "there are no students in {}. For one student's files, use --from{}",
        path.display(),
        strays.iter().map(|note| format!("\n  {}", one_line(note))).collect::<String>()
    );
    outputs.check()?;

    let mut marker = Marker::new(seed)?;
    let confinement = marker.confine()?;
    eprintln!("{confinement}");
    let verdicts = mark_all(&marker, &students)?;
    lessons::check_all(&mut students, marker.compiler.libraries.scratch.path())?;

    gradebook::write_marks(&outputs.gradebook, &students, &exercises, &verdicts)?;
    feedback::write_all(&outputs.feedback, &students, &exercises, &verdicts)?;
    let mut notes = strays;
    for Student { name, notes: own, .. } in &students {
        notes.extend(own.iter().map(|note| format!("{name}: {note}")));
    }
    let notes: String = notes.iter().map(|note| one_line(note) + "\n").collect();
    let heading = format!("{confinement}\nTo repeat this marking: --seed {seed}\n");
    fs::write(&outputs.notes, format!("\u{feff}{heading}\n{notes}"))?;

    if !notes.is_empty() {
        println!("\nGuessed or skipped:\n{notes}");
    }
    println!("{heading}\nGradebook: {}", outputs.gradebook.display());
    if students.iter().any(|student| student.lessons.is_some()) {
        gradebook::write_lessons(&outputs.lessons, &students)?;
        println!("Lessons:   {}", outputs.lessons.display());
    }
    println!("Feedback:  {}\nNotes:     {}", outputs.feedback.display(), outputs.notes.display());
    Ok(())
}

/// Marks a student at a time on each core. A file that several have handed in is marked once.
fn mark_all(marker: &Marker, students: &[Student]) -> Result<Verdicts> {
    let mut seen = BTreeSet::new();
    let queue = Mutex::new(students.iter().map(|student| {
        (student, student.answers.iter().filter(|&answer| seen.insert(answer)).collect::<Vec<_>>())
    }));
    let finished = Mutex::new(1..);
    let work = || -> Result<Verdicts> {
        let mut verdicts = Verdicts::new();
        while let Some((student, answers)) = next(&queue) {
            verdicts.extend(
                marker.mark(&answers).with_context(|| format!("marking {}", student.name))?,
            );
            eprintln!("[{}/{}] {}", next(&finished).unwrap_or(0), students.len(), student.name);
        }
        Ok(verdicts)
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        let mut all = Verdicts::new();
        for worker in workers {
            all.extend(worker.join().map_err(|_| anyhow!("a marking thread has crashed"))??);
        }
        Ok(all)
    })
}

fn next<T>(shared: &Mutex<impl Iterator<Item = T>>) -> Option<T> {
    shared.lock().ok()?.next()
}
