//! Seeded monkeys at the whole game. `MONKEY_ACTIONS` and `MONKEY_SEED` change their length and their seed.

mod anything;
mod looking;
