//! Choosing who plays: a button on the first screen, and a section of the menu.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Label, Ui, accesskit::Role},
};

use super::{
    menu::{self, Menu, Page},
    real_game::{Decide, Players},
    standard_rules::StandardRules,
};
use crate::{
    components::Computer,
    resources::{Request, Requests},
    rules::Player,
    screen::{
        GameArea, GameData, PlayerTitles, ScreenLayout, UiSet, WideButton, access,
        look::style::{TOUCH_TARGET, choice},
    },
};

const BUTTON: WideButton = WideButton("opponent");
const PLAYERS: [Player; 2] = [Player::Player1, Player::Player2];
const LEVELS: [(Computer, &str); 3] = [
    (Computer::Easy, "computer-easy"),
    (Computer::Medium, "computer-medium"),
    (Computer::Hard, "computer-hard"),
];
/// In a narrower menu, the computer's levels have a row of their own.
const ONE_ROW: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, name_computers.after(Decide));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            ask_for_room.after(UiSet::Panels).before(UiSet::Screen),
            opponent_button_ui.in_set(UiSet::Overlays),
        )
            .run_if(resource_exists::<StandardRules>),
    );
    menu::add_section(app, Page::Game, players_section);
}

fn name_computers(players: Players, mut titles: ResMut<PlayerTitles>) {
    let title = |level| match level {
        Computer::Easy => "computer-named-easy",
        Computer::Medium => "computer-named-medium",
        Computer::Hard => "computer-named-hard",
    };
    titles.0 = PLAYERS.map(|player| players.computer(player).map(title));
}

/// The button is offered only while the game has the window to itself.
fn ask_for_room(mut contexts: EguiContexts, mut area: ResMut<GameArea>) -> Result {
    if area.rect == contexts.ctx_mut()?.viewport_rect() {
        area.buttons.push(BUTTON);
    }
    Ok(())
}

/// One click seats the computer. From then on the button names it, and opens the menu to change it.
fn opponent_button_ui(
    mut contexts: EguiContexts,
    game_data: GameData,
    players: Players,
    layout: Res<ScreenLayout>,
    mut menu: ResMut<Menu>,
    mut requests: ResMut<Requests>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let view = game_data.view();
    let seated = PLAYERS.into_iter().rfind(|&player| players.computer(player).is_some());
    let label = seated.map_or(view.translations.get("computer-offer"), |player| view.title(player));
    if BUTTON.show(ctx, &layout, &label) {
        if seated.is_some() {
            menu.open = Some(Page::Game);
        } else {
            requests.push(Request::SetComputer(Player::Player2, Some(Computer::Medium)));
        }
    }
    Ok(())
}

fn players_section(
    InMut(ui): InMut<Ui>,
    game_data: GameData,
    players: Players,
    standard: Option<Res<StandardRules>>,
    mut requests: ResMut<Requests>,
) {
    let view = game_data.view();
    if standard.is_none() {
        ui.weak(view.translations.get("computer-off"));
        return;
    }
    let is_narrow = ui.available_width() < ONE_ROW;
    for player in PLAYERS {
        let title = view.translations.with("computer-plays", &[("player", &view.name(player))]);
        let mut seat = |ui: &mut Ui, computer: Option<Computer>, id: &str| {
            let is_chosen = players.computer(player) == computer;
            if ui.add(choice(is_chosen, view.translations.get(id))).clicked() {
                requests.push(Request::SetComputer(player, computer));
            }
        };
        menu::heading(ui, title.clone());
        ui.horizontal_wrapped(|ui| {
            access::group(ui, Role::Group, &title);
            seat(ui, None, "computer-person");
            if is_narrow {
                ui.end_row();
            }
            let label = Label::new(view.translations.get("computer-levels")).extend();
            ui.add_sized([0.0, TOUCH_TARGET], label);
            for (level, id) in LEVELS {
                seat(ui, Some(level), id);
            }
        });
    }
}
