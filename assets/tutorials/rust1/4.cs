// Player is a class, so both calls share one
// object, and the garbage collector frees it.
var ana = new Player { name = "Ana" };
Greet(ana);
Greet(ana);
