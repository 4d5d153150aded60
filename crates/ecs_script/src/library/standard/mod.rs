//! The part of Rust's standard library that a script may use.

mod adapters;
mod basics;
mod characters;
mod collecting;
mod comparing;
mod constants;
mod consumers;
mod entries;
mod floats;
mod formatter;
mod heaps;
mod integers;
mod lists;
mod maps;
mod matching;
mod operators;
mod options;
mod overflow;
mod parsing;
mod patterns;
mod peeking;
mod ranges;
mod results;
mod sets;
mod slices;
mod slices_mut;
mod sorting;
mod sources;
mod strings;
mod support;
mod tables;
mod text;
mod vectors;
mod written;

pub use self::{comparing::Order, sorting::sorted_indices};

use super::{ErrorValue, Section, display_as};

pub const SECTIONS: &[Section] = &[
    Section {
        title: "Numbers",
        crate_name: "std",
        types: parsing::TYPES,
        functions: &[
            integers::FUNCTIONS,
            overflow::FUNCTIONS,
            floats::FUNCTIONS,
            constants::NARROW,
            constants::WIDE,
            parsing::FUNCTIONS,
        ],
        formats: &[
            ("ParseError", display_as::<ErrorValue>()),
            ("TryFromIntError", display_as::<ErrorValue>()),
        ],
    },
    Section {
        title: "Text",
        crate_name: "std",
        types: strings::TYPES,
        functions: &[
            characters::FUNCTIONS,
            characters::CONVERSIONS,
            characters::ASCII_OF_CHAR,
            characters::ASCII_OF_BYTE,
            text::FUNCTIONS,
            patterns::FUNCTIONS,
            strings::FUNCTIONS,
        ],
        formats: &[],
    },
    Section {
        title: "Formatter",
        crate_name: "std",
        types: formatter::TYPES,
        functions: &[formatter::FUNCTIONS],
        formats: &[],
    },
    Section {
        title: "Option",
        crate_name: "std",
        types: options::TYPES,
        functions: &[options::FUNCTIONS],
        formats: &[],
    },
    Section {
        title: "Result",
        crate_name: "std",
        types: results::TYPES,
        functions: &[results::FUNCTIONS],
        formats: &[],
    },
    Section {
        title: "Comparisons",
        crate_name: "std",
        types: comparing::TYPES,
        functions: &[comparing::FUNCTIONS, comparing::ORDERINGS, operators::FUNCTIONS],
        formats: &[],
    },
    Section {
        title: "Ranges",
        crate_name: "std",
        types: ranges::TYPES,
        functions: &[ranges::FUNCTIONS],
        formats: &[],
    },
    Section {
        title: "Slices, arrays, Vec and VecDeque",
        crate_name: "std",
        types: vectors::TYPES,
        functions: &[
            slices::FUNCTIONS,
            slices_mut::FUNCTIONS,
            sorting::FUNCTIONS,
            vectors::SHARED_BY_VEC,
            vectors::SHARED_BY_DEQUE,
            vectors::FUNCTIONS,
        ],
        formats: &[],
    },
    Section {
        title: "Maps",
        crate_name: "std",
        types: maps::TYPES,
        functions: &[maps::HASHED, maps::SORTED, maps::FUNCTIONS, entries::FUNCTIONS],
        formats: &[],
    },
    Section {
        title: "Sets",
        crate_name: "std",
        types: sets::TYPES,
        functions: &[sets::HASHED, sets::SORTED, sets::FUNCTIONS],
        formats: &[],
    },
    Section {
        title: "BinaryHeap",
        crate_name: "std",
        types: heaps::TYPES,
        functions: &[heaps::FUNCTIONS],
        formats: &[],
    },
    Section {
        title: "Iterators",
        crate_name: "std",
        types: &[],
        functions: &[
            sources::FUNCTIONS,
            adapters::FUNCTIONS,
            peeking::FUNCTIONS,
            consumers::FUNCTIONS,
            collecting::FUNCTIONS,
        ],
        formats: &[],
    },
    Section {
        title: "Box, memory and printing",
        crate_name: "std",
        types: basics::TYPES,
        functions: &[basics::FUNCTIONS],
        formats: &[],
    },
    Section {
        title: "Less usual functions of the standard library",
        crate_name: "std",
        types: written::DECLARATIONS,
        functions: &[],
        formats: &[],
    },
];
