//! Follows the [`Path`] of an instruction to the value that it names.

use super::{
    Evaluated, Memory, Operand, Path, Place, Register, Step, Value, execute::Scope,
    operators::operate,
};
use crate::{diagnostics::ErrorKind, ir::BinaryOperator};

/// Finding a place to write takes about as long as this many instructions, and one for each step.
pub(super) const STEPS_PER_PATH: usize = 3;

impl Memory {
    /// Follows a path to read it, and copies what is there.
    #[inline(never)]
    pub(super) fn load(&mut self, scope: Scope, path: &Path) -> Evaluated {
        if path.steps.is_empty() {
            return Ok(self.operand(scope, path.root).clone());
        }
        self.briefly(|memory| {
            // A constant has no place, so it borrows one.
            let slot = memory.stack.len();
            memory.stack.push(memory.operand(scope, path.root).clone());
            let mut place = Place::on_stack(slot);
            let found = memory.follow(scope, &mut place, &path.steps, false);
            let value = found.and_then(|()| memory.read(place));
            memory.stack.truncate(slot);
            value
        })
    }

    /// Finds a place for a `&mut`, which must exist even if it is never written.
    #[inline(never)]
    pub(super) fn borrow(&mut self, scope: Scope, path: &Path) -> Evaluated<Place> {
        let mut place = Self::root_of(scope, path)?;
        self.follow(scope, &mut place, &path.steps, true)?;
        if matches!(path.steps.last(), Some(Step::Index(_) | Step::Field(_)))
            && self.get(&place).is_none()
        {
            self.read(place)?;
        }
        Ok(place)
    }

    /// Evaluates `path = source`, and takes the value out of that register.
    #[inline(never)]
    pub(super) fn store(&mut self, scope: Scope, path: &Path, source: Register) -> Evaluated<()> {
        let value = self.register(scope, source).take();
        self.briefly(|memory| {
            memory.reach(scope, path)?.set(value);
            Ok(())
        })
    }

    /// Evaluates `path += source` and the like.
    #[inline(never)]
    pub(super) fn update(
        &mut self,
        scope: Scope,
        path: &Path,
        operator: BinaryOperator,
        source: Operand,
    ) -> Evaluated<()> {
        let right = self.operand(scope, source).clone();
        self.briefly(|memory| {
            let left = memory.reach(scope, path)?;
            *left = operate(operator, left, &right)?;
            Ok(())
        })
    }

    /// Follows a path to write it.
    #[inline(always)]
    fn reach(&mut self, scope: Scope, path: &Path) -> Evaluated<&mut Value> {
        let mut place = Self::root_of(scope, path)?;
        self.follow(scope, &mut place, &path.steps, true)?;
        self.get_mut(&place)
    }

    #[inline(always)]
    fn root_of(scope: Scope, path: &Path) -> Evaluated<Place> {
        match path.root {
            Operand::Register(root) => Ok(Place::on_stack(scope.base + root.0 as usize)),
            Operand::Constant(_) => Value::wrong_kind("&mut _"),
        }
    }

    /// Moves `place` along the steps.
    #[inline(always)]
    fn follow(
        &mut self,
        scope: Scope,
        place: &mut Place,
        steps: &[Step],
        is_write: bool,
    ) -> Evaluated<()> {
        self.steps += STEPS_PER_PATH + steps.len();
        for step in steps {
            match *step {
                Step::Field(index) => self.enter_part(place, index as usize)?,
                Step::Index(index) => {
                    self.enter_part(place, self.operand(scope, index).as_usize()?)?;
                }
                Step::Deref | Step::DerefTracked => {
                    match self.get(place) {
                        Some(Value::Pointer(target)) => *place = *target,
                        _ => *place = self.read(*place)?.as_place()?,
                    }
                    if is_write
                        && matches!(step, Step::DerefTracked)
                        && let Some(cell) = self.cell_of(*place)
                    {
                        cell.is_marked_changed = true;
                    }
                }
                Step::FromEnd(_) | Step::Slice(_) | Step::Middle(..) => {
                    *place = self.follow_into_list(scope, *place, *step)?;
                }
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn follow_into_list(&mut self, scope: Scope, list: Place, step: Step) -> Evaluated<Place> {
        let length = self.items(list)?.len();
        let indices = match step {
            Step::FromEnd(distance) => {
                return self.part(list, length.wrapping_sub(distance as usize));
            }
            Step::Slice(range) => self.operand(scope, range).as_indices(length)?,
            Step::Middle(start, end) => {
                length.checked_sub(end as usize).map(|end| start as usize..end)
            }
            _ => None,
        };
        self.allocate(0)?;
        Ok(self.slice(list, indices.ok_or(ErrorKind::RangeOutOfBounds { length })?))
    }
}
