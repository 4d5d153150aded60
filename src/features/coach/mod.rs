//! Coaching: a hint, warnings, each cell's outcome, and a review. All are off until asked for.

mod marks;
mod review;

use std::collections::BTreeMap;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::{Key, Ui};

use super::{
    computer::{NODES_PER_FRAME, SearchInput},
    menu::{self, Page},
    real_game::Decide,
    settings::Settings,
    standard_rules::StandardRules,
};
use crate::{
    components::{Cell, Hint, Mistake, MustBlock, ProvenOutcome, set_component},
    resources::{self, Allowed, History},
    rules::{Coord, Game},
    screen::{
        add_tool, keys,
        look::{icons::Icon, style::choice},
        words::Words,
    },
    search::{Analysis, Outcome},
};

/// How many positions the coach looks at before it settles for what it has.
const MAX_NODES: u64 = 60 * NODES_PER_FRAME as u64;

/// What the coach has to say about the position on the board. A new position starts it afresh.
#[derive(Resource, Default)]
struct Advice {
    game: Game,
    /// Whether the player has asked for a hint or, once the game is over, a review.
    asked: bool,
    analysis: Option<Analysis>,
    hint: Option<Coord>,
    must_block: Option<Vec<Coord>>,
    review: Option<review::Review>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>().add_plugins((marks::plugin, review::plugin));
    app.register_type::<Hint>().register_type::<MustBlock>();
    app.register_type::<ProvenOutcome>().register_type::<Mistake>();
    app.add_systems(
        Update,
        ((advise, review::search_for_mistake).chain().run_if(is_allowed), mark_cells)
            .chain()
            .after(Decide),
    );
    add_tool(app, ask_button);
    menu::add_section(app, Page::Game, coach_section);
}

fn is_allowed(allowed: Res<Allowed>) -> bool {
    allowed.coaching
}

fn advise(
    position: SearchInput,
    history: Res<History>,
    result: Res<resources::Result>,
    settings: Res<Settings>,
    mut advice: ResMut<Advice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if advice.game != history.0 {
        *advice = Advice { game: history.0.clone(), ..default() };
    }
    if *result != resources::Result::Ongoing {
        return;
    }
    if settings.warnings && advice.must_block.is_none() {
        advice.must_block = Some(position.board().must_block());
    }
    if advice.hint.is_none() && (advice.asked || settings.outcomes) {
        let analysis = advice.analysis.get_or_insert_with(|| Analysis::new(position.board(), 0));
        analysis.think(NODES_PER_FRAME);
        if analysis.is_done() || analysis.nodes >= MAX_NODES {
            advice.hint = analysis.best_move();
        }
        redraw.write(RequestRedraw);
    }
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
    settings: Res<Settings>,
    allowed: Res<Allowed>,
    mut commands: Commands,
) {
    let (mut suggested, mut blamed) = (None, None);
    let (mut threats, mut outcomes) = (Vec::new(), BTreeMap::new());
    if allowed.coaching && advice.asked {
        let finding = advice.review.as_ref().and_then(|review| review.finding);
        suggested = advice.hint.or(finding.map(|finding| finding.better));
        blamed = finding.map(|finding| finding.played);
    }
    if allowed.coaching && settings.warnings {
        threats = advice.must_block.clone().unwrap_or_default();
    }
    if allowed.coaching
        && settings.outcomes
        && let Some(analysis) = &advice.analysis
    {
        outcomes.extend(analysis.outcomes());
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
) {
    let is_ongoing = *result == resources::Result::Ongoing;
    let (icon, id) = if is_ongoing { (Icon::BULB, "hint") } else { (Icon::LENS, "review") };
    let button = icon.button(words.get(id)).selected(advice.asked && allowed.coaching);
    let clicked = ui.add_enabled(allowed.coaching, button).clicked();
    if clicked || (allowed.coaching && keys::pressed(ui.ctx(), Key::H)) {
        advice.asked = !advice.asked;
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
