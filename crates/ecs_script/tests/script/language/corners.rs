// Each line here was once refused, or printed something else than rustc's build does.

use std::collections::{BTreeSet, VecDeque};

const NAMES: [&str; 2] = ["a", "b"];

enum Kind {
    First,
    Second,
    Count,
}

#[derive(Debug, Default)]
struct Lengths([u8; NAMES.len()], [u8; 2usize.pow(2)], [u8; Kind::Count as usize]);

fn numbers(is_reversed: bool) -> Box<dyn Iterator<Item = i32>> {
    if is_reversed { Box::new((0..3).rev()) } else { Box::new(0..3) }
}

fn total(texts: &[&str]) -> Result<i32, std::num::ParseIntError> {
    texts.iter().try_fold(0, |total, text| Ok(total + text.parse::<i32>()?))
}

fn inference() {
    let (three, five) = (&3, &5);
    println!("{} {}", three.max(five), [1, 5, 2].iter().fold(&0, |a, b| a.max(b)));
    let both = |a, b| a & b;
    let add = |a, b| a + b;
    println!("{} {}", both(true, false), add(&1, 2));
    let mut previous = None;
    for number in &[1, 3] {
        if let Some(previous) = previous {
            println!("{}", number - previous);
        }
        previous = Some(number);
    }
    for number in numbers(false).chain(numbers(true)) {
        print!("{number}");
    }
    for number in numbers(true) {
        print!("{number}");
    }
    let empty: [Option<String>; 2] = [const { None }; 2];
    println!("{:?} {empty:?} {}", Lengths::default(), 1.cmp(&2) as i32);
}

fn lists() {
    let mut list = vec![1, 2, 3, 4];
    list.splice(1..3, [9]);
    if let Some(rest) = list.get_mut(1..) {
        rest[0] = 0;
    }
    if let Some((first, rest)) = list.split_first_mut() {
        *first += rest[1];
    }
    println!("{:?} {:?}", list.get(..2), list.get(2..9));
    println!("{:?}", list.split(|n| *n == 0).collect::<Vec<_>>());
    println!("{:?}", [1, 1, 2].chunk_by(|a, b| a == b).collect::<Vec<_>>());
    println!("{:?}", list.pop_if(|n| *n > 1));
    println!("{}", VecDeque::from(list).range(1..).count());
    let (left, right) = (BTreeSet::from([1, 2]), BTreeSet::from([2, 3]));
    println!("{:?} {:?} {:?}", &left | &right, &left & &right, &left ^ &right);
    let mut lazy: Option<Vec<i32>> = None;
    lazy.get_or_insert_default().push(1);
    println!("{lazy:?} {:?}", Some((1, 'a')).unzip());
}

fn iterators() {
    println!("{:?} {:?}", total(&["1", "2"]), total(&["x"]));
    println!("{:?}", (1..5).try_for_each(|n| if n > 3 { Err(n) } else { Ok(()) }));
    println!("{:?}", "1 2".split(' ').map(|s| s.parse::<i32>()).sum::<Result<i32, _>>());
    println!("{:?} {}", (0..5).nth_back(1), [1, 2].iter().is_sorted());
}

fn texts() {
    let mut text = String::from_utf8(b"hello".to_vec()).unwrap();
    let start: String = text.drain(..2).collect();
    let mut letter = 'a';
    letter.make_ascii_uppercase();
    println!("{start} {text} {letter} {}", 'ß'.to_uppercase());
    println!("{:?}", [text].iter().map(AsRef::as_ref).collect::<Vec<&str>>());
    println!("{:e} {:#x?} {:X?}", 1200, vec![10], Some(-1i8));
}

fn main() {
    inference();
    lists();
    iterators();
    texts();
}
