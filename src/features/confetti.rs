//! A win bursts into confetti. It is also a small, whole specimen of ECS.
//!
//! There is no class for a piece. Each is an entity with some of the components below, and each system
//! works on whatever has the few that it needs. A dot has no `Spin`, and a spark has no `Weight`.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::settings::Settings;
use crate::{
    components::{Cell, Winning},
    resources::{self, BoardState},
    schedule::GameSet,
    screen::{ScreenLayout, UiSet},
};

const PIECES: usize = 160;
/// Lengths are in widths of the board.
pub const GRAVITY: f32 = 1.3;
/// The share of its speed that a piece loses in a second, as an exponent.
pub const DRAG: f32 = 2.6;
const SIZE: f32 = 0.014;
const SECONDS_FADING: f32 = 0.5;

/// Where a piece is, measured from the middle of the board, with y growing downwards.
#[derive(Component, Reflect)]
pub struct Position(pub Vec2);

/// How far a piece moves in a second.
#[derive(Component, Reflect)]
pub struct Velocity(pub Vec2);

/// How many seconds a piece has left.
#[derive(Component, Reflect)]
pub struct Lifetime(pub f32);

/// A place on the colour wheel, from 0 to 1.
#[derive(Component, Reflect)]
pub struct Hue(pub f32);

/// Marks the pieces that gravity pulls on.
#[derive(Component, Reflect)]
pub struct Weight;

/// How a piece turns: its angle in radians, and its speed in radians a second.
#[derive(Component, Reflect, Clone, Copy)]
pub struct Spin {
    pub angle: f32,
    pub speed: f32,
}

/// An event: whoever triggers it need not know what it sets off.
#[derive(Event)]
pub struct Burst {
    pub pieces: usize,
}

pub fn plugin(app: &mut App) {
    app.register_type::<(Position, Velocity, Lifetime, Hue, Weight, Spin)>();
    app.add_observer(spawn_pieces);
    app.add_systems(Update, celebrate.in_set(GameSet::React));
    // With no piece left these are skipped, nothing asks for a frame, and the game sleeps.
    let motion = (fall, fly, spin, age, despawn_old, keep_awake).chain();
    app.add_systems(Update, motion.run_if(any_with_component::<Lifetime>).after(GameSet::React));
    app.add_systems(EguiPrimaryContextPass, confetti_ui.in_set(UiSet::Overlays));
}

fn celebrate(
    result: Res<resources::Result>,
    new_line: Query<(), Added<Winning>>,
    new_board: Query<(), Added<Cell>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    // A game that was loaded, as by an undo, was not won just now.
    let is_won_now = result.winner().is_some() && !new_line.is_empty() && new_board.is_empty();
    if is_won_now && !settings.reduces_motion() {
        commands.trigger(Burst { pieces: PIECES });
    }
}

/// An observer runs when its event is triggered, and not every frame.
pub fn spawn_pieces(burst: On<Burst>, mut commands: Commands) {
    let mut rng = fastrand::Rng::with_seed(7);
    for index in 0..burst.pieces {
        let outwards =
            Vec2::from_angle(rng.f32() * std::f32::consts::TAU) * (0.3 + 2.0 * rng.f32());
        let shared = (
            Position(Vec2::ZERO),
            Velocity(outwards - Vec2::Y * 0.6),
            Lifetime(1.0 + rng.f32()),
            Hue(rng.f32()),
        );
        let mut piece = commands.spawn((shared, DespawnOnExit(BoardState::RealGame)));
        // Three sets of components, and so three archetypes: ribbons, dots and sparks.
        if index % 4 < 2 {
            piece.insert((Weight, Spin { angle: 0.0, speed: 20.0 * rng.f32() - 10.0 }));
        } else if index % 4 == 2 {
            piece.insert(Weight);
        }
    }
}

/// `Time<Real>` goes on while the lab has paused the game's own time.
pub fn fall(time: Res<Time<Real>>, mut pieces: Query<&mut Velocity, With<Weight>>) {
    let pull = GRAVITY * time.delta_secs();
    for mut velocity in &mut pieces {
        velocity.0.y += pull;
    }
}

pub fn fly(time: Res<Time<Real>>, mut pieces: Query<(&mut Position, &mut Velocity)>) {
    let seconds = time.delta_secs();
    let kept = (-DRAG * time.delta_secs()).exp();
    for (mut position, mut velocity) in &mut pieces {
        velocity.0 *= kept;
        position.0 += velocity.0 * seconds;
    }
}

pub fn spin(time: Res<Time<Real>>, mut pieces: Query<&mut Spin>) {
    let seconds = time.delta_secs();
    for mut spin in &mut pieces {
        spin.angle += spin.speed * seconds;
    }
}

pub fn age(time: Res<Time<Real>>, mut pieces: Query<&mut Lifetime>) {
    let seconds = time.delta_secs();
    for mut lifetime in &mut pieces {
        lifetime.0 -= seconds;
    }
}

fn despawn_old(pieces: Query<(Entity, &Lifetime)>, mut commands: Commands) {
    for (entity, lifetime) in &pieces {
        if lifetime.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn keep_awake(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}

/// `Option` takes a component that an entity may lack.
fn confetti_ui(
    mut contexts: EguiContexts,
    layout: Res<ScreenLayout>,
    pieces: Query<(&Position, &Hue, &Lifetime, Option<&Spin>)>,
) -> Result {
    let Some(board) = layout.0.as_ref().map(|layout| layout.grid.rect) else {
        return Ok(());
    };
    let layer = egui::LayerId::new(egui::Order::Background, "confetti".into());
    let painter = contexts.ctx_mut()?.layer_painter(layer);
    let unit = board.size().min_elem();
    for (position, hue, lifetime, spin) in &pieces {
        let centre = board.center() + egui::vec2(position.0.x, position.0.y) * unit;
        let opacity = (lifetime.0 / SECONDS_FADING).clamp(0.0, 1.0);
        paint(&painter, centre, SIZE * unit, hue, spin, opacity);
    }
    Ok(())
}

pub fn paint(
    painter: &egui::Painter,
    centre: egui::Pos2,
    size: f32,
    hue: &Hue,
    spin: Option<&Spin>,
    opacity: f32,
) {
    let colour =
        egui::Color32::from(egui::ecolor::Hsva::new(hue.0, 0.9, 0.85, 1.0)).gamma_multiply(opacity);
    if let Some(spin) = spin {
        let half = egui::Vec2::angled(spin.angle) * size * 1.5;
        painter.line_segment([centre - half, centre + half], (size * 1.3, colour));
    } else {
        painter.circle_filled(centre, size * 0.7, colour);
    }
}
