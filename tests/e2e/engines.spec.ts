// A game and a lesson in the browsers that are not Chromium.

import { test } from "@playwright/test";
import { SCENARIOS } from "./support/scenarios";
import { Site } from "./support/site";
import { Driven, ENGINES } from "./support/webdriver";

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays by mouse, by keys and against the computer, and does a lesson`, async () => {
    const [site, game] = [new Site(), new Driven()];
    await site.start();
    try {
      await game.start(engine);
      await game.open(site.url);
      for (const [, play] of Object.entries(SCENARIOS).filter(([title]) => /by keys|by mouse|computer/.test(title)).sort(keysFirst)) {
        await game.showsEmptyBoard();
        await play(game);
        await game.press("r");
      }

      await game.open(`${site.url}#lesson=1`);
      await game.choose("Still nine");
      await game.choose("Continue");
      await game.says("Try it.");
      await game.choose("b2, empty");
      await game.choose("Continue");
      await game.says("one value changed");
      await game.choose("Reset");
      await game.choose("Continue");
      await game.says("Lesson done.");
    } finally {
      await game.close();
      site.stop();
    }
  });
}

/** The scenario for keys needs the cursor where it starts. */
function keysFirst([a]: [string, unknown], [b]: [string, unknown]): number {
  return Number(b.includes("by keys")) - Number(a.includes("by keys"));
}
