//! The gate that every request passes on its way to the match.

use bevy::prelude::*;

use super::{Looking, changes::carry_out};
use crate::{
    resources::{Actions, Allowed, BoardState, Request, Requests, SandboxEnding, SandboxStarting},
    schedule::run_rule_loop,
};

/// Takes one request a frame, so that each is judged by the state that the one before has left.
pub fn gate(world: &mut World) -> Result {
    let Some(request) = world.resource_mut::<Requests>().pop() else {
        return Ok(());
    };
    if !world.resource::<Allowed>().request(&request) {
        return Ok(());
    }
    let has_sandbox = world.resource::<Looking>().has_sandbox();
    let is_lesson = matches!(request, Request::Lesson(_));
    if has_sandbox && (is_lesson || matches!(request, Request::CloseSandbox | Request::OpenLink(_)))
    {
        end_sandbox(world);
    }
    if is_lesson || (!has_sandbox && matches!(request, Request::Experiment)) {
        world.try_run_schedule(SandboxStarting).ok();
    }
    // An experiment starts from the World exactly as it is, even in the middle of a pass.
    if request.loads_a_game() && !has_sandbox {
        finish_moves(world);
    }
    world.run_system_cached_with(carry_out, request)?;
    Ok(())
}

/// Putting the World back would put its state back too, and Bevy must see the state change from `Sandbox`.
fn end_sandbox(world: &mut World) {
    let state = *world.resource::<State<BoardState>>().get();
    world.try_run_schedule(SandboxEnding).ok();
    world.insert_resource(State::new(state));
}

/// Completes a move that a paused lab has left half made, and plays those queued behind it. They
/// were asked for first, and loading a game would drop them.
fn finish_moves(world: &mut World) {
    if world.resource::<Actions>().has_game() {
        return;
    }
    let mut waiting = std::mem::take(&mut *world.resource_mut::<Actions>());
    run_rule_loop(world);
    while let Some(at) = waiting.next_move() {
        world.resource_mut::<Actions>().place(at);
        run_rule_loop(world);
    }
}
