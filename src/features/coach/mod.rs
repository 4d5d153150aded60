//! Coaching: a hint, warnings, each cell's outcome, and a review. All are off until asked for.

mod advice;
mod marks;
mod review;
mod review_card;

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use self::{advice::Advice, review::GameReview};
use super::{
    menu::{self, Page},
    real_game::Decide,
    settings::Settings,
    standard_rules::StandardRules,
};
use crate::{
    components::{Cell, Hint, Mistake, MustBlock, ProvenOutcome, set_component},
    resources::{self, Allowed},
    screen::{
        add_tool, keys,
        look::{icons::Icon, style::choice},
        words::Words,
    },
    search::{Analysis, Outcome},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<GameReview>();
    app.add_plugins((advice::plugin, marks::plugin, review_card::plugin));
    app.register_type::<Hint>().register_type::<MustBlock>();
    app.register_type::<ProvenOutcome>().register_type::<Mistake>();
    app.add_systems(
        Update,
        ((review::review, advice::advise).chain().run_if(is_allowed), mark_cells)
            .chain()
            .after(Decide),
    );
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
    (advice, review): (Res<Advice>, Res<GameReview>),
    settings: Res<Settings>,
    allowed: Res<Allowed>,
    mut commands: Commands,
) {
    let (mut suggested, mut blamed) = (None, None);
    let (mut threats, mut outcomes) = (Vec::new(), BTreeMap::new());
    if allowed.coaching && review.is_open {
        (suggested, blamed) = review.finding().map(|it| (it.better, it.played)).unzip();
    } else if allowed.coaching {
        suggested = advice.hint.filter(|_| advice.wants_hint);
        if settings.warnings {
            threats = advice.must_block.clone().unwrap_or_default();
        }
        if settings.outcomes {
            outcomes.extend(advice.analysis.iter().flat_map(Analysis::outcomes));
        }
    }

    for (entity, cell, hint, must_block, outcome, mistake) in &cells {
        let (entity, at) = (&mut commands.entity(entity), cell.at());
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
    words: Res<Words>,
    mut advice: ResMut<Advice>,
    mut review: ResMut<GameReview>,
) {
    let (icon, id, is_on) = if *result == resources::Result::Ongoing && !review.is_open {
        (Icon::BULB, "hint", &mut advice.wants_hint)
    } else {
        (Icon::LENS, "review", &mut review.is_open)
    };
    let button = icon.button(words.get(id)).selected(*is_on && allowed.coaching);
    let clicked = ui.add_enabled(allowed.coaching, button).clicked();
    if clicked || (allowed.coaching && keys::pressed(ui.ctx(), Key::H)) {
        *is_on = !*is_on;
        ui.ctx().request_repaint();
    }
}

fn coach_section(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    _: If<Res<StandardRules>>,
    mut settings: ResMut<Settings>,
) {
    menu::heading(ui, words.get("coach"));
    ui.horizontal_wrapped(|ui| {
        if ui.add(choice(settings.warnings, words.get("coach-warnings"))).clicked() {
            settings.warnings = !settings.warnings;
        }
        if ui.add(choice(settings.outcomes, words.get("coach-outcomes"))).clicked() {
            settings.outcomes = !settings.outcomes;
        }
    });
    if settings.outcomes {
        ui.weak(words.get("coach-key"));
    }
}
