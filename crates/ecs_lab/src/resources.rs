//! Where the layers keep their resources.
//!
//! The lab's own state is in a small World of its own, [`LabResources`], and not in the World that it
//! inspects. So the public resource can hold all of that state and answer for it at once, and the lab
//! can inspect a World that it does not live in. Throughout the layers, `world` is the inspected World
//! and `lab` is the lab's resources.

use bevy::{ecs::component::Mutable, prelude::*};

use crate::translations::Notice;

/// A World in which the lab does not live has this as a resource, lent to it while the lab works there.
#[derive(Resource, Default)]
pub struct LabResources {
    own: World,
    /// What went wrong last. The panel shows it until the user dismisses it.
    pub notice: Option<Notice>,
}

impl LabResources {
    pub fn init<T: Resource + Default>(&mut self) {
        self.own.init_resource::<T>();
    }

    pub fn get<T: Resource>(&self) -> &T {
        self.own.resource()
    }

    pub fn get_mut<T: Resource<Mutability = Mutable>>(&mut self) -> &mut T {
        self.own.resource_mut::<T>().into_inner()
    }

    pub fn show_notice(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }
}

/// In the World where the lab lives, these functions lead to its resources. They reach into the public
/// resource, which no layer names.
#[derive(Resource)]
pub struct LabHome {
    pub get: fn(&World) -> &LabResources,
    pub get_mut: fn(&mut World) -> &mut LabResources,
}

/// Lets code that has the inspected World reach the lab's resources. Every access is short, because
/// the app's own systems, which the lab runs, may use the lab too.
pub trait LabAccess {
    fn lab(&self) -> &LabResources;
    fn lab_mut(&mut self) -> &mut LabResources;
}

impl LabAccess for World {
    fn lab(&self) -> &LabResources {
        match self.get_resource::<LabHome>() {
            Some(home) => (home.get)(self),
            None => self.resource(),
        }
    }

    fn lab_mut(&mut self) -> &mut LabResources {
        match self.get_resource::<LabHome>() {
            Some(home) => (home.get_mut)(self),
            None => self.resource_mut::<LabResources>().into_inner(),
        }
    }
}

/// The World that the lab inspects, when that is not the host's own.
#[derive(Resource)]
pub struct OtherWorld(pub World);

/// Runs `work` on the World that the lab in `host` inspects.
pub fn with_inspected_world(host: &mut World, work: impl FnOnce(&mut World)) {
    if !host.contains_resource::<OtherWorld>() {
        return work(host);
    }
    host.resource_scope(|host, mut other: Mut<OtherWorld>| {
        std::mem::swap(host.lab_mut(), other.0.lab_mut());
        work(&mut other.0);
        std::mem::swap(host.lab_mut(), other.0.lab_mut());
    });
}

/// Tells the layers above that something has happened, and lets their observers finish reacting to it.
pub fn notify<'a>(world: &mut World, event: impl Event<Trigger<'a>: Default>) {
    world.trigger(event);
    world.flush();
}
