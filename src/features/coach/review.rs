//! After a round: which move threw it away?

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align2, Area, Frame, Key},
};

use super::{Advice, advise};
use crate::{
    features::{
        computer::FUEL_A_FRAME,
        matchplay::Timeline,
        menu::Menu,
        settings::{Seat, Settings},
    },
    resources::{self, Actions},
    rules::{Coord, Player},
    search::{Analysis, Board, Outcome},
    systems::{
        GameSet,
        ui::{Stage, Table, UiSet, keys},
    },
};

/// How many positions are looked at for each move under review.
const PATIENCE: u64 = 15 * FUEL_A_FRAME as u64;

/// Goes back through the game from its end, until it finds a move that was worse than another.
pub struct Review {
    /// The moves yet to be looked at, by their place in the game. The last is looked at first.
    suspects: Vec<usize>,
    analysis: Option<Analysis>,
    pub finding: Option<Finding>,
}

#[derive(Clone, Copy)]
pub struct Finding {
    /// How many moves came before it.
    index: usize,
    pub played: Coord,
    pub better: Coord,
    /// What the better move is proven to keep, if anything is.
    kept: Option<Outcome>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, look_back.after(advise).in_set(GameSet::React));
    app.add_systems(EguiPrimaryContextPass, review_ui.in_set(UiSet::Dialogs));
}

fn look_back(
    result: Res<resources::Result>,
    settings: Res<Settings>,
    mut advice: ResMut<Advice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !advice.asked || *result == resources::Result::Ongoing {
        return;
    }
    let Advice { game, review, .. } = &mut *advice;
    let review = review.get_or_insert_with(|| {
        // If a person lost, their moves; otherwise those of whichever people played.
        let is_person = |player: &Player| settings.seat(*player) == Seat::Person;
        let loser = result.winner().map(Player::other).filter(is_person);
        let is_suspect = |player| {
            loser.map_or(is_person(&player) || !is_person(&player.other()), |loser| loser == player)
        };
        let suspects =
            (0..game.moves.len()).filter(|&index| is_suspect(game.mover(index))).collect();
        Review { suspects, analysis: None, finding: None }
    });
    let Some(&index) = review.suspects.last() else {
        return;
    };
    redraw.write(RequestRedraw);

    let analysis =
        review.analysis.get_or_insert_with(|| Analysis::new(Board::after(game, index), 0));
    analysis.think(FUEL_A_FRAME);
    if !analysis.is_done() && analysis.nodes < PATIENCE {
        return;
    }

    let (played, kept) = (game.moves[index], analysis.value());
    let outcome = analysis.outcomes().find_map(|(at, outcome)| outcome.filter(|_| at == played));
    // With nothing proven about the rest, a move that is proven to lose is still the worst.
    let was_worse = outcome.is_some_and(|outcome| outcome < kept.unwrap_or(Outcome::Draw));
    review.finding = analysis.best_move().filter(|_| was_worse).map(|better| Finding {
        index,
        played,
        better,
        kept,
    });
    review.suspects.truncate(if was_worse { 0 } else { review.suspects.len() - 1 });
    review.analysis = None;
}

fn review_ui(
    mut contexts: EguiContexts,
    table: Table,
    (stage, menu): (Res<Stage>, Res<Menu>),
    mut advice: ResMut<Advice>,
    mut timeline: ResMut<Timeline>,
    mut actions: ResMut<Actions>,
) -> Result {
    let Some(review) =
        advice.review.as_ref().filter(|_| advice.asked && !stage.experiment && menu.open.is_none())
    else {
        return Ok(());
    };
    let (ctx, view, finding) = (contexts.ctx_mut()?, table.view(), review.finding);
    let message = match finding {
        Some(Finding { index, played, better, kept }) => {
            let id = match kept {
                Some(Outcome::Win) => "review-threw-win",
                Some(_) => "review-threw-draw",
                None => "review-maybe",
            };
            let player = view.name(advice.game.mover(index));
            view.words.with(
                id,
                &[
                    ("number", &(index + 1)),
                    ("cell", &played),
                    ("player", &player),
                    ("better", &better),
                ],
            )
        }
        None if review.suspects.is_empty() => view.words.get("review-clean"),
        None => view.words.get("review-working"),
    };

    let room = stage.area.unwrap_or(ctx.viewport_rect()).shrink(6.0);
    Area::new("review".into()).pivot(Align2::CENTER_TOP).fixed_pos(room.center_top()).show(
        ctx,
        |ui| {
            Frame::window(ui.style()).inner_margin(10).show(ui, |ui| {
                ui.set_width((room.width() - 22.0).clamp(120.0, 480.0));
                ui.label(message);
                ui.horizontal_wrapped(|ui| {
                    if let Some(finding) =
                        finding.filter(|_| ui.button(view.words.get("review-retry")).clicked())
                    {
                        timeline.retry(finding.index);
                        actions.load(timeline.round().position());
                    }
                    advice.asked &= !(ui.button(view.words.get("dismiss")).clicked()
                        || keys::take(ctx, Key::Escape));
                });
            });
        },
    );
    Ok(())
}
