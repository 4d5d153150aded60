// Sets up the page around the game. The Rust side calls the functions of `page`.

import { painting } from "./canvas.js";
import { download } from "./download.js";
import { chooseFile } from "./files.js";
import { nextMessage } from "./inbox.js";
import "./keyboard.js";
import { lab, loadLab } from "./lab.js";
import { lessonFiles } from "./lessons.js";
import { mirror } from "./mirror.js";
import { sharing } from "./sharing.js";
import { play } from "./sound.js";
import { requestPersistence } from "./storage.js";

const state = document.documentElement.dataset;

let onFirstFrame = () => {};
/** @type {Promise<void>} */
const firstFrame = new Promise((resolve) => (onFirstFrame = resolve));

/**
 * Fetches the lab and then keeps the release for use offline. Each waits its turn, so that no download
 * competes with one that is needed sooner.
 * @param {import("./lab.js").Load} load
 */
export async function loadTheRest(load) {
  await firstFrame;
  await loadLab(load);
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain http and some private windows have no service workers. The game runs all the same.
  }
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const page = {
  ...lab,
  ...painting,
  ...sharing,
  chooseFile,
  download,
  lessonFiles,
  mirror,
  nextMessage,
  play,
  requestPersistence,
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
    onFirstFrame();
  },

  /** @param {string} message */
  crashed(message) {
    console.error(message);
    state.state = "crashed";
  },
};

Object.assign(globalThis, { page });
