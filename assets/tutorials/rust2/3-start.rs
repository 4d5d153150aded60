fn main() {
    // 0 is an empty cell, and 1 and 2 are the players.
    let cells = [1, 2, 0, 0, 1, 0, 2, 0, 1];
    let turn = 2;

    let empty = cells.iter().filter(|cell| **cell == 0).count();
    // TODO
    let mine = 0;

    println!("Empty: {empty}");
    println!("Mine: {mine}");
}
