// Downloads the game and starts it. This is inside the page, because any other script may be the
// one that fails to arrive.

/** `cargo xtask finish-web` fills this in. */
const RELEASE = { name: "", page: "", bindings: "", wasm: "", bytes: 0 };
/** How long the download may stand still before the player is told. */
const STALL_MS = 8000;

const root = document.documentElement;
root.lang = navigator.languages.map((code) => code.slice(0, 2)).find((code) => /en|es|ru|zh/.test(code)) ?? "en";

/** Says so, and asks the service worker whether it has kept another release that is whole. */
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

async function download() {
  const response = await fetch(RELEASE.wasm);
  if (!response.ok) throw new Error(`${RELEASE.wasm}: the server answered ${response.status}`);
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("download"));
  // A host that compresses the file gives no size that these chunks add up to.
  bar.max = RELEASE.bytes;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const progress = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
      clearTimeout(watchdog);
      watchdog = window.setTimeout(fail, STALL_MS);
      if (root.dataset.state === "failed" && !hasFailedForGood) delete root.dataset.state;
    },
  });
  // With this type, which some hosts do not send, it is compiled as it arrives.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(progress), { headers }));
}

async function start() {
  /** @type {Promise<{ default: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown> }>} */
  const bindings = import(RELEASE.bindings);
  const [wasm, { default: run }] = await Promise.all([download(), bindings, import(RELEASE.page)]);
  clearTimeout(watchdog);
  if (root.dataset.state === "failed") delete root.dataset.state;
  if (!root.dataset.state) await run({ module_or_path: wasm });
}

start().catch((/** @type {unknown} */ error) => {
  console.error(error);
  hasFailedForGood = true;
  fail();
});
