title = Tic Tac Toe
player-1 = Player 1
player-2 = Player 2
status-turn = { $player }'s turn
status-won = { $player } wins
status-draw = Draw
reset = Reset

# What a screen reader says for a cell.
cell-empty = { $cell }, empty
cell-owned = { $cell }, { $player }
cell-winning = { $cell }, { $player }, in the winning line

link-refused = That link cannot be opened: { $cause }
dismiss = OK
