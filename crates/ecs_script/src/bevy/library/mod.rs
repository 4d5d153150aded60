//! The part of Bevy's ECS that a script may use, and the whole library put together.

mod app;
mod commands;
mod conditions;
mod configs;
mod entities;
mod errors;
mod parameters;
mod plugins;
mod queries;
mod sorting;
mod window;

use std::{collections::HashMap, sync::LazyLock};

#[cfg(feature = "egui")]
pub use self::window::with_cursor;
use super::host::Effects;
use crate::{
    check::{Declarations, Library, NativeDeclaration},
    compile::{Intrinsic, RuntimeLibrary},
    diagnostics::Diagnostic,
    ir::{DataId, NativeId, StateType, Witness},
    library::Section,
    run::{Evaluated, Machine, Value},
};

const SECTIONS: &[Section] = &[
    entities::SECTION,
    errors::SECTION,
    parameters::SECTION,
    queries::SECTION,
    commands::SECTION,
    app::SECTION,
    plugins::SECTION,
    configs::SECTION,
    conditions::SECTION,
    window::SECTION,
];

/// Every section, in the form that the checker needs and in the form that the machine needs.
pub struct WholeLibrary {
    pub declared: Library,
    pub runtime: RuntimeLibrary,
}

/// Lists the sections of the standard library, of Bevy and of egui.
pub fn sections() -> impl Iterator<Item = &'static Section> {
    let sections = crate::library::SECTIONS.iter().copied().flatten().chain(SECTIONS);
    #[cfg(feature = "egui")]
    let sections = sections.chain(crate::egui::SECTIONS);
    sections
}

/// Returns the library, which is built at the first call. That parses text, so the first call must
/// not be made while a script's syntax tree is in use.
pub fn whole_library() -> Result<&'static WholeLibrary, Diagnostic> {
    static LIBRARY: LazyLock<Result<WholeLibrary, Diagnostic>> = LazyLock::new(build);
    LIBRARY.as_ref().map_err(Diagnostic::clone)
}

fn build() -> Result<WholeLibrary, Diagnostic> {
    let mut types = Vec::new();
    let mut signatures = Vec::new();
    let mut natives = Vec::new();
    let mut intrinsics = HashMap::new();
    for section in sections() {
        let crate_name = section.crate_name;
        types.extend(section.types.iter().map(|&(module, text)| Declarations {
            crate_name,
            module,
            text,
        }));
        for native in section.functions.iter().copied().flatten() {
            signatures.push(NativeDeclaration {
                crate_name,
                path: native.path,
                signature: native.signature,
            });
            if let Some(intrinsic) = Intrinsic::of(native.path, native.signature) {
                intrinsics.insert(NativeId(natives.len()), intrinsic);
            }
            natives.push(native.function);
        }
    }
    let declared = Library::new(&types, signatures)?;
    let mut formats = HashMap::new();
    for section in sections() {
        for &(name, format) in section.formats {
            formats.extend(
                declared
                    .definitions
                    .library_type(section.crate_name, name)
                    .map(|kind| (kind, format)),
            );
        }
    }
    Ok(WholeLibrary { declared, runtime: RuntimeLibrary { natives, intrinsics, formats } })
}

fn effects<'m>(machine: &'m mut Machine) -> Evaluated<&'m mut Effects> {
    machine.host.effects().downcast_mut().map_or_else(|| Value::wrong_kind("Commands"), Ok)
}

/// Reads a parameter such as `ResourceOf<T>`.
fn data_of(machine: &Machine, witness: &Value) -> Evaluated<DataId> {
    if let Witness::Data(id) = machine.witness(witness)? {
        Ok(*id)
    } else {
        Value::wrong_kind("Resource")
    }
}

/// Reads a parameter `StateOf<T>`.
fn state_of(machine: &Machine, witness: &Value) -> Evaluated<StateType> {
    if let Witness::State(state) = machine.witness(witness)? {
        Ok(*state)
    } else {
        Value::wrong_kind("States")
    }
}

/// Makes the default value of the type that a parameter `DefaultOf<T>` stands for.
fn default_of(machine: &mut Machine, witness: &Value) -> Evaluated {
    machine.default_value(machine.type_of(witness)?)
}
