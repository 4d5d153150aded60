//! Turns a panic in the student's code into a failure like any other.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::Mutex,
};

use bevy::prelude::ShortName;
use tictactoe::exercises::Cause;

/// The message of the first panic in the work that `catch` is running.
static FIRST_PANIC: Mutex<Option<String>> = Mutex::new(None);

pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Cause> {
    panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or("The code panicked.");
        // A check names the student's file as `../NAME.rs`, so only that file has such a path.
        let message = match panic.location().filter(|at| at.file().contains("examples/../")) {
            Some(at) => format!("Line {} panics: {message}", at.line()),
            None => missing_data_advice(message).unwrap_or(message.to_owned()),
        };
        if let Ok(mut first) = FIRST_PANIC.lock() {
            first.get_or_insert(message);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    let message = FIRST_PANIC.lock().ok().and_then(|mut first| first.take());
    outcome.map_err(|_| Cause::Panics(message.unwrap_or_default()))
}

/// Says how to add the data that a system asks for. Bevy advises an `Option`, which would hide the bug.
fn missing_data_advice(message: &str) -> Option<String> {
    let (parameter, cause) =
        message.split_once("Parameter `")?.1.split_once("` failed validation")?;
    let parameter = ShortName(parameter).to_string();
    let name = parameter.rsplit(['<', ' ']).next()?.split('>').next()?;
    let call = if cause.contains("Message not initialized") {
        "add_message"
    } else if !cause.contains("Resource does not exist") {
        return None;
    } else if parameter.contains("State<") {
        "init_state"
    } else {
        "init_resource"
    };
    Some(format!("Write `app.{call}::<{name}>();` in `plugin`: nothing has added `{name}` yet."))
}
