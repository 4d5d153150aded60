fn report(winner: Option<u32>) {
    // TODO
}

fn main() {
    report(Some(2));
    report(None);
}
