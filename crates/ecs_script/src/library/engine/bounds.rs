//! The boxes and circles that a game tests for collisions.

use bevy::{
    math::bounding::{Aabb2d, BoundingCircle, BoundingVolume, IntersectsVolume},
    prelude::{Circle, Vec2},
};

use crate::{
    library::{Data, Native, Section, bindings, methods, structs},
    run::{Evaluated, Value},
};

const TYPES: &str = "
    #[derive(Clone, Copy, Debug, PartialEq)] struct Aabb2d { min: Vec2, max: Vec2 }
    #[derive(Clone, Copy, Debug, PartialEq)] struct BoundingCircle { center: Vec2, _circle: () }
";

structs! {
    Aabb2d { min, max }
    BoundingCircle { center, circle }
    Circle { radius }
}

fn check_size(size: Vec2) -> Evaluated<()> {
    super::require(size.min_element() >= 0.0 && !size.is_nan(), "a size must not be negative")
}

/// Tests a box or a circle against another box or circle.
fn intersects<T>(volume: T, other: &Value) -> Evaluated<bool>
where
    T: IntersectsVolume<Aabb2d> + IntersectsVolume<BoundingCircle>,
{
    match Aabb2d::from_value(other) {
        Ok(other) => Ok(volume.intersects(&other)),
        Err(_) => Ok(volume.intersects(&BoundingCircle::from_value(other)?)),
    }
}

const FUNCTIONS: &[Native] = bindings! { machine;
    /// Makes a box that reaches `half_size` from a point in each direction.
    fn Aabb2d::new(center: Vec2, half_size: Vec2) -> Aabb2d {
        check_size(half_size)?;
        Aabb2d::new(center, half_size)
    }
    fn center(this: &Aabb2d) -> Vec2 { .. }
    fn half_size(this: &Aabb2d) -> Vec2 { .. }
    fn closest_point(this: &Aabb2d, point: Vec2) -> Vec2 { .. }
    /// Makes a circle, whose radius must not be negative.
    fn BoundingCircle::new(center: Vec2, radius: f32) -> BoundingCircle {
        check_size(Vec2::splat(radius))?;
        BoundingCircle::new(center, radius)
    }
    fn center(this: &BoundingCircle) -> Vec2 { .. }
    fn radius(this: &BoundingCircle) -> f32 { .. }
};

const TESTS: &[Native] = methods! { machine;
    /// Tells whether the box touches another box or a circle.
    fn intersects(this: &Aabb2d, other: &T) -> bool { intersects(Aabb2d::from_value(&this)?, &other)? }
    /// Tells whether the circle touches a box or another circle.
    fn intersects(this: &BoundingCircle, other: &T) -> bool {
        intersects(BoundingCircle::from_value(&this)?, &other)?
    }
};

pub const SECTION: Section = Section {
    title: "Collisions",
    crate_name: "bevy",
    types: &[("math::bounding", TYPES)],
    functions: &[FUNCTIONS, TESTS],
    formats: &[],
};
