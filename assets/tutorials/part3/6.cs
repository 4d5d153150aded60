void Reset() {
    state = new int[3, 3];
    turn = 1;
}

// In OnGUI:
if (GUI.Button(place, "Reset")) Reset();
