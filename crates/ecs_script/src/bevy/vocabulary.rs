//! What a script can use of the host app, beyond what reflection reveals.

use std::{any::TypeId, sync::Arc};

use bevy::{
    ecs::schedule::{InternedScheduleLabel, InternedSystemSet, ScheduleLabel},
    prelude::*,
    reflect::{TypeInfo, Typed},
    utils::prelude::DebugName,
};

use crate::ir::CallStyle;

/// The host app's methods, fields and system sets that scripts may use.
///
/// A script can already name every type of the app that is registered for reflection, with its
/// fields and variants. A component needs `#[reflect(Component)]`, and a resource needs
/// `#[reflect(Resource)]`.
#[derive(Resource, Clone, Default)]
pub struct Vocabulary {
    pub(super) functions: Vec<Arc<ReflectedFunction>>,
    fields: Vec<OpaqueField>,
    pub(super) wrappers: Vec<TypeId>,
    pub(super) sets: Vec<(String, InternedSystemSet)>,
    pub(super) systems: Vec<HostSystem>,
    pub(super) schedules: Vec<InternedScheduleLabel>,
}

/// One of the host's systems, which a script can be ordered against.
#[derive(Clone)]
pub struct HostSystem {
    pub path: String,
    pub name: String,
    pub set: InternedSystemSet,
}

type Arguments<'a> = &'a [Box<dyn PartialReflect>];
type Call = dyn Fn(Arguments) -> Option<Box<dyn PartialReflect>> + Send + Sync;
type Accessor = dyn Fn(&mut dyn Reflect) -> Option<&mut dyn Reflect> + Send + Sync;

pub struct ReflectedFunction {
    pub owner: TypeId,
    pub name: &'static str,
    pub style: CallStyle,
    pub parameters: Vec<&'static TypeInfo>,
    pub result: &'static TypeInfo,
    pub call: Box<Call>,
}

/// A field of a type that reflection cannot see into.
#[derive(Clone)]
pub struct OpaqueField {
    owner: TypeId,
    pub name: &'static str,
    pub info: &'static TypeInfo,
    pub accessor: Arc<Accessor>,
}

/// A function or a closure that takes one to three reflected values, and returns another.
pub trait ScriptFunction<Marker>: Send + Sync + 'static {
    #[doc(hidden)]
    fn signature() -> (Vec<&'static TypeInfo>, &'static TypeInfo);
    #[doc(hidden)]
    fn call(&self, arguments: Arguments) -> Option<Box<dyn PartialReflect>>;
}

macro_rules! script_function {
    ($($parameter:ident $index:literal),*) => {
        impl<F, R, $($parameter),*> ScriptFunction<fn($($parameter),*) -> R> for F
        where
            F: Fn($($parameter),*) -> R + Send + Sync + 'static,
            R: Reflect + Typed,
            $($parameter: FromReflect + Typed),*
        {
            fn signature() -> (Vec<&'static TypeInfo>, &'static TypeInfo) {
                (vec![$($parameter::type_info()),*], R::type_info())
            }

            fn call(&self, arguments: Arguments) -> Option<Box<dyn PartialReflect>> {
                Some(Box::new(self($($parameter::from_reflect(&**arguments.get($index)?)?),*)))
            }
        }
    };
}
script_function!(A 0);
script_function!(A 0, B 1);
script_function!(A 0, B 1, C 2);

impl Vocabulary {
    /// Adds `T::name`. If its first parameter is a `T`, it is a method too. A function named
    /// `to_string` lets `{}` print a `T`, and one named `as` lets a `T` be cast to an integer.
    pub fn function<T: 'static, M>(
        &mut self,
        name: &'static str,
        function: impl ScriptFunction<M>,
    ) -> &mut Self {
        self.add(TypeId::of::<T>(), name, CallStyle::Plain, function)
    }

    /// Adds a method that returns an iterator. `function` returns its items as a `Vec`.
    pub fn iterator<T: 'static, M>(
        &mut self,
        name: &'static str,
        function: impl ScriptFunction<M>,
    ) -> &mut Self {
        self.add(TypeId::of::<T>(), name, CallStyle::Iterator, function)
    }

    /// Adds a method that takes `&mut self`. `function` takes the `T` and returns it changed.
    pub fn changing<T: 'static, M>(
        &mut self,
        name: &'static str,
        function: impl ScriptFunction<M>,
    ) -> &mut Self {
        self.add(TypeId::of::<T>(), name, CallStyle::Mutating, function)
    }

    fn add<M, F: ScriptFunction<M>>(
        &mut self,
        owner: TypeId,
        name: &'static str,
        style: CallStyle,
        function: F,
    ) -> &mut Self {
        let (parameters, result) = F::signature();
        let call = Box::new(move |arguments: Arguments| function.call(arguments));
        self.functions.push(Arc::new(ReflectedFunction {
            owner,
            name,
            style,
            parameters,
            result,
            call,
        }));
        self
    }

    /// Adds a field of an opaque type. Add all of them, in order, and give the type
    /// `#[reflect(Default)]`.
    pub fn field<T: Reflect, F: Reflect + Typed>(
        &mut self,
        name: &'static str,
        accessor: fn(&mut T) -> &mut F,
    ) -> &mut Self {
        let accessor: Arc<Accessor> = Arc::new(move |owner| Some(accessor(owner.downcast_mut()?)));
        let owner = TypeId::of::<T>();
        self.fields.push(OpaqueField { owner, name, info: F::type_info(), accessor });
        self
    }

    /// Says that `T` derives `Deref`, and so has the fields and methods of what it wraps.
    ///
    /// Reflection cannot tell which types do. Until an app names one, every tuple struct with a single
    /// field is taken to derive `Deref` and `DerefMut`.
    pub fn wrapper<T: 'static>(&mut self) -> &mut Self {
        self.wrappers.push(TypeId::of::<T>());
        self
    }

    /// Adds a variant of an enum of system sets, for scripts to be ordered against.
    pub fn set<S: SystemSet>(&mut self, set: S) -> &mut Self {
        let name = format!("{}::{set:?}", DebugName::type_name::<S>().shortname());
        self.sets.push((name, set.intern()));
        self
    }

    /// Adds a system, for plugin files to be ordered against by its function's name. It does nothing for
    /// a closure, a generic function or a name that is taken.
    pub fn system<M>(&mut self, system: impl IntoSystemSet<M>) -> &mut Self {
        let set = system.into_system_set().intern();
        let text = format!("{set:?}");
        let path = text.strip_prefix("SystemTypeSet:").unwrap_or_default();
        let is_plain = path.chars().all(|letter| letter.is_alphanumeric() || "_:".contains(letter));
        if let Some((_, name)) = path.rsplit_once("::").filter(|_| is_plain)
            && self.systems.iter().all(|known| known.name != name)
        {
            self.systems.push(HostSystem { path: path.to_owned(), name: name.to_owned(), set });
        }
        self
    }

    /// Lets a plugin file add systems to this schedule, as well as to the one that it is started in.
    pub fn schedule(&mut self, schedule: impl ScheduleLabel) -> &mut Self {
        self.schedules.push(schedule.intern());
        self
    }

    pub(super) fn fields_of(&self, owner: TypeId) -> impl Iterator<Item = &OpaqueField> {
        self.fields.iter().filter(move |field| field.owner == owner)
    }
}
