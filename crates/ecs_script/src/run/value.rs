//! A value in a running script.
//!
//! A shared reference is represented by the value itself, since nothing can change a value while it
//! is borrowed. Only `&mut` and Bevy's smart pointers, such as `ResMut`, point at a place.

use std::{
    any::Any,
    cell::RefCell,
    fmt::Debug,
    hash::{Hash, Hasher},
    mem::{self, ManuallyDrop},
};

use bevy::{platform::hash::FixedHasher, prelude::Entity};
use indexmap::IndexMap;
/// This `Arc` has no weak count, so it can tell that it is unique with no atomic write.
pub use triomphe::Arc;

use super::{Iter, Place};
use crate::{diagnostics::ErrorKind, ir::*};

/// The result of running a piece of a script. The machine knows the position of an error.
pub type Evaluated<T = Value> = Result<T, Box<ErrorKind>>;

/// A map or a set. A set's values are all `()`.
pub type Map = IndexMap<Value, Value, FixedHasher>;

/// Cloning a value is cheap, because the clones share their parts until one of them is written.
/// It has a tag of its own, because one that is hidden in a field takes longer to read.
#[derive(Clone)]
#[repr(u32)]
pub enum Value {
    /// `()`, a struct with no fields, or a variant with none.
    Unit(VariantIndex),
    Bool(bool),
    Char(char),
    /// A `u64` that is too large for an `i64` is stored with the same bits.
    Int(i64, IntType),
    F32(f32),
    F64(f64),
    Entity(Entity),
    /// A `&mut`, or one of Bevy's smart pointers.
    Pointer(Place),
    /// The number of a query, a witness or an [`Object`](super::Object).
    Handle(usize),
    /// A function, or a closure that has captured nothing.
    Function(FunctionId),
    /// Both `String` and `str`.
    String(Arc<String>),
    /// A tuple, a struct or a variant that has fields.
    Record(VariantIndex, Arc<[Value]>),
    /// An array, a slice, a `Vec` or a `VecDeque`.
    List(Arc<Vec<Value>>),
    Map(Arc<Map>),
    Opaque(std::sync::Arc<dyn Opaque>),
    Iterator(Arc<Iter>),
    Closure(Arc<Closure>),
}

/// A real Rust value whose fields a script cannot see, such as a `Timer`.
pub trait Opaque: Any + Debug + Send + Sync {
    fn equals(&self, _other: &dyn Any) -> bool {
        false
    }

    /// Orders two values that are not equal.
    fn is_less(&self, _other: &dyn Any) -> Option<bool> {
        None
    }
}

#[derive(Clone)]
pub struct Closure {
    pub function: FunctionId,
    pub captures: Vec<Value>,
}

impl Value {
    pub const UNIT: Self = Self::Unit(VariantIndex::FIRST);
    pub const NONE: Self = Self::Unit(VariantIndex::NONE);

    #[inline]
    pub fn record(
        variant: VariantIndex,
        fields: impl IntoIterator<Item = Value, IntoIter: ExactSizeIterator>,
    ) -> Self {
        let fields = fields.into_iter();
        if fields.len() == 0 {
            Self::Unit(variant)
        } else {
            Self::Record(variant, fields.collect())
        }
    }

    /// Makes a tuple or a struct.
    #[inline]
    pub fn tuple(fields: impl IntoIterator<Item = Value, IntoIter: ExactSizeIterator>) -> Self {
        Self::record(VariantIndex::FIRST, fields)
    }

    pub fn list(items: Vec<Value>) -> Self {
        Self::List(Arc::new(items))
    }

    pub fn string(text: impl Into<String>) -> Self {
        Self::String(Arc::new(text.into()))
    }

    pub fn opaque(value: impl Opaque) -> Self {
        Self::Opaque(std::sync::Arc::new(value))
    }

    #[inline]
    pub fn option(value: Option<Value>) -> Self {
        value.map_or(Self::NONE, |value| Self::record(VariantIndex::SOME, [value]))
    }

    #[inline]
    pub fn result(result: Result<Value, Value>) -> Self {
        match result {
            Ok(value) => Self::record(VariantIndex::OK, [value]),
            Err(error) => Self::record(VariantIndex::ERR, [error]),
        }
    }

    #[inline]
    pub fn usize(number: usize) -> Self {
        Self::Int(number as i64, IntType::Usize)
    }

    /// Makes an integer that is known to fit its type.
    pub fn int(number: i128, int: IntType) -> Self {
        Self::Int(number as i64, int)
    }

    /// Makes an integer, or reports an overflow. `None` is a result too large even for an `i128`.
    pub fn checked_int(number: Option<i128>, int: IntType) -> Evaluated {
        let number = number.filter(|&number| int.contains(number));
        Ok(Self::int(number.ok_or_else(|| int.overflow())?, int))
    }

    /// Whether the value owns no memory, so that it needs no dropping.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        use Value::*;
        !matches!(
            self,
            String(_) | Record(..) | List(_) | Map(_) | Opaque(_) | Iterator(_) | Closure(_)
        )
    }

    /// Replaces the value. An assignment would call `drop` even for a number, and would build the new
    /// value aside in case that call panicked.
    #[inline(always)]
    pub fn set(&mut self, value: Value) {
        let value = ManuallyDrop::new(value);
        if !self.is_plain() {
            self.clear();
        }
        mem::forget(mem::replace(self, ManuallyDrop::into_inner(value)));
    }

    #[inline(never)]
    pub fn clear(&mut self) {
        *self = Self::UNIT;
    }

    /// Moves the value out, and leaves `()`.
    #[inline(always)]
    pub fn take(&mut self) -> Value {
        mem::replace(self, Self::UNIT)
    }
}

/// The checker has made sure that each of these is asked only of the right kind of value. If it
/// ever lets a wrong one through, the script stops with an error and does not go on with a guess.
impl Value {
    #[cold]
    pub fn wrong_kind<T>(expected: &'static str) -> Evaluated<T> {
        Err(ErrorKind::WrongKind { expected }.into())
    }

    #[inline]
    pub fn as_bool(&self) -> Evaluated<bool> {
        if let Self::Bool(truth) = *self { Ok(truth) } else { Self::wrong_kind("bool") }
    }

    pub fn as_char(&self) -> Evaluated<char> {
        if let Self::Char(letter) = *self { Ok(letter) } else { Self::wrong_kind("char") }
    }

    #[inline]
    pub fn as_typed_int(&self) -> Evaluated<(i128, IntType)> {
        match *self {
            Self::Int(number, int) if int.is_signed() => Ok((number.into(), int)),
            Self::Int(number, int) => Ok(((number as u64).into(), int)),
            _ => Self::wrong_kind("{integer}"),
        }
    }

    #[inline]
    pub fn as_int(&self) -> Evaluated<i128> {
        self.as_typed_int().map(|(number, _)| number)
    }

    #[inline]
    pub fn as_usize(&self) -> Evaluated<usize> {
        if let Self::Int(number, _) = *self {
            Ok(number as usize)
        } else {
            Self::wrong_kind("usize")
        }
    }

    pub fn as_str(&self) -> Evaluated<&str> {
        if let Self::String(text) = self { Ok(text) } else { Self::wrong_kind("String") }
    }

    #[inline]
    pub fn as_entity(&self) -> Evaluated<Entity> {
        if let Self::Entity(entity) = *self { Ok(entity) } else { Self::wrong_kind("Entity") }
    }

    #[inline]
    pub fn as_handle(&self) -> Evaluated<usize> {
        if let Self::Handle(number) = *self { Ok(number) } else { Self::wrong_kind("_") }
    }

    #[inline]
    pub fn as_place(&self) -> Evaluated<Place> {
        if let Self::Pointer(place) = *self { Ok(place) } else { Self::wrong_kind("&mut _") }
    }

    pub fn as_map(&self) -> Evaluated<&Map> {
        if let Self::Map(map) = self { Ok(map) } else { Self::wrong_kind("HashMap") }
    }

    pub fn as_opaque<T: Opaque>(&self) -> Evaluated<&T> {
        match self {
            Self::Opaque(value) if let Some(value) = (&**value as &dyn Any).downcast_ref() => {
                Ok(value)
            }
            _ => Self::wrong_kind("_"),
        }
    }

    #[inline]
    pub fn variant(&self) -> Evaluated<VariantIndex> {
        match *self {
            Self::Unit(variant) | Self::Record(variant, _) => Ok(variant),
            _ => Self::wrong_kind("enum"),
        }
    }

    /// Returns the fields of a tuple, a struct or a variant, or the items of a list.
    #[inline]
    pub fn fields(&self) -> Evaluated<&[Value]> {
        match self {
            Self::Record(_, fields) => Ok(fields),
            Self::List(items) => Ok(items),
            Self::Unit(_) => Ok(&[]),
            _ => Self::wrong_kind("struct"),
        }
    }

    /// Takes the items out of a list, and copies them only if another value shares them.
    pub fn into_items(mut self) -> Evaluated<Vec<Value>> {
        let Self::List(items) = &mut self else { return Self::wrong_kind("Vec") };
        Ok(mem::take(Arc::make_mut(items)))
    }

    /// Does the same as `fields`, for a value that has some. It is the quickest way into a value.
    #[inline(always)]
    pub(super) fn parts(&self) -> Option<&[Value]> {
        if let Self::Record(_, fields) = self {
            Some(fields)
        } else if let Self::List(items) = self {
            Some(items)
        } else {
            None
        }
    }

    /// Borrows the `parts` to change them, unless another value shares them.
    #[inline(always)]
    pub(super) fn unshared_parts(&mut self) -> Option<&mut [Value]> {
        match self {
            Self::Record(_, fields) => Arc::get_mut(fields),
            Self::List(items) => Arc::get_mut(items).map(Vec::as_mut_slice),
            _ => None,
        }
    }

    /// Returns a field, an item of a list, or the value of a map's entry.
    #[inline(always)]
    pub fn part(&self, index: usize) -> Option<&Value> {
        match self {
            Self::Record(_, fields) => fields.get(index),
            Self::List(items) => items.get(index),
            Self::Map(map) => map.get_index(index).map(|(_, value)| value),
            _ => None,
        }
    }

    /// Does the same as `part`, or returns the error at which Rust's indexing would panic.
    #[inline]
    pub fn item(&self, index: usize) -> Evaluated<&Value> {
        self.part(index).ok_or_else(|| self.no_part(index))
    }

    #[cold]
    pub(super) fn no_part(&self, index: usize) -> Box<ErrorKind> {
        Box::new(match self {
            Self::List(items) => ErrorKind::OutOfBounds { index, length: items.len() },
            _ => ErrorKind::DanglingReference,
        })
    }

    #[inline]
    pub fn as_option(&self) -> Evaluated<Option<Value>> {
        Ok(self.fields()?.first().cloned())
    }

    pub fn as_result(&self) -> Evaluated<Result<Value, Value>> {
        let inner = self.item(0)?.clone();
        Ok(if self.variant()? == VariantIndex::OK { Ok(inner) } else { Err(inner) })
    }

    /// Returns the indices that a range of `usize` picks from a list of `length` items, if they are all in it.
    pub fn as_indices(&self, length: usize) -> Evaluated<Option<std::ops::Range<usize>>> {
        let end_at = |index, open| match self.item(index)? {
            Self::Unit(_) => Ok(open),
            end => end.as_usize(),
        };
        let start = end_at(0, 0)?;
        let end =
            end_at(1, length)?.checked_add(usize::from(self.variant()? == VariantIndex::INCLUSIVE));
        Ok(end.filter(|&end| start <= end && end <= length).map(|end| start..end))
    }
}

/// Values that are nested deeper than this count as different, unless they share their parts.
const MAX_COMPARED_DEPTH: usize = 200;

/// Two values are equal here if they are the same in every bit, which is what a map's keys and an
/// inspector need. A script's `==` is [`Machine::test`](super::Machine::test).
impl PartialEq for Value {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.is_same(other, MAX_COMPARED_DEPTH)
    }
}

impl Value {
    #[inline]
    fn is_same(&self, other: &Self, depth: usize) -> bool {
        let parts_are_same =
            |left: &Value, right: &Value| depth > 0 && left.is_same(right, depth - 1);
        let all_are_same = |left: &[Value], right: &[Value]| {
            std::ptr::eq(left, right)
                || left.len() == right.len()
                    && left.iter().zip(right).all(|(left, right)| parts_are_same(left, right))
        };
        match (self, other) {
            (Self::Unit(left), Self::Unit(right)) => left == right,
            (Self::Bool(left), Self::Bool(right)) => left == right,
            (Self::Char(left), Self::Char(right)) => left == right,
            (Self::Int(left, _), Self::Int(right, _)) => left == right,
            (Self::F32(left), Self::F32(right)) => left.to_bits() == right.to_bits(),
            (Self::F64(left), Self::F64(right)) => left.to_bits() == right.to_bits(),
            (Self::Entity(left), Self::Entity(right)) => left == right,
            (Self::Function(left), Self::Function(right)) => left == right,
            (Self::String(left), Self::String(right)) => left == right,
            (Self::Record(left_variant, left), Self::Record(right_variant, right)) => {
                left_variant == right_variant && all_are_same(left, right)
            }
            (Self::List(left), Self::List(right)) => all_are_same(left, right),
            (Self::Map(left), Self::Map(right)) => {
                Arc::ptr_eq(left, right)
                    || left.len() == right.len()
                        && left.iter().all(|(key, left)| {
                            right.get(key).is_some_and(|right| parts_are_same(left, right))
                        })
            }
            (Self::Closure(left), Self::Closure(right)) => Arc::ptr_eq(left, right),
            (Self::Opaque(left), Self::Opaque(right)) => {
                std::sync::Arc::ptr_eq(left, right) || left.equals(&**right)
            }
            _ => false,
        }
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self {
            Self::Unit(variant) => variant.hash(hasher),
            Self::Bool(truth) => truth.hash(hasher),
            Self::Char(letter) => letter.hash(hasher),
            Self::Int(number, _) => number.hash(hasher),
            Self::Entity(entity) => entity.hash(hasher),
            Self::String(text) => text.hash(hasher),
            Self::Record(_, fields) => fields.iter().for_each(|field| field.hash(hasher)),
            Self::List(items) => items.hash(hasher),
            _ => {}
        }
    }
}

impl Drop for Value {
    #[inline]
    fn drop(&mut self) {
        if let Self::Record(_, fields) = self
            && let Some(fields) = Arc::get_mut(fields)
        {
            drop_without_recursion(fields);
        }
    }
}

impl Drop for Closure {
    fn drop(&mut self) {
        drop_without_recursion(&mut self.captures);
    }
}

/// Records, closures and iterators can be nested without limit, so dropping them one inside the
/// other could overflow the stack. This hands their parts to the outermost of those drops.
pub(super) fn drop_without_recursion(parts: &mut [Value]) {
    thread_local!(static WAITING: RefCell<(bool, Vec<Value>)> = const { RefCell::new((false, Vec::new())) });
    for part in parts.iter_mut().filter(|part| !part.is_plain()) {
        let mut next = WAITING.with_borrow_mut(|(is_dropping, waiting)| {
            if mem::replace(is_dropping, true) {
                waiting.push(part.take());
                return None;
            }
            Some(part.take())
        });
        while let Some(value) = next {
            drop(value);
            next = WAITING.with_borrow_mut(|(is_dropping, waiting)| {
                *is_dropping = !waiting.is_empty();
                waiting.pop()
            });
        }
    }
}
