//! Makes links into the game's page. Their format is read in `src/course/lab/code_link.rs`.

use std::str::FromStr;

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::verdict::Mark;

/// The page takes no longer link, and no longer text in one.
const MAX_BYTES: usize = 64 * 1024;

/// The address at which the teacher has put the game.
#[derive(Clone)]
pub struct Page(String);

impl Page {
    /// `trunk serve` shows the game here.
    pub const LOCAL: &str = "http://127.0.0.1:8080/";

    pub fn is_local(&self) -> bool {
        self.0 == Self::LOCAL
    }

    pub fn link(&self, fragment: &str) -> String {
        format!("{}#{fragment}", self.0)
    }

    /// Returns a link that opens an answer which has failed, with its failing game if it has one.
    pub fn link_to_failure(&self, mark: &Mark) -> Option<String> {
        let code = mark.code.as_ref().filter(|_| !mark.is_pass() && mark.exercise.is_in_page())?;
        let text = format!("{}\n{code}", mark.verdict.replay);
        let packed = BASE32_DNSSEC.encode(&compress_to_vec_zlib(text.as_bytes(), 9));
        let link = self.link(&format!("exercise={}&replay=1-{packed}", mark.exercise.name));
        (text.len().max(link.len()) <= MAX_BYTES).then_some(link)
    }
}

impl FromStr for Page {
    type Err = &'static str;

    fn from_str(address: &str) -> Result<Self, Self::Err> {
        let address = address.trim().split('#').next().unwrap_or_default();
        if address.starts_with("https://") || address.starts_with("http://") {
            Ok(Self(address.replace(' ', "%20")))
        } else {
            Err("it should start with https:// or http://")
        }
    }
}
