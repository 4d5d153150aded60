//! Any text is refused with a short, printable reason, or reads as a game that reads back the same.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<mnk::Game>() {
        Ok(game) if game.to_string().len() > mnk::text::MAX_BYTES => {}
        Ok(game) => assert_eq!(game.to_string().parse(), Ok(game)),
        Err(error) => {
            let reason = error.to_string();
            assert!(reason.len() < 400 && !reason.contains(char::is_control), "{reason:?}");
        }
    }
});
