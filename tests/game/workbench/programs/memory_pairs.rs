// Memory: turn over two cards, keep them if they match.
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

const WORDS: [&str; 4] = ["Cat", "Dog", "Fox", "Owl"];

struct Lcg(u64);

impl Lcg {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        self.0 >> 33
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for i in (1..items.len()).rev() {
            let j = self.next() as usize % (i + 1);
            items.swap(i, j);
        }
    }
}

#[derive(Component)]
struct Card {
    slot: usize,
    word: &'static str,
}

#[derive(Component)]
struct FaceUp;

#[derive(Component)]
struct Matched;

#[derive(Resource, Default)]
struct Tries(u32);

/// Only exists while a wrong pair is being shown.
#[derive(Resource)]
struct HideTimer(Timer);

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .init_resource::<Tries>()
        .add_systems(Startup, deal)
        .add_systems(
            Update,
            (
                compare.run_if(not(resource_exists::<HideTimer>)),
                hide_again.run_if(resource_exists::<HideTimer>),
            )
                .chain(),
        )
        .add_systems(EguiPrimaryContextPass, table)
        .run();
}

fn deal(mut commands: Commands) {
    commands.spawn(Camera2d);
    let mut deck: Vec<&str> = WORDS.iter().flat_map(|&w| [w, w]).collect();
    Lcg(2024).shuffle(&mut deck);
    for (slot, word) in deck.into_iter().enumerate() {
        commands.spawn(Card { slot, word });
    }
}

fn compare(
    mut commands: Commands,
    open: Query<(Entity, &Card), With<FaceUp>>,
    mut tries: ResMut<Tries>,
) {
    let open: Vec<_> = open.iter().collect();
    if let [(a, first), (b, second)] = open[..] {
        tries.0 += 1;
        if first.word == second.word {
            for card in [a, b] {
                commands.entity(card).remove::<FaceUp>().insert(Matched);
            }
        } else {
            commands.insert_resource(HideTimer(Timer::from_seconds(0.8, TimerMode::Once)));
        }
    }
}

fn hide_again(
    mut commands: Commands,
    time: Res<Time>,
    mut timer: ResMut<HideTimer>,
    open: Query<Entity, With<FaceUp>>,
) {
    timer.0.tick(time.delta());
    if timer.0.is_finished() {
        for card in &open {
            commands.entity(card).remove::<FaceUp>();
        }
        commands.remove_resource::<HideTimer>();
    }
}

fn table(
    mut contexts: EguiContexts,
    mut commands: Commands,
    cards: Query<(Entity, &Card, Has<FaceUp>, Has<Matched>)>,
    tries: Res<Tries>,
    waiting: Option<Res<HideTimer>>,
) -> Result {
    let mut cards: Vec<_> = cards.iter().collect();
    cards.sort_by(|a, b| a.1.slot.cmp(&b.1.slot));
    let pairs = cards.iter().filter(|c| c.3).count() / 2;

    egui::Window::new("Memory").collapsible(false).show(contexts.ctx_mut()?, |ui| {
        egui::Grid::new("cards").show(ui, |ui| {
            for &(entity, card, up, matched) in &cards {
                let text = if up || matched { card.word } else { "?" };
                let button = egui::Button::new(text).min_size([64.0, 64.0].into());
                if ui.add_enabled(!matched, button).clicked() && waiting.is_none() {
                    commands.entity(entity).insert(FaceUp);
                }
                if card.slot % 4 == 3 {
                    ui.end_row();
                }
            }
        });
        ui.label(format!("Pairs: {pairs}/{}", WORDS.len()));
        ui.label(format!("Tries: {}", tries.0));
        if pairs == WORDS.len() {
            ui.colored_label(egui::Color32::GREEN, "You found them all!");
        }
    });
    Ok(())
}
