// Downloads the game and starts it. This is inside the page, because any other script may be the
// one that fails to arrive.

/** @typedef {{ url: string, bytes: number }} WasmFile */

/**
 * `cargo xtask finish-web` fills this in. A debug build has the lab in the game's own file.
 * @type {{ name: string, page: string, bindings: string, game: WasmFile, lab: WasmFile | null }}
 */
const RELEASE = { name: "", page: "", bindings: "", game: { url: "", bytes: 0 }, lab: null };
/** How long the download may stand still before the player is told. */
const STALL_MS = 8000;

const root = document.documentElement;
root.lang = navigator.languages.map((code) => code.slice(0, 2)).find((code) => /en|es|ru|zh/.test(code)) ?? "en";

/** Tells the player that loading failed, and asks the service worker whether it has kept another release that is whole. */
function fail() {
  root.dataset.state ??= "failed";
  try {
    navigator.serviceWorker.onmessage = () => {
      location.reload();
    };
    navigator.serviceWorker.controller?.postMessage(RELEASE.name);
  } catch {
    // Plain http and sandboxed frames have no service workers.
  }
}

let hasFailedForGood = false;
let watchdog = window.setTimeout(fail, STALL_MS);

/**
 * Downloads and compiles a file, and reports what share of it has arrived.
 * @param {WasmFile} file
 * @param {(share: number) => void} onProgress
 * @param {RequestInit} [options]
 */
async function download({ url, bytes }, onProgress, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: the server answered ${response.status}`);
  let received = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const progress = new TransformStream({
    transform(chunk, stream) {
      stream.enqueue(chunk);
      received += chunk.length;
      // A host that compresses the file gives no size that these chunks add up to.
      onProgress(received / bytes);
    },
  });
  // With this type, which some hosts do not send, it is compiled as it arrives.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(progress), { headers }));
}

/** @param {number} share */
function showProgress(share) {
  /** @type {HTMLProgressElement} */ (document.getElementById("download")).value = share;
  clearTimeout(watchdog);
  watchdog = window.setTimeout(fail, STALL_MS);
  if (root.dataset.state === "failed" && !hasFailedForGood) delete root.dataset.state;
}

async function start() {
  /** @type {Promise<{ default: (options: { module_or_path: WebAssembly.Module }) => Promise<WebAssembly.Exports> }>} */
  const bindings = import(RELEASE.bindings);
  /** @type {Promise<typeof import("./page/main.js")>} */
  const page = import(RELEASE.page);
  const [wasm, { default: run }, { loadTheRest }] = await Promise.all([download(RELEASE.game, showProgress), bindings, page]);
  clearTimeout(watchdog);
  if (root.dataset.state === "failed") delete root.dataset.state;
  if (root.dataset.state) return;
  const game = await run({ module_or_path: wasm });
  await loadTheRest(async (onProgress, options) => {
    // The lab's module puts its functions into the game's table, which is all that joins the two.
    if (RELEASE.lab) await WebAssembly.instantiate(await download(RELEASE.lab, onProgress, options), { game });
  });
}

start().catch((/** @type {unknown} */ error) => {
  console.error(error);
  hasFailedForGood = true;
  fail();
});
