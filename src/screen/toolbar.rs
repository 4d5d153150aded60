//! The square buttons beside Reset. Each is a system that a feature has added.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{Control, ScreenLayout, UiSet, context, ui_in};

#[derive(Resource, Default, Deref)]
pub struct Toolbar(Vec<Control>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Toolbar>();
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
