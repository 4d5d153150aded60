lab-title = ECS lab
lab-close = Close the lab
lab-run = Run
lab-pause = Pause
lab-slow = Slow
lab-back = Back
lab-step = Step
lab-zoom-in = Zoom in
lab-zoom-out = Zoom out

lab-pipeline = Pipeline
lab-steps = Steps
lab-source = Source
lab-entities = Entities
lab-resources = Resources
lab-archetypes = Archetypes
lab-experiments = Break it

lab-system = system
lab-unbounded = system, with Commands
lab-component = component
lab-just-ran = just ran
lab-runs-next = runs next
lab-on = on
lab-off = off
lab-reads = reads
lab-writes = writes

lab-start = Start
lab-by-hand = Edited by hand
lab-how = Press Pause, click a cell, then press Step to follow the click one system at a time.
lab-next = Next: { $system }
lab-all-off = Every system is switched off.
lab-no-change = Nothing changed.
lab-change-count = changes: { $count }

lab-rewound = A recording of an earlier step. It cannot be changed.
lab-to-present = To the present
lab-sandbox = An experiment. Score, saving and the computer stand still.
lab-restore = Back to the real game

lab-archetypes-are = Entities with the same set of components are stored together. Each such set is an archetype.
lab-archetype = Archetype { $id } · entities: { $count }
lab-no-source = The source of { $system } is not in this build. Pass its file to Lab::add_source to see it here.
lab-in-unity = The same job in a Unity script:
lab-earlier = Run { $system } earlier
lab-later = Run { $system } later

lab-lessons = Lessons
lesson-done = done
lesson-complete = Lesson done.
lesson-next = Next lesson
lesson-again = Start the lesson again
lesson-leave = Leave the lesson
lesson-hint = Hint: { $hint }
lesson-unknown = There is no lesson “{ $lesson }”.
lesson-faulty = The lesson { $file } cannot be used: { $cause }
