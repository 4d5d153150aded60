//! Calls that the library and the host make into a script, and the values that types make by default.

use super::{Arc, Evaluated, Machine, Value, count_values};
use crate::{diagnostics::ErrorKind, ir::*};

const STEPS_PER_CALL: usize = 8;
/// Reflection is slow.
const STEPS_PER_HOST_CALL: usize = 200;
const STEPS_PER_HOST_VALUE: usize = 60;

impl Machine<'_> {
    /// Takes a library function's argument from the stack, and moves on to the next.
    #[inline]
    pub fn take_argument(&mut self, slot: &mut usize) -> Value {
        *slot += 1;
        self.memory.stack.get_mut(*slot - 1).map_or(Value::UNIT, Value::take)
    }

    pub fn call(&mut self, callee: Callee, arguments: Vec<Value>) -> Evaluated {
        match callee {
            Callee::Function(id) => self.call_closure(&mut Value::Function(id), arguments),
            Callee::Host(id) => self.call_host(id, arguments),
            Callee::Native(id) => {
                let base = self.push_all(arguments)?;
                let result = self.code.natives[id.0](self, base);
                self.top = base;
                result
            }
        }
    }

    /// Calls a closure or a function. The closure is `&mut`, because it may change its own state.
    #[inline]
    pub fn call_closure(
        &mut self,
        closure: &mut Value,
        arguments: impl IntoIterator<Item = Value, IntoIter: ExactSizeIterator>,
    ) -> Evaluated {
        let base = self.push_all(arguments)?;
        let result = self.enter(closure, base);
        self.top = base;
        result
    }

    /// Calls the closure in a slot, or behind the pointer in it. The arguments are in the slots after it.
    pub(super) fn call_closure_on_stack(&mut self, slot: usize) -> Evaluated {
        let mut closure = self.memory.stack[slot].take();
        let Value::Pointer(mut place) = closure else {
            return self.enter(&mut closure, slot + 1);
        };
        while let Some(&Value::Pointer(inner)) = self.memory.get(&place) {
            self.spend(1)?;
            place = inner;
        }
        closure = self.memory.read(place)?;
        let result = self.enter(&mut closure, slot + 1)?;
        self.memory.write(place, closure)?;
        Ok(result)
    }

    #[inline]
    fn push_all(
        &mut self,
        values: impl IntoIterator<Item = Value, IntoIter: ExactSizeIterator>,
    ) -> Evaluated<usize> {
        let values = values.into_iter();
        let base = self.top;
        self.top += values.len();
        self.reserve(self.top)?;
        for (slot, value) in self.memory.stack[base..].iter_mut().zip(values) {
            slot.set(value);
        }
        Ok(base)
    }

    /// A closure's captures follow its parameters, as if they were more of them.
    fn enter(&mut self, closure: &mut Value, base: usize) -> Evaluated {
        let (id, captures) = match &*closure {
            Value::Function(id) => (*id, &[][..]),
            Value::Closure(closure) => (closure.function, &closure.captures[..]),
            _ => return Value::wrong_kind("Fn"),
        };
        let Some(function) = self.code.functions.get(id) else {
            return Value::wrong_kind("Fn");
        };
        self.spend(STEPS_PER_CALL + captures.len() + function.register_count / 4)?;
        self.reserve(base + function.register_count)?;
        let first_capture = base + function.parameter_count;
        for (slot, capture) in self.memory.stack[first_capture..].iter_mut().zip(captures) {
            slot.set(capture.clone());
        }
        let caller = self.position;
        let result = self.nested(2, |machine| machine.execute(function, base))?;
        self.position = caller;
        if function.changes_captures
            && let Value::Closure(closure) = closure
        {
            let changed = self.memory.stack[first_capture..].iter_mut();
            Arc::make_mut(closure)
                .captures
                .iter_mut()
                .zip(changed)
                .for_each(|(kept, slot)| *kept = slot.take());
            self.memory.clear_slots(base..base + function.register_count);
        }
        Ok(result)
    }

    pub(super) fn call_host(&mut self, id: HostFunctionId, mut arguments: Vec<Value>) -> Evaluated {
        // The host gets a copy of a `&mut` receiver, and what it returns is written back.
        let mut receiver = None;
        if self.code.definitions.host_functions[id].style == CallStyle::Mutating {
            let copy = self.read(&arguments[0])?;
            receiver = Some(std::mem::replace(&mut arguments[0], copy));
        }
        self.spend(STEPS_PER_HOST_CALL)?;
        arguments
            .iter()
            .try_for_each(|argument| self.spend_on_each_part(argument, STEPS_PER_HOST_VALUE))?;
        let result = self.host.call(id, &arguments).ok_or(ErrorKind::CannotConvert)?;
        let size = count_values([&result].into_iter());
        self.spend(size * STEPS_PER_HOST_VALUE)?;
        self.memory.allocate(size)?;
        match receiver {
            Some(pointer) => self.write(&pointer, result).map(|_| Value::UNIT),
            None => Ok(result),
        }
    }

    /// Pays for work that visits every part of a value, such as hashing it.
    pub fn spend_on_each_part(&mut self, value: &Value, steps: usize) -> Evaluated<()> {
        self.spend(steps)?;
        match value {
            Value::String(text) => self.spend(text.len() / 16),
            Value::Record(..) | Value::List(_) => self.nested(1, |machine| {
                value.fields()?.iter().try_for_each(|part| machine.spend_on_each_part(part, steps))
            }),
            Value::Map(map) => map
                .keys()
                .chain(map.values())
                .try_for_each(|part| self.spend_on_each_part(part, steps)),
            _ => Ok(()),
        }
    }

    /// Makes what `Default::default()` gives.
    pub fn default_value(&mut self, ty: &Type) -> Evaluated {
        self.memory.allocate(1)?;
        self.spend(20)?;
        let definitions = &self.code.definitions;
        let variant = match (ty.kind, definitions.of(ty.kind)) {
            (TypeKind::Bool, _) => return Ok(Value::Bool(false)),
            (TypeKind::Char, _) => return Ok(Value::Char('\0')),
            (TypeKind::Int(int), _) => return Ok(Value::Int(0, int)),
            (TypeKind::Float(FloatType::F32), _) => return Ok(Value::F32(0.0)),
            (TypeKind::Float(FloatType::F64), _) => return Ok(Value::F64(0.0)),
            (TypeKind::Ref, _) => return self.default_value(&ty.inner()),
            (kind, _) if definitions.is_box(kind) => return self.default_value(&ty.inner()),
            (TypeKind::Str, _) => return Ok(Value::string("")),
            (TypeKind::Slice, _) => return Ok(Value::list(Vec::new())),
            (TypeKind::Array(Some(length)), _) => {
                self.memory.allocate(length)?;
                let items = (0..length).map(|_| self.default_value(&ty.inner()));
                return Ok(Value::list(items.collect::<Evaluated<_>>()?));
            }
            (TypeKind::Tuple, _) => VariantIndex::FIRST,
            (TypeKind::Defined(id), Some(definition)) if definition.host().is_some() => {
                return Ok(self.host.default_value(id).ok_or(ErrorKind::CannotConvert)?);
            }
            (_, Some(definition)) => match definition.implementation(Trait::Default) {
                Some(callee) => return self.call(callee, Vec::new()),
                None => definition.default_variant,
            },
            _ => return Value::wrong_kind("Default"),
        };
        let fields = definitions.fields_of(ty, variant);
        let values =
            fields.iter().map(|field| self.nested(1, |machine| machine.default_value(&field.ty)));
        Ok(Value::record(variant, values.collect::<Evaluated<Vec<_>>>()?))
    }
}
