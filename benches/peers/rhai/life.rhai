// One generation of Conway's Life in every frame, on a 64x64 grid whose edges wrap around.

fn setup() {
    let cells = [];
    let seed = 1;
    for i in 0..64 * 64 {
        seed = seed * 48_271 % 2_147_483_647;
        cells.push(seed % 3 == 0);
    }
    cells
}

fn neighbours(x, y) {
    let count = 0;
    for dy in -1..2 {
        for dx in -1..2 {
            let index = (y + dy + 64) % 64 * 64 + (x + dx + 64) % 64;
            if (dx != 0 || dy != 0) && this[index] {
                count += 1;
            }
        }
    }
    count
}

fn frame() {
    let next = [];
    for y in 0..64 {
        for x in 0..64 {
            let count = this.neighbours(x, y);
            next.push(count == 3 || (count == 2 && this[y * 64 + x]));
        }
    }
    this = next;
}

fn checksum() {
    let sum = 0;
    for (is_alive, index) in this {
        if is_alive {
            sum += index;
        }
    }
    sum
}
