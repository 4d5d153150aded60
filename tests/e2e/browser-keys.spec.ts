// Keys, input methods and a phone's keyboard go to whatever has the focus.

import { expect } from "@playwright/test";
import { type Web, editor, lab, test, write } from "./support/web";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Sends a key event that Playwright has no name for to the element with the focus. */
async function dispatchKey(web: Web, type: string, init: Record<string, string | number | boolean>): Promise<void> {
  await web.page.locator(":focus").dispatchEvent(type, init);
}

test("a link to a lesson announces it and gives it the keyboard, and F6 and Esc lead back", async ({ web }) => {
  await web.open("#lesson=1");
  const lesson = web.page.getByRole("region", { name: "1. Entities" });
  const words = lesson.getByText("There is no int[,] state here");
  const middle = web.page.getByRole("button", { name: "b2, empty" });
  await expect(words).toBeFocused();
  await expect(web.page.locator("[aria-live]")).toContainText("There is no int[,] state here");
  await web.press("Enter", "Space", "Tab");
  await expect(lesson.getByRole("button", { name: "Ten" })).toBeFocused();

  await web.press("F6");
  await expect(lab(web).getByRole("button", { name: "Entities", pressed: true })).toBeFocused();
  await web.press("F6");
  await expect(middle).toBeFocused();
  await web.press("F6");
  await expect(words).toBeFocused();
  await web.press("Escape");
  await expect(middle).toBeFocused();
  await expect(lesson).toBeVisible();
});

test("the filter is a real input after any tab, and Enter in it plays nothing", async ({ web }) => {
  await web.open("#6x6&lab");
  const filter = web.page.getByRole("textbox", { name: "Filter by name" });
  for (const tab of ["Break it", "Lessons", "Workbench", "Resources"]) {
    await web.choose(tab);
    await expect(filter).toHaveCount(0);
    await web.choose("Entities");
    await expect(filter).toHaveJSProperty("localName", "input");
  }
  await filter.focus();
  await web.press("a", "Enter", "Enter");
  await expect(filter).toHaveValue("a");
  await expect(web.page.getByRole("gridcell", { name: "empty" })).toHaveCount(36);
});

test("AltGr types its characters, as browsers on Windows report it", async ({ web }) => {
  await web.open("#lab");
  await web.choose("Workbench");
  for (const [alt, modifierAltGraph] of [["AltGraph", true], ["Alt", false]] as const) {
    await write(web, "// ");
    const held = { ctrlKey: true, altKey: true, modifierAltGraph };
    await dispatchKey(web, "keydown", { key: "Control", code: "ControlLeft", ctrlKey: true });
    await dispatchKey(web, "keydown", { key: alt, code: "AltRight", ...held });
    for (const [key, code] of [["{", "Digit7"], ["}", "Digit0"], ["[", "Digit8"], ["]", "Digit9"], ["|", "IntlBackslash"], ["#", "Digit3"], ["ą", "KeyA"], ["ć", "KeyC"], ["ż", "KeyZ"]]) {
      for (const type of ["keydown", "keyup"]) await dispatchKey(web, type, { key, code, ...held });
    }
    await dispatchKey(web, "keyup", { key: "Control", code: "ControlLeft", altKey: true });
    await dispatchKey(web, "keyup", { key: alt, code: "AltRight" });
    await expect(editor(web)).toHaveValue("// {}[]|#ąćż");
  }
});

test("Backspace in a composition leaves the code alone", async ({ web }) => {
  await web.open("#lab");
  await web.choose("Workbench");
  await write(web, "// code");
  const session = await web.page.context().newCDPSession(web.page);
  const compose = (text: string) => session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  const backspace = async (init: Record<string, number | boolean>) => {
    for (const type of ["keydown", "keyup"]) await dispatchKey(web, type, { key: "Backspace", code: "Backspace", ...init });
  };
  await compose("ni");
  await backspace({ isComposing: true });
  await compose("n");
  // Safari has ended the composition by the time that it reports the key.
  await compose("");
  await backspace({ keyCode: 229 });
  await web.press("x");
  await expect(editor(web)).toHaveValue("// codex");
});

test("the page slides to keep the caret above a phone's keyboard", async ({ web }) => {
  await web.open("#lab", PHONE);
  await web.choose("More", "Workbench");
  await write(web, "//\n".repeat(40));
  const showKeyboard = (height: number) =>
    web.page.evaluate((height) => {
      Object.defineProperty(visualViewport, "height", { value: innerHeight - height, configurable: true });
      visualViewport?.dispatchEvent(new Event("resize"));
    }, height);
  const edges = async () => {
    const { y, height } = (await editor(web).boundingBox()) ?? { y: NaN, height: NaN };
    return { top: y, bottom: y + height };
  };
  const before = await edges();
  expect(before.bottom).toBeGreaterThan(600);

  // The caret is on the editor's last line.
  await showKeyboard(340);
  await expect.poll(async () => (await edges()).bottom).toBeLessThan(380);
  expect((await edges()).top).toBeGreaterThan(0);
  await showKeyboard(0);
  expect((await edges()).top).toBe(before.top);
});

test("a double tap on Play the computer, or on Retry, opens no menu", async ({ web }) => {
  await web.open("", PHONE);
  const doubleTap = async (name: string) => {
    const button = web.page.getByRole("button", { name });
    const { x, y, width, height } = (await button.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    const touch = await web.page.context().newCDPSession(web.page);
    // All at once, so that a slow machine cannot make two single taps of them.
    const events = [0, 18].flatMap((drift) => [
      touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2 + drift, y: y + height / 2 }] }),
      touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
    await Promise.all(events);
    await expect(button).toHaveCount(0);
    await web.page.waitForTimeout(1000);
    await expect(web.page.getByRole("dialog")).toHaveCount(0);
  };
  await doubleTap("Play the computer");
  await web.page.evaluate(() => (location.hash = "a1,b2,b1,c1,c3,a3"));
  await web.choose("Review the game");
  await doubleTap("Retry from there");
  await expect(web.page.locator("#mirror")).toContainText("Last time c3. Try a3 instead.");
});

test("a focus that moves while the game is behind stays where it was put", async ({ web }) => {
  await web.open("#lab");
  await web.choose("Workbench");
  await write(web, "// mine");
  // Esc and the move reach the game in one frame, as they do on a slow machine. Esc alone leads to the board.
  const visited = await web.page.getByRole("button", { name: "Drafts", exact: true }).evaluateHandle(async (button) => {
    const names: (string | null)[] = [];
    document.addEventListener("focusin", () => names.push(document.activeElement?.textContent ?? null));
    for (const type of ["keydown", "keyup"]) {
      document.activeElement?.dispatchEvent(new KeyboardEvent(type, { key: "Escape", code: "Escape", bubbles: true }));
    }
    button.focus();
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return names;
  });
  await web.press("Enter");
  await expect(web.page.getByRole("button", { name: "Copy the code" })).toBeAttached();
  expect(await visited.jsonValue()).toEqual(["Drafts"]);
});
