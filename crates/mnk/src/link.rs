//! A share link. After its `#` come a game and then options, joined by `&`.

use percent_encoding::percent_decode_str;

use super::text::{is_game, plain};

/// The two parts of a link.
pub struct Link {
    /// Game text. It is empty if the link has only options.
    pub game: String,
    /// The options, such as `lab` or `lesson=3`.
    pub options: Vec<String>,
}

/// The first link in `text`, which may be a whole sentence.
pub fn find(text: &str) -> Option<Link> {
    let text = plain(text);
    let (hash, _) = text.match_indices('#').find(|&(at, _)| is_address(&text[..at]))?;
    let rest = &text[hash + 1..];

    // Someone who types a link may put spaces between its moves, so the game runs on past a space
    // for as long as moves follow.
    let first = rest.split('&').next().unwrap_or_default();
    let mut end = if is_game(&decode(first)) { first.len() } else { 0 };
    end += length_of_link(&rest[end..]);
    while goes_on_with_a_move(&rest[end..]) {
        end += 1 + length_of_link(&rest[end + 1..]);
    }

    let fragment = rest[..end].trim_end_matches(['.', ',', ';', ':', '!', '?']);
    let mut options: Vec<_> = fragment.split('&').map(decode).collect();
    let game = if is_option(&options[0]) { String::new() } else { options.remove(0) };
    Some(Link { game, options })
}

/// Whether what stands before a `#` is a page's address (or nothing), and not the start of a
/// game, whose moves would otherwise be thrown away unseen.
fn is_address(text: &str) -> bool {
    text.contains('/') || text.ends_with(".html") || !text.contains(char::is_alphanumeric)
}

/// How far a link runs: up to a space, a quote, a closing bracket, the `|` or `*` of a chat's markup, or
/// Chinese, which has no spaces.
fn length_of_link(text: &str) -> usize {
    let ends = |c: char| c.is_whitespace() || "\"'`”’»)]>|*".contains(c) || c >= '\u{2e80}';
    text.find(ends).unwrap_or(text.len())
}

fn goes_on_with_a_move(text: &str) -> bool {
    matches!(text.as_bytes(), [b' ', b'a'..=b'z', b'0'..=b'9', ..])
}

fn decode(part: &str) -> String {
    let decoded = percent_decode_str(part).decode_utf8_lossy().trim().to_lowercase();
    // A mail program may take the `>` that closes a link for a part of it, and the browser then encodes that.
    decoded.strip_suffix('>').filter(|rest| !rest.contains('<')).unwrap_or(&decoded).to_owned()
}

/// A link may leave the game out and begin with one of these.
fn is_option(part: &str) -> bool {
    ["lab", "make"].contains(&part)
        || ["lesson=", "code=", "play=", "tutorial=", "exercise="]
            .iter()
            .any(|name| part.starts_with(name))
}
