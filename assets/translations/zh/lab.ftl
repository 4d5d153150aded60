### Model-translated from crates/ecs_lab/words/en.ftl and ../en/lab.ftl. Corrections are welcome.

lab-title = ECS 实验室
lab-close = 关闭实验室
lab-run = 运行
lab-pause = 暂停
lab-slow = 慢速
lab-back = 后退
lab-step = 单步
lab-zoom-in = 放大
lab-zoom-out = 缩小
lab-thousands = { $thousands },{ $rest }
lab-more-below = 下面还有
lab-and-more = …还有 { $count } 项
lab-dismiss = 好
lab-cancel = 取消

## Tabs

lab-systems = 系统
lab-steps = 步骤
lab-entities = 实体
lab-resources = 资源
lab-archetypes = 原型
lab-parallel = 并行
lab-experiments = 搞破坏
lab-lessons = 课程
lab-differences = 单步与运行
lab-more = 更多

## Systems

lab-intro-select = 点击一个系统，查看它读取什么、写入什么，以及它的代码。
lab-how = 按“暂停”，点击一个格子，再按“单步”，就能逐个系统地跟踪这次点击。
lab-intro-lessons = 从一节课开始
lab-in-order = 系统（按运行顺序）
lab-no-systems = 还没有系统运行过。
lab-sync-point = 应用 Commands
lab-system = 系统
lab-observer = 观察者
lab-outside = 外部
lab-component = 组件
lab-resource = 资源
lab-message = 消息
lab-just-ran = 刚运行
lab-skipped = 已跳过
lab-failed = 出错
lab-runs-next = 下一个
lab-has-queued = Commands 等待中
lab-on = 开
lab-off = 关
lab-reads = 读取
lab-writes = 写入
lab-read-by = 读取者
lab-written-by = 写入者
lab-about-sync-point = 这是同步点。各系统排入队列的 `Commands` 在这里一次性应用。
lab-about-exclusive = 它拿到整个 `World`，可以读写任何数据，并且独自运行。
lab-about-commands = 它还有 `Commands`，可以生成、销毁、插入和移除。箭头不显示这些。
lab-about-outside = 它在 `{ $schedule }` 中，暂停不会让它停下。
lab-about-conditions = 只有这些条件允许时它才运行：{ $conditions }。
lab-about-parallel = 它可以与 { $systems } 同时运行。
lab-about-conflicts = 它与 { $systems } 冲突，而且没有规定谁先运行。
lab-about-component = 带有 `{ $kind }` 的实体：{ $count }。
lab-about-observer = 这是 `{ $event }` 的观察者。它不在顺序之中：事件一触发，它就运行。
lab-no-source = 把 { $system } 所在的文件传给 add_source，就能在这里看到它的代码。
lab-twin = 在 Unity 脚本里做同样的事：

## Steps

lab-start = 开始
lab-by-hand = 手动修改
lab-next = 下一个：{ $system }
lab-all-off = 所有系统都已关闭。
lab-no-steps = 你走的每一步都会列在这里。
lab-no-step-yet = 还没有记录到它的步骤。先按“暂停”，再按“单步”。
lab-steps-ago = 此后的步数：{ $count }
lab-no-change = 没有变化。
lab-nothing-queued = 队列里没有命令改变任何东西。
lab-skipped-by-condition = 已跳过：它的条件 `{ $cause }` 为假。
lab-skipped-by-parameter = 已跳过：`{ $cause }` 没有找到任何东西。
lab-step-failed = 出错了：{ $cause }
lab-step-panicked = 它发生了 panic，已被关闭：{ $cause }
lab-applied = `{ $system }` 的 `Commands` 已应用：
lab-queued = 它的 `Commands` 先排入队列，后来做了这些事：
lab-may-have-queued = 它给出的 `Commands` 只是排入了队列，要等到下一个同步点。
lab-interference = 暂停期间，另一个调度改变了 { $kinds }。正常运行时，这不会发生在一轮的中途。
lab-reads-live = 它读取 { $kinds }，暂停不会让它停下。
lab-change-count = 变化：{ $count }
lab-spawned = 已生成
lab-despawned = 已销毁
lab-added = 已添加
lab-removed = 已移除
lab-written = 已写入
lab-triggered = 已触发
lab-with-value = { $verb }，值为 { $value }

## The bar at the foot

lab-running = { $schedule } 正在运行。
lab-paused = { $schedule } 已暂停，时间静止。其他调度照常运行。
lab-how-it-differs = 单步有何不同
lab-rewound = 这是先前步骤的记录，不能修改。
lab-to-present = 回到现在
lab-sandbox = 正在实验，不计分也不存档。
lab-restore = 回到真实棋局
lab-not-restored = 这些类型没有反射，无法恢复：{ $kinds }
lab-system-failed = { $system } 出错了：{ $cause }
lab-differs-not = 单步按 Bevy 的顺序运行真实的系统。每个条件只检查一次，`Commands` 等到同步点才应用；暂停期间虚拟时间不走，消息也不会过期。不同之处如下。
lab-differs-schedules = 只有 `{ $schedule }` 被暂停。每帧都运行的调度照常运行，两步之间也是如此。
lab-differs-states-wait = 下一轮开始之前，状态不会改变，即使别的调度提出了要求。
lab-differs-states-go-on = 状态的改变立即生效，两步之间也是如此。
lab-differs-input = 真实时间和输入不会停。两步之间按下的键，`just_pressed` 看不到，而在 `MessageReader` 那里会积累起来。
lab-differs-removals = Bevy 只把 `RemovedComponents` 保留两帧，所以单步运行的系统可能错过一次移除。
lab-differs-threads = 单步只用一个线程。有多个线程时，Bevy 可能以相反的顺序运行两个未排序的系统。

## Tables

lab-filter = 按名称或组件筛选
lab-entity-count = 实体：{ $count }
lab-no-entities = 没有这样的实体。
lab-no-resources = 这些系统没有用到资源。
lab-absent = 不在 World 中
lab-not-reflected = 未注册反射
lab-kept-by-bevy = 由 Bevy 维护
lab-message-queue = 消息队列
lab-archetypes-are = 拥有同一组组件的实体存放在一起，每一组就是一个原型。
lab-archetype = 原型 { $id } · 实体：{ $count }
lab-stages = 哪些可以同时运行
lab-stages-are = 同一行的系统之间没有先后，也没有谁写入别人要用的数据。有多个线程时，Bevy 可以让它们一起运行。
lab-conflicts = 没有顺序的冲突
lab-conflicts-are = 每一对里，一个写入另一个要用的数据，却没有规定谁先运行。由 Bevy 决定，下次可能不同。
lab-no-conflicts = 没有冲突：凡是一个系统写入另一个要用的数据，两者都有先后。
lab-conflict = `{ $first }` 与 `{ $second }`，涉及 { $kinds }

## Break it

lab-break-systems = 开关系统
lab-break-entity = 编辑实体
lab-break-resources = 编辑资源
lab-earlier = 让 { $system } 提前运行
lab-later = 让 { $system } 推后运行
lab-choose-entity = 换一个
lab-add-component = 添加组件
lab-insertable = 这些类型已用 #[reflect(Component)] 注册。
lab-add = 添加 { $kind }
lab-remove = 移除 { $kind }
lab-push = 添加一项
lab-push-to = 给 { $kind } 添加一项
lab-spawn = 生成空实体
lab-copy = 生成副本
lab-despawn = 销毁它
lab-bad-value = “{ $text }”不是 { $kind }：{ $cause }
lab-cannot-edit = 做不到：反射无法创建或复制这样的值。
lab-entity-gone = 该实体已被销毁。
lab-own-ancestor = 实体不能是自己的祖先。

## Lessons

lesson-done = 已完成
lesson-complete = 本课完成。
lesson-next = 下一课
lesson-all = 全部课程
lesson-again = 重做这步
lesson-leave = 退出本课
lesson-fold = 收起课程
lesson-unfold = 显示课程
lesson-hint = 提示：{ $hint }
lesson-unknown = 没有“{ $lesson }”这一课。
lesson-faulty = 无法使用课程 { $file }：{ $cause }

## The workbench

lab-workbench = 工作台
workbench-query = 查询
workbench-code = 代码
workbench-drafts = 草稿
workbench-run = 运行代码
workbench-stop = 停止
workbench-editor = Rust 代码
workbench-keys = Tab 缩进，Esc 离开编辑器，Ctrl+Enter 运行。
workbench-interpreter = 这是一个只支持部分 Rust 的解释器。编译器 rustc 更严格。
workbench-running = 你的代码正在运行。
workbench-edited = 运行的仍是之前的代码。再次运行以试用你的修改。
workbench-received = 这段代码来自别处。在你运行之前，它不会做任何事。
workbench-fault = 第 { $line } 行：{ $cause }
workbench-copy = 复制代码
workbench-this-draft = 当前草稿
workbench-your-drafts = 你的草稿。清空内容即可删除。
workbench-examples = 从示例新建草稿
workbench-subset = 你可以编写结构体、枚举、常量、函数和一个 `plugin`：组件、资源、消息、观察者、状态，以及使用它们的系统。这里没有 trait、`impl` 块、泛型，也没有借用检查。
query-count = 匹配的实体：{ $count } / { $all }
query-matches = 匹配
query-verdict = 不匹配的原因
query-from-now = 从现在起统计变化
query-is-no-query = 以 `Query<` 开头，列出组件，再以 `>` 结尾。
query-lacks = 没有 { $name }
query-has = 带有 { $name }
query-unchanged = { $name } 没有变化
query-not-new = { $name } 不是新加的
query-none-of = 不符合 Or 的任何一项

## Faults in a script

script-too-long = 文件超过了 64 KiB。请缩短它。
script-too-deep = 这里嵌套太深或内容太多，工作台无法处理。请拆开或删减。
script-too-many-types = 工作台最多容纳 { $count } 个带 `#[derive({ $name })]` 的自定义类型。请去掉一个。
script-unbalanced = 这里的括号、引号或注释没有配对，或者有 Rust 不认识的字符。请检查每一处是否都已闭合。
script-syntax = 这还不是合法的 Rust（{ $cause }）。请看看这里或前面是否少了 `;`、`,` 或括号。
script-csharp = `{ $word }` 是 C# 的写法。在 Rust 中请写 `{ $rust }`。
script-unsupported = `{ $what }` 不在工作台支持的 Rust 范围内。请换种写法，或把文件复制出去编译。
script-unknown = 工作台在这里找不到 `{ $name }`。请检查拼写，或先声明它。
script-misspelt = 工作台在这里找不到 `{ $name }`。你是想写 `{ $similar }` 吗？
script-twice = `{ $name }` 出现了两次。请去掉一个或改名。
script-no-plugin = 文件需要一个 `pub fn plugin(app: &mut App)` 来添加它的系统。
script-nothing-added = `plugin` 没有添加任何系统，所以什么都不会运行。请在其中写上 `app.add_systems({ $schedule }, { $name });`。
script-wrong-schedule = 请把它添加到 `{ $schedule }`。工作台只运行这一个调度表。
script-systems-tuple = `add_systems` 接受一个调度表，以及一个系统或元组：`app.add_systems({ $schedule }, (first, second))`。
script-added-twice = `{ $name }` 被添加了两次，而工作台只添加每个系统一次。请去掉一个。
script-system-returns = `{ $name }` 返回了一个值，而调度表用不上它。请把这个值写入资源或组件。
script-no-such-set = 没有名为 `{ $name }` 的系统集或你的系统。请相对于你自己的系统或这些系统集排序：{ $sets }。
script-cycle = 这个顺序构成了循环：`{ $name }` 必须既在同一个东西之前又在它之后运行。请去掉一个 `before` 或 `after`。
script-not-a-parameter = Bevy 无法把 `{ $name }` 直接交给系统。请这样请求：`{ $parameter }`。
script-never-asked = 系统只能使用签名中请求过的数据，而其中没有 `{ $name }`。请添加参数 `{ $parameter }`。
script-no-ampersand = 查询是借用组件的。读取请写 `&{ $name }`，写入请写 `&mut { $name }`。
script-needless-ampersand = 这里只写组件的类型，如 `With<{ $name }>`，不要加 `&`。
script-no-tuple = 多项内容要用圆括号组成元组：`Query<(&A, &B), (With<C>, Without<D>)>`，以及 `Or<(With<C>, With<D>)>`。
script-filter-as-data = `{ $name }` 是过滤器。它应写在数据之后，如 `Query<Entity, { $name }>`。
script-not-a-filter = 查询的第二部分是过滤器。请在那里写 `With<{ $name }>`，或把 `&{ $name }` 与其他数据放进一个元组。
script-twice-in-query = 这个查询两次请求了 `{ $name }`，而且可能写入。只保留 `&mut` 即可：它也能读取。
script-conflict = 这个查询和前面的查询可能访问同一个 `{ $name }`，而其中一个会写入。请合并它们，或用 `With` 和 `Without` 区分开。
script-resource-twice = `{ $name }` 被请求了两次。只保留一个 `ResMut<{ $name }>` 即可：它也能读取。
script-is-a-resource = `{ $name }` 是资源。请用 `Res<{ $name }>` 或 `ResMut<{ $name }>` 请求它。
script-is-a-component = `{ $name }` 是组件。请用 `Query<&{ $name }>` 请求它。
script-not-a-component = `{ $name }` 不是组件。给你自己的类型加上 `#[derive(Component)]` 即可成为组件。
script-not-a-resource = `{ $name }` 不是资源。给你自己的类型加上 `#[derive(Resource)]` 即可成为资源。
script-no-resource = World 中还没有 `{ $name }`。请在 `plugin` 中写上 `app.init_resource::<{ $name }>();`。
script-read-only = 在工作台中 `{ $name }` 只能读取。请用 `&` 或 `Res` 请求它。
script-preludes-result = 单独的 `Result` 是 Rust 自己的类型。要用本应用的资源，请写 `{ $path }`。
script-through-ref = `&{ $name }` 只能读取。要写入，请请求 `&mut { $name }`，并用 `&mut` 遍历查询。
script-through-res = `Res<{ $name }>` 只能读取。要写入，请请求 `ResMut<{ $name }>`，并在参数名前加上 `mut`。
script-not-mut = 只有声明为 `mut { $name }`，才能修改 `{ $name }`。
script-mismatch = 工作台在这里需要 `{ $expected }`，得到的却是 `{ $found }`。请让两者一致。
script-needs-star = 这里是 `{ $found }`，而需要的是 `{ $expected }`。在引用前加 `*` 可取得它的值，在值前加 `&` 可借用它。
script-needs-cast = Rust 不会自动转换数字。这里是 `{ $found }`：请在后面写 `as { $expected }`。
script-cannot-cast = 工作台无法这样把 `{ $found }` 转为 `{ $expected }`。数字之间请用 `as`，其他情况请用 `match`。
script-lacks = 在工作台中，`{ $name }` 不支持 `{ $what }`。请在这里改用其他类型的值。
script-no-default = `{ $name }` 没有默认值。请给你自己的类型加上 `#[derive(Default)]`，或把值完整写出来。
script-no-display = `{"{"}{"}"}` 无法打印 `{ $name }`。请写 `{"{"}:?{"}"}`，并在 `Res` 或 `Mut` 前加 `*`。
script-annotate = 工作台无法推断这里的类型。请写明它，如 `let total: u32 = 0;`。
script-type-arguments = 这里需要在尖括号中写一个类型：`{ $name }<…>`。
script-recursive-type = `{ $name }` 包含了自身或这样的类型，工作台不允许这样。请改存 `Entity` 或下标。
script-no-field = 工作台不知道 `{ $owner }` 有字段 `{ $name }`。请检查名称。方法后面需要加 `()`。
script-no-method = 在工作台支持的 Rust 范围内，`{ $owner }` 没有方法 `{ $name }`。请检查名称，或改用循环或 `match`。
script-missing-field = 字段 `{ $name }` 也需要一个值。
script-not-called = `{ $name }` 后面需要参数或字段：`{ $name }(…)` 或 `{ $name } {"{"} … {"}"}`。
script-not-a-pointer = 这已经是 `{ $name }` 而不是引用了。请去掉 `*`。
script-argument-count = 这里应有 { $expected } 个值，实际有 { $found } 个。
script-pattern-parts = 这个模式有 { $count } 个部分，而值是 `{ $found }`。请为每个部分各写一个名字。
script-alternatives = `|` 的每一侧都必须绑定相同的变量。
script-else-must-leave = `let` 的 `else` 必须跳出。请以 `return`、`continue` 或 `break` 结束它。
script-format-string = 请以带引号的文本开头，每个值对应一个 `{"{"}{"}"}`：`println!("{"{"}{"}"} 枚棋子", count)`。
script-kept-iterator = 工作台无法把迭代器或闭包存放在其他值中。请就地使用，或先 `collect`。
script-cannot-reverse = 工作台无法反转这个迭代器。请先用 `collect` 收集成 `Vec`。
script-endless-loop = 这个循环没有结束，所以代码已被停止。系统必须返回：Bevy 会在下一帧再次运行它。
script-endless = 代码在一帧内做的事太多，已在这里被停止。请缩短它的循环。
script-recursion = 这里的调用太深，代码已被停止。请给递归函数加一个不再递归的分支，或改用循环。
script-too-many-entities = 代码已生成 { $count } 个实体，因此被停止。系统每帧都会运行：请只在发生某事时生成，或同时销毁旧的。
script-too-large = 某个组件或资源超过了约 { $count } 个值，代码已被停止。请移除其中的旧数据。
script-no-such-entity = 这条命令被应用时，它的实体已被销毁。不要在 `despawn` 之后再向实体发送命令。
script-overflow = 这个数超出了 `{ $name }` 的范围（{ $least } 到 { $most }）。请先检查，或改用更宽的类型。
script-division-by-zero = 这里除以了零，Rust 会因此 panic。请先检查除数。
script-out-of-bounds = 长度为 { $length } 的列表中没有下标 { $index }。下标从 0 开始，越界时 `get` 会返回 `None`。
script-unwrap = 这里没有可取出的值，Rust 会因此 panic。请使用 `if let` 或 `let … else`。
script-panicked = 代码发生了 panic：{ $message }
script-no-arm = 这里没有任何模式与值匹配，rustc 会拒绝这样的代码。请加上 `_ => {"{"}{"}"}` 之类的分支，或一个 `else`。
script-dangling = 这里使用了指向已不存在之物的引用，rustc 会拒绝这样的代码。请改存值的副本。
script-cannot-copy = 工作台无法与应用互相复制这个值。请改用其他组件，或把文件复制出去编译。
draft-download = 保存为 .rs 文件
draft-link = 复制链接
query-unclosed = 请以 `{ $rest }` 结尾。
query-field = 要试的查询
script-csharp-dot = 在 Rust 中，属于类型的东西写在 `::` 之后。请写 `{ $path }`。
script-needs-derive = `{ $name }` 必须是你自己定义的、带有 `#[derive({ $what })]` 的类型。
script-not-added = 还没有把 `{ $name }` 添加到应用中。请在 `plugin` 中写上 `app.{ $what }::<{ $name }>();`。
script-observer = 观察者的第一个参数是 `On<…>`，并用 `app.add_observer({ $name })` 添加。其他系统不能有 `On`。
script-condition = 运行条件返回 `bool`，并且只能读取。在工作台中它最多有三个参数。
script-endless-observers = 观察者不断互相触发，代码已被停止。请让这条链有个终点。
lesson-back = 重新尝试这一步
lesson-off-path = 这不是这一步要做的，所以上面的话可能已不再成立。
lesson-show = 带我去看
lesson-continue = 继续
lesson-step-done = 完成了。看一看，然后继续。
lesson-right = 答对了：{ $choice }
lesson-passed = 你的代码通过了所有测试对局。在棋盘上试一试，然后继续。
lesson-not-yet = 还不对。在 `{ $play }` 之后应有 `{ $fact }`，但实际值是 `{ $found }`。
lesson-stopped = 在 `{ $play }` 之后，你的代码在第 { $line } 行被停止：{ $cause }
lesson-answer = 查看参考答案
lesson-own-code = 回到我的代码
lesson-twin = 在 Unity 中：
lesson-clash = “{ $name }”会打开第 { $number } 课。要链接到课程 { $file }，请写出它的完整文件名。
lessons-download = 保存作业以便提交
