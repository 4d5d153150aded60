// Handles links and the clipboard.

import { send } from "./inbox.js";
import { isField } from "./typing.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("by-hand"));
const field = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));

const address = () => location.href.split("#")[0];

/**
 * @param {unknown} link what this entry of the history was opened with
 * @param {string} url
 */
function replaceEntry(link, url) {
  try {
    history.replaceState(link, "", url);
  } catch {
    // A sandboxed frame may not change its history. The link then stays in the address.
  }
}

/** The address drops a link that has been left. The history keeps it, for Back and Forward. */
function sendLink() {
  const link = location.hash || (typeof history.state === "string" ? history.state : "");
  replaceEntry(link, location.href);
  send({ link });
}
if (location.hash) sendLink();
addEventListener("popstate", sendLink);

addEventListener("paste", (event) => {
  // A student's game has the role of an application, and its keys are none of this game's business.
  const isForProgram = document.activeElement?.getAttribute("role") === "application";
  if (!isField(event.target) && !isForProgram) send({ pasted: event.clipboardData?.getData("text/plain") ?? "" });
});

/**
 * Plain http and most frames have no clipboard access, and many have no `prompt` either.
 * @param {string} text to copy, or nothing to paste
 */
function byHand(text) {
  field.value = text;
  field.readOnly = text !== "";
  dialog.showModal();
  field.select();
}

function finishByHand() {
  dialog.close();
  if (!field.readOnly && field.value) send({ pasted: field.value });
}
dialog.querySelector("button")?.addEventListener("click", finishByHand);
field.addEventListener("keydown", (event) => {
  if (event.key === "Enter") finishByHand();
});

export const sharing = {
  address,

  /** @param {string} fragment */
  setFragment(fragment) {
    replaceEntry(history.state, address() + (fragment && `#${fragment}`));
  },

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      send({ copied: true });
    } catch {
      send({ copied: false });
      byHand(text);
    }
  },

  async paste() {
    try {
      send({ pasted: await navigator.clipboard.readText() });
    } catch {
      byHand("");
    }
  },
};
