// Keeps a release for use offline.
//
// Every file that the page loads has its content's hash in its address, so a page can only ever get
// the files of its own release. The page itself comes from the network when there is one, which is
// how a new release is picked up, and otherwise from the last release that was kept whole.

/**
 * `cargo xtask finish-web` fills this in: the release's name, and each file with its SHA-256.
 * @type {{ name: string, files: [string, string][] }}
 */
const RELEASE = { name: "", files: [] };

/**
 * As much of a worker's global scope as is used here. TypeScript cannot know both it and a page's.
 * @typedef {{ waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void, request: Request }} WorkerEvent
 * @typedef {{ addEventListener(type: string, listener: (event: WorkerEvent) => void): void, skipWaiting(): Promise<void>,
 *   clients: { claim(): Promise<void> }, registration: { scope: string } }} Scope
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the whole site, which may hold other copies of the game.
const PREFIX = `tictactoe ${scope} `;
const OWN = `${PREFIX}release ${RELEASE.name}`;
const LESSONS = `${PREFIX}lessons`;
/** How long a bad connection may keep the kept page waiting. */
const PATIENCE_MS = 3000;

async function install() {
  // All or nothing: a file that is missing, or from another release, fails the installation.
  const requests = RELEASE.files.map(([name, integrity]) => {
    const isHashed = /[0-9a-f]{12}/.test(name);
    return new Request(name, { integrity, cache: isHashed ? "force-cache" : "reload" });
  });
  await (await caches.open(OWN)).addAll(requests);
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${PREFIX}release `) && name !== OWN);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const kept = await caches.match("./", { cacheName: OWN });
  const fresh = fetch(request.url, { cache: "no-cache", signal: kept && AbortSignal.timeout(PATIENCE_MS) });
  const response = kept ? await fresh.catch(() => kept) : await fresh;
  return response.ok && !response.redirected ? response : (kept ?? response);
}

/**
 * A teacher's lessons change between releases, so the network comes first.
 * @param {Request} request
 */
async function lesson(request) {
  const cache = await caches.open(LESSONS);
  try {
    const response = await fetch(request);
    await cache.put(request, response.clone());
    return response;
  } catch {
    return (await cache.match(request)) ?? Response.error();
  }
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { cacheName: OWN, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(install());
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") event.respondWith(page(request));
  else event.respondWith(path.startsWith("lessons/") ? lesson(request) : file(request));
});
