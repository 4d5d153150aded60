//! Text that comes from students' machines.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The text, and the name of its encoding unless that is UTF-8.
pub fn decode(bytes: &[u8]) -> (String, Option<&'static str>) {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| guess(bytes), |(encoding, _)| encoding);
    let text = encoding.decode_with_bom_removal(bytes).0.into_owned();
    (text, (encoding != UTF_8).then_some(encoding.name()))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // Code is mostly ASCII, so in UTF-16 every other byte of it is zero.
    let is_zero_from = |first| {
        bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len() / 4
    };
    if is_zero_from(1) {
        UTF_16LE
    } else if is_zero_from(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    }
}

/// Without the control characters that would steer a terminal.
pub fn printable(text: &str) -> String {
    text.chars().filter(|&c| !c.is_control() || c == '\n' || c == '\t').collect()
}

/// As [`printable`], on one line.
pub fn one_line(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}
