//! What joins the panel to the app's own picture: rings on entities, and the one under the pointer.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, LayerId, Order, Painter, Rect, StrokeKind};

use super::{ContextQuery, PanelState, screen, subject};
use crate::{
    recording::StepLog,
    resources::{LabAccess, with_inspected_world},
    stepping::Playback,
    world::Inspector,
};

/// More rings than this would only hide the picture.
pub const MAX_RINGS: usize = 500;

pub fn marks_ui(host: &mut World, contexts: &mut ContextQuery) {
    let screen = screen(host, contexts);
    let state = host.lab_mut().get_mut::<PanelState>();
    let rects = std::mem::take(&mut state.entity_rects);
    let Some(((ctx, theme), free_area)) = screen.zip(state.free_area) else {
        return;
    };
    let pointer = ctx.pointer_interact_pos().filter(|&at| free_area.contains(at));
    let hovered = pointer.and_then(|at| rects.iter().rev().find(|(_, rect)| rect.contains(at)));
    let hovered = hovered.map(|&(entity, _)| entity);
    if std::mem::replace(&mut state.hovered_on_screen, hovered) != hovered {
        ctx.request_repaint();
    }
    let painter = ctx.layer_painter(LayerId::new(Order::Background, "ecs_lab marks".into()));
    let painter = painter.with_clip_rect(free_area);
    with_inspected_world(host, |world| paint_rings(&painter, theme.accent, &rects, world));
}

fn paint_rings(painter: &Painter, colour: Color32, rects: &[(Entity, Rect)], world: &World) {
    let ring = |rect: Rect, width: f32| {
        let side = rect.size().min_elem();
        // Inside, a ring would hide a small thing.
        let kind = if side >= 24.0 { StrokeKind::Inside } else { StrokeKind::Outside };
        let stroke = (width * (side / 50.0).clamp(1.0, 2.5), colour);
        painter.rect_stroke(rect, side * 0.1, stroke, kind);
    };
    let inspector = world.lab().get::<Inspector>();
    if let Some(is_highlighted) = is_highlighted(world) {
        for &(_, rect) in rects.iter().filter(|(entity, _)| is_highlighted(*entity)).take(MAX_RINGS)
        {
            ring(rect, if inspector.matched.is_some() { 2.5 } else { 1.5 });
        }
    }
    let chosen = world.lab().get::<PanelState>().chosen_entity(inspector);
    for &(_, rect) in rects.iter().filter(|(entity, _)| Some(*entity) == chosen) {
        ring(rect, 3.0);
    }
}

/// A test of whether the typed query, or else the panel's subject, matches an entity. With neither, there is none.
pub fn is_highlighted(world: &World) -> Option<impl Fn(Entity) -> bool> {
    let lab = world.lab();
    let inspector = lab.get::<Inspector>();
    let log = lab.get::<StepLog>();
    let subject = subject(inspector, log, lab.get::<Playback>().pace);
    (subject.is_some() || inspector.matched.is_some()).then_some(move |entity| {
        if let Some(matched) = &inspector.matched {
            return matched.contains(&entity);
        }
        let then = log.recording().and_then(|snapshot| snapshot.archetype(entity));
        let now = world.get_entity(entity).ok().map(|entity| entity.archetype().id());
        let archetype = then.or(now).map(|id| &world.archetypes()[id]);
        subject.as_ref().zip(archetype).is_some_and(|(subject, own)| subject.highlights(own))
    })
}
