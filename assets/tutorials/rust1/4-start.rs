struct Player {
    name: String,
}

fn greet(player: Player) {
    println!("Hello, {}", player.name);
}

fn main() {
    let ana = Player { name: "Ana".to_string() };
    greet(ana);
    greet(ana);
}
