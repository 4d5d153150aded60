// Takes part three's answer home: saves it as a project, follows that project's README, and plays what is built.

import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, mergeTests } from "@playwright/test";
import { stop, test as inWindow } from "./support/desktop";
import type { Game } from "./support/game";
import { test as inPage, write } from "./support/web";

const test = mergeTests(inWindow, inPage);
const TARGET = resolve("target/export");
const PORT = "8123";

/** The answer, with one more system, which logs each result so that the test can read it. */
const CODE = `${readFileSync("assets/tutorials/part3/7.rs", "utf8").replace("placement, result_check", "placement, result_check, log")}
fn log(result: Res<GameResult>, mut last: Local<Option<u8>>) {
    if last.replace(result.0) != Some(result.0) {
        info!("The result is {}", result.0);
    }
}
`;

/** The centre is refused, and then the first player takes the top row. */
async function playToAWin(game: Game, log: () => string): Promise<void> {
  await expect.poll(log, { timeout: 120_000 }).toContain("The result is 0");
  await sleep(5000);
  for (const cell of [4, 0, 3, 1, 4, 2]) {
    await game.hover({ x: 47 + 56 * (cell % 3), y: 105 + 51 * Math.floor(cell / 3) });
    await sleep(1000);
    await game.click();
    await sleep(1000);
  }
  await test.info().attach("screen", { body: await game.screenshot(), contentType: "image/png" });
  await expect.poll(log).toContain("The result is 1");
}

test("the project runs in a window and in a browser, and takes the lab", async ({ web, desktop }) => {
  test.setTimeout(3_600_000);
  await web.open("#make");
  await write(web, CODE);
  const download = web.page.waitForEvent("download");
  await web.choose("Drafts", "Save as a Cargo project");
  execFileSync("unzip", ["-q", await (await download).path(), "-d", desktop.folder]);
  await web.page.goto("about:blank");

  const project = join(desktop.folder, "my_game");
  const PATH = `${join(TARGET, "tools/bin")}:${process.env.PATH}`;
  const options = { cwd: project, env: { ...process.env, CARGO_TARGET_DIR: TARGET, PATH } };
  const run = (program: string, ...words: string[]) => execFileSync(program, words, { ...options, stdio: "inherit" });
  const playInWindow = async () => {
    run("cargo", "build");
    desktop.stderr = "";
    await desktop.launch([join(TARGET, "debug/my_game")], "--name", ".");
    await playToAWin(desktop, () => desktop.stderr);
    await desktop.kill();
  };
  await playInWindow();

  // Trunk would download the project's version of wasm-bindgen from GitHub, which a test machine may not reach.
  const bindgen = execFileSync("cargo", ["pkgid", "wasm-bindgen"], options).toString().trim().split("@")[1];
  run("cargo", "install", `wasm-bindgen-cli@${bindgen}`, "--bin", "wasm-bindgen", "--root", join(TARGET, "tools"));
  // A failed build ends this command, where `trunk serve` would wait for a change.
  run("trunk", "build");
  const server = spawn("trunk", ["serve", "--port", PORT], { ...options, stdio: "inherit" });
  try {
    const address = `http://127.0.0.1:${PORT}`;
    const page = () => fetch(address).then((response) => response.text()).catch(() => "");
    await expect.poll(page, { timeout: 300_000 }).toContain(".wasm");
    let log = "";
    web.page.on("console", (message) => (log += message.text()));
    await web.page.goto(address);
    await playToAWin(web, () => log);
    await web.page.goto("about:blank");
  } finally {
    await stop(server, "SIGTERM");
  }

  const line = readFileSync(join(project, "README.md"), "utf8").split("```rust")[1].split("```")[0];
  run("cargo", "add", "ecs_lab", "--path", resolve("crates/ecs_lab"));
  writeFileSync(join(project, "src/main.rs"), CODE.replace("EguiPlugin::default()))", `$&${line}`));
  await playInWindow();
});
