//! Evaluating expressions, and matching patterns.

use std::{mem, sync::Arc};

use super::{
    Machine, Operator,
    value::{Place, Value},
};
use crate::workbench::{
    fault::Fault,
    tree::{Arm, Callee, Expression, Function, Node, Pattern},
    types::Type,
    vocabulary::HostFunction,
};

/// How deep the walk may go. Unoptimised, a level takes up to 2 kB of the stack.
const MOST_DEPTH: usize = 300;

/// Why an expression gave no value.
enum Jump {
    Break(Value),
    Continue,
    Return(Value),
    Fault(Fault),
}

impl From<Fault> for Jump {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

type Flow<T = Value> = Result<T, Jump>;

impl Machine<'_> {
    /// Calls one of the script's functions.
    pub fn run(&mut self, function: usize, arguments: Vec<Value>) -> Result<Value, Fault> {
        let (function, frame) = (&self.program.functions[function], self.stack.len());
        self.spend(function.variables)?;
        self.stack.resize(frame + function.variables, Value::Bool(false));
        let result = self.enter(function, frame, arguments);
        self.stack.truncate(frame);
        result
    }

    /// A closure's variables are among those of the function that it is in, so it sees them all.
    pub(super) fn call_closure(
        &mut self,
        closure: &Value,
        arguments: Vec<Value>,
    ) -> Result<Value, Fault> {
        let Value::Closure(function, frame) = closure else {
            return Err(self.fault("script-dangling"));
        };
        let at = self.at;
        let result = self.enter(function, *frame, arguments)?;
        self.at = at;
        Ok(result)
    }

    fn enter(
        &mut self,
        function: &Function,
        frame: usize,
        arguments: Vec<Value>,
    ) -> Result<Value, Fault> {
        let outer = mem::replace(&mut self.frame, frame);
        let mut parameters = function.parameters.iter().zip(&arguments);
        let bound = parameters.try_for_each(|(pattern, argument)| self.bind(pattern, argument));
        drop(arguments);
        let result = bound.and_then(|()| self.evaluate(&function.body));
        self.frame = outer;
        match result {
            Ok(value) | Err(Jump::Return(value) | Jump::Break(value)) => Ok(value),
            Err(Jump::Continue) => Ok(Value::unit()),
            Err(Jump::Fault(fault)) => Err(fault),
        }
    }

    /// Goes one level deeper, if the stack can take it.
    pub(super) fn nested<T, E: From<Fault>>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        if self.depth == MOST_DEPTH {
            return Err(self.fault("script-recursion").into());
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    fn evaluate(&mut self, node: &Node) -> Flow {
        self.at = node.at;
        self.spend(1)?;
        self.nested(|machine| machine.dispatch(node))
    }

    /// Each arm is one call, which keeps this function's share of the stack small.
    fn dispatch(&mut self, node: &Node) -> Flow {
        match &*node.expression {
            Expression::Constant(index) => Ok(self.program.constants[*index].clone()),
            Expression::Variable(_)
            | Expression::Field(..)
            | Expression::Index(..)
            | Expression::Deref(_) => self.load(node),
            Expression::BorrowMut(inner) => self.place(inner).map(Value::Place),
            Expression::Temporary(_, inner) => self.evaluate(inner),
            Expression::Make { variant, fields, base } => {
                self.make(*variant, fields, base.as_ref())
            }
            Expression::Assign(target, value) => self.assign(node, None, target, value),
            Expression::Update(operator, target, value) => {
                self.assign(node, Some(*operator), target, value)
            }
            Expression::Binary(operator, left, right) => self.binary(node, *operator, left, right),
            Expression::Block(nodes) => self.block(nodes),
            Expression::If(condition, then, otherwise) => self.branch(condition, then, otherwise),
            Expression::Matches(value, pattern) => self.test(value, pattern),
            Expression::Match(value, arms) => self.choose(node, value, arms),
            Expression::Loop(body) => self.repeat(node, body, None),
            Expression::For(pattern, items, body) => {
                self.repeat(node, body, Some((pattern, items)))
            }
            Expression::Break(value) => self.jump(value, Jump::Break),
            Expression::Continue => Err(Jump::Continue),
            Expression::Return(value) => self.jump(value, Jump::Return),
            Expression::Closure(function) => Ok(Value::Closure(function.clone(), self.frame)),
            Expression::Call(callee, arguments) => self.call(node, callee, arguments),
            Expression::Format(_, arguments) => self.format_node(node, arguments),
        }
    }

    fn load(&mut self, node: &Node) -> Flow {
        let value = match &*node.expression {
            Expression::Variable(index) => self.stack.get(self.frame + index).cloned(),
            Expression::Field(base, index) => self.evaluate(base)?.parts().get(*index).cloned(),
            Expression::Index(list, index) => {
                let (list, index) = (self.evaluate(list)?, self.evaluate(index)?.index());
                self.at = node.at;
                self.check_index(index, list.parts().len())?;
                list.parts().get(index).cloned()
            }
            Expression::Deref(pointer) => {
                let pointer = self.evaluate(pointer)?;
                Some(self.read(&pointer)?)
            }
            _ => None,
        };
        Ok(value.ok_or_else(|| self.fault("script-dangling"))?)
    }

    pub(super) fn check_index(&self, index: usize, length: usize) -> Result<(), Fault> {
        if index < length {
            return Ok(());
        }
        Err(self.at.fault(
            "script-out-of-bounds",
            &[("index", &index.to_string()), ("length", &length.to_string())],
        ))
    }

    /// Where an expression's value is, so that it can be written.
    fn place(&mut self, node: &Node) -> Flow<Place> {
        let variable =
            |machine: &Self, index| Place { root: machine.frame + index, path: Vec::new() };
        Ok(match &*node.expression {
            Expression::Variable(index) => variable(self, *index),
            Expression::Temporary(index, inner) => {
                let (place, value) = (variable(self, *index), self.evaluate(inner)?);
                *self.get_mut(&place)? = value;
                place
            }
            Expression::Field(base, index) => {
                self.nested(|machine| machine.place(base))?.part(*index)
            }
            Expression::Index(list, index) => {
                let (list, index) =
                    (self.nested(|machine| machine.place(list))?, self.evaluate(index)?.index());
                self.at = node.at;
                let length = self.get_mut(&list)?.parts().len();
                self.check_index(index, length)?;
                list.part(index)
            }
            Expression::Deref(pointer) => {
                let pointer = self.evaluate(pointer)?;
                self.follow(&pointer)?
            }
            _ => return Err(self.fault("script-dangling").into()),
        })
    }

    fn make(&mut self, variant: usize, fields: &[(usize, Node)], base: Option<&Node>) -> Flow {
        let mut written = Vec::with_capacity(fields.len());
        for (index, node) in fields {
            written.push((*index, self.evaluate(node)?));
        }
        let mut parts = match base {
            Some(base) => self.evaluate(base)?.parts().to_vec(),
            None => vec![Value::Bool(false); fields.len()],
        };
        for (index, value) in written {
            if let Some(part) = parts.get_mut(index) {
                *part = value;
            }
        }
        Ok(Value::variant(variant, parts))
    }

    /// As in Rust, the right side comes first.
    fn assign(
        &mut self,
        node: &Node,
        operator: Option<Operator>,
        target: &Node,
        value: &Node,
    ) -> Flow {
        let mut value = self.evaluate(value)?;
        let place = self.place(target)?;
        self.at = node.at;
        if let Some(operator) = operator {
            let old = self.get_mut(&place)?.clone();
            value = self.operate(operator, &old, &value)?;
        }
        *self.get_mut(&place)? = value;
        Ok(Value::unit())
    }

    fn binary(&mut self, node: &Node, operator: Operator, left: &Node, right: &Node) -> Flow {
        let (left, right) = (self.evaluate(left)?, self.evaluate(right)?);
        self.at = node.at;
        Ok(self.operate(operator, &left, &right)?)
    }

    fn block(&mut self, nodes: &[Node]) -> Flow {
        let mut last = None;
        for node in nodes {
            last = Some(self.evaluate(node)?);
        }
        Ok(last.unwrap_or_else(Value::unit))
    }

    fn branch(&mut self, condition: &Node, then: &Node, otherwise: &Node) -> Flow {
        let is_true = self.evaluate(condition)?.is_true();
        self.evaluate(if is_true { then } else { otherwise })
    }

    fn jump(&mut self, value: &Node, jump: fn(Value) -> Jump) -> Flow {
        Err(jump(self.evaluate(value)?))
    }

    fn test(&mut self, value: &Node, pattern: &Pattern) -> Flow {
        let value = self.evaluate(value)?;
        self.matches(pattern, &value, None).map(Value::Bool)
    }

    fn choose(&mut self, node: &Node, value: &Node, arms: &[Arm]) -> Flow {
        let value = self.evaluate(value)?;
        for Arm { pattern, guard, body } in arms {
            if self.matches(pattern, &value, None)?
                && guard
                    .as_ref()
                    .map_or(Ok(true), |guard| self.evaluate(guard).map(|it| it.is_true()))?
            {
                return self.evaluate(body);
            }
        }
        Err(node.at.fault("script-no-arm", &[]).into())
    }

    /// A `loop`, or a `for` over `each`.
    fn repeat(&mut self, node: &Node, body: &Node, each: Option<(&Pattern, &Node)>) -> Flow {
        let mut each = match each {
            Some((pattern, items)) => Some((pattern, self.evaluate(items)?.into_iter())),
            None => None,
        };
        loop {
            let mut turn = Ok(Value::unit());
            if let Some((pattern, items)) = &mut each {
                let Some(item) = items.next(self)? else {
                    return turn;
                };
                self.bind(pattern, &item)?;
            }
            turn = self.evaluate(body);
            match turn {
                Ok(_) | Err(Jump::Continue) => {}
                Err(Jump::Break(value)) => return Ok(value),
                // The loop is to blame, and not whichever line the steps ran out on.
                Err(Jump::Fault(fault))
                    if fault.notice.id == "script-endless" && each.is_none() =>
                {
                    return Err(node.at.fault("script-endless-loop", &[]).into());
                }
                Err(_) => return turn,
            }
        }
    }

    fn arguments(&mut self, node: &Node, arguments: &[Node]) -> Flow<Vec<Value>> {
        let mut values = Vec::with_capacity(arguments.len());
        for argument in arguments {
            values.push(self.evaluate(argument)?);
        }
        self.at = node.at;
        Ok(values)
    }

    fn call(&mut self, node: &Node, callee: &Callee, arguments: &[Node]) -> Flow {
        let arguments = self.arguments(node, arguments)?;
        let result = match callee {
            Callee::Function(function) => self.run(*function, arguments),
            Callee::Builtin(builtin) => builtin(self, &arguments),
            Callee::Host(function, parameters, result) => {
                self.call_host(function, parameters, result, &arguments)
            }
            Callee::Command(command, definitions) => self.queue(*command, definitions, &arguments),
        };
        Ok(result?)
    }

    fn format_node(&mut self, node: &Node, arguments: &[Node]) -> Flow {
        let arguments = self.arguments(node, arguments)?;
        let Expression::Format(pieces, _) = &*node.expression else {
            return Ok(Value::unit());
        };
        Ok(Value::Text(Arc::from(self.format(pieces, &arguments)?)))
    }

    pub(super) fn call_host(
        &mut self,
        function: &HostFunction,
        parameters: &[Type],
        result: &Type,
        arguments: &[Value],
    ) -> Result<Value, Fault> {
        let definitions = &self.program.definitions;
        self.spend(20)?;
        let mut reflected = Vec::new();
        for (argument, parameter) in arguments.iter().zip(parameters) {
            let argument = self.keep(self.read(argument)?)?;
            reflected.extend(definitions.to_reflect(&argument, parameter));
        }
        let value =
            (function.call)(&reflected).and_then(|value| definitions.to_value(&*value, result));
        let value = value.ok_or_else(|| self.fault("script-cannot-copy"))?;
        self.spend(8 * value.parts().len())?;
        match arguments.first() {
            // Only a method that changes its receiver is handed a pointer.
            Some(pointer @ Value::Place(_)) => self.write(pointer, value).map(|_| Value::unit()),
            _ => Ok(value),
        }
    }

    /// Matches a pattern that Rust requires always to match.
    fn bind(&mut self, pattern: &Pattern, value: &Value) -> Flow<()> {
        if self.matches(pattern, value, None)? {
            Ok(())
        } else {
            Err(self.fault("script-no-arm").into())
        }
    }

    /// `place` is where `value` is, if the pattern has gone through a `&mut`.
    fn matches(&mut self, pattern: &Pattern, value: &Value, place: Option<&Place>) -> Flow<bool> {
        self.spend(1)?;
        self.nested(|machine| match pattern {
            Pattern::Any => Ok(true),
            Pattern::Bind(variable) => machine.set(*variable, value.clone()),
            Pattern::BindPlace(variable) => {
                machine.set(*variable, place.cloned().map_or(value.clone(), Value::Place))
            }
            Pattern::Compare(operator, other) => {
                let other = machine.evaluate(other)?;
                Ok(machine.operate(*operator, value, &other)?.is_true())
            }
            Pattern::Variant(variant, fields) => {
                Ok(*variant == value.variant_index()
                    && machine.fields_match(fields, value, place)?)
            }
            Pattern::Deref(inner) => {
                let place = if let Value::Place(place) = value { Some(place) } else { None };
                machine.matches(inner, &machine.read(value)?, place)
            }
            Pattern::All(patterns) => machine.any_is(false, patterns, value, place).map(|it| !it),
            Pattern::Either(patterns) => machine.any_is(true, patterns, value, place),
        })
    }

    fn set(&mut self, variable: usize, value: Value) -> Flow<bool> {
        *self.get_mut(&Place { root: self.frame + variable, path: Vec::new() })? = value;
        Ok(true)
    }

    fn fields_match(
        &mut self,
        fields: &[(usize, Pattern)],
        value: &Value,
        place: Option<&Place>,
    ) -> Flow<bool> {
        for (index, pattern) in fields {
            let part = value.parts().get(*index).ok_or_else(|| self.fault("script-dangling"))?;
            if !self.matches(pattern, part, place.map(|it| it.part(*index)).as_ref())? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether matching any of `patterns` gives `answer`.
    fn any_is(
        &mut self,
        answer: bool,
        patterns: &[Pattern],
        value: &Value,
        place: Option<&Place>,
    ) -> Flow<bool> {
        for pattern in patterns {
            if self.matches(pattern, value, place)? == answer {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
