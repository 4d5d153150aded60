// Searches the whole of tic-tac-toe after a move in the centre, with no pruning, in every frame.

fn setup() {
    #{ total: 0 }
}

fn has_line(player, a, b, c) {
    this.cells[a] == player && this.cells[b] == player && this.cells[c] == player
}

fn has_won(player) {
    this.has_line(player, 0, 1, 2)
        || this.has_line(player, 3, 4, 5)
        || this.has_line(player, 6, 7, 8)
        || this.has_line(player, 0, 3, 6)
        || this.has_line(player, 1, 4, 7)
        || this.has_line(player, 2, 5, 8)
        || this.has_line(player, 0, 4, 8)
        || this.has_line(player, 2, 4, 6)
}

fn value(player) {
    this.visited += 1;
    if this.has_won(-player) {
        return -1;
    }
    let best = -2;
    for cell in 0..9 {
        if this.cells[cell] == 0 {
            this.cells[cell] = player;
            let value = -this.value(-player);
            this.cells[cell] = 0;
            if value > best {
                best = value;
            }
        }
    }
    if best == -2 { 0 } else { best }
}

fn frame() {
    let search = #{ cells: [0, 0, 0, 0, 1, 0, 0, 0, 0], visited: 0 };
    let value = search.value(-1);
    this.total += search.visited + value;
}

fn checksum() {
    this.total
}
