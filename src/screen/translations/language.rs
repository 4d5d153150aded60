//! The languages that the game speaks.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! embed {
    ($code:literal, $file:literal) => {
        include_str!(concat!("../../../assets/translations/", $code, "/", $file, ".ftl"))
    };
}

/// A language of the game. It parses from a code such as `es`, `ru_RU.UTF-8` or `zh-Hans`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[serde(rename = "en")]
    English,
    /// `es`
    #[serde(rename = "es")]
    Spanish,
    /// `ru`
    #[serde(rename = "ru")]
    Russian,
    /// `zh`, in simplified characters
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    pub(crate) const ALL: [Self; 4] = [Self::English, Self::Spanish, Self::Russian, Self::Chinese];

    /// The first of the system's languages that the game speaks.
    pub(crate) fn of_the_system() -> Self {
        let codes = crate::platform::languages();
        codes.iter().find_map(|code| code.parse().ok()).unwrap_or(Self::English)
    }

    pub(crate) fn code(self) -> &'static str {
        ["en", "es", "ru", "zh"][self as usize]
    }

    pub(crate) fn own_name(self) -> &'static str {
        ["English", "Español", "Русский", "中文"][self as usize]
    }

    pub(super) fn file(self) -> &'static str {
        [embed!("en", "game"), embed!("es", "game"), embed!("ru", "game"), embed!("zh", "game")]
            [self as usize]
    }

    /// The lab has English of its own, and the lessons' English is in the lesson files.
    pub(crate) fn lab_files(self) -> &'static [&'static str] {
        match self {
            Self::English => &[embed!("en", "lab"), embed!("en", "tutorials")],
            Self::Spanish => {
                &[embed!("es", "lab"), embed!("es", "lessons"), embed!("es", "tutorials")]
            }
            Self::Russian => {
                &[embed!("ru", "lab"), embed!("ru", "lessons"), embed!("ru", "tutorials")]
            }
            Self::Chinese => {
                &[embed!("zh", "lab"), embed!("zh", "lessons"), embed!("zh", "tutorials")]
            }
        }
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        let code = code.trim().split(['-', '_', '.']).next().unwrap_or_default();
        let known =
            Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code));
        known.ok_or("the languages are en, es, ru and zh")
    }
}
