// Snake. Arrow keys to steer, Space to start.
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

const GRID: i32 = 12;
const TILE: f32 = 22.0;

#[derive(States, Default, Debug, Clone, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Menu,
    Playing,
    GameOver,
}

#[derive(Component, Clone, Copy, PartialEq)]
struct Position(IVec2);

#[derive(Component)]
struct Head {
    direction: IVec2,
}

#[derive(Component)]
struct Segment;

#[derive(Component)]
struct Food;

#[derive(Resource, Default, Deref, DerefMut)]
struct Body(Vec<Entity>);

#[derive(Resource, Default)]
struct Score(u32);

#[derive(Resource)]
struct MoveTimer(Timer);

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_plugins(EguiPlugin::default())
        .init_state::<Screen>()
        .init_resource::<Body>()
        .init_resource::<Score>()
        .insert_resource(MoveTimer(Timer::from_seconds(0.25, TimerMode::Repeating)))
        .add_systems(Startup, setup)
        .add_systems(OnEnter(Screen::Playing), new_game)
        .add_systems(Update, start.run_if(not(in_state(Screen::Playing))))
        .add_systems(Update, (steer, slither).chain().run_if(in_state(Screen::Playing)))
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn setup(mut commands: Commands) {
    commands.spawn(Camera2d);
}

fn start(keys: Res<ButtonInput<KeyCode>>, mut next: ResMut<NextState<Screen>>) {
    if keys.just_pressed(KeyCode::Space) {
        next.set(Screen::Playing);
    }
}

fn new_game(
    mut commands: Commands,
    mut body: ResMut<Body>,
    mut score: ResMut<Score>,
    mut timer: ResMut<MoveTimer>,
) {
    body.clear();
    score.0 = 0;
    timer.0.reset();
    commands.spawn((
        Head { direction: IVec2::X },
        Position(IVec2::new(2, 6)),
        DespawnOnExit(Screen::Playing),
    ));
    commands.spawn((Food, Position(IVec2::new(4, 6)), DespawnOnExit(Screen::Playing)));
}

fn steer(keys: Res<ButtonInput<KeyCode>>, mut head: Single<&mut Head>) {
    for key in keys.get_just_pressed() {
        let wanted = match key {
            KeyCode::ArrowUp | KeyCode::KeyW => IVec2::NEG_Y,
            KeyCode::ArrowDown | KeyCode::KeyS => IVec2::Y,
            KeyCode::ArrowLeft | KeyCode::KeyA => IVec2::NEG_X,
            KeyCode::ArrowRight | KeyCode::KeyD => IVec2::X,
            _ => continue,
        };
        if wanted != -head.direction {
            head.direction = wanted;
        }
    }
}

fn slither(
    mut commands: Commands,
    time: Res<Time>,
    mut timer: ResMut<MoveTimer>,
    head: Single<(&Head, &mut Position)>,
    mut food: Single<&mut Position, (With<Food>, Without<Head>)>,
    mut segments: Query<&mut Position, (With<Segment>, Without<Head>, Without<Food>)>,
    mut body: ResMut<Body>,
    mut score: ResMut<Score>,
    mut next: ResMut<NextState<Screen>>,
) {
    if !timer.0.tick(time.delta()).just_finished() {
        return;
    }
    let (head, mut position) = head.into_inner();
    let mut previous = *position;
    position.0 += head.direction;
    for &entity in body.iter() {
        if let Ok(mut segment) = segments.get_mut(entity) {
            std::mem::swap(&mut *segment, &mut previous);
        }
    }
    let IVec2 { x, y } = position.0;
    if !(0..GRID).contains(&x)
        || !(0..GRID).contains(&y)
        || segments.iter().any(|s| *s == *position)
    {
        next.set(Screen::GameOver);
    } else if **food == *position {
        score.0 += 1;
        body.push(commands.spawn((Segment, previous, DespawnOnExit(Screen::Playing))).id());
        food.0 = IVec2::new((x * 7 + 3) % GRID, (y * 5 + 2) % GRID);
    }
}

fn draw(
    mut contexts: EguiContexts,
    screen: Res<State<Screen>>,
    score: Res<Score>,
    things: Query<(&Position, Option<&Food>)>,
) -> Result {
    egui::Window::new("Snake").show(contexts.ctx_mut()?, |ui| {
        match **screen {
            Screen::Menu => {
                ui.heading("Press Space to start");
            }
            Screen::GameOver => {
                ui.heading("Game over");
            }
            Screen::Playing => {
                let (area, painter) = ui
                    .allocate_painter(egui::Vec2::splat(GRID as f32 * TILE), egui::Sense::hover());
                painter.rect_filled(area.rect, 0.0, egui::Color32::BLACK);
                for (Position(p), food) in &things {
                    let min =
                        area.rect.left_top() + egui::vec2(p.x as f32 * TILE, p.y as f32 * TILE);
                    let color =
                        if food.is_some() { egui::Color32::RED } else { egui::Color32::GREEN };
                    painter.rect_filled(
                        egui::Rect::from_min_size(min, egui::vec2(TILE, TILE)),
                        4.0,
                        color,
                    );
                }
            }
        }
        ui.label(format!("Score: {}", score.0));
    });
    Ok(())
}
