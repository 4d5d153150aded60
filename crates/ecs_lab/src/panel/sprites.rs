//! Rings and picking for what Bevy itself draws: sprites, text and meshes.
//!
//! Bevy gives each of those an `Aabb`, its bounding box, so this needs none of the crates that draw them.
#![cfg(feature = "sprites")]

use bevy::{
    camera::primitives::Aabb,
    math::bounding::{Aabb3d, RayCast3d},
    prelude::*,
};
use bevy_egui::egui::{Pos2, Rect, pos2};

use super::{
    ContextQuery, PanelState,
    marks::{MAX_RINGS, is_highlighted},
    state::{ExperimentPage, Tab, WatchPage},
};
use crate::{
    lessons::Course,
    resources::LabAccess,
    stepping::{Pace, Playback},
    world::Inspector,
};

type Drawn = (Entity, &'static Aabb, &'static GlobalTransform, &'static ViewVisibility);

/// Tells the lab where the entities are that it would ring, and selects one that is clicked.
pub fn find_sprites(
    world: &mut World,
    contexts: &mut ContextQuery,
    cameras: &mut QueryState<(&'static Camera, &'static GlobalTransform)>,
    drawn: &mut QueryState<Drawn>,
) {
    let Ok(ctx) = contexts.single_mut(world).map(|mut context| context.get_mut().clone()) else {
        return;
    };
    let active = cameras.iter(world).filter(|(camera, _)| camera.is_active);
    // A camera with a higher order is most often there for the UI.
    let Some((camera, transform)) = active.min_by_key(|(camera, _)| camera.order) else {
        return;
    };
    let viewer = Viewer { camera: camera.clone(), transform: *transform, zoom: ctx.zoom_factor() };

    let chosen = world.lab().get::<PanelState>().chosen_entity(world.lab().get());
    let mut ringed = Vec::from_iter(chosen.and_then(|entity| drawn.get(world, entity).ok()));
    if let Some(is_highlighted) = is_highlighted(world) {
        ringed.extend(
            drawn.iter(world).filter(|(entity, ..)| is_highlighted(*entity)).take(MAX_RINGS),
        );
    }
    let mut rects = Vec::new();
    for (entity, bounds, transform, _) in ringed.into_iter().filter(|(.., seen)| seen.get()) {
        rects.extend(viewer.screen_rect(bounds, transform).map(|rect| (entity, rect)));
    }
    world.lab_mut().get_mut::<PanelState>().entity_rects.extend(rects);

    // The press counts, because the game may answer the release by taking the sprite away.
    let click =
        ctx.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_pressed()));
    let is_on_game = |&at: &Pos2| {
        let free_area = world.lab().get::<PanelState>().free_area;
        free_area.is_some_and(|area| area.contains(at)) && !ctx.is_pointer_over_egui()
    };
    let Some(ray) = click.filter(is_on_game).and_then(|at| viewer.ray(at)) else {
        return;
    };
    let hits = drawn.iter(world).filter(|(.., seen)| seen.get()).filter_map(
        |(entity, bounds, transform, _)| Some((entity, distance_to(ray, bounds, transform)?)),
    );
    if let Some((entity, _)) = hits.min_by(|(_, a), (_, b)| a.total_cmp(b)) {
        select(world, entity);
    }
}

/// Shows the entity's values, unless the user is in the middle of something that a click may be part of.
fn select(world: &mut World, entity: Entity) {
    let lab = world.lab_mut();
    lab.get_mut::<Inspector>().entity = Some(entity);
    let is_in_lesson = lab.get::<Course>().active.is_some();
    let is_running = lab.get::<Playback>().pace == Pace::Running;
    let panel = lab.get_mut::<PanelState>();
    match panel.tab {
        _ if is_in_lesson => {}
        Tab::Workbench => {}
        Tab::Watch if is_running => {}
        Tab::Watch => panel.watch = WatchPage::Add,
        _ => {
            panel.tab = Tab::Experiments;
            panel.experiments = ExperimentPage::Entity;
        }
    }
}

/// A camera, and how many of its logical pixels one of egui's points is.
struct Viewer {
    camera: Camera,
    transform: GlobalTransform,
    zoom: f32,
}

impl Viewer {
    fn ray(&self, at: Pos2) -> Option<Ray3d> {
        self.camera.viewport_to_world(&self.transform, Vec2::new(at.x, at.y) * self.zoom).ok()
    }

    /// The rectangle around the eight corners of the box.
    fn screen_rect(&self, bounds: &Aabb, transform: &GlobalTransform) -> Option<Rect> {
        let mut rect = Rect::NOTHING;
        for corner in 0..8 {
            let is_upper = BVec3A::new(corner & 1 != 0, corner & 2 != 0, corner & 4 != 0);
            let point = transform
                .transform_point(Vec3A::select(is_upper, bounds.max(), bounds.min()).into());
            let at = self.camera.world_to_viewport(&self.transform, point).ok()? / self.zoom;
            rect.extend_with(pos2(at.x, at.y));
        }
        Some(rect)
    }
}

/// How far along `ray` it meets the box, if it does.
fn distance_to(ray: Ray3d, bounds: &Aabb, transform: &GlobalTransform) -> Option<f32> {
    let mut to_world = transform.affine();
    // A 2D game may leave the scale of z at 0, and such a transform has no inverse.
    if to_world.z_axis == Vec3A::ZERO {
        to_world.z_axis = Vec3A::Z;
    }
    let to_local = to_world.inverse();
    let direction = Dir3::new(to_local.transform_vector3(*ray.direction)).ok()?;
    let local = Ray3d::new(to_local.transform_point3(ray.origin), direction);
    let cast = RayCast3d::from_ray(local, f32::MAX);
    let along = cast.aabb_intersection_at(&Aabb3d::new(bounds.center, bounds.half_extents))?;
    Some(to_world.transform_point3(local.get_point(along)).distance(ray.origin))
}
