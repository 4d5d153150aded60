//! The lab on the game's screen: its button, its colours and text, and the board beside it.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{FontFamily, Key, Ui},
};
use ecs_lab::{EcsLab, EcsLabSet, Snapshot};

use crate::{
    components::{Cell, Owner, Winning},
    resources::{self, BoardState, Request, Requests, Rules, Turn},
    screen::{
        GameArea, GameData, Position, Screen, ScreenLayout, Square, UiSet, add_tool, keys,
        look::{Look, fonts, icons::Icon},
        translations::Translations,
    },
};

pub fn plugin(app: &mut App) {
    add_tool(app, lab_button);
    app.add_systems(PostUpdate, ask_to_show_recording.after(EguiPostUpdateSet::EndPass));
    app.configure_sets(
        EguiPrimaryContextPass,
        (EcsLabSet::Panel.in_set(UiSet::Panels), EcsLabSet::Marks.in_set(UiSet::Overlays)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            (follow_look, follow_language).before(EcsLabSet::Panel),
            make_room.after(EcsLabSet::Panel).in_set(UiSet::Panels),
            recording_ui.run_if(in_state(BoardState::Recording)).in_set(UiSet::Screen),
            place_cells.run_if(is_open).after(UiSet::Screen).before(EcsLabSet::Marks),
            // Last, so that whatever is open over the lab gets the key instead.
            close_on_escape.run_if(is_open).after(UiSet::Dialogs),
        ),
    );
}

fn is_open(lab: Res<EcsLab>) -> bool {
    lab.is_open()
}

fn lab_button(InMut(ui): InMut<Ui>, mut lab: ResMut<EcsLab>, translations: Res<Translations>) {
    let button = ui.add(Icon::FLASK.button(translations.get("open-lab")).selected(lab.is_open()));
    if button.clicked() || keys::pressed(ui.ctx(), Key::L) {
        if lab.is_open() {
            lab.close();
        } else {
            lab.open();
        }
        ui.ctx().request_repaint();
    }
}

fn close_on_escape(mut contexts: EguiContexts, mut lab: ResMut<EcsLab>) -> Result {
    if keys::take_escape(contexts.ctx_mut()?) {
        lab.close();
    }
    Ok(())
}

fn follow_look(look: Res<Look>, mut lab: ResMut<EcsLab>) {
    if look.is_changed() {
        let theme = &mut lab.theme;
        theme.panel = look.colours.card;
        theme.ground = look.colours.ground;
        theme.ink = look.colours.ink;
        theme.accent = look.colours.accent;
        theme.highlight = look.colours.winning;
        theme.warm = look.colours.warm();
        theme.good = look.colours.green();
        theme.text_font = FontFamily::Proportional;
        theme.code_font = FontFamily::Monospace;
        theme.bold_font = fonts::bold_family();
    }
}

fn follow_language(translations: Res<Translations>, mut lab: ResMut<EcsLab>) {
    if translations.is_changed() {
        lab.set_words(translations.language.code(), translations.language.lab_files());
    }
}

fn make_room(lab: Res<EcsLab>, mut area: ResMut<GameArea>) {
    if let Some(free) = lab.free_area() {
        // The lab and its lessons call the cells by name.
        area.needs_coordinates = true;
        area.rect = free;
    }
}

fn place_cells(cells: Query<(Entity, &Cell)>, layout: Res<ScreenLayout>, mut lab: ResMut<EcsLab>) {
    if let Some(layout) = &layout.0 {
        for (entity, cell) in &cells {
            lab.place(entity, layout.grid.cell(cell.at()));
        }
    }
}

fn ask_to_show_recording(
    lab: Res<EcsLab>,
    mut requests: ResMut<Requests>,
    mut is_shown: Local<bool>,
) {
    if *is_shown != lab.recording().is_some() {
        *is_shown = lab.recording().is_some();
        requests.push(Request::ShowRecording(*is_shown));
    }
}

/// Draws the step being looked back at, in place of the game.
fn recording_ui(lab: Res<EcsLab>, game_data: GameData, mut screen: Screen) -> Result {
    let recorded = lab.recording().and_then(recorded_position);
    screen.show(&recorded.unwrap_or_else(|| game_data.position()))
}

pub fn recorded_position(snapshot: &Snapshot) -> Option<Position> {
    let square = |(entity, cell): (Entity, &Cell)| {
        let player = snapshot.get::<Owner>(entity)?.player();
        Some(Square { at: cell.at(), player, winning: snapshot.get::<Winning>(entity).is_some() })
    };
    let mut squares: Vec<_> = snapshot.iter().filter_map(square).collect();
    squares.sort_by_key(|square| square.at);
    Some(Position {
        geometry: snapshot.resource::<Rules>()?.0,
        squares,
        turn: snapshot.resource::<Turn>()?.0,
        result: *snapshot.resource::<resources::Result>()?,
    })
}
