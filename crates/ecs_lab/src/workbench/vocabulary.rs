//! What a script may say of the app, beyond what reflection tells.

use std::{any::TypeId, sync::Arc};

use bevy::{
    ecs::schedule::InternedSystemSet,
    prelude::*,
    reflect::{TypeInfo, Typed},
    utils::prelude::DebugName,
};

/// The app's methods, fields and system sets, for scripts to use.
///
/// A script can already name every type of the app's that is registered for reflection, with its
/// fields and variants. A component needs `#[reflect(Component)]`, and a resource
/// `#[reflect(Resource)]`.
#[derive(Resource, Clone, Default)]
pub struct Vocabulary {
    pub(super) functions: Vec<Arc<HostFunction>>,
    pub(super) fields: Vec<HostField>,
    pub(super) wrappers: Vec<TypeId>,
    pub(super) sets: Vec<(String, InternedSystemSet)>,
}

type Arguments<'a> = &'a [Box<dyn PartialReflect>];
type Call = dyn Fn(Arguments) -> Option<Box<dyn PartialReflect>> + Send + Sync;

pub struct HostFunction {
    pub owner: TypeId,
    pub name: &'static str,
    pub style: CallStyle,
    pub parameters: Vec<&'static TypeInfo>,
    pub result: &'static TypeInfo,
    pub call: Box<Call>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CallStyle {
    Plain,
    /// Its `Vec` stands for an iterator.
    Iterator,
    /// Its result is the new value of its first argument.
    Changing,
}

type Reach = dyn Fn(&mut dyn Reflect) -> Option<&mut dyn Reflect> + Send + Sync;

#[derive(Clone)]
pub struct HostField {
    pub owner: TypeId,
    pub name: &'static str,
    pub info: &'static TypeInfo,
    pub reach: Arc<Reach>,
}

/// A function or a closure of one to three reflected values, which returns another.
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
    /// Adds `T::name`. If its first parameter is a `T`, it is a method too. One named `to_string`
    /// lets `{}` print a `T`, and one named `as` lets a `T` be cast to an integer.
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
        self.add(TypeId::of::<T>(), name, CallStyle::Changing, function)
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
        self.functions.push(Arc::new(HostFunction {
            owner,
            name,
            style,
            parameters,
            result,
            call,
        }));
        self
    }

    /// Adds a field of an opaque type. Add them all, in order, and give it `#[reflect(Default)]`.
    pub fn field<T: Reflect, F: Reflect + Typed>(
        &mut self,
        name: &'static str,
        reach: fn(&mut T) -> &mut F,
    ) -> &mut Self {
        let reach: Arc<Reach> = Arc::new(move |owner| Some(reach(owner.downcast_mut()?)));
        self.fields.push(HostField { owner: TypeId::of::<T>(), name, info: F::type_info(), reach });
        self
    }

    /// Says that `T` derives `Deref`, and so has the fields and methods of what it wraps.
    pub fn wrapper<T: 'static>(&mut self) -> &mut Self {
        self.wrappers.push(TypeId::of::<T>());
        self
    }

    /// Adds a variant of an enum of system sets, for scripts to be ordered against.
    pub fn set<S: SystemSet>(&mut self, set: S) -> &mut Self {
        self.sets
            .push((format!("{}::{set:?}", DebugName::type_name::<S>().shortname()), set.intern()));
        self
    }

    /// What every app has.
    pub(super) fn standard() -> Self {
        let mut vocabulary = Self::default();
        vocabulary
            .function::<Time, _>("delta_secs", |time: Time| time.delta_secs())
            .function::<Time, _>("elapsed_secs", |time: Time| time.elapsed_secs())
            .function::<Time, _>("delta_secs_f64", |time: Time| time.delta_secs_f64())
            .function::<Time, _>("elapsed_secs_f64", |time: Time| time.elapsed_secs_f64())
            .function::<Name, _>("new", |name: String| Name::new(name))
            .function::<Name, _>("as_str", |name: Name| name.to_string())
            .function::<Name, _>("to_string", |name: Name| name.to_string())
            .function::<ChildOf, _>("parent", |child_of: ChildOf| child_of.parent())
            .iterator::<Children, _>("iter", |children: Children| children.to_vec())
            .wrapper::<Children>();
        vocabulary
    }

    pub(super) fn functions_of(&self, owner: TypeId) -> impl Iterator<Item = &Arc<HostFunction>> {
        self.functions.iter().filter(move |function| function.owner == owner)
    }

    pub(super) fn fields_of(&self, owner: TypeId) -> impl Iterator<Item = &HostField> {
        self.fields.iter().filter(move |field| field.owner == owner)
    }
}
