//! Bevy's `Result`, the errors that it may hold, and `default()`.

use super::default_of;
use crate::{
    ir::FormatStyle,
    library::{Data, ErrorValue, Section, display_as, methods},
    run::Value,
};

const RESULT: &str = "
    #[prelude] #[opaque] #[derive(Debug, Display)] struct BevyError;
    #[prelude] type Result<T = (), E = BevyError> = result::Result<T, E>;
";

const QUERY_ERRORS: &str = "
    #[opaque] #[derive(Debug, Display)] struct QuerySingleError;
    #[opaque] #[derive(Clone, Copy, Debug, Display, PartialEq, Eq)] struct QueryEntityError;
";

const ENTITY_ERRORS: &str =
    "#[opaque] #[derive(Clone, Copy, Debug, Display)] struct InvalidEntityError;";

/// Makes an error from what `{:?}` and `{}` print for it.
pub fn error(debug: impl Into<String>, display: impl Into<String>) -> Value {
    ErrorValue { debug: debug.into(), display: display.into() }.to_value()
}

pub const SECTION: Section = Section {
    title: "Bevy's errors",
    crate_name: "bevy",
    types: &[("ecs::error", RESULT), ("ecs::query", QUERY_ERRORS), ("ecs::entity", ENTITY_ERRORS)],
    functions: &[methods! { machine;
        /// Turns a text or any error into the error that a system may return.
        fn BevyError::from(cause: T, ty: TypeOf<T>) -> BevyError {
            if cause.as_opaque::<ErrorValue>().is_ok() {
                return Ok(cause);
            }
            let ty = machine.type_of(&ty)?;
            let debug = machine.text_of(&cause, ty, FormatStyle::Debug)?;
            let display = machine.text_of(&cause, ty, FormatStyle::Display)?;
            machine.memory.allocate_text(debug.len() + display.len())?;
            error(debug, display)
        }
        /// Is short for `Default::default()`.
        fn bevy::prelude::default(ty: DefaultOf<T>) -> T { default_of(machine, &ty)? }
    }],
    formats: &[
        ("BevyError", display_as::<ErrorValue>()),
        ("QuerySingleError", display_as::<ErrorValue>()),
        ("QueryEntityError", display_as::<ErrorValue>()),
        ("InvalidEntityError", display_as::<ErrorValue>()),
    ],
};
