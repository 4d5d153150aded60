//! What `run` writes: the program's lines, and then its screen or its error.

use std::io::{self, Write};

use bevy::prelude::*;
use serde_json::json;

use crate::cli::fail;

/// JSON is written at the end, so until then every line takes memory.
const MAX_KEPT_BYTES: usize = 64 << 20;

pub struct Transcript {
    is_json: bool,
    kept_lines: Vec<String>,
    kept_bytes: usize,
}

impl Transcript {
    pub fn new(is_json: bool) -> Self {
        Self { is_json, kept_lines: Vec::new(), kept_bytes: 0 }
    }

    pub fn print(&mut self, line: String) -> Result<(), String> {
        if !self.is_json {
            // A reader that stops early, as `head` does, has had all it wants.
            writeln!(io::stdout(), "{line}").ok();
            return Ok(());
        }
        self.kept_bytes += size_of::<String>() + line.len();
        if self.kept_bytes > MAX_KEPT_BYTES {
            self.kept_lines.clear();
            return Err("the program printed over 64 MiB: run it without --json".to_owned());
        }
        self.kept_lines.push(line);
        Ok(())
    }

    pub fn finish(self, screen: &[String]) -> AppExit {
        let mut out = io::stdout().lock();
        let written = if self.is_json {
            writeln!(out, "{}", json!({ "printed": self.kept_lines, "screen": screen }))
        } else if screen.is_empty() {
            Ok(())
        } else {
            writeln!(out, "On the screen:\n  {}", screen.join("\n  "))
        };
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => fail(error),
            _ => AppExit::Success,
        }
    }

    pub fn fail(self, error: &str) -> AppExit {
        if !self.is_json {
            return fail(error);
        }
        // The answer has no place for the lines that led up to the error, and they may explain it.
        for line in self.kept_lines {
            writeln!(io::stderr(), "{line}").ok();
        }
        writeln!(io::stdout(), "{}", json!({ "error": error })).ok();
        AppExit::error()
    }
}
