// The board as real elements, for screen readers. They lie unseen over the cells that they stand
// for, and let the pointer through. Everything from the game goes in as text, never as markup.

import { tell } from "./news.js";

/**
 * @typedef {object} Description
 * @property {string} language
 * @property {string} title
 * @property {string} status
 * @property {string} notice
 * @property {number[]} box left, top, width and height
 * @property {number} columns
 * @property {[string, string][]} cells names and labels, in reading order
 * @property {[string, string][]} buttons names and labels
 */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const grid = element("grid");

/** @type {HTMLElement[]} */
let cells = [];
let columns = 0;

/**
 * @param {string} tag
 * @param {string} role
 */
function create(tag, role) {
  const created = document.createElement(tag);
  created.setAttribute("role", role);
  return created;
}

/** @param {string} name */
function button(name) {
  const created = document.createElement("button");
  created.addEventListener("click", () => {
    tell({ pressed: name });
  });
  return created;
}

/** @param {Description} description */
function build(description) {
  columns = description.columns;
  cells = description.cells.map(([name]) => button(name));
  grid.replaceChildren();
  cells.forEach((cell, index) => {
    if (index % columns === 0) grid.append(create("div", "row"));
    grid.lastElementChild?.appendChild(create("div", "gridcell")).append(cell);
    cell.tabIndex = index === 0 ? 0 : -1;
  });
  element("buttons").replaceChildren(...description.buttons.map(([name]) => button(name)));
}

// One Tab stop for the whole grid; the arrows move within it.
grid.addEventListener("focusin", (event) => {
  for (const cell of cells) cell.tabIndex = cell === event.target ? 0 : -1;
});

grid.addEventListener("keydown", (event) => {
  const index = cells.findIndex((cell) => cell === event.target);
  const column = index % columns;
  /** @type {Record<string, number | undefined>} */
  const steps = { ArrowUp: -columns, ArrowDown: columns, ArrowLeft: column > 0 ? -1 : 0, ArrowRight: column < columns - 1 ? 1 : 0 };
  const step = steps[event.key];
  if (step === undefined) return;
  event.preventDefault();
  cells[index + step]?.focus();
});

/**
 * Leaves alone what has not changed, or a screen reader would say it again.
 * @param {Element} target
 * @param {string} text
 */
function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {string} json */
export function mirror(json) {
  /** @type {unknown} */
  const parsed = JSON.parse(json);
  const description = /** @type {Description} */ (parsed);
  if (description.columns !== columns || description.cells.length !== cells.length) build(description);

  document.documentElement.lang = description.language;
  write(element("heading"), description.title);
  write(element("status"), description.status);
  write(element("notice"), description.notice);
  description.cells.forEach(([, label], index) => write(cells[index], label));
  description.buttons.forEach(([, label], index) => write(element("buttons").children[index], label));
  const [left, top, width, height] = description.box.map((length) => `${length}px`);
  Object.assign(grid.style, { left, top, width, height });
}
