//! Each sample is compiled into this test, and also interpreted from its text. The two must print
//! the same lines.

use std::cell::RefCell;

thread_local!(static PRINTED: RefCell<String> = RefCell::default());

fn record(text: &str) {
    PRINTED.with_borrow_mut(|printed| printed.push_str(text));
}

/// The samples get this macro and the next in place of the standard library's.
macro_rules! print {
    ($($argument:tt)*) => {
        crate::language::record(&format!($($argument)*))
    };
}

macro_rules! println {
    () => {
        print!("\n")
    };
    ($($argument:tt)*) => {
        crate::language::record(&(format!($($argument)*) + "\n"))
    };
}

macro_rules! samples {
    ($($name:ident,)*) => {$(
        #[allow(clippy::all, unused, reason = "they try out the language, and not good style")]
        #[allow(clippy::unwrap_used, clippy::expect_used, reason = "they try out these too")]
        mod $name {
            include!(concat!("language/", stringify!($name), ".rs"));

            pub(super) const MAIN: fn() = main;
        }

        #[test]
        fn $name() {
            compare($name::MAIN, include_str!(concat!("language/", stringify!($name), ".rs")));
        }
    )*};
}

samples! {
    accepted_borrows,
    accepted_scopes,
    bevy_values,
    closures,
    collections,
    control_flow,
    corners,
    format_specs,
    impl_blocks,
    iterators,
    less_usual,
    modules,
    numbers,
    options_and_results,
    patterns,
    query_shortcuts,
    recursive_types,
    shortcuts,
    strings,
    trait_impls,
    vectors,
}

fn compare(main: fn(), text: &str) {
    main();
    let printed = PRINTED.take();
    let compiled: Vec<&str> = printed.lines().collect();
    assert!(!compiled.is_empty(), "the sample printed nothing");

    let interpreted = crate::printed_by(text);
    for (index, (interpreted, compiled)) in interpreted.iter().zip(&compiled).enumerate() {
        assert_eq!(interpreted, compiled, "line {} of the output differs", index + 1);
    }
    assert_eq!(interpreted, compiled);
}

#[test]
fn dbg_prints_a_value_and_hands_it_on() {
    let text = "fn main() { println!(\"{}\", dbg!(1 + 2) * 2); }";
    assert_eq!(crate::printed_by(text), ["[1:28] 1 + 2 = 3", "6"]);
}

#[test]
fn a_query_that_only_reads_can_be_used_twice() {
    let text = "use bevy::prelude::*;
        fn count(names: Query<&Name>) -> usize { names.iter().count() }
        fn compare(names: Query<&Name>) { println!(\"{}\", count(names) == count(names)); }
        fn main() { App::new().add_systems(Update, compare).run(); }";
    assert_eq!(crate::printed_by(text), ["true"]);
}
