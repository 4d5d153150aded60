// The page round the game. src/platform/web calls the functions of `page`.

import { lessonFiles } from "./lessons.js";
import { mirror } from "./mirror.js";
import { nextNews } from "./news.js";
import { sharing } from "./sharing.js";
import { play } from "./sound.js";

const state = document.documentElement.dataset;
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));

/** Keys that the game uses and that would scroll the page, or the page that frames it. */
const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", " "];

let previousKey = "";

canvas.addEventListener("keydown", (event) => {
  // Tab walks the game's buttons. Esc and then Tab leaves the game, so the focus is never trapped.
  const tabsInside = event.key === "Tab" && previousKey !== "Escape";
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (plain && (tabsInside || SCROLLING_KEYS.includes(event.key))) event.preventDefault();
  if (event.key !== "Shift") previousKey = event.key;
});

// A long press is a move, not a call for the browser's menu.
canvas.addEventListener("contextmenu", (event) => {
  event.preventDefault();
});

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
  ...sharing,
  lessonFiles,
  mirror,
  nextNews,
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
    canvas.focus({ preventScroll: true });
    void keepForOffline();
  },

  /** @param {string} message */
  crashed(message) {
    console.error(message);
    // Asked only now, because making a context to find out would hold up every start.
    state.state = document.createElement("canvas").getContext("webgl2") ? "crashed" : "no-webgl";
  },
};

Object.assign(globalThis, { page });
