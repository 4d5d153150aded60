// Moves 10,000 objects in every frame. Rhai's functions cannot see constants without a look-up in
// `global`, so these scripts write the numbers in place.

fn setup() {
    let movers = [];
    for i in 0..10_000 {
        movers.push(#{
            x: (i % 100).to_float(),
            y: (i / 100).to_float(),
            vx: (i % 7 - 2).to_float(),
            vy: (i % 5 - 1).to_float(),
        });
    }
    movers
}

fn frame() {
    // A `for` loop would change copies of the objects.
    this.for_each(|| {
        this.x += this.vx * 0.125;
        this.y += this.vy * 0.125;
    });
}

fn checksum() {
    let sum = 0;
    for mover in this {
        sum += ((mover.x + 3.0 * mover.y) / 0.125).to_int();
    }
    sum
}
