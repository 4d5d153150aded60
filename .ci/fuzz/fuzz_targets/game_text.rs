//! Any text is refused with a short, printable reason, or reads as a game that reads back the same.
#![no_main]

// The rules need no Bevy, so they are compiled in by themselves, which takes seconds.
#[allow(dead_code, unused_imports)]
#[path = "../../../src/rules/mod.rs"]
mod rules;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<rules::Game>() {
        Ok(game) if game.to_string().len() > rules::text::MAX_BYTES => {}
        Ok(game) => assert_eq!(game.to_string().parse(), Ok(game)),
        Err(error) => {
            let reason = error.to_string();
            assert!(reason.len() < 400 && !reason.contains(char::is_control), "{reason:?}");
        }
    }
});
