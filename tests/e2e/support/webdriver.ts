// The web build in Firefox or WebKit. Playwright drives only its own builds of those, so this speaks
// WebDriver to the system's, on a virtual X server.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { stop, virtualDisplay } from "./desktop";
import { Game } from "./game";
import type { Point } from "./screen";

const KEYS: Record<string, string> = { Control: "\ue009", Enter: "\ue006", Escape: "\ue00c", Space: " ", ArrowUp: "\ue013" };

export const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true, "intl.accept_languages": "en" } } },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
};

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export class Driven extends Game {
  private processes: ChildProcess[] = [];
  private base = "";

  async start({ driver, capabilities }: (typeof ENGINES)[keyof typeof ENGINES]): Promise<void> {
    const [{ server, display }, port] = await Promise.all([virtualDisplay("1400x1000"), freePort()]);
    this.processes = [spawn(driver, [`--port=${port}`], { env: { ...process.env, DISPLAY: display, LANG: "en_US.UTF-8" }, stdio: "ignore" }), server];
    this.base = `http://127.0.0.1:${port}`;
    await expect(() => this.call("GET", "/status")).toPass();
    const { sessionId } = await this.call<{ sessionId: string }>("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    this.base += `/session/${sessionId}`;
    await this.call("POST", "/timeouts", { implicit: 30_000 });
    await this.resize(1300, 900);
  }

  async close(): Promise<void> {
    await this.call("DELETE", "").catch(() => undefined);
    for (const child of this.processes) await stop(child, "SIGTERM");
  }

  private async call<T = unknown>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(this.base + path, { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  async open(url: string): Promise<void> {
    await this.call("POST", "/url", { url });
  }

  /** Waits for an element of the mirror, and returns it. */
  private find(test: string): Promise<unknown> {
    return this.call("POST", "/element", { using: "xpath", value: `//*[@id="mirror"]//*[${test}]` });
  }

  async says(text: string): Promise<void> {
    await this.find(`contains(text(), "${text}")`);
  }

  /** Clicks, with the mouse, the last button of this name. */
  async choose(name: string): Promise<void> {
    const button = await this.find(`@role="button" and text()="${name}" and not(@aria-disabled) and not(following::*[@role="button" and text()="${name}"])`);
    const script = "return arguments[0].getBoundingClientRect().toJSON()";
    const { x, y, width, height } = await this.call<DOMRect>("POST", "/execute/sync", { script, args: [button] });
    await this.hover({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) });
    await this.click();
  }

  async seatHard(): Promise<void> {
    for (const name of ["Menu", "Hard"]) await this.choose(name);
    await this.press("Escape");
  }

  title(): Promise<string> {
    return this.call("GET", "/title");
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.call<string>("GET", "/screenshot"), "base64");
  }

  private async act(type: "pointer" | "key", actions: object[]): Promise<void> {
    await this.call("POST", "/actions", { actions: [{ type, id: type, actions }] });
  }

  hover(at: Point): Promise<void> {
    return this.act("pointer", [{ type: "pointerMove", ...at }]);
  }

  click(): Promise<void> {
    return this.act("pointer", [{ type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]);
  }

  async press(...chords: string[]): Promise<void> {
    for (const chord of chords) {
      const keys = chord.split("+").map((key) => KEYS[key] ?? key);
      await this.act("key", ["keyDown", "keyUp"].flatMap((type) => keys.map((value) => ({ type, value }))));
    }
  }

  async resize(width: number, height: number): Promise<void> {
    await this.call("POST", "/window/rect", { width, height });
  }
}
