//! Gives a program a lab of its own, which lives in the program's World and knows nothing of the app's.

use std::mem;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use bevy_egui::egui::Ui;
use ecs_script::Program;

use crate::{
    panel::{self, AppContent, PanelState, Theme, focus::Region, layout::PanelLayout, with_panel},
    resources::LabAccess,
    sandbox, schedule,
    stepping::{self, Playback, SteppingPlugin},
    translations::Translations,
    tutorials::TurnSchedules,
};

/// The lab steps a harness's `turns`, or else the state transitions, `FixedUpdate` and `Update`. It lists
/// the systems of the other schedules beside those, and records what they change.
pub fn add_lab(program: &mut Program, turns: Option<TurnSchedules>, app_content: &AppContent) {
    let schedules = program.schedules();
    let stepped = match turns {
        Some(turns) => vec![turns.stepped],
        None => vec![Update.intern(), FixedUpdate.intern(), StateTransition.intern()],
    };
    let stepping = SteppingPlugin {
        schedule: stepped[0],
        is_turn_based: turns.is_some(),
        is_run_by_hand: turns.is_some(),
        after_pass: turns.map(|turns| turns.after_pass),
    };
    let mut lab = panel::new_resources();
    lab.get_mut::<PanelState>().is_for_program = true;
    let content = lab.get_mut::<AppContent>();
    content.outline = Some(program.outline());
    // A harness runs the app's own systems beside the user's.
    content.sources = app_content.sources.clone();

    // Plugins can be added only to an `App`, so one borrows the World.
    let mut app = App::empty();
    mem::swap(app.world_mut(), program.world_mut());
    app.insert_resource(lab).add_plugins((stepping, sandbox::plugin));
    for &other in &stepped[1..] {
        schedule::also_step(&mut app, other);
    }
    for &(schedule, set) in schedules.iter().filter(|(other, _)| !stepped.contains(other)) {
        stepping::record_outside_set(&mut app, schedule, set);
    }
    mem::swap(app.world_mut(), program.world_mut());
}

/// Fills `ui` with the program's lab, and returns the regions that F6 stops at there.
pub fn show_lab(
    program: &mut Program,
    ui: &mut Ui,
    theme: Theme,
    translations: Translations,
) -> Vec<Region> {
    let world = program.world_mut();
    *world.lab_mut().get_mut() = translations;
    world.lab_mut().get_mut::<Playback>().is_open = true;
    let layout = PanelLayout::filling(ui.max_rect(), world.lab().get::<PanelState>().zoom);
    let mut regions = Vec::new();
    with_panel(world, &ui.ctx().clone(), layout.style(theme), |panel| {
        panel.show(ui, &layout);
        regions = mem::take(&mut panel.regions);
    });
    regions
}

/// Undoes any experiment, and lets the program run on.
pub fn close_lab(program: &mut Program) {
    let lab = program.world_mut().lab_mut();
    if lab.get::<Playback>().is_open {
        panel::close(lab);
    }
}
