//! Iterators. They are lazy, as Rust's are, so closures run in the same order and as seldom.

use std::sync::Arc;

use super::{Machine, Value};
use crate::workbench::{fault::Fault, types::IntKind};

#[derive(Clone)]
pub enum Iter {
    /// The places of the list that are left, from the first to one past the last.
    Items(Arc<Vec<Value>>, usize, usize),
    /// The same, for numbers.
    Numbers(i128, i128, IntKind),
    /// Points at the messages that a reader has yet to read, the oldest last.
    Unread(Value),
    Reversed(Box<Iter>),
    /// With the closure that each item goes through.
    Through(Adapter, Box<Iter>, Value),
    /// With the inner iterator that is under way.
    Flattened(Box<Iter>, Option<Box<Iter>>),
    Zipped(Box<Iter>, Box<Iter>),
    Chained(Box<Iter>, Box<Iter>),
    /// Skips some items, and after each that it gives skips some more, until it has given enough.
    Sliced {
        inner: Box<Iter>,
        skip: usize,
        stride: usize,
        left: usize,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Adapter {
    Map,
    Filter,
    FilterMap,
    TakeWhile,
}

impl Value {
    /// The items of an iterator, a list or an `Option`.
    pub fn into_iter(self) -> Iter {
        match self {
            Self::Iter(iter) => *iter,
            Self::Parts(_, items) => Iter::Items(items.clone(), 0, items.len()),
            _ => Iter::over(Vec::new()),
        }
    }
}

impl From<Iter> for Value {
    fn from(iter: Iter) -> Self {
        Self::Iter(Box::new(iter))
    }
}

impl Iter {
    pub fn over(items: Vec<Value>) -> Self {
        Value::list(items).into_iter()
    }

    pub fn next(&mut self, machine: &mut Machine) -> Result<Option<Value>, Fault> {
        self.advance(machine, false)
    }

    /// Whether it can be walked from its end.
    pub fn is_reversible(&self) -> bool {
        match self {
            Self::Items(..) | Self::Numbers(..) => true,
            Self::Reversed(inner) => inner.is_reversible(),
            Self::Through(adapter, inner, _) => {
                *adapter != Adapter::TakeWhile && inner.is_reversible()
            }
            _ => false,
        }
    }

    fn advance(&mut self, machine: &mut Machine, from_end: bool) -> Result<Option<Value>, Fault> {
        machine.spend(1)?;
        machine.nested(|machine| match self {
            Self::Items(items, start, end) => {
                let mut places = *start..*end;
                let place = if from_end { places.next_back() } else { places.next() };
                (*start, *end) = (places.start, places.end);
                Ok(place.map(|place| items[place].clone()))
            }
            Self::Numbers(start, end, kind) => {
                let mut numbers = *start..*end;
                let number = if from_end { numbers.next_back() } else { numbers.next() };
                (*start, *end) = (numbers.start, numbers.end);
                Ok(number.map(|number| Value::Int(number, *kind)))
            }
            Self::Unread(messages) => machine.change_list(messages, Vec::pop),
            Self::Reversed(inner) => inner.advance(machine, !from_end),
            Self::Through(adapter, inner, closure) => {
                inner.through(*adapter, closure, machine, from_end)
            }
            Self::Flattened(outer, current) => outer.flattened(current, machine),
            Self::Zipped(first, second) => {
                let Some(a) = first.next(machine)? else {
                    return Ok(None);
                };
                Ok(second.next(machine)?.map(|b| Value::list(vec![a, b])))
            }
            Self::Chained(first, second) => match first.next(machine)? {
                None => second.next(machine),
                item => Ok(item),
            },
            Self::Sliced { inner, skip, stride, left } => {
                if *left == 0 {
                    return Ok(None);
                }
                *left -= 1;
                inner.nth(std::mem::replace(skip, *stride - 1), machine)
            }
        })
    }

    pub fn nth(&mut self, skipped: usize, machine: &mut Machine) -> Result<Option<Value>, Fault> {
        for _ in 0..skipped {
            if self.next(machine)?.is_none() {
                return Ok(None);
            }
        }
        self.next(machine)
    }

    fn through(
        &mut self,
        adapter: Adapter,
        closure: &Value,
        machine: &mut Machine,
        from_end: bool,
    ) -> Result<Option<Value>, Fault> {
        while let Some(item) = self.advance(machine, from_end)? {
            let answer = machine.call_closure(closure, vec![item.clone()])?;
            let kept = match adapter {
                Adapter::Map => Some(answer),
                Adapter::FilterMap => answer.some(),
                Adapter::Filter | Adapter::TakeWhile => answer.is_true().then_some(item),
            };
            if kept.is_some() {
                return Ok(kept);
            }
            if adapter == Adapter::TakeWhile {
                *self = Self::over(Vec::new());
            }
        }
        Ok(None)
    }

    fn flattened(
        &mut self,
        current: &mut Option<Box<Iter>>,
        machine: &mut Machine,
    ) -> Result<Option<Value>, Fault> {
        loop {
            if let Some(inner) = current
                && let Some(item) = inner.next(machine)?
            {
                return Ok(Some(item));
            }
            let Some(next) = self.next(machine)? else {
                return Ok(None);
            };
            *current = Some(Box::new(next.into_iter()));
        }
    }
}
