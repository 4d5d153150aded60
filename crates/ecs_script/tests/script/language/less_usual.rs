use std::{
    cmp,
    collections::{BTreeMap, BinaryHeap, HashMap, HashSet},
    iter::Peekable,
    str::{CharIndices, Chars, FromStr, Lines, SplitWhitespace},
};

const _: () = ();
const _: () = assert!(SIDE > 0);
const SIDE: usize = (8 >> 2) | 1;

fn number(letters: &mut Peekable<Chars>) -> u32 {
    let mut total = 0;
    while let Some(digit) = letters.next_if(char::is_ascii_digit) {
        total = total * 10 + digit as u32 - '0' as u32;
    }
    total
}

fn views(text: &str) -> (CharIndices<'_>, Lines<'_>, SplitWhitespace<'_>) {
    (text.char_indices(), text.lines(), text.split_whitespace())
}

fn iterators() {
    println!("{} {:?}", [1, 2].iter().ne([1].iter()), [1, 2].iter().cmp([1, 3].iter()));
    println!("{} {}", (1..5).rfold(0, |total, digit| total * 10 + digit), (0..3).fuse().count());
    let mut range = 1..=2;
    println!("{:?}", (range.next(), range.next(), range.next()));
    let (letters, lines, words) = views("a b");
    println!(
        "{:?}",
        (letters.count(), lines.count(), words.count(), number(&mut "12a".chars().peekable()))
    );
}

fn lists() {
    let mut list = vec![1, 1, 2, 3, 4];
    println!("{:?} {:?}", list.rchunks(2).collect::<Vec<_>>(), [vec![1], vec![2]].join(&0));
    println!("{:?} {:?}", list.strip_prefix(&[1]), list.strip_suffix(&[1]));
    println!(
        "{} {}",
        list.is_sorted_by(|left, right| left <= right),
        list.is_sorted_by_key(|item| -item)
    );
    list.dedup_by(|left, right| left == right);
    list.extend_from_within(..2);
    if let Some((last, rest)) = list.split_last_mut() {
        *last += rest[0];
    }
    list[..2].swap_with_slice(&mut [8, 9]);
    let even: Vec<_> = list.extract_if(1.., |item| *item % 2 == 0).collect();
    let slice: &[i32] = list.as_ref();
    let pair: [i32; 2] = slice[..2].try_into().unwrap();
    println!("{even:?} {pair:?} {:?} {:?}", list.into_boxed_slice(), Some(1).as_slice());
    let squares = std::array::from_fn(|index| index * index);
    let squares: [usize; SIDE] = squares;
    println!("{squares:?} {:?}", <Box<[u8; SIDE]>>::default());
}

fn collections() {
    let mut map = BTreeMap::from([(1, 'a')]);
    map.append(&mut BTreeMap::from([(5, 'b')]));
    println!("{:?} {map:?}", map.split_off(&3));
    let mut doubles = HashMap::new();
    *doubles.entry(3).or_insert_with_key(|key| key * 2) += 1;
    doubles.reserve(1);
    HashSet::<u8>::new().reserve(1);
    let mut heap = BinaryHeap::from([1, 5, 2]);
    heap.retain(|item| *item < 5);
    println!("{doubles:?} {:?}", heap.peek());
    let groups: BTreeMap<_, Vec<_>> = (1..4).fold(BTreeMap::new(), |mut groups, item| {
        groups.entry(item % 2).or_default().push(item);
        groups
    });
    println!("{groups:?}");
}

fn values() {
    let (mut low, high);
    [low, high] = [1, 2];
    println!("{:?}", (low.lt(&high), low.le(&high), low.gt(&high), low.ge(&high)));
    low.clone_from(&high);
    let size = |number: &i32| number.abs();
    println!("{} {} {low}", cmp::min_by_key(1, -2, size), cmp::max_by_key(1, -2, size));
    println!("{} {}", cmp::min_by(1, 2, |a, b| b.cmp(a)), cmp::max_by(1, 2, |a, b| b.cmp(a)));
    println!(
        "{:?} {:?} {}",
        5_i32.checked_rem_euclid(0),
        500_u32.checked_ilog10(),
        u64::pow(2, 40)
    );
    println!(
        "{} {} {:E}",
        f32::from_bits(1.5_f32.to_bits()),
        f64::from_bits(2_f64.to_bits()),
        1500.0
    );
    let nested: Result<Result<String, ()>, ()> = Ok(Ok(String::from_utf8_lossy(b"hi").to_string()));
    println!(
        "{:?} {:?} {:?}",
        nested.flatten().as_deref(),
        str::from_utf8(b"a"),
        i32::from_str("12")
    );
    let mut text = concat!("a", 1, 'b').to_owned();
    text.shrink_to_fit();
    println!("{} {}", text.into_boxed_str(), std::convert::identity(stringify!(low)));
    println!("{} {} {}", 'a'.is_ascii_control(), 7_u8.is_ascii_control(), char::from(65));
    println!("{}", std::mem::discriminant(&Some(1)) == std::mem::discriminant(&Some(2)));
}

fn main() {
    iterators();
    lists();
    collections();
    values();
}
