//! Holds the lab's panel back until its code has arrived, which in a page is after the first frame.
//!
//! The second download has only what cannot run unless the panel has. `xtask/src/split` cuts it out.

use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};
use ecs_lab::{EcsLab, EcsLabSet};

use crate::platform;

pub fn plugin(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, EcsLabSet::Panel.run_if(platform::has_lab_code));
    app.add_systems(PostUpdate, tell_page.after(EguiPostUpdateSet::EndPass));
}

fn tell_page(lab: Res<EcsLab>) {
    platform::set_lab_wanted(lab.is_open());
}
