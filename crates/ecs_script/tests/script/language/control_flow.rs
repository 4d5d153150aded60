// Loops with labels, let chains, early returns, and errors passed on with `?`.
use std::num::ParseIntError;

#[derive(Debug, PartialEq)]
enum MoveError {
    NoComma,
    NotANumber(ParseIntError),
    OffBoard { row: i32, column: i32 },
}

fn parse_move(text: &str) -> Result<(i32, i32), MoveError> {
    let (row, column) = text.split_once(',').ok_or(MoveError::NoComma)?;
    let row = row.trim().parse::<i32>().map_err(MoveError::NotANumber)?;
    let column: i32 = column.trim().parse().map_err(|error| MoveError::NotANumber(error))?;
    if !(0..3).contains(&row) || !(0..3).contains(&column) {
        return Err(MoveError::OffBoard { row, column });
    }
    Ok((row, column))
}

fn first_digit(words: &[&str]) -> Option<u32> {
    words.first()?.chars().next()?.to_digit(10)
}

fn flood(grid: &mut [[u8; 9]; 9], x: i32, y: i32) -> u32 {
    if x < 0 || y < 0 || x > 8 || y > 8 || grid[y as usize][x as usize] != 0 {
        return 0;
    }
    grid[y as usize][x as usize] = 1;
    1 + flood(grid, x + 1, y)
        + flood(grid, x - 1, y)
        + flood(grid, x, y + 1)
        + flood(grid, x, y - 1)
}

fn has_won(b: &[char], p: char) -> bool {
    (b[0] == p && b[1] == p && b[2] == p)
        || (b[3] == p && b[4] == p && b[5] == p)
        || (b[6] == p && b[7] == p && b[8] == p)
        || (b[0] == p && b[3] == p && b[6] == p)
        || (b[1] == p && b[4] == p && b[7] == p)
        || (b[2] == p && b[5] == p && b[8] == p)
        || (b[0] == p && b[4] == p && b[8] == p)
        || (b[2] == p && b[4] == p && b[6] == p)
}

fn main() {
    for text in ["1, 2", "12", "a,1", "2,7"] {
        match parse_move(text) {
            Ok(at) => println!("{at:?}"),
            Err(MoveError::NotANumber(error)) => println!("{error}"),
            Err(other) => println!("{other:?}"),
        }
    }
    println!("{:?} {:?} {:?}", first_digit(&["7up"]), first_digit(&[""]), first_digit(&[]));

    'rows: for row in 1.. {
        for column in 1..=4 {
            if column > row {
                continue 'rows;
            } else if row * column == 9 {
                break 'rows;
            }
            print!("{} ", row * column);
        }
    }
    println!();

    let (mut n, mut steps) = (27u64, 0);
    let total = 'collatz: loop {
        while n % 2 == 0 {
            n /= 2;
            steps += 1;
            if n == 1 {
                break 'collatz steps;
            }
        }
        n = 3 * n + 1;
        steps += 1;
    };
    let size = 'size: {
        if total < 100 {
            break 'size "short";
        }
        "long"
    };
    println!("{total} steps is {size}");

    let mut stack = vec!["0,0", "oops", "2,1", "1,1"];
    while let Some(text) = stack.pop()
        && text != "0,0"
    {
        if let Ok((row, column)) = parse_move(text)
            && row != column
            && let Some(next) = stack.last()
        {
            println!("{row}-{column}, then {next}");
        }
        let Ok(at) = parse_move(text) else { continue };
        assert!(at.0 < 3, "{at:?} is off the board");
        assert_eq!(at.1, 1);
    }
    println!("{}", flood(&mut [[0; 9]; 9], 4, 4));
    let board: Vec<char> = "xo.ox...x".chars().collect();
    println!("{} {}", has_won(&board, 'x'), has_won(&board, 'o'));
}
