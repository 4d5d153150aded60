//! What the parameters of a system ask of the World.

use crate::{
    check::{Checked, Checker},
    diagnostics::{ErrorKind, Position},
    ir::*,
};

impl Checker<'_> {
    /// Checks that Bevy can supply every parameter of a function or a closure of this type.
    pub(super) fn system_signature(
        &mut self,
        position: Position,
        function: &Type,
    ) -> Checked<SystemSignature> {
        let (TypeKind::Closure(id), Some((result, types))) =
            (function.kind, function.arguments.split_last())
        else {
            return Err(ErrorKind::NotASystem { name: self.type_name(function) }.at(position));
        };
        let mut parameters = Vec::new();
        for (index, ty) in types.iter().enumerate() {
            let position = id
                .and_then(|id| self.labels[id].parameter_positions.get(index).copied())
                .unwrap_or(position);
            parameters.push((position, self.system_parameter(position, ty)?));
        }
        let gives_nothing = result.kind == TypeKind::Never || result.kind.is_variable();
        Ok(SystemSignature {
            parameters,
            result: if gives_nothing { Type::unit() } else { result.clone() },
        })
    }

    /// Checks a parameter of any function, if its type is one of Bevy's.
    pub fn check_if_system_parameter(&mut self, position: Position, ty: &Type) -> Checked<()> {
        use TypeKind::*;
        match ty.kind {
            _ if ty.contains(&TypeKind::is_variable) => Ok(()),
            Query | Single | Res | ResMut | MessageReader | MessageWriter | On => {
                self.system_parameter(position, ty).map(drop)
            }
            Ref | RefMut => self.check_if_system_parameter(position, &ty.inner()),
            _ => Ok(()),
        }
    }

    fn system_parameter(&mut self, position: Position, ty: &Type) -> Checked<SystemParameter> {
        let inner = ty.inner();
        let query = |checker: &mut Self, count| {
            checker.query_terms(position, ty).map(|[data, filter]| SystemParameter::Query {
                data,
                filter,
                count,
            })
        };
        Ok(match ty.kind {
            TypeKind::Commands => SystemParameter::Commands,
            TypeKind::Query => query(self, MatchCount::Any)?,
            TypeKind::Single => query(self, MatchCount::One)?,
            TypeKind::Populated => query(self, MatchCount::AtLeastOne)?,
            TypeKind::Res => SystemParameter::Res(self.resource(position, &inner)?),
            TypeKind::ResMut => SystemParameter::ResMut(self.resource(position, &inner)?),
            TypeKind::Option if inner.kind.is_pointer() && !inner.kind.is_reference() => {
                SystemParameter::Optional(Box::new(self.system_parameter(position, &inner)?))
            }
            TypeKind::ParamSet if inner.kind == TypeKind::Tuple => SystemParameter::Set(
                inner
                    .arguments
                    .iter()
                    .map(|part| self.system_parameter(position, part))
                    .collect::<Checked<_>>()?,
            ),
            TypeKind::MessageReader => {
                SystemParameter::MessageReader(self.with_role(position, &inner, Role::Message)?)
            }
            TypeKind::MessageWriter => {
                SystemParameter::MessageWriter(self.with_role(position, &inner, Role::Message)?)
            }
            TypeKind::On => SystemParameter::On(self.trigger(position, ty)?),
            TypeKind::Local => self
                .check_trait(position, &inner, Trait::Default)
                .map(|()| SystemParameter::Local(inner))?,
            TypeKind::Variable(_) => return Err(ErrorKind::NeedsAnnotation.at(position)),
            _ if self.definitions.library_type("bevy", "RemovedComponents") == Some(ty.kind) => {
                self.component(position, &inner)?;
                SystemParameter::MessageReader(self.definitions.data_id(
                    ty,
                    Role::Message,
                    position,
                ))
            }
            _ if self.is_group_of_parameters(ty) => SystemParameter::Group(
                self.definitions
                    .fields_of(ty, VariantIndex::FIRST)
                    .iter()
                    .map(|field| self.system_parameter(position, &field.ty))
                    .collect::<Checked<_>>()?,
            ),
            _ if self.definitions.role_of(ty) == Some(Role::SystemParam) => {
                SystemParameter::Unwrapped(self.definitions.data_id(
                    ty,
                    Role::SystemParam,
                    position,
                ))
            }
            _ => return Err(self.not_a_parameter(ty).at(position)),
        })
    }

    fn is_group_of_parameters(&self, ty: &Type) -> bool {
        self.definitions.of(ty.kind).map_or(ty.kind == TypeKind::Tuple, |definition| {
            definition.is_from_script() && definition.role == Some(Role::SystemParam)
        })
    }

    fn trigger(&mut self, position: Position, on: &Type) -> Checked<Trigger> {
        match (on.inner().kind, on.argument(1)) {
            (TypeKind::Lifecycle(_), components) if components.kind == TypeKind::Tuple => {
                Err(ErrorKind::unsupported(self.type_name(on)).at(position))
            }
            (TypeKind::Lifecycle(event), component) => {
                Ok(Trigger::Lifecycle { event, component: self.component(position, &component)? })
            }
            (_, component) if component.is_unit() => {
                Ok(Trigger::Event(self.event(position, &on.inner())?))
            }
            _ => Err(ErrorKind::unsupported(self.type_name(on)).at(position)),
        }
    }

    fn not_a_parameter(&self, ty: &Type) -> ErrorKind {
        let data = if ty.kind.is_pointer() { ty.inner() } else { ty.clone() };
        let mut parameter = self
            .parameter_for(&self.type_name(&data))
            .unwrap_or_else(|| "items: Query<…>".to_owned());
        if ty.kind == TypeKind::RefMut {
            parameter = parameter.replace("Res<", "ResMut<").replace("<&", "<&mut ");
        }
        ErrorKind::NotAParameter { name: self.type_name(ty), parameter }
    }

    /// Returns the id of `ty`, which must be a resource.
    pub(super) fn resource(&mut self, position: Position, ty: &Type) -> Checked<DataId> {
        let name = self.type_name(ty);
        let error = match (ty.kind, self.definitions.role_of(ty)) {
            _ if ty.contains(&TypeKind::is_variable) => ErrorKind::NeedsAnnotation,
            (TypeKind::State, _) => return Ok(self.state_type(position, &ty.inner())?.current),
            (TypeKind::NextState, _) => return Ok(self.state_type(position, &ty.inner())?.next),
            (TypeKind::Result, _) if let Some(path) = self.host_result() => {
                ErrorKind::PreludeResult { path }
            }
            (_, Some(Role::Resource)) => {
                return Ok(self.definitions.data_id(ty, Role::Resource, position));
            }
            (_, Some(Role::Component)) => ErrorKind::IsAComponent { name },
            (_, Some(Role::States)) => ErrorKind::NotAParameter {
                name: format!("Res<{name}>"),
                parameter: format!("Res<State<{name}>>"),
            },
            _ => ErrorKind::NotAResource { name },
        };
        Err(error.at(position))
    }

    /// Returns the id of `ty`, which must derive the trait of `role`.
    pub(super) fn with_role(
        &mut self,
        position: Position,
        ty: &Type,
        role: Role,
    ) -> Checked<DataId> {
        self.check_role(position, ty, role).map(|()| self.definitions.data_id(ty, role, position))
    }

    pub(super) fn check_role(&self, position: Position, ty: &Type, role: Role) -> Checked<()> {
        if self.definitions.role_of(ty) == Some(role) {
            return Ok(());
        }
        Err(ErrorKind::NeedsDerive { name: self.type_name(ty), what: format!("{role:?}") }
            .at(position))
    }

    pub(super) fn event(&mut self, position: Position, ty: &Type) -> Checked<DataId> {
        let is_for_entity = self.definitions.role_of(ty) == Some(Role::EntityEvent);
        self.with_role(position, ty, if is_for_entity { Role::EntityEvent } else { Role::Event })
    }

    pub(super) fn state_type(&mut self, position: Position, ty: &Type) -> Checked<StateType> {
        self.check_role(position, ty, Role::States)?;
        let position =
            self.definitions.of(ty.kind).map_or(position, |definition| definition.position);
        let [current, next] = [TypeKind::State, TypeKind::NextState]
            .map(|kind| self.definitions.data_id(&kind.of([ty.clone()]), Role::Resource, position));
        Ok(StateType { current, next })
    }
}
