//! The panel. It writes only its own state and the user's selection. It reads everything else, and sends
//! commands that are run once it has been drawn.
#![cfg(feature = "panel")]

mod destination;
mod diagram;
mod editor;
mod entities;
mod experiments;
mod focus;
mod highlight;
mod icons;
mod input;
mod layout;
mod lesson;
mod lesson_list;
mod lesson_text;
mod marks;
mod parallel;
mod placement;
mod prelude;
mod program;
mod rows;
mod schedules;
mod source;
mod sprites;
mod state;
mod status;
mod steps;
mod studio;
mod style;
mod subject;
mod systems;
mod tables;
mod tabs;
mod theme;
mod toolbar;
mod tutorial;
mod watch;
mod widgets;
mod workbench;

use std::mem;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{Align2, Area, Context, LayerId, Order, Rect, Sense, Ui, vec2},
};

use self::{
    focus::Region,
    layout::PanelLayout,
    state::Tab,
    style::PanelStyle,
    widgets::{ToolButton, width_of},
};
pub use self::{
    placement::SHARES,
    program::summary,
    state::{AppContent, Export, PanelState},
    studio::{open as open_studio, open_shared_game, open_tutorial},
    theme::Theme,
};
use crate::{
    lessons::{self, Course},
    recording::{Recorder, StepLog, with_view},
    resources::{LabAccess, LabResources, with_inspected_world},
    sandbox::SandboxControl,
    schedule::Stepper,
    stepping::{self, Pace, Playback},
    translations::{Notice, Translations},
    tutorials::{self, Tutorials},
    workbench::{Drafts, ProgramRun},
    world::{Inspector, Selection, View},
};

/// The lab's systems in bevy_egui's `EguiPrimaryContextPass`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EcsLabSet {
    /// Draws the panel. After it, [`EcsLab::free_area`](crate::EcsLab::free_area) is up to date.
    Panel,
    /// Rings entities on the app's own picture. Call [`EcsLab::place`](crate::EcsLab::place) before it.
    Marks,
}

/// The panel goes in the host, which has the screen. These settings stay there as a resource.
#[derive(Resource, Clone, Copy)]
pub struct PanelPlugin {
    pub has_button: bool,
    /// How much of a wide window the panel takes.
    pub share: f32,
    /// Reads the theme, which is a field of the public resource.
    pub theme: fn(&World) -> Theme,
}

impl Plugin for PanelPlugin {
    fn build(&self, app: &mut App) {
        let is_open = |host: &World| host.lab().get::<Playback>().is_open;
        let is_beside_app =
            move |host: &World| is_open(host) && host.lab().get::<PanelState>().studio.is_none();
        let has_button = self.has_button;
        let shows_button = move |host: &World| has_button && !is_open(host);
        app.insert_resource(*self).add_plugins(input::plugin);
        app.configure_sets(EguiPrimaryContextPass, (EcsLabSet::Panel, EcsLabSet::Marks).chain());
        app.add_systems(
            EguiPrimaryContextPass,
            (
                (
                    panel_ui.run_if(is_open),
                    program::drop_if_stopped,
                    button_ui.run_if(shows_button),
                )
                    .chain()
                    .in_set(EcsLabSet::Panel),
                marks::marks_ui.run_if(is_beside_app).in_set(EcsLabSet::Marks),
            ),
        );
        #[cfg(feature = "sprites")]
        app.add_systems(
            EguiPrimaryContextPass,
            sprites::find_sprites
                .run_if(is_beside_app)
                .in_set(EcsLabSet::Marks)
                .before(marks::marks_ui),
        );
    }
}

/// Makes the resources of a lab that is closed.
pub fn new_resources() -> LabResources {
    let mut lab = LabResources::default();
    stepping::init_resources(&mut lab);
    lab.init::<SandboxControl>();
    lab.init::<Drafts>();
    lab.init::<ProgramRun>();
    lab.init::<Course>();
    lab.init::<Tutorials>();
    lab.init::<PanelState>();
    lab.init::<AppContent>();
    lab.init::<Translations>();
    lab
}

/// Closes the panel, ends any lesson, experiment or program, and lets the app run on.
pub fn close(lab: &mut LabResources) {
    lessons::leave_sandbox(lab);
    studio::leave(lab);
    stepping::set_pace(lab, Pace::Running);
    lab.dismiss_notice();
    lab.get_mut::<Playback>().is_open = false;
    lab.get_mut::<Inspector>().entity = None;
    lab.get_mut::<PanelState>().placement.is_folded = false;
    lab.get_mut::<PanelState>().focused = None;
    lab.get_mut::<PanelState>().free_area = None;
}

/// As in Bevy, a command is a function that is run later, when it can have write access.
type LabCommand = Box<dyn FnOnce(&mut LabResources)>;
type ContextQuery = QueryState<&'static mut EguiContext, With<PrimaryEguiContext>>;

/// What every part of the panel draws from.
struct Panel<'a> {
    state: &'a mut PanelState,
    inspector: &'a mut Inspector,
    commands: Vec<LabCommand>,
    /// The World, or the recording that is being looked at.
    view: View<'a>,
    stepper: &'a Stepper,
    lab: &'a LabResources,
    pace: Pace,
    log: &'a StepLog,
    course: &'a Course,
    drafts: &'a Drafts,
    content: &'a AppContent,
    style: PanelStyle,
    /// The regions that have been drawn so far.
    regions: Vec<Region>,
}

impl Panel<'_> {
    fn send(&mut self, command: impl FnOnce(&mut LabResources) + 'static) {
        self.commands.push(Box::new(command));
    }

    fn text(&self, id: &str) -> String {
        self.text_with(id, &[])
    }

    fn text_with(&self, id: &str, values: &[(&str, &str)]) -> String {
        self.lab.get::<Translations>().with(id, values)
    }

    /// A message whose one value is a count.
    fn text_with_count(&self, id: &str, count: usize) -> String {
        self.text_with(id, &[("count", &self.number(count))])
    }

    fn notice_text(&self, notice: &Notice) -> String {
        self.lab.get::<Translations>().notice(notice)
    }

    fn number(&self, number: usize) -> String {
        self.lab.get::<Translations>().number(number)
    }

    fn subject(&self) -> Option<Selection> {
        subject(self.inspector, self.log, self.pace)
    }
}

/// The one thing that the list, the diagram, the step's card and the source are all about: what was
/// clicked, or else the system of the step being shown, unless the schedule is running on.
fn subject(inspector: &Inspector, log: &StepLog, pace: Pace) -> Option<Selection> {
    let stepped = log.shown().and_then(|step| step.system()).filter(|_| pace != Pace::Running);
    inspector.selected.clone().or(stepped.cloned().map(Selection::System))
}

/// The host's egui context, and the theme as that context can show it.
fn screen(host: &mut World, contexts: &mut ContextQuery) -> Option<(Context, Theme)> {
    let ctx = contexts.single_mut(host).ok()?.get_mut().clone();
    let theme = (host.resource::<PanelPlugin>().theme)(host).for_context(&ctx);
    Some((ctx, theme))
}

// A web build may put this in a second download, which it finds by the function's name.
#[inline(never)]
fn panel_ui(host: &mut World, contexts: &mut ContextQuery) {
    let screen = screen(host, contexts);
    let mut is_ready = false;
    with_inspected_world(host, |world| {
        // The recorder is away while a step is being taken.
        is_ready = world.contains_resource::<Recorder>();
        if is_ready {
            if world.lab().get::<PanelState>().tab == Tab::Workbench {
                crate::workbench::describe_app(world);
            }
            lessons::update(world);
            destination::follow_cues(world);
            tutorials::update(world.lab_mut());
            studio::follow_run(world.lab_mut());
        }
    });
    let Some((ctx, theme)) = screen.filter(|_| is_ready) else {
        return;
    };
    if host.lab().get::<PanelState>().studio.is_some() {
        return studio::show(host, &ctx, theme);
    }
    let share = host.resource::<PanelPlugin>().share;
    with_inspected_world(host, |world| show_beside_app(world, &ctx, theme, share));
}

fn show_beside_app(world: &mut World, ctx: &Context, theme: Theme, share: f32) {
    let layout = PanelLayout::new(ctx.content_rect(), share, world.lab().get(), world.lab().get());
    with_panel(world, ctx, layout.style(theme), |panel| {
        panel.state.free_area = Some(layout.free);
        let is_focus_moved = focus::is_moved_by_user(ctx);
        let mut layers = Vec::new();
        if let Some(rect) = layout.lesson {
            layers.push(area(ctx, "ecs_lab lesson", rect, |ui| panel.lesson_beside(ui, rect)));
        }
        layers.push(area(ctx, "ecs_lab", layout.panel, |ui| panel.show(ui, &layout)));
        focus::update(ctx, &panel.regions, &layers, is_focus_moved, panel.state);
    });
}

/// Lets `draw` draw the panel of the lab that inspects `world`, and then runs the commands that it has sent.
fn with_panel(world: &mut World, ctx: &Context, style: PanelStyle, draw: impl FnOnce(&mut Panel)) {
    let mut state: PanelState = mem::take(world.lab_mut().get_mut());
    let mut inspector: Inspector = mem::take(world.lab_mut().get_mut());
    state.hovered_in_table.take_if(|_| !matches!(state.tab, Tab::Entities | Tab::Workbench));
    inspector.matched = None;
    inspector.shows_timings = false;
    let commands = with_view(world, |present| {
        let lab = present.world.lab();
        let log = lab.get::<StepLog>();
        let mut panel = Panel {
            state: &mut state,
            inspector: &mut inspector,
            commands: Vec::new(),
            view: log.recording().map_or(present, |snapshot| View::of(present.world, snapshot)),
            stepper: present.world.resource(),
            lab,
            pace: lab.get::<Playback>().pace,
            log,
            course: lab.get(),
            drafts: lab.get(),
            content: lab.get(),
            style,
            regions: Vec::new(),
        };
        draw(&mut panel);
        panel.commands
    });
    *world.lab_mut().get_mut() = state;
    *world.lab_mut().get_mut() = inspector;
    for command in commands {
        command(world.lab_mut());
        ctx.request_repaint();
    }
}

/// A layer over whatever the app paints, which keeps the pointer from it.
fn area(ctx: &Context, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) -> LayerId {
    let area = Area::new(name.to_owned().into()).order(Order::Middle).sense(Sense::hover());
    let layer = area.layer();
    area.fixed_pos(rect.min).default_size(rect.size()).constrain(false).fade_in(false).show(
        ctx,
        |ui| {
            ui.set_clip_rect(rect);
            ui.set_max_size(rect.size());
            contents(&mut widgets::region(ui, "contents", rect));
            ui.expand_to_include_rect(rect);
        },
    );
    layer
}

/// The button that opens a closed lab.
fn button_ui(host: &mut World, contexts: &mut ContextQuery) {
    let Some((ctx, theme)) = screen(host, contexts) else {
        return;
    };
    let style = PanelStyle { theme, zoom: 1.0, is_tight: false };
    let title = host.lab().get::<Translations>().get("lab-title");
    let width = width_of(&ctx.debug_painter(), &title, &style.bold(15.0)) + 28.0;
    let corner = ctx.content_rect().shrink(8.0).right_top();
    let rect = Align2::RIGHT_TOP.anchor_size(corner, vec2(width, style.touch()));
    area(&ctx, "ecs_lab button", rect, |ui| {
        style.apply_to(ui);
        if ToolButton::text(&title).put(ui, &style, rect, "open").clicked() {
            stepping::open(host.lab_mut());
        }
    });
}
