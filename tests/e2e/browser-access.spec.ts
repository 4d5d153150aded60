// The page as a screen reader meets it: by roles and names, and with no pointer.

import { AxeBuilder } from "@axe-core/playwright";
import { type Page, expect } from "@playwright/test";
import { test } from "./support/web";

async function passesAxe(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test("the focus starts on the board, where the game's keys work too", async ({ web }) => {
  await web.open();
  const { page } = web;
  const cell = (name: string) => page.getByRole("grid").getByRole("button", { name });
  await expect(cell("b2, empty")).toBeFocused();
  await expect(page.getByRole("row")).toHaveCount(3);

  await web.choose("a1, empty");
  await expect(page.getByRole("status")).toHaveText("a1, Player 1. Player 2's turn");
  await web.press("ArrowDown", "Space", "2", "5", "h");
  await expect(cell("a2, Player 2")).toBeFocused();
  await expect(page.locator("[aria-live]")).toHaveText("Hint: c1");
  await web.press("3");
  await expect(page.getByRole("status")).toContainText("Player 1 wins");
  await expect(page.locator("[aria-live]")).toContainText("Score: Player 1 — 1");
  await passesAxe(page);

  await web.press("r");
  await expect(page.getByRole("gridcell", { name: "empty" })).toHaveCount(9);
  await web.press("Tab");
  await expect(page.getByRole("button", { name: "Reset" })).toBeFocused();
  await expect(page.getByRole("button", { name: "Redo" })).toBeDisabled();
  await web.press("Escape");
  await expect(cell("a2, empty")).toBeFocused();
});

test("the menu is a dialog, with the state of each choice", async ({ web }) => {
  await web.open();
  const { page } = web;
  await web.choose("Menu");
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeFocused();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await web.choose("4×4");
  await expect(page.getByRole("group", { name: "New game" }).getByRole("button", { pressed: true })).toHaveText("4×4");
  for (const tab of ["Moves", "Look", "Help", "Game"]) {
    await web.choose(tab);
    await expect(page.getByRole("button", { name: tab, pressed: true })).toBeFocused();
    await passesAxe(page);
  }
  await web.press("Escape");
  await expect(page.getByRole("button", { name: "c3, empty" })).toBeFocused();
});

test("a lesson can be done, and each step is announced", async ({ web }) => {
  await web.open();
  const { page } = web;
  const announced = page.locator("[aria-live]");
  await web.choose("ECS lab", "Lessons");
  await page.getByRole("button", { name: "5. One click" }).press("Enter");
  await expect(announced).toContainText("Player 1 is about to win");
  const lesson = page.getByRole("region", { name: "5. One click" });
  await lesson.getByRole("button", { name: "input" }).press("Enter");
  await expect(announced).toContainText("Hint: input only judges");
  await lesson.getByRole("button", { name: "placement" }).press("Enter");
  await expect(page.getByRole("button", { name: "Continue" })).toBeFocused();
  // Each step has a Continue of its own, so the next must be waited for.
  const goOn = async (step: string, ...names: string[]): Promise<void> => {
    await web.choose("Continue");
    await expect(lesson).toContainText(step);
    await web.choose(...names);
  };
  await goOn("2/5", "Pause", "c1, empty");
  await goOn("Press Step.", "Step");
  await goOn("4/5", "Step");
  await expect(page.getByRole("region", { name: "ECS lab" })).toContainText("c1 Owner: Nobody -> Player1");
  await expect(page.getByRole("button", { name: "placement, just ran" })).toHaveAccessibleDescription(/writes Owner/);
  await goOn("5/5", "Step");
  await goOn("Lesson done.");

  for (const tab of ["Entities", "Resources", "Break it", "Edit an entity", "More"]) {
    await web.choose(tab);
    await expect(page.getByRole("button", { name: tab, pressed: true })).toBeFocused();
    await passesAxe(page);
  }
});

test("a value can be typed into the lab", async ({ web }) => {
  await web.open();
  await web.choose("ECS lab", "Break it", "Edit resources");
  await web.page.getByRole("textbox", { name: "Rules" }).focus();
  await web.press("Control+a");
  await web.page.keyboard.type("3x3k9", { delay: 100 });
  await web.press("Enter");
  await expect(web.page.locator("[aria-live]")).toContainText("“3x3k9” is no Geometry");

  // As a phone's keyboard does it: a tap, and then text with no key.
  const field = web.page.getByRole("textbox", { name: "History" });
  const { x, y, width, height } = (await field.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  await web.page.mouse.click(x + width - 10, y + height / 2);
  await expect(field).toBeFocused();
  const session = await web.page.context().newCDPSession(web.page);
  await session.send("Input.imeSetComposition", { text: " bb", selectionStart: 3, selectionEnd: 3 });
  await web.page.keyboard.insertText(" b2");
  await web.press("Enter");
  await web.choose("Resources");
  await expect(web.page.getByRole("region", { name: "ECS lab" })).toContainText("History3x3k3 b2");
});
