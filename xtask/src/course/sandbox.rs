//! Keeps a student's code from the network and from the teacher's files, with bubblewrap. The compiler
//! is confined too, since code can read a file as it is built.

use std::{
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::process;

/// A compiler, a linker and a program need to read these parts of the system.
const SYSTEM_PATHS: &str = "
    /bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/libexec /etc/alternatives /etc/ld.so.cache
    /nix/store /run/current-system/sw/bin";
/// A program gets at most 4 GB of memory, no file over about 250 MB, and no core dump.
const LIMITS: &str = r#"ulimit -d 4000000; ulimit -f 500000; ulimit -c 0; exec "$@""#;
const REMEDY: &str = "\
It needs permission to make user namespaces. On Ubuntu 24.04, this AppArmor profile gives it:
    sudo apt install apparmor-profiles
    sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
    sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict
Where you cannot give it, as in most containers, mark in a virtual machine.";

pub enum Sandbox {
    /// Only these folders can be read, besides the system's.
    Bubblewrap {
        readable: Vec<PathBuf>,
    },
    None,
}

impl Sandbox {
    /// Tries out bubblewrap in `folder`. The error says why there can be no sandbox, and what to do.
    pub fn new(readable: Vec<PathBuf>, folder: &Path) -> Result<Self, String> {
        let sandbox = Self::Bubblewrap { readable };
        let probe = sandbox.command(Path::new("true"), folder, folder);
        match process::run(probe, "", Duration::from_secs(20)) {
            Ok(output) if output.is_success() => Ok(sandbox),
            Ok(output) => Err(format!(
                "bubblewrap is installed, but does not work here: {}\n{REMEDY}",
                output.text.trim()
            )),
            Err(_) => Err("bubblewrap (`bwrap`) is not installed. On Linux, install it. \
                Elsewhere, mark in a virtual machine."
                .to_owned()),
        }
    }

    /// Makes a command that runs `program` in `folder`, which it can read.
    /// It can write only in `writable`.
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
        for path in SYSTEM_PATHS.split_whitespace() {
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
