// Lights out: pick a level, then switch off every light.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, RichText, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

/// A level has a name and a number of lights along each side.
const LEVELS: [(&str, i32); 3] =
    [("Easy", 3), ("Medium", 4), ("Hard", 5)];
const NIGHT: Color32 = Color32::from_rgb(12, 32, 38);
const TEAL: Color32 = Color32::from_rgb(32, 78, 88);
const AMBER: Color32 = Color32::from_rgb(255, 200, 90);

#[derive(States, Default, Clone, PartialEq, Eq, Hash, Debug)]
enum Screen {
    #[default]
    Menu,
    Playing,
    Solved,
}

#[derive(Component)]
struct Light {
    place: IVec2,
    is_on: bool,
}

#[derive(Resource, Default)]
struct Puzzle {
    side: i32,
    moves: u32,
    seed: i32,
}

/// `draw` only records the player's wish. The rules apply it.
#[derive(Resource, Default)]
enum Wish {
    #[default]
    Nothing,
    Play(i32),
    Press(IVec2),
    Leave,
}

fn main() {
    let judge = judge.run_if(in_state(Screen::Playing));
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .init_state::<Screen>()
        .init_resource::<Puzzle>()
        .init_resource::<Wish>()
        .add_systems(Startup, spawn_camera)
        .add_systems(OnEnter(Screen::Playing), scramble)
        .add_systems(Update, (apply_wish, judge).chain())
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn(Camera2d);
}

/// Random presses make the puzzle, so the same presses solve it.
fn scramble(mut commands: Commands, mut puzzle: ResMut<Puzzle>) {
    let mut presses = Vec::new();
    for y in 0..puzzle.side {
        // This is a small generator of random numbers.
        puzzle.seed = (puzzle.seed * 75 + 74) % 65537;
        presses.push(IVec2::new(puzzle.seed % puzzle.side, y));
    }
    for y in 0..puzzle.side {
        for x in 0..puzzle.side {
            let place = IVec2::new(x, y);
            let mut light = Light { place, is_on: false };
            for pressed in &presses {
                react(&mut light, *pressed);
            }
            // Bevy despawns the light when this state ends.
            commands.spawn((light, DespawnOnExit(Screen::Playing)));
        }
    }
}

/// A press switches one light and the four that are next to it.
fn react(light: &mut Light, pressed: IVec2) {
    if light.place.distance_squared(pressed) <= 1 {
        light.is_on = !light.is_on;
    }
}

fn apply_wish(
    mut wish: ResMut<Wish>,
    mut puzzle: ResMut<Puzzle>,
    mut next: ResMut<NextState<Screen>>,
    mut lights: Query<&mut Light>,
) {
    match *wish {
        Wish::Nothing => return,
        Wish::Play(side) => {
            puzzle.side = side;
            puzzle.moves = 0;
            next.set(Screen::Playing);
        }
        Wish::Press(place) => {
            puzzle.moves += 1;
            for mut light in &mut lights {
                react(&mut light, place);
            }
        }
        Wish::Leave => next.set(Screen::Menu),
    }
    *wish = Wish::Nothing;
}

fn judge(
    lights: Query<&Light>,
    mut next: ResMut<NextState<Screen>>,
) {
    if lights.iter().all(|light| !light.is_on) {
        next.set(Screen::Solved);
    }
}

fn draw(
    mut contexts: EguiContexts,
    mut wish: ResMut<Wish>,
    screen: Res<State<Screen>>,
    puzzle: Res<Puzzle>,
    lights: Query<&Light>,
) -> Result {
    let context = contexts.ctx_mut()?.clone();
    let whole = context.viewport_rect();
    let builder = egui::UiBuilder::new().max_rect(whole);
    let ui = &mut egui::Ui::new(context, "game".into(), builder);
    ui.painter().rect_filled(whole, 0.0, NIGHT);

    // Places count from the middle of a stage of 100 by 130 units.
    let unit = (whole.size() / vec2(100.0, 130.0)).min_elem();
    let area = |x: f32, y: f32, size: egui::Vec2| {
        let center = whole.center() + vec2(x, y) * unit;
        Rect::from_center_size(center, size * unit)
    };
    let row = |y, height| area(0.0, y, vec2(88.0, height));

    match screen.get() {
        Screen::Menu => {
            label(ui, row(-45.0, 16.0), "Lights out");
            label(ui, row(-28.0, 5.0), "Switch off every light.");
            label(ui, row(-21.0, 5.0), "Neighbours switch too.");
            let mut y = 0.0;
            for (name, side) in LEVELS {
                if button(ui, row(y, 16.0), name, false) {
                    *wish = Wish::Play(side);
                }
                y += 20.0;
            }
            return Ok(());
        }
        Screen::Playing => {
            let moves = format!("Moves: {}", puzzle.moves);
            label(ui, row(-55.0, 9.0), &moves);
            let step = 90.0 / puzzle.side as f32;
            for Light { place, is_on } in &lights {
                let at = (place.as_vec2() + 0.5) * step - 45.0;
                let tile = area(at.x, at.y, vec2(step, step));
                let text = if *is_on { "On" } else { "Off" };
                if button(ui, tile.shrink(unit), text, *is_on) {
                    *wish = Wish::Press(*place);
                }
            }
        }
        Screen::Solved => {
            label(ui, row(-12.0, 16.0), "All dark!");
            let moves = format!("You took {} moves.", puzzle.moves);
            label(ui, row(6.0, 7.0), &moves);
        }
    }
    if button(ui, row(55.0, 13.0), "Menu", false) {
        *wish = Wish::Leave;
    }
    Ok(())
}

fn label(ui: &mut Ui, place: Rect, text: &str) {
    let text = RichText::new(text).size(place.height());
    ui.put(place, egui::Label::new(text.color(AMBER)));
}

fn button(ui: &mut Ui, place: Rect, text: &str, lit: bool) -> bool {
    let fill = if lit { AMBER } else { TEAL };
    let ink = if lit { NIGHT } else { Color32::WHITE };
    let text = RichText::new(text).size(place.height() * 0.4);
    let button = egui::Button::new(text.color(ink)).fill(fill);
    ui.put(place, button.corner_radius(12.0)).clicked()
}
