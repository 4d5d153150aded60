//! The less usual functions of the standard library, which are written in the subset itself.
//!
//! They are checked anew for the types of each call, so they need no bounds.

pub const DECLARATIONS: &[(&str, &str)] = &[
    ("iter", ITER),
    ("str", STR),
    ("slice", SLICE),
    ("vec", VEC),
    ("collections", COLLECTIONS),
    ("ops", OPS),
    ("option", OPTION),
    ("num", NUM),
    ("cmp", CMP),
    ("clone", CLONE),
    ("convert", CONVERT),
];

const ITER: &str = "
    type Peekable<I> = I;
    type Rev<I> = I;

    /// Returns whether two iterators give different items.
    fn ne<T>(self: impl Iterator<Item = T>, other: impl Iterator<Item = T>) -> bool { !self.eq(other) }

    /// Compares the items of two iterators, one pair after another.
    fn cmp<T>(self: impl Iterator<Item = T>, other: impl Iterator<Item = T>) -> Ordering {
        Vec::from_iter(self).cmp(&Vec::from_iter(other))
    }

    /// Does the same as `fold`, from the back.
    fn rfold<T, U>(self: impl Iterator<Item = T>, start: U, combine: impl FnMut(U, T) -> U) -> U {
        self.rev().fold(start, combine)
    }

    /// Gives nothing more after the first `None`.
    fn fuse<T>(self: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        let mut rest = Some(self);
        iter::from_fn(move || {
            let item = rest.as_mut()?.next();
            if item.is_none() { rest = None }
            item
        })
    }
";

const STR: &str = "
    type Chars = dyn Iterator<Item = char>;
    type CharIndices = dyn Iterator<Item = (usize, char)>;
    type Lines = dyn Iterator<Item = &str>;
    type SplitWhitespace = dyn Iterator<Item = &str>;

    /// Does nothing here.
    fn shrink_to_fit(self: &mut String) {}

    /// Puts the text in a box.
    fn into_boxed_str(self: String) -> Box<str> { self.into() }

    /// Returns whether it is an ASCII control character.
    fn is_ascii_control(self: &char) -> bool { self.is_ascii() && self.is_control() }

    /// Returns whether it is an ASCII control character.
    fn is_ascii_control(self: &u8) -> bool { (*self as char).is_ascii_control() }
";

const SLICE: &str = "
    type Iter<T> = dyn Iterator<Item = &T>;
    type IterMut<T> = dyn Iterator<Item = &mut T>;

    /// Borrows all of the items.
    fn as_ref<T>(self: &[T]) -> &[T] { self }

    /// Gives the items `size` at a time, from the end.
    fn rchunks<T>(self: &[T], size: usize) -> impl Iterator<Item = &[T]> {
        (1..=self.len()).rev().step_by(size).map(move |end| &self[end.saturating_sub(size)..end])
    }

    /// Returns the items after a prefix, if they start with it.
    fn strip_prefix<T>(self: &[T], prefix: &[T]) -> Option<&[T]> {
        self.starts_with(prefix).then(|| &self[prefix.len()..])
    }

    /// Returns the items before a suffix, if they end with it.
    fn strip_suffix<T>(self: &[T], suffix: &[T]) -> Option<&[T]> {
        self.ends_with(suffix).then(|| &self[..self.len() - suffix.len()])
    }

    /// Borrows the last item and the rest to change them, if there are any items.
    fn split_last_mut<T>(self: &mut [T]) -> Option<(&mut T, &mut [T])> {
        let (rest, last) = self.split_at_mut(self.len().checked_sub(1)?);
        Some((&mut last[0], rest))
    }

    /// Returns whether each item and the next pass the test.
    fn is_sorted_by<T>(self: &[T], mut test: impl FnMut(&T, &T) -> bool) -> bool {
        self.windows(2).all(|pair| test(&pair[0], &pair[1]))
    }

    /// Returns whether the keys of the items are in order.
    fn is_sorted_by_key<T, K>(self: &[T], key: impl FnMut(&T) -> K) -> bool { self.iter().map(key).is_sorted() }

    /// Exchanges the items with those of another slice of the same length.
    fn swap_with_slice<T>(self: &mut [T], other: &mut [T]) {
        assert_eq!(self.len(), other.len());
        self.iter_mut().zip(other).for_each(|(first, second)| mem::swap(first, second));
    }

    /// Joins lists, with a separator between each two.
    fn join<T>(self: &[Vec<T>], separator: &T) -> Vec<T> {
        self.iter().flat_map(|list| iter::once(separator).chain(list)).skip(1).cloned().collect()
    }
";

const VEC: &str = "
    type IntoIter<T> = dyn Iterator<Item = T>;

    /// Puts the items in a box.
    fn into_boxed_slice<T>(self: Vec<T>) -> Box<[T]> { self.into() }

    /// Adds clones of a range of the items at the end.
    fn extend_from_within<T>(self: &mut Vec<T>, range: Range<usize>) { self.extend(self[range].to_vec()) }

    /// Removes each item that the closure calls the same as the one before it.
    fn dedup_by<T>(self: &mut Vec<T>, mut is_same: impl FnMut(&mut T, &mut T) -> bool) {
        for mut item in self.split_off(0) {
            if !self.last_mut().is_some_and(|last| is_same(&mut item, last)) { self.push(item) }
        }
    }

    /// Removes the items in a range that pass the test, all at once, and gives them.
    fn extract_if<T>(self: &mut Vec<T>, range: Range<usize>, mut test: impl FnMut(&mut T) -> bool) -> impl Iterator<Item = T> {
        let (mut kept, mut taken) = (Vec::new(), Vec::new());
        for item in &mut self[range.clone()] {
            let list = if test(item) { &mut taken } else { &mut kept };
            list.push(macros::copy(item));
        }
        self.splice(range, kept);
        taken
    }
";

const COLLECTIONS: &str = "
    /// Does nothing here, since a map grows when it needs to.
    fn reserve<K, V>(self: &mut HashMap<K, V>, additional: usize) {}

    /// Does nothing here, since a set grows when it needs to.
    fn reserve<T>(self: &mut HashSet<T>, additional: usize) {}

    /// Moves all the entries of another map into this one.
    fn append<K, V>(self: &mut BTreeMap<K, V>, other: &mut BTreeMap<K, V>) { self.extend(mem::take(other)) }

    /// Removes the entries from a key on, and returns them.
    fn split_off<K, V>(self: &mut BTreeMap<K, V>, start: &K) -> BTreeMap<K, V> {
        let (before, after) = mem::take(self).into_iter().partition(|(key, _)| key < start);
        *self = before;
        after
    }

    /// Keeps only the items that pass the test.
    fn retain<T>(self: &mut BinaryHeap<T>, mut test: impl FnMut(&T) -> bool) {
        *self = mem::take(self).into_iter().filter(|item| test(item)).collect();
    }

    /// Puts in what the closure makes of the key if there is no value, and borrows the value.
    fn or_insert_with_key<K, V>(self: hash_map::Entry<K, V>, make: impl FnOnce(&K) -> V) -> &mut V {
        let key = macros::copy(self.key());
        self.or_insert_with(|| make(&key))
    }
";

const OPS: &str = "
    /// Takes the first value out of the range.
    fn next<T>(self: &mut Range<T>) -> Option<T> {
        let mut values = self.clone().into_iter();
        let first = values.next()?;
        match values.next() {
            Some(second) => self.start = second,
            None => *self = self.end..self.end,
        }
        Some(first)
    }
";

const OPTION: &str = "
    /// Takes away one level of `Result`.
    fn flatten<T, E>(self: Result<Result<T, E>, E>) -> Result<T, E> { self? }

    /// Borrows the text, or the error.
    fn as_deref<E>(self: &Result<String, E>) -> Result<&str, &E> { self.as_ref().map(|text| text.as_str()) }
";

const NUM: &str = "
    /// Returns the remainder that is never negative, or `None` if the divisor is 0.
    fn checked_rem_euclid<I>(self: I, divisor: I) -> Option<I> {
        self.checked_rem(divisor).map(|_| self.rem_euclid(divisor))
    }

    /// Returns the logarithm to base 10, or `None` if the number is not positive.
    fn checked_ilog10<I>(self: I) -> Option<u32> { (self > 0).then(|| self.ilog10()) }
";

const CMP: &str = "
    /// Returns the smaller value, in the order that the closure gives.
    fn min_by<T>(first: T, second: T, compare: impl FnOnce(&T, &T) -> Ordering) -> T {
        if compare(&first, &second).is_le() { first } else { second }
    }

    /// Returns the larger value, in the order that the closure gives.
    fn max_by<T>(first: T, second: T, compare: impl FnOnce(&T, &T) -> Ordering) -> T {
        if compare(&first, &second).is_le() { second } else { first }
    }

    /// Returns the value that has the smaller key.
    fn min_by_key<T, K>(first: T, second: T, mut key: impl FnMut(&T) -> K) -> T {
        if key(&second) < key(&first) { second } else { first }
    }

    /// Returns the value that has the larger key.
    fn max_by_key<T, K>(first: T, second: T, mut key: impl FnMut(&T) -> K) -> T {
        if key(&second) < key(&first) { first } else { second }
    }

    /// Does the same as `<`.
    fn lt<T>(self: &T, other: &T) -> bool { self < other }

    /// Does the same as `<=`.
    fn le<T>(self: &T, other: &T) -> bool { self <= other }

    /// Does the same as `>`.
    fn gt<T>(self: &T, other: &T) -> bool { self > other }

    /// Does the same as `>=`.
    fn ge<T>(self: &T, other: &T) -> bool { self >= other }
";

const CLONE: &str = "
    /// Replaces this value with a clone of another.
    fn clone_from<T>(self: &mut T, source: &T) { *self = source.clone() }
";

const CONVERT: &str = "
    /// Returns its argument.
    fn identity<T>(value: T) -> T { value }
";
