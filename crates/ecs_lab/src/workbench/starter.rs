//! A first file for the workbench, made from the app's own types and systems.

use std::any::TypeId;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use crate::{
    data_kind::{DataKind, Role},
    schedule::{Stepper, SystemInfo, is_state_schedule},
    world::View,
};

/// The file may import the app's items by any path, so it takes them all to be at the root.
const ROOT: &str = "crate";

/// The file prints one of the app's components, and lists in a comment what else code can name.
pub fn generate(view: View) -> String {
    let usable: Vec<_> = view.scope.kinds.iter().filter(|kind| is_usable(view, kind)).collect();
    let mut text = "//! A first system for this game.\n".to_owned();
    text += &comment_on(&usable, Role::Component, "Components");
    text += &comment_on(&usable, Role::Resource, "Resources");
    text += "// To add a type, derive `Reflect`, with\n";
    text += "// `#[reflect(Component)]` or `Resource`.\n\n";

    let mut printable = usable.clone();
    printable.retain(|kind| kind.is_component() && !kind.is_marker);
    let writer = find_writer(view, &printable);
    // The component that is most worth printing is one that a system writes.
    let kind = writer.map(|(_, kind)| kind).or(printable.first().copied());
    let component = kind.map_or("Name", |kind| &kind.name);

    text += "use bevy::prelude::*;\n";
    if kind.is_some_and(|kind| kind.is_host_type) {
        text += &format!("use {ROOT}::{component};\n");
    }
    let mut schedule = view.world.resource::<Stepper>().schedule;
    let mut order = String::new();
    if let Some((system, _)) = writer {
        text += &format!("use {ROOT}::{};\n", system.name);
        schedule = system.schedule;
        order = format!(".after({})", system.name);
    }
    text + &format!(
        r#"
fn report(
    time: Res<Time>,
    mut seconds: Local<f32>,
    query: Query<(Entity, &{component})>,
) {{
    *seconds += time.delta_secs();
    if *seconds < 1.0 {{
        return;
    }}
    *seconds = 0.0;
    for (entity, value) in query.iter().take(3) {{
        println!("{{entity}}: {{value:?}}");
    }}
}}

pub fn plugin(app: &mut App) {{
    app.add_systems({schedule:?}, report{order});
}}
"#
    )
}

/// Lists the names of the `kinds` that have this `role`, in lines that fit the editor.
fn comment_on(kinds: &[&DataKind], role: Role, title: &str) -> String {
    let names: Vec<_> =
        kinds.iter().filter(|kind| kind.role == role).map(|kind| &*kind.name).collect();
    let lines: String = names.chunks(3).map(|line| format!("//   {}\n", line.join(", "))).collect();
    if names.is_empty() { lines } else { format!("// {title}:\n{lines}") }
}

/// The first system that writes one of `kinds` and that code can follow, with the kind that it writes.
fn find_writer<'a>(
    view: View<'a>,
    kinds: &[&'a DataKind],
) -> Option<(&'a SystemInfo, &'a DataKind)> {
    for system in &view.world.resource::<Stepper>().info.systems {
        let written = kinds.iter().find(|kind| system.writes.contains(kind));
        if let Some(kind) = written.filter(|_| can_follow(view, system)) {
            return Some((system, kind));
        }
    }
    None
}

/// Whether code can name this component or resource.
fn is_usable(view: View, kind: &DataKind) -> bool {
    let registry = view.world.resource::<AppTypeRegistry>().read();
    let is_reflected = |id: TypeId| registry.get_type_data::<ReflectComponent>(id).is_some();
    let is_own = kind.is_host_type && is_identifier(&kind.name);
    kind.is::<Transform>() || (is_own && kind.type_id.is_some_and(is_reflected))
}

/// Whether code can be ordered after this system: it is a plain function, added once, and not to a state's schedule.
fn can_follow(view: View, system: &SystemInfo) -> bool {
    let all = &view.world.resource::<Stepper>().info.systems;
    !system.is_engine
        && is_identifier(&system.name)
        && !is_state_schedule(system.schedule)
        && system.schedule != StateTransition.intern()
        && all.iter().filter(|other| other.name == system.name).count() == 1
}

fn is_identifier(name: &str) -> bool {
    name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}
