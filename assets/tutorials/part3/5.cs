int check() {
    foreach (var (a, b, c) in Lines())
        if (a != 0 && a == b && b == c)
            return a;
    foreach (int owner in state)
        if (owner == 0) return 0;
    return 3;
}
