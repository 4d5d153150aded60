### Where this game says something else than the lab's own words, crates/ecs_lab/words/en.ftl.

lab-how = Press Pause, click a cell, then press Step to follow the click one system at a time.
lab-twin = The same job in a Unity script:
lab-sandbox = An experiment. It is neither scored nor saved.
lab-restore = Back to the real game
draft-download = Save as a .rs file
draft-link = Copy a link to it
lessons-download = Save my work to hand in
