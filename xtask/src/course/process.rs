//! Runs a program that may never end, and may print without end.

use std::{
    io::{self, Read, Write},
    process::{Command, ExitStatus, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

/// A check prints this before each trial, and only the last trial's output is wanted.
const START_AGAIN: u8 = 0x1e;
const MOST_BYTES: usize = 4 << 20;

pub struct Finished {
    /// None if it had to be stopped.
    pub status: Option<ExitStatus>,
    /// Standard output and standard error, as they came, up to `MOST_BYTES`.
    pub output: String,
}

impl Finished {
    pub fn is_success(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

pub fn run(mut command: Command, input: &str, patience: Duration) -> Result<Finished> {
    let (mut reader, writer) = io::pipe()?;
    command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
    let mut child = command
        .spawn()
        .with_context(|| format!("cannot run {}", command.get_program().display()))?;
    // The command holds the pipe open too, and reading would never end.
    drop(command);
    // A program that has ended already takes no input.
    child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes()));

    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut kept, mut chunk) = (Vec::new(), [0; 8192]);
        while let Ok(count @ 1..) = reader.read(&mut chunk) {
            let mut new = &chunk[..count];
            if let Some(last) = new.iter().rposition(|&byte| byte == START_AGAIN) {
                (kept, new) = (Vec::new(), &new[last + 1..]);
            }
            if kept.len() < MOST_BYTES {
                kept.extend(new);
            }
        }
        sender.send(String::from_utf8_lossy(&kept).into_owned())
    });

    let deadline = Instant::now() + patience;
    while child.try_wait()?.is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(5));
    }
    let status = child.try_wait()?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    Ok(Finished {
        status,
        output: receiver.recv_timeout(Duration::from_secs(2)).unwrap_or_default(),
    })
}
