//! Reading the files that people write by hand: themes, and the text of lessons and scripts.

#[cfg(feature = "screen")]
use serde::{Deserialize, de::DeserializeOwned};

/// No such file has reason to be longer.
pub const MAX_BYTES: u64 = 256 * 1024;

/// Advice to put after an error, for someone who has pasted a Windows path.
#[cfg(feature = "screen")]
pub const BACKSLASHES: &str =
    r#"; between "double quotes" a backslash starts an escape, so write / or use 'single quotes'"#;

/// Reads a file whose `version` must be `version`. An error gives the line and the cause.
#[cfg(feature = "screen")]
pub fn read<T: DeserializeOwned>(bytes: &[u8], version: u32) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    let text = decode(bytes)?;
    // First, because a newer file's keys would otherwise be reported as mistakes.
    let found = parse::<Versioned>(&text)?.version;
    if found != version {
        return Err(format!("it has version = {found}, and this release reads version {version}"));
    }
    parse(&text)
}

/// UTF-8, or the UTF-16 that Notepad and PowerShell write.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    if bytes.len() as u64 > MAX_BYTES {
        return Err("it is larger than 256 KiB".to_owned());
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    text.ok_or_else(|| "it is not UTF-8 text: save it again as UTF-8".to_owned())
}

#[cfg(feature = "screen")]
fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        let cause = error.message();
        let Some(before) =
            error.span().filter(|span| span.end > 0).and_then(|span| text.get(..span.start))
        else {
            return cause.to_owned();
        };
        let index = before.matches('\n').count();
        let line = text.lines().nth(index).unwrap_or_default().trim();
        // The start of the line, which is where its key is.
        let start: String = line.chars().filter(|c| !c.is_control()).take(48).collect();
        let has_escape = line.contains('"') && line.contains('\\');
        format!(
            "line {} ({start}): {cause}{}",
            index + 1,
            if has_escape { BACKSLASHES } else { "" }
        )
    })
}
