//! Keeps a student's code from the network and from the teacher's files, with bubblewrap. The compiler
//! is confined too, since code can read a file as it is built.

use std::{
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::process;

/// What a compiler, a linker and a program need of the system.
const SYSTEM: [&str; 11] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/nix/store",
    "/run/current-system/sw/bin",
];
/// At most 4 GB of memory, no file over about 250 MB, and no core dump.
const LIMITS: &str = r#"ulimit -d 4000000; ulimit -f 500000; ulimit -c 0; exec "$@""#;

pub enum Sandbox {
    /// Only these folders can be read, besides the system's.
    Bubblewrap {
        readable: Vec<PathBuf>,
    },
    None,
}

impl Sandbox {
    /// Or why there can be none.
    pub fn new(readable: Vec<PathBuf>, folder: &Path) -> Result<Self, String> {
        let sandbox = Self::Bubblewrap { readable };
        let trial = sandbox.command(Path::new("true"), folder, folder);
        match process::run(trial, "", Duration::from_secs(20)) {
            Ok(finished) if finished.is_success() => Ok(sandbox),
            Ok(finished) => {
                Err(format!("bubblewrap does not work here: {}", finished.output.trim()))
            }
            Err(_) => Err("bubblewrap (`bwrap`, for Linux) is not installed".to_owned()),
        }
    }

    /// Runs `program` in `folder`, which it can read. It can write only in `writable`.
    pub fn command(&self, program: &Path, folder: &Path, writable: &Path) -> Command {
        let Self::Bubblewrap { readable } = self else {
            let mut command = Command::new(program);
            command.current_dir(folder);
            return command;
        };
        let mut command = Command::new("bwrap");
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.args(["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]);
        command.args(["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]);
        for path in SYSTEM {
            command.args(["--ro-bind-try", path, path]);
        }
        for path in readable.iter().map(PathBuf::as_path).chain([folder]) {
            command.arg("--ro-bind").args([path, path]);
        }
        command.arg("--bind").args([writable, writable]).args(["--remount-ro", "/"]);
        command.arg("--chdir").arg(folder).args(["--setenv", "TMPDIR"]).arg(writable);
        command.args(["/bin/sh", "-c", LIMITS, "sh"]).arg(program);
        command
    }
}
