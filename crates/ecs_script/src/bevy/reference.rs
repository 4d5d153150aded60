//! The library's tables as a list that a person can read. An editor completes and searches in it.

use std::sync::LazyLock;

use super::library::{sections, whole_library};
use crate::{ir::Definition, library::Native};

/// One thing that a script can name.
pub struct ReferenceEntry {
    /// The title of its part of the reference.
    pub section: &'static str,
    /// What it is.
    pub kind: EntryKind,
    /// The type or the module that it belongs to. It is empty if there is none.
    pub owner: String,
    /// The word that a script writes for it.
    pub name: String,
    /// Its whole declaration, on one line.
    pub signature: String,
    /// What it does, in English. It is empty for one that does what Bevy's or egui's own does.
    pub summary: &'static str,
}

/// The kinds differ in what a script writes before the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// It follows a `.`.
    Method,
    /// A function, a constant or a variant, which follows its owner and `::`.
    Associated,
    /// It stands alone.
    Type,
}

const TYPES: &str = "Types and variants";

/// Lists every function of the library, a section at a time, and then every type with its variants.
pub fn reference() -> &'static [ReferenceEntry] {
    static ENTRIES: LazyLock<Vec<ReferenceEntry>> = LazyLock::new(|| {
        let mut entries = Vec::new();
        for section in sections() {
            let natives = section.functions.iter().copied().flatten();
            let natives = natives.filter(|native| !native.path.contains("macros"));
            entries.extend(natives.map(|native| native_entry(section.title, native)));
            for (_, declarations) in section.types {
                entries.extend(written_entries(section.title, declarations));
            }
        }
        if let Ok(library) = whole_library() {
            entries.extend(
                library.declared.definitions.types.values().flat_map(|ty| type_entries(ty)),
            );
        }
        entries
    });
    &ENTRIES
}

/// Writes a function as a script calls it, with no hidden parameters.
fn native_entry(section: &'static str, native: &Native) -> ReferenceEntry {
    let mut text = with_usual_spaces(&format!("{}{}", native.path, native.signature));
    while let Some(hidden) = text.find("Of<")
        && let Some(before) = text[..hidden].rfind([',', '('])
        && let Some(length) = text[hidden..].find([',', ')'])
    {
        let start = before + usize::from(text[before..].starts_with('('));
        text.replace_range(start..hidden + length, "");
    }
    function_entry(section, text.replace("this: ", "self: "), native.summary.unwrap_or_default())
}

/// `stringify!` puts spaces wherever it likes, and differently from one compiler to the next.
fn with_usual_spaces(signature: &str) -> String {
    let text: String = signature.split_whitespace().collect();
    let text = text.replace(':', ": ").replace(": : ", "::").replace("&mut", "&mut ");
    text.replace(',', ", ").replace(';', "; ").replace("->", " -> ")
}

/// Lists the functions that are written in the subset, and that have a doc comment.
fn written_entries(
    section: &'static str,
    declarations: &'static str,
) -> impl Iterator<Item = ReferenceEntry> {
    let lines = declarations.lines().map(str::trim);
    lines.clone().zip(lines.skip(1)).filter_map(move |(comment, function)| {
        let (signature, _) = function.strip_prefix("fn ")?.split_once(" {")?;
        let summary = comment.strip_prefix("///")?;
        Some(function_entry(section, signature.replace("mut self", "self"), summary))
    })
}

fn function_entry(
    section: &'static str,
    signature: String,
    summary: &'static str,
) -> ReferenceEntry {
    let path = signature.split(['<', '(']).next().unwrap_or_default();
    let mut segments = path.rsplit("::");
    let name = segments.next().unwrap_or_default().to_owned();
    let (kind, owner) = match signature.split_once("(self: ") {
        Some((_, receiver)) => (EntryKind::Method, type_name(receiver)),
        None => (EntryKind::Associated, segments.next().unwrap_or_default()),
    };
    let owner = owner.to_owned();
    ReferenceEntry { section, kind, owner, name, signature, summary: summary.trim() }
}

/// Returns the name that `text` starts with, past any `&mut`. A slice goes by `Vec`, and `str` by `String`.
fn type_name(text: &str) -> &str {
    let text = text.trim_start_matches(['&', ' ']).trim_start_matches("mut ");
    match text.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default() {
        "" if text.starts_with('[') => "Vec",
        "str" => "String",
        name => name,
    }
}

fn type_entries(definition: &Definition) -> Vec<ReferenceEntry> {
    let entry = |kind, owner: &str, name: &str, signature| ReferenceEntry {
        section: TYPES,
        kind,
        owner: owner.to_owned(),
        name: name.to_owned(),
        signature,
        summary: "",
    };
    let name = &definition.name;
    let fields = definition.as_struct().into_iter().flat_map(|variant| &variant.fields);
    let fields = fields.map(|field| field.name.as_str());
    let fields: Vec<_> = fields.filter(|field| field.starts_with(char::is_alphabetic)).collect();
    let signature = if definition.is_enum {
        format!("enum {name}")
    } else if fields.is_empty() {
        format!("struct {name}")
    } else {
        format!("struct {name} {{ {} }}", fields.join(", "))
    };
    let mut entries = vec![entry(EntryKind::Type, "", name, signature)];
    for variant in definition.variants.iter().filter(|_| definition.is_enum) {
        let signature = format!("{name}::{}", variant.name);
        entries.push(entry(EntryKind::Associated, name, &variant.name, signature));
    }
    entries
}
