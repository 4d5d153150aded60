#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Nobody,
    Player1,
    Player2,
}

fn symbol(owner: Owner) -> char {
    match owner {
        Owner::Nobody => '.',
        Owner::Player1 => 'X',
        Owner::Player2 => 'O',
    }
}

fn main() {
    for owner in [Owner::Player1, Owner::Nobody, Owner::Player2] {
        println!("{}", symbol(owner));
    }
}
