// A game and a lesson in the browsers that are not Chromium.

import { test } from "@playwright/test";
import { SCENARIOS } from "./support/scenarios";
import { Site, isLab } from "./support/site";
import { Driven, ENGINES } from "./support/webdriver";

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays by mouse, by keys and against the computer, and does a lesson`, async () => {
    const site = new Site();
    const game = new Driven();
    await site.start();
    // The games are played without the lab's code.
    site.fault = (name) => (isLab(name) ? "cut" : undefined);
    try {
      await game.start(engine);
      await game.open(site.url);
      // The scenario for keys comes first, because it needs the cursor where it starts.
      for (const start of ["by keys", "by mouse", "the computer"]) {
        const [[, play]] = Object.entries(SCENARIOS).filter(([title]) => title.startsWith(start));
        await game.showsEmptyBoard();
        await play(game);
        await game.press("r");
      }

      site.fault = () => undefined;
      await game.open(`${site.url}#lesson=1`);
      for (const [button, words] of [["Still nine", "Try it."], ["b2, empty", "one value changed"], ["Reset", "Lesson done."]]) {
        await game.choose(button);
        await game.choose("Continue");
        await game.says(words);
      }
    } finally {
      await game.close();
      site.stop();
    }
  });
}
