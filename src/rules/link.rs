//! The part of a share link after `#`: a game, then options, joined by `&`.

use percent_encoding::percent_decode_str;

/// Splits a fragment such as `3x3k3,b2&lab` into its game text and its options.
pub fn split(fragment: &str) -> (String, Vec<String>) {
    let mut parts: Vec<String> = fragment
        .split('&')
        .map(|part| percent_decode_str(part).decode_utf8_lossy().trim().to_lowercase())
        .collect();
    let has_game = parts.first().is_some_and(|first| !is_option(first));
    let game = if has_game { parts.remove(0) } else { String::new() };
    (game, parts)
}

/// A link may leave the game out and begin with one of these.
fn is_option(part: &str) -> bool {
    part == "lab" || part.starts_with("lesson=")
}
