// The keyboard's focus is on the mirror's elements, but the game listens to the canvas. This passes
// keys on to it, except for Tab, which stays the browser's.

import { canvas } from "./canvas.js";
import { afterMessages } from "./inbox.js";
import { focusGame, moveInGrid } from "./mirror.js";
import { isField, isForTheBrowser } from "./typing.js";

/** Keys that the game uses and that would scroll the page, or the page that frames it. */
const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", " "];
const EDITING_KEYS = /^(Key[AFXYZ]|Slash|Arrow|Backspace|Delete|Home|End|Enter)/;
const PRESSED_BY_KEY = "[role=button], [role=checkbox], [role=radio], [role=link]";

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, type, key } = event;
  if (!(target instanceof HTMLElement) || target === canvas) return;
  // In the editor Tab indents, and Esc is the way out. In a student's program it goes from button to button, and F6 is.
  if (key === "Tab" && !target.matches("textarea, [role=application]")) return;
  // A host may have added fields of its own to the page.
  const isOurs = target === document.body || target.closest("#mirror");
  if (type === "keydown") {
    if (!isOurs || document.documentElement.dataset.state !== "playing") return;
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (isField(target)) {
      if (isForTheBrowser(event)) return;
      // Function keys, and Ctrl with anything but a key that edits, stay the browser's as well.
      if (isPlain ? !/^F\d/.test(key) : event.altKey || EDITING_KEYS.test(event.code)) event.preventDefault();
    }
    if (isPlain && (SCROLLING_KEYS.includes(key) || key === "Tab")) event.preventDefault();
    // While the lab is open, F6 moves between its regions. Otherwise it leads to the address bar.
    if (key === "F6" && document.querySelector("#mirror [role=region]")) event.preventDefault();
    if (isPlain && moveInGrid(target, key)) return;
    if (isPlain && ["Enter", " "].includes(key) && target.matches(PRESSED_BY_KEY)) {
      if (!event.repeat) target.click();
      return;
    }
  }
  const { code, location, repeat, ctrlKey, shiftKey, altKey, metaKey } = event;
  const copy = new KeyboardEvent(type, { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey });
  afterMessages(() => canvas.dispatchEvent(copy));
}

document.addEventListener("keydown", onKey);
document.addEventListener("keyup", onKey);

for (const type of /** @type {const} */ (["focus", "blur"])) {
  addEventListener(type, () => canvas.dispatchEvent(new FocusEvent(type)));
}

// The mirror is hidden while the context is lost, and that drops its focus.
canvas.addEventListener("webglcontextrestored", () => {
  if (document.hasFocus()) focusGame();
});

canvas.addEventListener("pointerdown", focusGame);
// Otherwise the browser would move the focus from the mirror to the canvas.
canvas.addEventListener("mousedown", (event) => {
  event.preventDefault();
});
