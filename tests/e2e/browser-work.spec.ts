// A student's work and a player's rounds outlast reloads, other tabs, and what browsers do to storage.

import { type Page, expect } from "@playwright/test";
import { editor, lab, test, write } from "./support/web";

test("a reload goes on at the lesson's step, however the lesson was opened", async ({ web }) => {
  await web.open();
  await web.choose("Learn ECS", "Still nine", "Continue");
  const lesson = web.page.getByRole("region", { name: "1. Entities" });
  await expect(lesson).toContainText("2/3");
  await web.choose("b2, empty", "Continue");
  await expect(lesson).toContainText("3/3");

  await web.page.reload();
  await expect(lesson).toContainText("one value changed");
  await expect(web.page.getByRole("button", { name: "b2, Player 1" })).toBeAttached();
  await web.choose("Reset", "Continue");
  await expect(lesson).toContainText("Lesson done.");
});

for (const isGranted of [true, false]) {
  test(`a student with work is ${isGranted ? "not " : ""}told to keep a copy if the browser ${isGranted ? "agrees" : "refuses"} to keep it`, async ({ web }) => {
    await web.launch();
    await web.page.addInitScript((isGranted) => {
      navigator.storage.persist = () => {
        document.body.dataset.asked = "yes";
        return Promise.resolve(isGranted);
      };
    }, isGranted);
    await web.page.goto(`${web.site.url}#lab`);
    await web.choose("Workbench");
    await expect(editor(web)).toBeAttached();
    await expect(web.page.locator("body")).not.toHaveAttribute("data-asked");
    await write(web, "// mine");
    await expect(web.page.locator("body")).toHaveAttribute("data-asked");
    await web.choose("Lessons");
    await expect(lab(web)).toContainText("1. Entities");
    await expect(lab(web).getByText("Keep a copy")).toHaveCount(isGranted ? 0 : 1);
  });
}

test("a frame that may not download offers the file's text, and does not say that it was saved", async ({ web }) => {
  web.site.extra["frame.html"] = '<iframe src="./#lab" sandbox="allow-scripts allow-same-origin" width="1200" height="700"></iframe>';
  await web.launch({ permissions: ["clipboard-read", "clipboard-write"] });
  await web.page.goto(`${web.site.url}frame.html`);
  const game = web.page.frameLocator("iframe");
  for (const name of ["Lessons", "Save my work"]) await game.getByRole("button", { name, exact: true }).press("Enter");
  await expect(game.getByRole("textbox", { name: /copy this text into a file named work.json/ })).toHaveValue(/"format": "tictactoe lessons"/);
  await game.getByRole("button", { name: "Copy", exact: true }).click();
  expect(await web.page.evaluate(() => navigator.clipboard.readText())).toContain("tictactoe lessons");
  await game.getByRole("button", { name: "OK", exact: true }).click();
  await expect(game.getByRole("dialog")).toHaveCount(0);
  await expect(game.getByRole("alert")).toHaveCount(0);
});

/** The names of the cells and the status, once they have stopped changing. */
async function settled(page: Page): Promise<string> {
  // The status begins by naming the last move.
  const status = async () => (await page.getByRole("status").innerText()).split(". ").at(-1) ?? "";
  const read = async () => [...(await page.locator("[role=gridcell]").allTextContents()), await status()].join(" ");
  await expect(page.getByRole("gridcell")).toHaveCount(9);
  for (let before = ""; ; ) {
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    const now = await read();
    if (now === before) return now;
    before = now;
  }
}

test("a reloaded tab has its own game, and a move there leaves the other's round alone", async ({ web }) => {
  await web.open();
  const first = web.page;
  const second = await web.openTab();
  await web.press("1", "4", "2", "5", "3");
  await web.shows("Player 1 wins", "11122....");

  web.page = first;
  await first.reload();
  await web.showsEmptyBoard();
  await web.press("9");
  await web.shows("Player 2's turn", "........1");

  web.page = second;
  await second.reload();
  await web.shows("Player 1 wins", "11122....");
  await expect(second.locator("#mirror")).toContainText("Score: Player 1 — 1");
});

test("whatever two tabs do, each keeps its board and every finished round is saved once", async ({ web }) => {
  test.slow();
  await web.open("", { viewport: { width: 420, height: 640 }, reducedMotion: "reduce" });
  const tabs = [web.page, await web.openTab()];
  let seed = 7;
  const random = (count: number) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * count);
  const savedGames = async (): Promise<string[]> => {
    const save = JSON.parse(await web.page.evaluate(() => localStorage.getItem("tictactoe.save") ?? '{"rounds":[]}')) as { rounds: { game: string }[] };
    return save.rounds.map((round) => round.game);
  };
  const finished = new Set<string>();

  for (let count = 0; count < 80; count++) {
    const index = random(2);
    web.page = tabs[index];
    // A tab that is not in front draws very few frames.
    await web.page.bringToFront();
    const before = await settled(web.page);
    const action = random(22);
    if (action === 0) {
      await web.page.reload();
      await web.started();
      expect(await settled(web.page)).toBe(before);
    } else if (action === 1) {
      tabs[index] = await web.openTab();
      await web.page.context().pages().find((page) => !tabs.includes(page))?.close();
    } else if (action < 5) {
      await web.press("Control+z");
    } else if (action === 5 || !before.endsWith("turn")) {
      await web.press("r");
    } else {
      const empty = [...before.matchAll(/([a-c][1-3]), empty/g)];
      await web.choose(`${empty[random(empty.length)][1]}, empty`);
      await expect.poll(() => settled(web.page)).not.toBe(before);
      if (!(await settled(web.page)).endsWith("turn")) {
        const own = await web.page.evaluate(() => sessionStorage.getItem("tictactoe.save") ?? "");
        finished.add(/"game":"([^"]*)"/.exec(own)?.[1] ?? "");
      }
    }
    await settled(web.page);
    await expect.poll(async () => (await savedGames()).filter((game) => finished.has(game)).sort()).toEqual([...finished].sort());
  }
  expect(finished.size).toBeGreaterThan(1);
});
