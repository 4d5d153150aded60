fn main() {
    let total = 0;
    for number in 1..=5 {
        total += number;
    }
    println!("Total: {total}");
}
