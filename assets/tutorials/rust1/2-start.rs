struct Piece {
    row: u32,
    column: u32,
}

struct Score(u32);

fn main() {
    let piece = Piece { row: 1, column: 2 };
    let score = Score(5);
    // TODO

    println!("Row {}, column {}", piece.row, piece.column);
    println!("Score: {}", score.0);
}
