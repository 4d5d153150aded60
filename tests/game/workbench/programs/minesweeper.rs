// Minesweeper. The left button digs and the right one plants a flag, as does flag mode.
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};
use std::collections::{HashMap, HashSet};

const SIZE: i32 = 9;
const MINES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Default)]
enum Cover {
    #[default]
    Hidden,
    Flagged,
    Open,
}

#[derive(Component, Default)]
struct Tile {
    at: IVec2,
    cover: Cover,
    nearby: usize,
}

#[derive(Component)]
struct Mine;

#[derive(Resource, Default)]
struct Field {
    tiles: HashMap<IVec2, Entity>,
    is_flagging: bool,
    is_lost: bool,
}

#[derive(EntityEvent)]
struct Dig {
    entity: Entity,
}

fn neighbours(at: IVec2) -> Vec<IVec2> {
    (-1..=1)
        .flat_map(|y| (-1..=1).map(move |x| at + IVec2::new(x, y)))
        .filter(|&next| next != at && next.min_element() >= 0 && next.max_element() < SIZE)
        .collect()
}

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, EguiPlugin::default()))
        .init_resource::<Field>()
        .add_systems(Startup, lay_mines)
        .add_systems(Update, switch_mode)
        .add_systems(EguiPrimaryContextPass, board)
        .add_observer(open_tile)
        .run();
}

fn lay_mines(mut commands: Commands, mut field: ResMut<Field>) {
    commands.spawn(Camera2d);
    let mut seed: u32 = 11;
    let mut random = || {
        seed = seed.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        (seed >> 16) as i32 % SIZE
    };
    let mut mines = HashSet::new();
    while mines.len() < MINES {
        let at = IVec2::new(random(), random());
        if at.x + at.y > 5 && mines.insert(at) {
            println!("A mine lies at {at}");
        }
    }
    for index in 0..SIZE * SIZE {
        let at = IVec2::new(index % SIZE, index / SIZE);
        let nearby = neighbours(at).iter().filter(|next| mines.contains(next)).count();
        let mut tile = commands.spawn(Tile { at, nearby, ..default() });
        if mines.contains(&at) {
            tile.insert(Mine).observe(move |_: On<Dig>, mut field: ResMut<Field>| {
                println!("Boom at {at}");
                field.is_lost = true;
            });
        }
        field.tiles.insert(at, tile.id());
    }
}

fn switch_mode(keys: Res<ButtonInput<KeyCode>>, mut field: ResMut<Field>) {
    if keys.just_pressed(KeyCode::KeyF) {
        field.is_flagging = !field.is_flagging;
    }
}

fn open_tile(dig: On<Dig>, field: Res<Field>, mut tiles: Query<&mut Tile, Without<Mine>>) {
    let opened = flood(dig.entity, &field, &mut tiles);
    if opened > 0 {
        println!("Opened {opened}");
    }
}

fn flood(entity: Entity, field: &Field, tiles: &mut Query<&mut Tile, Without<Mine>>) -> u32 {
    let Ok(mut tile) = tiles.get_mut(entity) else { return 0 };
    if tile.cover != Cover::Hidden {
        return 0;
    }
    tile.cover = Cover::Open;
    let mut opened = 1;
    if tile.nearby == 0 {
        for next in neighbours(tile.at) {
            opened += flood(field.tiles[&next], field, tiles);
        }
    }
    opened
}

fn board(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut field: ResMut<Field>,
    mut tiles: Query<(&mut Tile, Has<Mine>)>,
) -> Result {
    let count = |cover| tiles.iter().filter(|(tile, _)| tile.cover == cover).count();
    let (flags, open) = (count(Cover::Flagged), count(Cover::Open));

    egui::Window::new("Minesweeper").collapsible(false).show(contexts.ctx_mut()?, |ui| {
        ui.checkbox(&mut field.is_flagging, "Flag mode");
        egui::Grid::new("field").min_col_width(26.0).spacing(egui::vec2(2.0, 2.0)).show(ui, |ui| {
            for y in 0..SIZE {
                for x in 0..SIZE {
                    let entity = field.tiles[&IVec2 { x, y }];
                    let (mut tile, is_mine) = tiles.get_mut(entity).unwrap();
                    let (text, fill) = match (tile.cover, tile.nearby) {
                        (Cover::Flagged, _) => ("F".to_string(), Color32::DARK_BLUE),
                        _ if is_mine && field.is_lost => ("*".to_string(), Color32::DARK_RED),
                        (Cover::Hidden, _) => ("#".to_string(), Color32::DARK_GRAY),
                        (Cover::Open, 0) => (String::new(), Color32::TRANSPARENT),
                        (Cover::Open, n) => (n.to_string(), Color32::TRANSPARENT),
                    };
                    let button = egui::Button::new(RichText::new(text).strong()).fill(fill);
                    let response = ui.add_sized([26.0, 26.0], button);
                    if field.is_lost {
                        continue;
                    }
                    if response.secondary_clicked() || (response.clicked() && field.is_flagging) {
                        tile.cover = match tile.cover {
                            Cover::Hidden => Cover::Flagged,
                            Cover::Flagged => Cover::Hidden,
                            open => open,
                        };
                    } else if response.clicked() && tile.cover == Cover::Hidden {
                        commands.trigger(Dig { entity });
                    }
                }
                ui.end_row();
            }
        });
        let safe = field.tiles.len() - MINES;
        ui.add(egui::ProgressBar::new(open as f32 / safe as f32).text(format!("{open} of {safe}")));
        ui.label(format!("Mines left: {}", MINES as i32 - flags as i32));
        if field.is_lost {
            ui.colored_label(Color32::RED, "You hit a mine");
        }
    });
    Ok(())
}
