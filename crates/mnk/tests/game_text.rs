//! Game text, as people type and paste it.

use fastrand::Rng;
use mnk::{Game, Geometry, Player};

fn read(text: &str) -> String {
    text.parse::<Game>().map_or_else(|error| error.to_string(), |game| game.to_string())
}

#[test]
fn these_all_read_the_same() {
    for text in [
        "b2 a1 c3",
        "3X3K3 B2 A1 C3",
        "3×3 first=1 b2,a1;c3",
        "\u{feff}3x3k3\tb2\u{a0}a1\u{3000}c3\r\n",
        "1. b2 a1 2.c3",
        "1. b2 1... a1, 2. c3;",
        "３ｘ３ｋ３，１。Ｂ２、ａ１；２．ｃ３",
        "https://example.org/play/?from=mail#3x3k3,b2,a1,c3&lab",
        "example.org/#3%C3%973%20b2%2Ca1%2cc3",
        "#b2,a1,c3",
        "3x3 b2a1c3",
        "1) b2 2) a1 3)c3",
        "b2-a1 – c3",
        "“b2 a1 c3”",
        "['b2', 'a1', 'c3']",
        "(3 x 3 b2 a1 c3).",
        "3 ×3k3 b2 a1 c3",
        "3х3 В2 а1 с3",
        "Can you beat https://example.org/#3x3k3,b2,a1,c3? I can't.",
        "See game #2 (https://example.org/#b2,a1,c3&lab).",
        "Look: example.org/#b2 a1 c3 and tell me",
        "<https://example.org/#3x3k3,b2,a1,c3>",
        "Try <https://example.org/#b2,a1,c3&lab>, please",
        "<https://example.org/#b2,a1,c3|this game>",
        "https://example.org/#b2,a1,c3%3E",
        "`https://example.org/#b2,a1,c3` or **this**",
        "看这局https://example.org/#b2,a1,c3。很难",
    ] {
        assert_eq!(read(text), "3x3k3 b2 a1 c3", "{text:?}");
    }
}

#[test]
fn what_is_left_out_has_a_default() {
    for (text, game) in [
        ("", "3x3k3"),
        ("https://example.org/#lab", "3x3k3"),
        ("#lesson=3", "3x3k3"),
        ("<https://example.org/#lab>", "3x3k3"),
        ("Do https://example.org/#lesson=3, then rest.", "3x3k3"),
        ("15 x 15 h8h7i7 j10k11", "15x15k5 h8 h7 i7 j10 k11"),
        ("7x4", "7x4k4"),
        ("15x15", "15x15k5"),
        ("first=2 b2", "3x3k3 first=2 b2"),
    ] {
        assert_eq!(read(text), game);
    }
}

#[test]
fn a_refusal_names_the_cause() {
    for (text, cause) in [
        ("b2 a0", r#"move 2: "a0" is not a move"#),
        ("b2 a1 7", r#"move 3: "7" is not a move"#),
        ("b2 a1c", r#"move 2: "a1c" is not a move"#),
        ("https://example.org/#b2 b0", r#"move 2: "b0" is not a move"#),
        ("b+2", "is not a move"),
        ("b2 a1 #c3", r##"move 3: "#c3" is not a move"##),
        ("б3", "move 1"),
        ("b2 \u{1b}[2J", r#""\u{1b}""#),
        ("b2 first=2", "move 2"),
        ("3x3 first=3", "first=1 or first=2"),
        ("3x", "is not a header"),
        ("3x3k", "is not a header"),
        ("2x3", "3 to 20"),
        ("3x99999999999999999999", "3 to 20"),
        ("3x3k2", "from 3 to"),
        ("5x4k6", "here 5"),
        (&" ".repeat(64 * 1024 + 1), "64 KiB"),
    ] {
        assert!(read(text).contains(cause), "{text:.40} gave {}", read(text));
    }
}

#[test]
fn any_game_survives_any_spelling() {
    for seed in 0..500 {
        let mut rng = Rng::with_seed(seed);
        let (columns, rows) = (rng.u8(3..=20), rng.u8(3..=20));
        let mut game =
            Game::new(Geometry::new(columns, rows, rng.u8(3..=columns.max(rows))).unwrap());
        game.first = if rng.bool() { Player::Player1 } else { Player::Player2 };
        game.moves = game.geometry.coords().filter(|_| rng.u8(..10) == 0).collect();
        rng.shuffle(&mut game.moves);

        let respell = |c: char| match (c, rng.u8(..4)) {
            (' ', way) => [",", " ; ", "\t", "\u{3000}"][usize::from(way)].to_owned(),
            (_, 0) => c.to_ascii_uppercase().to_string(),
            (_, 1) => char::from_u32(c as u32 + 0xfee0).unwrap().to_string(),
            _ => c.to_string(),
        };
        let text: String = game.to_string().chars().map(respell).collect();
        assert_eq!(text.parse(), Ok(game), "{text}");
    }
}

#[test]
fn noise_is_refused_or_reads_as_a_game_that_reads_back() {
    let pieces = [
        "3", "20", "256", "x", "k", "×", "b2", "z", "first=", "2", ".", " ", ",", "#", "/", "&",
        "%", ")", "-", "с", "é", "😀",
    ];
    let mut accepted = 0;
    for seed in 0..20_000 {
        let mut rng = Rng::with_seed(seed);
        let text: String = (0..rng.usize(..9)).map(|_| rng.choice(pieces).unwrap()).collect();
        if let Ok(game) = text.parse::<Game>() {
            accepted += 1;
            assert_eq!(game.to_string().parse(), Ok(game), "{text}");
        }
    }
    assert!((1_000..19_000).contains(&accepted), "{accepted}");
}
