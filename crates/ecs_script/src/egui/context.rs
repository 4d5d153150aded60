//! egui's `Context`, and the ids and layers by which it tells things apart.

use std::{hash::BuildHasher, time::Duration};

use bevy::platform::hash::FixedHasher;
use egui::{Context, CursorIcon, Id, LayerId, Order, Pos2, Rect};

use super::{
    cost,
    painter::Painter,
    pass::pay_to_draw,
    safe,
    shared::{Shared, hidden_field},
};
use crate::{
    library::{Data, Section, bindings, debug_as, enumeration, methods, opaque, structs},
    run::{Evaluated, Machine, Opaque, Value},
};

impl Opaque for Context {}

/// A `Ui` dereferences to its context, so this also reads the context in a `Ui`.
impl Data for Context {
    fn from_value(value: &Value) -> Evaluated<Self> {
        hidden_field(value).as_opaque().cloned()
    }

    fn to_value(self) -> Value {
        Value::opaque(self)
    }
}

#[derive(Clone, Debug, PartialEq)]
struct RealId(Id);

opaque!(RealId: Eq);

/// The number beside the real id is what a script hashes.
impl Data for Id {
    fn from_value(value: &Value) -> Evaluated<Self> {
        Ok(RealId::from_value(value.item(1)?)?.0)
    }

    fn to_value(self) -> Value {
        (self.value(), RealId(self)).to_value()
    }
}

/// Boils any value down to a number that egui can make an id from.
pub fn hash(machine: &mut Machine, salt: &Value) -> Evaluated<u64> {
    machine.spend(cost::COPY)?;
    machine.spend_on_each_part(salt, 4)?;
    Ok(FixedHasher.hash_one(salt))
}

structs!(LayerId { order, id });
enumeration!(
    ORDER = "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]",
    Order { Background Middle Foreground Tooltip Debug }
);
enumeration!(
    CURSOR_ICON = "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]",
    CursorIcon {
        Default None Help PointingHand Progress Wait Cell Crosshair Text Move NoDrop NotAllowed Grab
        Grabbing AllScroll ResizeHorizontal ResizeVertical ZoomIn ZoomOut
    }
);

const TYPES: &str = "
    #[opaque] #[derive(Clone, Debug)] struct Context;
    #[opaque] #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] struct Id;
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] struct LayerId { order: Order, id: Id }";

pub const SECTION: Section = Section {
    title: "egui: the context",
    crate_name: "egui",
    types: &[("", TYPES), ("", ORDER), ("", CURSOR_ICON)],
    functions: &[
        bindings! { machine;
            fn content_rect(this: &Context) -> Rect { .. }
            fn viewport_rect(this: &Context) -> Rect { .. }
            fn pixels_per_point(this: &Context) -> f32 { .. }
            fn time(this: &Context) -> f64 { .. }
            fn egui_wants_pointer_input(this: &Context) -> bool {
                machine.spend(cost::COPY)?;
                this.egui_wants_pointer_input()
            }
            fn is_pointer_over_egui(this: &Context) -> bool {
                machine.spend(cost::COPY)?;
                this.is_pointer_over_egui()
            }
            fn egui_wants_keyboard_input(this: &Context) -> bool { .. }
            fn egui_is_using_pointer(this: &Context) -> bool { .. }
            fn pointer_latest_pos(this: &Context) -> Option<Pos2> { .. }
            fn pointer_hover_pos(this: &Context) -> Option<Pos2> { .. }
            fn pointer_interact_pos(this: &Context) -> Option<Pos2> { .. }
            fn set_cursor_icon(this: &Context, icon: CursorIcon) { .. }
            /// Does nothing, because a program is drawn in every frame anyway.
            fn request_repaint(this: &Context) {}
            /// Does nothing, because a program is drawn in every frame anyway.
            fn request_repaint_after(this: &Context, delay: Duration) {}
            /// Does nothing, because a program is drawn at the scale of the screen around it.
            fn set_pixels_per_point(this: &Context, scale: f32) {}
            /// Does nothing, because a program is drawn at the scale of the screen around it.
            fn set_zoom_factor(this: &Context, factor: f32) {}
            fn zoom_factor(this: &Context) -> f32 { .. }
            fn cumulative_frame_nr(this: &Context) -> u64 { .. }
            fn layer_painter(this: &Context, layer: LayerId) -> Painter {
                machine.spend(cost::COPY)?;
                Shared::new(this.layer_painter(layer))
            }
            fn debug_painter(this: &Context) -> Painter { Shared::new(this.debug_painter()) }
            fn animate_bool(this: &Context, id: Id, value: bool) -> f32 {
                pay_to_draw(machine, this, cost::CONTAINER)?;
                this.animate_bool(id, value)
            }
            fn animate_bool_with_time(this: &Context, id: Id, value: bool, seconds: f32) -> f32 {
                pay_to_draw(machine, this, cost::CONTAINER)?;
                this.animate_bool_with_time(id, value, safe::length(seconds).max(0.001))
            }
            fn animate_value_with_time(this: &Context, id: Id, value: f32, seconds: f32) -> f32 {
                pay_to_draw(machine, this, cost::CONTAINER)?;
                let seconds = safe::length(seconds).max(0.001);
                this.animate_value_with_time(id, safe::coordinate(value), seconds)
            }
            fn Id::NULL() -> Id { const }
            fn LayerId::new(order: Order, id: Id) -> LayerId { .. }
            fn LayerId::background() -> LayerId { .. }
            fn LayerId::debug() -> LayerId { .. }
        },
        methods! { machine;
            fn Id::new(source: Hash<T>) -> Id { Id::new(hash(machine, &source)?) }
            fn Id::from(source: &str) -> Id { Id::new(hash(machine, &source)?) }
            fn Id::from(source: String) -> Id { Id::new(hash(machine, &source)?) }
            fn with(this: Id, salt: Hash<T>) -> Id {
                Id::from_value(&this)?.with(hash(machine, &salt)?)
            }
        },
    ],
    formats: &[("Id", debug_as::<Id>())],
};
