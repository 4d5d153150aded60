//! Theme files. `docs/themes.md` describes the format.

use std::{
    path::{Path, PathBuf},
    sync::OnceLock,
};

use bevy_egui::egui::Color32;
use serde::Deserialize;
use thiserror::Error;

use super::{Arrangement, Colours, Look, Picture, Piece, picture, piece::Shape};
use crate::{data_file, platform};

const VERSION: u32 = 1;
const LONGEST_NAME: usize = 20;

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
        let loaded =
            match BUILT_IN.iter().find(|(name, _)| file.as_os_str().eq_ignore_ascii_case(name)) {
                Some((name, text)) => build(name, text.as_bytes(), None),
                None => platform::read_file(file, data_file::MAX_BYTES)
                    .map_err(|error| {
                        format!("{error}; give a theme file, or classic, phone, stars or dark")
                    })
                    .and_then(|bytes| build(&file.to_string_lossy(), &bytes, file.parent())),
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

/// `folder` holds the theme's pictures. The game's own themes have none, and use the game's art.
fn build(name: &str, bytes: &[u8], folder: Option<&Path>) -> Result<Look, String> {
    let theme: Theme = data_file::read(bytes, VERSION)?;
    let classic: Theme = data_file::read(BUILT_IN[0].1.as_bytes(), VERSION)?;

    let colour = |key: fn(&Palette) -> Option<Colour>| {
        key(&theme.colours).or(key(&classic.colours)).map_or(Color32::BLACK, |it| it.0)
    };
    let colours = Colours {
        ground: colour(|it| it.ground),
        ink: colour(|it| it.ink),
        card: colour(|it| it.card),
        board: colour(|it| it.board),
        cell: colour(|it| it.cell),
        winning: colour(|it| it.winning),
        accent: colour(|it| it.accent),
    };

    let picture = |key: &str, own: &Option<String>, fallback: &Option<String>| match own {
        Some(file) => {
            // In "art\new.png", TOML has made a line break of the backslash and the n.
            let advice = if file.contains(char::is_control) { data_file::BACKSLASHES } else { "" };
            load_picture(file, folder).map_err(|cause| format!("{key} = {file:?}: {cause}{advice}"))
        }
        None => load_picture(fallback.as_deref().unwrap_or_default(), None),
    };
    let piece = |key: &str, own: &Side, fallback: &Side| {
        if own.name.as_ref().is_some_and(|name| !is_name(name)) {
            return Err(format!("{key}.name: write 1 to {LONGEST_NAME} characters, on one line"));
        }
        if let Some(shape) = own.shape {
            if own.picture.is_some() {
                return Err(format!("{key}: give a picture or a shape, not both"));
            }
            let colour = own.colour.map_or(colours.ink, |it| it.0);
            return Ok(Piece::Shape { shape, colour, outline: own.outline.map(|it| it.0) });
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
    (1..=LONGEST_NAME).contains(&name.trim().chars().count()) && !name.contains(char::is_control)
}

/// A file beside the theme or, if there is none of that name, a piece of the game's own art.
fn load_picture(file: &str, folder: Option<&Path>) -> Result<Picture, String> {
    let art = ART.iter().position(|(name, _)| *name == file);
    if let Some(folder) = folder {
        match platform::read_file(&folder.join(file.replace('\\', "/")), picture::MAX_BYTES) {
            Ok(bytes) => return Picture::decode(&bytes),
            Err(error) => {
                if art.is_none() || error.kind() != std::io::ErrorKind::NotFound {
                    return Err(error.to_string());
                }
            }
        }
    }
    let index = art.ok_or("the game has no such picture")?;
    let decoded = DECODED[index].get_or_init(|| Picture::decode(ART[index].1));
    decoded.as_ref().map(Picture::copy).map_err(String::clone)
}
