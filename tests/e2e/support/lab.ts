// The lab in a game that `.ci/games/lib.rs` has been added to. That file lists the widgets, and this clicks them.

import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { type Desktop, test as inWindow } from "./desktop";
import type { Point } from "./screen";

export const PROJECT = resolve("target/real_games");
/** Unoptimised, and drawn in software, a game may take this long over a few frames. */
const SETTLING_MS = 700;

export class Lab {
  constructor(readonly desktop: Desktop) {}

  async open(game: string): Promise<void> {
    this.desktop.env.BEVY_ASSET_ROOT = PROJECT;
    await this.desktop.launch([join(PROJECT, "target/debug", game)], "--name", ".");
    await this.click("ECS lab");
  }

  async widgets(): Promise<(Point & { label: string })[]> {
    const lines = await readFile(join(this.desktop.folder, "widgets.tsv"), "utf8").catch(() => "");
    const fields = lines.split("\n").map((line) => line.split("\t"));
    const widgets = fields.filter((line) => line.length === 3).map(([x, y, label]) => ({ x: Math.round(Number(x)), y: Math.round(Number(y)), label }));
    return widgets.sort((a, b) => a.y - b.y || a.x - b.x);
  }

  async text(): Promise<string> {
    return (await this.widgets()).map(({ label }) => label).join("\n");
  }

  async says(wanted: string | RegExp): Promise<void> {
    await expect.poll(() => this.text(), { timeout: 60_000 }).toMatch(wanted);
  }

  async clickAt(at: Point): Promise<void> {
    await this.desktop.hover(at);
    await sleep(SETTLING_MS / 2);
    // bevy_ui and Bevy's picking must see the button down in a frame of its own.
    await this.desktop.xdotool("mousedown", "1", "sleep", "0.3", "mouseup", "1");
    await sleep(SETTLING_MS);
  }

  /** Clicks each in turn. A text must be the whole label. */
  async click(...labels: (string | RegExp)[]): Promise<void> {
    for (const wanted of labels) {
      await expect(async () => {
        const found = (await this.widgets()).find(({ label }) => (typeof wanted === "string" ? label === wanted : wanted.test(label)));
        if (!found) throw new Error(`No ${String(wanted)} among:\n${await this.text()}`);
        await this.clickAt(found);
      }).toPass({ timeout: 60_000 });
    }
  }

  /** Opens a tab, which may be behind More. */
  async tab(name: string): Promise<void> {
    if (!(await this.widgets()).some(({ label }) => label === name)) await this.click("More");
    await this.click(name);
  }

  async stepUntil(wanted: string): Promise<void> {
    await expect(async () => {
      await this.click("Step");
      expect(await this.text()).toContain(wanted);
    }).toPass({ intervals: [0], timeout: 60_000 });
  }
}

export const test = inWindow.extend<{ lab: Lab }>({
  lab: async ({ desktop }, use) => {
    await use(new Lab(desktop));
    expect(desktop.game?.exitCode, desktop.stderr).toBeNull();
  },
});
