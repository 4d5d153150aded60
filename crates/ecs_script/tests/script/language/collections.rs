// HashMap, HashSet and VecDeque. What has no order is sorted before it is printed.
use std::collections::{HashMap, HashSet, VecDeque};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Item {
    Coin,
    Key(u8),
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items
}

fn shortest(walls: &HashSet<(i32, i32)>, goal: (i32, i32)) -> Option<u32> {
    let mut seen = HashSet::from([(0, 0)]);
    let mut queue = VecDeque::from([((0, 0), 0)]);
    while let Some(((x, y), steps)) = queue.pop_front() {
        if (x, y) == goal {
            return Some(steps);
        }
        for next in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            let is_inside = (0..4).contains(&next.0) && (0..4).contains(&next.1);
            if is_inside && !walls.contains(&next) && seen.insert(next) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}

fn main() {
    let mut counts: HashMap<String, usize> = HashMap::new();
    let mut by_length: HashMap<usize, Vec<&str>> = HashMap::default();
    for word in "to be or not to be".split(' ') {
        *counts.entry(word.to_string()).or_insert(0) += 1;
        by_length.entry(word.len()).or_default().push(word);
    }
    println!("{:?} {:?}", sorted(counts.iter()), by_length[&2]);
    println!("{} {:?} {}", counts["to"], counts.get("so"), counts.contains_key("or"));
    println!("{:?} {:?}", counts.insert("or".into(), 7), counts.remove("not"));
    counts.entry("be".to_owned()).and_modify(|n| *n *= 10).or_insert(1);
    by_length.entry(9).or_insert_with(Vec::new).push("something");
    if let Some(n) = counts.get_mut("to") {
        *n += 1;
    }
    counts.values_mut().for_each(|n| *n += 100);
    for (word, n) in &mut counts {
        *n += word.len();
    }
    counts.retain(|_, n| *n > 105);
    println!("{:?} {} {}", sorted(counts.keys()), counts.values().sum::<usize>(), counts.len());
    println!("{:?}", counts.iter().max_by_key(|(_, n)| **n));
    println!("{:?} {}", sorted(counts.drain()), counts.is_empty());
    println!("{:?}", sorted(by_length.into_keys()));

    let mut bag = HashMap::from([(Item::Coin, 3), (Item::Key(1), 1)]);
    bag.extend([(Item::Key(2), 5)]);
    let flipped: HashMap<i32, Item> = bag.iter().map(|(&item, &n)| (n, item)).collect();
    println!("{:?} {}", sorted(flipped.into_iter()), bag == bag.clone());
    bag.retain(|item, _| *item == Item::Coin);
    println!("{bag:?} {}", bag.get(&Item::Key(1)).copied().unwrap_or(0));

    let mut a: HashSet<char> = "hello".chars().collect();
    let b: HashSet<char> = HashSet::from_iter("world".chars());
    println!("{} {} {} {}", a.len(), a.insert('h'), a.remove(&'e'), a.remove(&'e'));
    println!("{:?} {:?}", sorted(a.union(&b)), sorted(a.intersection(&b)));
    println!("{:?} {:?}", sorted(a.difference(&b)), sorted(a.symmetric_difference(&b)));
    a.retain(|c| b.contains(c));
    println!("{} {} {}", a.is_subset(&b), a.is_superset(&b), a.is_disjoint(&b));
    println!("{:?}", shortest(&HashSet::from([(1, 0), (1, 1), (1, 2)]), (2, 0)));

    let mut snake: VecDeque<i32> = (1..=3).collect();
    snake.push_front(0);
    println!("{:?} {snake:?}", snake.clone().pop_back());
    println!("{:?} {:?} {} {:?}", snake.front(), snake.back(), snake[1], snake.get(9));
    *snake.front_mut().unwrap() -= 5;
    snake[2] = 20;
    snake.rotate_left(1);
    snake.insert(1, 8);
    snake.extend([6, 7]);
    println!("{:?} {}", snake.remove(0), snake.contains(&20));
    snake.truncate(5);
    snake.make_contiguous().sort();
    println!("{:?} {:?}", snake.iter().rev().collect::<Vec<_>>(), Vec::from(snake.clone()));
}
