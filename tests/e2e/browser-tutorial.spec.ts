// The tutorials in a page, and the project that a student takes home.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { editor, lab, test, write } from "./support/web";

const answer = (step: number) => readFileSync(`assets/tutorials/part3/${step}.rs`, "utf8");

test("part three is checked, replayed and resumed, with no pointer", async ({ web }) => {
  await web.open("#tutorial=part3", { viewport: { width: 1280, height: 720 } });
  const card = web.page.getByRole("region", { name: "Tic-tac-toe from an empty file" });
  await expect(editor(web)).toHaveValue("");
  await web.choose("Give me a hint");
  await expect(card).toContainText("Hint: Start with use bevy::prelude::*;");
  for (const title of ["Nine cells", "The grid", "Turn and placement", "The result"]) {
    await web.choose("Next step");
    await expect(card).toContainText(title);
  }

  await write(web, answer(5).replace("        2\n", "        1\n"));
  await web.press("Control+Enter");
  await expect(card).toContainText("The result should now be 2, but it is 1.");
  await web.choose("Replay it");
  await expect(web.page.getByRole("group", { name: "What the program shows" })).toContainText("X wins");
  expect((await new AxeBuilder({ page: web.page }).analyze()).violations).toEqual([]);

  await write(web, answer(5));
  await web.press("Control+Enter");
  await expect(card).toContainText("Step 5 of 7: every check has passed");
  await web.page.reload();
  await expect(card).toContainText("Step 6 of 7: run your code to check it");
  await expect(editor(web)).toHaveValue(answer(5));
  await web.choose("Leave the tutorial");
  await expect(web.page).toHaveURL(/#make$/);
  expect(web.errors).toEqual([]);
});

test("a watch on the student's game pauses at the planted bug, and a frame is stepped", async ({ web }) => {
  await web.open("#tutorial=debugging");
  await web.choose("Run code");
  await expect(web.page.getByRole("region", { name: "Who changed this?" })).toContainText("Score fell from 3 to 0");
  await web.choose("Run code", "Lab", "More", "Watch", "Watch basket Position");
  await web.page.getByRole("textbox", { name: "Pause when it becomes" }).fill("< -40");
  await web.press("Enter");
  await expect(lab(web)).toContainText("Paused at a change of basket Position", { timeout: 90_000 });
  await expect(lab(web)).toContainText(/frame [\d,]+, wrap_around: /);
  await web.choose("Step frame");
  await expect(lab(web)).not.toContainText("Paused at a change");
  expect(web.errors).toEqual([]);
});

test("a game is saved as a project, with its file unchanged", async ({ web }) => {
  const code = `// Привет\n${answer(1)}`;
  await web.open("#make");
  await write(web, code);
  const download = web.page.waitForEvent("download");
  await web.choose("Drafts", "Save as a Cargo project");
  expect((await download).suggestedFilename()).toBe("my_game.zip");
  expect(execFileSync("unzip", ["-p", await (await download).path(), "my_game/src/main.rs"], { encoding: "utf8" })).toBe(code);
});
