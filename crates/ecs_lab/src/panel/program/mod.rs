//! A whole program, as it runs in the studio.
//!
//! The program has an egui context of its own, so it can neither restyle the app nor draw outside its
//! screen. `input` passes the user's input in to that context, and `picture` brings its triangles out.

mod access;
mod harness;
mod input;
mod inspect;
mod picture;
mod replay;
mod screen;
mod summary;

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use bevy_egui::egui::{self, Context, FontFamily, OutputCommand, StrokeKind, Ui};
use ecs_script::Program;

use self::{input::ProgramInput, picture::Picture, replay::ClickReplay};
pub use self::{
    inspect::{close_lab, show_lab},
    summary::summary,
};
use super::{Panel, PanelState, Theme};
use crate::{
    resources::LabAccess,
    stepping,
    tutorials::{Harness, Tutorials},
    workbench::{self, ProgramPhase, ProgramRun, Replay},
};

/// After a stall, the program's clock moves on by no more than this.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// This is non-send data in the host, because a `Program` must stay on one thread.
pub struct RunningProgram {
    pub program: Program,
    /// A tutorial's harness draws the program, which then needs nothing of what follows.
    harness: Option<Arc<dyn Harness>>,
    input: ProgramInput,
    picture: Picture,
    elements: Vec<access::Element>,
    replay: ClickReplay,
    /// The program has just started, and is to get the keyboard as soon as its screen is showing.
    wants_focus: bool,
}

// A web build may put this in a second download, which it finds by the function's name.
#[inline(never)]
pub fn drop_if_stopped(host: &mut World) {
    if !host.lab().get::<ProgramRun>().is_running() {
        host.remove_non_send::<RunningProgram>();
    }
}

impl RunningProgram {
    /// Takes the running program out of the host, or starts the one that has been asked for.
    pub fn take(host: &mut World, ctx: &Context, theme: &Theme) -> Option<Self> {
        let previous = host.remove_non_send::<Self>();
        let harness = host.lab().get::<Tutorials>().harness().cloned();
        let run = host.lab_mut().get_mut::<ProgramRun>();
        if !matches!(run.phase, ProgramPhase::Requested(_)) {
            return previous.filter(|_| run.is_running());
        }
        let replay = run.replay.take();
        let Some(mut program) = run.start(|code| match &harness {
            Some(harness) => harness.start(code),
            None => Program::new(code),
        }) else {
            host.lab_mut().get_mut::<PanelState>().show_editor();
            return None;
        };
        let turns = harness.as_ref().and_then(|harness| harness.turn_schedules());
        inspect::add_lab(&mut program, turns, host.lab().get());

        let mut running = Self::new(program, harness, ctx, theme);
        match (replay, &running.harness) {
            (Some(Replay::Clicks(clicks)), _) => running.replay = ClickReplay::new(clicks),
            (Some(Replay::InHarness(trial)), Some(harness)) => {
                harness::replay(&**harness, &mut running.program, &trial);
            }
            _ => {}
        }
        Some(running)
    }

    /// Passes on what the program has printed. If it has ended, the editor shows that, or its error.
    pub fn put_back(mut self, host: &mut World, ctx: &Context) {
        let run = host.lab_mut().get_mut::<ProgramRun>();
        // The user may have pressed Run or Stop in this very frame.
        if run.phase == ProgramPhase::Running {
            run.follow(&mut self.program);
            if run.output.error.is_some() {
                workbench::note_error(host.lab_mut());
            } else if !run.is_running() {
                host.lab_mut().get_mut::<PanelState>().show_editor();
            }
            host.insert_non_send(self);
        }
        // A program moves by itself, so an app that sleeps between inputs must stay awake.
        ctx.request_repaint();
        stepping::request_redraw(host);
    }

    /// The program writes in the lab's typefaces.
    fn new(
        program: Program,
        harness: Option<Arc<dyn Harness>>,
        ctx: &Context,
        theme: &Theme,
    ) -> Self {
        let mut fonts = ctx.fonts(|fonts| fonts.definitions().clone());
        for (family, source) in [
            (FontFamily::Proportional, &theme.text_font),
            (FontFamily::Monospace, &theme.code_font),
        ] {
            let names = fonts.families.get(source).cloned().unwrap_or_default();
            fonts.families.insert(family, names);
        }
        program.context().set_fonts(fonts);
        Self {
            program,
            harness,
            input: default(),
            picture: default(),
            elements: Vec::new(),
            replay: default(),
            wants_focus: true,
        }
    }

    fn update(
        &mut self,
        ui: &Ui,
        screen: &egui::Response,
        keys: Option<&ButtonInput<KeyCode>>,
        elapsed: Duration,
    ) {
        let input = self.input.take(screen, keys, &mut self.program);
        let pass = self.program.update_with_egui(elapsed, input);
        self.elements = access::elements(&pass);
        if let Some(place) = self.replay.advance(elapsed.as_secs_f32(), &pass.controls) {
            self.input.click(place);
        }
        let output = pass.output;

        if screen.contains_pointer() {
            ui.set_cursor_icon(output.platform_output.cursor_icon);
        }
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                ui.copy_text(text.clone());
            }
        }
        self.picture.replace(ui.ctx(), self.program.context(), output);
    }
}

/// How long this frame takes for the program. egui may lay a frame out twice, and the program must still
/// run only once, so the second time there is no frame.
fn frame_time(ui: &Ui) -> Option<Duration> {
    let seconds = ui.input(|input| input.unstable_dt);
    let elapsed = Duration::try_from_secs_f32(seconds).unwrap_or_default().min(LONGEST_FRAME);
    (ui.ctx().current_pass_index() == 0).then_some(elapsed)
}

impl Panel<'_> {
    /// Gives the program its frame, and paints what it has drawn in `rect`.
    pub(super) fn program(
        &mut self,
        ui: &mut Ui,
        rect: egui::Rect,
        running: &mut RunningProgram,
        keys: Option<&ButtonInput<KeyCode>>,
    ) {
        let elapsed = frame_time(ui);
        if let Some(harness) = &running.harness {
            return self.harness_pane(ui, rect, &**harness, &mut running.program, elapsed);
        }
        let screen = self.program_screen(ui, rect);
        if running.wants_focus && ui.is_visible() {
            running.wants_focus = false;
            screen.request_focus();
        }
        if let Some(elapsed) = elapsed {
            running.update(ui, &screen, keys, elapsed);
        }
        let [red, green, blue] = running.program.clear_color();
        ui.painter().rect_filled(screen.rect, 0, egui::Color32::from_rgb(red, green, blue));
        running.picture.paint(ui.painter(), screen.rect);
        if let Some(target) = running.replay.target {
            let ring = target.translate(screen.rect.min.to_vec2());
            let painter = ui.painter().with_clip_rect(screen.rect);
            painter.rect_stroke(ring, 4, (3.0, self.style.highlight), StrokeKind::Outside);
        }

        let name = self.text("workbench-program-contents");
        if let Some(place) = access::expose(ui, screen.rect, &name, &running.elements) {
            running.input.click(place);
        }
    }
}
