// Each new rule goes inside the same `if`.
if (GUI.Button(place, text)
    && state[r, c] == 0
    && check() == 0
    && !(IsEmpty() && r == 1 && c == 1)) {
    Move(r, c);
}
