//! What can be settled only at the end of a function, when all of its types are known.

use super::{Checked, Checker, Typed, inference::Class};
use crate::workbench::{
    fault::Position,
    run::Value,
    tree::Expression,
    types::{FloatKind, Kind, Type},
};

const MOST_DEFAULT_PARTS: usize = 10_000;

pub struct Pending {
    pub its_type: Type,
    pub need: Need,
}

pub enum Need {
    /// The constant at this place is to be this number.
    Int(usize, i128),
    Float(usize, String),
    Default(usize),
    /// The type at this place is to be printed, by `{:?}` or else by `{}`.
    Printing(usize, bool),
    Equality,
    Order,
    Sign,
    /// It is the result of casting this type. With `true`, no value may change in the cast.
    Cast(Type, bool),
    /// Only that a value of it can be kept.
    Nothing,
}

impl Checker {
    pub(super) fn require(&mut self, at: Position, its_type: &Type, need: Need) {
        self.body.pending.push((at, Pending { its_type: its_type.clone(), need }));
    }

    /// A constant whose value waits for its type.
    pub(super) fn later(
        &mut self,
        at: Position,
        its_type: Type,
        need: impl FnOnce(usize) -> Need,
    ) -> Typed {
        let index = self.constants.len();
        self.constants.push(Value::unit());
        self.require(at, &its_type, need(index));
        Typed::new(at, Expression::Constant(index), its_type)
    }

    pub(super) fn settle(&mut self) -> Checked<()> {
        for (at, Pending { its_type, need }) in std::mem::take(&mut self.body.pending) {
            let known = self.body.inference.with_defaults(&its_type);
            self.settle_one(at, &known.ok_or_else(|| at.fault("script-too-deep", &[]))?, need)?;
        }
        Ok(())
    }

    fn settle_one(&mut self, at: Position, known: &Type, need: Need) -> Checked<()> {
        let name = || known.show(&self.definitions);
        let is_unknown = known.contains(&|kind| matches!(kind, Kind::Unknown(_)));
        let fault = |id, what| {
            at.fault(
                if is_unknown { "script-annotate" } else { id },
                &[("name", &name()), ("what", what)],
            )
        };
        let lacks = |what| fault("script-lacks", what);
        let is_data = !known.contains(&|kind| {
            matches!(
                kind,
                Kind::Iterator
                    | Kind::Closure
                    | Kind::Query
                    | Kind::Result
                    | Kind::Commands
                    | Kind::EntityCommands
                    | Kind::State
                    | Kind::NextState
                    | Kind::MessageReader
                    | Kind::MessageWriter
                    | Kind::Lifecycle(_)
            )
        });
        match (need, known.kind) {
            (Need::Int(index, number), Kind::Int(kind)) => {
                self.constants[index] = kind.fit(Some(number)).ok_or_else(|| kind.overflow(at))?;
            }
            (Need::Float(index, digits), Kind::Float(kind)) => {
                let single = digits.parse::<f32>().map(f64::from);
                let number = if kind == FloatKind::Single { single } else { digits.parse() };
                self.constants[index] =
                    Value::Float(number.map_err(|_| at.unsupported(&digits))?, kind);
            }
            (Need::Default(index), _) => {
                let default = self.definitions.default_value(known, &mut { MOST_DEFAULT_PARTS });
                self.constants[index] = default.ok_or_else(|| fault("script-no-default", ""))?;
            }
            (Need::Printing(index, true), _)
                if is_data
                    && !known.contains(&|it| {
                        it.is_pointer() && !matches!(it, Kind::Ref | Kind::RefMut)
                    }) =>
            {
                self.types[index] = known.clone();
            }
            (Need::Printing(index, false), _) if self.has_display(known) => {
                self.types[index] = known.clone()
            }
            (Need::Printing(..), _) => return Err(fault("script-no-display", "")),
            (Need::Equality, _) if !is_data => return Err(lacks("PartialEq")),
            (Need::Order, _) if !is_data || self.hides_its_order(known, 0) => {
                return Err(lacks("PartialOrd"));
            }
            (Need::Sign, Kind::Int(kind)) if !kind.is_signed() => return Err(lacks("Neg")),
            (Need::Cast(from, is_lossless), _) => {
                let from = self.body.inference.with_defaults(&from).unwrap_or(from);
                if !self.can_cast(from.kind, known.kind, is_lossless) {
                    let values = [("found", &*from.show(&self.definitions)), ("expected", &name())];
                    return Err(at.fault("script-cannot-cast", &values));
                }
            }
            (Need::Nothing, _) if !can_be_kept(known) => {
                return Err(at.fault("script-kept-iterator", &[]));
            }
            _ => {}
        }
        Ok(())
    }

    fn has_display(&self, known: &Type) -> bool {
        match known.kind {
            Kind::Ref | Kind::RefMut => self.has_display(&known.inner()),
            Kind::Named(index) => self.definitions.host_function(index, "to_string").is_some(),
            kind => {
                matches!(kind, Kind::Bool | Kind::Text | Kind::Entity) || Class::Number.has(kind)
            }
        }
    }

    /// Whether it holds a value that the script cannot see into, or too many levels to tell.
    fn hides_its_order(&self, known: &Type, depth: usize) -> bool {
        let Kind::Named(index) = known.kind else {
            return known.arguments.iter().any(|it| self.hides_its_order(it, depth));
        };
        let variants = &self.definitions.get(index).variants;
        let mut fields = variants.iter().flat_map(|variant| &variant.fields);
        variants.is_empty()
            || depth == 2
            || fields.any(|(_, it)| self.hides_its_order(it, depth + 1))
    }

    fn can_cast(&self, from: Kind, to: Kind, is_lossless: bool) -> bool {
        match (from, to) {
            (Kind::Bool, Kind::Int(_)) => true,
            (Kind::Int(from), Kind::Int(to)) if is_lossless => {
                to.min() <= from.min() && from.max() <= to.max()
            }
            (Kind::Int(from), Kind::Float(to)) if is_lossless => {
                from.bits <= if to == FloatKind::Single { 16 } else { 32 }
            }
            (Kind::Float(from), Kind::Float(to)) if is_lossless => {
                from == to || to == FloatKind::Double
            }
            // An enum of the app's may have numbers of its own, which reflection does not tell.
            (Kind::Named(index), Kind::Int(_)) => {
                let definition = self.definitions.get(index);
                let is_plain =
                    definition.is_enum && definition.variants.iter().all(|it| it.fields.is_empty());
                !is_lossless && is_plain && definition.host.is_none()
            }
            _ => !is_lossless && Class::Number.has(from) && Class::Number.has(to),
        }
    }
}

/// A closure sees its function's variables as they are when it is called. That is what Rust does
/// only while it is not kept inside another value, from one turn of a loop to the next.
fn can_be_kept(known: &Type) -> bool {
    let is_lazy = |kind| matches!(kind, Kind::Iterator | Kind::Closure);
    match known.kind {
        Kind::Closure => true,
        Kind::Ref => can_be_kept(&known.inner()),
        _ => !known.arguments.iter().any(|argument| argument.contains(&is_lazy)),
    }
}
