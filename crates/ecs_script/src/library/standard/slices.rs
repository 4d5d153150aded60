//! The methods that read a slice, and those of arrays.

use super::{
    operators::are_equal,
    strings::concatenate,
    support::{
        apply, apply_to_both, index_up_to, into_items, iterate, new_list, pair, passes, require,
    },
};
use crate::{
    diagnostics::ErrorKind,
    ir::TypeKind,
    library::{Native, methods},
    run::{End, Evaluated, Iter, Machine, Value},
};

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Returns the number of items.
    fn len(this: &[T]) -> usize { this.fields()?.len() }

    /// Returns whether there are no items.
    fn is_empty(this: &[T]) -> bool { this.fields()?.is_empty() }

    /// Returns the first item, if there is one.
    fn first(this: &[T]) -> Option<&T> { this.fields()?.first().cloned() }

    /// Returns the last item, if there is one.
    fn last(this: &[T]) -> Option<&T> { this.fields()?.last().cloned() }

    /// Returns the item at an index, if there is one.
    fn get(this: &[T], index: usize) -> Option<&T> { this.part(index.as_usize()?).cloned() }

    /// Returns the items in a range, if all of them are there.
    fn get(this: &[T], range: Range<usize>) -> Option<&[T]> {
        let items = this.fields()?;
        let part = range.as_indices(items.len())?.and_then(|indices| items.get(indices));
        part.map(|part| new_list(machine, part)).transpose()?
    }

    /// Returns whether any item is equal to this one.
    fn contains(this: &[T], wanted: &Eq<T>, ty: TypeOf<T>) -> bool {
        for item in this.fields()? {
            if are_equal(machine, &ty, item, &wanted)? {
                return Ok(Value::Bool(true));
            }
        }
        false
    }

    /// Returns whether the first items are these.
    fn starts_with(this: &[T], prefix: &[Eq<T>], ty: TypeOf<[T]>) -> bool {
        let items = this.fields()?;
        let start = new_list(machine, &items[..prefix.fields()?.len().min(items.len())])?;
        are_equal(machine, &ty, &start, &prefix)?
    }

    /// Returns whether the last items are these.
    fn ends_with(this: &[T], suffix: &[Eq<T>], ty: TypeOf<[T]>) -> bool {
        let items = this.fields()?;
        let end = new_list(machine, &items[items.len().saturating_sub(suffix.fields()?.len())..])?;
        are_equal(machine, &ty, &end, &suffix)?
    }

    /// Borrows all of the items.
    fn as_slice(this: &[T]) -> &[T] { this }

    /// Copies the items into a `Vec`.
    fn to_vec(this: &[Clone<T>]) -> Vec<T> { this }

    /// Gives a borrow of each item.
    fn iter(this: &[T]) -> Iterator<&T> { Iter::over(this)? }

    /// Gives each item.
    fn into_iter(this: [T]) -> Iterator<T> { Iter::over(this)? }

    /// Gives a borrow of each item.
    fn into_iter(this: &[T]) -> Iterator<&T> { Iter::over(this)? }

    /// Gives every run of `size` neighbours.
    fn windows(this: &[T], size: usize) -> Iterator<&[T]> {
        require(size.as_usize()? > 0, "window size must be non-zero")?;
        let count = (this.fields()?.len() + 1).saturating_sub(size.as_usize()?);
        Iter::indexed([this, size, Value::usize(1)], count, next_run)
    }

    /// Gives the items `size` at a time, and then any that are left.
    fn chunks(this: &[T], size: usize) -> Iterator<&[T]> {
        let count = this.fields()?.len().div_ceil(chunk_size(&size)?);
        Iter::indexed([this, size.clone(), size], count, next_run)
    }

    /// Gives the items `size` at a time, and leaves out any that are left.
    fn chunks_exact(this: &[T], size: usize) -> Iterator<&[T]> {
        let count = this.fields()?.len() / chunk_size(&size)?;
        Iter::indexed([this, size.clone(), size], count, next_run)
    }

    /// Gives the runs in which each item and the next pass the test.
    fn chunk_by(this: &[T], test: Fn<&T, &T, bool>) -> Iterator<&[T]> {
        let (items, mut runs, mut start) = (this.fields()?, Vec::new(), 0);
        for (index, item) in items.iter().enumerate() {
            let goes_on = match items.get(index + 1) {
                Some(next) => apply_to_both(machine, &mut test, item.clone(), next.clone())?,
                None => Value::Bool(false),
            };
            if !goes_on.as_bool()? {
                runs.push(new_list(machine, &items[start..=index])?);
                start = index + 1;
            }
        }
        iterate(runs)?
    }

    /// Gives the runs between the items that pass the test.
    fn split(this: &[T], test: Fn<&T, bool>) -> Iterator<&[T]> {
        let (items, mut runs, mut start) = (this.fields()?, Vec::new(), 0);
        for (index, item) in items.iter().enumerate() {
            if passes(machine, &mut test, item.clone())? {
                runs.push(new_list(machine, &items[start..index])?);
                start = index + 1;
            }
        }
        runs.push(new_list(machine, &items[start..])?);
        iterate(runs)?
    }

    /// Returns the items before an index, and those from there on.
    fn split_at(this: &[T], index: usize) -> (&[T], &[T]) {
        let (before, after) = this.fields()?.split_at(index_up_to(&index, this.fields()?.len())?);
        pair(new_list(machine, before)?, new_list(machine, after)?)
    }

    /// Returns the first item and the rest, if there are any items.
    fn split_first(this: &[T]) -> Option<(&T, &[T])> {
        item_and_rest(machine, this.fields()?.split_first())?
    }

    /// Returns the last item and the rest, if there are any items.
    fn split_last(this: &[T]) -> Option<(&T, &[T])> {
        item_and_rest(machine, this.fields()?.split_last())?
    }

    /// Returns the items `count` times over.
    fn repeat(this: &[Copy<T>], count: usize) -> Vec<T> {
        let length = this.fields()?.len().saturating_mul(count.as_usize()?);
        machine.memory.allocate(length)?;
        Value::list(this.fields()?.iter().cycle().take(length).cloned().collect())
    }

    /// Joins the texts, with a separator between each two.
    fn join(this: &[MaybeRef<String>], separator: &str) -> String {
        concatenate(machine, this.fields()?, separator.as_str()?)?
    }

    /// Joins the texts.
    fn concat(this: &[String]) -> String { concatenate(machine, this.fields()?, "")? }

    /// Joins the texts.
    fn concat(this: &[&str]) -> String { concatenate(machine, this.fields()?, "")? }

    /// Joins the lists.
    fn concat(this: &[Vec<T>]) -> Vec<T> { flattened(machine, &this)? }

    /// Joins the arrays.
    fn concat(this: &[Array<T>]) -> Vec<T> { flattened(machine, &this)? }

    /// Joins the slices.
    fn concat(this: &[&[T]]) -> Vec<T> { flattened(machine, &this)? }

    /// Borrows the items of all the arrays as one slice.
    fn as_flattened(this: &[Array<T>]) -> &[T] { flattened(machine, &this)? }

    /// Converts each item of an array.
    fn map(this: Array<T>, convert: Fn<T, U>) -> Array<U> {
        let mut items = into_items(machine, this)?;
        for item in &mut items {
            *item = apply(machine, &mut convert, item.take())?;
        }
        Value::list(items)
    }

    /// Makes an array of what the closure returns for each index.
    fn std::array::from_fn(make: Fn<usize, T>, target: TypeOf<Array<T>>) -> Array<T> {
        let indices = Iter::indexed([make], array_length(machine, &target)?, |machine, iter, end| {
            let index = iter.next_index(end).map(Value::usize);
            index.map(|index| apply(machine, &mut iter.state[0], index)).transpose()
        });
        Value::list(machine.collect(&mut indices.into())?)
    }

    /// Turns a `Vec` into an array, if it has the right length.
    fn try_into(this: Vec<T>, target: TypeOf<Array<T>>) -> Result<Array<T>, Vec<T>> {
        if this.fields()?.len() == array_length(machine, &target)? { Ok(this) } else { Err(this) }
    }

    /// Copies the items into an array, if there are as many as it needs.
    fn try_into(this: &[T], target: TypeOf<Array<T>>) -> Result<Array<T>, TryFromSliceError> {
        let fits = this.fields()?.len() == array_length(machine, &target)?;
        if fits { Ok(this) } else { Err(Value::tuple([Value::UNIT])) }
    }

    /// Borrows the value as a slice of one item, or of none.
    fn as_slice(this: &Option<T>) -> &[T] { new_list(machine, this.fields()?)? }
};

/// Returns the length of the array type that a `TypeOf` stands for.
fn array_length(machine: &Machine, witness: &Value) -> Evaluated<usize> {
    match machine.type_of(witness)?.kind {
        TypeKind::Array(Some(length)) => Ok(length),
        _ => Err(ErrorKind::NeedsAnnotation.into()),
    }
}

/// Returns a size that a slice can be cut into.
pub fn chunk_size(size: &Value) -> Evaluated<usize> {
    require(size.as_usize()? > 0, "chunk size must be non-zero")?;
    size.as_usize()
}

/// Advances an iterator whose state is a list, the size of a run, and the stride between runs.
fn next_run(machine: &mut Machine, iter: &mut Iter, end: End) -> Evaluated<Option<Value>> {
    let Some(index) = iter.next_index(end) else { return Ok(None) };
    let [list, size, stride] = &iter.state;
    let rest = list.fields()?.get(index * stride.as_usize()?..).unwrap_or_default();
    new_list(machine, &rest[..size.as_usize()?.min(rest.len())]).map(Some)
}

/// Makes a pair of an item and a list of the others.
fn item_and_rest(
    machine: &mut Machine,
    parts: Option<(&Value, &[Value])>,
) -> Evaluated<Option<Value>> {
    parts.map(|(item, rest)| Ok(pair(item.clone(), new_list(machine, rest)?))).transpose()
}

/// Makes one list of the items of several.
fn flattened(machine: &mut Machine, lists: &Value) -> Evaluated {
    let lists = lists.fields()?;
    machine.spend(lists.len())?;
    let lengths = lists.iter().map(|list| list.fields().map_or(0, <[Value]>::len));
    machine.memory.allocate(lengths.fold(0, usize::saturating_add))?;
    let mut items = Vec::new();
    for list in lists {
        items.extend_from_slice(list.fields()?);
    }
    Ok(Value::list(items))
}
