//! The vector types, and the functions that all of them have.

use bevy::math::{BVec2, IVec2, UVec2, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};

use super::{float_vectors, integer_vectors, require};
use crate::{
    ir::{
        BinaryOperator,
        Comparison::{self, Equal, Less, LessOrEqual},
    },
    library::{Data, Native, Section, bindings, display_as, methods, structs},
    run::{Evaluated, Machine, Value},
};

const TYPES: &str = "
    #[prelude] #[derive(Clone, Copy, Debug, Default, Display, PartialEq)]
    struct Vec2 { x: f32, y: f32 }

    #[prelude] #[derive(Clone, Copy, Debug, Default, Display, PartialEq)]
    struct Vec3 { x: f32, y: f32, z: f32 }

    #[prelude] #[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Hash)]
    struct IVec2 { x: i32, y: i32 }

    #[prelude] #[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Hash)]
    struct UVec2 { x: u32, y: u32 }

    #[prelude] #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    struct BVec2 { x: bool, y: bool }
";

structs! {
    Vec2 { x, y }
    Vec3 { x, y, z }
    IVec2 { x, y }
    UVec2 { x, y }
    BVec2 { x, y }
}

/// Lists the functions that every vector has, for one whose axes are each a `$Number`.
macro_rules! every_vector {
    ($Vector:ident, $Number:ident, $Array:ty, $Tuple:ty) => {
        bindings! { machine;
            fn $Vector::ZERO() -> $Vector { const }
            fn $Vector::ONE() -> $Vector { const }
            fn $Vector::X() -> $Vector { const }
            fn $Vector::Y() -> $Vector { const }
            fn $Vector::MIN() -> $Vector { const }
            fn $Vector::MAX() -> $Vector { const }
            fn $Vector::default() -> $Vector { .. }
            fn $Vector::splat(value: $Number) -> $Vector { .. }
            fn $Vector::from_array(array: $Array) -> $Vector { .. }
            fn $Vector::from(array: $Array) -> $Vector { .. }
            fn $Vector::from(tuple: $Tuple) -> $Vector { .. }
            /// Turns a vector into an array.
            fn T::from(vector: $Vector) -> $Array { vector.into() }
            /// Turns a vector into a tuple.
            fn T::from(vector: $Vector) -> $Tuple { vector.into() }
            fn to_array(this: &$Vector) -> $Array { .. }
            fn with_x(this: $Vector, x: $Number) -> $Vector { .. }
            fn with_y(this: $Vector, y: $Number) -> $Vector { .. }
            fn min(this: $Vector, other: $Vector) -> $Vector { .. }
            fn max(this: $Vector, other: $Vector) -> $Vector { .. }
            fn clamp(this: $Vector, min: $Vector, max: $Vector) -> $Vector { .. }
            fn min_element(this: $Vector) -> $Number { .. }
            fn max_element(this: $Vector) -> $Number { .. }
        }
    };
}

/// Lists the functions that compare two vectors along each axis.
macro_rules! comparisons {
    ($($Vector:ident)*) => {
        methods! { machine; $(
            fn cmpeq(this: $Vector, other: $Vector) -> BVec2 { compare(machine, Equal, &this, &other)? }
            fn cmplt(this: $Vector, other: $Vector) -> BVec2 { compare(machine, Less, &this, &other)? }
            fn cmple(this: $Vector, other: $Vector) -> BVec2 { compare(machine, LessOrEqual, &this, &other)? }
            fn cmpgt(this: $Vector, other: $Vector) -> BVec2 { compare(machine, Less, &other, &this)? }
            fn cmpge(this: $Vector, other: $Vector) -> BVec2 { compare(machine, LessOrEqual, &other, &this)? }
        )* }
    };
}

fn compare(
    machine: &mut Machine,
    test: Comparison,
    left: &Value,
    right: &Value,
) -> Evaluated<BVec2> {
    let mut along = |axis| machine.test(test, left.item(axis)?, right.item(axis)?);
    Ok(BVec2::new(along(0)?, along(1)?))
}

/// Lists the functions behind `vector[axis]`.
macro_rules! indexing {
    ($($Vector:ident $Number:ident),*) => {
        methods! { machine; $(
            fn index(this: &$Vector, axis: usize) -> &$Number { this.item(checked_axis(&this, &axis)?)?.clone() }
            fn index_mut(this: &mut $Vector, axis: usize) -> &mut $Number {
                let axis = checked_axis(&machine.read(&this)?, &axis)?;
                Value::Pointer(machine.memory.part(this.as_place()?, axis)?)
            }
        )* }
    };
}

fn checked_axis(vector: &Value, axis: &Value) -> Evaluated<usize> {
    let axis = axis.as_usize()?;
    require(axis < vector.fields()?.len(), "index out of bounds").map(|()| axis)
}

const CONSTRUCTORS: &[Native] = bindings! { machine;
    fn Vec2::new(x: f32, y: f32) -> Vec2 { .. }
    fn Vec3::new(x: f32, y: f32, z: f32) -> Vec3 { .. }
    fn IVec2::new(x: i32, y: i32) -> IVec2 { .. }
    fn UVec2::new(x: u32, y: u32) -> UVec2 { .. }
    fn bevy::math::prelude::vec2(x: f32, y: f32) -> Vec2 { .. }
    fn bevy::math::prelude::vec3(x: f32, y: f32, z: f32) -> Vec3 { .. }
    fn bevy::math::prelude::ivec2(x: i32, y: i32) -> IVec2 { .. }
    fn bevy::math::prelude::uvec2(x: u32, y: u32) -> UVec2 { .. }
};

const SUMS: &[Native] = methods! { machine;
    /// Adds the vectors up.
    fn sum<T>(this: Iterator<MaybeRef<Vec2>>) -> Vec2 { sum(machine, this, Vec2::ZERO.to_value())? }

    /// Adds the vectors up.
    fn sum<T>(this: Iterator<MaybeRef<Vec3>>) -> Vec3 { sum(machine, this, Vec3::ZERO.to_value())? }

    /// Adds the vectors up.
    fn sum<T>(this: Iterator<MaybeRef<IVec2>>) -> IVec2 { sum(machine, this, IVec2::ZERO.to_value())? }

    /// Adds the vectors up.
    fn sum<T>(this: Iterator<MaybeRef<UVec2>>) -> UVec2 { sum(machine, this, UVec2::ZERO.to_value())? }
};

/// Adds each vector to a total, axis by axis.
fn sum(machine: &mut Machine, mut vectors: Value, mut total: Value) -> Evaluated {
    while let Some(vector) = machine.next(&mut vectors)? {
        machine.memory.allocate(3)?;
        let axes = total.fields()?.iter().zip(vector.fields()?);
        let sums = axes.map(|(left, right)| machine.operate(BinaryOperator::Add, left, right));
        total = Value::tuple(sums.collect::<Evaluated<Vec<_>>>()?);
    }
    Ok(total)
}

const CONVERSIONS: &[Native] = bindings! { machine;
    fn Vec3::from(parts: (Vec2, f32)) -> Vec3 { .. }
    fn any(this: BVec2) -> bool { .. }
    fn all(this: BVec2) -> bool { .. }
    fn extend(this: Vec2, z: f32) -> Vec3 { .. }
    fn truncate(this: Vec3) -> Vec2 { .. }
    fn xy(this: Vec3) -> Vec2 { .. }
    fn xz(this: Vec3) -> Vec2 { .. }
    fn yz(this: Vec3) -> Vec2 { .. }
    fn xy(this: Vec2) -> Vec2 { .. }
    fn yx(this: Vec2) -> Vec2 { .. }
    fn yx(this: IVec2) -> IVec2 { .. }
    fn yx(this: UVec2) -> UVec2 { .. }
    fn as_ivec2(this: Vec2) -> IVec2 { .. }
    fn as_uvec2(this: Vec2) -> UVec2 { .. }
    fn as_vec2(this: IVec2) -> Vec2 { .. }
    fn as_uvec2(this: IVec2) -> UVec2 { .. }
    fn as_vec2(this: UVec2) -> Vec2 { .. }
    fn as_ivec2(this: UVec2) -> IVec2 { .. }
};

pub const SECTION: Section = Section {
    title: "Vectors",
    crate_name: "bevy",
    types: &[("math", TYPES)],
    functions: &[
        CONSTRUCTORS,
        CONVERSIONS,
        SUMS,
        indexing!(Vec2 f32, Vec3 f32, IVec2 i32, UVec2 u32),
        comparisons!(Vec2 IVec2 UVec2),
        every_vector!(Vec2, f32, [f32; 2], (f32, f32)),
        every_vector!(Vec3, f32, [f32; 3], (f32, f32, f32)),
        every_vector!(IVec2, i32, [i32; 2], (i32, i32)),
        every_vector!(UVec2, u32, [u32; 2], (u32, u32)),
        float_vectors::VEC2_OPERATORS,
        float_vectors::VEC3_OPERATORS,
        float_vectors::VEC2_METHODS,
        float_vectors::VEC3_METHODS,
        float_vectors::ONLY_VEC2,
        float_vectors::ONLY_VEC3,
        float_vectors::FLOAT_EXT,
        integer_vectors::IVEC2_ARITHMETIC,
        integer_vectors::UVEC2_ARITHMETIC,
        integer_vectors::IVEC2_METHODS,
        integer_vectors::UVEC2_METHODS,
        integer_vectors::SIGNED_ARITHMETIC,
        integer_vectors::SIGNED_METHODS,
    ],
    formats: &[
        ("Vec2", display_as::<Vec2>()),
        ("Vec3", display_as::<Vec3>()),
        ("IVec2", display_as::<IVec2>()),
        ("UVec2", display_as::<UVec2>()),
    ],
};
