// One generation of Conway's Life in every frame, on a 64x64 grid whose edges wrap around.
use bevy::prelude::*;

const SIZE: i32 = 64;

#[derive(Resource, Default)]
struct Grid {
    cells: Vec<bool>,
}

fn main() {
    App::new()
        .add_plugins(MinimalPlugins)
        .init_resource::<Grid>()
        .add_systems(Startup, setup)
        .add_systems(Update, (step, report).chain())
        .run();
}

fn setup(mut grid: ResMut<Grid>) {
    let mut seed: i64 = 1;
    for _ in 0..SIZE * SIZE {
        seed = seed * 48_271 % 2_147_483_647;
        grid.cells.push(seed % 3 == 0);
    }
}

fn neighbours(cells: &[bool], x: i32, y: i32) -> i32 {
    let mut count = 0;
    for dy in -1..2 {
        for dx in -1..2 {
            let index = (y + dy + SIZE) % SIZE * SIZE + (x + dx + SIZE) % SIZE;
            if (dx != 0 || dy != 0) && cells[index as usize] {
                count += 1;
            }
        }
    }
    count
}

fn step(mut grid: ResMut<Grid>) {
    let mut next = Vec::new();
    for y in 0..SIZE {
        for x in 0..SIZE {
            let count = neighbours(&grid.cells, x, y);
            next.push(count == 3 || (count == 2 && grid.cells[(y * SIZE + x) as usize]));
        }
    }
    grid.cells = next;
}

fn report(grid: Res<Grid>, mut frame: Local<u32>) {
    *frame += 1;
    if *frame == 10 {
        let mut checksum = 0;
        for index in 0..grid.cells.len() {
            if grid.cells[index] {
                checksum += index;
            }
        }
        println!("{checksum}");
    }
}
