int turn = 1;

// In OnGUI, for each cell:
if (GUI.Button(place, text)
    && state[r, c] == 0) {
    state[r, c] = turn;
    turn = 3 - turn;
}
