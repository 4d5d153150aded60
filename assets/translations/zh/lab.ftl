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
lesson-again = 重新开始本课
lesson-leave = 退出本课
lesson-fold = 收起课程
lesson-unfold = 显示课程
lesson-hint = 提示：{ $hint }
lesson-unknown = 没有“{ $lesson }”这一课。
lesson-faulty = 无法使用课程 { $file }：{ $cause }
