// Methods, associated items, and Default and Display, both derived and written out.
use std::fmt::{self, Display, Formatter};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
enum Rank {
    #[default]
    Recruit = 1,
    Knight = 5,
    Captain,
}

impl Rank {
    const ALL: [Rank; 3] = [Rank::Recruit, Self::Knight, Self::Captain];

    fn promoted(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&rank| rank > self)
    }
}

impl Display for Rank {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Recruit => "recruit",
            Self::Knight => "knight",
            Self::Captain => "captain",
        })
    }
}

#[derive(Debug, Clone, PartialEq)]
struct Hero {
    name: String,
    health: i32,
    rank: Rank,
    bag: Vec<&'static str>,
}

impl Default for Hero {
    fn default() -> Self {
        Hero { name: "Nobody".into(), health: Self::MAX_HEALTH, rank: Rank::default(), bag: vec![] }
    }
}

impl Hero {
    const MAX_HEALTH: i32 = 20;

    fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Default::default() }
    }

    fn with(mut self, item: &'static str) -> Self {
        self.bag.push(item);
        self
    }

    fn hurt(&mut self, damage: i32) -> &mut Self {
        self.health = (self.health - damage).max(0);
        self
    }
}

impl Hero {
    fn name(&self) -> &str {
        &self.name
    }

    fn health_mut(&mut self) -> &mut i32 {
        &mut self.health
    }
}

impl std::fmt::Display for Hero {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} the {}", self.name, self.rank)?;
        for item in &self.bag {
            write!(f, ", {item}")?;
        }
        Ok(())
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, PartialOrd)]
struct Metres(f32);

fn main() {
    let mut hero = Hero::new("Ada").with("rope").with("lamp");
    let before = hero.clone();
    hero.hurt(3).hurt(4);
    *hero.health_mut() += 1;
    Hero::hurt(&mut hero, 2);
    println!("{hero} has {}/{}", hero.health, Hero::MAX_HEALTH);
    while let Some(rank) = hero.rank.promoted() {
        hero.rank = rank;
        println!("{} is now a {rank} ({})", hero.name(), rank as u8);
    }
    println!("{} {}", before == hero, before != Hero::default());
    println!("{:?}", Hero { health: 1, ..before });
    println!("{hero:#?}");
    println!("{:?}", Rank::ALL.iter().map(Rank::to_string).collect::<Vec<_>>());
    println!("{:?} {:?}", Rank::Knight.cmp(&Rank::Captain), Rank::ALL.iter().max());
    println!("{:?} {}", [1.5, 2.0].map(Metres), Metres::default() < Metres(0.1));
}
