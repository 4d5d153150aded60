//! Seeded monkeys at the whole game. `MONKEY_ACTIONS` and `MONKEY_SEED` make them longer or other.

mod anything;
#[cfg(feature = "lab")]
mod looking;

use fastrand::Rng;

/// How many actions to take, and what chooses them.
fn settings() -> (u64, Rng) {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    (setting("MONKEY_ACTIONS", 1_500), Rng::with_seed(setting("MONKEY_SEED", 0)))
}
