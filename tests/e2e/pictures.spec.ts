// Takes the pictures in docs/images, from the real window.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Desktop, test } from "./support/desktop";

async function take(desktop: Desktop, name: string): Promise<string> {
  await sleep(1200);
  const file = join(desktop.folder, `${name}.png`);
  await writeFile(file, await desktop.screenshot());
  return file;
}

async function publish(desktop: Desktop, name: string, folder = "docs/images"): Promise<void> {
  await desktop.run("convert", await take(desktop, name), "+dither", "-colors", "200", "-strip", `${folder}/${name}.png`);
}

async function clickAt(desktop: Desktop, x: number, y: number): Promise<void> {
  await desktop.hover({ x, y });
  await desktop.click();
  await sleep(500);
}

async function openLab(desktop: Desktop): Promise<void> {
  await desktop.open();
  await desktop.resize(1280, 720);
  await desktop.showsEmptyBoard();
  await desktop.press("1", "4", "2", "5", "l");
  await sleep(2000);
}

test("the game and the lab in motion", async ({ desktop }) => {
  await desktop.open();
  await desktop.resize(1280, 720);
  await desktop.showsEmptyBoard();
  await desktop.hover({ x: 5, y: 5 });
  const frames: string[] = [];
  for (const [keys, hundredths] of [["1", 50], ["5", 50], ["2", 50], ["4", 80], ["l p", 120], ["3", 170], ["n", 170], ["n", 200], ["n", 320]] as const) {
    await desktop.press(...keys.split(" "));
    frames.push("-delay", String(hundredths), await take(desktop, `frame-${frames.length}`));
  }
  await desktop.run("convert", ...frames, "+dither", "-layers", "optimize", "docs/images/demo.gif");
});

test("stepping", async ({ desktop }) => {
  await openLab(desktop);
  await desktop.press("p", "3", "n", "n");
  await publish(desktop, "lab-step");
  await desktop.press("n");
  await clickAt(desktop, 840, 86);
  await desktop.hover((await desktop.look()).centre("b2"));
  await publish(desktop, "lab-world");
  await desktop.resize(390, 844);
  await desktop.hover({ x: 5, y: 5 });
  await publish(desktop, "lab-phone");
});

test("an experiment", async ({ desktop }) => {
  await openLab(desktop);
  await clickAt(desktop, 1150, 86);
  await clickAt(desktop, 1036, 278);
  await desktop.press("p", "3", "n", "n", "n");
  await desktop.hover({ x: 5, y: 5 });
  await publish(desktop, "lab-break");
});

test("a lesson", async ({ desktop }) => {
  await openLab(desktop);
  await clickAt(desktop, 1050, 86);
  await clickAt(desktop, 900, 286);
  await desktop.hover({ x: 5, y: 5 });
  await publish(desktop, "lab-lesson");
});

test("the workbench", async ({ desktop }) => {
  await openLab(desktop);
  await clickAt(desktop, 940, 86);
  await clickAt(desktop, 1050, 132);
  await clickAt(desktop, 900, 330);
  await clickAt(desktop, 1200, 132);
  await desktop.press("p", "3", "n", "n");
  await desktop.hover({ x: 5, y: 5 });
  await publish(desktop, "workbench");
});

test("the studio", async ({ desktop }) => {
  await desktop.open();
  await desktop.resize(1280, 720);
  await desktop.showsEmptyBoard();
  for (const [x, y] of [[82, 30], [290, 30], [300, 330], [700, 30]] as const) await clickAt(desktop, x, y);
  for (const x of [1024, 1083, 1083, 965, 1024, 1024, 1142]) await clickAt(desktop, x, 380);
  await publish(desktop, "studio");
});

test("a tutorial", async ({ desktop }) => {
  await desktop.open();
  await desktop.resize(1280, 720);
  await desktop.showsEmptyBoard();
  const copy = spawn("xclip", ["-selection", "clipboard", resolve("assets/tutorials/part3/5.rs")], { env: desktop.env, stdio: "ignore" });
  await once(copy, "exit");
  for (const [x, y] of [[82, 30], [540, 30], [300, 557], [1206, 86], [1206, 86], [1206, 86], [1206, 86], [400, 300]] as const) await clickAt(desktop, x, y);
  await desktop.press("Control+v");
  await clickAt(desktop, 700, 30);
  await sleep(8000);
  for (const cell of [4, 1, 0, 2, 8]) await clickAt(desktop, 812 + 56 * (cell % 3), 493 + 51 * Math.floor(cell / 3));
  await desktop.hover({ x: 400, y: 300 });
  await desktop.xdotool("click", "--repeat", "13", "4");
  await publish(desktop, "tutorial");
});

test("a review", async ({ desktop }) => {
  await desktop.open("--game", "5x5k4 a1 c3 e5 b4 a5 c5 e1 c4 a3 c2");
  await desktop.resize(1280, 720);
  await sleep(1500);
  await desktop.press("h");
  await sleep(8000);
  await publish(desktop, "review");
});

test("the lab in Breakout", async ({ desktop }) => {
  await desktop.openBreakout();
  await sleep(6000);
  await desktop.press("p", "n", "n", "n", "n");
  await publish(desktop, "breakout", "crates/ecs_lab");
});

test("the looks", async ({ desktop }) => {
  const looks: string[] = [];
  for (const theme of ["classic", "phone", "stars", "dark"]) {
    await desktop.open("--theme", theme, "--data-dir", theme);
    await desktop.resize(400, 660);
    await sleep(1500);
    await desktop.press("5", "1", "3", "7", "4");
    looks.push(await take(desktop, theme));
    await desktop.kill();
  }
  const framed = ["-bordercolor", "#888", "-border", "1", "-bordercolor", "white", "-border", "6"];
  await desktop.run("convert", ...looks, ...framed, "+append", "+dither", "-colors", "250", "-strip", "docs/images/looks.png");
});
