struct Piece {
    row: u32,
    column: u32,
}

struct Score(u32);

fn main() {
    let mut piece = Piece { row: 1, column: 2 };
    let mut score = Score(5);
    piece.column += 1;
    score.0 += 10;

    println!("Row {}, column {}", piece.row, piece.column);
    println!("Score: {}", score.0);
}
