// The methods of Vec, arrays and slices.
use std::cmp::Reverse;

fn double_all(numbers: &mut [i32]) {
    for n in numbers.iter_mut() {
        *n *= 2;
    }
}

fn main() {
    let mut v = Vec::with_capacity(4);
    v.push(3);
    v.extend([1, 4, 1, 5]);
    v.extend_from_slice(&[9, 2, 6]);
    v.insert(1, 7);
    println!("{v:?} {} {}", v.len(), v.is_empty());
    println!("{:?} {} {}", v.pop(), v.remove(0), v.swap_remove(1));
    println!("{:?} {:?} {:?} {:?}", v.first(), v.last(), v.get(2), v.get(99));
    println!("{:?} {:?} {:?} {:?}", &v[1..3], &v[..=1], &v[4..], v.get(5..9));
    println!("{} {} {}", v.contains(&4), v.starts_with(&[7, 2]), v.ends_with(&[1]));
    *v.first_mut().unwrap() += 1;
    if let Some(last) = v.last_mut() {
        *last = 4;
    }
    *v.get_mut(1).expect("there are six") -= 1;
    v.sort();
    println!("{v:?} {:?} {:?} {}", v.binary_search(&5), v.binary_search(&6), v.is_sorted());
    println!("{}", v.partition_point(|&n| n < 5));
    v.dedup();
    v.reverse();
    v.swap(0, 1);
    v.rotate_left(1);
    double_all(&mut v[2..]);
    v.rotate_right(2);
    println!("{v:?}");
    v.resize(7, 0);
    v[4..6].fill(3);
    v[..2].copy_from_slice(&[10, 11]);
    v[..4].sort_unstable();
    println!("{v:?} {:?} {:?}", v.split_at(2), v.split_first());
    println!("{:?}", v.chunks(3).collect::<Vec<_>>());
    println!("{:?}", v.chunks_exact(2).map(|pair| pair[0] + pair[1]).collect::<Vec<_>>());
    println!("{:?}", v.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>());
    println!("{:?}", v.split(|&n| n == 3).map(|part| part.len()).collect::<Vec<_>>());
    let (left, right) = v.split_at_mut(3);
    std::mem::swap(&mut left[0], &mut right[3]);
    for chunk in v.chunks_mut(2) {
        chunk.reverse();
    }
    let mut tail = v.split_off(5);
    let drained: Vec<i32> = v.drain(1..3).collect();
    println!("{v:?} {drained:?} {tail:?}");
    v.append(&mut tail);
    v.retain(|&n| n != 3);
    v.retain_mut(|n| {
        *n -= 1;
        *n > 3
    });
    v.truncate(3);
    let old = std::mem::take(&mut v);
    println!("{old:?} {v:?} {tail:?} {:?}", std::mem::replace(&mut vec![1], vec![2]));

    let mut players = vec![("Cy", 2.5f32, 30), ("Al", 0.5, 30), ("Bo", 1.5, 45)];
    players.sort_by_key(|player| Reverse(player.2));
    println!("{players:?}");
    players.sort_by(|a, b| a.2.cmp(&b.2).then_with(|| a.0.cmp(b.0)));
    println!("{players:?}");
    players.sort_by(|a, b| b.1.partial_cmp(&a.1).unwrap());
    players.sort_unstable_by(|a, b| (a.1 % 2.0).total_cmp(&(b.1 % 2.0)).then(a.0.cmp(b.0)));
    players.dedup_by_key(|player| player.2);
    println!("{players:?}");

    let mut grid = vec![vec![0u8; 100]; 100];
    grid[99][98] = 7;
    let copy = grid.clone();
    grid[99].clear();
    println!("{} {} {}", copy[99][98], grid.concat().len(), grid == copy);
    let squares: [usize; 5] = std::array::from_fn(|i| i * i);
    let mut other = squares;
    other[0] = 9;
    println!("{squares:?} {:?} {}", other.to_vec(), squares < other);
    println!("{} {} {:?}", ["a", "b"].join(", "), ["a", "b"].concat(), [1, 2].repeat(2));
    println!("{:?} {:?}", Vec::from([1, 2]), squares.split_last());
}
