//! During a round: the best move, the threats, and what each move leads to.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Label, RichText},
};

use super::{is_allowed, review::GameReview};
use crate::{
    features::{
        computer::SearchInput, settings::Settings, standard_rules::StandardRules,
        thinking::ThinkingClock,
    },
    resources::{self, Allowed, History},
    rules::{Coord, Game},
    screen::{GameArea, Panel, ScreenLayout, UiSet, access, look::fonts, words::Words},
    search::Analysis,
};

/// After this much thought about a large position, the outcomes that are still open stay so.
const OUTCOMES_TIME: Duration = Duration::from_secs(3);

/// What the coach has to say about the position on the board. A new position starts it afresh.
#[derive(Resource, Default)]
pub struct Advice {
    game: Game,
    clock: ThinkingClock,
    pub wants_hint: bool,
    pub analysis: Option<Analysis>,
    pub hint: Option<Coord>,
    pub must_block: Option<Vec<Coord>>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>().add_systems(
        EguiPrimaryContextPass,
        (
            ask_for_room.run_if(resource_exists::<StandardRules>).in_set(UiSet::Panels),
            outcomes_note_ui.run_if(is_allowed).in_set(UiSet::Overlays),
        ),
    );
}

pub fn advise(
    position: SearchInput,
    (history, result): (Res<History>, Res<resources::Result>),
    settings: Res<Settings>,
    review: Res<GameReview>,
    mut advice: ResMut<Advice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if advice.game != history.0 {
        *advice = Advice { game: history.0.clone(), ..default() };
    }
    if *result != resources::Result::Ongoing || review.is_open {
        return;
    }
    if settings.warnings && advice.must_block.is_none() {
        advice.must_block = Some(position.board().must_block());
    }
    let needs_hint = advice.wants_hint && advice.hint.is_none();
    if !needs_hint && !settings.outcomes {
        return;
    }

    let Advice { analysis, clock, hint, .. } = &mut *advice;
    let analysis = analysis.get_or_insert_with(|| Analysis::new(position.board(), 0));
    let is_enough = if needs_hint { Analysis::is_ready_to_move } else { are_outcomes_final };
    if !is_enough(analysis, clock.spent) {
        clock.run(analysis, Analysis::think, is_enough);
        redraw.write(RequestRedraw);
    }
    if needs_hint && analysis.is_ready_to_move(clock.spent) {
        *hint = analysis.best_move();
    }
}

fn are_outcomes_final(analysis: &Analysis, spent: Duration) -> bool {
    let has_given_up = spent >= OUTCOMES_TIME && !analysis.is_always_solved();
    analysis.is_done() || analysis.is_every_move_proven() || has_given_up
}

/// The place is kept through the computer's turn too, so that the board stays still.
fn ask_for_room(settings: Res<Settings>, allowed: Res<Allowed>, mut area: ResMut<GameArea>) {
    if settings.outcomes && allowed.browse {
        area.ask_for(Panel::Note);
    }
}

/// Says what a cell without a mark means.
fn outcomes_note_ui(
    mut contexts: EguiContexts,
    advice: Res<Advice>,
    layout: Res<ScreenLayout>,
    words: Res<Words>,
) -> Result {
    let Some(analysis) = &advice.analysis else {
        return Ok(());
    };
    let note = words.get(if analysis.is_every_move_proven() {
        "outcomes-proven"
    } else if are_outcomes_final(analysis, advice.clock.spent) {
        "outcomes-given-up"
    } else {
        "outcomes-thinking"
    });
    if let Some(mut ui) = Panel::Note.show(contexts.ctx_mut()?, &layout) {
        let place = ui.max_rect();
        let font = fonts::fitted(ui.painter(), place.width(), &note, fonts::text(15.0));
        access::announce(&ui.place(place, Label::new(RichText::new(note).font(font)).extend()));
    }
    Ok(())
}
