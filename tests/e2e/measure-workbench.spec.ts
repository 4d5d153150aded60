// Prints the frame rate of a program with 2,000 moving entities, how long a game takes to start, and how long runaway code takes to stop.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { type Web, studio, test, write } from "./support/web";

/** The parameters and the body of a system that never ends, for each kind of work that the interpreter counts. */
const RUNAWAYS = [
  ["", "loop {}"],
  ["", "let mut n = 1u64; loop { n = n * 31 % 1009; }"],
  ["", "let mut at = Vec2::ONE; loop { at = (at * 1.5).normalize(); }"],
  ["", "loop { (0..9).map(|n| n * 2).sum::<u8>(); }"],
  ["", 'loop { format!("{:?} {}", [1.5, 2.5], 7).to_uppercase(); }'],
  ["", "let mut map = std::collections::HashMap::new(); loop { map.insert((map.len() % 999, 1), 2); }"],
  ["", "let mut list = vec![0; 999]; loop { list.reverse(); list.clone().sort(); }"],
  ["mut windows: Query<(Entity, &mut Window)>", "loop { for (_, mut window) in &mut windows { window.resizable = true; } }"],
  ["mut egui: EguiContexts", 'egui::Window::new("").show(egui.ctx_mut().unwrap(), |ui| loop { ui.button("Go"); });'],
  ["", "fn fib(n: u32) -> u32 { if n < 2 { 1 } else { fib(n - 1) | fib(n - 2) } } fib(99);"],
] as const;

async function typeIn(web: Web, code: string): Promise<() => Promise<number>> {
  await web.open("#make", { viewport: { width: 1280, height: 720 } });
  await write(web, code);
  const devtools = await web.page.context().newCDPSession(web.page);
  await devtools.send("Performance.enable");
  // This gives the time that the page has spent in its own code so far, in milliseconds.
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN);
  };
}

for (const count of ["0", "2_000"]) {
  for (const isFilled of [true, false]) {
    test(`${count} moving entities, with ${isFilled ? "the pixels filled in software" : "no pixels filled"}`, async ({ web }) => {
      const swarm = await readFile("benches/workbench/swarm.rs", "utf8");
      const scriptTime = await typeIn(web, swarm.replace("2_000", count));
      // This drops only the work that a graphics card would do. The triangles are still made and uploaded.
      if (!isFilled) await web.page.evaluate("WebGL2RenderingContext.prototype.drawElements = () => {}");
      const before = await scriptTime();
      await web.choose("Run code");
      const rate = /Result: (\d+\.\d frames a second)/;
      await expect(studio(web)).toContainText(rate, { timeout: 120_000 });
      const perFrame = ((await scriptTime()) - before) / 720;
      console.log(`${rate.exec(await studio(web).innerText())?.[1] ?? ""}, with ${perFrame.toFixed(1)} ms of each in the page's code`);
    });
  }
}

test("starting and restarting a game of 200 lines", async ({ web }) => {
  await typeIn(web, await readFile("assets/workbench/four_in_a_row.rs", "utf8"));
  for (const run of ["first", "second"]) {
    const start = performance.now();
    await web.choose("Run code");
    await web.page.getByRole("application").waitFor({ state: "attached" });
    console.log(`the ${run} run is on screen after ${Math.round(performance.now() - start)} ms`);
    await web.choose("Stop");
    await expect(web.page.getByRole("application")).toHaveCount(0);
  }
});

for (const [parameters, body] of RUNAWAYS) {
  test(`stopping ${body}`, async ({ web }) => {
    const scriptTime = await typeIn(
      web,
      `use bevy::prelude::*; use bevy_egui::*;
fn main() { App::new().add_plugins((DefaultPlugins, EguiPlugin::default())).add_systems(Startup, camera).add_systems(EguiPrimaryContextPass, system).run(); }
fn camera(mut commands: Commands) { commands.spawn(Camera2d); }
fn system(${parameters}) { ${body} }`,
    );
    const before = await scriptTime();
    await web.choose("Run code");
    await expect(studio(web)).toContainText(/did not end|too much/);
    console.log(`stopped after ${Math.round((await scriptTime()) - before)} ms`);
  });
}
