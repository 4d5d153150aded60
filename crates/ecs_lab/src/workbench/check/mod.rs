//! Checks a script, and turns it into a tree that can be run.
//!
//! Every piece of syntax is either understood here or refused, so nothing is ever passed over.

mod calls;
mod conditions;
mod control;
mod expressions;
mod inference;
mod items;
mod macros;
mod names;
mod parameters;
mod patterns;
mod pending;
mod places;
mod plugin;

use bevy::platform::collections::HashMap;

use self::{
    inference::{Class, Inference},
    pending::Pending,
};
use super::{
    definitions::{Definitions, TypeContext},
    fault::{Fault, Position},
    parse::with_tree,
    run::Value,
    tree::{Expression, Function, Node, Program},
    types::{Kind, Type},
};

type Checked<T = Typed> = Result<T, Fault>;

/// `schedule` is the name of the one schedule that the script may add systems to.
pub fn program(text: &str, definitions: Definitions, schedule: &str) -> Result<Program, Fault> {
    with_tree(text, |file: &syn::File| {
        let mut checker = Checker::new(definitions);
        let plugin = checker.items(file)?;
        let added = checker.plugin(plugin, schedule)?;
        let Checker { definitions, functions, constants, types, .. } = checker;
        Ok(Program { definitions, functions, constants, types, added })
    })
}

/// An expression that has been checked.
struct Typed {
    node: Node,
    its_type: Type,
    access: Access,
}

/// Whether an expression can be written to, and if not, why.
#[derive(Clone)]
enum Access {
    /// It is a value that is in no variable.
    Temporary,
    Mutable,
    /// It is in this variable, which has no `mut`.
    NotMut(String),
    /// It is behind a `&` to this type.
    Shared(Type),
    /// It is behind a `Res` of this type.
    InRes(Type),
}

impl Typed {
    fn new(at: Position, expression: Expression, its_type: Type) -> Self {
        Self::of(Node::new(at, expression), its_type)
    }

    fn of(node: Node, its_type: Type) -> Self {
        Self { node, its_type, access: Access::Temporary }
    }
}

struct Signature {
    name: String,
    source: String,
    parameters: Vec<(Position, Type)>,
    result: Type,
    is_constant: bool,
}

struct Variable {
    name: String,
    index: usize,
    its_type: Type,
    is_mutable: bool,
}

struct Checker {
    definitions: Definitions,
    /// In the same order as `functions`, but known before any body is checked.
    signatures: Vec<Signature>,
    functions: Vec<Function>,
    /// The constants that are plain numbers, and so can be the length of an array.
    lengths: HashMap<String, usize>,
    constants: Vec<Value>,
    types: Vec<Type>,
    body: Body,
}

/// What is known within the function that is being checked.
#[derive(Default)]
struct Body {
    inference: Inference,
    /// The variables that can be named here, the innermost last.
    scope: Vec<Variable>,
    variables: usize,
    /// What `return` must give.
    result: Option<Type>,
    /// For each loop that this is in, what its `break` gives, and whether it has one.
    loops: Vec<(Type, bool)>,
    /// In a `move` closure, how much of the scope is outside it.
    moved: usize,
    pending: Vec<(Position, Pending)>,
}

impl Checker {
    fn new(definitions: Definitions) -> Self {
        let (signatures, functions, lengths, constants, types, body) = Default::default();
        Self { definitions, signatures, functions, lengths, constants, types, body }
    }

    fn fresh(&mut self) -> Type {
        self.body.inference.fresh(Class::Any)
    }

    fn shallow(&self, its_type: &Type) -> Type {
        self.body.inference.shallow(its_type)
    }

    fn show(&self, its_type: &Type) -> String {
        self.body
            .inference
            .with_defaults(its_type)
            .map_or_else(|| "…".to_owned(), |it| it.show(&self.definitions))
    }

    /// A variable with no name.
    fn new_variable(&mut self) -> usize {
        self.body.variables += 1;
        self.body.variables - 1
    }

    fn constant(&mut self, at: Position, value: Value, kind: Kind) -> Typed {
        self.constants.push(value);
        Typed::new(at, Expression::Constant(self.constants.len() - 1), kind.plain())
    }

    fn resolve(&mut self, syntax: &syn::Type) -> Checked<Type> {
        let mut context = Context {
            lengths: &self.lengths,
            inference: self.body.result.is_some().then_some(&mut self.body.inference),
        };
        let its_type = self.definitions.resolve(syntax, &mut context)?;
        self.body
            .inference
            .resolve(&its_type)
            .ok_or_else(|| Position::of(syntax).fault("script-too-deep", &[]))
    }

    fn unify(&mut self, at: Position, found: &Type, expected: &Type) -> Checked<()> {
        if self.body.inference.unify(found, expected) {
            Ok(())
        } else {
            Err(self.mismatch(at, found, expected))
        }
    }

    fn mismatch(&self, at: Position, found: &Type, expected: &Type) -> Fault {
        let (found_name, expected_name) = (self.show(found), self.show(expected));
        let is_pointer_to = |pointer: &Type, name: &str| {
            let pointer = self.shallow(pointer);
            pointer.kind.is_pointer() && self.show(&pointer.inner()) == name
        };
        let id = if is_pointer_to(found, &expected_name) || is_pointer_to(expected, &found_name) {
            "script-needs-star"
        } else if [found, expected]
            .iter()
            .all(|it| matches!(self.shallow(it).kind, Kind::Int(_) | Kind::Float(_)))
        {
            "script-needs-cast"
        } else {
            "script-mismatch"
        };
        at.fault(id, &[("expected", &expected_name), ("found", &found_name)])
    }
}

struct Context<'a> {
    lengths: &'a HashMap<String, usize>,
    /// Only a function's body may leave a type to be inferred.
    inference: Option<&'a mut Inference>,
}

impl TypeContext for Context<'_> {
    fn placeholder(&mut self) -> Option<Type> {
        Some(self.inference.as_mut()?.fresh(Class::Any))
    }

    fn length(&self, length: &syn::Expr) -> Option<usize> {
        match length {
            syn::Expr::Path(it) => self.lengths.get(&it.path.get_ident()?.to_string()).copied(),
            _ => plain_number(length),
        }
    }
}

fn plain_number(expression: &syn::Expr) -> Option<usize> {
    match expression {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(number), .. }) => {
            number.base10_parse().ok()
        }
        _ => None,
    }
}
