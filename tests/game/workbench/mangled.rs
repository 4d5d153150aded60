//! No text makes the workbench panic, or leaves the game unable to go on.

use ecs_lab::{script_output, stop_script};

use super::{against_rustc::TEXTS, rules, start};
use crate::support::{Play, mangle, setting};

/// Splits a text into its words, and each other character by itself.
fn tokens(text: &str) -> Vec<&str> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()).max(first.len_utf8());
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
    tokens
}

/// Swaps a token for another of its sort, which keeps more of the texts Rust than random bytes do.
fn mutate(text: &str, rng: &mut fastrand::Rng) -> String {
    let sort = |token: &str| {
        token.chars().next().map(|c| (c.is_lowercase(), c.is_uppercase(), c.is_numeric()))
    };
    let mut tokens = tokens(text);
    let places: Vec<_> =
        (0..tokens.len()).filter(|&place| !tokens[place].trim().is_empty()).collect();
    let place = rng.choice(&places).copied().unwrap();
    let alike: Vec<_> = places
        .iter()
        .map(|&other| tokens[other])
        .filter(|other| sort(other) == sort(tokens[place]))
        .collect();
    tokens[place] = if rng.u8(..8) == 0 { "" } else { rng.choice(alike).unwrap() };
    tokens.concat()
}

#[test]
fn a_mangled_file_is_refused_at_a_line_or_runs() {
    let cases = setting("WORKBENCH_CASES", 150);
    let (mut app, mut ran) = (rules(|_| {}), 0);
    for seed in 0..cases {
        // Bevy cannot remove a system set, so each file leaves its own behind. Thousands make a schedule slow to build.
        if seed % 500 == 499 {
            app = rules(|_| {});
        }
        let mut rng = fastrand::Rng::with_seed(seed);
        let text = rng.choice(TEXTS).unwrap();
        let text = match seed % 4 {
            0 => String::from_utf8_lossy(&mangle(text.as_bytes(), &mut rng)).into_owned(),
            _ => mutate(text, &mut rng),
        };
        let error = start(&mut app, &text).err();
        ran += u64::from(error.is_none());
        app.play("b2 a1 a3");
        if let Some(error) = error.or(script_output(app.world_mut()).1) {
            let message = error.to_string();
            let line: usize = message.split(':').next().unwrap().parse().unwrap();
            assert!(line <= text.lines().count() + 1, "seed {seed}: {message}");
            assert!(
                !message.contains("script-") && !message.contains("{$"),
                "seed {seed}: {message}"
            );
        }
        stop_script(app.world_mut());
        app.load("b2 a1 c3");
        assert_eq!(app.board(), "2...1...1", "seed {seed}");
        app.load("");
    }
    assert!(ran > cases / 10 && ran < cases * 9 / 10, "{ran}");
}
