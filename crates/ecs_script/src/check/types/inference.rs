//! Type inference by unification: a type variable takes on whatever type it is required to equal.

use crate::ir::{FloatType, IntType, Type, TypeClass, TypeKind, TypeVariable};

/// A few lines of Rust can double a type's size many times over, so its size is limited.
const MAX_TYPE_SIZE: usize = 2_000;
const MAX_TYPE_DEPTH: usize = 24;

#[derive(Default)]
pub struct Inference {
    variables: Vec<VariableState>,
    /// Each change to a variable, with the state that it had before.
    undo_log: Vec<(TypeVariable, VariableState)>,
}

/// A point that inference can go back to.
pub struct Snapshot(usize);

#[derive(Clone)]
struct VariableState {
    class: TypeClass,
    bound_to: Option<Type>,
    /// If the variable is the item of an array whose length is not written, the length that the array
    /// has turned out to need.
    array_length: Option<usize>,
}

impl Inference {
    pub fn fresh(&mut self, class: TypeClass) -> Type {
        self.variables.push(VariableState { class, bound_to: None, array_length: None });
        TypeKind::Variable(TypeVariable(self.variables.len() - 1)).into()
    }

    fn state(&self, variable: TypeVariable) -> &VariableState {
        &self.variables[variable.0]
    }

    /// Replaces a type variable with what it is bound to. Its arguments are left as they are.
    pub fn shallow(&self, ty: &Type) -> Type {
        let mut ty = ty;
        while let TypeKind::Variable(variable) = ty.kind
            && let Some(known) = &self.state(variable).bound_to
        {
            ty = known;
        }
        ty.clone()
    }

    pub fn class_of(&self, ty: &Type) -> TypeClass {
        match self.shallow(ty).kind {
            TypeKind::Variable(variable) => self.state(variable).class,
            TypeKind::Int(_) => TypeClass::Int,
            TypeKind::Float(_) => TypeClass::Float,
            _ => TypeClass::Any,
        }
    }

    /// Replaces every bound variable in a type. It returns `None` if the result is too large.
    pub fn resolve(&self, ty: &Type) -> Option<Type> {
        let mut budget = MAX_TYPE_SIZE;
        self.substitute(ty, 0, &mut budget)
    }

    /// Resolves a type, and makes a number that nothing has decided `i32` or `f64`, as Rust does.
    pub fn resolve_with_defaults(&self, ty: &Type) -> Option<Type> {
        Some(self.apply_defaults(&self.resolve(ty)?))
    }

    fn substitute(&self, ty: &Type, depth: usize, budget: &mut usize) -> Option<Type> {
        *budget = budget.checked_sub(1).filter(|_| depth <= MAX_TYPE_DEPTH)?;
        let ty = self.shallow(ty);
        if ty.arguments.is_empty() {
            return Some(ty);
        }
        let arguments = ty.arguments.iter().map(|inner| self.substitute(inner, depth + 1, budget));
        Some(ty.kind.of(arguments.collect::<Option<Vec<_>>>()?))
    }

    fn apply_defaults(&self, ty: &Type) -> Type {
        let TypeKind::Variable(variable) = ty.kind else {
            return ty.kind.of(ty.arguments.iter().map(|inner| self.apply_defaults(inner)));
        };
        match self.state(variable).class {
            TypeClass::Int | TypeClass::Number => TypeKind::Int(IntType::I32).into(),
            TypeClass::Float => TypeKind::Float(FloatType::F64).into(),
            TypeClass::Any => ty.clone(),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.undo_log.len())
    }

    pub fn roll_back(&mut self, snapshot: Snapshot) {
        for (variable, state) in self.undo_log.drain(snapshot.0..).rev() {
            self.variables[variable.0] = state;
        }
    }

    fn change(&mut self, variable: TypeVariable) -> &mut VariableState {
        self.undo_log.push((variable, self.state(variable).clone()));
        &mut self.variables[variable.0]
    }

    /// Returns the `T` of `&T`, `&&T` and so on.
    pub fn without_references(&self, ty: &Type) -> Type {
        let mut ty = self.shallow(ty);
        while ty.kind == TypeKind::Ref {
            ty = self.shallow(&ty.inner());
        }
        ty
    }

    /// Binds variables so that the two types become the same. If they cannot, it changes nothing
    /// and returns `false`.
    pub fn unify(&mut self, left: &Type, right: &Type) -> bool {
        self.unify_or_roll_back(left, right, false)
    }

    /// Does the same, but does not tell apart the types whose values are the same at run time: the
    /// kinds of text, and the kinds of list.
    pub fn unify_loosely(&mut self, left: &Type, right: &Type) -> bool {
        self.unify_or_roll_back(left, right, true)
    }

    fn unify_or_roll_back(&mut self, left: &Type, right: &Type, is_loose: bool) -> bool {
        let snapshot = self.snapshot();
        let is_possible = self.unify_parts(left, right, is_loose);
        if !is_possible {
            self.roll_back(snapshot);
        }
        is_possible
    }

    fn unify_parts(&mut self, left: &Type, right: &Type, is_loose: bool) -> bool {
        let mut pairs = vec![(left.clone(), right.clone())];
        for _ in 0..MAX_TYPE_SIZE {
            let Some((left, right)) = pairs.pop() else {
                return true;
            };
            let left = self.shallow(&left);
            let right = self.shallow(&right);
            let is_possible = match (left.kind, right.kind) {
                // The newer variable is bound to the older, which keeps the chains short.
                (TypeKind::Variable(older), TypeKind::Variable(newer)) if older < newer => {
                    self.bind(newer, left)
                }
                (TypeKind::Variable(variable), _) => left == right || self.bind(variable, right),
                (_, TypeKind::Variable(variable)) => self.bind(variable, left),
                _ if is_loose
                    && [&left, &right]
                        .iter()
                        .all(|ty| self.without_references(ty).kind.is_text()) =>
                {
                    true
                }
                _ => {
                    self.learn_length(&left, &right);
                    self.learn_length(&right, &left);
                    let are_lists = is_loose && left.kind.is_list() && right.kind.is_list();
                    let right_arguments = right.arguments.iter().cloned();
                    pairs.extend(left.arguments.iter().cloned().zip(right_arguments));
                    (are_lists || left.kind.is_compatible(right.kind))
                        && left.arguments.len() == right.arguments.len()
                }
            };
            if !is_possible {
                return false;
            }
        }
        pairs.is_empty()
    }

    fn learn_length(&mut self, open: &Type, sized: &Type) {
        if let (TypeKind::Array(None), TypeKind::Array(Some(length))) = (open.kind, sized.kind)
            && let TypeKind::Variable(item) = open.inner().kind
        {
            self.change(item).array_length.get_or_insert(length);
        }
    }

    /// Gives an array that a function such as `from_fn` makes the length that its later uses need.
    pub fn with_inferred_length(&self, ty: Type) -> Type {
        match (ty.kind, ty.inner().kind) {
            (TypeKind::Array(None), TypeKind::Variable(item)) => {
                Type { kind: TypeKind::Array(self.state(item).array_length), ..ty }
            }
            _ => ty,
        }
    }

    fn bind(&mut self, variable: TypeVariable, ty: Type) -> bool {
        let class = self.state(variable).class;
        if let TypeKind::Variable(other) = ty.kind {
            let Some(both) = class.intersection(self.state(other).class) else {
                return false;
            };
            self.change(other).class = both;
        } else if !class.contains(ty.kind) || self.occurs_in(variable, &ty) {
            return false;
        }
        self.change(variable).bound_to = Some(ty);
        true
    }

    /// Binding a variable to a type that contains it would make an infinite type.
    fn occurs_in(&self, variable: TypeVariable, ty: &Type) -> bool {
        self.resolve(ty).is_none_or(|ty| ty.contains(&|kind| kind == TypeKind::Variable(variable)))
    }
}
