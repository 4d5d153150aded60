void Report(uint? winner) {
    if (winner is uint player)
        Debug.Log($"Player {player} wins");
    else
        Debug.Log("No winner");
}
