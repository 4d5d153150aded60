//! Where and when a feature's UI fits into the screen. The screen knows no feature.

use bevy::{ecs::system::SystemId, prelude::*};
use bevy_egui::{
    EguiContext, EguiContexts, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, Context, LayerId, Rect, Ui, UiBuilder},
};

use super::{Panel, WideButton, layout::Layout};

/// The order in which a frame's UI is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSet {
    /// Panels that take a share of the window.
    Panels,
    /// The game's own screen, in what is left.
    Screen,
    /// The buttons beside Reset.
    Toolbar,
    /// Marks on the board.
    Overlays,
    /// What covers all of that.
    Dialogs,
}

/// The room that the game's screen has this frame. Systems in [`UiSet::Panels`] change it.
#[derive(Resource, Clone)]
pub struct GameArea {
    pub rect: Rect,
    /// Whether the layout is to have a place for a message above the board.
    pub has_message: bool,
    /// Whether the board must show its letters and numbers, in any look and however small it is.
    pub needs_coordinates: bool,
    /// The buttons that want a place. Where there is no room for all, the first are given one.
    pub buttons: Vec<WideButton>,
    pub panel: Option<Panel>,
}

impl GameArea {
    fn new(rect: Rect) -> Self {
        Self {
            rect,
            has_message: false,
            needs_coordinates: false,
            buttons: Vec::new(),
            panel: None,
        }
    }

    pub fn ask_for(&mut self, panel: Panel) {
        self.panel = self.panel.max(Some(panel));
    }
}

/// Where the screen's parts were drawn, for the systems after [`UiSet::Screen`].
#[derive(Resource, Default, Deref)]
pub struct ScreenLayout(pub Option<Layout>);

/// A system that draws into the `Ui` it is handed. This is how a feature draws its own controls.
pub type Control = SystemId<InMut<'static, Ui>>;

pub fn plugin(app: &mut App) {
    app.insert_resource(GameArea::new(Rect::ZERO));
    app.init_resource::<ScreenLayout>();
    app.configure_sets(
        EguiPrimaryContextPass,
        (UiSet::Panels, UiSet::Screen, UiSet::Toolbar, UiSet::Overlays, UiSet::Dialogs).chain(),
    );
    app.add_systems(EguiPrimaryContextPass, reset_game_area.before(UiSet::Panels));
}

fn reset_game_area(mut contexts: EguiContexts, mut area: ResMut<GameArea>) -> Result {
    *area = GameArea::new(contexts.ctx_mut()?.viewport_rect());
    Ok(())
}

/// A `Ui` that covers `rect` of the window, under any dialogs.
pub fn ui_in(ctx: &Context, name: &str, rect: Rect) -> Ui {
    Ui::new(
        ctx.clone(),
        egui::Id::new(name),
        UiBuilder::new().layer_id(LayerId::background()).max_rect(rect),
    )
}

/// egui's context, for a system that has the whole World.
pub fn context(world: &mut World) -> Result<Context> {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    Ok(contexts.single_mut(world)?.get_mut().clone())
}
