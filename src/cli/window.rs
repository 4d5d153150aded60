//! `tictactoe` with no command: the window.
#![cfg(feature = "screen")]

use std::{ffi::OsString, path::PathBuf};

use bevy::prelude::*;

use super::{fail, games};
use crate::{Language, Look, Options, features::check_legal, platform, windowed_app};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// Start from this game. The saved one is an undo away
    #[arg(long, value_name = "TEXT")]
    game: Option<OsString>,
    /// classic, phone, stars, dark, or a theme file of your own
    #[arg(long, value_name = "NAME or FILE")]
    theme: Option<PathBuf>,
    /// en, es, ru or zh
    #[arg(long, value_name = "CODE")]
    lang: Option<Language>,
    /// Open the ECS lab beside the board
    #[cfg(feature = "lab")]
    #[arg(long)]
    lab: bool,
    /// Keep the save in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Make coin tosses and the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn open(arguments: Arguments) -> AppExit {
    let game = arguments
        .game
        .map(|text| games::with_game(text.as_encoded_bytes(), |game| Ok(check_legal(game)?)));
    let (game, look) = match (game.transpose(), arguments.theme.map(Look::load).transpose()) {
        (Ok(game), Ok(look)) => (game, look),
        (Err(error), _) => return fail(format_args!("--game: {error}")),
        (_, Err(error)) => return fail(format_args!("--theme: {error}")),
    };
    let data_dir = arguments.data_dir.or_else(platform::data_dir);

    let mut app = windowed_app();
    app.insert_resource(Options {
        game,
        look,
        language: arguments.lang,
        data_dir,
        seed: arguments.seed,
    });
    #[cfg(feature = "lab")]
    if arguments.lab {
        app.world_mut().resource_mut::<crate::Lab>().open();
    }
    app.run()
}
