// The workbench in a page: typing, the clipboard, links, and code that runs away.

import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { editor, lab, test, write } from "./support/web";

const file = (items: string) => `${items}\nfn plugin(app: &mut App) { app.add_systems(RuleLoop, system); }`;

test("gravity is typed in, makes pieces fall, and is there after a reload", async ({ web }) => {
  const gravity = await readFile("exercises/solutions/08_gravity.rs", "utf8");
  await web.open("#lab");
  await web.choose("Workbench");
  await write(web, gravity);
  await web.press("Control+Enter");
  await expect(lab(web)).toContainText("Your code is running.");
  await web.choose("a1, empty");
  await expect(web.page.getByRole("button", { name: "a3, Player 1" })).toBeAttached();
  expect((await new AxeBuilder({ page: web.page }).analyze()).violations).toEqual([]);

  await web.page.reload();
  await web.started();
  await web.choose("Workbench");
  await expect(editor(web)).toHaveValue(gravity);
  await expect(web.page.getByRole("button", { name: "a3, empty" })).toBeAttached();
});

test("the editor takes keys, an input method and the clipboard, wherever the caret is", async ({ web }) => {
  await web.open("#lab", { permissions: ["clipboard-read", "clipboard-write"] });
  await web.choose("Workbench");
  await write(web, "// 🙂\nfn a() {");
  await web.press("Enter", "5", "Tab", "r", "Enter", "}");
  await expect(editor(web)).toHaveValue("// 🙂\nfn a() {\n    5    r\n}");

  await web.press("ArrowUp", "End");
  await expect(editor(web)).toHaveJSProperty("selectionStart", 25);
  const session = await web.page.context().newCDPSession(web.page);
  for (const text of ["n", "ni"]) await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await web.page.keyboard.insertText("你");
  await web.press("Shift+ArrowLeft", "Shift+ArrowLeft");
  await expect(editor(web)).toHaveJSProperty("selectionStart", 24);
  await web.press("Control+x", "Control+End");
  await expect(editor(web)).toHaveJSProperty("selectionStart", 26);
  await web.press("Control+v");
  await expect(editor(web)).toHaveValue("// 🙂\nfn a() {\n    5    \n}r你");

  await web.press("Escape");
  await expect(editor(web)).not.toBeFocused();
  await web.choose("Drafts", "Copy the code");
  await expect.poll(() => web.page.evaluate(() => navigator.clipboard.readText())).toBe("// 🙂\nfn a() {\n    5    \n}r你");
  await expect(web.page.getByRole("button", { name: "b2, empty" })).toBeAttached();
});

test("a draft leaves as a file or a link, and a link runs nothing and replaces nothing", async ({ web }) => {
  const shared = file('fn system() { println!("<img src=x> Ran"); }');
  await web.open("#lab", { permissions: ["clipboard-read", "clipboard-write"] });
  await web.choose("Workbench");
  await write(web, shared);
  const download = web.page.waitForEvent("download");
  await web.choose("Drafts", "Save as a .rs file");
  expect([(await download).suggestedFilename(), await readFile(await (await download).path(), "utf8")]).toEqual(["workbench.rs", shared]);
  await web.choose("Copy a link to it");
  await expect.poll(() => web.page.evaluate(() => navigator.clipboard.readText())).toContain("#code=1-");
  const link = await web.page.evaluate(() => navigator.clipboard.readText());
  await web.choose("Code");
  await write(web, "//! My own");
  await web.press("Escape");
  // The element has the text at once, but the game saves it in a frame that may be slow to come.
  await expect.poll(() => web.page.evaluate(() => localStorage.getItem("tictactoe.save"))).toContain("//! My own");

  await web.page.goto("about:blank");
  await web.page.goto(link);
  await expect(editor(web)).toHaveValue(shared);
  await expect(lab(web)).toContainText("It does nothing until you run it.");
  await expect(web.page.getByRole("button", { name: "Stop" })).toHaveCount(0);
  await web.choose("Run code");
  await expect(web.page.getByRole("button", { name: "Stop" })).toBeAttached();
  await expect(web.page.locator("img[src=x]")).toHaveCount(0);
  await web.choose("Drafts");
  await expect(lab(web)).toContainText("1. My own");

  await web.page.goto(link.slice(0, -8));
  await expect(web.page.getByRole("alert")).toContainText("cut short or damaged");
});

test("code that runs away or is nested to the limit leaves the page running", async ({ web }) => {
  await web.open("#lab");
  await web.choose("Workbench");
  for (const [items, fault] of [
    ["fn system() { loop {} }", "did not end"],
    ["fn system() { deep(0); } fn deep(n: u64) -> u64 { (0..1).map(|_| deep(n + 1)).sum() }", "calls went too deep"],
    ["fn system(mut c: Commands) { loop { c.spawn_empty(); } }", "20000 entities"],
    [`fn system() { ${"(".repeat(9000)}1${")".repeat(9000)}; }`, "nested too deep"],
    [`fn system() { ${"-".repeat(280)}x; }`, "knows no x"],
    [`fn system() { ${"|| ".repeat(70)}z; }`, "knows no z"],
    [`fn system() { ${"{".repeat(47)}y${"}".repeat(47)}; }`, "knows no y"],
    [`fn system() { panic!("sum {}", 0${"+1".repeat(270)}); }`, "sum 270"],
  ] as const) {
    await write(web, file(items));
    await web.choose("Run code");
    await expect(lab(web)).toContainText(fault);
  }
  await web.choose("b2, empty");
  await expect(web.page.getByRole("button", { name: "b2, Player 1" })).toBeAttached();
  expect(web.errors).toEqual([]);
});

test("a lesson's work is saved as a file to hand in", async ({ web }) => {
  await web.open("#lesson=part2-parallel");
  await web.choose("No, and either may go first", "Continue");
  await expect(editor(web)).toHaveValue(/fn taken/);
  await write(web, "// my answer");
  await web.choose("Leave the lesson");
  const download = web.page.waitForEvent("download");
  await web.choose("Save my work");
  const file: unknown = JSON.parse(await readFile(await (await download).path(), "utf8"));
  const answers = { "part2-parallel 2": "// my answer" };
  expect(file).toEqual({ format: "tictactoe lessons", version: 2, finished: [], answers, steps: { "part2-parallel": 2 }, drafts: answers });
});
