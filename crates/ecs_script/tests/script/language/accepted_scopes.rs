mod slow {
    const SPEED: i32 = 1;

    #[derive(bevy::prelude::Deref, Default)]
    pub struct Position((i32, i32));

    pub fn speed() -> i32 {
        SPEED
    }
}

mod fast {
    pub const SPEED: i32 = 2;
}

use self::{fast::*, slow::*};

const NOTHING: Option<String> = None;

fn largest(numbers: &[f32]) -> f32 {
    numbers.iter().fold(0.0, |largest, number| largest.max(*number))
}

fn longer<'a>(text: &'a str, other: &str) -> &'a str {
    if text.len() > other.len() { text } else { "" }
}

fn main() {
    println!("{} {} {}", SPEED, speed(), Position::default().0 + 1);
    println!("{:?} {} {}", [NOTHING; 2], largest(&[1.5]), longer("ab", "c"));

    let text = String::from("a b");
    let first = {
        let words: Vec<&str> = text.split(' ').collect();
        words[0]
    };
    let last = {
        let separator = " ".to_owned();
        text.split(&separator).last()
    };
    let label = if text.is_empty() { "" } else { &format!("{text}!") };
    let rest = text.strip_prefix(&first.to_owned());
    println!("{first} {last:?} {label} {rest:?}");

    let mut numbers = vec![1, 2, 3];
    if let Some(&found) = numbers.iter().find(|number| **number > 1) {
        numbers.push(found);
    }
    match numbers.iter_mut().find(|number| **number == 7) {
        Some(number) => *number = 0,
        None => numbers.push(7),
    }
    let large: Vec<&i32> = {
        let limit = 2;
        numbers.iter().filter(|number| **number > limit).collect()
    };
    println!("{large:?}");

    for round in 0..2 {
        let parity;
        if round == 0 {
            parity = "even";
        } else {
            parity = "odd";
        }
        println!("{parity}");
    }
}
