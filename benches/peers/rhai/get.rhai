// Each of 10,000 entities looks another one up in every frame. An entity is an index.

fn setup() {
    let worths = [];
    let targets = [];
    for i in 0..10_000 {
        worths.push(#{ value: i % 97 });
        targets.push(#{ entity: (i * i + 1) % 10_000 });
    }
    #{ worths: worths, targets: targets, total: 0 }
}

fn frame() {
    for target in this.targets {
        // Rhai's `get` would copy the component, so this tests the index and then uses it.
        if target.entity < this.worths.len {
            this.total += this.worths[target.entity].value;
        }
    }
}

fn checksum() {
    this.total
}
