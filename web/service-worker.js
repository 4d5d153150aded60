// Keeps a release for use offline.
//
// Every script and both wasm files have their content's hash in their address, so a page can only ever get
// the files of its own release. The page itself comes from the network when there is one, which is
// how a new release is picked up, and otherwise from the last release that was kept whole.

/**
 * `cargo xtask finish-web` fills this in: the release's name, each file that the game needs with its
 * SHA-256, and the files that it can do without.
 * @type {{ name: string, files: [string, string][], extras: string[] }}
 */
const RELEASE = { name: "", files: [], extras: [] };

/**
 * As much of a worker's global scope as is used here. TypeScript cannot know both it and a page's.
 * @typedef {{ waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void, request: Request,
 *   data: unknown, source: { postMessage(message: string): void } }} WorkerEvent
 * @typedef {{ addEventListener(type: string, listener: (event: WorkerEvent) => void): void, skipWaiting(): Promise<void>,
 *   clients: { claim(): Promise<void> }, registration: { scope: string } }} Scope
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the whole site, which may hold other copies of the game.
const PREFIX = `tictactoe ${scope} `;
const RELEASE_CACHE = `${PREFIX}release ${RELEASE.name}`;
const LESSON_CACHE = `${PREFIX}lessons`;
/** How long a bad connection may hold up something of which a copy is kept. */
const TIMEOUT_MS = 3000;
/** The statuses with which a host says that it has no such file. */
const GONE = [404, 410];

/** Set when a newer page could not load its files, and used up by the reload that follows. */
let useKeptPage = false;

/**
 * Fetches the whole of a file, so that a body which stalls or is cut is a failure too.
 * @param {string} url
 * @param {boolean} hasCopy
 */
async function fetchWhole(url, hasCopy) {
  const response = await fetch(url, { cache: "no-cache", signal: hasCopy ? AbortSignal.timeout(TIMEOUT_MS) : null });
  await response.clone().arrayBuffer();
  return response;
}

/**
 * Keeps the page if it is this release's. A host or a teacher may have edited it, so it is known by
 * the name in it and not by a hash.
 * @param {Response} response
 */
async function keepPage(response) {
  if (!response.ok || !(await response.clone().text()).includes(RELEASE.name)) return false;
  // It keeps a copy, because a response that was redirected may not answer a navigation.
  await (await caches.open(RELEASE_CACHE)).put("./", new Response(response.clone().body, { headers: response.headers }));
  return true;
}

async function install() {
  const cache = await caches.open(RELEASE_CACHE);
  // All or nothing: a file that is missing, or from another release, fails the installation.
  await cache.addAll(RELEASE.files.map(([name, integrity]) => new Request(name, { integrity })));
  // Some hosts serve only one of these.
  const keep = (/** @type {string} */ url) => fetchWhole(url, false).then(keepPage, () => false);
  if (!(await keep("index.html")) && !(await keep("./"))) throw new Error("the page is of another release");

  await Promise.allSettled([keepLessons(), ...RELEASE.extras.map((name) => cache.add(name))]);
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${PREFIX}release `) && name !== RELEASE_CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const kept = await caches.match("./", { cacheName: RELEASE_CACHE });
  if (!kept) return fetch(request);
  const fresh = useKeptPage ? undefined : await fetchWhole(request.url, true).catch(() => undefined);
  useKeptPage = false;
  if (!fresh?.ok) return kept;
  await keepPage(fresh);
  return fresh.redirected ? Response.redirect(fresh.url) : fresh;
}

/**
 * As in page/lessons.js: a host may answer with its maintenance or sign-in page, and call that a success.
 * @param {Response} response
 */
const isFile = (response) => response.ok && !response.headers.get("content-type")?.includes("html");

/**
 * A teacher's lessons change between releases, so the network comes first. The kept copy is for when the
 * host gives no answer about the file: neither the file, nor that it is gone.
 * @param {string} url
 */
async function lesson(url) {
  const cache = await caches.open(LESSON_CACHE);
  const kept = await cache.match(url, { ignoreVary: true });
  const fresh = await fetchWhole(url, Boolean(kept)).catch(() => undefined);
  if (fresh && isFile(fresh)) await cache.put(url, fresh.clone());
  else if (fresh && GONE.includes(fresh.status)) await cache.delete(url, { ignoreVary: true });
  else if (kept) return kept;
  return fresh ?? Response.error();
}

/** Brings the kept lessons up to date. The page asks for them only if the lab is opened. */
async function keepLessons() {
  // As in page/lessons.js, a file may have had `.txt` added, and the index may be UTF-16.
  const keep = async (/** @type {string} */ name) => {
    const response = await lesson(`lessons/${encodeURIComponent(name)}`);
    return isFile(response) ? response : lesson(`lessons/${encodeURIComponent(name)}.txt`);
  };
  const index = await keep("index.txt");
  const bytes = new Uint8Array(isFile(index) ? await index.arrayBuffer() : []);
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
  const names = text.split(/[\r\n]/).map((line) => line.trim());
  await Promise.all(names.filter((line) => line && !line.startsWith("#")).map(keep));
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { cacheName: RELEASE_CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(install());
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});
// A page that could not load sends its release's name. The answer tells it to reload.
worker.addEventListener("message", (event) => {
  const answer = async () => {
    useKeptPage = event.data !== RELEASE.name && Boolean(await caches.match("./", { cacheName: RELEASE_CACHE }));
    if (useKeptPage) event.source.postMessage("reload");
  };
  event.waitUntil(answer());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") {
    const response = page(request);
    event.respondWith(response);
    event.waitUntil(response.then(keepLessons));
  } else {
    event.respondWith(path.startsWith("lessons/") ? lesson(request.url) : file(request));
  }
});
