// Dodge: steer a ship through rocks that fall ever faster.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Color32, Rect, Shape, vec2};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

/// The field reaches this far from its middle, and y points down.
const EDGE: Vec2 = Vec2::new(50.0, 65.0);
const NAVY: Color32 = Color32::from_rgb(34, 26, 72);
const MINT: Color32 = Color32::from_rgb(104, 240, 200);
const CORAL: Color32 = Color32::from_rgb(226, 96, 104);
const CHALK: Color32 = Color32::from_rgb(244, 240, 255);

#[derive(Component)]
struct Position(Vec2);

#[derive(Component)]
struct Velocity(Vec2);

#[derive(Component)]
struct Ship;

#[derive(Component)]
struct Rock {
    radius: f32,
}

#[derive(Resource, Default)]
struct Game {
    is_running: bool,
    score: u32,
    seconds_to_rock: f32,
}

/// `draw` only records the player's wish. The rules apply it.
#[derive(Resource, Default)]
struct Wish {
    start: bool,
    target_x: f32,
}

fn main() {
    let rules = (steer, add_rock, fly, judge)
        .chain()
        .run_if(|game: Res<Game>| game.is_running);
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .init_resource::<Game>()
        .init_resource::<Wish>()
        .add_systems(Startup, set_up)
        .add_systems(Update, (start, rules).chain())
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn set_up(mut commands: Commands) {
    commands.spawn(Camera2d);
    let place = Vec2::new(0.0, EDGE.y - 20.0);
    commands.spawn((Ship, Position(place), Velocity(Vec2::ZERO)));
}

fn start(
    mut commands: Commands,
    mut wish: ResMut<Wish>,
    rocks: Query<Entity, With<Rock>>,
) {
    if wish.start {
        wish.start = false;
        let game = Game { is_running: true, ..default() };
        commands.insert_resource(game);
        for entity in &rocks {
            commands.entity(entity).despawn();
        }
    }
}

/// The ship slows near its target, so that it never overshoots.
fn steer(
    wish: Res<Wish>,
    time: Res<Time>,
    ship: Single<(&Position, &mut Velocity), With<Ship>>,
) {
    let (position, mut velocity) = ship.into_inner();
    let target = wish.target_x.clamp(5.0 - EDGE.x, EDGE.x - 5.0);
    let seconds = time.delta_secs().max(0.07);
    velocity.0.x = (target - position.0.x) / seconds;
}

/// This moves the seed on, and gives a number from -1 to 1.
fn random(seed: &mut u32) -> f32 {
    *seed = (*seed * 75 + 74) % 65537;
    *seed as f32 / 32768.0 - 1.0
}

/// A higher score makes the rocks faster and more frequent.
fn add_rock(
    mut commands: Commands,
    mut game: ResMut<Game>,
    mut seed: Local<u32>,
    time: Res<Time>,
) {
    game.seconds_to_rock -= time.delta_secs();
    if game.seconds_to_rock <= 0.0 {
        let speed = 45.0 + game.score as f32 / 2.0;
        game.seconds_to_rock = 16.0 / speed;
        commands.spawn((
            Rock { radius: 5.0 + random(&mut seed) * 2.5 },
            Position(Vec2::new(random(&mut seed), -1.2) * EDGE),
            Velocity(Vec2::new(random(&mut seed) * 4.0, speed)),
        ));
    }
}

/// The ship and the rocks all move by this one rule.
fn fly(
    time: Res<Time>,
    mut bodies: Query<(&mut Position, &Velocity)>,
) {
    for (mut position, velocity) in &mut bodies {
        position.0 += velocity.0 * time.delta_secs();
    }
}

/// A rock that hits ends the game, and one that passes scores.
fn judge(
    mut commands: Commands,
    mut game: ResMut<Game>,
    ship: Single<&Position, With<Ship>>,
    rocks: Query<(Entity, &Position, &Rock)>,
) {
    for (entity, position, rock) in &rocks {
        if position.0.distance(ship.0) < rock.radius + 2.5 {
            game.is_running = false;
        } else if position.0.y > EDGE.y + rock.radius {
            game.score += 1;
            commands.entity(entity).despawn();
        }
    }
}

fn draw(
    mut contexts: EguiContexts,
    mut wish: ResMut<Wish>,
    keys: Res<ButtonInput<KeyCode>>,
    game: Res<Game>,
    ship: Single<&Position, With<Ship>>,
    rocks: Query<(&Position, &Rock)>,
) -> Result {
    let context = contexts.ctx_mut()?.clone();
    let screen = context.viewport_rect();
    let builder = egui::UiBuilder::new().max_rect(screen);
    let mut ui = egui::Ui::new(context, "game".into(), builder);
    ui.painter().rect_filled(screen, 0.0, Color32::BLACK);
    // One unit of the field is `unit` points on the screen.
    let size = vec2(EDGE.x, EDGE.y) * 2.0;
    let unit = (screen.size() / size).min_elem();
    let at = |x: f32, y: f32| screen.center() + vec2(x, y) * unit;
    let field = Rect::from_center_size(at(0.0, 0.0), size * unit);
    let painter = ui.painter_at(field);
    let write = |y: f32, height: f32, text: &str| {
        let font = egui::FontId::proportional(height * unit);
        let anchor = egui::Align2::CENTER_CENTER;
        painter.text(at(0.0, y), anchor, text, font, CHALK);
    };

    painter.rect_filled(field, 0.0, NAVY);
    for (Position(place), rock) in &rocks {
        let radius = rock.radius * unit;
        painter.circle_filled(at(place.x, place.y), radius, CORAL);
    }
    let (x, y) = (ship.0.x, ship.0.y + 3.0);
    let hull = vec![at(x, y - 8.0), at(x + 4.0, y), at(x - 4.0, y)];
    painter.add(Shape::convex_polygon(hull, MINT, (1.0, CHALK)));

    let touch = ui.allocate_rect(screen, egui::Sense::drag());
    if let Some(pointer) = touch.interact_pointer_pos() {
        wish.target_x = (pointer.x - screen.center().x) / unit;
    } else if keys.pressed(KeyCode::ArrowLeft) {
        wish.target_x = ship.0.x - 5.0;
    } else if keys.pressed(KeyCode::ArrowRight) {
        wish.target_x = ship.0.x + 5.0;
    }
    if !game.is_running {
        painter.rect_filled(field, 0.0, NAVY.gamma_multiply(0.6));
        let text = if rocks.is_empty() { "Dodge" } else { "Boom!" };
        write(-28.0, 18.0, text);
        write(-12.0, 5.0, "Drag, or use the arrows and Space.");
        let text = egui::RichText::new("Play").size(7.0 * unit);
        let button = Button::new(text.color(NAVY)).fill(MINT);
        let place =
            Rect::from_min_max(at(-20.0, 0.0), at(20.0, 14.0));
        let play = ui.put(place, button.corner_radius(7.0 * unit));
        if play.clicked() || keys.just_pressed(KeyCode::Space) {
            wish.start = true;
        }
    }
    write(-56.0, 8.0, &format!("Score: {}", game.score));
    Ok(())
}
