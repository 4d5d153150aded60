// Inline modules, imports, type aliases, constants and generic functions.
use board::{Grid, Tile::*, tools::count as count_tiles};
use std::f32::consts::PI;

const WIDTH: usize = 4;
const HEIGHT: usize = WIDTH - 1;
const AREA: usize = area(WIDTH, HEIGHT);
const STEPS: &[(i32, i32)] = &[(0, 1), (1, 0), (0, -1), (-1, 0)];
static TITLE: &str = "Cave";

type Point = (usize, usize);
type Outcome = Result<Point, String>;

const fn area(width: usize, height: usize) -> usize {
    width * height
}

mod board {
    use super::{HEIGHT, WIDTH};

    pub type Grid = [[Tile; WIDTH]; HEIGHT];

    #[derive(Debug, Clone, Copy, PartialEq)]
    pub enum Tile {
        Floor,
        Wall,
        Gold(u8),
    }

    pub fn new() -> Grid {
        let mut grid = [[Tile::Floor; WIDTH]; HEIGHT];
        grid[1][1] = Tile::Wall;
        grid[HEIGHT - 1][WIDTH - 1] = Tile::Gold(tools::PRIZE);
        grid
    }

    pub mod tools {
        use super::*;

        pub(super) const PRIZE: u8 = 1 << 3;

        pub(crate) fn count(grid: &Grid, wanted: Tile) -> usize {
            grid.iter().flatten().filter(|&&tile| tile == wanted).count()
        }
    }
}

mod purse {
    #[derive(Debug)]
    pub struct Purse {
        pub owner: &'static str,
        coins: u32,
    }

    pub fn new() -> Purse {
        Purse { owner: super::TITLE, coins: self::start() }
    }

    fn start() -> u32 {
        super::AREA as u32
    }
}

fn find_gold(grid: &Grid) -> Outcome {
    for (y, row) in grid.iter().enumerate() {
        if let Some(x) = row.iter().position(|tile| matches!(tile, Gold(_))) {
            return Ok((x, y));
        }
    }
    Err(format!("no gold in the {TITLE}"))
}

fn largest<T: PartialOrd + Copy>(items: &[T]) -> T {
    let mut best = items[0];
    for &item in items {
        if item > best {
            best = item;
        }
    }
    best
}

fn longer<'a>(a: &'a str, b: &'a str) -> &'a str {
    if a.len() >= b.len() { a } else { b }
}

fn main() {
    use std::cmp::{max, min};
    const BONUS: i32 = -2 * 3;
    fn double(n: i32) -> i32 {
        n * 2
    }

    let grid = board::new();
    println!("{TITLE}: {AREA} tiles, {} of them floor", count_tiles(&grid, Floor));
    println!("{:?} {:?}", find_gold(&grid), find_gold(&[[Wall; WIDTH]; HEIGHT]));
    println!("{:?} {}", grid[2], board::tools::count(&grid, board::Tile::Gold(8)));
    println!("{:?} {}", purse::new(), purse::new().owner);
    println!("{:?} {} {:.3}", STEPS[2], STEPS.len(), PI / 2.0);
    println!("{} {}", max(BONUS, double(BONUS)), min(WIDTH, HEIGHT));
    println!("{} {} {}", largest(&[3, 9, 4]), largest(&[0.5, 0.25]), largest::<char>(&['a', 'z']));
    println!("{}", longer("north", &String::from("up")));
}
