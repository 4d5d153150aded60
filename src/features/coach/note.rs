//! The coach's line of text. After Retry, it has the review's advice until the move has been made again.
//! Otherwise it says what a cell without a mark means.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{advice::Advice, is_allowed};
use crate::{
    features::{settings::Settings, standard_rules::StandardRules},
    resources::{Allowed, BoardState, History},
    rules::{Coord, Game},
    screen::{GameArea, Panel, ScreenLayout, UiSet, translations::Translations},
};

/// What the review found at the position that was last retried.
#[derive(Resource)]
pub struct RetryAdvice {
    pub position: Game,
    pub played: Coord,
    pub better: Coord,
}

/// Read-only access to the advice.
#[derive(SystemParam)]
pub struct Retry<'w> {
    advice: Option<Res<'w, RetryAdvice>>,
    history: Res<'w, History>,
    state: Res<'w, State<BoardState>>,
}

impl Retry<'_> {
    /// The advice, while its position is the real game's.
    pub fn advice(&self) -> Option<&RetryAdvice> {
        let advice = self.advice.as_deref()?;
        (*self.state == BoardState::RealGame && advice.position == self.history.0).then_some(advice)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (ask_for_room.in_set(UiSet::Panels), note_ui.run_if(is_allowed).in_set(UiSet::Overlays)),
    );
}

fn ask_for_room(
    retry: Retry,
    settings: Res<Settings>,
    allowed: Res<Allowed>,
    standard: Option<Res<StandardRules>>,
    mut area: ResMut<GameArea>,
) {
    if allowed.coaching && retry.advice().is_some() {
        area.ask_for(Panel::Note);
        // The note calls the cells by name.
        area.needs_coordinates = true;
    } else if settings.outcomes && allowed.browse && standard.is_some() {
        // The place is kept through the computer's turn too, so that the board stays still.
        area.ask_for(Panel::Note);
    }
}

fn note_ui(
    mut contexts: EguiContexts,
    retry: Retry,
    advice: Res<Advice>,
    layout: Res<ScreenLayout>,
    translations: Res<Translations>,
) -> Result {
    let note = if let Some(RetryAdvice { played, better, .. }) = retry.advice() {
        translations.with("review-retrying", &[("cell", played), ("better", better)])
    } else if let Some(id) = advice.outcomes_message() {
        translations.get(id)
    } else {
        return Ok(());
    };
    Panel::show_note(contexts.ctx_mut()?, &layout, &note);
    Ok(())
}
