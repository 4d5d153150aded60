//! Bevy's common run conditions. They are written in the Rust that a script may use.

use crate::library::Section;

const ECS: &str = "
    #[prelude] fn run_once(mut has_run: Local<bool>) -> bool {
        let is_first = !*has_run;
        *has_run = true;
        is_first
    }

    #[prelude] fn resource_exists<T>(resource: Option<Res<T>>) -> bool { resource.is_some() }

    #[prelude] fn resource_added<T>(resource: Option<Res<T>>) -> bool {
        match resource { Some(resource) => resource.is_added(), None => false }
    }

    #[prelude] fn resource_changed<T>(resource: Res<T>) -> bool { resource.is_changed() }

    #[prelude] fn resource_exists_and_changed<T>(resource: Option<Res<T>>) -> bool {
        match resource { Some(resource) => resource.is_changed(), None => false }
    }

    #[prelude] fn resource_removed<T>(resource: Option<Res<T>>, mut existed: Local<bool>) -> bool {
        let is_removed = *existed && resource.is_none();
        *existed = resource.is_some();
        is_removed
    }

    #[prelude] fn resource_changed_or_removed<T>(resource: Option<Res<T>>, mut existed: Local<bool>) -> bool {
        let holds = match &resource { Some(resource) => resource.is_changed(), None => *existed };
        *existed = resource.is_some();
        holds
    }

    #[prelude] fn any_component_removed<T>(mut removed: RemovedComponents<T>) -> bool {
        removed.read().count() > 0
    }

    #[prelude] fn resource_equals<T>(value: T) -> impl FnMut(Res<T>) -> bool {
        move |resource: Res<T>| *resource == value
    }

    #[prelude] fn resource_exists_and_equals<T>(value: T) -> impl FnMut(Option<Res<T>>) -> bool {
        move |resource: Option<Res<T>>| match resource { Some(resource) => *resource == value, None => false }
    }

    #[prelude] fn any_with_component<T>(query: Query<(), With<T>>) -> bool { !query.is_empty() }

    #[prelude] fn any_match_filter<T>(query: Query<(), T>) -> bool { !query.is_empty() }

    #[prelude] fn on_message<T>(mut reader: MessageReader<T>) -> bool { reader.read().count() > 0 }
";

const STATE: &str = "
    #[prelude] fn in_state<S>(state: S) -> impl FnMut(Option<Res<State<S>>>) -> bool {
        move |current: Option<Res<State<S>>>| match current { Some(current) => *current.get() == state, None => false }
    }

    #[prelude] fn state_exists<S>(current: Option<Res<State<S>>>) -> bool { current.is_some() }

    #[prelude] fn state_changed<S>(current: Option<Res<State<S>>>) -> bool {
        match current { Some(current) => current.is_changed(), None => false }
    }
";

const TIME: &str = "
    fn on_timer(duration: std::time::Duration) -> impl FnMut(Res<Time>) -> bool {
        let mut timer = Timer::new(duration, TimerMode::Repeating);
        move |time: Res<Time>| timer.tick(time.delta()).just_finished()
    }

    fn on_real_timer(duration: std::time::Duration) -> impl FnMut(Res<Time<Real>>) -> bool {
        let mut timer = Timer::new(duration, TimerMode::Repeating);
        move |time: Res<Time<Real>>| timer.tick(time.delta()).just_finished()
    }

    fn once_after_delay(duration: std::time::Duration) -> impl FnMut(Res<Time>) -> bool {
        let mut timer = Timer::new(duration, TimerMode::Once);
        move |time: Res<Time>| timer.tick(time.delta()).just_finished()
    }

    fn repeating_after_delay(duration: std::time::Duration) -> impl FnMut(Res<Time>) -> bool {
        let mut timer = Timer::new(duration, TimerMode::Once);
        move |time: Res<Time>| timer.tick(time.delta()).is_finished()
    }

    fn paused(time: Res<Time<Virtual>>) -> bool { time.is_paused() }
";

const INPUT: &str = "
    fn input_pressed<T>(button: T) -> impl FnMut(Res<ButtonInput<T>>) -> bool {
        move |input: Res<ButtonInput<T>>| input.pressed(button)
    }

    fn input_just_pressed<T>(button: T) -> impl FnMut(Res<ButtonInput<T>>) -> bool {
        move |input: Res<ButtonInput<T>>| input.just_pressed(button)
    }

    fn input_just_released<T>(button: T) -> impl FnMut(Res<ButtonInput<T>>) -> bool {
        move |input: Res<ButtonInput<T>>| input.just_released(button)
    }

    fn input_toggle_active<T>(at_first: bool, button: T) -> impl FnMut(Res<ButtonInput<T>>) -> bool {
        let mut is_active = at_first;
        move |input: Res<ButtonInput<T>>| {
            is_active = is_active != input.just_pressed(button);
            is_active
        }
    }
";

pub const SECTION: Section = Section {
    title: "Run conditions",
    crate_name: "bevy",
    types: &[
        ("ecs::schedule::common_conditions", ECS),
        ("state::condition", STATE),
        ("time::common_conditions", TIME),
        ("input::common_conditions", INPUT),
    ],
    functions: &[],
    formats: &[],
};
