//! Checks what is passed to `spawn`, `add_systems` and the like, and makes the witness that describes it.

use std::sync::Arc;

use crate::{
    check::{Checked, Checker, FileKind},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::last_name,
};

/// What a hidden parameter is for. In a signature, each is its name and then `Of`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WitnessKind {
    Type,
    Default,
    Bundle,
    /// A bundle that is to be removed.
    Removed,
    Resource,
    Message,
    Event,
    State,
    DerivedState,
    /// What `despawn_related` follows, which must be `Children`.
    Relation,
    Systems,
    /// Whatever systems can be ordered against.
    Sets,
    Condition,
    Observer,
    /// A single system, which is run by a command.
    OneShot,
    Plugins,
    Schedule,
}

impl WitnessKind {
    pub fn named(word: &str) -> Option<Self> {
        use WitnessKind::*;
        let name = word.strip_suffix("Of")?;
        let all = [
            Type,
            Default,
            Bundle,
            Removed,
            Resource,
            Message,
            Event,
            State,
            DerivedState,
            Relation,
            Systems,
            Sets,
            Condition,
            Observer,
            OneShot,
            Plugins,
            Schedule,
        ];
        all.into_iter().find(|kind| format!("{kind:?}") == name)
    }
}

impl Checker<'_> {
    pub fn witness(
        &mut self,
        position: Position,
        kind: WitnessKind,
        ty: &Type,
    ) -> Checked<Witness> {
        let data = match kind {
            _ if ty.kind.is_variable() => return Err(ErrorKind::NeedsAnnotation.at(position)),
            WitnessKind::Type | WitnessKind::Default => return Ok(Witness::Type(ty.clone())),
            WitnessKind::Schedule => {
                return self.check_schedule(position, ty).map(|()| Witness::Type(ty.clone()));
            }
            WitnessKind::Bundle | WitnessKind::Removed => {
                return self.bundle(position, ty, &mut Vec::new()).map(Witness::Bundle);
            }
            WitnessKind::Plugins => return self.plugins(position, ty).map(Witness::Plugins),
            WitnessKind::Systems
            | WitnessKind::Sets
            | WitnessKind::Condition
            | WitnessKind::OneShot
            | WitnessKind::Observer => {
                return self.systems(position, kind, ty).map(Witness::Systems);
            }
            WitnessKind::State => return self.state_type(position, ty).map(Witness::State),
            WitnessKind::DerivedState => {
                return self.derived_state(position, ty).map(Witness::DerivedState);
            }
            WitnessKind::Relation if self.type_name(ty) == "Children" => {
                return Ok(Witness::Type(ty.clone()));
            }
            WitnessKind::Relation => {
                return Err(self.missing_trait(ty, "RelationshipTarget").at(position));
            }
            WitnessKind::Resource => self.resource(position, ty)?,
            WitnessKind::Message => self.with_role(position, ty, Role::Message)?,
            WitnessKind::Event => self.event(position, ty)?,
        };
        self.inserted.push(data);
        Ok(Witness::Data(data))
    }

    fn check_schedule(&self, position: Position, ty: &Type) -> Checked<()> {
        let name = self.type_name(ty);
        match &self.kind {
            FileKind::Plugin { schedules }
                if !schedules.contains(&name) && !name.starts_with("On") =>
            {
                Err(ErrorKind::WrongSchedule { schedule: schedules.join("` / `") }.at(position))
            }
            _ if self.definitions.role_of(ty) == Some(Role::ScheduleLabel) => Ok(()),
            _ => Err(ErrorKind::SystemsNotInTuple { schedule: "Update".to_owned() }.at(position)),
        }
    }

    /// `seen` lists the components that the bundle has so far.
    fn bundle(&mut self, position: Position, ty: &Type, seen: &mut Vec<DataId>) -> Checked<Bundle> {
        if ty.kind == TypeKind::SpawnChildren {
            let children = ty
                .inner()
                .arguments
                .iter()
                .map(|child| self.bundle(position, child, &mut Vec::new()))
                .collect::<Checked<_>>()?;
            return Ok(Bundle::Children(children));
        }
        if ty.kind == TypeKind::Tuple || self.definitions.role_of(ty) == Some(Role::Bundle) {
            let fields = self.definitions.fields_of(ty, VariantIndex::FIRST);
            return Ok(Bundle::Fields(
                fields
                    .iter()
                    .map(|field| self.bundle(position, &field.ty, seen))
                    .collect::<Checked<_>>()?,
            ));
        }
        let component = self.component(position, ty)?;
        if self.definitions.of(ty.kind).is_some_and(|definition| {
            definition.has(Trait::ReadOnly) && definition.name == "Children"
        }) {
            return Err(ErrorKind::ReadOnly { name: self.type_name(ty) }.at(position));
        }
        if seen.contains(&component) {
            return Err(ErrorKind::Duplicate { name: self.type_name(ty) }.at(position));
        }
        seen.push(component);
        Ok(Bundle::Component(component))
    }

    fn plugins(&mut self, position: Position, ty: &Type) -> Checked<Plugins> {
        match (ty.kind, self.definitions.of(ty.kind)) {
            (TypeKind::Tuple, _) => Ok(Plugins::Tuple(
                ty.arguments
                    .iter()
                    .map(|part| self.plugins(position, part))
                    .collect::<Checked<_>>()?,
            )),
            (TypeKind::Closure(_), _)
                if ty.arguments.len() == 2 && self.type_name(&ty.inner()) == "&mut App" =>
            {
                Ok(Plugins::Function)
            }
            (_, Some(definition))
                if let Some(Callee::Function(build)) = definition.implementation(Trait::Plugin) =>
            {
                Ok(Plugins::Build(build))
            }
            (_, Some(definition)) if definition.has(Trait::Plugin) => {
                Ok(Plugins::Library(definition.name.clone()))
            }
            _ => Err(ErrorKind::NotAPlugin { name: self.function_name(ty) }.at(position)),
        }
    }

    fn function_name(&self, ty: &Type) -> String {
        if let TypeKind::Closure(Some(id)) = ty.kind {
            self.labels[id].name.clone()
        } else {
            self.type_name(ty)
        }
    }

    fn systems(&mut self, position: Position, kind: WitnessKind, ty: &Type) -> Checked<Systems> {
        let may_be_several = matches!(kind, WitnessKind::Systems | WitnessKind::Sets);
        match ty.kind {
            TypeKind::ScheduleConfigs if may_be_several => return Ok(Systems::Configured),
            TypeKind::Condition if kind == WitnessKind::Condition => {
                return Ok(Systems::Configured);
            }
            TypeKind::Tuple if may_be_several && !ty.is_unit() => {
                return Ok(Systems::Tuple(
                    ty.arguments
                        .iter()
                        .map(|part| self.systems(position, kind, part))
                        .collect::<Checked<_>>()?,
                ));
            }
            _ if may_be_several && self.definitions.role_of(ty) == Some(Role::SystemSet) => {
                return Ok(Systems::Set(ty.clone()));
            }
            _ => {}
        }
        let signature = self.system_signature(position, ty)?;
        let name = self.function_name(ty);
        let observed = signature
            .parameters
            .iter()
            .filter(|(_, parameter)| matches!(parameter, SystemParameter::On(_)))
            .count();
        let is_observer = kind == WitnessKind::Observer;
        let has_effects = signature.has_parameter(|parameter| {
            !parameter.writes().is_empty() || matches!(parameter, SystemParameter::Commands)
        });
        let error = match kind {
            WitnessKind::Sets => None,
            _ if observed != usize::from(is_observer)
                || signature.trigger().is_some() != is_observer =>
            {
                Some(ErrorKind::InvalidObserver { name })
            }
            WitnessKind::Condition => {
                let result = &signature.result;
                let answer = if result.kind == TypeKind::Result { &result.inner() } else { result };
                (has_effects || *answer != Type::bool()).then_some(ErrorKind::InvalidCondition)
            }
            _ if signature.result.is_unit()
                || (signature.result.kind == TypeKind::Result
                    && signature.result.inner().is_unit()) =>
            {
                None
            }
            _ => Some(ErrorKind::SystemReturnsValue { name }),
        };
        error.map_or(Ok(Systems::Function(Arc::new(signature))), |error| Err(error.at(position)))
    }

    /// The host's own systems cannot be named, so an unknown one is answered with the host's sets.
    pub fn check_order_target(&mut self, path: &syn::Path) -> Checked<()> {
        let Err(error) = self.resolve_path(path) else { return Ok(()) };
        let sets = self
            .definitions
            .types
            .values()
            .filter(|known| known.host().is_some() && known.role == Some(Role::SystemSet));
        let names: Vec<_> = sets
            .flat_map(|set| {
                set.variants.iter().map(|variant| format!("`{}::{}`", set.name, variant.name))
            })
            .collect();
        Err(if names.is_empty() {
            error
        } else {
            ErrorKind::UnknownSet { name: last_name(path), sets: names.join(", ") }
                .at(Position::of(path))
        })
    }
}
