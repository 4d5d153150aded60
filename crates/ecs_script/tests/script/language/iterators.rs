// Iterators: their sources, their adapters, and the ways to finish one.
use std::iter;

fn show(numbers: impl Iterator<Item = i32>) {
    println!("{:?}", numbers.collect::<Vec<_>>());
}

fn main() {
    let data = vec![3, -1, 4, 1, -5, 9, 2];
    show(data.iter().map(|n| n * n));
    show(data.iter().copied().filter(|n| *n > 0).rev());
    show(data.iter().cloned().skip(1).step_by(2).take(2));
    show(data.iter().copied().skip_while(|&n| n != 4).take_while(|&n| n < 9));
    show(data.iter().filter_map(|&n| if n < 0 { Some(-n) } else { None }));
    show(data.iter().zip(data.iter().skip(1)).map(|(a, b)| b - a));
    show(data.iter().scan(0, |total, n| {
        *total += n;
        Some(*total)
    }));
    show((1..4).flat_map(|n| 0..n).chain(iter::once(99)));
    show((0..=10).rev().step_by(5));
    show([1, 2].into_iter().cycle().take(5));
    show(vec![Some(1), None, Some(3)].into_iter().flatten());
    show(["1", "2", "x", "4"].iter().map_while(|text| text.parse().ok()));
    show(iter::repeat(7).take(2).chain(iter::repeat_n(8, 2)));
    show(iter::successors(Some(1), |&n| (n < 50).then_some(n * 3)));
    let mut fuel = 3;
    show(iter::from_fn(|| {
        fuel -= 1;
        (fuel >= 0).then_some(fuel)
    }));

    println!("{} {}", data.iter().sum::<i32>(), (1..=10u64).product::<u64>());
    println!("{:?} {:?} {}", data.iter().min(), data.iter().max(), data.iter().count());
    println!("{:?}", data.iter().enumerate().min_by_key(|(_, n)| n.abs()));
    println!("{:?}", data.iter().enumerate().max_by_key(|&(_, n)| n % 2));
    println!("{:?}", [0.5f32, 2.5, 1.0].into_iter().max_by(|a, b| a.total_cmp(b)));
    println!("{}", [0.5, 2.5].iter().copied().fold(f64::INFINITY, f64::min));
    println!("{:?}", data.iter().copied().reduce(|a, b| a * 2 + b));
    println!("{:?}", data.iter().try_fold(0u8, |total, &n| total.checked_add(n as u8)));
    println!("{} {}", data.iter().any(|&n| n > 8), data.iter().all(|n| n.is_positive()));
    println!("{:?} {:?}", data.iter().find(|n| **n < 0), data.iter().rfind(|&&n| n < 0));
    println!("{:?} {:?}", data.iter().position(|&n| n == 4), data.iter().rposition(|&n| n < 0));
    println!("{:?}", data.iter().find_map(|&n| u8::try_from(n - 4).ok()));
    println!("{:?} {:?} {}", data.iter().nth(2), data.iter().last(), data.iter().len());
    println!("{}", "level".chars().eq("level".chars().rev()));

    let (even, odd): (Vec<i32>, Vec<i32>) = data.iter().partition(|&&n| n % 2 == 0);
    let (places, letters): (Vec<usize>, String) = "abc".chars().enumerate().unzip();
    println!("{even:?} {odd:?} {places:?} {letters}");
    for (place, letter) in letters.chars().collect::<Vec<_>>().iter().enumerate().rev() {
        print!("{place}{letter} ");
    }
    println!();

    // Nothing runs until it is asked for, and then one item goes through at a time.
    let mut lazy = (1..).inspect(|n| println!("made {n}")).filter(|n| n % 2 == 0);
    println!("not yet");
    println!("{:?}", lazy.next());

    let mut rest = data.iter();
    let head: Vec<_> = rest.by_ref().take(2).collect();
    println!("{head:?} {:?} {:?} {}", rest.next(), rest.next_back(), rest.clone().count());

    let mut input = "12+345".chars().peekable();
    while let Some(&c) = input.peek() {
        let mut number = String::new();
        while let Some(digit) = input.next_if(char::is_ascii_digit) {
            number.push(digit);
        }
        if number.is_empty() {
            input.next();
        }
        println!("{c} {number:?}");
    }

    let mut scores = data.clone();
    scores.iter_mut().zip(1..).for_each(|(score, bonus)| *score += bonus);
    println!("{}", scores.iter().map(ToString::to_string).collect::<Vec<_>>().join("+"));
}
