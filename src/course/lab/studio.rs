//! The ways into the lab's studio: a button on the first screen, and `make` or `tutorial=` in a link.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use ecs_lab::EcsLab;

use crate::{
    course::tutorials,
    resources::LinkOpened,
    schedule::GameSet,
    screen::{GameArea, ScreenLayout, UiSet, WideButton, translations::Translations},
};

pub const LINK_OPTION: &str = "make";
pub const TUTORIAL_OPTION: &str = "tutorial=";

const BUTTON: WideButton = WideButton("studio");

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EcsLab>().set_tutorials(tutorials::all);
    app.add_systems(Update, open_from_link.after(GameSet::Load));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            ask_for_room.after(super::learn_button::ask_for_room).in_set(UiSet::Panels),
            studio_button_ui.in_set(UiSet::Overlays),
        )
            .run_if(|lab: Res<EcsLab>| !lab.is_open()),
    );
}

fn open_from_link(mut links: MessageReader<LinkOpened>, mut lab: ResMut<EcsLab>) {
    for link in links.read() {
        // Such a link is a position, which the studio would hide.
        if link.options.is_empty() && lab.is_studio_open() {
            lab.close();
        }
        for option in &link.options {
            if option == LINK_OPTION {
                lab.open_studio();
            } else if let Some(name) = option.strip_prefix(TUTORIAL_OPTION) {
                lab.open_tutorial(name);
            }
        }
    }
}

fn ask_for_room(mut area: ResMut<GameArea>) {
    area.buttons.push(BUTTON);
}

fn studio_button_ui(
    mut contexts: EguiContexts,
    layout: Res<ScreenLayout>,
    translations: Res<Translations>,
    mut lab: ResMut<EcsLab>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    if BUTTON.show(ctx, &layout, &translations.get("course-make")) {
        lab.open_studio();
        ctx.request_repaint();
    }
    Ok(())
}
