//! What `.ci/full real_games` adds to each of Bevy's examples: the lab, and a way for a test to find its buttons.

use std::{fs, time::Duration};

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput, EguiPlugin, PrimaryEguiContext};

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), ecs_lab::EcsLabPlugin::default(), list_widgets));
    // Drawn in software, a frame can be so long that Breakout's ball would pass through a wall.
    app.insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(40)));
}

/// In each frame, writes a line to `widgets.tsv` for each of egui's widgets: its centre, and its label.
pub fn list_widgets(app: &mut App) {
    app.add_systems(Last, write_widgets);
}

fn write_widgets(
    egui: Single<(&mut EguiContext, &EguiOutput), With<PrimaryEguiContext>>,
) -> Result {
    let (mut context, output) = egui.into_inner();
    context.get_mut().enable_accesskit();
    let mut lines = String::new();
    for (_, node) in output.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes) {
        if let (Some(label), Some(at)) = (node.label().or(node.value()), node.bounds()) {
            let label = label.replace(['\n', '\t'], " ");
            lines += &format!("{}\t{}\t{label}\n", (at.x0 + at.x1) / 2.0, (at.y0 + at.y1) / 2.0);
        }
    }
    // The test must never read half a file.
    fs::write("widgets.new", lines)?;
    Ok(fs::rename("widgets.new", "widgets.tsv")?)
}
