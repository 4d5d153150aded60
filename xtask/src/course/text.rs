//! Handles text that comes from students' machines.

use encoding_rs::UTF_8;

/// Reads UTF-8, or UTF-16 that starts with a byte-order mark. Other bytes become `�`, so a comment in
/// an older encoding is garbled and the code still compiles.
pub fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// Says how [`decode`] reads `bytes`, unless they are sound UTF-8.
pub fn unusual_encoding(bytes: &[u8]) -> Option<String> {
    let (_, encoding, had_errors) = UTF_8.decode(bytes);
    let damage = if had_errors { ", which garbled some characters" } else { "" };
    (encoding != UTF_8 || had_errors).then(|| format!("{}{damage}", encoding.name()))
}

/// Removes the control characters that would steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "")
}

/// Replaces every control character with a space, which also joins the lines.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
