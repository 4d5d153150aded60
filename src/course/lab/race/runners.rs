//! Three ways to hold the same confetti, and the time that each takes to update it.

use std::{collections::VecDeque, hint::black_box, time::Duration};

use bevy::{ecs::schedule::SingleThreadedExecutor, platform::time::Instant, prelude::*};

use crate::features::confetti::{
    self, Burst, DRAG, GRAVITY, Hue, Lifetime, Position, Spin, Velocity, Weight,
};

/// A browser's clock is coarse, so a time is the mean of this many frames.
const FRAMES: usize = 30;
/// And a frame updates a few pieces many times over, until it has done about this many.
const UPDATES_A_FRAME: usize = 20_000;

/// What a `MonoBehaviour` is to Unity: something with an `Update` to call.
trait Behaviour: Send + Sync {
    fn update(&mut self, seconds: f32, kept: f32);
}

#[derive(Clone)]
struct Piece {
    position: Vec2,
    velocity: Vec2,
    lifetime: f32,
    _hue: f32,
    has_weight: bool,
    spin: Option<Spin>,
}

impl Behaviour for Piece {
    fn update(&mut self, seconds: f32, kept: f32) {
        if self.has_weight {
            self.velocity.y += GRAVITY * seconds;
        }
        self.velocity *= kept;
        self.position += self.velocity * seconds;
        if let Some(spin) = &mut self.spin {
            spin.angle += spin.speed * seconds;
        }
        self.lifetime -= seconds;
    }
}

pub struct Runners {
    pub pieces: usize,
    /// Its own, so that the lab's watching is no part of the time.
    pub world: World,
    schedule: Schedule,
    /// Listed in the order they were allocated, and then in any order, as after a long game.
    objects: [Vec<Box<dyn Behaviour>>; 2],
    times: VecDeque<[Duration; 3]>,
}

impl Runners {
    pub fn new(pieces: usize) -> Self {
        let mut world = World::new();
        world.init_resource::<Time<Real>>();
        world.add_observer(confetti::spawn_pieces);
        world.trigger(Burst { pieces });
        world.flush();
        let mut schedule = Schedule::default();
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule
            .add_systems((confetti::fall, confetti::fly, confetti::spin, confetti::age).chain());
        schedule.run(&mut world);

        let copies = copy_pieces(&mut world);
        let boxed = || {
            Vec::from_iter(copies.iter().map(|piece| Box::new(piece.clone()) as Box<dyn Behaviour>))
        };
        let mut objects = [boxed(), boxed()];
        fastrand::Rng::with_seed(1).shuffle(&mut objects[1]);
        Self { pieces, world, schedule, objects, times: VecDeque::new() }
    }

    pub fn update(&mut self, frame: Duration) {
        let rounds = (UPDATES_A_FRAME / self.pieces).max(1) as u32;
        let delta = frame / rounds;
        self.world.resource_mut::<Time<Real>>().advance_by(delta);
        let ecs = timed(rounds, || self.schedule.run(&mut self.world));
        let seconds = delta.as_secs_f32();
        let kept = (-DRAG * seconds).exp();
        let [in_order, scattered] = self.objects.each_mut().map(|objects| {
            timed(rounds, || {
                black_box(&mut *objects).iter_mut().for_each(|piece| piece.update(seconds, kept))
            })
        });
        self.times.push_front([ecs, in_order, scattered]);
        self.times.truncate(FRAMES);
    }

    /// The milliseconds that one update takes the systems, the objects, and the scattered objects.
    pub fn times(&self) -> Option<[f32; 3]> {
        let mean = |runner: usize| {
            self.times.iter().map(|frame| frame[runner].as_secs_f32()).sum::<f32>() * 1000.0
                / FRAMES as f32
        };
        (self.times.len() == FRAMES).then(|| [0, 1, 2].map(mean))
    }
}

fn copy_pieces(world: &mut World) -> Vec<Piece> {
    let mut pieces =
        world.query::<(&Position, &Velocity, &Lifetime, &Hue, Has<Weight>, Option<&Spin>)>();
    let mut copies = Vec::new();
    for (position, velocity, lifetime, hue, has_weight, spin) in pieces.iter(world) {
        copies.push(Piece {
            position: position.0,
            velocity: velocity.0,
            lifetime: lifetime.0,
            _hue: hue.0,
            has_weight,
            spin: spin.copied(),
        });
    }
    copies
}

fn timed(rounds: u32, mut update: impl FnMut()) -> Duration {
    let began = Instant::now();
    (0..rounds).for_each(|_| update());
    began.elapsed() / rounds
}
