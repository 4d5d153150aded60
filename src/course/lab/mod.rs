//! Attaches the lab to the rule loop.

mod code_link;
mod download;
mod learn_button;
mod lessons;
mod progress;
mod project;
mod race;
mod sandbox;
mod screen;
mod sources;
mod studio;
mod trial;
mod work_file;
mod workbench;

use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};
use ecs_lab::{EcsLab, EcsLabPlugin, ReflectFromStr};

pub(super) use self::screen::recorded_position;
#[cfg(not(target_family = "wasm"))]
pub use self::{
    code_link::link_to,
    lessons::{BUILT_IN, teachers_lessons},
    sandbox::GameSandbox,
    work_file::read_work,
    workbench::EXAMPLES,
};
use super::vocabulary;
use crate::{
    resources::MidPass,
    rules::{Coord, Game, Geometry},
    schedule::{EndOfPass, GameSet, MoveSource, NewGame, RuleLoop},
    systems::despawn_cells,
};

/// The ECS lab, a resource of the whole game. What is asked of it is done within the frame.
#[derive(Resource, Default)]
pub struct Lab {
    is_wanted: bool,
    /// A lesson that is yet to be begun.
    wanted_lesson: Option<String>,
    /// Whether that lesson resumes at the step where it was left.
    resumes: bool,
    sources: Vec<&'static str>,
}

impl Lab {
    /// Opens the panel.
    pub fn open(&mut self) {
        self.is_wanted = true;
    }

    /// Opens the panel on a lesson, given its number or the name of its file.
    pub fn open_lesson(&mut self, lesson: &str) {
        self.open();
        self.wanted_lesson = Some(lesson.to_owned());
        self.resumes = false;
    }

    /// Opens a lesson at the step where the student left it.
    fn resume_lesson(&mut self, lesson: &str) {
        self.open_lesson(lesson);
        self.resumes = true;
    }

    /// Lets the lab show the source of the systems in a file: pass it `include_str!("file.rs")`.
    pub fn add_source(&mut self, file: &'static str) {
        self.sources.push(file);
    }
}

pub fn plugin(app: &mut App) {
    let lab = EcsLabPlugin::new(RuleLoop)
        .turn_based()
        // Loading a game runs the rule loop too, and a pause must not stop that.
        .run_by_hand()
        .after_each_pass(EndOfPass)
        .also_showing(Update, MoveSource)
        .also_showing(EguiPrimaryContextPass, MoveSource)
        .without_button()
        .with_share(0.71);
    app.add_plugins(lab).init_resource::<Lab>();
    app.add_plugins((sources::plugin, sandbox::plugin, lessons::plugin, screen::plugin));
    app.add_plugins((vocabulary::plugin, workbench::plugin, race::plugin, learn_button::plugin));
    app.add_plugins((download::plugin, work_file::plugin, progress::plugin, studio::plugin));
    app.add_plugins(code_link::plugin);
    register_text_parsers(app);

    app.configure_sets(Update, GameSet::Play.run_if(|lab: Res<EcsLab>| !lab.has_systems()));
    app.add_systems(
        Update,
        (ecs_lab::take_turn.run_if(|lab: Res<EcsLab>| lab.has_systems()), note_mid_pass)
            .chain()
            .after(GameSet::Load)
            .before(GameSet::Play),
    );
    app.add_systems(NewGame, ecs_lab::start_over.before(despawn_cells));
    app.add_systems(
        PostUpdate,
        (pass_on_requests, lessons::open_wanted_lesson).chain().before(EguiPostUpdateSet::EndPass),
    );
}

/// These types are opaque to reflection, so the lab edits them as text.
pub(super) fn register_text_parsers(app: &mut App) {
    app.register_type_data::<Coord, ReflectFromStr>().register_type_data::<Game, ReflectFromStr>();
    let mut registry = app.world().resource::<AppTypeRegistry>().write();
    if let Some(geometry) = registry.get_mut(std::any::TypeId::of::<Geometry>()) {
        geometry.insert(ReflectFromStr::new(|text| text.parse().map(|game: Game| game.geometry)));
    }
}

fn note_mid_pass(lab: Res<EcsLab>, mut mid_pass: ResMut<MidPass>) {
    mid_pass.0 = lab.is_mid_pass();
}

fn pass_on_requests(mut requests: ResMut<Lab>, mut lab: ResMut<EcsLab>) {
    for file in requests.sources.drain(..) {
        lab.add_source(file);
    }
    if std::mem::take(&mut requests.is_wanted) {
        lab.open();
    }
}
