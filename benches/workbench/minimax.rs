// Searches the whole of tic-tac-toe after a move in the centre, with no pruning, in every frame.
use bevy::prelude::*;

#[derive(Resource, Default)]
struct Total(i64);

struct Search {
    cells: [i32; 9],
    visited: i64,
}

impl Search {
    fn has_line(&self, player: i32, a: usize, b: usize, c: usize) -> bool {
        self.cells[a] == player && self.cells[b] == player && self.cells[c] == player
    }

    fn has_won(&self, player: i32) -> bool {
        self.has_line(player, 0, 1, 2)
            || self.has_line(player, 3, 4, 5)
            || self.has_line(player, 6, 7, 8)
            || self.has_line(player, 0, 3, 6)
            || self.has_line(player, 1, 4, 7)
            || self.has_line(player, 2, 5, 8)
            || self.has_line(player, 0, 4, 8)
            || self.has_line(player, 2, 4, 6)
    }

    // The value of the position for `player`, who is 1 or -1 and is about to move.
    fn value(&mut self, player: i32) -> i32 {
        self.visited += 1;
        if self.has_won(-player) {
            return -1;
        }
        let mut best = -2;
        for cell in 0..9 {
            if self.cells[cell] == 0 {
                self.cells[cell] = player;
                let value = -self.value(-player);
                self.cells[cell] = 0;
                if value > best {
                    best = value;
                }
            }
        }
        if best == -2 { 0 } else { best }
    }
}

fn main() {
    App::new()
        .add_plugins(MinimalPlugins)
        .init_resource::<Total>()
        .add_systems(Update, (think, report).chain())
        .run();
}

fn think(mut total: ResMut<Total>) {
    let mut search = Search { cells: [0, 0, 0, 0, 1, 0, 0, 0, 0], visited: 0 };
    let value = search.value(-1);
    total.0 += search.visited + value as i64;
}

fn report(total: Res<Total>, mut frame: Local<u32>) {
    *frame += 1;
    if *frame == 10 {
        println!("{}", total.0);
    }
}
