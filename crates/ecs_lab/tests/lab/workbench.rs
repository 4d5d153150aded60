//! Typed code in an app that has told the lab nothing but its registered types.

use bevy::prelude::*;

use crate::{
    breakout::{
        self,
        game::{Brick, Hue, Paddle},
    },
    harness::Harness,
};

fn hues(app: &mut Harness) -> Vec<u32> {
    let mut query = app.world_mut().query_filtered::<&Hue, With<Brick>>();
    let mut hues: Vec<_> = query.iter(app.world()).map(|hue| hue.0.to_bits()).collect();
    hues.sort();
    hues
}

#[test]
fn a_script_runs_in_fixed_update_and_is_undone_with_its_sandbox() {
    let mut app = Harness::paused(breakout::plugin);
    app.click("Run");
    let before = hues(&mut app);
    app.tab("Workbench");
    app.click("Run code");
    app.frames(3);
    app.expect("shimmer, system");
    assert!(hues(&mut app).iter().all(|hue| !before.contains(hue)));

    app.click("Undo it all");
    app.frames(3);
    assert_eq!(hues(&mut app), before);
    assert!(!app.says("shimmer, system"));
}

#[test]
fn a_script_cannot_reach_the_engines_entities() {
    let mut app = Harness::paused(breakout::plugin);
    app.click("Run");
    let script = "fn wipe(all: Query<Entity>, mut commands: Commands) {
        for entity in &all { commands.entity(entity).try_despawn(); }
    }
    fn plugin(app: &mut App) { app.add_systems(FixedUpdate, wipe); }";
    app.lab().open_draft(script);
    app.frames(3);
    app.expect("It does nothing until you run it");
    assert!(app.count::<Brick>() > 0);

    app.click("Run code");
    app.frames(5);
    assert_eq!((app.count::<Paddle>(), app.count::<Window>(), app.count::<Camera>()), (0, 1, 1));
    app.click("Undo it all");
    assert_eq!(app.count::<Paddle>(), 1);
}
