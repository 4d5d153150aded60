string[] symbols = { "", "X", "O" };

void OnGUI() {
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++)
            GUI.Button(Place(r, c),
                symbols[state[r, c]]);
}
