//! `Transform`, and the `Quat` that holds its rotation.

use std::ops::Mul;

use bevy::prelude::{EulerRot, Quat, Transform, Vec2, Vec3};

use crate::{
    library::{
        Data, Native, Section, bindings, debug_as, display_as, enumeration, methods, structs,
    },
    run::{Evaluated, Value},
};

const QUAT: &str = "
    #[prelude] #[derive(Clone, Copy, Debug, Default, Display, PartialEq)]
    struct Quat { x: f32, y: f32, z: f32, w: f32 }

    #[prelude] #[opaque] #[deref(Vec3)] #[derive(Clone, Copy, Debug, PartialEq)]
    struct Dir3;
";

const TRANSFORM: &str = "
    #[prelude] #[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
    struct Transform { translation: Vec3, rotation: Quat, scale: Vec3 }
";

enumeration! {
    EULER_ROT = "#[prelude] #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]",
    EulerRot { YXZ ZYX ZXY YZX XYZ XZY }
}

structs! { Transform { translation, rotation, scale } }

/// The real `Quat` keeps its four numbers in one SIMD register, so `structs!` cannot build it.
impl Data for Quat {
    fn from_value(value: &Value) -> Evaluated<Self> {
        let part = |index| f32::from_value(value.item(index)?);
        Ok(Self::from_xyzw(part(0)?, part(1)?, part(2)?, part(3)?))
    }

    fn to_value(self) -> Value {
        Value::tuple(self.to_array().map(Value::F32))
    }
}

const ROTATIONS: &[Native] = bindings! { machine;
    fn Quat::IDENTITY() -> Quat { const }
    fn Quat::default() -> Quat { .. }
    fn Quat::from_xyzw(x: f32, y: f32, z: f32, w: f32) -> Quat { .. }
    fn Quat::from_rotation_x(angle: f32) -> Quat { .. }
    fn Quat::from_rotation_y(angle: f32) -> Quat { .. }
    fn Quat::from_rotation_z(angle: f32) -> Quat { .. }
    fn Quat::from_axis_angle(axis: Vec3, angle: f32) -> Quat { .. }
    fn Quat::from_rotation_arc(from: Vec3, to: Vec3) -> Quat { .. }
    fn Quat::from_rotation_arc_2d(from: Vec2, to: Vec2) -> Quat { .. }
    fn Quat::from_euler(order: EulerRot, first: f32, second: f32, third: f32) -> Quat { .. }
    fn to_euler(this: Quat, order: EulerRot) -> (f32, f32, f32) { .. }
    fn to_axis_angle(this: Quat) -> (Vec3, f32) { .. }
    fn mul(this: Quat, other: Quat) -> Quat { .. }
    fn mul(this: Quat, vector: Vec3) -> Vec3 { .. }
    fn mul_quat(this: Quat, other: Quat) -> Quat { .. }
    fn mul_vec3(this: Quat, vector: Vec3) -> Vec3 { .. }
    fn inverse(this: Quat) -> Quat { .. }
    fn normalize(this: Quat) -> Quat { .. }
    fn angle_between(this: Quat, other: Quat) -> f32 { .. }
    fn lerp(this: Quat, end: Quat, fraction: f32) -> Quat { .. }
    fn slerp(this: Quat, end: Quat, fraction: f32) -> Quat { .. }
};

const TRANSFORMS: &[Native] = bindings! { machine;
    fn Transform::IDENTITY() -> Transform { const }
    fn Transform::default() -> Transform { .. }
    fn Transform::from_xyz(x: f32, y: f32, z: f32) -> Transform { .. }
    fn Transform::from_translation(translation: Vec3) -> Transform { .. }
    fn Transform::from_rotation(rotation: Quat) -> Transform { .. }
    fn Transform::from_scale(scale: Vec3) -> Transform { .. }
    fn with_translation(this: Transform, translation: Vec3) -> Transform { .. }
    fn with_rotation(this: Transform, rotation: Quat) -> Transform { .. }
    fn with_scale(this: Transform, scale: Vec3) -> Transform { .. }
    fn rotate(this: &mut Transform, rotation: Quat) { .. }
    fn rotate_x(this: &mut Transform, angle: f32) { .. }
    fn rotate_y(this: &mut Transform, angle: f32) { .. }
    fn rotate_z(this: &mut Transform, angle: f32) { .. }
    fn rotate_local(this: &mut Transform, rotation: Quat) { .. }
    fn rotate_local_z(this: &mut Transform, angle: f32) { .. }
    fn rotate_around(this: &mut Transform, point: Vec3, rotation: Quat) { .. }
    fn translate_around(this: &mut Transform, point: Vec3, rotation: Quat) { .. }
    fn transform_point(this: &Transform, point: Vec3) -> Vec3 { .. }
    fn mul_transform(this: &Transform, other: Transform) -> Transform { .. }
    fn mul(this: Transform, other: Transform) -> Transform { .. }
    fn mul(this: Transform, point: Vec3) -> Vec3 { .. }
};

/// Turns an axis as a transform is turned. A `Dir3` is held as its vector.
fn facing(transform: &Value, axis: Vec3) -> Evaluated<Vec3> {
    Ok(Transform::from_value(transform)?.rotation * axis)
}

const DIRECTIONS: &[Native] = methods! { machine;
    fn up(this: &Transform) -> Dir3 { facing(&this, Vec3::Y)? }
    fn right(this: &Transform) -> Dir3 { facing(&this, Vec3::X)? }
    fn local_x(this: &Transform) -> Dir3 { facing(&this, Vec3::X)? }
    fn local_y(this: &Transform) -> Dir3 { facing(&this, Vec3::Y)? }
    fn as_vec3(this: &Dir3) -> Vec3 { this }
    fn mul(this: Dir3, length: f32) -> Vec3 { Vec3::from_value(&this)? * f32::from_value(&length)? }
};

pub const SECTION: Section = Section {
    title: "Transforms and rotations",
    crate_name: "bevy",
    types: &[("math", QUAT), ("math", EULER_ROT), ("transform::components", TRANSFORM)],
    functions: &[ROTATIONS, TRANSFORMS, DIRECTIONS],
    formats: &[("Quat", display_as::<Quat>()), ("Transform", debug_as::<Transform>())],
};
