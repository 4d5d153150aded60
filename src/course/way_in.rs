//! The button on the first screen that leads to the course.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use ecs_lab::EcsLab;

use super::{Lab, lessons::BUILT_IN};
use crate::{
    resources::LessonProgress,
    screen::{GameArea, ScreenLayout, UiSet, WideButton, words::Words},
};

pub fn plugin(app: &mut App) {
    let is_offered = |lab: Res<EcsLab>, progress: Res<LessonProgress>| {
        !lab.is_open() && next_lesson(&progress).is_some()
    };
    let ask_for_room = |mut area: ResMut<GameArea>| area.buttons.push(WideButton::Course);
    app.add_systems(
        EguiPrimaryContextPass,
        (ask_for_room.in_set(UiSet::Panels), way_in_ui.in_set(UiSet::Overlays)).run_if(is_offered),
    );
}

/// The number of the lesson after the furthest that is done, or else of the first that was passed over.
fn next_lesson(progress: &LessonProgress) -> Option<usize> {
    let is_done = |(name, _): &(&str, &str)| progress.done.contains(*name);
    let after = BUILT_IN.iter().rposition(is_done).map_or(0, |last| last + 1);
    let index = Some(after)
        .filter(|&it| it < BUILT_IN.len())
        .or(BUILT_IN.iter().position(|it| !is_done(it)))?;
    Some(index + 1)
}

fn way_in_ui(
    mut contexts: EguiContexts,
    layout: Res<ScreenLayout>,
    progress: Res<LessonProgress>,
    words: Res<Words>,
    mut lab: ResMut<Lab>,
) -> Result {
    let Some(number) = next_lesson(&progress) else {
        return Ok(());
    };
    let label = if progress.done.is_empty() {
        words.get("course-start")
    } else {
        words.with("course-resume", &[("number", &number)])
    };
    if WideButton::Course.show(contexts.ctx_mut()?, &layout, &label) {
        lab.open_lesson(&number.to_string());
    }
    Ok(())
}
