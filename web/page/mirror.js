// Keeps a real element for each of the game's widgets, for screen readers and the keyboard. The elements lie
// unseen over their widgets. Everything from the game goes in as text, never as markup.

import { canvas } from "./canvas.js";
import { keepCaretInView } from "./caret.js";
import { isInboxEmpty, send } from "./inbox.js";
import { createField, isField, showInField } from "./typing.js";

/**
 * src/features/mirror.rs has the same types.
 * @typedef {{ language: string, title: string, focus: string | null, selection: number[] | null, caret: number[] | null, elements: Item[] }} Description
 * @typedef {object} Item
 * @property {string} id
 * @property {string} role
 * @property {string} name
 * @property {Item[]} children
 * @property {string | null} [value]
 * @property {string | null} [description]
 * @property {boolean | null} [on]
 * @property {boolean} [disabled]
 * @property {boolean} [interactive]
 * @property {boolean} [live]
 * @property {number | null} [columns]
 * @property {number[] | null} [place]
 */

/**
 * What has been rendered of a description so far.
 * @typedef {{ elements: Map<string, HTMLElement>, live: string[], description: Description }} Frame
 */

/** An element with one of these roles has its name as its content. The others have it as a label. */
const NAMED_BY_CONTENT = ["text", "button", "link", "heading", "status", "alert", "checkbox", "radio"];

/** @type {Record<string, "input" | "textarea" | undefined>} */
const FIELD_TAGS = { textbox: "input", textarea: "textarea" };

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const root = byId("mirror");

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {string[]} */
let announced = [];
/** @type {string | null} */
let focusedId = null;
let isFollowingGame = false;

/**
 * Leaves alone what has not changed, or a screen reader would say it again.
 * @param {Element} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value
 */
function setAttribute(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Moves as few as it can, because an element that is moved loses the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
function setChildren(parent, children) {
  for (const old of [...parent.childNodes]) if (!children.some((child) => child === old)) old.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children.item(index));
  });
}

/**
 * Puts a grid's buttons into the rows and cells that ARIA wants.
 * @param {Item} grid
 * @param {number} columns
 * @returns {Item[]}
 */
function rows({ id, children }, columns) {
  const cells = children.map((button) => ({ id: `cell ${button.id}`, role: "gridcell", name: "", place: button.place, children: [button] }));
  return Array.from({ length: cells.length / columns }, (_, row) => {
    return { id: `row ${id} ${row}`, role: "row", name: "", children: cells.slice(row * columns, (row + 1) * columns) };
  });
}

/** @param {Item} item */
const spoken = ({ name, description }) => (description ? `${description}. ${name}` : name);

/**
 * Returns the element that the widget already has, or else a new one. egui numbers many widgets by their place, so
 * an id that was a button's on one page may be a text field's on the next.
 * @param {Item} item
 */
function elementFor({ id, role }) {
  const tag = FIELD_TAGS[role] ?? "div";
  const known = elements.get(id);
  if (known?.localName === tag) return known;
  return tag === "div" ? document.createElement(tag) : createField(tag);
}

/**
 * @param {Item} item
 * @param {Frame} frame
 * @returns {HTMLElement}
 */
function render(item, frame) {
  const { id, role, name } = item;
  const element = elementFor(item);
  frame.elements.set(id, element);
  const isText = NAMED_BY_CONTENT.includes(role);
  const [left, top, width, height] = item.place ?? [];

  const attributes = {
    "data-id": item.interactive ? id : null,
    "data-columns": item.columns,
    role: role === "text" || isField(element) ? null : role,
    tabindex: item.interactive && !item.disabled ? 0 : item.interactive || role === "dialog" ? -1 : null,
    "aria-label": isText || !name ? null : name,
    "aria-description": item.live ? null : item.description,
    "aria-disabled": item.interactive && item.disabled ? true : null,
    "aria-pressed": role === "button" ? item.on : null,
    "aria-checked": role === "checkbox" || role === "radio" ? item.on : null,
    "aria-current": role === "text" && item.on ? true : null,
    "aria-level": role === "heading" ? 2 : null,
    "aria-modal": role === "dialog" ? true : null,
  };
  for (const [attribute, value] of Object.entries(attributes)) setAttribute(element, attribute, value);
  element.style.cssText = item.place ? `left:${left}px;top:${top}px;width:${width}px;height:${height}px` : "";

  if (item.live && role !== "status" && role !== "alert") frame.live.push(spoken(item));
  if (isField(element)) {
    showInField(element, item.value ?? "", id === frame.description.focus ? frame.description.selection : null);
  } else if (item.children.length > 0) {
    const children = item.columns ? rows(item, item.columns) : item.children;
    setChildren(element, children.map((child) => render(child, frame)));
  } else if (item.live) {
    setText(element, spoken(item));
  } else {
    setText(element, [isText && name, item.value].filter(Boolean).join(": "));
  }
  return element;
}

const gridButtons = () => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[role=gridcell] > *"))];

/** @type {HTMLElement | undefined} */
let gridTabStop;

/** Gives the whole grid one Tab stop. The arrow keys move within it. */
function setGridTabStop() {
  const buttons = gridButtons();
  const focused = buttons.find((button) => button === document.activeElement);
  gridTabStop = focused ?? buttons.find((button) => button === gridTabStop) ?? buttons.at(0);
  for (const button of buttons) setAttribute(button, "tabindex", button === gridTabStop ? 0 : -1);
}

/**
 * Returns whether `key` was an arrow, pressed on a cell.
 * @param {HTMLElement} target
 * @param {string} key
 */
export function moveInGrid(target, key) {
  const buttons = gridButtons();
  const index = buttons.indexOf(target);
  const columns = Number(target.closest("[role=grid]")?.getAttribute("data-columns"));
  const column = index % columns;
  /** @type {Record<string, number | undefined>} */
  const steps = { ArrowUp: -columns, ArrowDown: columns, ArrowLeft: column > 0 ? -1 : 0, ArrowRight: column < columns - 1 ? 1 : 0 };
  const step = steps[key];
  if (index < 0 || step === undefined) return false;
  buttons[index + step]?.focus({ preventScroll: true });
  return true;
}

/** Gives the focus to the element of the widget that has it in the game. */
export function focusGame() {
  isFollowingGame = true;
  elements.get(focusedId ?? "")?.focus({ preventScroll: true });
  isFollowingGame = false;
}

/** @param {Event} event */
const idOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.id : undefined);

root.addEventListener("click", (event) => {
  const clicked = idOf(event);
  if (clicked) send({ clicked });
});

root.addEventListener("focusin", (event) => {
  const focused = idOf(event);
  setGridTabStop();
  if (focused && !isFollowingGame) send({ focused });
});

/** @param {string} json */
export function mirror(json) {
  /** @type {unknown} */
  const parsed = JSON.parse(json);
  const description = /** @type {Description} */ (parsed);
  const isFirst = elements.size === 0;
  // In a frame, the keyboard is the host page's until the player comes to the game.
  const mayFocus = document.hasFocus() || (isFirst && window === top);
  // winit has made the canvas a Tab stop, which it must not be.
  canvas.removeAttribute("tabindex");
  document.documentElement.lang = description.language;
  setText(byId("heading"), description.title);

  /** @type {Frame} */
  const frame = { elements: new Map(), live: [], description };
  setChildren(root, description.elements.map((item) => render(item, frame)));
  elements = frame.elements;

  // A live region that has only just been added is not spoken, so one that is always there speaks.
  // Of the first screen, the only news is the text that has the focus: a lesson that a link has opened.
  const focusedText = elements.get(description.focus ?? "")?.textContent;
  const news = frame.live.filter((text) => (isFirst ? text === focusedText : !announced.includes(text)));
  if (news.length > 0) byId("announcer").replaceChildren(news.join(" "));
  announced = frame.live;

  // While messages wait, the game has not yet heard where the focus has gone.
  const hasMoved = description.focus !== focusedId && isInboxEmpty() && root.contains(document.activeElement);
  focusedId = description.focus;
  if (mayFocus && (hasMoved || document.activeElement === document.body)) focusGame();
  setGridTabStop();
  keepCaretInView(description.caret);
}
