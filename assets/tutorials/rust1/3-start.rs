fn announce(turn: &u32) {
    println!("Player {}", *turn);
}

fn pass_turn(mut turn: u32) {
    turn = 3 - turn;
}

fn main() {
    let mut turn = 1;
    announce(&turn);
    pass_turn(turn);
    announce(&turn);
}
