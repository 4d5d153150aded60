//! The button on the first screen that leads to the course.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use ecs_lab::EcsLab;

use super::{Lab, lessons::BUILT_IN};
use crate::screen::{GameArea, ScreenLayout, UiSet, WideButton, translations::Translations};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (ask_for_room.in_set(UiSet::Panels), learn_button_ui.in_set(UiSet::Overlays))
            .run_if(|lab: Res<EcsLab>| !lab.is_open()),
    );
}

pub fn ask_for_room(mut lab: ResMut<EcsLab>, mut area: ResMut<GameArea>) {
    if next_lesson(&mut lab).is_some() {
        area.buttons.push(WideButton("course"));
    }
}

/// The number of the lesson that was left in the middle. With none, it is that of the lesson after the
/// furthest that is done, or else of the first that was passed over.
fn next_lesson(lab: &mut EcsLab) -> Option<usize> {
    let bookmarks = lab.bookmarks();
    let left = bookmarks.lesson.as_ref().filter(|lesson| bookmarks.steps.contains_key(*lesson));
    if let Some(index) = left.and_then(|left| BUILT_IN.iter().position(|(name, _)| name == left)) {
        return Some(index + 1);
    }
    let finished = lab.finished_lessons();
    let is_done = |(name, _): &(&str, &str)| finished.contains(*name);
    let after = BUILT_IN.iter().rposition(is_done).map_or(0, |last| last + 1);
    if after < BUILT_IN.len() {
        return Some(after + 1);
    }
    Some(BUILT_IN.iter().position(|lesson| !is_done(lesson))? + 1)
}

fn learn_button_ui(
    mut contexts: EguiContexts,
    layout: Res<ScreenLayout>,
    mut ecs_lab: ResMut<EcsLab>,
    translations: Res<Translations>,
    mut lab: ResMut<Lab>,
) -> Result {
    let Some(number) = next_lesson(&mut ecs_lab) else {
        return Ok(());
    };
    let label = if ecs_lab.finished_lessons().is_empty() && number == 1 {
        translations.get("course-start")
    } else {
        translations.with("course-resume", &[("number", &number)])
    };
    if WideButton("course").show(contexts.ctx_mut()?, &layout, &label) {
        lab.resume_lesson(&number.to_string());
    }
    Ok(())
}
