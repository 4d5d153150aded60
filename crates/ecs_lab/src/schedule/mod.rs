//! The watched schedule: what is in it, and running it one system at a time.
//!
//! Bevy runs a schedule whole, and asks every run condition each time. So to stop between two
//! systems, the lab *borrows* them: it has Bevy rebuild the schedule, and during the build swaps
//! each system for one that does nothing. The [`Stepper`] then does what Bevy's single-threaded
//! executor would, in the same order. Another rebuild gives the systems back.

mod bookmark;
mod borrow;
mod build_pass;
mod info;
mod stepper;
mod system_info;

pub use self::{
    bookmark::Bookmark,
    borrow::{borrow_systems, give_back_systems},
    build_pass::{OutsideSystems, watch},
    info::{ScheduleInfo, UnorderedPair},
    stepper::{Outcome, Stepper},
    system_info::SystemInfo,
};
