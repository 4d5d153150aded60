// Moves, borrows and matches that look wrong to a simple checker. rustc accepts them all.
#[derive(Debug, Default, Clone)]
struct Game {
    name: String,
    log: Vec<String>,
    scores: Vec<usize>,
    turn: usize,
}

impl Game {
    fn next(&self) -> usize {
        self.turn + 1
    }

    fn set(&mut self, turn: usize) {
        self.turn = turn;
    }

    fn record(&mut self) {
        for score in &self.scores {
            self.log.push(score.to_string());
            self.turn += 1;
        }
    }
}

fn eat(text: String) -> usize {
    text.len()
}

fn bump(n: &mut usize) {
    *n += 1;
}

fn first_word<'a>(text: &'a str, _log: &mut Vec<String>) -> &'a str {
    text.split(' ').next().unwrap_or("")
}

fn borrows_end_at_their_last_use() {
    let mut v = vec![1, 2, 3];
    let first = &v[0];
    let copy = *first;
    v.push(copy);
    v.push(v.len());
    let last = v.len() - 1;
    v[last] += v[0];
    v.swap(0, last);
    for i in 0..v.len() {
        v.push(v[i]);
    }
    for n in v.clone() {
        v.retain(|&other| other != n + 4);
    }
    for (i, n) in v.iter().enumerate() {
        if *n == 3 {
            v.remove(i);
            break;
        }
    }
    if let Some(&n) = v.first() {
        v.push(n);
    }
    match v.last_mut() {
        Some(n) => *n += 1,
        None => v.push(0),
    }
    while let Some(i) = v.iter().position(|&n| n == 1) {
        v.remove(i);
    }
    let big: Vec<usize> = v.iter().filter(|&&n| n > 2).copied().collect();
    v.clear();
    let mut cursor = &big[0];
    println!("{cursor}");
    v.push(7);
    cursor = &v[0];
    println!("{cursor} {big:?}");
}

fn fields_are_borrowed_apart(game: &mut Game) {
    game.set(game.next());
    game.record();
    let (log, scores) = (&mut game.log, &mut game.scores);
    scores.push(log.len());
    log.push("both".into());
    let mut add = |n| game.scores.push(n);
    game.turn += 1;
    add(game.turn);
    let Game { turn, scores, .. } = game;
    bump(turn);
    bump(turn);
    let inner = &mut *turn;
    *inner += scores.len();
    *turn += 1;
    let word = first_word(&game.name, &mut game.log);
    game.log.push(word.to_owned());
}

fn moves_that_are_fine(is_hungry: bool) {
    let mut food = String::from("pie");
    let size = if is_hungry { eat(food) } else { eat(food) * 2 };
    food = "cake".to_string();
    for _ in 0..2 {
        eat(food);
        food = String::from("bun");
    }
    let _ = food;
    loop {
        if size > 0 {
            eat(food);
            break;
        }
    }
    let later;
    let spare = String::from("spare");
    if is_hungry {
        println!("{}", eat(spare));
        return;
    } else {
        later = spare.len();
    }
    let spare = spare + "s";
    let mut game = Game { name: spare, ..Game::default() };
    let name = game.name;
    println!("{name} {later} {}", game.turn);
    game.name = name;
    let other = Game { name: "other".into(), ..game };
    let keep = move || other.name.len();
    println!("{} {} {} {} {:?}", game.name, game.turn, keep(), keep(), other.log);
    let gift = Some(String::from("hat"));
    if let Some(ref hat) = gift
        && let Some(_) = gift
    {
        println!("{hat} {}", gift == gift);
    }
    let mut count = 0;
    let slot = (&mut count, gift);
    *slot.0 += 1;
    println!("{:?} {count}", slot.1);
}

fn every_case_is_covered(byte: u8, flags: (bool, Option<bool>), items: &[i32]) -> i32 {
    let a = match byte {
        0 => 0,
        1..=127 => 1,
        128..=u8::MAX => 2,
    };
    let b = match flags {
        (true, _) => 0,
        (_, None) => 1,
        (false, Some(true)) | (false, Some(false)) => 2,
    };
    let c = match items {
        [] => 0,
        [n] if *n > 0 => *n,
        [_] => -1,
        [_, .., n] => *n,
    };
    let (Ok(d) | Err(d)) = items.binary_search(&5);
    a + b + c + d as i32
}

fn main() {
    borrows_end_at_their_last_use();
    let mut game = Game { name: "big match".into(), scores: vec![4, 5], ..Default::default() };
    let borrowed = &mut game;
    fields_are_borrowed_apart(borrowed);
    borrowed.turn *= 2;
    println!("{game:?}");
    moves_that_are_fine(true);
    moves_that_are_fine(false);
    println!("{}", every_case_is_covered(200, (false, None), &[1, 9]));
}
