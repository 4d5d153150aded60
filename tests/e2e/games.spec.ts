// The lab in games that were not written for it: Bevy's own examples, and the project of the lab's README.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, mergeTests } from "@playwright/test";
import type { Game } from "./support/game";
import { type Lab, PROJECT, test as withLab } from "./support/lab";
import { test as inPage } from "./support/web";

const test = mergeTests(withLab, inPage);
test.describe.configure({ timeout: 400_000 });

/** Whether the left of the window, which the panel leaves free, changes while `act` is done. */
async function moves(game: Game, act = () => sleep(1000)): Promise<boolean> {
  const picture = async () => {
    const { data, width } = (await game.look()).image;
    return Buffer.from(data.filter((_, index) => (index >> 2) % width < width * 0.38));
  };
  const before = await picture();
  await act();
  return !before.equals(await picture());
}

async function keep(lab: Lab, name: string): Promise<void> {
  await test.info().attach(name, { body: await lab.desktop.screenshot(), contentType: "image/png" });
}

for (const game of ["breakout", "reflected_breakout"]) {
  test(`${game} pauses at the step that breaks a brick, and outlives a sandbox`, async ({ lab }) => {
    await lab.open(game);
    await lab.click("Pause");
    await lab.stepUntil("apply_velocity, just ran");
    await lab.says(/Ball .* Transform: translation: .* -> translation: /);
    await keep(lab, `${game}-step`);

    await lab.tab("Watch");
    await lab.click("Watch Entities with Brick", "Pause at each change", "Run");
    await lab.says("Paused at a change of Entities with Brick");
    await lab.says(/the Commands of check_for_collisions: (\d+) -> \d+/);
    await lab.click("check_for_collisions, system");
    await lab.says(/Ball .* Velocity: /);
    await lab.says(/Brick .*: despawned/);
    await keep(lab, `${game}-watch`);

    await lab.tab("Break it");
    await lab.click("move_paddle on", "Run");
    await lab.says("Paused at a change of Entities with Brick");
    await lab.click("Step", "Undo it all");
    await lab.tab("Watch");
    if (game === "breakout") await lab.says(/could not be put back: .*Brick/);
    else await lab.says(/between two frames: \d+ -> \d+/);
    await keep(lab, `${game}-restored`);

    await lab.click("Close the lab");
    await expect.poll(() => moves(lab.desktop)).toBe(true);
  });
}

test("in Breakout a click picks a brick, and the first file of the workbench runs", async ({ lab }) => {
  await lab.open("reflected_breakout");
  await lab.click("Pause");
  await lab.clickAt({ x: 270, y: 150 });
  await lab.says(/^Brick \S+ choose another$/m);
  await keep(lab, "picked");

  await lab.click("Run");
  await lab.tab("Workbench");
  await lab.says("report.after(apply_velocity)");
  await lab.click("Run code");
  await lab.says(/\d+v\d+: \S*Velocity\(Vec2\(|translation: Vec3\(/);
  expect(await lab.text()).not.toContain("Warning");
  await keep(lab, "workbench");
  await lab.click("Close the lab");
  await expect.poll(() => moves(lab.desktop)).toBe(true);
});

test("states is stepped through a transition, and its menu comes back from a sandbox", async ({ lab }) => {
  await lab.open("states");
  await lab.tab("Break it");
  await lab.click("Edit an entity", "Despawn it", "Undo it all");
  await lab.tab("Watch");
  await lab.click("Pause before", "Pause before cleanup_menu", "Add a watch", "Watch State<AppState>");
  await lab.click("More", "Fold it away");
  await lab.clickAt({ x: 640, y: 360 });
  await lab.click("Unfold the panel");
  await lab.says("Paused at the breakpoint before cleanup_menu");
  await lab.tab("Watch");
  await lab.says(/frame [\d,]+, apply_state_transition<AppState>/);
  await keep(lab, "transition");

  await lab.stepUntil("setup_game, just ran");
  await lab.click("Step frame");
  await lab.says("Next: a new frame");
  await lab.click("Close the lab");
  await lab.desktop.xdotool("keydown", "Left");
  await expect.poll(() => moves(lab.desktop)).toBe(true);
});

test("entity_disabling has a mesh picked, shown as disabled, and given back by a sandbox", async ({ lab }) => {
  await lab.open("entity_disabling");
  const annulus = { x: 150, y: 360 };
  const colour = async () => {
    const { data, width } = (await lab.desktop.look()).image;
    return data.readUInt32BE(4 * (annulus.y * width + annulus.x));
  };
  await expect.poll(colour).not.toBe((await lab.desktop.look()).image.data.readUInt32BE(0));
  const shown = await colour();
  await lab.click("Pause");
  await lab.stepUntil("list_all_named_entities, just ran");
  await lab.tab("Watch");
  await lab.click("Pause before", "Pause before reenable_entities_on_space", "Run");
  await lab.says("Paused at the breakpoint before reenable_entities_on_space");
  await lab.click("Pause before reenable_entities_on_space");
  await lab.tab("Break it");
  await lab.click("reenable_entities_on_space on");

  // The click is also the game's own, which disables the shape.
  await lab.clickAt(annulus);
  await lab.says(/^Annulus.* choose another$/m);
  await lab.tab("Entities");
  await lab.says(/Annulus, disabled/);
  await keep(lab, "disabled");
  await expect.poll(colour).not.toBe(shown);
  await lab.click("Undo it all");
  await expect.poll(colour).toBe(shown);

  await lab.tab("Break it");
  await lab.click("Despawn it");
  await expect.poll(colour).not.toBe(shown);
  await lab.click("Close the lab");
  await expect.poll(colour).toBe(shown);
});

test("the README's project is paused by a condition on a value", async ({ lab }) => {
  await lab.open("my_game");
  await lab.tab("Watch");
  await lab.click(/^Watch .* Velocity$/, "y", "Pause when it becomes");
  await lab.desktop.xdotool("type", "--delay", "150", "= 700");
  await lab.desktop.press("Enter");
  await lab.says(/Paused at a change of .* Velocity/);
  await lab.says(/frame [\d,]+, bounce: /);
  await keep(lab, "condition");
  await lab.click("Time", "Run");
  await lab.says(/fly: [\d.]+ ms/);
});

test("our Breakout is paused and stepped in a browser", async ({ web }) => {
  for (const name of ["breakout.js", "breakout_bg.wasm"]) web.site.extra[name] = readFileSync(join(PROJECT, "web", name));
  web.site.extra["index.html"] = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 100vh">
    <script type="module">import start from "./breakout.js"; start();</script>`;
  await web.launch({ viewport: { width: 1280, height: 720 } });
  await web.page.goto(web.site.url);
  await web.page.locator("canvas").click({ position: { x: 5, y: 5 }, timeout: 120_000 });
  for (let times = 0; times < 2; times++) await expect.poll(() => moves(web), { timeout: 120_000 }).toBe(true);
  await web.press("p");
  await expect.poll(() => moves(web)).toBe(false);
  const stepFrame = async () => {
    await web.press("f");
    await sleep(3000);
  };
  expect(await moves(web, stepFrame)).toBe(true);
  await test.info().attach("paused", { body: await web.screenshot(), contentType: "image/png" });
  await expect.poll(() => moves(web)).toBe(false);
  await web.press("p");
  await expect.poll(() => moves(web)).toBe(true);
});
