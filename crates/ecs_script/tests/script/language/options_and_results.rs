// The methods of Option and Result.
#[derive(Debug, Default)]
struct Player {
    weapon: Option<String>,
    target: Option<u32>,
}

fn half(n: i32) -> Option<i32> {
    (n % 2 == 0).then(|| n / 2)
}

fn spend(coins: u32, price: u32) -> Result<u32, String> {
    coins.checked_sub(price).ok_or_else(|| format!("{} short", price - coins))
}

fn shop(coins: u32) -> Result<(), String> {
    let left = spend(spend(coins, 3)?, 4)?;
    if left == 0 {
        Err("nothing left")?;
    }
    Ok(())
}

fn main() {
    for n in [Some(12), Some(3), None] {
        println!("{} {} {}", n.is_some(), n.is_none(), n.is_some_and(|n| n > 5));
        println!("{} {}", n.is_none_or(|n| n > 5), n > Some(4));
        println!("{} {} {}", n.unwrap_or(-1), n.unwrap_or_default(), n.unwrap_or_else(|| 2 * 2));
        println!("{:?} {}", n.map(|n| n + 1), n.map_or(0, |n| n * 2));
        println!("{}", n.map_or_else(|| "none".to_string(), |n| n.to_string()));
        println!("{:?} {:?}", n.and_then(half).and_then(half), n.filter(|n| n % 2 == 1));
        println!("{:?} {:?} {:?}", n.or(Some(0)), n.or_else(|| half(8)), n.xor(Some(1)));
        println!("{:?} {:?} {:?}", n.and(Some('y')), n.zip(Some("z")), n.ok_or("missing"));
        println!("{:?} {}", n.map(half).flatten(), n.iter().count());
        n.inspect(|n| println!("saw {n}"));
    }

    let mut player = Player::default();
    player.weapon.get_or_insert_with(|| "stick".to_string()).push('s');
    println!("{:?} {:?}", player.weapon.as_ref().map(|name| name.len()), player.weapon.as_deref());
    if let Some(name) = player.weapon.as_mut() {
        name.make_ascii_uppercase();
    }
    let old = player.weapon.replace("sword".into());
    *player.target.get_or_insert(4) += 1;
    println!("{old:?} {player:?}");
    println!("{:?} {:?}", player.target.take_if(|id| *id > 9), player.weapon.take());
    *player.target.insert(1) += 1;
    println!("{player:?}");
    let names = [String::from("a")];
    println!("{:?} {:?} {:?}", names.first().cloned(), [7].last().copied(), true.then_some(1));
    println!("{:?} {:?}", Some((1, 'a')).unzip(), None::<u8>);

    for price in [4, 15] {
        let paid = || spend(10, price);
        println!("{:?} {} {}", paid(), paid().is_ok(), paid().is_err());
        println!("{:?} {:?}", paid().ok(), paid().err());
        println!("{} {}", paid().is_ok_and(|n| n > 1), paid().is_err_and(|why| why.contains('5')));
        println!("{:?} {:?}", paid().map(|n| n * 10), paid().map_err(|why| why.len()));
        println!("{:?} {:?}", paid().and_then(|n| spend(n, 7)), paid().or_else(|_| spend(10, 1)));
        println!("{} {}", paid().unwrap_or(0), paid().unwrap_or_else(|why| why.len() as u32));
        println!("{} {}", paid().unwrap_or_default(), paid().map_or(-1, |n| n as i32));
        println!("{:?}", paid().as_ref().map(|n| n + 1));
        let _ = paid().inspect_err(|why| println!("refused: {why}"));
    }
    println!("{:?} {:?} {:?}", shop(9), shop(7), shop(5));
    println!("{} {}", spend(2, 1).expect("enough"), spend(1, 2).expect_err("too dear"));

    let all: Option<Vec<i32>> = [2, 4].into_iter().map(half).collect();
    let parsed: Result<Vec<i32>, _> = "1 x 3".split(' ').map(str::parse::<i32>).collect();
    let total: Option<i32> = [2, 3].into_iter().map(half).sum();
    println!("{all:?} {parsed:?} {total:?}");
    println!("{:?}", Some("5").map(|text| text.parse::<u8>()).transpose());
}
