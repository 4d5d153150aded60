import { expect } from "@playwright/test";
import { SCENARIOS } from "./support/scenarios";
import { test } from "./support/web";

const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

for (const [name, play] of Object.entries(SCENARIOS)) {
  test(name, async ({ web }) => {
    await web.open();
    await web.showsEmptyBoard();
    await play(web);
    expect(web.errors).toEqual([]);
    expect(web.site.missing).toEqual([]);
  });
}

for (const ratio of [1, 2, 3.5]) {
  for (const framed of [false, true]) {
    test(`each tap is that cell, once, at pixel ratio ${ratio}${framed ? " in an iframe" : ""}`, async ({ web }) => {
      await web.launch({ ...PHONE, deviceScaleFactor: ratio });
      await web.page.goto(framed ? new URL("/host.html", web.site.url).href : web.site.url);
      const pieces = async () => (await web.look()).pieces();
      await expect.poll(pieces).toBe(".........");

      const screen = await web.look();
      for (const cell of "b2 a1 c1 a3 a2 c2 b1 b3 c3".split(" ")) {
        const { x, y } = screen.centre(cell);
        await web.page.touchscreen.tap(x, y);
      }
      await expect.poll(pieces).toBe("211112221");

      const canvas = web.page.frames()[Number(framed)].locator("canvas");
      expect(await canvas.evaluate(({ width, clientWidth }: HTMLCanvasElement) => width / clientWidth)).toBeCloseTo(ratio, 1);
      expect(web.errors).toEqual([]);
    });
  }
}

test("a tap held for two seconds is one move", async ({ web }) => {
  await web.open("", PHONE);
  await web.showsEmptyBoard();
  const { x, y } = (await web.look()).centre("a1");
  const touch = await web.page.context().newCDPSession(web.page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await web.page.waitForTimeout(2000);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await web.shows("Player 2's turn", "1........");
});

test("the canvas settles at the page's size, after rotations and full screen", async ({ web }) => {
  await web.open();
  const size = () => web.page.locator("canvas").evaluate(({ width, height }: HTMLCanvasElement) => [width - innerWidth, height - innerHeight]);
  for (let turn = 0; turn < 10; turn++) await (turn % 2 ? web.resize(390, 844) : web.resize(844, 390));
  await expect.poll(size).toEqual([0, 0]);
  await web.page.evaluate(() => document.documentElement.requestFullscreen());
  await expect.poll(size).toEqual([0, 0]);
  await web.page.evaluate(() => document.exitFullscreen());
  await expect.poll(size).toEqual([0, 0]);
  await web.showsEmptyBoard();
});

test("the browser keeps its own keys, and the game's do not scroll", async ({ web }) => {
  await web.open("#b2");
  await web.page.evaluate(() => {
    addEventListener("keydown", (event) => {
      if (event.defaultPrevented) document.body.append(Object.assign(document.createElement("data"), { value: event.code }));
    });
  });
  await web.press("F5", "F12", "Control+r", "Control+l", "ArrowUp", "Space");
  const held = await web.page.locator("data").evaluateAll((all: HTMLDataElement[]) => all.map((element) => element.value));
  expect(held).toEqual(["ArrowUp", "Space"]);
  await web.shows("Player 1's turn", ".2..1....");
});

test("the download shows its progress, and says so while it is stalled", async ({ web }) => {
  let finish = () => {};
  const rest = new Promise<void>((resolve) => (finish = resolve));
  web.site.fault = (name) => (name.endsWith(".wasm") ? rest : undefined);
  await web.launch();
  await web.page.goto(web.site.url, { waitUntil: "commit" });
  const bar = web.page.getByRole("progressbar");
  await expect.poll(() => bar.evaluate((element: HTMLProgressElement) => element.position)).toBeCloseTo(0.5, 1);
  await expect(web.page.getByRole("alert")).toContainText("could not be downloaded");
  finish();
  await web.showsEmptyBoard();
  await expect(bar).toBeHidden();
});

for (const kind of [".wasm", ".js"]) {
  test(`a missing ${kind} file is reported`, async ({ web }) => {
    web.site.alter = (name, body) => (name.endsWith(kind) ? undefined : body);
    await web.launch();
    await web.page.goto(web.site.url);
    await expect(web.page.getByRole("alert")).toContainText("could not be downloaded");
  });

  test(`a connection that is cut in a ${kind} file is reported`, async ({ web }) => {
    web.site.fault = (name) => (name.endsWith(kind) ? "cut" : undefined);
    await web.launch();
    await web.page.goto(web.site.url);
    await expect(web.page.getByRole("alert")).toContainText("could not be downloaded", { timeout: 5000 });
  });
}

test("a blocked script of the host's does not cover the game", async ({ web }) => {
  web.site.alter = (name, body) => (name === "index.html" ? Buffer.from(body.toString().replace("</head>", '<script async src="blocked.js"></script></head>')) : body);
  await web.open();
  await web.press("5");
  await web.shows("Player 2's turn", "....1....");
  expect(web.site.missing).toEqual([expect.stringContaining("blocked.js")]);
});

test("a lost WebGL context takes no keys, and draws again by itself", async ({ web }) => {
  await web.open();
  await web.press("5");
  await web.shows("Player 2's turn", "....1....");
  const before = await web.page.evaluate(() => performance.timeOrigin);
  await web.page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    await new Promise((resolve) => {
      canvas.addEventListener("webglcontextlost", resolve);
    });
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "9", code: "Digit9", bubbles: true }));
  });
  await web.started();
  await web.shows("Player 2's turn", "....1....");
  await expect(web.page.getByRole("button", { name: "b2, Player 1" })).toBeFocused();
  await web.press("ArrowUp", "Enter");
  await web.shows("Player 1's turn", ".2..1....");
  expect(await web.page.evaluate(() => performance.timeOrigin)).toBe(before);
});

test("in an iframe it leaves the keyboard to the host page until it is clicked", async ({ web }) => {
  await web.launch();
  await web.page.goto(new URL("/host.html", web.site.url).href);
  const pieces = async () => (await web.look()).pieces();
  await web.page.getByRole("textbox").focus();
  await expect.poll(pieces).toBe(".........");
  await web.press("1", "2");
  await expect(web.page.getByRole("textbox")).toHaveValue("12");

  await web.clickCells("b2");
  await web.press("9");
  await expect.poll(pieces).toBe("....1...2");

  await web.press("Shift+Tab");
  await expect(web.page.getByRole("textbox")).toBeFocused();
});

test("a lack of WebGL2 is reported", async ({ web }) => {
  await web.launch({}, ["--disable-webgl2"]);
  await web.page.goto(web.site.url);
  await expect(web.page.getByRole("alert")).toContainText("needs WebGL2");
});
