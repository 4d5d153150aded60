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
lesson-again = Start the lesson again
lesson-leave = Leave the lesson
lesson-fold = Fold the lesson away
lesson-unfold = Show the lesson
lesson-hint = Hint: { $hint }
lesson-unknown = There is no lesson “{ $lesson }”.
lesson-faulty = The lesson { $file } cannot be used: { $cause }
