//! States, their transitions, and run conditions.

use bevy::prelude::*;
use tictactoe::{RuleLoop, RuleSet, components::*, resources::*, rules::*};

#[derive(States, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Phase {
    #[default]
    Early,
    Late,
}

#[derive(Message)]
struct Tick;

fn follow(
    history: Res<History>,
    state: Res<State<Phase>>,
    mut next: ResMut<NextState<Phase>>,
    mut ticks: MessageWriter<Tick>,
) {
    next.set(if history.moves.len() > 2 { Phase::Late } else { Phase::Early });
    println!("{:?} {} {}", state.get(), *state == Phase::Late, **state == Phase::Early);
    ticks.write(Tick);
}

fn is_even(history: Res<History>, cells: Query<&Cell>) -> bool {
    (history.moves.len() + cells.count()) % 2 == 0
}

fn early() {
    println!("early");
}
fn late(state: Res<State<Phase>>) {
    println!("late {}", state.is_changed());
}
fn odd() {
    println!("odd");
}
fn won() {
    println!("won");
}
fn ticked() {
    println!("ticked");
}
fn enter(state: Res<State<Phase>>) {
    println!("enter {:?}", state.get());
}
fn exit(state: Res<State<Phase>>) {
    println!("exit for {:?}", state.get());
}

pub fn plugin(app: &mut App) {
    app.init_state::<Phase>().add_message::<Tick>();
    app.register_type::<State<Phase>>().register_type::<NextState<Phase>>();
    app.add_systems(OnEnter(Phase::Early), enter).add_systems(OnEnter(Phase::Late), enter);
    app.add_systems(OnExit(Phase::Early), exit);
    let systems = (
        follow.run_if(resource_changed::<History>),
        early.run_if(in_state(Phase::Early)),
        late.run_if(not(in_state(Phase::Early))),
        odd.run_if(not(is_even)).run_if(resource_equals(Turn(Player::Player2))),
        won.run_if(any_with_component::<Winning>),
        ticked.run_if(on_message::<Tick>),
    );
    app.add_systems(RuleLoop, systems.chain().after(RuleSet::ResultCheck));
}
