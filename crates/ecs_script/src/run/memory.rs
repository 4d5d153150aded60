//! Where a running script keeps its values, and how a `&mut` finds one again.

use std::{any::Any, mem, ops::Range};

use super::{Arc, Evaluated, Map, Value};
use crate::diagnostics::ErrorKind;

/// How many values a run may hold at once, and how many a script may keep in the World. A value
/// takes 32 bytes, and a text counts as one for every 32 bytes of it.
pub const MAX_VALUES: usize = 2_000_000;
/// Making a value takes about as long as this many instructions.
const STEPS_PER_VALUE: usize = 2;
const MAX_PATH_LENGTH: usize = 5;
/// Following a chain of indirect places takes time, and some of the real stack.
const MAX_INDIRECTIONS: usize = 64;

#[derive(Default)]
pub struct Memory {
    /// The registers of every active call.
    pub(super) stack: Vec<Value>,
    /// The values that last for the whole run, such as the components that it may write.
    pub cells: Vec<Cell>,
    indirect: Vec<IndirectPlace>,
    /// The real Rust values that the run owns. One that has been used up leaves a `None`.
    pub(super) objects: Vec<Option<Box<dyn Any>>>,
    /// At most this many values are alive. It includes those that have been dropped since the last count.
    pub allocated: usize,
    /// How many steps have been taken in this frame.
    pub steps: usize,
    /// Whether a recursive function has been called in this frame.
    pub has_recursed: bool,
}

pub struct Cell {
    pub value: Value,
    pub flags: ChangeFlags,
    /// Whether this run has written the value.
    pub is_written: bool,
    /// Whether this run has followed a smart pointer to write it, which Bevy counts as a change.
    pub is_marked_changed: bool,
}

/// Whether a component has been added, and whether it has changed, since the system last ran.
#[derive(Clone, Copy, Default)]
pub struct ChangeFlags {
    pub is_added: bool,
    pub is_changed: bool,
}

/// Where a value is: a root, and then an index for each level of fields or items.
#[derive(Clone, Copy)]
pub struct Place {
    pub(super) area: Area,
    length: u8,
    pub(super) root: u32,
    path: [u32; MAX_PATH_LENGTH],
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Area {
    Stack,
    Cells,
    Indirect,
}

/// A place that a [`Place`] has no room to describe: a very deep one, or a slice of a list.
#[derive(Clone)]
struct IndirectPlace {
    base: Place,
    slice: Option<Range<usize>>,
}

impl Place {
    #[inline(always)]
    fn new(area: Area, root: usize) -> Self {
        Self { area, length: 0, root: root as u32, path: [0; MAX_PATH_LENGTH] }
    }

    #[inline(always)]
    pub(super) fn on_stack(slot: usize) -> Self {
        Self::new(Area::Stack, slot)
    }

    #[inline(always)]
    pub fn of_cell(index: usize) -> Self {
        Self::new(Area::Cells, index)
    }

    #[inline(always)]
    pub(super) fn path(&self) -> &[u32] {
        &self.path[..usize::from(self.length).min(MAX_PATH_LENGTH)]
    }
}

impl Memory {
    /// Drops what a run has left behind, and keeps the room for the next.
    pub fn clear(&mut self) {
        self.stack.clear();
        self.cells.clear();
        self.indirect.clear();
        self.objects.clear();
        self.allocated = 0;
    }

    /// Stores a value for the rest of the run, and returns a pointer to it.
    #[inline(always)]
    pub fn add_cell(&mut self, value: Value, flags: ChangeFlags) -> Value {
        self.allocated += 2;
        self.cells.push(Cell { value, flags, is_written: false, is_marked_changed: false });
        Value::Pointer(Place::of_cell(self.cells.len() - 1))
    }

    /// Returns the cell that a smart pointer points into.
    #[inline(always)]
    pub fn cell_of(&mut self, place: Place) -> Option<&mut Cell> {
        self.cells.get_mut(place.root as usize).filter(|_| place.area == Area::Cells)
    }

    /// Returns the place of a field, an item, or the value of a map's entry.
    pub fn part(&mut self, mut place: Place, index: usize) -> Evaluated<Place> {
        self.enter_part(&mut place, index)?;
        Ok(place)
    }

    /// Does the same as `part`, with no copy of the place.
    #[inline(always)]
    pub(super) fn enter_part(&mut self, place: &mut Place, index: usize) -> Evaluated<()> {
        match place.path.get_mut(usize::from(place.length)) {
            Some(slot) if place.area != Area::Indirect => {
                *slot = u32::try_from(index).unwrap_or(u32::MAX);
                place.length += 1;
            }
            _ => *place = self.part_of_indirect(*place, index)?,
        }
        Ok(())
    }

    #[cold]
    fn part_of_indirect(&mut self, mut place: Place, index: usize) -> Evaluated<Place> {
        if let Some((list, slice)) = self.as_slice(place) {
            if index >= slice.len() {
                return Err(ErrorKind::OutOfBounds { index, length: slice.len() }.into());
            }
            return self.part(list, slice.start + index);
        }
        if usize::from(place.length) == MAX_PATH_LENGTH {
            let base_of = |place: &Place| {
                let indirect = self.indirect.get(place.root as usize);
                indirect.filter(|_| place.area == Area::Indirect).map(|indirect| indirect.base)
            };
            if std::iter::successors(Some(place), base_of).count() > MAX_INDIRECTIONS {
                return Err(ErrorKind::StackOverflow.into());
            }
            place = self.add_indirect(IndirectPlace { base: place, slice: None });
        }
        place.path[usize::from(place.length)] = u32::try_from(index).unwrap_or(u32::MAX);
        place.length += 1;
        Ok(place)
    }

    /// Returns the place of some of a list's items, which must all be in it.
    pub fn slice(&mut self, list: Place, indices: Range<usize>) -> Place {
        let (base, start) =
            self.as_slice(list).map_or((list, 0), |(base, slice)| (base, slice.start));
        self.add_indirect(IndirectPlace {
            base,
            slice: Some(start + indices.start..start + indices.end),
        })
    }

    fn add_indirect(&mut self, place: IndirectPlace) -> Place {
        self.allocated += 2;
        self.indirect.push(place);
        Place::new(Area::Indirect, self.indirect.len() - 1)
    }

    /// Runs `work`, and then forgets the indirect places that it has made.
    #[inline(always)]
    pub(super) fn briefly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let count = self.indirect.len();
        let result = work(self);
        self.indirect.truncate(count);
        result
    }

    fn as_slice(&self, place: Place) -> Option<(Place, Range<usize>)> {
        let indirect =
            self.indirect.get(place.root as usize).filter(|_| place.area == Area::Indirect)?;
        Some((indirect.base, indirect.slice.clone()?))
    }

    /// Returns `None` for a slice, which is no single value, and for a place that is gone.
    #[inline(always)]
    pub fn get(&self, place: &Place) -> Option<&Value> {
        let mut value = match place.area {
            Area::Stack => self.stack.get(place.root as usize)?,
            Area::Cells => &self.cells.get(place.root as usize)?.value,
            Area::Indirect => self.get_indirect(place.root as usize)?,
        };
        for &index in place.path() {
            value = value.part(index as usize)?;
        }
        Some(value)
    }

    #[cold]
    fn get_indirect(&self, index: usize) -> Option<&Value> {
        self.get(&self.indirect.get(index).filter(|indirect| indirect.slice.is_none())?.base)
    }

    /// Returns a copy of the value at a place, or the reason why there is none.
    pub fn read(&mut self, place: Place) -> Evaluated {
        if let Some(value) = self.get(&place) {
            return Ok(value.clone());
        }
        if self.as_slice(place).is_none() {
            return self.get_mut(&place).cloned();
        }
        let items = self.items(place)?.to_vec();
        self.allocate(items.len())?;
        Ok(Value::list(items))
    }

    /// Any part on the way that another value shares is copied first.
    #[inline(always)]
    pub fn get_mut(&mut self, place: &Place) -> Evaluated<&mut Value> {
        if place.area == Area::Indirect {
            return self.get_indirect_mut(place);
        }
        let root = place.root as usize;
        let value = match self.cells.get_mut(root).filter(|_| place.area == Area::Cells) {
            Some(cell) => {
                cell.is_written = true;
                &mut cell.value
            }
            None => self.stack.get_mut(root).ok_or_else(dangling)?,
        };
        follow_mut(value, place.path(), &mut self.allocated, &mut self.steps)
    }

    #[cold]
    fn get_indirect_mut(&mut self, place: &Place) -> Evaluated<&mut Value> {
        let indirect =
            self.indirect.get(place.root as usize).filter(|indirect| indirect.slice.is_none());
        let base = indirect.ok_or_else(dangling)?.base;
        follow_mut(self.get_mut(&base)?, place.path(), &mut 0, &mut 0)
    }

    /// Replaces the value at a place, and returns the old one.
    pub fn write(&mut self, place: Place, value: Value) -> Evaluated {
        Ok(mem::replace(self.get_mut(&place)?, value))
    }

    /// Returns the items of the list or the slice at a place.
    pub fn items(&self, place: Place) -> Evaluated<&[Value]> {
        let (list, slice) =
            self.as_slice(place).map_or((place, None), |(list, slice)| (list, Some(slice)));
        let items = self.get(&list).ok_or_else(dangling)?.fields()?;
        slice.map_or(Some(items), |slice| items.get(slice)).ok_or_else(dangling)
    }

    pub fn items_mut(&mut self, place: Place) -> Evaluated<&mut [Value]> {
        match self.as_slice(place) {
            Some((list, slice)) => self.list_mut(list)?.get_mut(slice).ok_or_else(dangling),
            None => Ok(self.list_mut(place)?),
        }
    }

    /// Makes the value at a place the only owner of its parts.
    fn unique(&mut self, place: Place) -> Evaluated<&mut Value> {
        let copied = make_unique(self.get_mut(&place)?);
        if copied > 0 {
            self.allocate(copied)?;
        }
        self.get_mut(&place)
    }

    /// Borrows a `Vec`. Whatever makes it longer must call `allocate` first.
    pub fn list_mut(&mut self, place: Place) -> Evaluated<&mut Vec<Value>> {
        if let Value::List(items) = self.unique(place)? {
            Ok(Arc::make_mut(items))
        } else {
            Value::wrong_kind("Vec")
        }
    }

    pub fn map_mut(&mut self, place: Place) -> Evaluated<&mut Map> {
        if let Value::Map(map) = self.unique(place)? {
            Ok(Arc::make_mut(map))
        } else {
            Value::wrong_kind("HashMap")
        }
    }

    pub fn string_mut(&mut self, place: Place) -> Evaluated<&mut String> {
        if let Value::String(text) = self.unique(place)? {
            Ok(Arc::make_mut(text))
        } else {
            Value::wrong_kind("String")
        }
    }

    /// Pays for `count` new values, before they are made.
    #[inline]
    pub fn allocate(&mut self, count: usize) -> Evaluated<()> {
        self.steps = self.steps.saturating_add(count.saturating_mul(STEPS_PER_VALUE));
        self.allocated = self.allocated.saturating_add(count);
        if self.allocated > 2 * MAX_VALUES { self.count_live_values(count) } else { Ok(()) }
    }

    /// Pays for a new text of `length` bytes, before it is made.
    pub fn allocate_text(&mut self, length: usize) -> Evaluated<()> {
        self.allocate(1 + length / size_of::<Value>())
    }

    /// Finds out how many values are really alive, with `new` more that are about to be made.
    #[cold]
    pub fn count_live_values(&mut self, new: usize) -> Evaluated<()> {
        let values = self.stack.iter().chain(self.cells.iter().map(|cell| &cell.value));
        let live = count_values(values) + 2 * self.indirect.len() + 8 * self.objects.len();
        self.steps = self.steps.saturating_add(live);
        self.allocated = live.saturating_add(new);
        if self.allocated > MAX_VALUES {
            Err(ErrorKind::OutOfMemory { count: MAX_VALUES }.into())
        } else {
            Ok(())
        }
    }
}

#[cold]
fn dangling() -> Box<ErrorKind> {
    ErrorKind::DanglingReference.into()
}

#[inline(always)]
fn follow_mut<'v>(
    mut value: &'v mut Value,
    path: &[u32],
    allocated: &mut usize,
    steps: &mut usize,
) -> Evaluated<&'v mut Value> {
    for &index in path {
        let index = index as usize;
        value.item(index)?;
        let copied = make_unique(value);
        *allocated += copied;
        *steps += copied * STEPS_PER_VALUE;
        let part = match value {
            Value::Record(_, fields) => {
                Arc::get_mut(fields).and_then(|fields| fields.get_mut(index))
            }
            Value::List(items) => Arc::get_mut(items).and_then(|items| items.get_mut(index)),
            Value::Map(map) => Arc::get_mut(map).and_then(|map| Some(map.get_index_mut(index)?.1)),
            _ => None,
        };
        value = part.ok_or_else(dangling)?;
    }
    Ok(value)
}

/// Copies a value's parts if another value shares them, and returns how many it has copied.
#[inline(always)]
fn make_unique(value: &mut Value) -> usize {
    match value {
        Value::Record(_, fields) if fields.is_unique() => 0,
        Value::List(items) if items.is_unique() => 0,
        _ => copy_shared_parts(value),
    }
}

fn copy_shared_parts(value: &mut Value) -> usize {
    match value {
        Value::Record(_, fields) => {
            *fields = fields.iter().cloned().collect();
            fields.len() + 1
        }
        Value::List(items) => Arc::make_mut(items).len() + 2,
        Value::Map(map) if !map.is_unique() => 4 * Arc::make_mut(map).len(),
        Value::String(text) if !text.is_unique() => Arc::make_mut(text).len() / size_of::<Value>(),
        _ => 0,
    }
}

/// Counts the values in `roots` and inside them. Parts that are shared count once. It stops soon
/// after [`MAX_VALUES`].
pub fn count_values<'v>(roots: impl Iterator<Item = &'v Value>) -> usize {
    let mut seen = bevy::platform::collections::HashSet::new();
    let mut is_new =
        |is_unique: bool, address: *const std::ffi::c_void| is_unique || seen.insert(address);
    let mut waiting: Vec<&Value> = roots.collect();
    let mut count = 0;
    while let Some(value) = waiting.pop() {
        count += 1;
        match value {
            Value::String(text) if is_new(text.is_unique(), text.heap_ptr()) => {
                count += text.capacity() / size_of::<Value>();
            }
            Value::Record(_, fields) if is_new(fields.is_unique(), fields.heap_ptr()) => {
                waiting.extend(fields.iter())
            }
            Value::List(items) if is_new(items.is_unique(), items.heap_ptr()) => {
                // A list keeps its room when its items are taken out.
                count += items.capacity().saturating_sub(2 * items.len());
                waiting.extend(items.iter());
            }
            Value::Map(map) if is_new(map.is_unique(), map.heap_ptr()) => {
                count += map.capacity().saturating_sub(2 * map.len());
                waiting.extend(map.keys().chain(map.values()));
            }
            Value::Iterator(iter) if is_new(iter.is_unique(), iter.heap_ptr()) => {
                waiting.extend(&iter.state)
            }
            Value::Closure(closure) if is_new(closure.is_unique(), closure.heap_ptr()) => {
                waiting.extend(&closure.captures);
            }
            Value::Opaque(_) => count += 4,
            _ => {}
        }
        if count + waiting.len() > MAX_VALUES {
            return count + waiting.len();
        }
    }
    count
}
