//! Observers: count without looking every frame. A model answer.

use bevy::prelude::*;
use tictactoe::components::Winning;

#[derive(Resource, Reflect, Default)]
pub struct Marked(pub usize);

fn count_up(_: On<Add, Winning>, mut marked: ResMut<Marked>) {
    marked.0 += 1;
}

fn count_down(_: On<Remove, Winning>, mut marked: ResMut<Marked>) {
    marked.0 -= 1;
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Marked>().register_type::<Marked>();
    app.add_observer(count_up).add_observer(count_down);
}
