// Prints the figures for start-up, CPU at rest and memory. It reads /proc, so it is for Linux.

import { readFileSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { mergeTests } from "@playwright/test";
import { test as desktopTest } from "./support/desktop";
import type { Game } from "./support/game";
import { DIST } from "./support/site";
import { test as webTest } from "./support/web";

const test = mergeTests(desktopTest, webTest);
const REST_SECONDS = 30;

/** The CPU time of these processes so far, in hundredths of a second. */
function ticks(processes: number[]): number {
  const fields = processes.map((id) => readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" "));
  return fields.reduce((sum, stat) => sum + Number(stat[11]) + Number(stat[12]), 0);
}

function peakMegabytes(id: number): number {
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) / 1000);
}

async function atRest(game: Game, processes: number[]): Promise<void> {
  for (const [key, state] of [["5", "lab closed"], ["l", "lab open"]]) {
    await game.press(key);
    await sleep(5000);
    const before = ticks(processes);
    await sleep(REST_SECONDS * 1000);
    console.log(`at rest, ${state}: ${((ticks(processes) - before) / REST_SECONDS).toFixed(1)}% of a core`);
  }
}

test("the window", async ({ desktop }) => {
  await desktop.openEmptyBoard();
  const id = desktop.game?.pid ?? 0;
  await atRest(desktop, [id]);
  console.log(`peak memory: ${peakMegabytes(id)} MB`);
});

test("the page", async ({ web }) => {
  await web.open();
  const devtools = await web.page.context().browser()?.newBrowserCDPSession();
  const processes = (await devtools?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  await atRest(web, processes.map(({ id }) => id));
  const tab = Math.max(...processes.filter(({ type }) => type === "renderer").map(({ id }) => peakMegabytes(id)));
  console.log(`peak memory: ${tab} MB for the tab's process`);
});

for (const [connection, bitsASecond] of [["loopback", 0], ["10 Mbit/s", 10e6]] as const) {
  for (const run of [1, 2, 3]) {
    test(`a first visit over ${connection}, run ${run}`, async ({ web }) => {
      const wasm = readdirSync(DIST).find((name) => name.endsWith("_bg.wasm")) ?? "";
      const packed = gzipSync(readFileSync(`${DIST}/${wasm}`), { level: 9 });
      web.site.headers = { "content-encoding": "gzip", "cache-control": "max-age=600" };
      web.site.alter = (name, body) => (name === wasm ? packed : gzipSync(body));
      await web.launch();
      const devtools = await web.page.context().newCDPSession(web.page);
      const throughput = bitsASecond / 8 || -1;
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: bitsASecond ? 20 : 0, downloadThroughput: throughput, uploadThroughput: throughput });

      // Playable: the first frame is done, and its description of the board has reached the page.
      await web.page.goto(web.site.url, { waitUntil: "commit" });
      const ready = await web.page.waitForFunction(() => document.querySelector("[role=gridcell]") && performance.now());
      console.log(`playable after ${Math.round(Number(await ready.jsonValue()))} ms`);
    });
  }
}
