//! The review's card: its progress, its verdict, and the buttons that step through the proof.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align, Layout, ProgressBar, Rect, RichText, ScrollArea, Ui, UiBuilder, Vec2},
};
use mnk::search::{Finding, Outcome, Review};

use super::{is_allowed, note::RetryAdvice, review::GameReview};
use crate::{
    features::menu::Menu,
    resources::{BoardState, History, Request, Requests},
    screen::{
        GameArea, GameData, Panel, ScreenLayout, UiSet, View, access, keys,
        look::{fonts, icons::Icon, style::TOUCH_TARGET},
    },
};

/// A card narrower than this has its buttons in two rows.
const ONE_ROW: f32 = 270.0;

pub fn plugin(app: &mut App) {
    let is_open = |review: Res<GameReview>| review.is_open;
    app.add_systems(
        EguiPrimaryContextPass,
        (ask_for_room.in_set(UiSet::Panels), review_card_ui.in_set(UiSet::Overlays))
            .run_if(is_allowed)
            .run_if(is_open),
    );
}

fn ask_for_room(mut area: ResMut<GameArea>) {
    area.ask_for(Panel::Card);
    // The verdict calls the cells by name.
    area.needs_coordinates = true;
}

fn review_card_ui(
    mut contexts: EguiContexts,
    game_data: GameData,
    layout: Res<ScreenLayout>,
    menu: Res<Menu>,
    state: Res<State<BoardState>>,
    history: Res<History>,
    mut review: ResMut<GameReview>,
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let view = game_data.view();
    let (Some(search), Some(mut card)) = (&review.search, Panel::Card.show(ctx, &layout)) else {
        return Ok(());
    };
    let whole = card.max_rect();
    let rows = if whole.width() < ONE_ROW { 2.0 } else { 1.0 };
    let (top, foot) =
        whole.split_top_bottom_at_y(whole.bottom() - rows * (TOUCH_TARGET + 6.0) + 6.0);
    let cross =
        Rect::from_min_size(top.right_top() - Vec2::X * TOUCH_TARGET, Vec2::splat(TOUCH_TARGET));
    let text = top.with_max_x(cross.left() - 4.0).with_max_y(top.bottom() - 4.0);

    let message = if review.is_ready() {
        verdict(&view, &review, search)
    } else {
        view.translations.get("review-working")
    };
    card.scope_builder(UiBuilder::new().max_rect(text), |ui| {
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
            access::announce(&ui.label(RichText::new(message).font(fonts::text(15.0))));
        });
    });

    // A wrapping row is as high as its `Ui` starts out, and grows by more rows of that height.
    let first_row = foot.with_max_y(foot.top() + TOUCH_TARGET);
    let in_rows = Layout::left_to_right(Align::Center).with_main_wrap(true);
    let ui =
        &mut card.new_child(UiBuilder::new().id_salt("foot").max_rect(first_row).layout(in_rows));
    ui.spacing_mut().button_padding.x = 8.0;
    let retry = |ui: &mut Ui, id: &str| ui.button(view.translations.get(id)).clicked();
    if !review.is_ready() {
        let (number, share) = search.progress();
        let label = view.translations.with("review-progress", &[("number", &number)]);
        ui.add(ProgressBar::new(share).desired_height(26.0).text(label));
    } else if let Some(finding) = review.finding() {
        let is_stepping = *state == BoardState::Review;
        let step = if is_stepping { history.moves.len().saturating_sub(finding.index) } else { 0 };
        if let Some(step) = step_buttons(ui, &view, step, finding.line.len()) {
            let mut position = review.game.after(finding.index);
            position.moves.extend(finding.line.iter().take(step));
            requests.push(Request::ShowLine((step > 0).then_some(position)));
        }
        if retry(ui, "review-retry") {
            requests.push(Request::RetryFrom(finding.index));
            commands.insert_resource(RetryAdvice {
                position: review.game.after(finding.index),
                played: finding.played,
                better: finding.better,
            });
        }
    } else if review.loser.is_some() && retry(ui, "review-restart") {
        requests.push(Request::RetryFrom(0));
    }

    let close = card.place(cross, Icon::CLOSE.button(view.translations.get("review-close")));
    if close.clicked() || (menu.open.is_none() && keys::take_escape(ctx)) {
        review.is_open = false;
        ctx.request_repaint();
    }
    Ok(())
}

/// Returns the step that was asked for. Step 0 is the game as it ended.
fn step_buttons(ui: &mut Ui, view: &View, step: usize, steps: usize) -> Option<usize> {
    if step == 0 {
        return ui.button(view.translations.get("review-show")).clicked().then_some(1);
    }
    let earlier = ui.add(Icon::LEFT.button(view.translations.get("moves-earlier")));
    let later =
        ui.add_enabled(step < steps, Icon::RIGHT.button(view.translations.get("moves-later")));
    later.clicked().then_some(step + 1).or(earlier.clicked().then_some(step - 1))
}

/// Says no more than is proven, and calls a game lost only if it was.
fn verdict(view: &View, review: &GameReview, search: &Review) -> String {
    let Some(Finding { index, played, better, after_played, after_better, .. }) = review.finding()
    else {
        let id = match (review.loser, search.is_proven()) {
            (Some(_), true) => "review-hopeless",
            (Some(_), false) => "review-no-way-out",
            (None, true) => "review-clean",
            (None, false) => "review-unproven",
        };
        return view.translations.get(id);
    };
    let player = review.game.mover(index);
    let has_lost = review.loser == Some(player);
    let has_won = review.winner == Some(player);
    let id = match (after_played, after_better) {
        (Some(Outcome::Loss), _) if !has_lost => "review-risked",
        (Some(Outcome::Loss), Some(Outcome::Win)) => "review-lost-win",
        (Some(Outcome::Loss), Some(_)) => "review-threw-draw",
        (Some(Outcome::Loss), None) => "review-maybe",
        (_, Some(Outcome::Win)) if has_won => "review-slipped",
        (_, Some(Outcome::Win)) => "review-threw-win",
        _ => "review-likeliest",
    };
    let number = index + 1;
    let player = view.title(player);
    view.translations.with(
        id,
        &[("number", &number), ("cell", &played), ("player", &player), ("better", &better)],
    )
}
