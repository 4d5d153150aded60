void PassTurn(ref uint turn) {
    turn = 3 - turn;
}

PassTurn(ref turn);
