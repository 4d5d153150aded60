//! Coaching: a hint, warnings, each cell's outcome, and a review. All are off until asked for.

mod advice;
mod marks;
mod note;
mod review;
mod review_card;

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
use mnk::search::{Analysis, Outcome};

use self::{advice::Advice, note::Retry, review::GameReview};
use super::{
    menu::{self, Page},
    real_game::{Decide, outside_sandbox, remove_when_sandbox_opens},
    settings::Settings,
    standard_rules::StandardRules,
};
use crate::{
    components::{Cell, Hint, Mistake, MustBlock, ProvenOutcome, set_component},
    resources::{self, Allowed},
    screen::{
        add_tool, keys,
        look::{icons::Icon, style::choice},
        translations::Translations,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<GameReview>().init_resource::<Advice>();
    app.add_plugins((note::plugin, marks::plugin, review_card::plugin));
    app.add_plugins((
        remove_when_sandbox_opens::<Hint>,
        remove_when_sandbox_opens::<MustBlock>,
        remove_when_sandbox_opens::<ProvenOutcome>,
        remove_when_sandbox_opens::<Mistake>,
    ));
    app.register_type::<Hint>().register_type::<MustBlock>();
    app.register_type::<ProvenOutcome>().register_type::<Mistake>();
    let think = (review::review, advice::advise).chain().run_if(is_allowed);
    app.add_systems(Update, (think, mark_cells.run_if(outside_sandbox)).chain().after(Decide));
    add_tool(app, ask_button);
    menu::add_section(app, Page::Game, coach_section);
}

fn is_allowed(allowed: Res<Allowed>) -> bool {
    allowed.coaching
}

/// A cell, and whichever of the coach's components it has.
type MarkedCell = (
    Entity,
    &'static Cell,
    Option<&'static Hint>,
    Option<&'static MustBlock>,
    Option<&'static ProvenOutcome>,
    Option<&'static Mistake>,
);

/// Puts the advice on the cells as components. The UI draws those, and knows nothing of searches.
fn mark_cells(
    cells: Query<MarkedCell>,
    advice: Res<Advice>,
    review: Res<GameReview>,
    retry: Retry,
    settings: Res<Settings>,
    allowed: Res<Allowed>,
    mut commands: Commands,
) {
    let mut suggested = None;
    let mut blamed = None;
    let mut threats = Vec::new();
    let mut outcomes = BTreeMap::new();
    if allowed.coaching && review.is_open {
        suggested = review.finding().map(|finding| finding.better);
        blamed = review.finding().map(|finding| finding.played);
    } else if allowed.coaching {
        let hint = advice.hint.filter(|_| advice.wants_hint);
        suggested = hint.or(retry.advice().map(|advice| advice.better));
        if settings.warnings {
            threats = advice.must_block.clone().unwrap_or_default();
        }
        if settings.outcomes {
            outcomes.extend(advice.analysis.iter().flat_map(Analysis::outcomes));
        }
    }

    for (entity, cell, hint, must_block, outcome, mistake) in &cells {
        let entity = &mut commands.entity(entity);
        let at = cell.at();
        let proven = outcomes.get(&at).copied().flatten().map(|outcome| match outcome {
            Outcome::Win => ProvenOutcome::Win,
            Outcome::Draw => ProvenOutcome::Draw,
            Outcome::Loss => ProvenOutcome::Loss,
        });
        set_component(entity, hint, (suggested == Some(at)).then_some(Hint));
        set_component(entity, must_block, threats.contains(&at).then_some(MustBlock));
        set_component(entity, outcome, proven);
        set_component(entity, mistake, (blamed == Some(at)).then_some(Mistake));
    }
}

fn ask_button(
    InMut(ui): InMut<Ui>,
    result: Res<resources::Result>,
    allowed: Res<Allowed>,
    translations: Res<Translations>,
    mut advice: ResMut<Advice>,
    mut review: ResMut<GameReview>,
) {
    let (icon, id, is_on) = if *result == resources::Result::Ongoing && !review.is_open {
        (Icon::BULB, "hint", &mut advice.wants_hint)
    } else {
        (Icon::LENS, "review", &mut review.is_open)
    };
    let button = icon.button(translations.get(id)).selected(*is_on && allowed.coaching);
    let clicked = ui.add_enabled(allowed.coaching, button).clicked();
    if clicked || (allowed.coaching && keys::pressed(ui.ctx(), Key::H)) {
        *is_on = !*is_on;
        ui.ctx().request_repaint();
    }
}

fn coach_section(
    InMut(ui): InMut<Ui>,
    translations: Res<Translations>,
    _: If<Res<StandardRules>>,
    mut settings: ResMut<Settings>,
) {
    menu::heading(ui, translations.get("coach"));
    ui.horizontal_wrapped(|ui| {
        if ui.add(choice(settings.warnings, translations.get("coach-warnings"))).clicked() {
            settings.warnings = !settings.warnings;
        }
        if ui.add(choice(settings.outcomes, translations.get("coach-outcomes"))).clicked() {
            settings.outcomes = !settings.outcomes;
        }
    });
    if settings.outcomes {
        ui.weak(translations.get("coach-key"));
    }
}
