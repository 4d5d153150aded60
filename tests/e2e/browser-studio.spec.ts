// The studio in a page: its link, the keys that a browser would keep, files, and a game that is shared.

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { type Web, editor, studio, test, write } from "./support/web";

const screen = (web: Web) => web.page.getByRole("application", { name: "The program's screen" });

const ONE_BUTTON = `use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
fn main() {
    App::new().add_plugins((DefaultPlugins, EguiPlugin::default()))
        .add_systems(Startup, |mut commands: Commands| { commands.spawn(Camera2d); })
        .add_systems(EguiPrimaryContextPass, draw).run();
}
fn draw(mut contexts: EguiContexts) -> Result {
    egui::Area::new("a".into()).show(contexts.ctx_mut()?, |ui| {
        if ui.button("One").clicked() { println!("<img src=x> {}", 6 * 7); }
    });
    Ok(())
}`;

test("the first screen leads to it, a program has Tab and Enter, and a reload comes back to the code", async ({ web }) => {
  await web.open();
  await web.choose("Make a game");
  await expect(web.page).toHaveURL(/#make$/);
  await expect(web.page.getByRole("grid")).toHaveCount(0);
  await write(web, ONE_BUTTON);
  await web.press("Control+Enter");
  await expect(screen(web)).toBeFocused();
  await web.press("Tab", "Enter");
  await expect(studio(web)).toContainText("<img src=x> 42");
  await expect(screen(web)).toBeFocused();
  await expect(web.page.locator("img[src=x]")).toHaveCount(0);
  await web.choose("Stop");
  await expect(screen(web)).toHaveCount(0);
  expect((await new AxeBuilder({ page: web.page }).analyze()).violations).toEqual([]);

  await web.page.reload();
  await expect(editor(web)).toHaveValue(ONE_BUTTON);
  await web.choose("Close the studio");
  await expect(web.page.getByRole("gridcell", { name: "empty" })).toHaveCount(9);
  await expect(web.page).not.toHaveURL(/#/);
  expect(web.errors).toEqual([]);
});

test("the editor checks, completes, comments out and finds, by keys", async ({ web }) => {
  await web.open("#make");
  await write(web, "fn main() {\n    let total = 1;\n}\n");
  await web.press("t", "o");
  await expect(web.page.getByRole("button", { name: "Press Tab to complete. total" })).toBeAttached();
  await web.press("Tab");
  await expect(editor(web)).toHaveValue(/\}\ntotal$/);
  await expect(studio(web)).toContainText("Line 4: ");
  await web.press("Control+/");
  await expect(editor(web)).toHaveValue(/\n\/\/ total$/);
  await expect(studio(web)).not.toContainText("Line 4: ");

  await web.press("Control+f");
  await expect(web.page.getByRole("textbox", { name: "Text to find" })).toBeFocused();
  await web.press("t", "o", "Enter");
  await expect(studio(web)).toContainText("2 / 2");
  await web.press("Escape");
  await expect(editor(web)).toBeFocused();
});

test("a file opens as Notepad saves it, and one that is no draft says why", async ({ web }) => {
  const open = async (name: string, buffer: Buffer) => {
    await web.choose("Drafts");
    const chooser = web.page.waitForEvent("filechooser");
    await web.choose("Open a .rs file");
    await (await chooser).setFiles({ name, buffer, mimeType: "text/plain" });
  };
  await web.open("#make");
  await open("game.rs", Buffer.from("\ufeff// 你好\r\nfn main() {}\r\n", "utf16le"));
  await expect(editor(web)).toHaveValue("// 你好\nfn main() {}\n");
  await open("<b>.png", Buffer.from([137, 80, 0, 0]));
  await expect(web.page.getByRole("alert")).toContainText("<b>.png is not a text file.");
  await open("long.rs", Buffer.alloc(300_000, "a"));
  await expect(web.page.getByRole("alert")).toContainText("long.rs is longer than the 64 KiB");
});

test("a link plays a game on a phone behind one button, and leaves the visitor's drafts alone", async ({ web }) => {
  await web.open("#make", { permissions: ["clipboard-read", "clipboard-write"] });
  await write(web, ONE_BUTTON);
  await web.choose("Drafts", "Copy a link that plays it");
  await expect.poll(() => web.page.evaluate(() => navigator.clipboard.readText())).toContain("#play=1-");
  const link = await web.page.evaluate(() => navigator.clipboard.readText());

  const visitor = await web.page.context().browser()?.newPage({ viewport: { width: 390, height: 720 }, locale: "en-US" });
  if (!visitor) throw new Error("the browser has closed");
  await web.page.close();
  web.page = visitor;
  await visitor.goto(link);
  await expect(visitor.getByRole("region", { name: "A shared game" })).toContainText("Someone else wrote this game.");
  await expect(screen(web)).toHaveCount(0);
  await web.choose("Play");
  await expect(screen(web)).toBeFocused();
  await expect(visitor).toHaveURL(link);
  await visitor.getByRole("group", { name: "What the program shows" }).getByRole("button", { name: "One" }).press("Enter");
  expect(await visitor.evaluate(() => localStorage.getItem("tictactoe.save") ?? "")).not.toContain("fn main");
  await web.choose("See how it works");
  await expect(editor(web)).toHaveValue(ONE_BUTTON);
  await expect(studio(web)).toContainText("<img src=x> 42");
});

test("a paste into a program is not a position, and a link to one closes the studio", async ({ web }) => {
  await web.open("#make", { permissions: ["clipboard-read", "clipboard-write"] });
  await web.page.evaluate(() => navigator.clipboard.writeText("a1 c3"));
  await web.choose("Run code");
  await expect(screen(web)).toBeFocused();
  await web.press("Control+v");
  await web.choose("Click me");
  await expect(studio(web)).toContainText("Score: 1");

  await web.page.goto(`${web.site.url}#3x3k3,b2`);
  await web.shows("Player 2's turn", "....1....");
});

test("a play link of version 1 opens", async ({ web }) => {
  await web.open("#play=1-f3d4niqjp16spj6jq1aahbg500d5q103");
  await web.choose("See how it works");
  await expect(editor(web)).toHaveValue("fn main() {}");
});
