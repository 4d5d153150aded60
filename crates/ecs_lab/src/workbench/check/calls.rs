//! Calls of functions and of methods.

use std::{any::TypeId, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::Children};

use super::{Access, Checked, Checker, Typed, inference::Class, names::Meaning, pending::Need};
use crate::workbench::{
    definitions::{Role, bracketed_types, type_arguments},
    fault::{Fault, Position, unknown, unsupported},
    query::{component, item_type},
    run::{Builtin, LIBRARY, builtins},
    tree::{Callee, Command, Expression, Node, Pattern},
    types::{Kind, Type},
    vocabulary::{CallStyle, HostFunction},
};

pub(super) enum Argument<'a> {
    Written(&'a syn::Expr),
    Checked(Typed),
}

impl From<Typed> for Argument<'_> {
    fn from(value: Typed) -> Self {
        Self::Checked(value)
    }
}

/// A method call, as it was written.
struct Call<'a> {
    at: Position,
    name: String,
    /// What is between its `::<` and `>`.
    types: Vec<Type>,
    arguments: Vec<&'a syn::Expr>,
}

/// The types that the capitals of a signature in the library stand for.
type Letters = HashMap<String, Type>;

impl Checker {
    pub(super) fn check_count(&self, at: Position, found: usize, expected: usize) -> Checked<()> {
        if found == expected {
            return Ok(());
        }
        Err(at.fault(
            "script-argument-count",
            &[("expected", &expected.to_string()), ("found", &found.to_string())],
        ))
    }

    fn arguments(
        &mut self,
        at: Position,
        arguments: Vec<Argument>,
        types: &[Type],
    ) -> Checked<Vec<Node>> {
        self.check_count(at, arguments.len(), types.len())?;
        let mut nodes = Vec::new();
        for (argument, expected) in arguments.into_iter().zip(types) {
            nodes.push(match argument {
                Argument::Written(syntax) => self.expect(syntax, expected)?.node,
                Argument::Checked(value) => self.coerce(value, expected)?.node,
            });
        }
        Ok(nodes)
    }

    pub(super) fn call(&mut self, syntax: &syn::ExprCall) -> Checked {
        let syn::Expr::Path(syn::ExprPath { path, qself: None, .. }) = &*syntax.func else {
            return Err(unsupported(syntax));
        };
        let meaning = self.meaning(path)?;
        self.call_meaning(
            Position::of(syntax),
            meaning,
            syntax.args.iter().map(Argument::Written).collect(),
        )
    }

    pub(super) fn call_meaning(
        &mut self,
        at: Position,
        meaning: Meaning,
        arguments: Vec<Argument>,
    ) -> Checked {
        match meaning {
            Meaning::Host(function) => self.call_host(at, function, arguments),
            Meaning::Function(index) => {
                let signature = &self.signatures[index];
                let (types, result) = (
                    Vec::from_iter(signature.parameters.iter().map(|it| it.1.clone())),
                    signature.result.clone(),
                );
                Ok(Typed::new(
                    at,
                    Expression::Call(
                        Callee::Function(index),
                        self.arguments(at, arguments, &types)?,
                    ),
                    result,
                ))
            }
            Meaning::Constructor(it) => {
                let types: Vec<_> = it.variant.fields.into_iter().map(|it| it.1).collect();
                Ok(Typed::of(
                    Node::make(at, it.index, self.arguments(at, arguments, &types)?),
                    it.its_type,
                ))
            }
            Meaning::Default(its_type) => {
                self.check_count(at, arguments.len(), 0)?;
                Ok(self.later(at, its_type, Need::Default))
            }
            Meaning::From(target) => {
                let source = if target.kind == Kind::Text { target.clone() } else { self.fresh() };
                let node = self.arguments(at, arguments, std::slice::from_ref(&source))?.remove(0);
                Ok(self.converted(Typed::of(node, source), target))
            }
            Meaning::Variable(place) => {
                let closure = self.variable(at, place)?;
                let its_type = self.shallow(&closure.its_type);
                let Some((result, types)) =
                    its_type.arguments.split_last().filter(|_| its_type.kind == Kind::Closure)
                else {
                    return Err(at.fault(
                        "script-lacks",
                        &[("name", &self.show(&its_type)), ("what", "Fn")],
                    ));
                };
                let nodes = [closure.node].into_iter().chain(self.arguments(at, arguments, types)?);
                Ok(Typed::of(Node::builtin(at, builtins::call, nodes.collect()), result.clone()))
            }
            Meaning::Limit(..) => Err(at.unsupported("MAX(…)")),
        }
    }

    /// `from` and `into`, for numbers and for text.
    fn converted(&mut self, value: Typed, target: Type) -> Typed {
        if self.shallow(&value.its_type).kind == Kind::Text {
            return Typed::of(value.node, value.its_type);
        }
        self.convert(value, target, true)
    }

    fn call_host(
        &mut self,
        at: Position,
        function: Arc<HostFunction>,
        arguments: Vec<Argument>,
    ) -> Checked {
        let types: Vec<_> =
            function.parameters.iter().map(|it| self.definitions.host_type(Some(it))).collect();
        let result = self.definitions.host_type(Some(function.result));
        let (style, mut expected) = (function.style, types.clone());
        if style == CallStyle::Changing {
            expected[0] = Kind::RefMut.of([types[0].clone()]);
        }
        let nodes = self.arguments(at, arguments, &expected)?;
        let call = Typed::new(
            at,
            Expression::Call(Callee::Host(function, types, result.clone()), nodes),
            result,
        );
        match style {
            CallStyle::Plain => Ok(call),
            CallStyle::Iterator => self.iterator(call),
            CallStyle::Changing => Ok(Typed::of(call.node, Type::unit())),
        }
    }

    pub(super) fn method_call(
        &mut self,
        syntax: &syn::ExprMethodCall,
        hint: Option<&Type>,
    ) -> Checked {
        self.refuse_dot_after_type(&syntax.receiver, &syntax.method.to_string())?;
        let mut receiver = self.expression(&syntax.receiver, None)?;
        let types = syntax.turbofish.as_ref().map(bracketed_types).transpose()?.unwrap_or_default();
        let types = types.into_iter().map(|it| self.resolve(it)).collect::<Checked<_>>()?;
        let (at, name) = (Position::of(&syntax.method), syntax.method.to_string());
        let call = Call { at, name, types, arguments: syntax.args.iter().collect() };
        let is_bare = call.arguments.is_empty() && call.types.is_empty();
        if is_bare && call.name == "into" {
            return self.into(receiver, hint);
        }

        // As in Rust, each pointer that lacks the method is followed to what it points at.
        let mut tried = Vec::new();
        loop {
            let its_type = self.shallow(&receiver.its_type);
            let target = if its_type.kind.is_pointer() {
                self.shallow(&its_type.inner())
            } else {
                its_type.clone()
            };
            if is_bare && call.name == "into_iter" && !target.kind.is_pointer() {
                return self.iterator(receiver);
            }
            if is_bare && call.name == "clone" && !its_type.kind.is_pointer() {
                return Ok(Typed::of(receiver.node, its_type));
            }
            if is_bare && call.name == "to_string" && !its_type.kind.is_pointer() {
                return Ok(self.displayed(receiver));
            }
            if let Some(command) = command(its_type.kind, &call.name) {
                return self.command(receiver, command, &call);
            }
            if let Some(function) = self
                .host_methods(&its_type)
                .into_iter()
                .find(|it| it.name == call.name && call.types.is_empty())
            {
                let receiver = if function.style == CallStyle::Changing {
                    self.borrow(receiver, true)?
                } else {
                    receiver
                };
                let rest = call.arguments.iter().map(|&it| Argument::Written(it));
                return self.call_host(
                    at,
                    function,
                    [receiver.into()].into_iter().chain(rest).collect(),
                );
            }
            if let Some((signature, builtin)) =
                self.library_methods(&its_type).into_iter().find(|it| name_of(it.0) == call.name)
            {
                return self.call_library(receiver, signature, builtin, &call);
            }
            tried.push(its_type);
            receiver = self.deref(receiver).map_err(|_| self.no_method(&call, &tried))?;
        }
    }

    fn into(&mut self, value: Typed, hint: Option<&Type>) -> Checked {
        let target = match hint {
            Some(hint) => self.shallow(hint),
            None => self.fresh(),
        };
        if let Kind::Named(index) = target.kind
            && let Some(function) = self.definitions.host_function(index, "from")
        {
            return self.call_host(value.node.at, function, vec![value.into()]);
        }
        let target = self.fresh();
        Ok(self.converted(value, target))
    }

    fn no_method(&self, call: &Call, tried: &[Type]) -> Fault {
        let last = tried.last().cloned().unwrap_or_else(Type::unit);
        if matches!(last.kind, Kind::Unknown(_)) && self.body.inference.class(&last) == Class::Any {
            return call.at.fault("script-annotate", &[]);
        }
        let of_library =
            tried.iter().flat_map(|it| self.library_methods(it)).map(|it| name_of(it.0));
        let of_host = tried.iter().flat_map(|it| self.host_methods(it)).map(|it| it.name);
        let commands = ["spawn", "insert", "remove", "despawn", "trigger"]
            .into_iter()
            .filter(|it| command(last.kind, it).is_some());
        let similar = unknown(call.at, &call.name, of_library.chain(of_host).chain(commands));
        if similar.notice.id == "script-misspelt" {
            return similar;
        }
        call.at.fault("script-no-method", &[("owner", &self.show(&last)), ("name", &call.name)])
    }

    fn host_methods(&self, owner: &Type) -> Vec<Arc<HostFunction>> {
        let host = if let Kind::Named(index) = owner.kind {
            self.definitions.get(index).host
        } else {
            None
        };
        let functions =
            host.into_iter().flat_map(|it| self.definitions.vocabulary.functions_of(it));
        functions.filter(|it| it.parameters[0].type_id() == it.owner).cloned().collect()
    }

    /// Those whose `this` can be of the type `owner`. A range's own come before an iterator's.
    fn library_methods(&self, owner: &Type) -> Vec<(&'static str, Builtin)> {
        let class = self.body.inference.class(owner);
        let is_its = |(signature, _): &&(&str, Builtin)| {
            let this =
                signature.split("this: ").nth(1).unwrap_or_default().trim_start_matches("&mut ");
            match this.split(['<', ',', ')']).next().unwrap_or_default() {
                "N" => class != Class::Any,
                "I" => class == Class::Int,
                "F" => class == Class::Float,
                "Iterator" => matches!(owner.kind, Kind::Iterator | Kind::Range),
                name => library_kind(name).is_some_and(|kind| kind.is_same(owner.kind)),
            }
        };
        LIBRARY.iter().filter(is_its).copied().collect()
    }

    fn call_library(
        &mut self,
        mut receiver: Typed,
        signature: &str,
        builtin: Builtin,
        call: &Call,
    ) -> Checked {
        let (at, owner) = (call.at, self.shallow(&receiver.its_type));
        let signature: syn::Signature =
            syn::parse_str(signature).map_err(|_| at.unsupported(&call.name))?;
        let mut letters = Letters::new();
        if owner.kind == Kind::Query {
            letters.extend([
                ("R".to_owned(), item_type(&owner.inner(), false)),
                ("W".to_owned(), item_type(&owner.inner(), true)),
            ]);
        }
        let (mut types, mut default) = (Vec::new(), None);
        for input in &signature.inputs {
            if let syn::FnArg::Typed(input) = input {
                let its_type = self.library_type(at, &input.ty, &mut letters)?;
                if matches!(&*input.pat, syn::Pat::Ident(it) if it.ident == "default") {
                    default = Some(its_type)
                } else {
                    types.push(its_type)
                }
            }
        }
        let result = match &signature.output {
            syn::ReturnType::Type(_, syntax) => self.library_type(at, syntax, &mut letters)?,
            syn::ReturnType::Default => Type::unit(),
        };

        if types[0].kind == Kind::RefMut {
            if owner.kind == Kind::Range {
                // The range itself would have to move on, and only an iterator made of it could.
                if !matches!(receiver.access, Access::Temporary) {
                    return Err(at.unsupported(&format!("range.{}(…)", call.name)));
                }
                receiver = self.iterator(receiver)?;
            }
            receiver = self.borrow(receiver, true)?;
        }
        self.check_count(at, call.arguments.len(), types.len() - 1)?;
        let rest = call.arguments.iter().map(|&it| Argument::Written(it));
        let mut nodes =
            self.arguments(at, [receiver.into()].into_iter().chain(rest).collect(), &types)?;
        nodes.extend(default.map(|its_type| self.later(at, its_type, Need::Default).node));

        if call.name == "sum" {
            let item = self.shallow(&types[0].inner());
            self.unify(at, &if item.kind == Kind::Ref { item.inner() } else { item }, &result)?;
        }
        match &call.types[..] {
            [] => {}
            [written] if ["sum", "collect"].contains(&&*call.name) => {
                self.unify(at, &result, written)?
            }
            _ => return Err(at.unsupported(&format!("{}::<…>", call.name))),
        }
        Ok(Typed::of(Node::builtin(at, builtin, nodes), result))
    }

    /// A type in one of the library's signatures.
    fn library_type(
        &mut self,
        at: Position,
        syntax: &syn::Type,
        letters: &mut Letters,
    ) -> Checked<Type> {
        let (kind, parts) = match syntax {
            syn::Type::Reference(it) => {
                (if it.mutability.is_some() { "&mut" } else { "&" }.to_owned(), vec![&*it.elem])
            }
            syn::Type::Tuple(it) => ("()".to_owned(), it.elems.iter().collect()),
            syn::Type::Path(it) => (
                it.path.segments[0].ident.to_string(),
                type_arguments(&it.path.segments[0].arguments)?,
            ),
            _ => return Err(unsupported(syntax)),
        };
        let mut parts = parts
            .into_iter()
            .map(|it| self.library_type(at, it, letters))
            .collect::<Checked<Vec<_>>>()?;
        if let Some(kind) = library_kind(&kind) {
            return Ok(kind.of(parts));
        }
        if let Some(compared) = parts.pop() {
            self.require(at, &compared, if kind == "Equal" { Need::Equality } else { Need::Order });
            return Ok(compared);
        }
        let classes = [("N", Class::Number), ("I", Class::Int), ("F", Class::Float)];
        let class = classes.iter().find(|it| it.0 == kind).map_or(Class::Any, |it| it.1);
        Ok(letters.entry(kind).or_insert_with(|| self.body.inference.fresh(class)).clone())
    }

    fn command(&mut self, receiver: Typed, command: Command, call: &Call) -> Checked {
        self.check_mutable(&receiver)?;
        let takes_a_bundle = matches!(&*call.name, "spawn" | "insert" | "trigger");
        self.check_count(call.at, call.arguments.len(), takes_a_bundle.into())?;
        if call.types.len() != usize::from(command == Command::Remove) {
            return Err(call.at.fault("script-type-arguments", &[("name", "remove::")]));
        }
        let (mut before, mut arguments, mut components) =
            (Vec::new(), vec![receiver.node], Vec::new());
        if let Some(bundle) = call.arguments.first() {
            let bundle = self.expression(bundle, None)?;
            // The receiver is still evaluated first, and the bundle once, however many parts it has.
            let [target, whole] = [self.new_variable(), self.new_variable()];
            let keep = |variable, node| {
                Node::new(call.at, Expression::Matches(node, Pattern::Bind(variable)))
            };
            before = vec![keep(target, arguments.remove(0)), keep(whole, bundle.node)];
            arguments.push(Node::new(call.at, Expression::Variable(target)));
            let parts = match command {
                Command::Trigger => vec![(
                    Vec::new(),
                    self.definitions.with_role(
                        call.at,
                        &self.shallow(&bundle.its_type),
                        Role::Event,
                    )?,
                )],
                _ => self.bundle(call.at, &bundle.its_type)?,
            };
            for (path, definition) in parts {
                let field = |node, index| Node::new(call.at, Expression::Field(node, index));
                arguments.push(
                    path.into_iter().fold(Node::new(call.at, Expression::Variable(whole)), field),
                );
                components.push(definition);
            }
        }
        for removed in &call.types {
            components.extend(self.bundle(call.at, removed)?.into_iter().map(|it| it.1));
        }
        before.push(Node::new(
            call.at,
            Expression::Call(Callee::Command(command, components), arguments),
        ));
        let returns_nothing =
            matches!(command, Command::Despawn | Command::TryDespawn | Command::Trigger);
        before.extend(returns_nothing.then(|| Node::unit(call.at)));
        Ok(Typed::new(
            call.at,
            Expression::Block(before),
            if returns_nothing { Type::unit() } else { Kind::EntityCommands.plain() },
        ))
    }

    /// Each component of a bundle, with the indexes that lead to it through the tuples.
    fn bundle(&self, at: Position, bundle: &Type) -> Checked<Vec<(Vec<usize>, usize)>> {
        let bundle = self
            .body
            .inference
            .with_defaults(bundle)
            .ok_or_else(|| at.fault("script-too-deep", &[]))?;
        if bundle.kind != Kind::Tuple {
            let definition = component(&bundle, &self.definitions, at)?;
            if self.definitions.get(definition).host == Some(TypeId::of::<Children>()) {
                return Err(at.fault("script-read-only", &[("name", "Children")]));
            }
            return Ok(vec![(Vec::new(), definition)]);
        }
        let mut components = Vec::<(Vec<usize>, usize)>::new();
        for (index, part) in bundle.arguments.iter().enumerate() {
            for (path, definition) in self.bundle(at, part)? {
                if components.iter().any(|it| it.1 == definition) {
                    return Err(at.fault(
                        "script-twice",
                        &[("name", &self.definitions.get(definition).name)],
                    ));
                }
                components.push(([vec![index], path].concat(), definition));
            }
        }
        Ok(components)
    }
}

fn command(receiver: Kind, name: &str) -> Option<Command> {
    Some(match (receiver, name) {
        (Kind::Commands, "spawn" | "spawn_empty") => Command::Spawn,
        (Kind::Commands, "trigger") => Command::Trigger,
        (Kind::EntityCommands, "insert") => Command::Insert,
        (Kind::EntityCommands, "remove") => Command::Remove,
        (Kind::EntityCommands, "despawn") => Command::Despawn,
        (Kind::EntityCommands, "try_despawn") => Command::TryDespawn,
        _ => return None,
    })
}

fn name_of(signature: &'static str) -> &'static str {
    signature.trim_start_matches("fn ").split('(').next().unwrap_or_default()
}

/// The library also names types that a script cannot.
fn library_kind(name: &str) -> Option<Kind> {
    Some(match name {
        "&" => Kind::Ref,
        "&mut" => Kind::RefMut,
        "()" => Kind::Tuple,
        "Fn" => Kind::Closure,
        "Iterator" | "Items" => Kind::Iterator,
        "Range" => Kind::Range,
        "Result" => Kind::Result,
        _ => Kind::named(name)?.0,
    })
}
