//! After a round: which move threw it away?

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align2, Area, Frame},
};

use super::{Advice, is_allowed};
use crate::{
    features::{computer::NODES_PER_FRAME, menu::Menu, real_game::Players},
    resources::{self, Request, Requests},
    rules::{Coord, Player},
    screen::{GameArea, GameData, UiSet, access, keys},
    search::{Analysis, Outcome, SearchBoard},
};

/// How many positions are looked at for each move under review.
const MAX_NODES: u64 = 15 * NODES_PER_FRAME as u64;

/// Goes back through the game from its end, until it finds a move that was worse than another.
pub struct Review {
    /// The moves yet to be looked at, by their place in the game. The last is looked at first.
    unchecked: Vec<usize>,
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
    app.add_systems(EguiPrimaryContextPass, review_ui.run_if(is_allowed).in_set(UiSet::Dialogs));
}

pub(super) fn search_for_mistake(
    result: Res<resources::Result>,
    players: Players,
    mut advice: ResMut<Advice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !advice.asked || *result == resources::Result::Ongoing {
        return;
    }
    let Advice { game, review, .. } = &mut *advice;
    let review = review.get_or_insert_with(|| {
        // If a person lost, their moves; otherwise those of whichever people played.
        let is_person = |player: &Player| players.computer(*player).is_none();
        let loser = result.winner().map(Player::other).filter(is_person);
        let is_reviewed = |player| {
            loser.map_or(is_person(&player) || !is_person(&player.other()), |loser| loser == player)
        };
        let unchecked =
            (0..game.moves.len()).filter(|&index| is_reviewed(game.mover(index))).collect();
        Review { unchecked, analysis: None, finding: None }
    });
    let Some(&index) = review.unchecked.last() else {
        return;
    };
    redraw.write(RequestRedraw);

    let analysis =
        review.analysis.get_or_insert_with(|| Analysis::new(SearchBoard::after(game, index), 0));
    analysis.think(NODES_PER_FRAME);
    if !analysis.is_done() && analysis.nodes < MAX_NODES {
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
    review.unchecked.truncate(if was_worse { 0 } else { review.unchecked.len() - 1 });
    review.analysis = None;
}

fn review_ui(
    mut contexts: EguiContexts,
    game_data: GameData,
    (area, menu): (Res<GameArea>, Res<Menu>),
    mut advice: ResMut<Advice>,
    mut requests: ResMut<Requests>,
) -> Result {
    let Some(review) = advice.review.as_ref().filter(|_| advice.asked && menu.open.is_none())
    else {
        return Ok(());
    };
    let (ctx, view, finding) = (contexts.ctx_mut()?, game_data.view(), review.finding);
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
        None => view.words.get(if review.unchecked.is_empty() {
            "review-clean"
        } else {
            "review-working"
        }),
    };

    let room = area.rect.shrink(6.0);
    Area::new("review".into()).pivot(Align2::CENTER_TOP).fixed_pos(room.center_top()).show(
        ctx,
        |ui| {
            Frame::window(ui.style()).inner_margin(10).show(ui, |ui| {
                ui.set_width((room.width() - 22.0).clamp(120.0, 480.0));
                access::announce(&ui.label(message));
                ui.horizontal_wrapped(|ui| {
                    if let Some(finding) = finding
                        && ui.button(view.words.get("review-retry")).clicked()
                    {
                        requests.push(Request::RetryFrom(finding.index));
                    }
                    if ui.button(view.words.get("dismiss")).clicked() || keys::take_escape(ctx) {
                        advice.asked = false;
                    }
                });
            });
        },
    );
    Ok(())
}
