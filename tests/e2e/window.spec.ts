import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { BINARY, test } from "./support/desktop";
import { SCENARIOS } from "./support/scenarios";

for (const [name, play] of Object.entries(SCENARIOS)) {
  test(name, async ({ desktop }) => {
    await desktop.openEmptyBoard();
    await play(desktop);
  });
}

test("--game opens on that position", async ({ desktop }) => {
  await desktop.open("--game", "4x4k3 first=2 a1 d4 b1 d3");
  await desktop.shows("Player 2's turn", "22.........1...1");
  await desktop.clickCells("c1", 4);
  await desktop.shows("Player 2 wins", "222........1...1");
});

for (const layout of ["ru", "fr"]) {
  test(`digits and R work on the ${layout} layout`, async ({ desktop }) => {
    await desktop.run("setxkbmap", layout);
    await desktop.openEmptyBoard();
    // By X key code, so that it is the key in that place, whatever it types: 1, 6, then R.
    await desktop.press("10", "15");
    await desktop.shows("Player 1's turn", "1....2...");
    await desktop.press("27");
    await desktop.showsEmptyBoard();
  });
}

for (const [lack, env, advice] of [
  ["display", { DISPLAY: undefined }, "no display"],
  ["graphics adapter", { VK_ICD_FILENAMES: "/dev/null", VK_DRIVER_FILES: "/dev/null", WGPU_BACKEND: "vulkan" }, "no graphics adapter"],
] as const) {
  test(`with no ${lack} it says what to do`, ({ desktop }) => {
    const { status, stderr } = spawnSync(BINARY, { env: { ...desktop.env, ...env }, encoding: "utf8", timeout: 60_000 });
    expect(stderr).toContain(advice);
    expect(stderr).not.toContain("panicked");
    expect(status).toBe(1);
  });
}

test("a killed game resumes, and a pasted one is an undo", async ({ desktop }) => {
  await desktop.openEmptyBoard();
  await desktop.press("5", "1");
  await desktop.shows("Player 1's turn", "2...1....");
  await desktop.kill();
  await desktop.open();
  await desktop.shows("Player 1's turn", "2...1....");

  // xclip stays to serve the clipboard until the X server goes.
  spawnSync("xclip", ["-selection", "clipboard"], { env: desktop.env, input: "https://example.org/#c3", stdio: ["pipe", "ignore", "ignore"] });
  await desktop.press("Control+v");
  await desktop.shows("Player 2's turn", "........1");
  await desktop.press("Control+z");
  await desktop.shows("Player 1's turn", "2...1....");
});

test("it saves where locks and a full sync are refused", async ({ desktop }) => {
  const refusals = ["flock:error=ENOLCK", "fsync:error=EOPNOTSUPP"].map((fault) => `--inject=${fault}`);
  const log = join(desktop.folder, "calls.txt");
  desktop.launcher = ["strace", "--daemonize", "--follow-forks", "--seccomp-bpf", "--trace=flock,fsync", `--output=${log}`, ...refusals];
  await desktop.openEmptyBoard();
  await desktop.press("5", "1");
  await desktop.shows("Player 1's turn", "2...1....");
  await desktop.kill();
  expect(readFileSync(log, "utf8")).toMatch(/ENOLCK[^]*EOPNOTSUPP/);

  desktop.launcher = [];
  await desktop.open();
  await desktop.shows("Player 1's turn", "2...1....");
});

for (const [monitor, scale] of [["1366x768", "1"], ["1920x1080", "1.5"]]) {
  test.describe(() => {
    test.use({ monitor });
    test(`the window fits ${monitor} at a scale of ${scale}, with room for its frame`, async ({ desktop }) => {
      desktop.env.WINIT_X11_SCALE_FACTOR = scale;
      await desktop.openEmptyBoard();
      const [width, height] = monitor.split("x").map(Number);
      await expect.poll(async () => (await desktop.geometry()).HEIGHT).toBeLessThan(height - 80 * Number(scale));
      expect((await desktop.geometry()).WIDTH).toBeLessThan(width);
    });
  });
}

test("with OpenGL and no Vulkan it plays", async ({ desktop }) => {
  Object.assign(desktop.env, { VK_ICD_FILENAMES: "/dev/null", VK_DRIVER_FILES: "/dev/null" });
  await desktop.openEmptyBoard();
  await desktop.clickCells("b2");
  await desktop.resize(700, 500);
  await desktop.shows("Player 2's turn", "....1....");
  expect(desktop.stderr).not.toContain("ERROR");
});

for (const [layout, chords] of [["de", ["108+16", "133+10"]], ["ru", ["50+16", "Escape"]]] as const) {
  test(`on the ${layout} layout a digit's key with a modifier places nothing, and the keypad's 7 is a1`, async ({ desktop }) => {
    await desktop.run("setxkbmap", layout);
    await desktop.openEmptyBoard();
    // X key codes: AltGr+7 and Super+1, or Shift+7 and Esc; then Num Lock and the keypad's 7.
    await desktop.press(...chords, "77", "79");
    await desktop.shows("Player 2's turn", "1........");
  });
}

test("Breakout stands still while it is paused, and a step moves the ball", async ({ desktop }) => {
  await desktop.openBreakout();
  // The court is the left of the window, and the lab the rest.
  const court = async () => {
    const { data, width } = (await desktop.look()).image;
    return Buffer.from(data.filter((_, index) => (index >> 2) % width < width * 0.38));
  };
  const movesAfter = async (...keys: string[]) => {
    const before = await court();
    for (const key of keys) {
      await desktop.press(key);
      await sleep(400);
    }
    await sleep(1000);
    return !before.equals(await court());
  };
  for (let times = 0; times < 2; times++) await expect.poll(() => movesAfter()).toBe(true);
  await desktop.press("p");
  await expect.poll(() => movesAfter()).toBe(false);
  expect(await movesAfter("n", "n", "n", "n")).toBe(true);
  expect(await movesAfter("p")).toBe(true);
});

test("an exercise opens in the game, with the lab beside it", async ({ desktop }) => {
  await desktop.playExercise("1");
  await desktop.showsEmptyBoard();
});

test("the last exercise opens a window of its own", async ({ desktop }) => {
  await desktop.playExercise("16");
  const colours = async () => new Set((await desktop.look()).image.data).size;
  await expect.poll(colours).toBeGreaterThan(50);
});
