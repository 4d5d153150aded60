// A timed quiz, with a menu bar, a pause that is a sub-state, and a computed state.
use bevy::{ecs::system::SystemParam, prelude::*, window::PresentMode};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

const QUESTIONS: [(&str, [&str; 3], usize); 3] = [
    ("What holds data?", ["A system", "A component", "A schedule"], 1),
    ("What is only an id?", ["An entity", "A query", "A plugin"], 0),
    ("What exists once?", ["A bundle", "A message", "A resource"], 2),
];

#[derive(States, Default, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Menu,
    Question(usize),
    Results,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct InQuiz;

impl ComputedStates for InQuiz {
    type SourceStates = Screen;

    fn compute(screen: Screen) -> Option<Self> {
        matches!(screen, Screen::Question(_)).then_some(InQuiz)
    }
}

#[derive(SubStates, Default, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Question(_))]
enum Clock {
    #[default]
    Running,
    Paused,
}

#[derive(Resource, Default)]
struct Score {
    right: u32,
    seconds: f32,
}

#[derive(Component)]
struct Answer {
    text: &'static str,
    is_right: bool,
}

#[derive(SystemParam)]
struct Quiz<'w, 's> {
    commands: Commands<'w, 's>,
    screen: Res<'w, State<Screen>>,
    next: ResMut<'w, NextState<Screen>>,
    score: ResMut<'w, Score>,
}

impl Quiz<'_, '_> {
    fn answer(&mut self, is_right: bool) {
        self.score.right += u32::from(is_right);
        if let Screen::Question(number) = *self.screen.get() {
            let is_last = number + 1 == QUESTIONS.len();
            self.next.set(if is_last { Screen::Results } else { Screen::Question(number + 1) });
        }
    }
}

fn main() {
    let window = Window {
        title: "Quiz".into(),
        present_mode: PresentMode::AutoVsync,
        prevent_default_event_handling: false,
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins(EguiPlugin::default())
        .init_state::<Screen>()
        .add_sub_state::<Clock>()
        .add_computed_state::<InQuiz>()
        .init_resource::<Score>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn(Camera2d);
        })
        .add_systems(OnEnter(Screen::Question(0)), || println!("first question"))
        .add_systems(OnExit(Screen::Question(2)), || println!("last question done"))
        .add_systems(OnEnter(InQuiz), spawn_answers)
        .add_systems(OnEnter(Clock::Running), || println!("clock runs"))
        .add_systems(OnExit(Clock::Running), || println!("clock stops"))
        .add_systems(
            Update,
            (
                report,
                toggle_pause.run_if(state_exists::<Clock>),
                count_time.run_if(in_state(Clock::Running)),
            )
                .chain(),
        )
        .add_systems(Update, enlarge_text.run_if(run_once))
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn spawn_answers(mut commands: Commands, screen: Res<State<Screen>>) {
    let Screen::Question(number) = **screen else { return };
    let (_, answers, right) = QUESTIONS[number];
    for (index, text) in answers.into_iter().enumerate() {
        commands.spawn((Answer { text, is_right: index == right }, DespawnOnExit(**screen)));
    }
}

fn report(
    mut transitions: MessageReader<StateTransitionEvent<Clock>>,
    mut removed: RemovedComponents<Answer>,
) {
    for transition in transitions.read().filter(|change| change.exited != change.entered) {
        println!("{:?} to {:?}", transition.exited, transition.entered);
    }
    if !removed.is_empty() {
        println!("{} answers are gone", removed.read().count());
    }
}

fn toggle_pause(
    mut keys: ResMut<ButtonInput<KeyCode>>,
    (clock, mut next): (Res<State<Clock>>, ResMut<NextState<Clock>>),
) {
    if keys.clear_just_pressed(KeyCode::KeyP) {
        next.set(if *clock == Clock::Paused { Clock::Running } else { Clock::Paused });
    }
    assert!(!keys.just_pressed(KeyCode::KeyP));
}

fn count_time(time: Res<Time>, mut score: ResMut<Score>) {
    score.seconds += time.delta_secs();
}

fn start(mut quiz: Quiz, mut rounds: Local<u32>) {
    *rounds += 1;
    println!("round {}", *rounds);
    *quiz.score = Score::default();
    quiz.next.set(Screen::Question(0));
}

fn enlarge_text(mut contexts: EguiContexts) -> Result {
    contexts.ctx_mut()?.all_styles_mut(|style| {
        for font in style.text_styles.values_mut() {
            font.size *= 1.5;
        }
        style.text_styles.insert(egui::TextStyle::Heading, egui::FontId::proportional(40.0));
    });
    Ok(())
}

fn draw(
    mut contexts: EguiContexts,
    mut quiz: Quiz,
    clock: Option<Res<State<Clock>>>,
    answers: Query<&Answer>,
    window: Single<&Window>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background());
    let mut root = egui::Ui::new(ctx.clone(), "root".into(), builder.max_rect(ctx.viewport_rect()));
    egui::Panel::top("bar").show(&mut root, |ui| {
        egui::MenuBar::new().ui(ui, |ui| {
            if ui.button("New quiz").clicked() {
                quiz.commands.run_system_cached(start);
            }
            ui.label(format!("{:.2} s", quiz.score.seconds));
            if let Some(pointer) = window.cursor_position() {
                ui.label(format!("Pointer at {:.0}, {:.0}", pointer.x, pointer.y));
            }
        });
    });
    egui::CentralPanel::default().show(&mut root, |ui| match **quiz.screen {
        Screen::Menu => drop(ui.heading("Three questions")),
        Screen::Results => drop(ui.heading(format!("{} of 3", quiz.score.right))),
        Screen::Question(number) => {
            ui.heading(QUESTIONS[number].0);
            let is_running = clock.is_some_and(|clock| *clock.get() == Clock::Running);
            for answer in &answers {
                if ui.add_enabled(is_running, egui::Button::new(answer.text)).clicked() {
                    quiz.answer(answer.is_right);
                }
            }
        }
    });
    Ok(())
}
