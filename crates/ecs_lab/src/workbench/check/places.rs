//! Pointers, fields and indexes: what can be reached through them, and whether it may be written.

use super::{Access, Checked, Checker, Typed};
use crate::workbench::{
    fault::{Position, unknown, unsupported},
    parse::habit,
    query::item_type,
    run::{Builtin, builtins},
    tree::{Expression, Node},
    types::{IntKind, Kind, Type},
};

impl Checker {
    /// `*pointer`. What is no pointer comes back as the error.
    pub(super) fn deref(&self, pointer: Typed) -> Result<Typed, Typed> {
        let (outer, at) = (self.shallow(&pointer.its_type), pointer.node.at);
        let inner = outer.inner();
        let access = match (outer.kind, &pointer.access) {
            (Kind::Ref | Kind::On, _) => {
                return Ok(Typed {
                    access: Access::Shared(inner.clone()),
                    ..Typed::of(pointer.node, inner)
                });
            }
            (Kind::State, _) => {
                let field = Typed::new(at, Expression::Field(pointer.node, 0), inner.clone());
                return Ok(Typed { access: Access::Shared(inner), ..field });
            }
            (Kind::Res, _) => Access::InRes(inner.clone()),
            (Kind::RefMut, Access::NotMut(_))
            | (Kind::RefMut | Kind::ResMut | Kind::Mut | Kind::Local, Access::Temporary) => {
                Access::Mutable
            }
            (Kind::RefMut | Kind::ResMut | Kind::Mut | Kind::Local, access) => access.clone(),
            (Kind::Named(index), _) => {
                let Some(wrapped) = self.definitions.wrapped(index) else {
                    return Err(pointer);
                };
                let field = Typed::new(at, Expression::Field(pointer.node, 0), wrapped.clone());
                return Ok(Typed { access: Access::Shared(wrapped), ..field });
            }
            _ => return Err(pointer),
        };
        Ok(Typed { access, ..Typed::new(at, Expression::Deref(pointer.node), inner) })
    }

    /// Follows pointers until `is_it`, or until there are no more.
    pub(super) fn deref_until(&self, mut value: Typed, is_it: impl Fn(&Type) -> bool) -> Typed {
        while !is_it(&self.shallow(&value.its_type)) {
            match self.deref(value) {
                Ok(inner) => value = inner,
                Err(last) => return last,
            }
        }
        value
    }

    /// Says why `place` cannot be written, if it cannot.
    pub(super) fn check_mutable(&self, place: &Typed) -> Checked<()> {
        let (id, name) = match &place.access {
            Access::Temporary | Access::Mutable => return Ok(()),
            Access::NotMut(name) => ("script-not-mut", name.clone()),
            Access::Shared(its_type) => ("script-through-ref", self.show(its_type)),
            Access::InRes(its_type) => ("script-through-res", self.show(its_type)),
        };
        Err(place.node.at.fault(id, &[("name", &name)]))
    }

    pub(super) fn borrow(&mut self, value: Typed, is_mutable: bool) -> Checked {
        if !is_mutable {
            return Ok(Typed::of(value.node, Kind::Ref.of([value.its_type])));
        }
        self.check_mutable(&value)?;
        let (at, mut node) = (value.node.at, value.node);
        if let Access::Temporary = value.access {
            node = Node::new(at, Expression::Temporary(self.new_variable(), node));
        }
        Ok(Typed::new(at, Expression::BorrowMut(node), Kind::RefMut.of([value.its_type])))
    }

    /// Makes `value` fit `expected`, with the few conversions that Rust makes unasked.
    pub(super) fn coerce(&mut self, mut value: Typed, expected: &Type) -> Checked {
        let (found, wanted, at) =
            (self.shallow(&value.its_type), self.shallow(expected), value.node.at);
        match (found.kind, wanted.kind) {
            (Kind::Never, _) => return Ok(value),
            (Kind::Ref | Kind::RefMut, Kind::Ref) | (Kind::RefMut, Kind::RefMut) => {
                let goal = self.shallow(&wanted.inner()).kind;
                let is_it = |it: &Type| {
                    it.kind.is_same(goal)
                        || [it.kind, goal].iter().any(|it| matches!(it, Kind::Unknown(_)))
                };
                let (Ok(inner) | Err(inner)) = self.deref(value);
                value = self.borrow(self.deref_until(inner, is_it), wanted.kind == Kind::RefMut)?;
            }
            (Kind::Ref, Kind::Text) => value = self.deref_until(value, |it| it.kind != Kind::Ref),
            (_, Kind::Iterator) => value = self.iterator(value)?,
            _ => {}
        }
        if !self.body.inference.unify(&value.its_type, expected) {
            return Err(self.mismatch(at, &found, expected));
        }
        Ok(Typed::of(value.node, value.its_type))
    }

    /// What `for` walks over.
    pub(super) fn iterator(&mut self, value: Typed) -> Checked {
        let (outer, at) = (self.shallow(&value.its_type), value.node.at);
        let pointer = matches!(outer.kind, Kind::Ref | Kind::RefMut).then_some(outer.kind);
        let target = if pointer.is_some() { self.shallow(&outer.inner()) } else { outer.clone() };
        // `&Children` is walked as the list that it wraps.
        if let (Some(Kind::Ref), Kind::Named(index)) = (pointer, target.kind)
            && let Some(list) =
                self.definitions.wrapped(index).filter(|it| matches!(it.kind, Kind::List(_)))
        {
            return self.iterator(Typed::new(
                at,
                Expression::Field(value.node, 0),
                Kind::Ref.of([list]),
            ));
        }
        let item = target.inner();
        let (builtin, item): (Builtin, Type) = match (pointer, target.kind) {
            (None, Kind::Iterator) => return Ok(value),
            (None, Kind::Range) => {
                let integer = self.body.inference.fresh(super::Class::Int);
                self.unify(at, &item, &integer)?;
                (builtins::numbers, item)
            }
            (None, Kind::List(_) | Kind::Option) => (builtins::items, item),
            (Some(Kind::Ref), Kind::List(_) | Kind::Option) => {
                (builtins::items, Kind::Ref.of([item]))
            }
            (Some(_), Kind::List(_) | Kind::Option) => (builtins::places, Kind::RefMut.of([item])),
            (Some(Kind::Ref), Kind::Query) => (builtins::read_rows, item_type(&item, false)),
            (_, Kind::Query) => (builtins::write_rows, item_type(&item, true)),
            _ => {
                return Err(at.fault(
                    "script-lacks",
                    &[("name", &self.show(&outer)), ("what", "IntoIterator")],
                ));
            }
        };
        Ok(Typed::of(Node::builtin(at, builtin, vec![value.node]), Kind::Iterator.of([item])))
    }

    /// The names and types of what `value.name` can reach, without following a pointer.
    fn fields(&self, owner: &Type) -> Vec<(String, Type)> {
        match owner.kind {
            Kind::Tuple => owner
                .arguments
                .iter()
                .enumerate()
                .map(|(index, it)| (index.to_string(), it.clone()))
                .collect(),
            Kind::Lifecycle(_) => vec![("entity".to_owned(), Kind::Entity.plain())],
            Kind::Named(index) => self
                .definitions
                .get(index)
                .as_struct()
                .map(|it| it.fields.clone())
                .unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    pub(super) fn field(&mut self, syntax: &syn::ExprField) -> Checked {
        let (name, at) = (member_name(&syntax.member), Position::of(&syntax.member));
        self.refuse_dot_after_type(&syntax.base, &name)?;
        let base = self.expression(&syntax.base, None)?;
        let base = self.deref_until(base, |owner| self.fields(owner).iter().any(|it| it.0 == name));
        let owner = self.shallow(&base.its_type);
        let fields = self.fields(&owner);
        if let Some(index) = fields.iter().position(|it| it.0 == name) {
            let field = Typed::new(
                base.node.at,
                Expression::Field(base.node, index),
                fields[index].1.clone(),
            );
            return Ok(Typed { access: base.access, ..field });
        }
        let similar = unknown(at, &name, fields.iter().map(|it| it.0.as_str()));
        Err(if let Kind::Unknown(_) = owner.kind {
            at.fault("script-annotate", &[])
        } else if similar.notice.id == "script-misspelt" && name.len() > 1 {
            similar
        } else if let Some(parameter) = self.how_to_ask_for(&name) {
            at.fault("script-never-asked", &[("name", &name), ("parameter", &parameter)])
        } else {
            habit(at, &name).unwrap_or_else(|| {
                at.fault("script-no-field", &[("owner", &self.show(&owner)), ("name", &name)])
            })
        })
    }

    pub(super) fn index(&mut self, syntax: &syn::ExprIndex) -> Checked {
        let list = self.expression(&syntax.expr, None)?;
        let list = self.deref_until(list, |it| matches!(it.kind, Kind::List(_)));
        let (list_type, at) = (self.shallow(&list.its_type), list.node.at);
        if !matches!(list_type.kind, Kind::List(_)) {
            return Err(
                at.fault("script-lacks", &[("name", &self.show(&list_type)), ("what", "Index")])
            );
        }
        let index = self.expression(&syntax.index, None)?;
        if self.shallow(&index.its_type).kind == Kind::Range {
            return Err(unsupported(syntax));
        }
        let index = self.coerce(index, &Kind::Int(IntKind::USIZE).plain())?;
        Ok(Typed {
            access: list.access,
            ..Typed::new(at, Expression::Index(list.node, index.node), list_type.inner())
        })
    }
}

pub fn member_name(member: &syn::Member) -> String {
    match member {
        syn::Member::Named(name) => name.to_string(),
        syn::Member::Unnamed(index) => index.index.to_string(),
    }
}
