// The page round the game. The Rust side calls the functions of `page`.

import { painting } from "./canvas.js";
import { nextMessage } from "./inbox.js";
import "./keyboard.js";
import { lessonFiles } from "./lessons.js";
import { mirror } from "./mirror.js";
import { sharing } from "./sharing.js";
import { play } from "./sound.js";

const state = document.documentElement.dataset;

/** Only now, so that it does not compete with the first download. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain http and some private windows have no service workers. The game runs all the same.
  }
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const page = {
  ...painting,
  ...sharing,
  lessonFiles,
  mirror,
  nextMessage,
  play,
  languages: () => navigator.languages.join(" "),
  prefersReducedMotion: () => reducedMotion.matches,

  /**
   * The first title comes with the first frame, so that is when the cover is lifted.
   * @param {string} title
   */
  setTitle(title) {
    document.title = title;
    if (state.state) return;
    state.state = "playing";
    void keepForOffline();
  },

  /** @param {string} message */
  crashed(message) {
    console.error(message);
    state.state = "crashed";
  },
};

Object.assign(globalThis, { page });
