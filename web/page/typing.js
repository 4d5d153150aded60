// A text field's element is a real input or textarea, because only those bring up a phone's keyboard,
// an input method and the browser's Copy and Paste. The game's own field stays the one that is edited:
// ordinary keys go straight to it, and whatever else changes the element is passed on as a replacement.

import { canvas } from "./canvas.js";
import { isInboxEmpty, send } from "./inbox.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** The `keyCode` of every key that an input method has taken. */
const INPUT_METHOD_KEY_CODE = 229;

/**
 * What each field held when it was last looked at.
 * @type {WeakMap<Field, string>}
 */
const known = new WeakMap();
let isComposing = false;

/**
 * @param {unknown} element
 * @returns {element is Field}
 */
export function isField(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/**
 * The game counts in code points, where JavaScript counts in halves of some of them.
 * @param {Field} field
 */
function sendChange(field) {
  const before = Array.from(known.get(field) ?? "");
  const after = Array.from(field.value);
  // What was typed ends at the caret, which tells the `a` that is new from the `a` beside it.
  const behindCaret = Array.from(field.value.slice(field.selectionEnd ?? 0)).length;
  let start = 0;
  let tail = 0;
  while (tail < Math.min(behindCaret, before.length) && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  while (start < Math.min(before.length, after.length) - tail && before[start] === after[start]) start++;
  known.set(field, field.value);
  send({ typed: { replaced: { start, end: before.length - tail }, text: after.slice(start, after.length - tail).join("") } });
}

/** @param {"input" | "textarea"} tag */
export function createField(tag) {
  const field = document.createElement(tag);
  Object.assign(field, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  field.setAttribute("autocorrect", "off");
  field.addEventListener("compositionstart", () => (isComposing = true));
  for (const type of ["compositionend", "blur"]) field.addEventListener(type, () => (isComposing = false));
  field.addEventListener("input", () => {
    if (field.value !== known.get(field)) sendChange(field);
  });
  return field;
}

/**
 * @param {Field} field
 * @param {string} text what the game's field holds
 * @param {number[] | null} selection its two ends, if the game's field has the focus
 */
export function showInField(field, text, selection) {
  // While messages wait, the game's text is behind this one.
  if (isComposing || (!isInboxEmpty() && known.has(field))) return;
  if (field.value !== text) field.value = text;
  known.set(field, field.value);
  if (!selection) return;
  const [start = 0, end = 0] = selection.map((place) => Array.from(text).slice(0, place).join("").length);
  if (field.selectionStart !== start || field.selectionEnd !== end) field.setSelectionRange(start, end);
}

/**
 * Returns whether the browser must handle this key itself, and will report what it does as input.
 * @param {KeyboardEvent} event
 */
export function isForTheBrowser(event) {
  const { key, code, ctrlKey, metaKey, altKey } = event;
  const isShortcut = (ctrlKey || metaKey) && !altKey && !event.getModifierState("AltGraph");
  const isClipboard = isShortcut && (/^[cvx]$/i.test(key) || (key > "z" && /^Key[CVX]$/.test(code)));
  // Safari ends a composition before it reports the key that ended it. Only the key's code then tells.
  const isInputMethodKey = isComposing || event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
  return isInputMethodKey || ["Unidentified", "Process", "Dead"].includes(key) || isClipboard;
}

// A phone shows its keyboard only for a field that is focused while the tap is being handled.
canvas.addEventListener("pointerup", ({ clientX, clientY }) => {
  for (const field of document.querySelectorAll("#mirror :is(input, textarea)")) {
    const { left, top, right, bottom } = field.getBoundingClientRect();
    const isHit = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    if (isHit && isField(field)) field.focus();
  }
});
