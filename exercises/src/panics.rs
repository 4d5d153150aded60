//! Turns a panic in the student's code into a failure like any other.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::Mutex,
};

use bevy::prelude::ShortName;

use crate::{Outcome, report::Failure};

/// The words of the first panic in what `catch` is running.
static PANIC: Mutex<Option<String>> = Mutex::new(None);

pub fn catch(work: impl FnOnce() -> Outcome) -> Result<(), Failure> {
    panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or("The code panicked.");
        let words = match panic.location().filter(|at| at.file().contains("examples/../")) {
            Some(at) => format!("Line {} panics: {message}", at.line()),
            None => never_added(message).unwrap_or(message.to_owned()),
        };
        PANIC.lock().map(|mut first| first.get_or_insert(words).len()).ok();
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    let words = PANIC.lock().ok().and_then(|mut first| first.take());
    outcome.map_err(|_| Failure::Panics(words.unwrap_or_default()))?.map_err(Failure::Wrong)
}

/// Bevy advises an `Option` round a parameter that it cannot supply. Here that would only hide the fault.
fn never_added(message: &str) -> Option<String> {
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
