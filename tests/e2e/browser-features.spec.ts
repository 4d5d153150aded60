import { expect } from "@playwright/test";
import { test } from "./support/web";

test("a link opens its position, is one undo, and a reload resumes", async ({ web }) => {
  await web.open("#3x3k3,b2,a1");
  await web.shows("Player 1's turn", "2...1....");
  await web.press("9");
  await web.shows("Player 2's turn", "2...1...1");
  await web.page.reload();
  await web.shows("Player 2's turn", "2...1...1");

  await web.page.evaluate(() => (location.hash = "a3,b3"));
  await web.shows("Player 1's turn", "......12.");
  await web.press("Control+z");
  await web.shows("Player 2's turn", "2...1...1");
});

test("a bad link says why, as text, and changes nothing", async ({ web }) => {
  await web.open("#b2");
  await web.page.evaluate(() => (location.hash = "a1,<b>x</b>"));
  await expect(web.page.getByRole("alert")).toContainText("move 2, “<b>x</b>”, is not a cell");
  await expect(web.page.locator("b")).toHaveCount(0);
  await web.shows("Player 2's turn", "....1....");
});

test("a good link takes away the error of the one before, even in angle brackets", async ({ web }) => {
  await web.open("#3x3k9");
  await expect(web.page.getByRole("alert")).toContainText("the line length can only be 3");
  await web.page.evaluate(() => (location.hash = "lesson=99"));
  await expect(web.page.locator("#mirror")).toContainText("There is no lesson");
  await web.page.evaluate(() => (location.hash = "3x3k3,b2>"));
  await expect(web.page.getByRole("button", { name: "b2, Player 1" })).toBeAttached();
  await expect(web.page.getByRole("alert")).toHaveCount(0);
  await expect(web.page.locator("#mirror")).not.toContainText("There is no lesson");
});

test("a game is pasted in as text, and copied out as a link", async ({ web }) => {
  await web.open("", { permissions: ["clipboard-read", "clipboard-write"] });
  await web.page.evaluate(() => navigator.clipboard.writeText("1. B2; 2. A1"));
  await web.press("Control+v");
  await web.shows("Player 1's turn", "2...1....");

  await web.choose("Menu", "Moves", "Copy as a link");
  await expect(web.page.getByRole("dialog")).toContainText("Copied.");
  await expect.poll(() => web.page.evaluate(() => navigator.clipboard.readText())).toBe(`${web.site.url}#3x3k3,b2,a1`);
});

test("where the clipboard is refused, the link is shown to copy, and a field to paste in", async ({ web }) => {
  web.site.headers = { "permissions-policy": "clipboard-read=(), clipboard-write=()" };
  await web.open("#b2");
  await web.choose("Menu", "Moves", "Copy as a link");
  const field = web.page.getByRole("textbox", { name: "by hand" });
  await expect(field).toHaveValue(`${web.site.url}#3x3k3,b2`);
  await expect(field).toBeFocused();
  await web.choose("OK");
  await expect(web.page.locator("#mirror")).toContainText("The clipboard refused it");
  await expect(web.page.locator("#mirror")).not.toContainText("Copied.");

  await web.choose("Paste");
  await field.fill("a1 c3");
  await web.press("Enter");
  await web.choose("Close the menu");
  await web.shows("Player 1's turn", "1.......2");
});

test("the address keeps a lesson only while it is open", async ({ web }) => {
  await web.open("#lesson=1");
  await expect(web.page.getByRole("region", { name: "1. Entities" })).toBeVisible();
  await expect(web.page).toHaveURL(`${web.site.url}#lesson=1`);
  await web.choose("Leave the lesson");
  await expect(web.page).toHaveURL(web.site.url);
});

test("Back and Forward go through the links of a tab", async ({ web }) => {
  await web.open();
  await web.press("9");
  await web.shows("Player 2's turn", "........1");
  for (const [link, pieces] of [["a1", "1........"], ["b2", "....1...."]]) {
    await web.page.goto(`${web.site.url}#${link}`);
    await web.shows("Player 2's turn", pieces);
  }
  await web.page.goBack();
  await web.shows("Player 2's turn", "1........");
  await web.choose("Back to my game");
  await expect(web.page).toHaveURL(web.site.url);
  await web.page.goForward();
  await web.shows("Player 2's turn", "....1....");
  await web.page.goBack();
  await web.shows("Player 2's turn", "1........");
  await web.page.goBack();
  await web.shows("Player 2's turn", "........1");
});

test("a damaged save is kept, and blocked storage is one notice", async ({ web }) => {
  await web.open();
  await web.page.evaluate(() => {
    localStorage.setItem("tictactoe.save", "{broken");
  });
  await web.page.reload();
  await expect(web.page.getByRole("alert")).toContainText("kept as tictactoe.save.kept-1");
  expect(await web.page.evaluate(() => localStorage.getItem("tictactoe.save.kept-1"))).toBe("{broken");

  await web.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await web.page.reload();
  await expect(web.page.getByRole("alert")).toContainText("cannot be saved");
  await web.press("Escape", "5", "1");
  await web.shows("Player 1's turn", "2...1....");
  await expect(web.page.getByRole("alert")).toHaveCount(0);
  expect(web.errors).toEqual([]);
});

test("it speaks the browser's language", async ({ web }) => {
  await web.open("", { locale: "zh-CN" });
  await expect(web.page).toHaveTitle("井字棋 — 轮到 玩家 1");
  await expect(web.page.locator("html")).toHaveAttribute("lang", "zh");
});

test("sound starts with the first gesture", async ({ web }) => {
  await web.launch({}, ["--autoplay-policy=document-user-activation-required"]);
  await web.page.addInitScript(() => {
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      override start() {
        const loudest = this.buffer?.getChannelData(0).reduce((a, b) => Math.max(a, b));
        this.addEventListener("ended", () => (document.body.dataset.heard = String(loudest)));
        super.start();
      }
    };
  });
  await web.page.goto(web.site.url);
  await web.showsEmptyBoard();
  await web.clickCells("b2");
  await expect(web.page.locator("body")).toHaveAttribute("data-heard", /^0\.1/);
});

test("a link opens a teacher's lesson from the folder beside the page", async ({ web }) => {
  web.site.extra["lessons/index.txt"] = "# ours\r\ncorners.toml\r\n";
  web.site.extra["lessons/corners.toml"] =
    "version = 1\ntitle = 'Corners'\ngame = 'a1 c3'\nend = '.'\n[[step]]\nsay = '.'\nuntil = ['Turn = Player2']";
  await web.open("#lesson=corners");
  await web.shows("Player 1's turn", "1.......2");
});

test("a teacher's files are found as Notepad saves them, and by a name in any alphabet", async ({ web }) => {
  web.site.extra["lessons/index.txt"] = Buffer.from("\ufeffУглы.toml\r\n", "utf16le");
  web.site.extra["lessons/Углы.toml.txt"] = "version = 1\ntitle = '.'\ngame = 'a1 c3'\nend = '.'\n[[step]]\nsay = '.'\nuntil = ['Turn = Player2']";
  await web.open("#lesson=Углы");
  await web.shows("Player 1's turn", "1.......2");
});

test("two tabs keep each other's rounds", async ({ web }) => {
  await web.open();
  const first = web.page;
  await web.openTab();
  await web.press("1", "4", "2", "5", "3");
  await web.shows("Player 1 wins", "11122....");

  web.page = first;
  await first.bringToFront();
  await web.press("9");
  await web.shows("Player 2's turn", "........1");
  await first.reload();
  await web.shows("Player 2's turn", "........1");
  await expect(first.locator("#mirror")).toContainText("Score: Player 1 — 1");
  await web.press("Control+z", "Control+z");
  await web.shows("Player 1 wins", "11122....");
});

test("full storage names its limit", async ({ web }) => {
  await web.open();
  await web.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {
        // Too large for what is left. The next is half the size.
      }
    }
  });
  await web.press("5");
  await expect(web.page.getByRole("alert")).toContainText("limit of 5 MB");
});

test("at five frames a second, Hard holds the draw and a review finds the mistake", async ({ web }) => {
  await web.open("#5x5k4,c1,a3,c2");
  await web.seatHard();
  await web.page.evaluate(() => {
    window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 200);
  });
  await web.choose("Play on");
  await expect(web.page.getByRole("button", { name: /^(a2|c4), Player 2/ })).toBeAttached();

  await web.page.evaluate(() => (location.hash = "5x5k4,a1,c3,e5,b4,a5,c5,e1,c4,a3,c2"));
  await web.choose("Review the game");
  await expect(web.page.locator("#mirror")).toContainText("Move 3, e5, lost the game for Player 1. d2 would have held");
  await web.choose("Show why");
  await expect(web.page.getByRole("status")).toContainText("Hard computer's turn");
});
