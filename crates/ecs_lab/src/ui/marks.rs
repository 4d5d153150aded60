//! What joins the panel to the app's own picture: rings on entities, and the one under the pointer.

use bevy::{
    ecs::{archetype::Archetypes, entity::Entities},
    prelude::*,
};
use bevy_egui::{
    EguiContexts,
    egui::{LayerId, Order, StrokeKind},
};

use crate::EcsLab;

/// More rings than this would only hide the picture.
const MOST_RINGS: usize = 500;

pub fn marks_ui(
    mut contexts: EguiContexts,
    mut lab: ResMut<EcsLab>,
    entities: &Entities,
    archetypes: &Archetypes,
) {
    let places = std::mem::take(&mut lab.places);
    let (Ok(ctx), Some(free_area)) = (contexts.ctx_mut(), lab.free_area) else {
        return;
    };
    let pointer = ctx.pointer_interact_pos().filter(|&at| free_area.contains(at));
    let pointed = pointer.and_then(|at| places.iter().rev().find(|(_, rect)| rect.contains(at)));
    let pointed = pointed.map(|&(entity, _)| entity);
    if std::mem::replace(&mut lab.panel.on_screen, pointed) != pointed {
        ctx.request_repaint();
    }

    let (subject, chosen) = (lab.subject(), lab.panel.chosen_entity());
    let is_lit = |entity| {
        if let Some(matched) = &lab.panel.matched {
            return matched.contains(&entity);
        }
        let then = lab.recording().and_then(|snapshot| snapshot.archetype(entity));
        let archetype = then.or(entities.get_spawned(entity).ok().map(|it| it.archetype_id));
        subject.as_ref().zip(archetype).is_some_and(|(it, id)| it.highlights(&archetypes[id]))
    };
    let painter = ctx.layer_painter(LayerId::new(Order::Background, "ecs_lab marks".into()));
    let painter = painter.with_clip_rect(free_area);
    let lit = places.iter().filter(|(entity, _)| is_lit(*entity)).take(MOST_RINGS);
    let singled_out = places.iter().filter(|(entity, _)| Some(*entity) == chosen);
    for ((_, rect), width) in lit
        .map(|it| (it, if lab.panel.matched.is_some() { 2.5 } else { 1.5 }))
        .chain(singled_out.map(|it| (it, 3.0)))
    {
        let side = rect.size().min_elem();
        let stroke = (width * (side / 50.0).clamp(1.0, 2.5), lab.theme.accent);
        // Inside, a ring would hide a small thing.
        let kind = if side >= 24.0 { StrokeKind::Inside } else { StrokeKind::Outside };
        painter.rect_stroke(*rect, side * 0.1, stroke, kind);
    }
}
