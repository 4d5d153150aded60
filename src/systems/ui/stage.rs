//! Where the screen meets the plugins round it, without knowing any of them.

use bevy::{ecs::system::SystemId, prelude::*};
use bevy_egui::{
    EguiContext, PrimaryEguiContext,
    egui::{self, Context, LayerId, Rect, Ui, UiBuilder},
};

use super::{layout::Layout, view::Position};
use crate::rules::{Game, Geometry, Player};

/// The order in which a frame's UI is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSet {
    /// Panels that take a share of the window.
    Panels,
    /// The game's own screen, in what is left.
    Screen,
    /// Marks on the board.
    Overlays,
    /// What covers all of that.
    Dialogs,
}

#[derive(Resource, Default)]
pub struct Stage {
    /// The part of the window that panels have left, or `None` for all of it.
    pub area: Option<Rect>,
    /// A recorded position to show, read-only, in place of the World's.
    pub recording: Option<Position>,
    /// Whether the board holds an experiment, and not the real game.
    pub experiment: bool,
    /// Whether the next move is not a person's to make.
    pub hands_off: bool,
    /// Who is to open the next round.
    pub opener: Player,
    /// Where things were drawn this frame.
    pub layout: Option<Layout>,
    /// The buttons beside Reset.
    pub(super) tools: Vec<Control>,
}

impl Stage {
    /// The game that Reset loads.
    pub fn new_game(&self, geometry: Geometry) -> Game {
        Game {
            first: if self.experiment { Player::Player1 } else { self.opener },
            ..Game::new(geometry)
        }
    }
}

/// A system that draws into the `Ui` it is handed. This is how a feature draws its own controls.
pub type Control = SystemId<InMut<'static, Ui>>;

/// Adds a system that draws one square button beside Reset.
pub fn add_tool<M>(app: &mut App, tool: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static) {
    let tool = app.register_system(tool);
    app.world_mut().resource_mut::<Stage>().tools.push(tool);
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

pub(super) fn tools_ui(world: &mut World) -> Result {
    let ctx = context(world)?;
    let stage = world.resource::<Stage>();
    let places = stage.layout.iter().flat_map(|layout| layout.tools.clone());
    for (index, (tool, rect)) in
        stage.tools.clone().into_iter().zip(places).enumerate().collect::<Vec<_>>()
    {
        let mut ui = ui_in(&ctx, &format!("tool {index}"), rect);
        ui.spacing_mut().interact_size = rect.size();
        world.run_system_with(tool, &mut ui)?;
    }
    Ok(())
}
