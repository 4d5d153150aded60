fn report(winner: Option<u32>) {
    match winner {
        Some(player) => println!("Player {player} wins"),
        None => println!("No winner"),
    }
}

fn main() {
    report(Some(2));
    report(None);
}
