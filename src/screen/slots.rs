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
    /// Dialogs, which cover everything else.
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
        let buttons = Vec::new();
        Self { rect, buttons, panel: None, has_message: false, needs_coordinates: false }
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

/// The square buttons beside Reset. Each is a system that a feature has added.
#[derive(Resource, Default, Deref)]
pub struct Toolbar(Vec<Control>);

pub fn plugin(app: &mut App) {
    app.insert_resource(GameArea::new(Rect::ZERO));
    app.init_resource::<ScreenLayout>().init_resource::<Toolbar>();
    app.configure_sets(
        EguiPrimaryContextPass,
        (UiSet::Panels, UiSet::Screen, UiSet::Toolbar, UiSet::Overlays, UiSet::Dialogs).chain(),
    );
    // Where a panel has taken the whole window, the game is not drawn, and so takes no keys either.
    app.configure_sets(
        EguiPrimaryContextPass,
        (UiSet::Screen, UiSet::Toolbar, UiSet::Overlays, UiSet::Dialogs)
            .run_if(|area: Res<GameArea>| area.rect != Rect::ZERO),
    );
    app.add_systems(EguiPrimaryContextPass, reset_game_area.before(UiSet::Panels));
    app.add_systems(EguiPrimaryContextPass, toolbar_ui.in_set(UiSet::Toolbar));
}

/// Adds a system that draws one button.
pub fn add_tool<M>(app: &mut App, tool: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static) {
    let tool = app.register_system(tool);
    app.world_mut().resource_mut::<Toolbar>().0.push(tool);
}

fn toolbar_ui(world: &mut World) -> Result {
    let ctx = context(world)?;
    let tools = world.resource::<Toolbar>().0.clone();
    let Some(layout) = world.resource::<ScreenLayout>().0.clone() else {
        return Ok(());
    };
    for (index, (tool, rect)) in tools.into_iter().zip(layout.tools).enumerate() {
        let mut ui = ui_in(&ctx, &format!("tool {index}"), rect);
        ui.spacing_mut().interact_size = rect.size();
        world.run_system_with(tool, &mut ui)?;
    }
    Ok(())
}

fn reset_game_area(mut contexts: EguiContexts, mut area: ResMut<GameArea>) -> Result {
    *area = GameArea::new(contexts.ctx_mut()?.viewport_rect());
    Ok(())
}

/// A `Ui` that covers `rect` of the window, under any dialogs.
pub fn ui_in(ctx: &Context, name: &str, rect: Rect) -> Ui {
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect);
    Ui::new(ctx.clone(), egui::Id::new(name), builder)
}

/// egui's context, for a system that has the whole World.
pub fn context(world: &mut World) -> Result<Context> {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    Ok(contexts.single_mut(world)?.get_mut().clone())
}
