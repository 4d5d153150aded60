// Patterns of every kind, in `match`, `let`, arguments and assignments.
#[derive(Debug, Clone, Copy)]
struct Point {
    x: i32,
    y: i32,
}

#[derive(Debug)]
enum Order {
    Wait,
    Go(Point),
    Say(String),
    Attack { target: u8, power: Option<u8> },
}

const BOSS: u8 = 9;

fn describe(order: &Order) -> String {
    match order {
        Order::Wait | Order::Go(Point { x: 0, y: 0 }) => "stay".to_string(),
        Order::Go(Point { x: 0, y: n } | Point { x: n, y: 0 }) => format!("straight {n}"),
        Order::Go(to @ Point { x, .. }) if *x < 0 => format!("back to {to:?}"),
        &Order::Go(Point { x, y }) => format!("to {x},{y}"),
        Order::Say(text) if text.is_empty() => "mumble".into(),
        Order::Say(text) => text.clone(),
        Order::Attack { target: BOSS, .. } => String::from("charge"),
        Order::Attack { power: Some(power @ 1..=5), target } => format!("tap {target} by {power}"),
        Order::Attack { power: None | Some(_), .. } => "miss".to_owned(),
    }
}

fn sum(numbers: &[i32]) -> i32 {
    match numbers {
        [] => 0,
        [first, rest @ ..] => first + sum(rest),
    }
}

fn is_palindrome(letters: &[char]) -> bool {
    match letters {
        [first, middle @ .., last] => first == last && is_palindrome(middle),
        [] | [_] => true,
    }
}

fn length(&Point { x, y }: &Point, (scale, _): (i32, bool)) -> i32 {
    (x.abs() + y.abs()) * scale
}

fn main() {
    let mut orders = vec![Order::Wait, Order::Say("hi".into())];
    orders.extend([(0, 4), (-1, 2), (3, 3)].map(|(x, y)| Order::Go(Point { x, y })));
    for (target, power) in [(9, None), (2, Some(3)), (2, Some(6))] {
        orders.push(Order::Attack { target, power });
    }
    if let Order::Say(ref mut text) = orders[1] {
        text.push('!');
    }
    if let [.., Order::Go(Point { y, .. }), Order::Attack { .. }, _, _] = orders.as_mut_slice() {
        *y += 10;
    }
    for order in &orders {
        println!("{}", describe(order));
    }
    println!("{} {}", sum(&[1, 2, 3, 4][1..]), is_palindrome(&['a', 'b', 'a']));

    for line in ["go north", "take red key", "quit", ""] {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["go", way @ ("north" | "south")] => println!("going {way}"),
            ["take", ref things @ ..] => println!("taking {}", things.join("-")),
            [word] => println!("just {word}"),
            _ => println!("pardon?"),
        }
    }
    for (n, letter) in [(-5, 'q'), (0, '7'), (9, 'Q'), (10, '_')] {
        let size = match n {
            ..0 => "below",
            0 => "zero",
            1..10 => "digit",
            10.. => "big",
        };
        println!("{size} {}", matches!(letter, 'a'..='z' | 'A'..='Z' if n > 0));
    }

    let (mut a, mut b) = (0, 1);
    for _ in 0..10 {
        (a, b) = (b, a + b);
    }
    let [first, .., last] = [a, 0, 0, b];
    let (Point { x: column, mut y }, ..) = (Point { x: first, y: last }, 1, 2);
    y -= column;
    let mut pair = (String::from("left"), 1);
    let (ref name, ref mut count) = pair;
    *count += name.len();
    println!("{pair:?} {}", length(&Point { x: column, y }, (2, true)));
}
