// An idle game with a title screen, settings and a shop, laid out in panels.
use bevy::{prelude::*, time::common_conditions::on_timer};
use bevy_egui::EguiPlugin;
use std::time::Duration;

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Page {
    #[default]
    Title,
    Settings,
    Mine,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Difficulty {
    Easy = 2,
    Hard = 4,
}

#[derive(Resource)]
struct Settings {
    name: String,
    goal: u32,
    has_helper: bool,
    difficulty: Difficulty,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: "Digger".to_owned(),
            goal: 20,
            has_helper: false,
            difficulty: Difficulty::Hard,
        }
    }
}

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_plugins(EguiPlugin::default())
        .init_state::<Page>()
        .init_resource::<Settings>()
        .add_plugins((mine::MinePlugin { wage: 2 }, screens::plugin))
        .run();
}

mod mine {
    use super::*;

    #[derive(Resource, Default, Deref, DerefMut)]
    pub struct Gold(pub u32);

    #[derive(Component)]
    pub struct Miner;

    #[derive(Resource)]
    struct Wage(u32);

    pub struct MinePlugin {
        pub wage: u32,
    }

    impl Plugin for MinePlugin {
        fn build(&self, app: &mut App) {
            let each_half_second = on_timer(Duration::from_millis(500));
            app.insert_resource(Wage(self.wage))
                .add_systems(OnEnter(Page::Mine), open)
                .add_systems(OnExit(Page::Mine), close)
                .add_systems(Update, dig.run_if(in_state(Page::Mine).and_then(each_half_second)));
        }
    }

    fn open(mut commands: Commands, settings: Res<Settings>) {
        println!("{} opens the mine on {:?}", settings.name, settings.difficulty);
        commands.init_resource::<Gold>();
        if settings.has_helper {
            commands.spawn((Miner, DespawnOnExit(Page::Mine)));
        }
    }

    fn close(mut commands: Commands, gold: Res<Gold>) {
        println!("The mine closes with {} gold", **gold);
        commands.remove_resource::<Gold>();
    }

    fn dig(mut gold: ResMut<Gold>, wage: Res<Wage>, miners: Query<(), With<Miner>>) {
        **gold += wage.0 * miners.iter().count() as u32;
        println!("Gold: {}", gold.0);
    }
}

mod screens {
    use super::mine::{Gold, Miner};
    use super::{Difficulty, Page, Settings};
    use bevy::prelude::*;
    use bevy_egui::egui::{self, LayerId, RichText, Ui, UiBuilder};
    use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

    pub(super) fn plugin(app: &mut App) {
        app.add_systems(Startup, spawn_camera).add_systems(
            EguiPrimaryContextPass,
            (
                title.run_if(in_state(Page::Title)),
                settings.run_if(in_state(Page::Settings)),
                mine.run_if(in_state(Page::Mine)),
            ),
        );
    }

    fn spawn_camera(mut commands: Commands) {
        commands.spawn(Camera2d);
    }

    fn root(ctx: &egui::Context) -> Ui {
        let builder =
            UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect());
        Ui::new(ctx.clone(), "viewport".into(), builder)
    }

    fn title(mut contexts: EguiContexts, mut next: ResMut<NextState<Page>>) -> Result {
        egui::CentralPanel::default().show(&mut root(contexts.ctx_mut()?), |ui| {
            ui.vertical_centered(|ui| {
                ui.add_space(ui.available_height() / 3.0);
                ui.heading(RichText::new("Gold Mine").size(48.0).color(egui::Color32::GOLD));
                ui.spacing_mut().item_spacing.y = 12.0;
                for (text, page) in [("Play", Page::Mine), ("Settings", Page::Settings)] {
                    if ui.button(text).clicked() {
                        next.set(page);
                    }
                }
            });
        });
        Ok(())
    }

    fn settings(
        mut contexts: EguiContexts,
        mut settings: ResMut<Settings>,
        mut next: ResMut<NextState<Page>>,
    ) -> Result {
        egui::CentralPanel::default().show(&mut root(contexts.ctx_mut()?), |ui| {
            ui.text_edit_singleline(&mut settings.name);
            ui.add(egui::Slider::new(&mut settings.goal, 10..=100).text("Goal"));
            if ui.checkbox(&mut settings.has_helper, "Start with a miner").changed() {
                println!("Helper: {}", settings.has_helper);
            }
            ui.radio_value(&mut settings.difficulty, Difficulty::Easy, "Easy");
            ui.radio_value(&mut settings.difficulty, Difficulty::Hard, "Hard");
            if ui.button("Back").clicked() {
                next.set(Page::Title);
            }
        });
        Ok(())
    }

    fn mine(
        mut contexts: EguiContexts,
        mut commands: Commands,
        mut gold: ResMut<Gold>,
        mut settings: ResMut<Settings>,
        mut next: ResMut<NextState<Page>>,
        miners: Query<&Miner>,
    ) -> Result {
        let mut root = root(contexts.ctx_mut()?);
        egui::Panel::top("bar").show(&mut root, |ui| {
            ui.horizontal_centered(|ui| {
                ui.add(
                    egui::TextEdit::singleline(&mut settings.name)
                        .hint_text("Your name")
                        .desired_width(90.0),
                );
                ui.separator();
                if ui.button("Leave").clicked() {
                    next.set(Page::Title);
                }
            });
        });
        egui::Panel::left("shop").resizable(false).show(&mut root, |ui| {
            let price = settings.difficulty as u32 * (miners.iter().len() as u32 + 1);
            let hire = ui.add_enabled(**gold >= price, egui::Button::new("Hire"));
            if hire.on_hover_text(format!("Costs {price} gold")).clicked() {
                **gold -= price;
                commands.spawn((Miner, DespawnOnExit(Page::Mine)));
            }
        });
        egui::Panel::bottom("goal").show(&mut root, |ui| {
            ui.add(egui::ProgressBar::new(gold.0 as f32 / settings.goal as f32).show_percentage());
        });
        egui::CentralPanel::default().show(&mut root, |ui| {
            ui.vertical(|ui| {
                ui.label(format!("{} miners, {} gold", miners.iter().count(), gold.0));
                if ui.button("Dig").clicked() {
                    gold.0 += 1;
                }
            });
        });
        Ok(())
    }
}
