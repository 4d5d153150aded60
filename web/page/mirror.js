// A real element for each of the game's widgets, for screen readers and the keyboard. They lie
// unseen over what they stand for. Everything from the game goes in as text, never as markup.

import { canvas } from "./canvas.js";
import { isInboxEmpty, send } from "./inbox.js";
import { createField, isField, showInField } from "./typing.js";

/**
 * src/features/mirror.rs has the same types.
 * @typedef {{ language: string, title: string, focus: string | null, selection: number[] | null, elements: Item[] }} Description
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

/** Roles whose name is their content. The others have it as a label. */
const NAMED_BY_CONTENT = ["text", "button", "link", "heading", "status", "alert", "checkbox", "radio"];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const root = byId("mirror");

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {string[] | undefined} */
let announced;
/** @type {string | null} */
let gamesFocus = null;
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
 * A grid's buttons, put into the rows and cells that ARIA wants.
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
 * @param {Item} item
 * @param {Frame} frame
 * @returns {HTMLElement}
 */
function render(item, frame) {
  const { id, role, name } = item;
  const isTyped = role === "textbox" || role === "textarea";
  const element = elements.get(id) ?? (isTyped ? createField(role === "textarea") : document.createElement("div"));
  frame.elements.set(id, element);
  const isText = NAMED_BY_CONTENT.includes(role);
  const [left, top, width, height] = item.place ?? [];

  const attributes = {
    "data-id": item.interactive ? id : null,
    "data-columns": item.columns,
    role: role === "text" || isTyped ? null : role,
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
let gridsTabStop;

/** One Tab stop for the whole grid; the arrows move within it. */
function setGridsTabStop() {
  const buttons = gridButtons();
  gridsTabStop = buttons.find((it) => it === document.activeElement) ?? buttons.find((it) => it === gridsTabStop) ?? buttons.at(0);
  for (const button of buttons) setAttribute(button, "tabindex", button === gridsTabStop ? 0 : -1);
}

/**
 * Returns whether `key` was an arrow, pressed on a cell.
 * @param {HTMLElement} target
 * @param {string} key
 */
export function moveInGrid(target, key) {
  const buttons = gridButtons();
  const [index, columns] = [buttons.indexOf(target), Number(target.closest("[role=grid]")?.getAttribute("data-columns"))];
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
  elements.get(gamesFocus ?? "")?.focus({ preventScroll: true });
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
  setGridsTabStop();
  if (focused && !isFollowingGame) send({ focused });
});

/** @param {string} json */
export function mirror(json) {
  /** @type {unknown} */
  const parsed = JSON.parse(json);
  const description = /** @type {Description} */ (parsed);
  const isFirst = !announced;
  // In a frame, the keyboard is the host page's until the player comes to the game.
  const mayFocus = document.hasFocus() || (isFirst && window === top);
  // winit has made it a Tab stop.
  canvas.removeAttribute("tabindex");
  document.documentElement.lang = description.language;
  setText(byId("heading"), description.title);

  /** @type {Frame} */
  const frame = { elements: new Map(), live: [], description };
  setChildren(root, description.elements.map((item) => render(item, frame)));
  elements = frame.elements;

  // A live region that has only just been added is not spoken, so one that is always there speaks.
  const news = frame.live.filter((text) => announced?.includes(text) === false);
  if (news.length > 0) byId("announcer").replaceChildren(news.join(" "));
  announced = frame.live;

  // While messages wait, the game has not yet heard where the focus has gone.
  const hasMoved = description.focus !== gamesFocus && isInboxEmpty() && root.contains(document.activeElement);
  gamesFocus = description.focus;
  if (mayFocus && (hasMoved || document.activeElement === document.body)) focusGame();
  setGridsTabStop();
}
