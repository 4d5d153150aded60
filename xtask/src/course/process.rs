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
const NEW_TRIAL: u8 = 0x1e;
const MAX_BYTES: usize = 4 << 20;

pub struct Output {
    /// There is no status if the program had to be stopped.
    pub status: Option<ExitStatus>,
    /// Standard output and standard error, as they came, up to `MAX_BYTES`.
    pub text: String,
}

impl Output {
    pub fn is_success(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

pub fn run(mut command: Command, input: &str, timeout: Duration) -> Result<Output> {
    let (mut reader, writer) = io::pipe()?;
    command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
    let program = command.get_program().display().to_string();
    let mut child = command.spawn().with_context(|| format!("cannot run {program}"))?;
    // The command holds the pipe open too, and reading would never end.
    drop(command);
    // A program that has ended already takes no input.
    child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes()));

    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut kept = Vec::new();
        let mut chunk = [0; 8192];
        while let Ok(count @ 1..) = reader.read(&mut chunk) {
            let mut new = &chunk[..count];
            if let Some(last) = new.iter().rposition(|&byte| byte == NEW_TRIAL) {
                kept.clear();
                new = &new[last + 1..];
            }
            if kept.len() < MAX_BYTES {
                kept.extend(new);
            }
        }
        sender.send(String::from_utf8_lossy(&kept).into_owned())
    });

    let deadline = Instant::now() + timeout;
    while child.try_wait()?.is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(5));
    }
    let status = child.try_wait()?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    let text = receiver.recv_timeout(Duration::from_secs(2)).unwrap_or_default();
    Ok(Output { status, text })
}
