use std::{
    cmp::{Ordering, Reverse},
    collections::BinaryHeap,
    error::Error,
    fmt,
    ops::{BitOr, Deref, DerefMut, Index, IndexMut},
    str::FromStr,
};

#[derive(Debug)]
struct Step {
    cost: u32,
    cell: usize,
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.cost == other.cost
    }
}

impl Eq for Step {}

impl Ord for Step {
    fn cmp(&self, other: &Self) -> Ordering {
        other.cost.cmp(&self.cost)
    }
}

impl PartialOrd for Step {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(PartialEq, PartialOrd)]
enum Rank {
    Ace = 14,
    Two = 2,
}

struct Grid([u8; 4]);

impl Index<usize> for Grid {
    type Output = u8;
    fn index(&self, index: usize) -> &u8 {
        &self.0[index]
    }
}

impl Index<(usize, usize)> for Grid {
    type Output = u8;
    fn index(&self, (row, column): (usize, usize)) -> &u8 {
        &self[row * 2 + column]
    }
}

impl IndexMut<(usize, usize)> for Grid {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut Self::Output {
        &mut self.0[row * 2 + column]
    }
}

impl<'a> IntoIterator for &'a Grid {
    type Item = &'a u8;
    type IntoIter = std::slice::Iter<'a, u8>;
    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

struct Fibonacci(u64, u64);

impl Iterator for Fibonacci {
    type Item = u64;
    fn next(&mut self) -> Option<Self::Item> {
        *self = Self(self.1, self.0 + self.1);
        Some(self.0)
    }
}

#[derive(Debug, Clone, Copy)]
struct Walls(u8);

impl BitOr for Walls {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl fmt::Display for Walls {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Debug)]
struct BadWall;

impl fmt::Display for BadWall {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if formatter.alternate() {
            fmt::Debug::fmt(self, formatter)
        } else {
            formatter.pad("no wall")
        }
    }
}

impl Error for BadWall {}

impl TryFrom<char> for Walls {
    type Error = BadWall;
    fn try_from(letter: char) -> Result<Self, Self::Error> {
        if letter == 'n' { Ok(Self(1)) } else { Err(BadWall) }
    }
}

impl FromStr for Walls {
    type Err = BadWall;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.chars().next().ok_or(BadWall)?.try_into()
    }
}

struct Hand {
    cards: Vec<u8>,
}

impl Deref for Hand {
    type Target = Vec<u8>;
    fn deref(&self) -> &Vec<u8> {
        &self.cards
    }
}

impl DerefMut for Hand {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.cards
    }
}

fn read(text: &str) -> Result<Walls, Box<dyn Error>> {
    if text.is_empty() {
        return Err(Box::new(BadWall));
    }
    Ok(text.parse::<Walls>()? | Walls(text.len().to_string().parse()?))
}

fn main() {
    let step = |cost, cell| Step { cost, cell };
    let mut open = BinaryHeap::from([step(3, 0), step(1, 1), step(2, 2)]);
    println!("{:?} {}", open.pop(), step(3, 0) < step(1, 0));
    println!("{} {}", Some(step(1, 0)) == Some(step(1, 9)), [step(1, 0)].contains(&step(1, 9)));
    println!("{} {}", Reverse(1) < Reverse(2), Rank::Ace < Rank::Two);

    let mut grid = Grid([0; 4]);
    grid[(1, 0)] = 4;
    grid[(1, 0)] += 1;
    for cell in &grid {
        println!("{cell} {} {}", grid[2], grid[(1, 0)]);
    }

    let mut numbers = Fibonacci(0, 1);
    println!("{:?} {:?}", numbers.nth(3), numbers.by_ref().take(2).collect::<Vec<_>>());
    for number in &mut numbers {
        if number > 20 {
            break;
        }
    }
    println!("{:?} {:?}", numbers.next(), Fibonacci(0, 1).take(4).max());

    println!("[{:>4}] [{:^11}] [{:#}]", Walls(3), BadWall, BadWall);
    println!("{:?} {:?} {:?}", read("nn").ok(), Walls::from_str("x"), Walls::try_from('n'));
    println!("{}", read("").unwrap_err());

    let mut hand = Hand { cards: Vec::new() };
    hand.push(7);
    println!("{:?}", hand.first());
}
