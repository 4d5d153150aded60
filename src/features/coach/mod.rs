//! Coaching: a hint, warnings, each cell's outcome, and a review. All are off until asked for.

mod marks;
mod review;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::{Key, Ui};

use super::{
    computer::{FUEL_A_FRAME, Situation},
    menu::{self, Page},
    options::StandardRules,
    settings::Settings,
};
use crate::{
    look::{icons::Icon, style::choice},
    rules::{Coord, Game},
    search::Analysis,
    systems::{
        GameSet,
        ui::{Stage, add_tool, keys},
    },
    words::Words,
};

/// How many positions the coach looks at before it settles for what it has.
const PATIENCE: u64 = 60 * FUEL_A_FRAME as u64;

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
    app.add_systems(Update, advise.run_if(resource_exists::<StandardRules>).in_set(GameSet::React));
    add_tool(app, ask_button);
    menu::add_section(app, Page::Game, coach_section);
}

fn advise(
    situation: Situation,
    settings: Res<Settings>,
    mut advice: ResMut<Advice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if advice.game != situation.history.0 {
        *advice = Advice { game: situation.history.0.clone(), ..default() };
    }
    if situation.to_move().is_none() {
        return;
    }
    if settings.warnings {
        advice.must_block.get_or_insert_with(|| situation.snapshot().must_block());
    }
    if advice.hint.is_none() && (advice.asked || settings.outcomes) {
        let analysis =
            advice.analysis.get_or_insert_with(|| Analysis::new(situation.snapshot(), 0));
        analysis.think(FUEL_A_FRAME);
        advice.hint =
            analysis.best_move().filter(|_| analysis.is_done() || analysis.nodes >= PATIENCE);
        redraw.write(RequestRedraw);
    }
}

fn ask_button(
    InMut(ui): InMut<Ui>,
    situation: Situation,
    (stage, words): (Res<Stage>, Res<Words>),
    standard: Option<Res<StandardRules>>,
    mut advice: ResMut<Advice>,
) {
    let (icon, id) =
        if situation.to_move().is_some() { (Icon::BULB, "hint") } else { (Icon::LENS, "review") };
    let possible = standard.is_some() && !stage.experiment && !stage.hands_off;
    let clicked =
        ui.add_enabled(possible, icon.button(words.get(id)).selected(advice.asked)).clicked();
    if clicked || (possible && keys::pressed(ui.ctx(), Key::H)) {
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
            settings.warnings ^= true;
        }
        if ui.add(choice(settings.outcomes, words.get("coach-outcomes"))).clicked() {
            settings.outcomes ^= true;
        }
    });
    if settings.outcomes {
        ui.weak(words.get("coach-key"));
    }
}
