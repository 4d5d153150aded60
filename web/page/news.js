// What the page has to tell the game. The game sleeps, so each piece of news wakes it.

/** @typedef {{ link: string } | { pasted: string } | { pressed: string }} News */

/** @type {News[]} */
const inbox = [];

export function wake() {
  dispatchEvent(new Event("tictactoe-wake"));
}

/** @param {News} news */
export function tell(news) {
  inbox.push(news);
  wake();
}

/** The oldest piece as JSON, or nothing. */
export function nextNews() {
  if (inbox.length > 1) setTimeout(wake);
  // JSON would carry half of a surrogate pair, which Rust refuses. Encoding replaces it.
  const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? new TextDecoder().decode(new TextEncoder().encode(value)) : value;
  return inbox.length > 0 ? JSON.stringify(inbox.shift(), whole) : undefined;
}
