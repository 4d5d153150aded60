// The canvas and its WebGL context, which the browser may take away at any time.

import { wake } from "./inbox.js";

/** How long the browser gets to restore a lost context by itself, and then before a reload. */
const RESTORE_MS = [500, 5000];

const state = document.documentElement.dataset;
export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));

// Made while the game downloads, because a browser's first context is slow to start.
const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
const control = gl?.getExtension("WEBGL_lose_context");
if (!gl) state.state = "no-webgl";

let isNew = true;
/** @type {number[]} */
let timers = [];

canvas.addEventListener("webglcontextlost", (event) => {
  // Without this the browser would not restore it.
  event.preventDefault();
  if (state.state === "playing") state.state = "restoring";
  timers = [
    window.setTimeout(() => control?.restoreContext(), RESTORE_MS[0]),
    window.setTimeout(() => {
      location.reload();
    }, RESTORE_MS[1]),
  ];
});

canvas.addEventListener("webglcontextrestored", () => {
  timers.forEach(clearTimeout);
  isNew = true;
  if (state.state === "restoring") state.state = "playing";
  wake();
});

// A long press is a move, not a call for the browser's menu.
canvas.addEventListener("contextmenu", (event) => {
  event.preventDefault();
});

export const painting = {
  width: () => Math.max(canvas.clientWidth, 1),
  height: () => Math.max(canvas.clientHeight, 1),

  takeNewContext() {
    if (!isNew || gl?.isContextLost()) return undefined;
    isNew = false;
    return gl;
  },

  /**
   * @param {number} width
   * @param {number} height
   */
  prepareCanvas(width, height) {
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    return !gl?.isContextLost();
  },
};
