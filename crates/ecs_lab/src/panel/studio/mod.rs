//! The studio, where the user makes a whole game. It takes the place of the panel and of the app.
//!
//! The editor belongs to the app's lab, which keeps the drafts. The page named Lab is a second lab,
//! which lives in the running program's World.

mod bar;
mod layout;
mod shared;

use std::mem;

use bevy::prelude::{ButtonInput, KeyCode, World};
use bevy_egui::egui::Context;
use ecs_script::Program;

use self::layout::{Card, StudioLayout};
pub use self::shared::open as open_shared_game;
use super::{
    PanelState, Theme, area, focus,
    prelude::*,
    program::{self, RunningProgram},
    state::{Studio, StudioPage},
    style::PanelStyle,
    with_panel,
};
use crate::{
    lessons,
    resources::{LabAccess, LabResources, with_inspected_world},
    stepping,
    translations::Translations,
    tutorials::{self, Tutorials},
    workbench::{self, Drafts, ProgramRun, Replay},
};

pub fn open(lab: &mut LabResources) {
    let state = lab.get::<PanelState>();
    if state.studio.is_none() || state.shared_game.is_some() {
        super::close(lab);
        stepping::open(lab);
        lab.get_mut::<PanelState>().studio = Some(Studio::default());
    }
}

pub fn open_tutorial(lab: &mut LabResources, name: &str) {
    open(lab);
    let tutorials = lab.get_mut::<Tutorials>();
    tutorials.requested = Some(name.to_owned());
    tutorials.linked = None;
    let state = lab.get_mut::<PanelState>();
    state.is_lesson_folded = false;
    state.wants_focus = true;
    if let Some(studio) = &mut state.studio {
        studio.page = StudioPage::Tutorial;
        studio.has_begun = true;
    }
}

/// Turns to the list of tutorials, and gives the editor back to the user's own game.
pub fn leave_tutorial(lab: &mut LabResources) {
    tutorials::leave(lab);
    lab.get_mut::<ProgramRun>().stop();
    lab.get_mut::<Drafts>().open_program();
    turn_to(lab, StudioPage::TutorialList);
}

fn turn_to(lab: &mut LabResources, page: StudioPage) {
    if let Some(studio) = &mut lab.get_mut::<PanelState>().studio {
        studio.page = page;
    }
}

/// Stops the program, and gives the window back to the panel and the app.
pub fn leave(lab: &mut LabResources) {
    tutorials::leave(lab);
    lab.get_mut::<ProgramRun>().stop();
    lab.get_mut::<PanelState>().studio = None;
    lab.get_mut::<PanelState>().shared_game = None;
}

/// A whole program runs only in the studio, so running one from the panel leads there.
pub fn follow_run(lab: &mut LabResources) {
    if lab.get::<ProgramRun>().is_running() && lab.get::<PanelState>().studio.is_none() {
        lessons::leave_sandbox(lab);
        let studio = Studio { page: StudioPage::Game, returns_to_panel: true, has_begun: true };
        lab.get_mut::<PanelState>().studio = Some(studio);
    }
}

/// Runs the open draft. A plugin needs the app, so running one leads to the panel.
pub fn run(lab: &mut LabResources) {
    if lab.get::<Tutorials>().active.is_none() && is_plugin(lab.get::<Drafts>().text()) {
        leave(lab);
        lab.get_mut::<PanelState>().show_editor();
        return workbench::run_draft(lab);
    }
    start_program(lab);
    tutorials::check_draft(lab);
}

/// Starts the open draft afresh, and plays a failed check in it.
pub fn replay(lab: &mut LabResources, replay: Replay) {
    // A harness stops before the failure, and the program stays paused only while its lab is in view.
    if matches!(replay, Replay::InHarness(_)) {
        turn_to(lab, StudioPage::Lab);
    }
    start_program(lab);
    lab.get_mut::<ProgramRun>().replay = Some(replay);
}

fn start_program(lab: &mut LabResources) {
    lab.dismiss_notice();
    workbench::run_program(lab);
    if lab.get::<PanelState>().studio.is_some_and(|studio| studio.page != StudioPage::Lab) {
        turn_to(lab, StudioPage::Game);
    }
}

/// In the studio, a file is a whole program unless it is plainly a plugin.
pub fn is_plugin(text: &str) -> bool {
    text.contains("fn plugin(") && !Program::is_program(text)
}

pub fn show(host: &mut World, ctx: &Context, theme: Theme) {
    let mut running = RunningProgram::take(host, ctx, &theme);
    let page = begin(host.lab_mut());
    let card = card(host.lab(), running.as_ref());
    let layout = StudioLayout::new(ctx.content_rect(), page, card);
    let style = PanelStyle { theme, zoom: 1.0, is_tight: !layout.is_wide };
    let keys = host.get_resource::<ButtonInput<KeyCode>>().cloned();
    let is_focus_moved = focus::is_moved_by_user(ctx);

    with_inspected_world(host, |world| {
        with_panel(world, ctx, style, |panel| {
            panel.state.free_area = Some(Rect::ZERO);
            let layer = area(ctx, "ecs_lab studio", layout.window, |ui| {
                if panel.state.shared_game.is_some() {
                    panel.shared_game(ui, layout.window, running.as_mut(), keys.as_ref());
                } else {
                    panel.studio_bar(ui, &layout);
                    if let Some(rect) = layout.card {
                        panel.tutorial_card(ui, rect, layout.game.is_some());
                    }
                    panel.studio_page(ui, &layout, running.as_mut());
                    panel.game(ui, &layout, running.as_mut(), keys.as_ref());
                }
                // Esc leaves the editor, and a second one must not close the studio under the user.
                take_escape(ui);
            });
            focus::update(ctx, &panel.regions, &[layer], is_focus_moved, panel.state);
            bar::keep_focus(ctx);
        });
    });

    if let Some(mut running) = running {
        if page != StudioPage::Lab {
            program::close_lab(&mut running.program);
        }
        running.put_back(host, ctx);
    }
}

fn card(lab: &LabResources, running: Option<&RunningProgram>) -> Card {
    if lab.get::<Tutorials>().active.is_none() {
        Card::Absent
    } else if running.is_none_or(|running| running.program.has_ended()) {
        Card::WithNoGame
    } else if lab.get::<PanelState>().is_lesson_folded {
        Card::Folded
    } else {
        Card::AboveGame
    }
}

/// Chooses the draft in the studio's first frame, and returns the open page.
fn begin(lab: &mut LabResources) -> StudioPage {
    let studio = lab.get_mut::<PanelState>().studio.get_or_insert_default();
    let page = studio.page;
    let is_first_frame = !mem::replace(&mut studio.has_begun, true);
    // What has come in a link is what the user is to see.
    let has_link = lab.get::<Drafts>().is_received || lab.get::<PanelState>().shared_game.is_some();
    if is_first_frame && !has_link {
        lab.get_mut::<Drafts>().open_program();
    }
    page
}

impl Panel<'_> {
    fn studio_page(
        &mut self,
        ui: &mut Ui,
        layout: &StudioLayout,
        running: Option<&mut RunningProgram>,
    ) {
        let Some(rect) = layout.page else { return };
        let ui = &mut region(ui, "page", rect);
        match (layout.shown, running) {
            (StudioPage::Code | StudioPage::Game, _) => self.code_page(ui),
            (StudioPage::Drafts, _) => self.scroll(ui, "drafts", Self::drafts_page),
            (StudioPage::Reference, _) => self.reference_page(ui),
            (StudioPage::TutorialList, _) => self.scroll(ui, "tutorials", Self::tutorials_page),
            (StudioPage::Tutorial, _) => self.tutorial_card(ui, rect, false),
            (StudioPage::Lab, None) => self.placeholder(ui, rect, "studio-lab-empty"),
            (StudioPage::Lab, Some(running)) => {
                let theme = self.style.theme.clone();
                let translations = self.lab.get::<Translations>().clone();
                let ui = &mut region(ui, "lab", rect);
                self.regions.extend(program::show_lab(
                    &mut running.program,
                    ui,
                    theme,
                    translations,
                ));
            }
        }
    }

    fn game(
        &mut self,
        ui: &mut Ui,
        layout: &StudioLayout,
        running: Option<&mut RunningProgram>,
        keys: Option<&ButtonInput<KeyCode>>,
    ) {
        let Some(rect) = layout.game else { return };
        match running {
            Some(running) => self.program(ui, rect, running, keys),
            None => self.placeholder(ui, rect, "studio-game-empty"),
        }
    }
}
