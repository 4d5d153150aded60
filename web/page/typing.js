// A text field's element is a real input, because only that brings up a phone's keyboard, an input
// method or the browser's Paste. The game's own field stays the one that is edited: ordinary keys go
// straight to it, and whatever else changes the input is passed on as letters erased and typed.

import { canvas } from "./canvas.js";
import { send } from "./inbox.js";

/**
 * What each input held when it was last looked at.
 * @type {WeakMap<HTMLInputElement, string>}
 */
const known = new WeakMap();
let isComposing = false;

export function createField() {
  const field = document.createElement("input");
  Object.assign(field, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  field.setAttribute("autocorrect", "off");
  field.addEventListener("compositionstart", () => (isComposing = true));
  for (const type of ["compositionend", "blur"]) field.addEventListener(type, () => (isComposing = false));
  field.addEventListener("input", () => {
    const [before, after] = [Array.from(known.get(field) ?? ""), Array.from(field.value)];
    const differs = before.findIndex((letter, index) => letter !== after[index]);
    const kept = differs < 0 ? before.length : differs;
    known.set(field, field.value);
    send({ typed: { erased: before.length - kept, text: after.slice(kept).join("") } });
  });
  return field;
}

/**
 * @param {HTMLInputElement} field
 * @param {string} text what the game's field holds
 */
export function showInField(field, text) {
  if (isComposing || field.value === text) return;
  field.value = text;
  known.set(field, field.value);
}

/**
 * Whether the browser must handle this key itself, and will report what it does as input.
 * @param {KeyboardEvent} event
 */
export function isForTheBrowser({ key, code, isComposing, ctrlKey, metaKey }) {
  return isComposing || ["Unidentified", "Process", "Dead"].includes(key) || ((ctrlKey || metaKey) && code === "KeyV");
}

// A phone shows its keyboard only for a field that is focused while the tap is being handled.
canvas.addEventListener("pointerup", ({ clientX, clientY }) => {
  for (const field of document.querySelectorAll("#mirror input")) {
    const { left, top, right, bottom } = field.getBoundingClientRect();
    const isHit = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    if (isHit && field instanceof HTMLInputElement) field.focus();
  }
});
