//! The panel's own resources: what is open in it, and what the app has given it to show.

use bevy::{ecs::schedule::InternedScheduleLabel, platform::collections::HashMap, prelude::*};
use bevy_egui::egui::{Id, Rect};

use super::{placement::Placement, workbench::EditorState};
use crate::world::Inspector;

#[derive(Resource, Default)]
pub struct PanelState {
    pub tab: Tab,
    pub experiments: ExperimentPage,
    pub watch: WatchPage,
    pub workbench: WorkbenchPage,
    pub editor: EditorState,
    /// The part of the window that the open panel leaves to the app.
    pub free_area: Option<Rect>,
    /// Where the app has drawn its entities in this frame.
    pub entity_rects: Vec<(Entity, Rect)>,
    /// The entity under the pointer on the app's own picture.
    pub hovered_on_screen: Option<Entity>,
    /// The entity whose row is under the pointer in the table.
    pub hovered_in_table: Option<Entity>,
    /// What the table's rows must have in their names or components.
    pub filter: String,
    /// The schedule whose systems are all listed, Bevy's own too.
    pub unfolded_schedule: Option<InternedScheduleLabel>,
    /// The editor of an entity shows the components that Bevy has for its own work.
    pub shows_bookkeeping: bool,
    pub placement: Placement,
    /// The number of zoom steps away from the normal size.
    pub zoom: i32,
    /// The lesson's card has made way for a tab, or the tutorial's card for the game.
    pub is_lesson_folded: bool,
    /// The systems and the step's card are in view beside the tabs.
    pub is_wide: bool,
    /// The widget of the lab that had the keyboard's focus last frame, and its place.
    pub focused: Option<(Id, Rect)>,
    /// A lesson has been opened, and its card is to get the focus.
    pub wants_focus: bool,
    /// While there is one, the studio has the whole window in place of the panel.
    pub studio: Option<Studio>,
    /// The code of a game from a link. The studio then shows only that game, and it is not among the drafts.
    pub shared_game: Option<String>,
    /// This is the lab that the studio gives the user's program, and not the app's own.
    pub is_for_program: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Studio {
    pub page: StudioPage,
    /// The user has come from the panel, and closing the studio leads back there.
    pub returns_to_panel: bool,
    /// Whether it has been drawn yet, and so has chosen its draft and taken the focus.
    pub has_begun: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum StudioPage {
    #[default]
    Code,
    /// A wide window always shows the game, and has no page for it.
    Game,
    Drafts,
    Reference,
    Lab,
    TutorialList,
    /// The card of the tutorial under way. A window with room always shows it, and has no page for it.
    Tutorial,
}

impl PanelState {
    pub fn show_editor(&mut self) {
        self.tab = Tab::Workbench;
        self.workbench = WorkbenchPage::Code;
        if let Some(studio) = &mut self.studio {
            studio.page = StudioPage::Code;
        }
    }

    /// The one entity that the panel is about just now, if there is one.
    pub fn chosen_entity(&self, inspector: &Inspector) -> Option<Entity> {
        let is_editing = self.tab == Tab::Experiments && self.experiments == ExperimentPage::Entity;
        let is_adding_watch = self.tab == Tab::Watch && self.watch == WatchPage::Add;
        self.hovered_in_table.or(inspector.entity.filter(|_| is_editing || is_adding_watch))
    }
}

#[derive(Resource, Default)]
pub struct AppContent {
    pub sources: Vec<&'static str>,
    /// The code that does a system's job in another engine, by the system's name.
    pub twins: HashMap<&'static str, &'static str>,
    /// The id of a message that warns that the app may lose the user's work.
    pub storage_warning: Option<&'static str>,
    pub lessons_export: Option<Export<fn(&mut World)>>,
    pub lessons_import: Option<Export<fn(&mut World)>>,
    pub draft_exports: Vec<Export<ExportDraft>>,
    /// Only a program that runs in the studio has one.
    pub outline: Option<ecs_script::Outline>,
}

type ExportDraft = fn(&mut World, &str);

/// One of the app's own buttons. Its label is a message's id.
#[derive(Clone, Copy)]
pub struct Export<F> {
    pub label: &'static str,
    pub run: F,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Systems,
    Steps,
    Entities,
    Resources,
    Archetypes,
    Parallel,
    Experiments,
    Watch,
    Workbench,
    Lessons,
    Summary,
    /// How stepping differs from running.
    Differences,
    /// The tabs that there is no room for.
    More,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ExperimentPage {
    #[default]
    Systems,
    Entity,
    ChooseEntity,
    ChooseComponent,
    Resources,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum WatchPage {
    #[default]
    Values,
    Add,
    ChooseEntity,
    Systems,
    Timings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum WorkbenchPage {
    Query,
    #[default]
    Code,
    Drafts,
}
