// Closures that borrow, change and own what they capture, and functions that take and return them.
fn apply(f: impl Fn(i32) -> i32, value: i32) -> i32 {
    f(f(value))
}

fn repeat<F>(times: usize, mut action: F)
where
    F: FnMut(usize),
{
    for turn in 0..times {
        action(turn);
    }
}

fn finish<F: FnOnce() -> Vec<String>>(f: F) -> usize {
    f().len()
}

fn adder(amount: i32) -> impl Fn(i32) -> i32 {
    move |value| value + amount
}

fn counter() -> impl FnMut() -> u32 {
    let mut count = 0;
    move || {
        count += 1;
        count
    }
}

fn evens(limit: u32) -> impl Iterator<Item = u32> {
    (0..).step_by(2).take_while(move |&n| n < limit)
}

fn square(n: i32) -> i32 {
    n * n
}

fn main() {
    let offset = 10;
    let shift = |n| n + offset;
    println!("{} {} {}", apply(shift, 1), apply(square, 3), apply(adder(-4), 0));
    println!("{}", shift(5));

    let mut log = Vec::new();
    repeat(3, |turn| log.push(format!("turn {turn}")));
    let mut note = |text: &str| log.push(text.to_uppercase());
    note("done");
    note("really");
    println!("{log:?}");
    println!("{}", finish(move || log));

    let mut first = counter();
    let mut second = counter();
    println!("{} {} {} {}", first(), first(), second(), first());

    // A `move` closure changes its own copy of a number.
    let mut lives = 3;
    let mut lose = move || {
        lives -= 1;
        lives
    };
    println!("{} {} {lives}", lose(), lose());

    let mut seed = 7u32;
    let mut roll = |sides: u32| -> u32 {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 16) % sides + 1
    };
    let rolls: Vec<u32> = (0..5).map(|_| roll(6)).collect();
    println!("{rolls:?} {seed}");

    let operations: [(&str, fn(i32) -> i32); 3] =
        [("square", square), ("negate", |n| -n), ("abs", i32::abs)];
    for (name, operation) in operations {
        println!("{name}: {}", operation(-3));
    }

    let adders: Vec<_> = (1..=3).map(adder).collect();
    println!("{}", adders.iter().fold(0, |value, add| add(value)));
    let times = |a: i32| move |b: i32| a * b;
    println!("{}", times(6)(7));

    let distance = |(x1, y1): (i32, i32), (x2, y2): (i32, i32)| (x1 - x2).abs() + (y1 - y2).abs();
    let is_near = |at| distance(at, (0, 0)) <= 2;
    println!("{:?}", [(1, 1), (2, 1)].map(is_near));
    let describe = |n: i32| {
        if n < 0 {
            return "negative";
        }
        "not negative"
    };
    println!("{}, {}", describe(-1), describe(1));
    println!("{:?}", evens(7).map(Some).collect::<Vec<_>>());
}
