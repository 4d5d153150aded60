// Queues what the page has to tell the game. The game sleeps, so each message wakes it.

/** @typedef {{ link: string } | { pasted: string } | { copied: boolean } | { persistent: boolean } | { clicked: string } | { focused: string } | { typed: Typed } | { opened: Opened }} Message */
/** @typedef {{ name: string, bytes: number[] | null }} Opened */
/** @typedef {{ replaced: { start: number, end: number }, text: string }} Typed */

/** @type {(Message | (() => void))[]} */
const inbox = [];

export function wake() {
  dispatchEvent(new Event("tictactoe-wake"));
}

/** @param {Message} message */
export function send(message) {
  inbox.push(message);
  wake();
}

export const isInboxEmpty = () => inbox.length === 0;

/**
 * Runs `action` once the game has had every message so far, so that a key never overtakes a click.
 * @param {() => void} action
 */
export function afterMessages(action) {
  if (isInboxEmpty()) action();
  else inbox.push(action);
}

/** Returns the oldest message as JSON, if there is one. The game asks once a frame. */
export function nextMessage() {
  const message = inbox.shift();
  // A key that is passed on in the middle of a frame does not ask for another by itself.
  if (!isInboxEmpty()) setTimeout(wake);
  while (typeof inbox[0] === "function") /** @type {() => void} */ (inbox.shift())();
  // JSON would carry half of a surrogate pair, which Rust refuses. Encoding replaces it.
  const wellFormed = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? new TextDecoder().decode(new TextEncoder().encode(value)) : value;
  return message && JSON.stringify(message, wellFormed);
}
