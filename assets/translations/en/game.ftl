title = Tic Tac Toe
player = Player { $number }
status-turn = { $player }'s turn
status-won = { $player } wins
status-draw = Draw
reset = Reset
undo = Undo
redo = Redo
dismiss = OK
play-again = Play again
close-game = Close the game

## What a screen reader says for a cell

cell-empty = { $cell }, empty
cell-owned = { $cell }, { $player }
cell-winning = { $cell }, { $player }, in the winning line
tap-again = Tap { $cell } again to play it

## The menu

menu = Menu
menu-close = Close the menu
menu-game = Game
menu-moves = Moves
menu-look = Look
menu-help = Help

board = New game
board-with-line = { $columns }×{ $rows }, { $k } in a line
board-other = Other…
board-columns = Columns
board-rows = Rows
board-line = In a line
board-fewer = { $what }: fewer
board-more = { $what }: more
board-start = Start on this board

opener = Who opens the next round
opener-alternating = Take turns
opener-winner = The last winner
opener-coin = A coin toss

score = Score: { $one } — { $first }, { $two } — { $second }, drawn — { $draws }
score-draws = drawn: { $draws }
new-match = Clear the score

moves-start = Start
moves-earlier = One move back
moves-later = One move on
undone-rounds = Undone rounds
undone-rounds-help = Choose one to bring it back, with its result.
undone-rounds-more = Show more
bar-link = A shared position
bar-move = After move { $number } of { $count }
bar-waiting = The computer is waiting
bar-play-on = Play on
bar-back = Back to my game

share = Share
share-link = Copy as a link
share-text = Copy as text
share-paste = Paste
share-copied = Copied.
share-refused = The clipboard refused it. Copy it by hand:

look = Theme
look-classic = Classic
look-phone = Phone
look-stars = Stars
look-dark = Dark
look-own = Your own
look-missing-letters = The theme's player{ $number }.name has letters that the fonts lack, which show as “?”: { $letters }
language = Language
as-system = Automatic
motion = Motion
motion-full = Full
motion-reduced = Reduced
sound = Sound
sound-on = On
sound-off = Mute

help-rules = The rules
help-rules-text = Take turns to put a piece on an empty cell. The first to have { $k } in a line, across, down or diagonally, wins. If the board fills up first, it is a draw. Everything can be undone, even Reset.
help-keys = Keys
key-arrows = Arrows
key-enter = Enter, Space
help-arrows = Move the cursor
help-place = Place a piece
help-digits = Place, on 3×3
open-lab = ECS lab
help-tab = Next button
help-regions = Next part of the lab
help-escape = Back to the board, then close what is open
help-mac = On a Mac, use Cmd for Ctrl.

## The computer and the coach

computer-person = Person
computer-levels = Computer:
computer-easy = Easy
computer-medium = Medium
computer-hard = Hard
computer-named-easy = Easy computer
computer-named-medium = Medium computer
computer-named-hard = Hard computer
computer-offer = Play the computer
computer-plays = { $player } is played by
computer-off = The computer and hints know only the standard rules, and a plugin has changed them.
hint = Hint
hint-is = Hint: { $cell }
coach = Coaching
coach-warnings = Warn of threats
coach-outcomes = Mark outcomes
coach-key = A triangle up wins, a square draws, a triangle down loses. An unmarked cell is not proven.
outcomes-thinking = Still working out the outcomes…
outcomes-proven = Every outcome is proven
outcomes-given-up = Gave up: unmarked cells are not proven
mark-block = Block { $cell } now
mark-win = { $cell } wins
mark-draw = { $cell } draws
mark-loss = { $cell } loses
review = Review the game
review-working = Looking through the game…
review-progress = Move { $number }
review-threw-win = Move { $number }, { $cell }, passed up a win for { $player }. { $better } would have won.
review-threw-draw = Move { $number }, { $cell }, lost the game for { $player }. { $better } would have held the draw.
review-lost-win = Move { $number }, { $cell }, lost the game for { $player }. { $better } would have won it.
review-maybe = After move { $number }, { $cell }, { $player } was proven lost. { $better } may hold, but that is not proven.
review-risked = Move { $number }, { $cell }, could have cost { $player } the game. { $better } was better.
review-slipped = { $player } won, but move { $number }, { $cell }, let a sure win slip. { $better } would have kept it.
review-likeliest = Nothing is proven, but the game most likely turned against { $player } at move { $number }, { $cell }. Try { $better }.
review-clean = No mistake: it is proven that no move threw anything away.
review-unproven = No mistake was found, though not every move is proven right.
review-hopeless = No move could have saved it: against perfect play, this game is lost from the start.
review-no-way-out = No way out was found at any move, though it is not proven that there was none.
review-retry = Retry from there
review-retrying = Last time { $cell }. Try { $better } instead.
review-show = Show why
review-restart = Retry from the start
review-close = Close the review

## Notices

link-refused = That link cannot be opened: { $cause }
paste-refused = That cannot be pasted as a game: { $cause }
paste-empty = There is no text on the clipboard.
save-damaged = The saved game was damaged. It has been kept as { $name }.
save-newer = The saved game is from a newer release. It has been kept as { $name }.
save-too-large = The saved game is over the limit of { $limit }. It has been kept as { $name }.
save-full = The game cannot be saved, because it has reached the limit of { $limit }. You can play on.
save-failed = The game cannot be saved, but you can play on. ({ $cause })

error-not-a-game = it is far too long to be a game
error-header = “{ $word }” is not a board. Write it as in 3x3k3
error-board-size = a board has 3 to 20 columns and 3 to 20 rows
error-line-length = the line length must be from 3 to { $longest }
error-line-length-three = on a board of 3 by 3, the line length can only be 3
error-player = “{ $word }” names no player. Write first=1 or first=2
error-move = move { $number }, “{ $word }”, is not a cell such as b2
error-game-over = move { $number } ({ $cell }) comes after the end of the game
error-off-board = move { $number } ({ $cell }) is off the board
error-off-assumed-board = move { $number } ({ $cell }) is off the board. 3x3 was assumed, so start with the size, as in 15x15
error-taken = move { $number } ({ $cell }) is on a cell that is already taken
draft-saved = The draft is in { $file }.
draft-not-saved = The draft could not be saved as a file: { $cause }
draft-project-saved = The project is in { $file }. Unpack it, and read its README.md.
draft-project-in-frame = If no file has arrived, the page around this game has blocked it. Copy a link to your draft, and open that in a tab of its own.
draft-project-no-main = Only a whole game, with a fn main, can be saved as a project.
draft-link-copied = The link is copied. It holds the whole file, and runs nothing by itself.
draft-link-too-long = This draft is too long for a link. Save it as a file instead.
draft-link-damaged = The code in this link is cut short or damaged. Ask for the link again.
draft-link-refused = The clipboard did not take the link. Save the draft as a file instead.
draft-drop-a-file = To open a .rs file, drop it on this window.
draft-unreadable = { $file } could not be read.
draft-not-text = { $file } is not a text file.
draft-too-long = { $file } is longer than the 64 KiB that a draft may have.
course-start = Learn ECS
course-make = Make a game
course-resume = ECS lesson { $number }
race-slider = Pieces of confetti
race-pieces = Pieces: { $count }
race-measuring = Measuring…
race-ecs = ECS: four systems
race-objects = Objects, side by side
race-scattered = Objects, scattered
race-time = { $time } ms
race-ecs-wins = Here, ECS is the fastest of the three.
race-objects-win = Here, the objects are faster either way.
race-ecs-between = Here, ECS beats only the scattered objects.
race-close = Here, ECS has no clear lead.
race-unoptimised = This build is not optimised.
work-saved = All your work is in { $file }. Open that file on another machine, or hand it in.
work-saved-too-large = Your work is saved, but the file is over 4 MiB, so it cannot be opened or marked. Delete some drafts, and save it again.
work-not-saved = Your work could not be saved as a file: { $cause }
work-drop-a-file = To open your saved work, drop its file on this window.
work-opened = The work in { $file } has been added to what was here.
work-opened-with-conflicts = The work in { $file } has been added to what was here. Where the two had different code for a task, the other version is now under Drafts. Number of such drafts: { $count }.
work-nothing-new = Everything in { $file } is here already.
work-too-large = { $file } is larger than the 4 MiB that saved work may have.
work-other-file = { $file } is not a file that Save my work has written.
work-newer = { $file } is from a newer release of the game. Nothing was changed.
work-damaged = { $file } is damaged or cut short, so nothing was changed: { $cause }
exercise-field = The falling stars. The left and right arrows move the basket. Score: { $score }
