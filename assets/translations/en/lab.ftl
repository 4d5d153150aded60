### Where this game says something else than the lab's own words, crates/ecs_lab/words/en.ftl.

lab-how = Press Pause, click a cell, then press Step to follow the click one system at a time.
lab-twin = The same job in a Unity script:
lab-sandbox = An experiment. It is neither scored nor saved.
lab-restore = Back to the real game
draft-download = Save as a .rs file
draft-project = Save as a Cargo project
draft-link = Copy a link to it
draft-play-link = Copy a link that plays it
draft-open = Open a .rs file
work-download = Save my work
work-open = Open saved work
lessons-keep-a-copy = This browser may delete your work, even after just a week without a visit. Keep a copy: save it as a file under Lessons or Drafts.
lesson-play-wait = a frame with no click
lesson-play-waits = { $count } frames with no click
lesson-play-action = a click on { $action }
lesson-play-actions = clicks on { $actions } and { $last }
lesson-try-it = Try it on the board, then go on.
