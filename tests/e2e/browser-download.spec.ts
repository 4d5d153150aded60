// The lab's code is a second download, which may be slow or may never arrive.

import { expect } from "@playwright/test";
import { SCENARIOS } from "./support/scenarios";
import { isLab } from "./support/site";
import { type Web, editor, lab, test } from "./support/web";

/** It holds the draft `//! Shared`. */
const CODE_LINK = "#code=1-f3dd7lqnag4csi1c996g200de41fe";

const progress = (web: Web) => web.page.getByRole("progressbar", { name: "Downloading the lab" });
const failure = (web: Web) => web.page.getByRole("alert").filter({ hasText: "The lab could not be downloaded" });
const firstLesson = (web: Web) => web.page.getByRole("region", { name: "1. Entities" });

function failLab(web: Web, fault: "cut" | number): void {
  web.site.fault = (name) => (isLab(name) ? fault : undefined);
}

function mend(web: Web): void {
  web.site.fault = () => undefined;
}

test("plain play needs none of the lab's code, and hears nothing of it", async ({ web }) => {
  failLab(web, 404);
  await web.openGame();
  for (const start of ["by keys", "by mouse", "the computer"]) {
    const [[, play]] = Object.entries(SCENARIOS).filter(([title]) => title.startsWith(start));
    await web.showsEmptyBoard();
    await play(web);
    await web.press("r");
  }
  await web.choose("Menu", "Moves", "Close the menu");
  await web.page.goto(`${web.site.url}#3x3k3,b2,a1`);
  await web.shows("Player 1's turn", "2...1....");
  // Hard still has its seat, and must block.
  await web.press("2");
  await web.shows("Player 1's turn", "21..1..2.");
  await web.page.reload();
  await web.shows("Player 1's turn", "21..1..2.");
  await expect(web.page.locator("#lab-wait")).toBeHidden();
  expect(await web.page.evaluate("page.hasLabCode()")).toBe(false);
  expect(web.errors).toEqual([]);
});

test("a link to a lesson waits for the lab's code, and stays in the address meanwhile", async ({ web }) => {
  const finish = web.site.holdLab();
  await web.openGame("#lesson=1");
  await expect.poll(() => progress(web).evaluate((bar: HTMLProgressElement) => bar.position)).toBeCloseTo(0.5, 1);
  await expect(web.page).toHaveURL(`${web.site.url}#lesson=1`);
  finish();
  await expect(firstLesson(web)).toBeVisible();
  await expect(progress(web)).toBeHidden();
  expect(web.errors).toEqual([]);
});

test("the game goes on during the wait for the lab, and Esc ends the wait", async ({ web }) => {
  failLab(web, 503);
  await web.openGame("#lab");
  await expect(failure(web)).toBeVisible();
  await web.press("5");
  await expect(web.page).toHaveTitle(/Player 2's turn/);
  await web.press("Escape");
  await expect(failure(web)).toBeHidden();
  await web.shows("Player 2's turn", "....1....");

  // Opening the lab tries again.
  mend(web);
  await web.press("l");
  await expect(lab(web)).toBeVisible();
  expect(web.errors).toEqual([]);
});

// With 200 the host sends a line of text in place of the file.
for (const fault of ["cut", 404, 200] as const) {
  test(`the lab's download fails with ${fault}, and Try again opens the lesson`, async ({ web }) => {
    failLab(web, fault);
    await web.openGame("#lesson=1");
    await expect(failure(web)).toBeVisible();
    mend(web);
    await web.choose("Try again");
    await expect(firstLesson(web)).toBeVisible();
    await expect(web.page.locator("#mirror :focus")).toBeAttached();
    await expect(failure(web)).toBeHidden();
    expect(web.errors).toEqual([]);
  });
}

test("the lab's download is given up when it stalls, and starts again when the network is back", async ({ web }) => {
  web.site.holdLab();
  await web.openGame(CODE_LINK);
  await expect(failure(web)).toBeVisible();
  mend(web);
  for (const isOffline of [true, false]) await web.page.context().setOffline(isOffline);
  await expect(editor(web)).toHaveValue("//! Shared");
  expect(web.errors).toEqual([]);
});

test("a link's code outlives a reload while the lab's download has failed", async ({ web }) => {
  failLab(web, "cut");
  await web.openGame(CODE_LINK);
  await expect(failure(web)).toBeVisible();
  await expect.poll(() => web.page.evaluate(() => localStorage.getItem("tictactoe.save"))).toContain("//! Shared");
  mend(web);
  await web.page.reload();
  await web.choose("ECS lab", "Workbench");
  await expect(editor(web)).toHaveValue("//! Shared");
});

test("the lab's code arrives over plain http", async ({ web }) => {
  await web.launch({}, ["--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"]);
  await web.page.goto(`${web.site.url.replace("127.0.0.1", "school.test")}#lesson=1`);
  await expect(firstLesson(web)).toBeVisible();
  expect(await web.page.evaluate(() => isSecureContext)).toBe(false);
  expect(web.errors).toEqual([]);
});
