### The studio's tutorials. Their code is in assets/tutorials, and their checks are in src/course/tutorials.

tutorial-rust1-title = Rust for C# programmers: values
tutorial-rust1-end = You have met `mut`, structs, references and moves. A Bevy system is a function whose parameters are much like references, so its first line says what it reads and what it may change.

tutorial-rust1-1-title = Variables
tutorial-rust1-1 = This program should add up the numbers from 1 to 5. Run it, read the error, and mend it.
tutorial-rust1-1-about-1 = `let` declares a variable, as `var` does. The variable can never change, unless you declare it with `let mut`.
tutorial-rust1-1-about-2 = `for` is C#'s `foreach`, and `1..=5` is the numbers from 1 to 5. With no `=`, the last one is left out. `println!` prints a line, and fills in each name that is in braces.
tutorial-rust1-1-hint-1 = Which variable changes after it has been declared?
tutorial-rust1-1-hint-2 = Write `let mut total = 0;`.

tutorial-rust1-2-title = Structs
tutorial-rust1-2 = Move the piece one column to the right, and add 10 to the score, before they are printed.
tutorial-rust1-2-about-1 = A struct holds data and inherits nothing. A type comes after its name, as in `row: u32`. `u32` is C#'s `uint`, `i32` is `int`, `f32` is `float`, and `usize` is the type of an index.
tutorial-rust1-2-about-2 = A tuple struct, such as `Score(u32)`, has fields with no names. They are numbered, so the first is `score.0`. Many components and resources are tuple structs.
tutorial-rust1-2-hint-1 = Rust has no `++`, so use `+=`. To change a field, you need a variable that is `mut`.
tutorial-rust1-2-hint-2 = Declare both with `let mut`. Then write `piece.column += 1;` and `score.0 += 10;`.

tutorial-rust1-3-title = References
tutorial-rust1-3 = `pass_turn` changes only its own copy of the number. Make it change the `turn` in `main`.
tutorial-rust1-3-about-1 = `&x` lends a value for reading, like C#'s `in`. `&mut x` lends it for changing, like `ref`. You write the sign twice: in the parameter's type, as in `&u32`, and at the call.
tutorial-rust1-3-about-2 = A reference is not the value itself. Write `*` before it to read or replace the value that it points to, as `announce` does. A `.` needs no `*`.
tutorial-rust1-3-hint-1 = `announce` shows all three places: the parameter's type, the `*` in the body, and the call. Yours needs `&mut` where it has `&`.
tutorial-rust1-3-hint-2 = The parameter is `turn: &mut u32`, the body is `*turn = 3 - *turn;`, and the call is `pass_turn(&mut turn);`.

tutorial-rust1-4-title = Moving a value
tutorial-rust1-4 = Rust refuses the second call of `greet`. Mend the program so that Ana is greeted twice.
tutorial-rust1-4-about-1 = Rust has no garbage collector, so each value has one owner. Passing a value to a function moves it there, and the old variable can no longer be used.
tutorial-rust1-4-about-2 = Numbers are copied instead, and so is a type with `#[derive(Clone, Copy)]`. To keep any other value, lend it with `&`, or pass a copy that `.clone()` makes.
tutorial-rust1-4-hint-1 = `greet` only reads the player, so it need not own it.
tutorial-rust1-4-hint-2 = Make the parameter `player: &Player`, and call `greet(&ana);` both times.

tutorial-rust2-title = Rust for C# programmers: choices
tutorial-rust2-end = That is enough Rust for the tasks and the exercises that follow. A Bevy query is used much as that array was: with `for`, or with `.iter()` and a closure.

tutorial-rust2-1-title = Enums and match
tutorial-rust2-1 = Make `symbol` give an O for the second player.
tutorial-rust2-1-about-1 = An enum's values are called variants, and are written with `::`. `match` is a `switch` that gives a value and must cover every variant. `_` stands for all the rest.
tutorial-rust2-1-about-2 = A function returns its last expression, if that has no `;` after it. `#[derive(…)]` writes standard code for a type. For example, `PartialEq` lets you compare it with `==`.
tutorial-rust2-1-hint-1 = Run the code. The error names the variant that the `match` lacks.
tutorial-rust2-1-hint-2 = Add the line `Owner::Player2 => 'O',` to the `match`.

tutorial-rust2-2-title = Option
tutorial-rust2-2 = Make `report` print `Player 2 wins` when player 2 is the winner, and `No winner` when there is none.
tutorial-rust2-2-about-1 = Rust has no `null`. A value that may be missing is an `Option`, which is an enum with two variants: `Some(value)` and `None`.
tutorial-rust2-2-about-2 = To get at the value, use a `match` with an arm for each variant. In the arm `Some(name) => …`, the value has that name. For one variant alone, `if let Some(name) = option` is shorter, and may have an `else`.
tutorial-rust2-2-hint-1 = Write a `match winner` with two arms, and have each arm call `println!`.
tutorial-rust2-2-hint-2 = The arms are `Some(player) => println!("Player {"{"}player{"}"} wins"),` and `None => println!("No winner"),`.

tutorial-rust2-3-title = Closures
tutorial-rust2-3 = The program counts the empty cells. Make it count the cells of the player in `turn` as well.
tutorial-rust2-3-about-1 = `|x| x + 1` is a closure, which C# writes as `x => x + 1`. It can use the variables around it.
tutorial-rust2-3-about-2 = `.iter()` starts a chain like LINQ's: `filter` is `Where`, `map` is `Select`, and `any`, `all` and `count` do what `Any`, `All` and `Count` do. `iter` lends each item and `filter` lends it again, so the closure needs two stars.
tutorial-rust2-3-hint-1 = Copy the line that counts the empty cells, and change what each cell is compared with.
tutorial-rust2-3-hint-2 = Write `let mine = cells.iter().filter(|cell| **cell == turn).count();`.

tutorial-part3-title = Tic-tac-toe from an empty file
tutorial-part3-end = You have written an immediate-mode game on ECS, in real Bevy code. Under Drafts you can copy a link that plays it, or save it as a Cargo project to build at home.

tutorial-part3-1-title = A window and a button
tutorial-part3-1 = Write a program that shows one button, and prints a line each time that it is clicked.
tutorial-part3-1-about-1 = The file is empty. Its `fn main` must make an `App`, give it Bevy's `DefaultPlugins` and `EguiPlugin::default()`, add your systems, and `run` it. egui draws only if a `Startup` system has spawned a `Camera2d`.
tutorial-part3-1-about-2 = A system in the schedule `EguiPrimaryContextPass` is your `OnGUI`. It takes `EguiContexts`, and shows an `egui::Window`. The Reference tab lists every function that you can use.
tutorial-part3-1-hint-1 = Start with `use bevy::prelude::*;` and `use bevy_egui::*;`. You need three functions: `main`, one that spawns the camera, and one that draws.
tutorial-part3-1-hint-2 = In `main`, chain the calls: `App::new()`, `.add_plugins((…, …))`, an `.add_systems(schedule, function)` for each system, and `.run();`. The first system takes `mut commands: Commands`.
tutorial-part3-1-hint-3 = The other is `fn draw(mut contexts: EguiContexts) -> Result`, and its last line is `Ok(())`. `contexts.ctx_mut()?` gives egui's context. The `?` leaves the function early if there is none.
tutorial-part3-1-hint-4 = `egui::Window::new("A title").show(context, |ui| {"{"} … {"}"});` draws a window. Between those braces, `ui.button("A text").clicked()` is true in the frame of a click.

tutorial-part3-2-title = Nine cells
tutorial-part3-2 = When the game starts, spawn nine entities. Each has a component named `Owner`, which says that nobody has taken it yet.
tutorial-part3-2-about-1 = These entities replace the C# array. An `Owner` must be able to say three things: nobody, player 1 or player 2. A query gives its entities in no fixed order, so each cell also needs to know its place on the board.
tutorial-part3-2-about-2 = Nothing new is drawn yet. Run the code, and find your entities in the Lab tab.
tutorial-part3-2-hint-1 = A component is a struct or an enum with `#[derive(Component)]`. An enum suits `Owner`. Derive `Clone`, `Copy` and `PartialEq` for it too, so that you can copy and compare it.
tutorial-part3-2-hint-2 = Give the place a component of its own, with a row and a column or with one number from 0 to 8.
tutorial-part3-2-hint-3 = In your `Startup` system, loop with `for index in 0..9`. `commands.spawn((first, second));` makes one entity with two components.

tutorial-part3-3-title = The grid
tutorial-part3-3 = Draw the cells as three rows of three buttons. Each button shows its cell's `Owner`, which you read from a query.
tutorial-part3-3-about-1 = As in `OnGUI`, no button is kept between frames. You draw all nine again in every frame, from the data. A click need do nothing yet, and the first button may go.
tutorial-part3-3-hint-1 = Give your drawing system a `Query` of the place and the `Owner`. A `match` can turn an `Owner` into a text.
tutorial-part3-3-hint-2 = Loop over the query first, and copy each `Owner` into an array of nine, at its cell's place. Then draw from that array.
tutorial-part3-3-hint-3 = `ui.horizontal(|ui| {"{"} … {"}"});` puts its contents in one row, so call it in a loop. `ui.add_sized([48.0, 48.0], egui::Button::new(text))` draws a square button.

tutorial-part3-4-title = Turn and placement
tutorial-part3-4 = A click on an empty cell gives it to the player whose turn it is, and passes the turn. Keep that player in a resource named `Turn`.
tutorial-part3-4-about-1 = In `OnGUI`, the button's `if` makes the move on the spot. Here the drawing system only records the click. A second system, `placement`, holds the rule and draws nothing.
tutorial-part3-4-hint-1 = The two systems can share a resource, such as `Clicked(Option<usize>)`. The drawing system writes the cell's place into it.
tutorial-part3-4-hint-2 = A resource derives `Resource`, and `main` adds it with `.insert_resource(value)`. A system reads it through `Res`, or changes it through `ResMut`.
tutorial-part3-4-hint-3 = Add `placement` to `Update`. `clicked.0.take()` gives the `Option` and leaves `None` behind, so each click is used once. Then loop over a query with `&mut Owner`, and change the clicked cell only if it is nobody's.

tutorial-part3-5-title = The result
tutorial-part3-5 = Keep the result in a resource: 0 while the game goes on, 1 or 2 for the winner, and 3 for a draw. Show it on the screen, and allow no move after the end.
tutorial-part3-5-about-1 = Bevy already has a type named `Result`, so give yours a longer name with that word in it, such as `GameResult`. It may hold the number, or be an enum. Player 1 is the one who moves first.
tutorial-part3-5-about-2 = Nobody calls a system, so the C# method `check()` cannot return its answer. It becomes a system that reads the cells and writes the resource.
tutorial-part3-5-hint-1 = Copy the owners into an array, as the drawing system does. There are eight lines, and a constant can list the three places of each.
tutorial-part3-5-hint-2 = A line wins if one player has all three of its cells. Look for a win before you look for a draw, because the last move may fill the board and win too.
tutorial-part3-5-hint-3 = Add the systems as `(placement, result_check).chain()`, so that they run in that order. `placement` reads the result, and returns early unless it is 0.

tutorial-part3-6-title = Reset
tutorial-part3-6 = Add a button with the text `Reset`. At any time, it empties the board and starts a new game, in which player 1 moves first.
tutorial-part3-6-about-1 = All of the game's state is in its components and resources. So a new game is a matter of giving each of them its first value.
tutorial-part3-6-hint-1 = Do as you did for a cell: the button records the click, and another system acts on it.
tutorial-part3-6-hint-2 = That system has three things to put back: every `Owner`, the `Turn` and the result. It must also forget the click, or it will reset the game in every frame.

tutorial-part3-7-title = A rule of your own
tutorial-part3-7 = Change how the game goes, with a rule that you make up. It should still be playable, and Reset should still work.
tutorial-part3-7-about-1 = For example: the first move may not take the centre. Or a line loses. Or each player has only three pieces, and the oldest vanishes. Or a player who waits five seconds loses the turn.
tutorial-part3-7-about-2 = Try to add it as one new system, and leave the others as they are. The checks play some games, wait, and press any other buttons, until something differs from the plain game.
tutorial-part3-7-hint-1 = A system that runs before `placement` can forbid a move, by clearing the recorded click.
tutorial-part3-7-hint-2 = A system that runs after `placement` can change the board. It can find the new piece with `Changed<Owner>`, and keep notes in a resource of its own.

tutorial-debugging-title = Who changed this?
tutorial-debugging-end = In ECS any system may write any data, so a bug is often far from where it shows. Watch the value that is wrong, and the lab names the system. It works in your own game too.

tutorial-debugging-1-title = Watch a resource
tutorial-debugging-1 = The score should only grow, but now and then it falls to 0. Find the system that does this, and mend it.
tutorial-debugging-1-about-1 = Do not read the whole file. Run it, open the Lab tab and then Watch, which may be under More, and choose `Score`. The game goes on at full speed, and the lab lists each change with the system that made it.
tutorial-debugging-1-hint-1 = Wait until the basket misses a star. The newest change is at the top of the list.
tutorial-debugging-1-hint-2 = Read the parameters of `count_misses`. A parameter's type decides what Bevy gives it, and its name does not.

tutorial-debugging-2-title = Pause at a value
tutorial-debugging-2 = Sometimes the basket jumps from the right of the field to the far left. Find the system that does this, and mend it.
tutorial-debugging-2-about-1 = Watch the `Position` of the basket. It changes in every frame, so the one bad change is soon lost in the list. A breakpoint catches it.
tutorial-debugging-2-about-2 = The basket is never steered further left than -35. Under “Pause when it becomes”, type `< -40` and press Enter. The game then stops right after the system that makes this true.
tutorial-debugging-2-hint-1 = Click that system in the list, and open Entities. The highlighted rows are those that its query matches.
tutorial-debugging-2-hint-2 = `wrap_around` is meant for clouds, but `Without<Star>` matches the basket too. Ask for `With<Cloud>`.

tutorial-assignment-title = A game of your own
tutorial-assignment-end = Your game has the parts that the assignment asks for. For your report, copy the Summary from the Lab tab. Under Drafts you can copy a link that plays the game, or save it as a Cargo project.

tutorial-assignment-1-title = The assignment
tutorial-assignment-1 = Make a small game, other than tic-tac-toe, with an immediate-mode UI only and on ECS ideas. A calculator or a simulation such as Life will do too.
tutorial-assignment-1-about-1 = Keep to one file, of about 100 to 300 lines. Three of the examples under Drafts are finished games to read. Hand in the file, a link that plays it, and a report of one page. There are 10 marks.
tutorial-assignment-1-about-2 = It works (3 marks). It can be played to an end, says how it ended, and can start again. A wrong click does no harm.
tutorial-assignment-1-about-3 = Data (2 marks). The things in the game are entities with components, and what the game has just one of is a resource.
tutorial-assignment-1-about-4 = Systems (2 marks). Each rule is a small system that draws nothing, and their order is stated where it matters.
tutorial-assignment-1-about-5 = Immediate mode (2 marks). The screen is drawn from the data in every frame, and the drawing code only records what the player asks for.
tutorial-assignment-1-about-6 = Report (1 mark). It has the lab's Summary, and says where ECS helped and where it did not. The checks below find only the parts. A teacher gives the marks.
tutorial-assignment-1-hint-1 = Some games of the right size: minesweeper, memory pairs, the fifteen puzzle, nim, snake, whack-a-mole and reversi.
tutorial-assignment-1-hint-2 = Before you write any code, list the things in your game, the data of each, and the rules. Those are your entities, components and systems.
tutorial-assignment-1-hint-3 = Go in the order of the tutorial before: spawn the entities, draw them, add one rule at a time, and then the end and Reset. Run the code after each.

## What each check looks for.

check-prints = It prints { $lines }
check-runs = The program starts, and keeps running
check-button = It shows a button
check-click-prints = It prints a line at each click, and at no other time
check-nine-owners = Nine entities have an `Owner`
check-still-nine = There are still nine a second later
check-grid = It shows three rows of three buttons
check-query = A system reads `Owner` through a query
check-turn = There is a `Turn` resource, and each move changes it
check-moves = Each click takes its own cell, for each player in turn
check-marks = The two players' pieces look different
check-taken = A click on a taken cell changes nothing
check-rule-system = A system that draws nothing makes the moves
check-ongoing = The result is 0 while the game goes on
check-lines = Each of the eight lines wins
check-draw = A full board is a draw, unless it has a line
check-endings = The result and the screen tell the three endings apart
check-after-end = No move is made after the end
check-reset = Reset starts a new game in the middle of one
check-reset-after-end = Reset starts a new game after the end
check-playable = A first move can still be made
check-own-rule = Some game goes differently from plain tic-tac-toe
check-any-clicks = No click stops the program
check-draws = It draws something with egui
check-components = Several entities have components of your own
check-resource = It has a resource or a state of your own
check-two-rules = At least two systems hold rules, and draw nothing

## Why a check has failed. A cell is given as its row and column, which count from 1.

failed-printed = It printed { $lines }.
failed-printed-nothing = It printed nothing.
failed-ended = The program has ended. Its `main` needs `DefaultPlugins`, and must end with `.run()`.
failed-too-slow = Your code takes too long to be checked. Look for heavy work that it repeats in every frame.
failed-no-button = There is no button on the screen. Draw it in a system of `EguiPrimaryContextPass`.
failed-prints-unasked = It printed a line while nothing was being clicked.
failed-click-silent = A click on the button printed nothing.
failed-owner-count = The number of entities with an `Owner` is { $count }.
failed-no-grid = The buttons do not form three rows of three. The number of buttons is { $count }.
failed-no-query = After the start, no system has a `Query` that fetches `Owner`.
failed-no-resource = There is no resource with `{ $name }` in its name. Has `main` added it?
failed-turn-same = After the move in row { $row }, column { $column }, `Turn` is still `{ $value }`.
failed-move-nothing = A click on the empty cell in row { $row }, column { $column } changed no `Owner`.
failed-move-many = A click in row { $row }, column { $column } changed { $count } owners, and should change one.
failed-move-other = A click in row { $row }, column { $column } changed the `Owner` of a cell that was already taken.
failed-move-unseen = A click in row { $row }, column { $column } changed an `Owner`, but that button looks as it did before.
failed-move-player = The move in row { $row }, column { $column } was player { $player }'s, but the cell's `Owner` became `{ $value }`.
failed-marks-same = The first two moves are by different players, and their buttons look the same.
failed-taken = A second click in row { $row }, column { $column } changed an `Owner` or the `Turn`.
failed-rule-draws = In your code, `Owner` is written only by the system that draws. Move the rule into a system of its own.
failed-result = The result should now be { $expected }, but it is `{ $value }`.
failed-result-same = Two different endings both give the result `{ $value }`.
failed-result-unseen = Apart from the board, the screen has the same texts after two different endings, or before and after the end.
failed-after-end = The game was over, and a click in row { $row }, column { $column } still changed an `Owner`.
failed-no-reset = There is no button with the text `Reset`.
failed-not-reset = After Reset, `{ $name }` is not as it was at the start.
failed-unplayable = None of the nine cells can be taken with the first click.
failed-plain = Every game that was tried went by the plain rules. The checks cannot see a rule that needs the keyboard, or that changes only the look or a score.
failed-draws-nothing = Nothing is drawn on the screen.
failed-few-entities = The number of entities with components of your own is { $count }.
failed-no-own-resource = None of your types derives `Resource` or `States`.
failed-few-rules = The number of systems that run after the start and draw nothing is { $count }.

exercise-note = The comments at the top of the file give the whole task. Run your code to play with it and to check it.
check-exercise-games = The rule holds in about 70 random games, and every system has its order.
check-exercise-stars = The six rules at the top of the file hold while 16 stars fall.
check-score-grows = The score grows, and never falls
check-streak = A missed star ends the streak
check-basket = The basket moves, and never jumps
check-clouds = A cloud that leaves on the right comes back on the left
failed-exercise = { $cause }
failed-exercise-game = This game goes wrong.
failed-exercise-link = The game in this link cannot be read.
failed-score-fell = `Score` fell from { $before } to { $after }.
failed-streak = `Streak` never went back to 0.
failed-basket-jumped = In one frame the basket went from x = { $before } to { $after }.
failed-clouds = The cloud never came back.
failed-never-changed = `{ $name }` did not change in { $seconds } seconds, or the game no longer has it.

tutorial-01_first_query-title = Exercise 1: First query
tutorial-01_first_query-1 = Make `Tally` hold the number of each player's pieces.
tutorial-02_own_component-title = Exercise 2: Components
tutorial-02_own_component-1 = Give `Newest` to the cell that was played last, and to no other.
tutorial-03_placement-title = Exercise 3: Moves (practice)
tutorial-03_placement-1 = The game's `placement` has been taken out. Write it again.
tutorial-04_result_check-title = Exercise 4: Results (practice)
tutorial-04_result_check-1 = The game's `result_check` has been taken out. Write it again.
tutorial-05_ordering_bug-title = Exercise 5: Ordering bug
tutorial-05_ordering_bug-1 = The game may not open in the centre, but the rule does nothing. Mend it.
tutorial-06_conflicting_access-title = Exercise 6: Access conflict
tutorial-06_conflicting_access-1 = Two queries want the same data. Mend the system's parameters, so that the winner takes every piece.
tutorial-06b_first_system-title = Exercise 6b: A whole system
tutorial-06b_first_system-1 = Turn every draw into a win for Player 2.
tutorial-07_three_loses-title = Exercise 7: Three loses
tutorial-07_three_loses-1 = Whoever completes a line loses the game.
tutorial-08_gravity-title = Exercise 8: Gravity
tutorial-08_gravity-1 = Make each piece fall to the lowest empty cell of its column.
tutorial-09_three_pieces-title = Exercise 9: Three pieces
tutorial-09_three_pieces-1 = Keep only each player's last three pieces on the board.
tutorial-10_move_clock-title = Exercise 10: A move clock
tutorial-10_move_clock-1 = A player who has not moved after ten seconds loses.
tutorial-11_spawning-title = Exercise 11: Puffs of smoke
tutorial-11_spawning-1 = Spawn a `Smoke` for each move, and despawn anything whose `Lifetime` has run out.
tutorial-12_messages-title = Exercise 12: Messages
tutorial-12_messages-1 = Write a `Moved` for each move, and count those of the top row in a second system.
tutorial-13_observers-title = Exercise 13: Observers
tutorial-13_observers-1 = Keep `Marked` equal to the number of cells with `Winning`, by observers alone.
tutorial-14_states-title = Exercise 14: States
tutorial-14_states-1 = Keep `Phase` up to date, and let `guard_edges` run only in the opening.
tutorial-15_hierarchy-title = Exercise 15: Hierarchy
tutorial-15_hierarchy-1 = Give the cell of each move a `Flag` as its child, which refers to the move before.
tutorial-16_own_game-title = Exercise 16: Falling stars
tutorial-16_own_game-1 = Build a game from an empty `App`, in which a basket catches falling stars.
