//! The seed of the random games. Each copy of the course draws its own, so a teacher's is unknown to
//! the class, and keeps it, so marking twice gives the same marks.

use std::{fs, io::ErrorKind};

use anyhow::{Context, Result};

use crate::shell::root;

const FILE: &str = ".marking-seed";

pub fn of_this_copy() -> Result<u64> {
    let path = root().join(FILE);
    match fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let seed = fastrand::u64(..1_000_000_000_000);
            fs::write(&path, format!("{seed}\n"))
                .map(|()| seed)
                .context(format!("cannot write {FILE}"))
        }
        read => {
            let text = read.context(format!("cannot read {FILE}"))?;
            text.trim()
                .parse()
                .context(format!("{FILE} should hold one number; remove it for a new one"))
        }
    }
}
