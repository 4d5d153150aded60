// Homework in a page, the file that takes it to another machine, and the link in a student's feedback.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { editor, test, Web, write } from "./support/web";

const WIDE = { viewport: { width: 1280, height: 720 } };
const right = readFileSync("exercises/solutions/08_gravity.rs", "utf8");
const wrong = right.replace("*owner == Owner::Nobody", "*owner == Owner::Nobody && pending.player == tictactoe::rules::Player::Player1");

const card = (web: Web) => web.page.getByRole("region", { name: "Exercise 8: Gravity" });
const cell = (web: Web, name: string) => web.page.getByRole("button", { name, exact: true });

/** Packs a link's text as the marker does, with zlib and then in base 32. */
function pack(text: string): string {
  const bits = [...deflateSync(text)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return (bits.match(/.{1,5}/g) ?? []).map((group) => parseInt(group.padEnd(5, "0"), 2).toString(32)).join("");
}

test("an exercise is passed in class, and its file is opened at home", async ({ web }) => {
  await web.open("#exercise=8", WIDE);
  await expect(web.page).toHaveURL(/#tutorial=08_gravity$/);
  await write(web, wrong);
  await web.press("Control+Enter");
  await expect(card(web)).toContainText("The board should be");
  expect((await new AxeBuilder({ page: web.page }).analyze()).violations).toEqual([]);

  await write(web, right);
  await web.press("Control+Enter");
  await expect(card(web)).toContainText("every check has passed");
  await web.choose("a1, empty");
  await expect(cell(web, "a3, Player 1")).toBeAttached();
  const download = web.page.waitForEvent("download");
  await web.choose("Continue", "Save my work");
  const file = { name: (await download).suggestedFilename(), mimeType: "application/json", buffer: readFileSync(await (await download).path()) };
  expect(web.errors).toEqual([]);

  const home = new Web();
  await home.site.start();
  try {
    await home.open("#make", WIDE);
    await home.choose("Tutorials");
    for (const notice of ["has been added to what was here", "is here already"]) {
      const chooser = home.page.waitForEvent("filechooser");
      await home.choose("Open saved work");
      await (await chooser).setFiles(file);
      await expect(home.page.getByRole("alert")).toContainText(notice);
    }
    await home.page.goto(`${home.site.url}#exercise=gravity`);
    await expect(editor(home)).toHaveValue(right);
  } finally {
    await home.close();
  }
});

test("a link from the marker replays the failing game, ready to step", async ({ web }) => {
  const link = `#exercise=08_gravity&replay=1-${pack(`7 b1 a1\n${wrong}`)}`;
  await web.open(link, WIDE);
  await expect(editor(web)).toHaveValue(wrong);
  await web.choose("Replay the failing game");
  await expect(card(web)).toContainText("after clicking b1 a1");
  await expect(cell(web, "b3, Player 1")).toBeAttached();
  await web.choose("Step", "Step", "Step");
  await expect(cell(web, "a1, Player 2")).toBeAttached();

  await web.page.goto(`${web.site.url}${link.slice(0, -20)}`);
  await expect(web.page.getByRole("alert")).toContainText("cut short or damaged");
  await expect(editor(web)).toHaveValue(/TODO: write a system here/);
  expect(web.errors).toEqual([]);
});
