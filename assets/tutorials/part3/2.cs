// 0 is nobody, and 1 and 2 are the players.
int[,] state;

void Start() {
    state = new int[3, 3];
}
