//! The course's exercises, as the page has them.

use super::{Rule, rules};

/// One of the course's exercises.
pub struct Exercise {
    /// Its number and its title, as in the name of its file.
    pub name: &'static str,
    /// What its check asks for.
    pub rule: Rule,
    /// The file as it is handed out.
    pub starter: &'static str,
    hints: &'static str,
}

impl Exercise {
    /// Lists the hints, from the gentlest.
    pub fn hints(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.hints.lines().filter_map(|line| line.strip_prefix("- "))
    }
}

macro_rules! exercises {
    ($($name:literal => $rule:ident,)*) => {
        /// The exercises, in the order of their numbers.
        pub static EXERCISES: &[Exercise] = &[$(Exercise {
            name: $name,
            rule: rules::$rule::RULE,
            starter: include_str!(concat!("../../../assets/exercises/", $name, ".rs")),
            hints: include_str!(concat!("../../../assets/exercises/", $name, ".md")),
        }),*];

        /// Their names alone. Code that uses only these keeps the checks out of the page's first download.
        pub const NAMES: &[&str] = &[$($name),*];
    };
}

exercises! {
    "01_first_query" => first_query,
    "02_own_component" => own_component,
    "03_placement" => placement,
    "04_result_check" => result_check,
    "05_ordering_bug" => ordering_bug,
    "06_conflicting_access" => conflicting_access,
    "06b_first_system" => first_system,
    "07_three_loses" => three_loses,
    "08_gravity" => gravity,
    "09_three_pieces" => three_pieces,
    "10_move_clock" => move_clock,
    "11_spawning" => spawning,
    "12_messages" => messages,
    "13_observers" => observers,
    "14_states" => states,
    "15_hierarchy" => hierarchy,
    "16_own_game" => own_game,
}
