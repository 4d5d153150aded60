//! The confetti as a specimen, for the lesson on speed. It takes the board's place, and times the game's
//! own confetti systems against the same update on objects.

mod runners;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Rect, Sense, Slider, Ui, vec2},
};
use ecs_lab::EcsLab;

use self::runners::Runners;
use crate::{
    features::{Settings, confetti},
    screen::{
        GameArea, UiSet, access,
        look::{Look, fonts},
        translations::Translations,
    },
};

const LESSON: &str = "part2-fast";
const MIN_PIECES: usize = 100;
const MAX_PIECES: usize = 100_000;
/// Painting would otherwise take far longer than what is being timed.
const MAX_PAINTED: usize = 1_500;

/// How many pieces have been timed for long enough to tell. The lesson waits for this.
#[derive(Resource, Reflect, PartialEq)]
struct PiecesTimed(usize);

#[derive(Resource)]
struct Race {
    /// What the slider says. The runners follow once it is let go.
    wanted: usize,
    runners: Runners,
}

pub fn plugin(app: &mut App) {
    app.register_type::<PiecesTimed>().world_mut().register_component::<PiecesTimed>();
    app.add_systems(Update, (start_and_stop, run.run_if(resource_exists::<Race>)).chain());
    app.add_systems(
        EguiPrimaryContextPass,
        race_ui.run_if(resource_exists::<Race>).in_set(UiSet::Overlays),
    );
}

fn start_and_stop(lab: Res<EcsLab>, race: Option<Res<Race>>, mut commands: Commands) {
    // The lesson's task is tried on the board, which the race would cover.
    let is_wanted = lab.lesson_name() == Some(LESSON) && !lab.is_at_task();
    if is_wanted && race.is_none() {
        commands.insert_resource(Race { wanted: 1_000, runners: Runners::new(1_000) });
    } else if !is_wanted && race.is_some() {
        commands.remove_resource::<Race>();
        commands.remove_resource::<PiecesTimed>();
    }
}

fn run(
    mut race: ResMut<Race>,
    time: Res<Time<Real>>,
    timed: Option<Res<PiecesTimed>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    race.runners.update(time.delta());
    let now = PiecesTimed(race.runners.times().map_or(0, |_| race.runners.pieces));
    if timed.as_deref() != Some(&now) {
        commands.insert_resource(now);
    }
    redraw.write(RequestRedraw);
}

fn race_ui(
    mut contexts: EguiContexts,
    mut race: ResMut<Race>,
    area: Res<GameArea>,
    look: Res<Look>,
    translations: Res<Translations>,
    settings: Res<Settings>,
) -> Result {
    let cover =
        egui::Area::new("race".into()).fixed_pos(area.rect.min).constrain(false).fade_in(false);
    cover.show(contexts.ctx_mut()?, |ui| {
        ui.set_clip_rect(area.rect);
        ui.painter().rect_filled(area.rect, 0, look.colours.ground);
        if !settings.reduces_motion() {
            paint_pieces(ui, area.rect, &mut race.runners.world);
        }
        let size = vec2(420.0, 186.0).min(area.rect.size() - vec2(12.0, 6.0));
        let card = Rect::from_center_size(area.rect.center(), size.max(vec2(160.0, 120.0)));
        let edge = (1.0, look.colours.shade(0.25));
        ui.painter().rect(card, 14, look.colours.card, edge, egui::StrokeKind::Inside);
        let mut inside =
            ui.new_child(egui::UiBuilder::new().max_rect(card.shrink2(vec2(12.0, 4.0))));
        // The game's style fills a widget with the card's own colour, which would hide the slider's rail.
        inside.visuals_mut().widgets.inactive.bg_fill = look.colours.shade(0.3);
        slider(&mut inside, &mut race, &translations);
        bars(&mut inside, &race.runners, &look, &translations);
        ui.expand_to_include_rect(area.rect);
    });
    Ok(())
}

/// A piece that leaves at one edge comes back at the other.
fn paint_pieces(ui: &Ui, area: Rect, world: &mut World) {
    let mut pieces =
        world.query::<(&confetti::Position, &confetti::Hue, Option<&confetti::Spin>)>();
    let stride = pieces.iter(world).len().div_ceil(MAX_PAINTED).max(1);
    for (position, hue, spin) in pieces.iter(world).step_by(stride) {
        let place = (position.0 + 0.5).rem_euclid(Vec2::ONE);
        let centre = area.lerp_inside(vec2(place.x, place.y));
        confetti::paint(ui.painter(), centre, 3.0, hue, spin, 1.0);
    }
}

fn slider(ui: &mut Ui, race: &mut Race, translations: &Translations) {
    ui.spacing_mut().interact_size.y = 36.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = (ui.available_width() - 150.0).max(40.0);
        let slider = ui.add(
            Slider::new(&mut race.wanted, MIN_PIECES..=MAX_PIECES)
                .logarithmic(true)
                .show_value(false),
        );
        ui.ctx().accesskit_node_builder(slider.id, |node| {
            node.set_label(translations.get("race-slider"))
        });
        let count = translations.with("race-pieces", &[("count", &race.wanted)]);
        ui.label(egui::RichText::new(count).font(fonts::bold(15.0)));
        // egui's slider takes only the arrows, and those go a pixel at a time.
        if slider.has_focus() && ui.input(|input| input.key_pressed(egui::Key::End)) {
            race.wanted = MAX_PIECES;
        }
        if race.wanted != race.runners.pieces && !slider.dragged() {
            race.runners = Runners::new(race.wanted);
        }
    });
}

fn bars(ui: &mut Ui, runners: &Runners, look: &Look, translations: &Translations) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let Some(times) = runners.times() else {
        ui.weak(translations.get("race-measuring"));
        return;
    };
    let height = ((ui.available_height() - 40.0) / 3.0 - 3.0).clamp(14.0, 28.0);
    let slowest = times.into_iter().fold(f32::MIN_POSITIVE, f32::max);
    for (id, time) in ["race-ecs", "race-objects", "race-scattered"].into_iter().zip(times) {
        let (row, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let name = translations.get(id);
        let figure = translations.with("race-time", &[("time", &format!("{time:.3}"))]);
        let bar = row.with_max_x(row.left() + row.width() * time / slowest);
        let inside = row.shrink2(vec2(6.0, 0.0));
        let painter = ui.painter();
        let ink = look.colours.ink;
        painter.rect_filled(bar, 6, look.colours.selected());
        painter.text(inside.left_center(), Align2::LEFT_CENTER, &name, fonts::text(14.0), ink);
        painter.text(inside.right_center(), Align2::RIGHT_CENTER, &figure, fonts::bold(14.0), ink);
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::WidgetType::Label, true, format!("{name}: {figure}"))
        });
    }
    let [ecs, objects, scattered] = times;
    let id = if ecs < objects.min(scattered) * 0.9 {
        "race-ecs-wins"
    } else if ecs > objects.max(scattered) * 1.1 {
        "race-objects-win"
    } else if ecs < scattered * 0.9 {
        "race-ecs-between"
    } else {
        "race-close"
    };
    let caveat =
        if cfg!(debug_assertions) { translations.get("race-unoptimised") } else { String::new() };
    let verdict = format!("{} {caveat}", translations.get(id));
    access::announce(&ui.label(egui::RichText::new(verdict).font(fonts::text(14.0))));
}
