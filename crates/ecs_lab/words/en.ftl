### The lab's own words. `Backticks` mark code. Keep each message to one line.

lab-title = ECS lab
lab-close = Close the lab
lab-run = Run
lab-pause = Pause
lab-slow = Slow
lab-back = Back
lab-step = Step
lab-zoom-in = Zoom in
lab-zoom-out = Zoom out
lab-thousands = { $thousands },{ $rest }
lab-more-below = There is more below
lab-and-more = …and { $count } more
lab-dismiss = OK
lab-cancel = Cancel

## Tabs

lab-systems = Systems
lab-steps = Steps
lab-entities = Entities
lab-resources = Resources
lab-archetypes = Archetypes
lab-parallel = Parallel
lab-experiments = Break it
lab-lessons = Lessons
lab-differences = Stepping and running
lab-more = More

## Systems

lab-intro-select = Click a system to see what it reads, what it writes, and its code.
lab-how = Press Pause, then Step, to run one system at a time and see what each one changed.
lab-intro-lessons = Start with a lesson
lab-in-order = Systems, in the order they run
lab-no-systems = None of the schedule's systems has run yet.
lab-sync-point = apply Commands
lab-system = system
lab-observer = observer
lab-outside = outside
lab-component = component
lab-resource = resource
lab-message = message
lab-just-ran = just ran
lab-skipped = skipped
lab-failed = failed
lab-runs-next = runs next
lab-has-queued = Commands wait
lab-on = on
lab-off = off
lab-reads = reads
lab-writes = writes
lab-read-by = read by
lab-written-by = written by
lab-about-sync-point = A sync point. The `Commands` that systems have queued so far are applied here, all at once.
lab-about-exclusive = It takes the whole `World`, so it may read and write anything, and runs alone.
lab-about-commands = It also has `Commands`, which can spawn, despawn, insert and remove. No arrow shows those.
lab-about-outside = It is in `{ $schedule }`, so a pause does not stop it.
lab-about-conditions = It runs only if these allow it: { $conditions }.
lab-about-parallel = It could run at the same time as { $systems }.
lab-about-conflicts = It conflicts with { $systems }, and nothing says which runs first.
lab-about-component = Entities with `{ $kind }`: { $count }.
lab-about-observer = An observer of `{ $event }`. It has no place in the order: it runs at the moment that its event is triggered.
lab-no-source = To see the code of { $system } here, pass its file to add_source.
lab-twin = The same job elsewhere:

## Steps

lab-start = Start
lab-by-hand = Edited by hand
lab-next = Next: { $system }
lab-all-off = Every system is switched off.
lab-no-steps = Each step that you take will be listed here.
lab-no-step-yet = No step of it has been recorded. Press Pause, then Step.
lab-steps-ago = Steps since then: { $count }
lab-no-change = Nothing changed.
lab-nothing-queued = No queued command changed anything.
lab-skipped-by-condition = Skipped: its condition `{ $cause }` was false.
lab-skipped-by-parameter = Skipped: there was nothing for `{ $cause }`.
lab-step-failed = It failed: { $cause }
lab-step-panicked = It panicked, and has been switched off: { $cause }
lab-applied = The `Commands` of `{ $system }` were applied:
lab-queued = Its `Commands` were queued, and later did this:
lab-may-have-queued = Any `Commands` that it gave are only queued. They wait for the next sync point.
lab-interference = During the pause, another schedule changed { $kinds }. That cannot happen in the middle of a running pass.
lab-reads-live = It reads { $kinds }, which a pause does not stop.
lab-change-count = changes: { $count }
lab-spawned = spawned
lab-despawned = despawned
lab-added = added
lab-removed = removed
lab-written = written
lab-triggered = triggered
lab-with-value = { $verb } as { $value }

## The bar at the foot

lab-running = { $schedule } is running.
lab-paused = { $schedule } is paused, and time stands still. Other schedules go on.
lab-how-it-differs = How stepping differs
lab-rewound = A recording of an earlier step. It cannot be changed.
lab-to-present = To the present
lab-sandbox = An experiment. It will all be undone.
lab-restore = Undo it all
lab-not-restored = These are not reflected, so they could not be put back: { $kinds }
lab-system-failed = { $system } failed: { $cause }
lab-differs-not = Steps run the real systems in Bevy's order. Each condition is asked once, `Commands` wait for their sync point, and during a pause no virtual time passes and no message expires. These things do differ.
lab-differs-schedules = Only `{ $schedule }` is paused. A schedule that runs every frame goes on doing so, even between two steps.
lab-differs-states-wait = No state changes until the next pass begins, even if another schedule asks for it.
lab-differs-states-go-on = A change of state takes effect at once, even between two steps.
lab-differs-input = Real time and input go on. A key that is pressed between two steps is missed by `just_pressed`, and piles up for a `MessageReader`.
lab-differs-removals = Bevy keeps `RemovedComponents` for only two frames, so a stepped system may miss a removal.
lab-differs-threads = Steps use one thread. With several, Bevy may run two unordered systems the other way round.

## Tables

lab-filter = Filter by name or component
lab-entity-count = entities: { $count }
lab-no-entities = There is no such entity.
lab-no-resources = The systems use no resource.
lab-absent = not in the World
lab-not-reflected = not registered for reflection
lab-kept-by-bevy = Bevy keeps this one
lab-message-queue = a queue of messages
lab-archetypes-are = Entities with the same set of components are stored together. Each such set is an archetype.
lab-archetype = Archetype { $id } · entities: { $count }
lab-stages = What could run at the same time
lab-stages-are = The systems of a row have no order between them, and none writes what another uses. Given threads, Bevy can run them together.
lab-conflicts = Conflicts with no order
lab-conflicts-are = In each pair, one writes what the other uses, and nothing says which runs first. Bevy picks, and may pick otherwise next time.
lab-no-conflicts = There are none: wherever one system writes what another uses, the two have an order.
lab-conflict = `{ $first }` and `{ $second }`, over { $kinds }

## Break it

lab-break-systems = Switch systems
lab-break-entity = Edit an entity
lab-break-resources = Edit resources
lab-earlier = Run { $system } earlier
lab-later = Run { $system } later
lab-choose-entity = choose another
lab-add-component = Add a component
lab-insertable = These are registered with #[reflect(Component)].
lab-add = Add { $kind }
lab-remove = Remove { $kind }
lab-push = Add an item
lab-push-to = Add an item to { $kind }
lab-spawn = Spawn an empty one
lab-copy = Spawn a copy
lab-despawn = Despawn it
lab-bad-value = “{ $text }” is no { $kind }: { $cause }
lab-cannot-edit = That cannot be done: reflection cannot make or copy such a value.
lab-entity-gone = That entity has been despawned.
lab-own-ancestor = An entity cannot be its own ancestor.

## Lessons

lesson-done = done
lesson-complete = Lesson done.
lesson-next = Next lesson
lesson-all = All lessons
lesson-again = Restart step
lesson-leave = Leave the lesson
lesson-fold = Fold the lesson away
lesson-unfold = Show the lesson
lesson-hint = Hint: { $hint }
lesson-unknown = There is no lesson “{ $lesson }”.
lesson-faulty = The lesson { $file } cannot be used: { $cause }

## The workbench

lab-workbench = Workbench
workbench-query = Query
workbench-code = Code
workbench-drafts = Drafts
workbench-run = Run code
workbench-stop = Stop
workbench-editor = Rust code
workbench-keys = Tab indents, Esc leaves the editor, and Ctrl+Enter runs.
workbench-interpreter = This is an interpreter for a part of Rust. The compiler, rustc, is stricter.
workbench-running = Your code is running.
workbench-edited = The older code is still running. Run it again to try your changes.
workbench-received = This code came from elsewhere. It does nothing until you run it.
workbench-fault = Line { $line }: { $cause }
workbench-copy = Copy the code
workbench-this-draft = The open draft
workbench-your-drafts = Your drafts. To delete one, empty it.
workbench-examples = Start a new one from an example
workbench-subset = You can write structs, enums, constants, functions and a `plugin`: components, resources, messages, observers, states and the systems that use them. There are no traits, `impl` blocks or generics, and no borrow checker.
query-count = Matching entities: { $count } of { $all }
query-matches = matches
query-verdict = Why not
query-from-now = Count changes from now
query-is-no-query = Start with `Query<`, name the components, and end with `>`.
query-lacks = has no { $name }
query-has = has { $name }
query-unchanged = { $name } is unchanged
query-not-new = { $name } is not new
query-none-of = fits no part of Or

## Faults in a script

script-too-long = The file is over 64 KiB. Make it shorter.
script-too-deep = This is nested too deep, or has too many parts, for the workbench. Split it up or take some out.
script-too-many-types = The workbench has room for { $count } of your own types with `#[derive({ $name })]`. Take one out.
script-unbalanced = A bracket, a quote or a comment here has no partner, or a character is not Rust's. Check that each one that opens is closed.
script-syntax = This is not Rust yet ({ $cause }). Look here and just before for a missing `;`, `,` or bracket.
script-csharp = `{ $word }` is C#. In Rust, write `{ $rust }`.
script-unsupported = `{ $what }` is outside the part of Rust that the workbench runs. Write it another way, or copy the file out and compile it.
script-unknown = The workbench knows no `{ $name }` here. Check the spelling, or declare it.
script-misspelt = The workbench knows no `{ $name }` here. Did you mean `{ $similar }`?
script-twice = `{ $name }` is here twice. Take one out, or rename it.
script-no-plugin = The file needs `pub fn plugin(app: &mut App)`, which adds its systems.
script-nothing-added = `plugin` adds no system, so nothing would run. Write `app.add_systems({ $schedule }, { $name });` in it.
script-wrong-schedule = Add it to `{ $schedule }`. That is the only schedule that the workbench runs.
script-systems-tuple = `add_systems` takes a schedule and one system or tuple: `app.add_systems({ $schedule }, (first, second))`.
script-added-twice = `{ $name }` is added twice, and the workbench adds each system once. Take one out.
script-system-returns = `{ $name }` returns a value, which the schedule has no use for. Write the value to a resource or a component.
script-no-such-set = There is no set or system of yours named `{ $name }`. Order it against your own systems, or against: { $sets }.
script-cycle = This order is a cycle: `{ $name }` would have to run both before and after the same thing. Take out a `before` or an `after`.
script-not-a-parameter = Bevy cannot hand a system a `{ $name }`. Ask for it as `{ $parameter }`.
script-never-asked = A system has only what its signature asks for, and `{ $name }` is not there. Add the parameter `{ $parameter }`.
script-no-ampersand = A query borrows its components. Write `&{ $name }` to read it, or `&mut { $name }` to write it.
script-needless-ampersand = Here a component is named by its type alone, as in `With<{ $name }>`, with no `&`.
script-no-tuple = Several things go together in round brackets, as a tuple: `Query<(&A, &B), (With<C>, Without<D>)>`, and `Or<(With<C>, With<D>)>`.
script-filter-as-data = `{ $name }` is a filter. It goes after the data, as in `Query<Entity, { $name }>`.
script-not-a-filter = A query's second part is its filter. Write `With<{ $name }>` there, or put `&{ $name }` in a tuple with the data.
script-twice-in-query = This query has `{ $name }` twice, and may write it. Keep only the `&mut`: it can read too.
script-conflict = This query and an earlier one could both reach the same `{ $name }`, and one writes it. Make them one query, or set them apart with `With` and `Without`.
script-resource-twice = `{ $name }` is asked for twice. Keep one `ResMut<{ $name }>`: it can read too.
script-is-a-resource = `{ $name }` is a resource. Ask for it with `Res<{ $name }>` or `ResMut<{ $name }>`.
script-is-a-component = `{ $name }` is a component. Ask for it with `Query<&{ $name }>`.
script-not-a-component = `{ $name }` is not a component. A type of your own becomes one with `#[derive(Component)]`.
script-not-a-resource = `{ $name }` is not a resource. A type of your own becomes one with `#[derive(Resource)]`.
script-no-resource = Nothing has put a `{ $name }` into the World. Write `app.init_resource::<{ $name }>();` in `plugin`.
script-read-only = The workbench lets `{ $name }` only be read. Ask for it with `&` or `Res`.
script-preludes-result = A bare `Result` is Rust's own type. For this app's resource, write `{ $path }`.
script-through-ref = A `&{ $name }` can only be read. To write, ask for `&mut { $name }`, and loop over a query with `&mut`.
script-through-res = A `Res<{ $name }>` can only be read. To write, ask for `ResMut<{ $name }>`, and put `mut` before its name.
script-not-mut = `{ $name }` cannot be changed unless it is declared as `mut { $name }`.
script-mismatch = The workbench expected `{ $expected }` here, and found `{ $found }`. Change one to fit the other.
script-needs-star = This is `{ $found }` where `{ $expected }` is wanted. Put `*` before a reference to get at its value, or `&` before a value to borrow it.
script-needs-cast = Rust never converts a number by itself. This is `{ $found }`: write `as { $expected }` after it.
script-cannot-cast = The workbench cannot turn `{ $found }` into `{ $expected }` this way. Use `as` between numbers, and `match` for anything else.
script-lacks = In the workbench, `{ $name }` has no `{ $what }`. Use a value of another type here.
script-no-default = `{ $name }` has no default value. Put `#[derive(Default)]` on a type of your own, or write the value out.
script-no-display = `{"{"}{"}"}` cannot print `{ $name }`. Write `{"{"}:?{"}"}`, and `*` before a `Res` or a `Mut`.
script-annotate = The workbench cannot tell the type here. Write it out, as in `let total: u32 = 0;`.
script-type-arguments = This needs one type in angle brackets: `{ $name }<…>`.
script-recursive-type = `{ $name }` contains itself, or a type that does, which the workbench does not allow. Keep an `Entity` or an index instead.
script-no-field = `{ $owner }` has no field `{ $name }` that the workbench knows. Check the name. A method needs `()` after it.
script-no-method = `{ $owner }` has no method `{ $name }` in the part of Rust that the workbench runs. Check the name, or use a loop or a `match`.
script-missing-field = The field `{ $name }` needs a value too.
script-not-called = `{ $name }` needs its arguments or its fields after it: `{ $name }(…)` or `{ $name } {"{"} … {"}"}`.
script-not-a-pointer = This is a `{ $name }` already, and no reference. Take the `*` away.
script-argument-count = The number of values here must be { $expected }, and is { $found }.
script-pattern-parts = This pattern has { $count } parts, and the value is `{ $found }`. Give it one name for each part.
script-alternatives = Each side of a `|` must name the same variables.
script-else-must-leave = The `else` of a `let` must leave. End it with `return`, `continue` or `break`.
script-format-string = Start with text in quotes that has a `{"{"}{"}"}` for each value: `println!("{"{"}{"}"} pieces", count)`.
script-kept-iterator = The workbench cannot keep an iterator or a closure inside another value. Use it where it is made, or `collect` it.
script-cannot-reverse = The workbench cannot reverse this iterator. `collect` it into a `Vec` first.
script-endless-loop = This loop did not end, so the code was stopped. A system must return: Bevy runs it again next frame.
script-endless = The code did too much for one frame, and was stopped here. Make its loops shorter.
script-recursion = The calls went too deep here, so the code was stopped. Give a function that calls itself a case that does not, or use a loop.
script-too-many-entities = The code had spawned { $count } entities, and was stopped. A system runs every frame: spawn only when something has happened, or despawn too.
script-too-large = A component or a resource grew past about { $count } values, so the code was stopped. Take old items out of it.
script-no-such-entity = By the time this command was applied, its entity had been despawned. Send no command to an entity after its `despawn`.
script-overflow = This number does not fit in `{ $name }`, which goes from { $least } to { $most }. Check it first, or use a wider type.
script-division-by-zero = This divides by zero, at which Rust panics. Check the divisor first.
script-out-of-bounds = There is no item { $index } in a list of { $length }. Indexes start at 0, and `get` gives `None` past the end.
script-unwrap = There was nothing here to unwrap, at which Rust panics. Use `if let` or `let … else`.
script-panicked = The code panicked: { $message }
script-no-arm = No pattern here fits the value, and rustc would refuse that. Add an arm such as `_ => {"{"}{"}"}`, or an `else`.
script-dangling = This uses a reference to something that is gone, and rustc would refuse that. Keep a copy of the value instead.
script-cannot-copy = The workbench cannot copy this value to or from the app. Use another component, or copy the file out and compile it.
query-unclosed = End it with `{ $rest }`.
query-field = Query to try
script-csharp-dot = In Rust, what belongs to a type comes after `::`. Write `{ $path }`.
script-needs-derive = `{ $name }` must be a type of your own with `#[derive({ $what })]`.
script-not-added = Nothing has added `{ $name }` to the app. Write `app.{ $what }::<{ $name }>();` in `plugin`.
script-observer = An observer has `On<…>` as its first parameter, and is added with `app.add_observer({ $name })`. No other system has an `On`.
script-condition = A run condition returns `bool`, and only reads. In the workbench it has at most three parameters.
script-endless-observers = Observers kept triggering each other, so the code was stopped. Give the chain an end.
lesson-back = Try the step again
lesson-off-path = That was not part of this step, so the words above may no longer hold.
lesson-show = Show me where
lesson-continue = Continue
lesson-step-done = Done. Have a look, then go on.
lesson-right = Right: { $choice }
lesson-passed = Your code passed every game that was played against it. Try it on the board, then go on.
lesson-not-yet = Not yet. After `{ $play }`, `{ $fact }` should hold, but the value is `{ $found }`.
lesson-stopped = After `{ $play }`, your code was stopped at line { $line }: { $cause }
lesson-answer = Show an answer
lesson-own-code = Back to my code
lesson-twin = In Unity:
lesson-clash = “{ $name }” opens lesson { $number }. To link to the lesson { $file }, write its whole name.
