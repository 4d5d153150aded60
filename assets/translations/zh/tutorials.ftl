### Model-translated from ../en/tutorials.ftl. Corrections are welcome.

tutorial-rust1-title = 写给 C# 程序员的 Rust：值
tutorial-rust1-end = 你已经认识了 `mut`、结构体、引用和移动。Bevy 的系统是一个函数，它的参数很像引用，所以从第一行就能看出它读取什么、可能修改什么。

tutorial-rust1-1-title = 变量
tutorial-rust1-1 = 这个程序应该把 1 到 5 加起来。运行它，读一读错误，然后改正。
tutorial-rust1-1-about-1 = `let` 和 `var` 一样用来声明变量。除非用 `let mut` 声明，否则变量永远不能改变。
tutorial-rust1-1-about-2 = `for` 就是 C# 的 `foreach`，`1..=5` 是从 1 到 5 的数。没有 `=` 时，不包括最后一个。`println!` 打印一行，并把花括号里的每个名称换成它的值。
tutorial-rust1-1-hint-1 = 哪个变量在声明之后改变了？
tutorial-rust1-1-hint-2 = 写成 `let mut total = 0;`。

tutorial-rust1-2-title = 结构体
tutorial-rust1-2 = 在打印之前，把棋子向右移一列，并给分数加 10。
tutorial-rust1-2-about-1 = 结构体保存数据，不继承任何东西。类型写在名称后面，如 `row: u32`。`u32` 是 C# 的 `uint`，`i32` 是 `int`，`f32` 是 `float`，`usize` 是索引的类型。
tutorial-rust1-2-about-2 = 元组结构体（如 `Score(u32)`）的字段没有名称，只有编号，所以第一个是 `score.0`。很多组件和资源都是元组结构体。
tutorial-rust1-2-hint-1 = Rust 没有 `++`，请用 `+=`。要修改字段，变量必须是 `mut` 的。
tutorial-rust1-2-hint-2 = 两个都用 `let mut` 声明，然后写 `piece.column += 1;` 和 `score.0 += 10;`。

tutorial-rust1-3-title = 引用
tutorial-rust1-3 = `pass_turn` 只修改了它自己的那份数字副本。让它修改 `main` 中的 `turn`。
tutorial-rust1-3-about-1 = `&x` 把值借出去供读取，就像 C# 的 `in`。`&mut x` 把值借出去供修改，就像 `ref`。这个符号要写两次：一次在参数的类型里，如 `&u32`，一次在调用处。
tutorial-rust1-3-about-2 = 引用不是值本身。要读取或替换它指向的值，请像 `announce` 那样在前面写 `*`。用 `.` 时不需要 `*`。
tutorial-rust1-3-hint-1 = `announce` 展示了全部三处：参数的类型、函数体里的 `*`，以及调用。它写 `&` 的地方，你的函数要写 `&mut`。
tutorial-rust1-3-hint-2 = 参数是 `turn: &mut u32`，函数体是 `*turn = 3 - *turn;`，调用是 `pass_turn(&mut turn);`。

tutorial-rust1-4-title = 移动
tutorial-rust1-4 = Rust 拒绝第二次调用 `greet`。请改正程序，让它向 Ana 问好两次。
tutorial-rust1-4-about-1 = Rust 没有垃圾回收器，所以每个值只有一个所有者。把值传给函数，值就移动到了那里，原来的变量不能再用。
tutorial-rust1-4-about-2 = 数字则会被复制，带有 `#[derive(Clone, Copy)]` 的类型也一样。要保留其他的值，请用 `&` 借出它，或传入 `.clone()` 生成的副本。
tutorial-rust1-4-hint-1 = `greet` 只读取玩家，所以不必拥有它。
tutorial-rust1-4-hint-2 = 把参数改成 `player: &Player`，两次都调用 `greet(&ana);`。

tutorial-rust2-title = 写给 C# 程序员的 Rust：选择
tutorial-rust2-end = 这些 Rust 知识足够完成后面的任务和练习了。Bevy 查询的用法和刚才的数组差不多：用 `for`，或者用 `.iter()` 加闭包。

tutorial-rust2-1-title = 枚举与 match
tutorial-rust2-1 = 让 `symbol` 为第二位玩家返回 O。
tutorial-rust2-1-about-1 = 枚举的值叫作变体，用 `::` 来写。`match` 是会给出一个值的 `switch`，而且必须覆盖每个变体。`_` 代表其余所有情况。
tutorial-rust2-1-about-2 = 如果函数的最后一个表达式后面没有 `;`，函数就返回它。`#[derive(…)]` 为类型生成标准代码。例如，有了 `PartialEq` 就能用 `==` 比较。
tutorial-rust2-1-hint-1 = 运行代码。错误会指出 `match` 缺少哪个变体。
tutorial-rust2-1-hint-2 = 在 `match` 中加上一行 `Owner::Player2 => 'O',`。

tutorial-rust2-2-title = Option
tutorial-rust2-2 = 让 `report` 在玩家 2 获胜时打印 `Player 2 wins`，在没有胜者时打印 `No winner`。
tutorial-rust2-2-about-1 = Rust 没有 `null`。可能不存在的值是 `Option`，它是有两个变体的枚举：`Some(value)` 和 `None`。
tutorial-rust2-2-about-2 = 要取出值，请用 `match`，每个变体写一个分支。在分支 `Some(name) => …` 中，值就叫这个名称。只处理一个变体时，`if let Some(name) = option` 更短，还可以带 `else`。
tutorial-rust2-2-hint-1 = 写一个有两个分支的 `match winner`，让每个分支都调用 `println!`。
tutorial-rust2-2-hint-2 = 两个分支是 `Some(player) => println!("Player {"{"}player{"}"} wins"),` 和 `None => println!("No winner"),`。

tutorial-rust2-3-title = 闭包
tutorial-rust2-3 = 这个程序统计空格子的数量。让它也统计 `turn` 中那位玩家的格子。
tutorial-rust2-3-about-1 = `|x| x + 1` 是闭包，在 C# 里写作 `x => x + 1`。它可以使用周围的变量。
tutorial-rust2-3-about-2 = `.iter()` 开始一条类似 LINQ 的调用链：`filter` 是 `Where`，`map` 是 `Select`，`any`、`all` 和 `count` 名称不变。`iter` 借出每一项，`filter` 又借出一次，所以闭包里需要两个星号。
tutorial-rust2-3-hint-1 = 复制统计空格子的那一行，再改掉与每个格子比较的值。
tutorial-rust2-3-hint-2 = 写成 `let mine = cells.iter().filter(|cell| **cell == turn).count();`。

tutorial-part3-title = 从空文件写出井字棋
tutorial-part3-end = 你用真正的 Bevy 代码写出了一个基于 ECS 的即时模式游戏。在“草稿”中可以复制可直接玩的链接，或把它保存为 Cargo 项目，回家自己构建。

tutorial-part3-1-title = 一个窗口和一个按钮
tutorial-part3-1 = 写一个程序，显示一个按钮，每点击一次就打印一行。
tutorial-part3-1-about-1 = 文件是空的。它的 `fn main` 必须创建 `App`，给它加上 Bevy 的 `DefaultPlugins` 和 `EguiPlugin::default()`，添加你的系统，再调用 `run`。只有 `Startup` 系统生成了 `Camera2d`，egui 才会绘制。
tutorial-part3-1-about-2 = 调度 `EguiPrimaryContextPass` 中的系统就是你的 `OnGUI`。它接受 `EguiContexts`，并显示一个 `egui::Window`。“参考”标签页列出了你能用的所有函数。
tutorial-part3-1-hint-1 = 先写 `use bevy::prelude::*;` 和 `use bevy_egui::*;`。你需要三个函数：`main`、一个生成相机的函数和一个绘制的函数。
tutorial-part3-1-hint-2 = 在 `main` 中把调用串起来：`App::new()`、`.add_plugins((…, …))`、每个系统一次 `.add_systems(schedule, function)`，最后是 `.run();`。第一个系统接受 `mut commands: Commands`。
tutorial-part3-1-hint-3 = 另一个是 `fn draw(mut contexts: EguiContexts) -> Result`，它的最后一行是 `Ok(())`。`contexts.ctx_mut()?` 给出 egui 的上下文。如果没有上下文，`?` 会提前退出函数。
tutorial-part3-1-hint-4 = `egui::Window::new("A title").show(context, |ui| {"{"} … {"}"});` 绘制一个窗口。在这对花括号里，`ui.button("A text").clicked()` 在发生点击的那一帧为真。

tutorial-part3-2-title = 九个格子
tutorial-part3-2 = 游戏开始时生成九个实体。每个实体都有一个名为 `Owner` 的组件，表示还没有人占据它。
tutorial-part3-2-about-1 = 这些实体取代了数组。`Owner` 必须能表示三种情况：无人、玩家 1 或玩家 2。查询给出实体的顺序不固定，所以每个格子还要知道自己在棋盘上的位置。
tutorial-part3-2-about-2 = 现在还不会画出新东西。运行代码，在“实验室”标签页里找到你的实体。
tutorial-part3-2-hint-1 = 组件是带有 `#[derive(Component)]` 的结构体或枚举。`Owner` 适合用枚举。再为它派生 `Clone`、`Copy` 和 `PartialEq`，这样就能复制和比较它。
tutorial-part3-2-hint-2 = 给位置单独建一个组件，保存行和列，或者一个 0 到 8 的数。
tutorial-part3-2-hint-3 = 在你的 `Startup` 系统里用 `for index in 0..9` 循环。`commands.spawn((first, second));` 生成一个带两个组件的实体。

tutorial-part3-3-title = 网格
tutorial-part3-3 = 把格子画成三行按钮，每行三个。每个按钮显示对应格子的 `Owner`，这个值从查询中读取。
tutorial-part3-3-about-1 = 和 `OnGUI` 一样，按钮不会保留到下一帧。每一帧你都根据数据把九个按钮重画一遍。点击暂时不必有效果，最初那个按钮可以去掉。
tutorial-part3-3-hint-1 = 给绘制系统一个获取位置和 `Owner` 的 `Query`。用 `match` 可以把 `Owner` 变成文字。
tutorial-part3-3-hint-2 = 先遍历查询，按格子的位置把每个 `Owner` 复制到一个九项的数组里，再根据这个数组绘制。
tutorial-part3-3-hint-3 = `ui.horizontal(|ui| {"{"} … {"}"});` 把内容排成一行，所以要在循环里调用它。`ui.add_sized([48.0, 48.0], egui::Button::new(text))` 绘制一个正方形按钮。

tutorial-part3-4-title = 回合与落子
tutorial-part3-4 = 点击空格子，就把它交给当前回合的玩家，然后轮到对方。把当前玩家保存在名为 `Turn` 的资源里。
tutorial-part3-4-about-1 = 在 `OnGUI` 中，按钮的 `if` 当场落子。在这里，绘制系统只记录点击。规则放在第二个系统 `placement` 里，它什么都不绘制。
tutorial-part3-4-hint-1 = 两个系统可以共用一个资源，例如 `Clicked(Option<usize>)`。绘制系统把格子的位置写进去。
tutorial-part3-4-hint-2 = 资源要派生 `Resource`，并由 `main` 用 `.insert_resource(value)` 添加。系统通过 `Res` 读取它，或通过 `ResMut` 修改它。
tutorial-part3-4-hint-3 = 把 `placement` 添加到 `Update`。`clicked.0.take()` 取出 `Option` 并留下 `None`，所以每次点击只用一次。然后遍历带 `&mut Owner` 的查询，只在被点击的格子无人占据时才修改它。

tutorial-part3-5-title = 结果
tutorial-part3-5 = 把结果保存在资源里：对局进行中为 0，1 或 2 表示胜者，3 表示平局。把它显示在屏幕上，结束后不许再落子。
tutorial-part3-5-about-1 = Bevy 已经有名为 `Result` 的类型，所以请给你的类型起一个包含这个词的更长的名称，例如 `GameResult`。它可以保存数字，也可以是枚举。玩家 1 是先走的一方。
tutorial-part3-5-about-2 = 没有谁去调用系统，所以 `check()` 无法返回答案。它要变成一个读取格子、写入资源的系统。
tutorial-part3-5-hint-1 = 像绘制系统那样，把各格的所有者复制到数组里。一共有八条线，可以用一个常量列出每条线的三个位置。
tutorial-part3-5-hint-2 = 一条线上三格的所有者相同，而且不是无人，就获胜。先判断胜利再判断平局，因为最后一步可能既下满棋盘又获胜。
tutorial-part3-5-hint-3 = 用 `(placement, result_check).chain()` 添加系统，让它们按这个顺序运行。`placement` 读取结果，不是 0 就提前返回。

tutorial-part3-6-title = 重新开始
tutorial-part3-6 = 添加一个文字为 `Reset` 的按钮。无论何时，它都会清空棋盘并开始新的一局，由玩家 1 先走。
tutorial-part3-6-about-1 = 游戏的全部状态都在组件和资源里。所以开始新的一局，就是把它们都恢复为初始值。
tutorial-part3-6-hint-1 = 做法和格子一样：按钮记录点击，由另一个系统来处理。
tutorial-part3-6-hint-2 = 那个系统要恢复三样东西：每个 `Owner`、`Turn` 和结果。它还必须清除这次点击，否则每一帧都会重置游戏。

tutorial-part3-7-title = 你自己的规则
tutorial-part3-7 = 自己想一条规则，改变游戏的进程。游戏应该仍然能玩，Reset 也应该仍然有效。
tutorial-part3-7-about-1 = 例如：第一步不能占中心。或者连成一线算输。或者每位玩家只有三枚棋子，最早的那枚会消失。或者玩家等待五秒就失去这一回合。
tutorial-part3-7-about-2 = 试着只用一个新系统来实现它，其他系统保持不变。检查会下几局棋、等待，并按下其他所有按钮，直到发现与普通游戏不同之处。
tutorial-part3-7-hint-1 = 在 `placement` 之前运行的系统可以清除记录下的点击，从而禁止某一步。
tutorial-part3-7-hint-2 = 在 `placement` 之后运行的系统可以修改棋盘。它可以用 `Changed<Owner>` 找到新棋子，并在自己的资源里做记录。

tutorial-debugging-title = 是谁改的？
tutorial-debugging-end = 在 ECS 中，任何系统都可以写任何数据，所以错误常常离它出现的地方很远。监视那个不对的值，实验室就会指出是哪个系统。在你自己的游戏里也可以这样做。

tutorial-debugging-1-title = 监视一个资源
tutorial-debugging-1 = 分数本应只增不减，但它有时会变成 0。找出是哪个系统干的，并修好它。
tutorial-debugging-1-about-1 = 不要通读整个文件。运行它，打开“实验室”，再打开“监视”（它可能在“更多”里），选择 `Score`。游戏会继续全速运行，实验室会列出每次改变以及做出改变的系统。
tutorial-debugging-1-hint-1 = 等到篮子漏掉一颗星星。最新的改变在列表最上面。
tutorial-debugging-1-hint-2 = 看看 `count_misses` 的参数。Bevy 给一个参数什么，取决于它的类型，而不是它的名字。

tutorial-debugging-2-title = 在某个值处暂停
tutorial-debugging-2 = 篮子有时会从场地右边跳到最左边。找出是哪个系统干的，并修好它。
tutorial-debugging-2-about-1 = 监视篮子的 `Position`。它每帧都在变，所以那一次错误的改变很快就会淹没在列表里。断点可以抓住它。
tutorial-debugging-2-about-2 = 篮子从不会被引向 -35 以左。在“当它变为此值时暂停”中输入 `< -40` 并按 Enter。游戏会正好停在使条件成立的那个系统之后。
tutorial-debugging-2-hint-1 = 在列表中点击那个系统，再打开“实体”。高亮的行就是它的查询所匹配的实体。
tutorial-debugging-2-hint-2 = `wrap_around` 是给云用的，但 `Without<Star>` 也会匹配篮子。请改用 `With<Cloud>`。

tutorial-assignment-title = 你自己的游戏
tutorial-assignment-end = 你的游戏已经具备作业要求的各个部分。写报告时，请从“实验室”标签页复制“概要”。在“草稿”中可以复制可直接玩的链接，或把游戏保存为 Cargo 项目。

tutorial-assignment-1-title = 作业
tutorial-assignment-1 = 做一个井字棋以外的小游戏，只用即时模式界面，并基于 ECS 的思想。计算器或生命游戏之类的模拟也可以。
tutorial-assignment-1-about-1 = 只用一个文件，大约 100 到 300 行。“草稿”中有三个示例是完整的游戏，可供阅读。请提交文件、可直接玩的链接和一页报告。满分 10 分。
tutorial-assignment-1-about-2 = 能正常运行（3 分）。游戏能玩到结束，会说明结局，还能重新开始。点错不会造成问题。
tutorial-assignment-1-about-3 = 数据（2 分）。游戏中的事物是带组件的实体，整个游戏只有一份的东西是资源。
tutorial-assignment-1-about-4 = 系统（2 分）。每条规则是一个不做绘制的小系统，在顺序重要的地方写明了顺序。
tutorial-assignment-1-about-5 = 即时模式（2 分）。每一帧都根据数据绘制画面，绘制代码只记录玩家的请求。
tutorial-assignment-1-about-6 = 报告（1 分）。包含实验室的“概要”，并说明 ECS 在哪里有帮助、在哪里没有。下面的检查只看各个部分是否存在，分数由老师评定。
tutorial-assignment-1-hint-1 = 一些规模合适的游戏：扫雷、记忆配对、十五数字推盘、尼姆游戏、贪吃蛇、打地鼠和黑白棋。
tutorial-assignment-1-hint-2 = 写代码之前，先列出游戏中的事物、每样事物的数据，以及规则。它们就是你的实体、组件和系统。
tutorial-assignment-1-hint-3 = 按上一个教程的顺序来做：生成实体，绘制它们，每次添加一条规则，最后加上结局和 Reset。每做完一步就运行代码。

## What each check looks for.

check-prints = 程序打印 { $lines }
check-runs = 程序能启动，并持续运行
check-button = 程序显示一个按钮
check-click-prints = 每次点击打印一行，其他时候不打印
check-nine-owners = 九个实体有 `Owner`
check-still-nine = 一秒后仍然是九个
check-grid = 程序显示三行按钮，每行三个
check-query = 有系统通过查询读取 `Owner`
check-turn = 有 `Turn` 资源，而且每一步都会改变它
check-moves = 每次点击占据对应的格子，双方轮流落子
check-marks = 两位玩家的棋子看起来不同
check-taken = 点击已被占据的格子不会改变任何东西
check-rule-system = 由不做绘制的系统来落子
check-ongoing = 对局进行中，结果为 0
check-lines = 八条线中的每一条都能获胜
check-draw = 棋盘下满而没有连成线时为平局
check-endings = 结果和屏幕都能区分三种结局
check-after-end = 结束后不能再落子
check-reset = 对局中途，Reset 能开始新的一局
check-reset-after-end = 对局结束后，Reset 能开始新的一局
check-playable = 仍然可以走出第一步
check-own-rule = 至少有一局的进程与普通井字棋不同
check-any-clicks = 任何点击都不会让程序停止
check-draws = 程序用 egui 绘制了内容
check-components = 有多个实体带有你自己的组件
check-resource = 程序有你自己的资源或状态
check-two-rules = 至少两个系统包含规则，而且不做绘制

## Why a check has failed. A cell is given as its row and column, which count from 1.

failed-printed = 程序打印了 { $lines }。
failed-printed-nothing = 程序什么都没打印。
failed-ended = 程序已经结束。它的 `main` 需要 `DefaultPlugins`，而且必须以 `.run()` 结尾。
failed-too-slow = 你的代码耗时太长，无法检查。请找找有没有每一帧都在重复的繁重工作。
failed-no-button = 屏幕上没有按钮。请在 `EguiPrimaryContextPass` 的系统里绘制它。
failed-prints-unasked = 没有任何点击时，程序却打印了一行。
failed-click-silent = 点击按钮后什么都没打印。
failed-owner-count = 有 `Owner` 的实体数量是 { $count }。
failed-no-grid = 按钮没有排成三行三列。按钮的数量是 { $count }。
failed-no-query = 启动之后，没有哪个系统有获取 `Owner` 的 `Query`。
failed-no-resource = 没有名称中包含 `{ $name }` 的资源。`main` 添加它了吗？
failed-turn-same = 在第 { $row } 行第 { $column } 列落子后，`Turn` 仍然是 `{ $value }`。
failed-move-nothing = 点击第 { $row } 行第 { $column } 列的空格子，没有改变任何 `Owner`。
failed-move-many = 点击第 { $row } 行第 { $column } 列改变了 { $count } 个所有者，而应该只改变一个。
failed-move-other = 点击第 { $row } 行第 { $column } 列，改变了一个已被占据的格子的 `Owner`。
failed-move-unseen = 点击第 { $row } 行第 { $column } 列改变了一个 `Owner`，但那个按钮看起来和之前一样。
failed-move-player = 第 { $row } 行第 { $column } 列这一步是玩家 { $player } 走的，但格子的 `Owner` 变成了 `{ $value }`。
failed-marks-same = 前两步是不同玩家走的，但它们的按钮看起来一样。
failed-taken = 再次点击第 { $row } 行第 { $column } 列，改变了某个 `Owner` 或 `Turn`。
failed-rule-draws = 你的代码里只有绘制系统写入 `Owner`。请把规则移到单独的系统里。
failed-result = 现在结果应该是 { $expected }，实际却是 `{ $value }`。
failed-result-same = 两种不同的结局都给出了结果 `{ $value }`。
failed-result-unseen = 除棋盘以外，屏幕上的文字在两种不同的结局之后相同，或在结束前后相同。
failed-after-end = 对局已经结束，点击第 { $row } 行第 { $column } 列却仍然改变了一个 `Owner`。
failed-no-reset = 没有文字为 `Reset` 的按钮。
failed-not-reset = 按下 Reset 后，`{ $name }` 与开始时不同。
failed-unplayable = 第一次点击无法占据九个格子中的任何一个。
failed-plain = 试过的每一局都是按普通规则进行的。如果规则需要键盘，或只改变外观或分数，检查就看不到它。
failed-draws-nothing = 屏幕上什么都没有绘制。
failed-few-entities = 带有你自己的组件的实体数量是 { $count }。
failed-no-own-resource = 你的类型中没有一个派生了 `Resource` 或 `States`。
failed-few-rules = 启动之后运行且不做绘制的系统数量是 { $count }。

exercise-note = 文件开头的英文注释给出了完整的任务。运行代码，就可以试玩并检查它。
check-exercise-games = 规则在大约 70 局随机对局中都成立，并且每个系统都有确定的顺序。
check-exercise-stars = 在 16 颗星星落下的过程中，文件开头的六条规则都成立。
check-score-grows = 分数会增加，而且从不减少
check-streak = 漏掉一颗星星会结束连击
check-basket = 篮子会移动，而且从不跳跃
check-clouds = 从右边离开的云会从左边回来
failed-exercise = { $cause }
failed-exercise-game = 这一局出了问题。
failed-exercise-link = 无法读取这个链接中的对局。
failed-score-fell = `Score` 从 { $before } 降到了 { $after }。
failed-streak = `Streak` 从未回到 0。
failed-basket-jumped = 篮子在一帧内从 x = { $before } 到了 { $after }。
failed-clouds = 云没有回来。
failed-never-changed = `{ $name }` 在 { $seconds } 秒内没有改变，或者游戏里已经没有它了。

tutorial-01_first_query-title = 练习 1：你的第一个查询
tutorial-01_first_query-1 = 让 `Tally` 保存每位玩家的棋子数。
tutorial-02_own_component-title = 练习 2：你自己的组件
tutorial-02_own_component-1 = 只给最后落子的格子加上 `Newest`。
tutorial-03_placement-title = 练习 3：编写 placement（不计分）
tutorial-03_placement-1 = 游戏自带的 `placement` 已被移除，请重新编写。
tutorial-04_result_check-title = 练习 4：编写 result_check（不计分）
tutorial-04_result_check-1 = 游戏自带的 `result_check` 已被移除，请重新编写。
tutorial-05_ordering_bug-title = 练习 5：顺序错误
tutorial-05_ordering_bug-1 = 第一步不能下在中心，但这条规则没有起作用。请修正它。
tutorial-06_conflicting_access-title = 练习 6：访问冲突
tutorial-06_conflicting_access-1 = 两个查询需要同一份数据。修正系统的参数，让胜者得到所有棋子。
tutorial-06b_first_system-title = 练习 6b：你的第一个完整系统
tutorial-06b_first_system-1 = 把每一个平局都变成玩家 2 获胜。
tutorial-07_three_loses-title = 练习 7：连成一线者输
tutorial-07_three_loses-1 = 谁连成一条线，谁就输。
tutorial-08_gravity-title = 练习 8：重力
tutorial-08_gravity-1 = 让每个棋子落到所在列最下面的空格。
tutorial-09_three_pieces-title = 练习 9：每人三个棋子
tutorial-09_three_pieces-1 = 棋盘上只保留每位玩家最后的三个棋子。
tutorial-10_move_clock-title = 练习 10：落子计时
tutorial-10_move_clock-1 = 十秒内没有落子的玩家输。
tutorial-11_spawning-title = 练习 11：一团烟
tutorial-11_spawning-1 = 每走一步生成一个 `Smoke`，并销毁所有 `Lifetime` 已用完的实体。
tutorial-12_messages-title = 练习 12：消息
tutorial-12_messages-1 = 每走一步写入一条 `Moved`，再用第二个系统统计最上面一行的步数。
tutorial-13_observers-title = 练习 13：观察者
tutorial-13_observers-1 = 只用观察者，让 `Marked` 始终等于带有 `Winning` 的格子数。
tutorial-14_states-title = 练习 14：状态
tutorial-14_states-1 = 及时更新 `Phase`，并让 `guard_edges` 只在开局阶段运行。
tutorial-15_hierarchy-title = 练习 15：引用与层级
tutorial-15_hierarchy-1 = 给每一步的格子加一个子实体 `Flag`，让它引用上一步。
tutorial-16_own_game-title = 练习 16：落下的星星
tutorial-16_own_game-1 = 从空的 `App` 开始做一个游戏：用篮子接住落下的星星。
