//! Functions, expressions and patterns.

use la_arena::Idx;

use super::{HostFunctionId, Type, TypeKind, VariantIndex, WitnessId};
use crate::diagnostics::Position;

/// A function or a closure.
pub type FunctionId = Idx<FunctionLabel>;

/// What an inspector or a message says of a function.
#[derive(Clone)]
pub struct FunctionLabel {
    pub name: String,
    pub source: String,
    pub position: Position,
    pub parameter_positions: Vec<Position>,
}

impl FunctionLabel {
    pub fn new(name: String, position: Position) -> Self {
        Self { name, source: String::new(), position, parameter_positions: Vec::new() }
    }
}

/// The index of a function in the library.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NativeId(pub usize);

/// A local variable. A closure's variables are numbered with those of the function around it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LocalId(pub usize);

pub struct Function {
    pub id: FunctionId,
    pub parameters: Vec<(Pattern, Type)>,
    pub body: Expr,
}

pub struct Expr {
    pub position: Position,
    pub ty: Type,
    pub kind: Box<ExprKind>,
}

pub enum Literal {
    Bool(bool),
    Char(char),
    String(String),
    /// The digits of a number. Its value depends on the type that is inferred for it.
    Number(String),
}

pub enum ExprKind {
    Literal(Literal),
    /// The value of a `const`.
    Constant(FunctionId),
    /// A function as a value.
    Function(FunctionId),
    /// An argument that the script does not write, and that tells a library function about a type.
    Witness(WitnessId),
    Local(LocalId),
    /// A field of a struct or a tuple, by its index.
    Field(Expr, usize),
    /// An item of a list or, if the index is a range, a slice of it.
    Index(Expr, Expr),
    /// The type of its operand says what kind of `*` this is.
    Deref(Expr),
    Borrow(BorrowKind, Expr),
    /// Stores a value in an unnamed variable, so that it can be written to.
    Temporary(LocalId, Expr),
    /// Builds a tuple, a struct or a variant. Each field has its index, and they are evaluated in
    /// the order that they were written. `base` is the `..base` of a struct.
    Construct {
        variant: VariantIndex,
        fields: Vec<(usize, Expr)>,
        base: Option<Expr>,
    },
    List(Vec<Expr>),
    /// `place = value` or, with an operator on numbers, `place += value` and the like.
    Assign(Expr, Option<BinaryOperator>, Expr),
    Unary(UnaryOperator, Expr),
    Binary(BinaryOperator, Expr, Expr),
    /// `left && right`
    And(Expr, Expr),
    /// `left || right`
    Or(Expr, Expr),
    /// Converts a number to the type of this expression.
    Cast(Expr),
    Block(Vec<Expr>),
    If(Expr, Expr, Expr),
    /// Tests a value against a pattern. If it matches, the pattern's variables are set.
    Let(Pattern, Expr),
    /// `let name;`
    Declare(LocalId),
    Match(Expr, Vec<Arm>),
    /// A block that `break` can leave.
    Labelled(LoopId, Expr),
    Loop(LoopId, Expr),
    /// A loop over a list, a range of integers, or an iterator.
    For {
        id: LoopId,
        pattern: Pattern,
        items: Expr,
        body: Expr,
    },
    Break(LoopId, Expr),
    Continue(LoopId),
    Return(Expr),
    Closure {
        function: Function,
        is_move: bool,
    },
    Call(Callee, Vec<Expr>),
    /// Calls the closure that is the first argument, or that the first argument points at.
    CallClosure(Vec<Expr>),
    /// A copy of the value in a place, which is not moved.
    Clone(Expr),
    /// `from` or `into`. The checker replaces it once it knows both types.
    Convert(Expr),
    Format(Vec<FormatPiece>, Vec<Expr>),
}

#[derive(Clone, Copy, PartialEq)]
pub struct LoopId(pub usize);

#[derive(Clone, Copy, PartialEq)]
pub enum BorrowKind {
    Shared,
    Mutable,
    /// A `&mut` that Rust adds to an argument. It is only a `&` until the call is made, which is
    /// why `list.push(list.len())` is allowed.
    TwoPhase,
}

#[derive(Clone, Copy, PartialEq)]
pub enum UnaryOperator {
    Negate,
    Not,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BinaryOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    Compare(Comparison),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Callee {
    Function(FunctionId),
    Native(NativeId),
    Host(HostFunctionId),
}

pub struct Arm {
    pub pattern: Pattern,
    pub guard: Option<Expr>,
    pub body: Expr,
}

pub enum Pattern {
    Wildcard,
    /// Sets a variable to the value or, with a kind of borrow, to a reference to it.
    Bind {
        local: LocalId,
        borrow: Option<BorrowKind>,
        position: Position,
    },
    /// Matches a value that is equal to a literal or a constant.
    Equal(Expr),
    Range {
        start: Option<Expr>,
        end: Option<Expr>,
        is_inclusive: bool,
    },
    /// Matches a variant of an enum or, with none, a struct or a tuple. Each listed field has its index.
    Variant(Option<VariantIndex>, Vec<(usize, Pattern)>),
    /// `[before, rest @ .., after]`
    Slice {
        before: Vec<Pattern>,
        rest: Option<Box<Pattern>>,
        after: Vec<Pattern>,
    },
    /// Follows a reference.
    Deref(BorrowKind, Box<Pattern>),
    /// `name @ pattern`
    And(Vec<Pattern>),
    Or(Vec<Pattern>),
}

/// A part of a format string.
#[derive(Clone)]
pub enum FormatPiece {
    Text(String),
    Argument { index: usize, spec: FormatSpec },
}

/// What follows the `:` in a placeholder such as `{:>8.2}`.
#[derive(Clone, Copy, Default)]
pub struct FormatSpec {
    pub style: FormatStyle,
    pub fill: Option<char>,
    pub align: Option<std::fmt::Alignment>,
    pub has_plus: bool,
    pub is_alternate: bool,
    pub has_zeros: bool,
    pub width: Option<FormatCount>,
    pub precision: Option<FormatCount>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FormatStyle {
    #[default]
    Display,
    Debug,
    Binary,
    Octal,
    LowerHex,
    UpperHex,
    Exponent,
    UpperExponent,
}

#[derive(Clone, Copy)]
pub enum FormatCount {
    Written(usize),
    /// The value of the argument at this index.
    Argument(usize),
}

impl Expr {
    pub fn new(position: Position, kind: ExprKind, ty: Type) -> Self {
        Self { position, ty, kind: Box::new(kind) }
    }

    pub fn unit(position: Position) -> Self {
        Self::new(position, ExprKind::Block(Vec::new()), Type::unit())
    }

    /// Whether it names somewhere that a value is stored, and does not compute one.
    pub fn is_place(&self) -> bool {
        use ExprKind::*;
        matches!(*self.kind, Local(_) | Field(..) | Index(..) | Deref(_) | Temporary(..))
    }

    /// Returns the variable that this place is a part of, unless a pointer leads away from it.
    pub fn variable(&self) -> Option<LocalId> {
        use TypeKind::{Local, Mut, RefMut, ResMut};
        match &*self.kind {
            ExprKind::Local(local) => Some(*local),
            ExprKind::Deref(base)
                if base.ty.kind.is_variable()
                    || matches!(base.ty.kind, RefMut | ResMut | Mut | Local) =>
            {
                None
            }
            ExprKind::Field(base, _) | ExprKind::Index(base, _) | ExprKind::Deref(base) => {
                base.variable()
            }
            _ => None,
        }
    }

    /// Returns the variable that this expression itself writes, or borrows in order to write.
    pub fn written_variable(&self) -> Option<LocalId> {
        match &*self.kind {
            ExprKind::Assign(place, ..) => place.variable(),
            ExprKind::Borrow(kind, place) if *kind != BorrowKind::Shared => place.variable(),
            ExprKind::Let(_, place) | ExprKind::Match(place, _) => place
                .variable()
                .filter(|_| self.kind.patterns().into_iter().any(Pattern::borrows_mutably)),
            _ => None,
        }
    }

    /// Calls `visit` with this expression and with each one inside it.
    pub fn walk<'e>(&'e self, visit: &mut impl FnMut(&'e Expr)) {
        visit(self);
        self.kind.children().into_iter().for_each(|child| child.walk(visit));
    }
}

/// Defines a function that lists what is directly inside an expression, as `&` or as `&mut`.
macro_rules! children {
    ($name:ident, $expressions:ident, $($mutability:tt)?) => {
        impl ExprKind {
            pub fn $name(&$($mutability)? self) -> Vec<&$($mutability)? Expr> {
                use ExprKind::*;
                match self {
                    Literal(_) | Constant(_) | Function(_) | Witness(_) | Local(_) => Vec::new(),
                    Declare(_) | Continue(_) => Vec::new(),
                    Field(inner, _) | Deref(inner) | Borrow(_, inner) | Temporary(_, inner)
                    | Unary(_, inner) | Cast(inner) | Labelled(_, inner) | Loop(_, inner)
                    | Break(_, inner) | Return(inner) | Clone(inner) | Convert(inner) => vec![inner],
                    Index(left, right) | Assign(left, _, right) | Binary(_, left, right)
                    | And(left, right) | Or(left, right) => vec![left, right],
                    If(condition, then, otherwise) => vec![condition, then, otherwise],
                    List(items) | Block(items) | Call(_, items) | CallClosure(items)
                    | Format(_, items) => Vec::from_iter(items),
                    Construct { fields, base, .. } => {
                        Vec::from_iter(fields).into_iter().map(|(_, field)| field).chain(base).collect()
                    }
                    Let(pattern, value) => pattern.$expressions().into_iter().chain([value]).collect(),
                    For { pattern, items, body, .. } => {
                        pattern.$expressions().into_iter().chain([items, body]).collect()
                    }
                    Closure { function, .. } => vec![&$($mutability)? function.body],
                    Match(value, arms) => {
                        let mut all = vec![value];
                        for Arm { pattern, guard, body } in arms {
                            all.extend(pattern.$expressions().into_iter().chain(guard).chain([body]));
                        }
                        all
                    }
                }
            }
        }

        impl Pattern {
            /// Lists the literals and constants in the pattern.
            pub fn $expressions(&$($mutability)? self) -> Vec<&$($mutability)? Expr> {
                match self {
                    Self::Equal(value) => vec![value],
                    Self::Range { start, end, .. } => Vec::from_iter(start).into_iter().chain(end).collect(),
                    other => other.$name().into_iter().flat_map(Self::$expressions).collect(),
                }
            }

            pub fn $name(&$($mutability)? self) -> Vec<&$($mutability)? Pattern> {
                match self {
                    Self::Wildcard | Self::Bind { .. } | Self::Equal(_) | Self::Range { .. } => Vec::new(),
                    Self::Variant(_, fields) => Vec::from_iter(fields).into_iter().map(|(_, field)| field).collect(),
                    Self::Slice { before, rest, after } => {
                        let rest = Vec::from_iter(rest).into_iter().map(|rest| &$($mutability)? **rest);
                        Vec::from_iter(before).into_iter().chain(rest).chain(after).collect()
                    }
                    Self::Deref(_, inner) => vec![inner],
                    Self::And(patterns) | Self::Or(patterns) => Vec::from_iter(patterns),
                }
            }
        }
    };
}
children!(children, expressions,);
children!(children_mut, expressions_mut, mut);

impl ExprKind {
    /// Builds a value from all of its fields, in order.
    pub fn construct(variant: VariantIndex, fields: impl IntoIterator<Item = Expr>) -> Self {
        Self::Construct { variant, fields: fields.into_iter().enumerate().collect(), base: None }
    }

    /// Lists the patterns that are a direct part of this expression.
    pub fn patterns(&self) -> Vec<&Pattern> {
        match self {
            Self::Let(pattern, _) | Self::For { pattern, .. } => vec![pattern],
            Self::Match(_, arms) => arms.iter().map(|arm| &arm.pattern).collect(),
            Self::Closure { function, .. } => {
                function.parameters.iter().map(|(pattern, _)| pattern).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Pattern {
    pub fn bind(local: LocalId, position: Position) -> Self {
        Self::Bind { local, borrow: None, position }
    }

    /// Lists the variables that a match of this pattern sets.
    pub fn variables(&self) -> Vec<LocalId> {
        match self {
            Self::Bind { local, .. } => vec![*local],
            Self::Or(alternatives) => {
                alternatives.iter().take(1).flat_map(Self::variables).collect()
            }
            _ => self.children().into_iter().flat_map(Self::variables).collect(),
        }
    }

    /// Whether it has a `ref mut` for a part of the value itself, and not of what that points at.
    pub fn borrows_mutably(&self) -> bool {
        match self {
            Self::Bind { borrow, .. } => *borrow == Some(BorrowKind::Mutable),
            Self::Deref(..) => false,
            _ => self.children().into_iter().any(Self::borrows_mutably),
        }
    }
}

impl Function {
    /// Lists the variables that are declared in this function, or in a closure inside it.
    pub fn variables(&self) -> Vec<LocalId> {
        let mut variables: Vec<_> =
            self.parameters.iter().flat_map(|(pattern, _)| pattern.variables()).collect();
        self.body.walk(&mut |expr| {
            variables.extend(expr.kind.patterns().into_iter().flat_map(Pattern::variables));
            if let ExprKind::Declare(local) | ExprKind::Temporary(local, _) = *expr.kind {
                variables.push(local);
            }
        });
        variables
    }
}
