//! Theme files. `docs/themes.md` describes the format.

use std::{
    path::{Path, PathBuf},
    sync::OnceLock,
};

use bevy_egui::egui::Color32;
use serde::{Deserialize, de::DeserializeOwned};
use thiserror::Error;

use super::{Arrangement, Colours, Look, Picture, Piece, picture, piece::Shape};
use crate::data_file::{self, read_bytes};

const VERSION: u32 = 1;
const MAX_NAME_LENGTH: usize = 20;
/// Advice to put after an error, for someone who has pasted a Windows path.
const BACKSLASHES: &str =
    r#"; between "double quotes" a backslash starts an escape, so write / or use 'single quotes'"#;

/// The game's own themes. The first is the default.
pub const BUILT_IN: [(&str, &str); 4] = [
    ("classic", include_str!("../../../assets/themes/classic.toml")),
    ("phone", include_str!("../../../assets/themes/phone.toml")),
    ("stars", include_str!("../../../assets/themes/stars.toml")),
    ("dark", include_str!("../../../assets/themes/dark.toml")),
];

const ART: [(&str, &[u8]); 4] = [
    ("paper.png", include_bytes!("../../../assets/art/paper.png")),
    ("slate.png", include_bytes!("../../../assets/art/slate.png")),
    ("cross.png", include_bytes!("../../../assets/art/cross.png")),
    ("nought.png", include_bytes!("../../../assets/art/nought.png")),
];

static DECODED: [OnceLock<Result<Picture, String>>; ART.len()] = [const { OnceLock::new() }; _];

/// Why a theme cannot be used: the file, the key and the cause.
#[derive(Debug, Error)]
#[error("{}: {cause}", file.display())]
pub struct ThemeError {
    file: PathBuf,
    cause: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Theme {
    #[serde(rename = "version")]
    _version: u32,
    layout: Option<Arrangement>,
    background: Option<String>,
    #[serde(alias = "colors")]
    colours: Palette,
    player1: Side,
    player2: Side,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Palette {
    ground: Option<Colour>,
    ink: Option<Colour>,
    card: Option<Colour>,
    board: Option<Colour>,
    cell: Option<Colour>,
    winning: Option<Colour>,
    accent: Option<Colour>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Side {
    name: Option<String>,
    picture: Option<String>,
    shape: Option<Shape>,
    #[serde(alias = "color")]
    colour: Option<Colour>,
    outline: Option<Colour>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct Colour(Color32);

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let colour = Color32::from_hex(&format!("#{}", text.trim().trim_start_matches('#')));
        colour.ok().filter(Color32::is_opaque).map(Self).ok_or("write a colour as \"#rrggbb\"")
    }
}

impl Look {
    /// Loads one of the game's own themes by its name, or else a theme file by its path.
    pub fn load(theme: impl AsRef<Path>) -> Result<Self, ThemeError> {
        let file = theme.as_ref();
        let built_in =
            BUILT_IN.iter().find(|(name, _)| file.as_os_str().eq_ignore_ascii_case(name));
        let loaded = match built_in {
            Some((name, text)) => build(name, text, None),
            None => load_file(file),
        };
        loaded.map_err(|cause| ThemeError { file: file.to_owned(), cause })
    }
}

impl Default for Look {
    #[expect(
        clippy::expect_used,
        reason = "the file is embedded, and every test of the screen loads it"
    )]
    fn default() -> Self {
        Self::load(BUILT_IN[0].0).expect("the classic theme is valid")
    }
}

fn load_file(file: &Path) -> Result<Look, String> {
    let bytes = read_bytes(file, data_file::MAX_BYTES)
        .map_err(|error| format!("{error}; give a theme file, or classic, phone, stars or dark"))?;
    build(&file.to_string_lossy(), &data_file::decode(&bytes)?, file.parent())
}

fn parse_theme(text: &str) -> Result<Theme, String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    // The version comes first, because a newer file's keys would otherwise be reported as mistakes.
    let found = parse_toml::<Versioned>(text)?.version;
    if found != VERSION {
        return Err(format!("it has version = {found}, and this release reads version {VERSION}"));
    }
    parse_toml(text)
}

/// An error gives the number of the line, its start (which is where the key is) and the cause.
fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        let cause = error.message();
        let span = error.span().filter(|span| span.end > 0);
        let Some(before) = span.and_then(|span| text.get(..span.start)) else {
            return cause.to_owned();
        };
        let index = before.matches('\n').count();
        let line = text.lines().nth(index).unwrap_or_default().trim();
        let start: String = line.chars().filter(|c| !c.is_control()).take(48).collect();
        let advice = if line.contains('"') && line.contains('\\') { BACKSLASHES } else { "" };
        format!("line {} ({start}): {cause}{advice}", index + 1)
    })
}

/// `folder` holds the theme's pictures. The game's own themes have none, and use the game's art.
fn build(name: &str, text: &str, folder: Option<&Path>) -> Result<Look, String> {
    let theme = parse_theme(text)?;
    let classic = parse_theme(BUILT_IN[0].1)?;

    let colour = |key: fn(&Palette) -> Option<Colour>| {
        key(&theme.colours).or(key(&classic.colours)).map_or(Color32::BLACK, |colour| colour.0)
    };
    let colours = Colours {
        ground: colour(|palette| palette.ground),
        ink: colour(|palette| palette.ink),
        card: colour(|palette| palette.card),
        board: colour(|palette| palette.board),
        cell: colour(|palette| palette.cell),
        winning: colour(|palette| palette.winning),
        accent: colour(|palette| palette.accent),
    };

    let picture = |key: &str, own: &Option<String>, fallback: &Option<String>| match own {
        Some(file) => {
            // In "art\new.png", TOML has made a line break of the backslash and the n.
            let advice = if file.contains(char::is_control) { BACKSLASHES } else { "" };
            load_picture(file, folder).map_err(|cause| format!("{key} = {file:?}: {cause}{advice}"))
        }
        None => load_picture(fallback.as_deref().unwrap_or_default(), None),
    };
    let piece = |key: &str, own: &Side, fallback: &Side| {
        if own.name.as_ref().is_some_and(|name| !is_name(name)) {
            return Err(format!(
                "{key}.name: write 1 to {MAX_NAME_LENGTH} characters, on one line"
            ));
        }
        if let Some(shape) = own.shape {
            if own.picture.is_some() {
                return Err(format!("{key}: give a picture or a shape, not both"));
            }
            let colour = own.colour.map_or(colours.ink, |colour| colour.0);
            return Ok(Piece::Shape { shape, colour, outline: own.outline.map(|colour| colour.0) });
        }
        if own.colour.or(own.outline).is_some() {
            return Err(format!("{key}.shape: a colour needs a shape to fill"));
        }
        picture(&format!("{key}.picture"), &own.picture, &fallback.picture).map(Piece::Picture)
    };

    let background = match theme.background.as_deref() {
        Some("none") => None,
        _ => Some(picture("background", &theme.background, &classic.background)?),
    };
    Ok(Look {
        name: name.to_owned(),
        arrangement: theme.layout.unwrap_or(Arrangement::Legend),
        colours,
        plate: colours.plate_for(background.as_ref()),
        background,
        pieces: [
            piece("player1", &theme.player1, &classic.player1)?,
            piece("player2", &theme.player2, &classic.player2)?,
        ],
        names: [theme.player1.name, theme.player2.name],
    })
}

fn is_name(name: &str) -> bool {
    (1..=MAX_NAME_LENGTH).contains(&name.trim().chars().count()) && !name.contains(char::is_control)
}

/// A file beside the theme or, if there is none of that name, a piece of the game's own art.
fn load_picture(file: &str, folder: Option<&Path>) -> Result<Picture, String> {
    let art = ART.iter().position(|(name, _)| *name == file);
    if let Some(folder) = folder {
        match read_bytes(&folder.join(file.replace('\\', "/")), picture::MAX_BYTES) {
            Ok(bytes) => return Picture::decode(&bytes),
            Err(error) if art.is_some() && error.kind() == std::io::ErrorKind::NotFound => {}
            Err(error) => return Err(error.to_string()),
        }
    }
    let index = art.ok_or("the game has no such picture")?;
    let decoded = DECODED[index].get_or_init(|| Picture::decode(ART[index].1));
    decoded.as_ref().map(Picture::copy).map_err(String::clone)
}
