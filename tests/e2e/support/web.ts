// The web build, in the system's Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, type Page, test as base, chromium, expect } from "@playwright/test";
import { Game } from "./game";
import type { Point } from "./screen";
import { Site } from "./site";

const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM to its path");
  return found;
}

export class Web extends Game {
  readonly site = new Site();
  /** Uncaught errors and panics. */
  readonly errors: string[] = [];
  page!: Page;
  private browser?: Browser;

  /** Starts a browser with a blank page. */
  async launch(options: BrowserContextOptions = {}, flags: string[] = []): Promise<void> {
    // An emulated pixel ratio reaches the canvas only if the browser's own is the same.
    const args = [...FLAGS, ...flags, `--force-device-scale-factor=${options.deviceScaleFactor ?? 1}`];
    this.browser = await chromium.launch({ executablePath: findChromium(), args });
    const context = await this.browser.newContext({ viewport: { width: 1360, height: 850 }, locale: "en-US", ...options });
    this.page = await context.newPage();
    this.page.on("pageerror", (error) => this.errors.push(error.message));
  }

  /** Opens the game, and waits for the lab's code too. */
  async open(fragment = "", options: BrowserContextOptions = {}): Promise<void> {
    await this.openGame(fragment, options);
    await this.page.waitForFunction("page.hasLabCode()");
  }

  async openGame(fragment = "", options: BrowserContextOptions = {}): Promise<void> {
    await this.launch(options);
    await this.page.goto(this.site.url + fragment);
    await this.started();
  }

  /** Opens the game in one more tab, and goes on in that one. */
  async openTab(): Promise<Page> {
    this.page = await this.page.context().newPage();
    await this.page.goto(this.site.url);
    await this.started();
    return this.page;
  }

  async started(): Promise<void> {
    await expect(this.page.locator("html")).toHaveAttribute("data-state", "playing");
  }

  async close(): Promise<void> {
    await this.browser?.close();
    this.site.stop();
  }

  title(): Promise<string> {
    return this.page.title();
  }

  screenshot(): Promise<Buffer> {
    return this.page.screenshot({ scale: "css" });
  }

  hover({ x, y }: Point): Promise<void> {
    return this.page.mouse.move(x, y);
  }

  async click(): Promise<void> {
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key, { delay: 60 });
  }

  /** Presses a button as a screen reader does: by its role and name, and with no pointer. */
  async choose(...names: string[]): Promise<void> {
    for (const name of names) await this.page.getByRole("button", { name, exact: true }).press("Enter");
  }

  async seatHard(): Promise<void> {
    await this.choose("Menu");
    await this.page.getByRole("group", { name: "Player 2 is played by" }).getByRole("button", { name: "Hard" }).press("Enter");
    await this.press("Escape");
  }

  resize(width: number, height: number): Promise<void> {
    return this.page.setViewportSize({ width, height });
  }
}

export const editor = (web: Web) => web.page.getByRole("textbox", { name: "Rust code" });
export const lab = (web: Web) => web.page.getByRole("region", { name: "ECS lab" });
export const studio = (web: Web) => web.page.getByRole("region", { name: "Make a game" });

/** Puts `text` in place of the draft, as a paste does. */
export async function write(web: Web, text: string): Promise<void> {
  await editor(web).focus();
  await web.press("Control+a");
  await expect.poll(() => editor(web).evaluate((field: HTMLTextAreaElement) => field.selectionEnd - field.selectionStart === field.value.length)).toBe(true);
  await web.page.keyboard.insertText(text);
  await expect(editor(web)).toHaveValue(text);
}

export const test = base.extend<{ web: Web }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  web: async ({}, use) => {
    const web = new Web();
    await web.site.start();
    await use(web);
    await web.close();
  },
});
