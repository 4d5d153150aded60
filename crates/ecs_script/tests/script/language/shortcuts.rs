// The compiler inlines small functions and turns some of the library's into jumps, and the machine has
// a fast path for ordinary values. None of that may change a result.

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Player {
    X,
    O,
}

#[derive(Clone, Debug, PartialEq, PartialOrd)]
struct Score(f32);

#[derive(Clone, Debug)]
struct Board {
    cells: [Option<Player>; 3],
    rows: Vec<Vec<(i32, [u8; 2])>>,
}

impl Board {
    fn has(&self, index: usize, player: Player) -> bool {
        self.cells[index] == Some(player)
    }

    fn has_either(&self, player: Player) -> bool {
        self.has(0, player) || self.has(2, player)
    }
}

fn difference(first: i32, second: i32) -> i32 {
    first - second
}

fn mixed(number: i32) -> i32 {
    let doubled = number * 2;
    if doubled > 4 { doubled + number } else { number - doubled }
}

fn bump(number: &mut i32) -> i32 {
    *number += 10;
    *number
}

fn logged(name: &str, result: bool) -> bool {
    print!("{name} ");
    result
}

fn inlined_calls() {
    let mut number = 3;
    number = mixed(number);
    number = difference(mixed(1), mixed(number));
    println!("{number}");
    println!("{}", difference(number, bump(&mut number)));
    println!(
        "{}",
        difference(number, {
            number += 1;
            number
        })
    );
    let mut change = || {
        number += 5;
        1
    };
    println!("{}", difference(change(), change()));
    let pointer = &mut number;
    println!("{}", difference(*pointer, bump(pointer)));
    println!("{}", *pointer < bump(pointer));
    if !(logged("a", true) && logged("b", false)) && (logged("c", false) || logged("d", true)) {
        println!("taken");
    }
}

fn options() {
    let all = [None, Some(Player::X), Some(Player::O)];
    let player = Player::O;
    for cell in all {
        let tests = [cell.is_some(), cell.is_none(), cell == Some(player), cell != Some(player)];
        println!("{tests:?} {:?}", all.map(|other| (cell == other, cell < other)));
        if cell.is_none() || cell != Some(Player::X) {
            println!("not X");
        }
    }
    let nan = Score(f32::NAN);
    println!("{} {} {}", nan == nan.clone(), nan != nan.clone(), Score(1.0) < Score(2.0));
    let name = "a".to_string();
    println!("{}", Some(&name) == Some(&name) && name.chars().next() == Some('a'));
}

fn searches() {
    let mut numbers = vec![1, 2, 3];
    let mut seen = Vec::new();
    println!(
        "{}",
        numbers.iter().any(|&number| {
            seen.push(number);
            number == 2
        })
    );
    println!(
        "{} {seen:?}",
        numbers.iter().all(|&number| {
            seen.push(number);
            number > 1
        })
    );
    println!("{} {}", numbers[..0].iter().all(|_| false), numbers[..0].iter().any(|_| true));
    println!("{}", (0..3).all(|row| (row..=2).any(|column| numbers[column] == 3)));
    println!("{}", ('a'..'d').any(|letter| letter == 'c') && (5..).any(|number| number == 9));
    println!("{}", numbers.iter().enumerate().all(|(index, number)| index + 1 == *number));
    println!(
        "{}",
        numbers.iter().any(|&number| {
            if number == 1 {
                return false;
            }
            true
        })
    );
    println!(
        "{}",
        numbers.iter_mut().any(|number| {
            *number *= 2;
            *number == 4
        })
    );
    let mut rest = numbers.iter();
    println!("{} {:?}", rest.any(|&number| number == 4), rest.next());
    let mut calls = 0;
    println!(
        "{} {calls}",
        numbers.iter().all(move |_| {
            calls += 1;
            calls < 3
        })
    );
    while !numbers.iter().all(|&number| number > 4) {
        numbers.iter_mut().for_each(|number| *number += 1);
    }
    println!("{numbers:?}");
}

fn extremes() {
    println!("{}", (250..=u8::MAX).map(u32::from).sum::<u32>());
    for number in u8::MAX - 1..=u8::MAX {
        print!("{number} ");
    }
    for number in i64::MAX - 1..=i64::MAX {
        print!("{number} ");
    }
    for number in i64::MAX as u64 - 1..i64::MAX as u64 + 2 {
        print!("{number} {} {} ", number + 1, number / 3);
    }
    let mut large = [u64::MAX - 5];
    large[0] += 3;
    println!("{} {} {}", large[0], large[0] > 7, -7 % 3 + -(-128i16) as i8 as i32);
}

fn writes() {
    let mut board = Board { cells: [None; 3], rows: vec![vec![(0, [0; 2]); 2]; 2] };
    let before = board.clone();
    let pointer = &mut board;
    pointer.cells[2] = Some(Player::O);
    for turn in 0..2 {
        pointer.rows[1][turn].1[turn] += 7;
        pointer.rows[turn][0].0 = 4;
    }
    let part = &mut board.rows[0][1..];
    part[0].0 -= 1;
    println!("{board:?} {before:?}");
    println!("{} {}", board.has_either(Player::O), before.has_either(Player::O));
}

fn main() {
    inlined_calls();
    options();
    searches();
    extremes();
    writes();
}
