// Loads the lab's code, which is a second download. Only someone who opens the lab before it has
// arrived is told of it.

import { wake } from "./inbox.js";

/** @typedef {(onProgress: (share: number) => void, options: RequestInit) => Promise<void>} Load */

/** How long the download may stand still before it is given up. */
const STALL_MS = 15_000;

const card = /** @type {HTMLElement} */ (document.getElementById("lab-wait"));
const bar = /** @type {HTMLProgressElement} */ (card.querySelector("progress"));

let hasArrived = false;
/** Starts the download again if it has failed, and otherwise does nothing. */
let retry = () => {};

card.querySelector("button")?.addEventListener("click", () => {
  retry();
});
addEventListener("online", () => {
  retry();
});

/**
 * Tries once, and returns whether the code has arrived.
 * @param {Load} load
 * @param {RequestCache} cache
 */
async function attempt(load, cache) {
  const controller = new AbortController();
  let watchdog = 0;
  const onProgress = (/** @type {number} */ share) => {
    bar.value = share;
    clearTimeout(watchdog);
    watchdog = window.setTimeout(controller.abort.bind(controller), STALL_MS);
  };
  onProgress(0);
  try {
    await load(onProgress, { cache, signal: controller.signal });
    return true;
  } catch (error) {
    console.warn(error);
    return false;
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * Settles once the code has arrived, however many tries that takes.
 * @param {Load} load
 */
export async function loadLab(load) {
  hasArrived = await attempt(load, "default");
  while (!hasArrived) {
    card.classList.add("failed");
    await /** @type {Promise<void>} */ (new Promise((resolve) => (retry = resolve)));
    card.classList.remove("failed");
    // The browser may have kept whatever the host sent in place of the file.
    hasArrived = await attempt(load, "reload");
  }
  card.classList.remove("wanted");
  wake();
}

export const lab = {
  hasLabCode: () => hasArrived,

  /** @param {boolean} isWanted */
  setLabWanted(isWanted) {
    if (isWanted && !card.classList.contains("wanted")) retry();
    card.classList.toggle("wanted", isWanted && !hasArrived);
  },
};
