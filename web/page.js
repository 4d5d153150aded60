// The page round the game. src/platform/web.rs calls the functions of `page`.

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

const page = {
  fragment: () => location.hash.slice(1),

  /**
   * The first title comes with the first frame, so that is when the cover is lifted.
   * @param {string} title
   */
  setTitle(title) {
    document.title = title;
    if (state.state) return;
    state.state = "playing";
    canvas.focus({ preventScroll: true });
  },

  /** @param {string} message */
  crashed(message) {
    console.error(message);
    state.state = "crashed";
  },
};

Object.assign(globalThis, { page });
