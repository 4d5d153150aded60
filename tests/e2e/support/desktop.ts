// The real binary, in a real window on a virtual X server.

import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { test as base, expect } from "@playwright/test";
import { Game } from "./game";
import type { Point } from "./screen";

export const BINARY = resolve(process.env.TICTACTOE ?? "target/debug/tictactoe");
const X_KEYS: Record<string, string> = { "?": "question", Enter: "Return", Space: "space", Control: "ctrl", Shift: "shift" };

/** Starts an X server with one monitor of this size. */
export async function virtualDisplay(size: string): Promise<{ server: ChildProcess; display: string }> {
  const options = ["-displayfd", "1", "-screen", "0", `${size}x24`, "-nolisten", "tcp", "-noreset"];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = (await once(server.stdout, "data")) as [Buffer];
  return { server, display: `:${number.toString().trim()}` };
}

export async function stop(child: ChildProcess | undefined, signal: NodeJS.Signals): Promise<void> {
  if (child?.kill(signal)) await once(child, "exit");
}

export class Desktop extends Game {
  /** An empty folder, where the binary runs and which is its home. */
  folder = "";
  env: NodeJS.ProcessEnv = {};
  /** A command to start the binary through. */
  launcher: string[] = [];
  stderr = "";
  private server?: ChildProcess;
  game?: ChildProcess;
  private window = "";

  async start(screen = "1400x1000"): Promise<void> {
    this.folder = await mkdtemp(join(tmpdir(), "tictactoe-"));
    await copyFile(BINARY, join(this.folder, "tictactoe"));
    const { server, display } = await virtualDisplay(screen);
    this.server = server;
    const { folder } = this;
    this.env = { PATH: process.env.PATH, DISPLAY: display, HOME: folder, XDG_RUNTIME_DIR: folder, LANG: "C.UTF-8" };
  }

  open(...options: string[]): Promise<void> {
    return this.launch([...this.launcher, "./tictactoe", ...options], "--class", "tictactoe");
  }

  async openEmptyBoard(): Promise<void> {
    await this.open();
    await this.showsEmptyBoard();
  }

  /** The lab's own example, in place of the game. */
  openBreakout(): Promise<void> {
    return this.launch([resolve("target/debug/examples/breakout")], "--name", "Breakout");
  }

  /** An exercise as it is handed out. Its window closes with the display. */
  playExercise(number: string): Promise<void> {
    this.env = { ...process.env, ...this.env, HOME: process.env.HOME, XDG_DATA_HOME: this.folder };
    return this.launch(["env", "--chdir", resolve("."), "cargo", "xtask", "play", number], "--name", ".");
  }

  /** Starts a program, and waits for the window that xdotool finds by `search`. */
  async launch([program, ...words]: string[], ...search: string[]): Promise<void> {
    this.game = spawn(program, words, { cwd: this.folder, env: this.env });
    this.game.stderr?.on("data", (text: Buffer) => (this.stderr += text.toString()));
    this.window = await this.xdotool("search", "--sync", "--onlyvisible", ...search);
    // Giving a new window the keyboard is a window manager's job, and there is none.
    await this.xdotool("windowmove", this.window, "0", "0", "windowfocus", "--sync", this.window);
  }

  async kill(): Promise<void> {
    await stop(this.game, "SIGKILL");
  }

  async close(): Promise<void> {
    await this.kill();
    await stop(this.server, "SIGTERM");
    await rm(this.folder, { recursive: true });
  }

  async run(program: string, ...options: string[]): Promise<Buffer> {
    const settings = { env: this.env, encoding: "buffer", maxBuffer: 1 << 26, timeout: 60_000 } as const;
    return (await promisify(execFile)(program, options, settings)).stdout;
  }

  async xdotool(...options: string[]): Promise<string> {
    return (await this.run("xdotool", ...options)).toString().trim();
  }

  title(): Promise<string> {
    return this.xdotool("getwindowname", this.window);
  }

  screenshot(): Promise<Buffer> {
    return this.run("import", "-silent", "-window", this.window, "-quality", "10", "png24:-");
  }

  async hover({ x, y }: Point): Promise<void> {
    await this.xdotool("mousemove", "--window", this.window, String(x), String(y));
  }

  async click(): Promise<void> {
    await this.xdotool("click", "1");
  }

  async press(...keys: string[]): Promise<void> {
    const named = (key: string) => X_KEYS[key] ?? key.replace("Arrow", "");
    await this.xdotool("key", "--delay", "120", ...keys.map((chord) => chord.split("+").map(named).join("+")));
  }

  async seatHard(): Promise<void> {
    // Help, the Game tab, then past the tabs, the boards and Player 1 to Player 2's Hard.
    await this.press("?", "Tab", "Enter", ...Array<string>(17).fill("Tab"), "Enter", "Escape");
  }

  /** The window's place and size. */
  async geometry(): Promise<Record<string, number>> {
    const lines = (await this.xdotool("getwindowgeometry", "--shell", this.window)).split("\n");
    return Object.fromEntries(lines.map((line) => [line.split("=")[0], Number(line.split("=")[1])]));
  }

  async resize(width: number, height: number): Promise<void> {
    await this.xdotool("windowsize", "--sync", this.window, String(width), String(height));
  }
}

export const test = base.extend<{ desktop: Desktop; monitor: string | undefined }>({
  monitor: [undefined, { option: true }],
  desktop: async ({ monitor }, use) => {
    const desktop = new Desktop();
    await desktop.start(monitor);
    await use(desktop);
    await desktop.close();
    expect(desktop.stderr).not.toContain("panicked");
  },
});
