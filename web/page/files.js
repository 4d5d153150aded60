// Hands the game a file that the user has chosen, or has dropped on the page.

import { send } from "./inbox.js";

/** One byte more than the game takes, so that it can tell that a file is too long. */
const MAX_BYTES = 4 * 1024 * 1024 + 1;

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  // A folder, or a file that has gone, cannot be read.
  const bytes = await file.slice(0, MAX_BYTES).arrayBuffer().then((buffer) => [...new Uint8Array(buffer)], () => null);
  send({ opened: { name: file.name, bytes } });
}

export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => void open(input.files?.[0]));
  input.click();
}

// Without these, the browser would leave the page to show the file.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop") void open(event.dataTransfer.files[0]);
  });
}
