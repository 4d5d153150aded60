//! A few soft notes, made from sine waves when they are needed.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    menu::{self, Page},
    settings::Settings,
};
use crate::{
    components::Cell,
    platform::{self, SAMPLE_RATE},
    resources::{self, BoardState, History, Turn, between_passes},
    rules::Player,
    schedule::GameSet,
    screen::translations::Translations,
};

/// Tunes, as pitches in hertz.
const PLAYER_1: &[f32] = &[523.3];
const PLAYER_2: &[f32] = &[392.0];
const WIN: &[f32] = &[523.3, 659.3, 784.0, 1046.5];
const DRAW: &[f32] = &[440.0, 392.0, 440.0];

const SECONDS_APART: f32 = 0.09;
const SECONDS_RINGING: f32 = 0.35;
const LOUDNESS: f32 = 0.16;

pub fn plugin(app: &mut App) {
    if platform::HAS_SOUND {
        let is_heard = not(in_state(BoardState::Sandbox)).and_then(between_passes);
        app.add_systems(Update, sound_moves.run_if(is_heard).after(GameSet::Play));
        menu::add_section(app, Page::Look, sound_section);
    }
}

fn sound_moves(
    history: Res<History>,
    result: Res<resources::Result>,
    turn: Res<Turn>,
    loaded: Query<(), Added<Cell>>,
    settings: Res<Settings>,
) {
    // Loading a game, as an undo does, is silent.
    if history.is_changed() && loaded.is_empty() && !settings.muted {
        platform::play(samples(match (*result, turn.0.other()) {
            (resources::Result::Ongoing, Player::Player1) => PLAYER_1,
            (resources::Result::Ongoing, Player::Player2) => PLAYER_2,
            (resources::Result::Draw, _) => DRAW,
            _ => WIN,
        }));
    }
}

/// Each note swells for a moment, so that it does not click, and then dies away like a struck bar.
fn samples(tune: &[f32]) -> Vec<f32> {
    let note = |pitch: f32, time: f32| {
        let envelope = (time * 200.0).clamp(0.0, 1.0) * (-time.max(0.0) * 18.0).exp();
        envelope * ((TAU * pitch * time).sin() + 0.2 * (2.0 * TAU * pitch * time).sin())
    };
    let rate = SAMPLE_RATE.get() as f32;
    let sample = |index| {
        let time = index as f32 / rate;
        let starts = (0u8..).map(|place| f32::from(place) * SECONDS_APART);
        let notes = tune.iter().zip(starts).map(|(&pitch, start)| note(pitch, time - start));
        LOUDNESS * notes.sum::<f32>()
    };
    let seconds = tune.len() as f32 * SECONDS_APART + SECONDS_RINGING;
    (0..(seconds * rate) as usize).map(sample).collect()
}

fn sound_section(
    InMut(ui): InMut<Ui>,
    translations: Res<Translations>,
    mut settings: ResMut<Settings>,
) {
    let options = [(false, translations.get("sound-on")), (true, translations.get("sound-off"))];
    if let Some(muted) = menu::choose(ui, translations.get("sound"), &settings.muted, options) {
        settings.muted = muted;
    }
}
