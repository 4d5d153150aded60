import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { type Web, lab, test } from "./support/web";

const sha = (bytes: string | Buffer) => createHash("sha256").update(bytes).digest("base64");

async function visitOnce(web: Web, page = ""): Promise<void> {
  await web.open(page + "#b2");
  await web.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Publishes a second release, which differs in its page and in one script. */
function publishAnother(web: Web): void {
  const [page, worker] = ["index.html", "service-worker.js"].map((name) => readFileSync(`dist/${name}`, "utf8"));
  const script = "document.body.dataset.release = 'two'";
  const name = /"name":"(\w+)"/.exec(worker)?.[1] ?? "";
  // A page that still held the first name would be taken for the first release's.
  const second = `two${name.slice(3)}`;
  web.site.extra["index.html"] = page.replace(name, second).replace("</body>", '<script src="two-0123456789abcdef.js"></script></body>');
  web.site.extra["two-0123456789abcdef.js"] = script;
  web.site.extra["service-worker.js"] = worker
    .replace('"files":[', `"files":[["two-0123456789abcdef.js","sha256-${sha(script)}"],`)
    .replace(name, second);
}

const releases = (web: Web) => web.page.evaluate(async () => (await caches.keys()).filter((name) => name.includes("release")));

async function reloadOffline(web: Web): Promise<void> {
  web.site.stop();
  await web.page.reload();
  await web.shows("Player 2's turn", "....1....");
}

async function opensTheLab(web: Web): Promise<void> {
  await web.choose("ECS lab");
  await expect(lab(web)).toBeVisible();
}

test("after one visit it is installable, and plays with no network", async ({ web }) => {
  await visitOnce(web);
  const devtools = await web.page.context().newCDPSession(web.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser is always private, and that alone is held against it.
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);

  await reloadOffline(web);
  await web.press("1");
  await web.shows("Player 1's turn", "2...1....");
  await opensTheLab(web);
});

test("a new release is picked up on the next visit, and then kept", async ({ web }) => {
  await visitOnce(web);
  publishAnother(web);
  await web.page.reload();
  await expect(web.page.locator("body")).toHaveAttribute("data-release", "two");
  await expect.poll(() => releases(web)).toEqual([expect.stringContaining("release two")]);

  await reloadOffline(web);
  await expect(web.page.locator("body")).toHaveAttribute("data-release", "two");
  await opensTheLab(web);
});

test("a release whose lab is not yet uploaded plays, and the last whole one is still kept", async ({ web }) => {
  await visitOnce(web);
  publishAnother(web);
  for (const name of ["index.html", "service-worker.js"]) web.site.extra[name] = web.site.extra[name].toString().replace(/lab-\w+\.wasm/, "lab-two.wasm");
  await web.page.reload();
  await web.shows("Player 2's turn", "....1....");
  await web.choose("ECS lab");
  await expect(web.page.getByRole("alert")).toContainText("The lab could not be downloaded");

  await reloadOffline(web);
  await expect(web.page.locator("script[src^=two]")).toHaveCount(0);
  await opensTheLab(web);
});

test("a release that is only half uploaded is never mixed with the last whole one", async ({ web }) => {
  await visitOnce(web);
  publishAnother(web);
  web.site.extra["two-0123456789abcdef.js"] = "// not what the release lists";
  const outcome = await web.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state;
  });
  expect(outcome).toBe("redundant");

  await reloadOffline(web);
  await expect(web.page.locator("script[src^=two]")).toHaveCount(0);
});

test("it is kept on a host that edits the page and has no directory index", async ({ web }) => {
  web.site.hasDirectoryIndex = false;
  web.site.alter = (name, body) => (/index.html|manifest.json/.test(name) ? Buffer.from(body.toString().replace("Tic Tac Toe", "Week 3")) : body);
  await visitOnce(web, "index.html");
  await reloadOffline(web);
});

test("a page whose body stalls gives way to the kept one", async ({ web }) => {
  await visitOnce(web);
  web.site.fault = (name) => (name === "index.html" ? new Promise(() => {}) : undefined);
  await web.page.reload();
  await web.shows("Player 2's turn", "....1....");
});

test("a new page whose wasm is not yet uploaded gives way to the kept release", async ({ web }) => {
  await visitOnce(web);
  publishAnother(web);
  web.site.extra["index.html"] = web.site.extra["index.html"].toString().replace("_bg.wasm", "_two.wasm");
  delete web.site.extra["service-worker.js"];
  await web.page.reload();
  await web.started();
  await web.shows("Player 2's turn", "....1....");
  expect(web.site.missing).toEqual([expect.stringContaining("_two.wasm")]);
});

test("a teacher's lessons are kept from the first visit, and through a 503", async ({ web }) => {
  web.site.extra["lessons/index.txt"] = "corners.toml";
  web.site.extra["lessons/corners.toml"] = "version = 1\ntitle = 'Corners'\nend = '.'\n[[step]]\nsay = '.'\nuntil = ['Turn = Player2']";
  await web.open("#lesson=corners");
  await web.page.waitForFunction(() => navigator.serviceWorker.controller);
  const reopens = async () => {
    await web.page.reload();
    await expect(web.page.getByRole("region", { name: "Corners" })).toBeVisible();
  };
  web.site.fault = () => 503;
  await reopens();
  web.site.stop();
  await reopens();
});

test("any visit brings a teacher's kept lessons up to date, and a maintenance page replaces none", async ({ web }) => {
  const lesson = (title: string) => `version = 1\ntitle = '${title}'\nend = '.'\n[[step]]\nsay = '.'\nuntil = ['Turn = Player2']`;
  const kept = (name: string) => web.page.evaluate(async (url) => (await caches.match(url))?.text(), `lessons/${name}`);
  Object.assign(web.site.extra, { "lessons/index.txt": "one.toml\ntwo.toml", "lessons/one.toml": lesson("Old"), "lessons/two.toml": lesson("Deleted") });
  await visitOnce(web);

  // The lab is not opened on this visit.
  web.site.extra["lessons/one.toml"] = lesson("New");
  delete web.site.extra["lessons/two.toml"];
  await web.page.reload();
  await expect.poll(() => Promise.all([kept("one.toml"), kept("two.toml")])).toEqual([lesson("New"), undefined]);

  const listsTheNewLesson = async () => {
    await web.page.reload();
    await web.choose("ECS lab", "Lessons");
    await expect(web.page.getByRole("button", { name: "19. New" })).toBeAttached();
    await expect(web.page.getByRole("button", { name: "Deleted" })).toHaveCount(0);
  };
  web.site.headers = { "content-type": "text/html" };
  web.site.fault = (name) => (name.startsWith("lessons/") ? 200 : 503);
  await listsTheNewLesson();
  web.site.stop();
  await listsTheNewLesson();
});
