// Serves dist/ on loopback, from a sub-path, as a static host would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const DIST = process.env.TICTACTOE_DIST ?? "dist";
const FOLDER = "/class/week-3/";
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Whether this file is the second download, with the lab's code. */
export const isLab = (name: string) => /^lab-\w+\.wasm$/.test(name);

/** A page with margins and a text field, and long enough to scroll, that frames the game. */
const HOST_PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
  <body style="margin: 37px 21px; height: 3000px">
  <input aria-label="Comment" autofocus style="position: fixed; top: 0">
  <iframe src="${FOLDER}" style="border: 0; width: 330px; height: 520px"></iframe>`;

export class Site {
  /** Paths that were asked for and are not there. */
  readonly missing: string[] = [];
  /** Sent with every file. */
  headers: Record<string, string> = {};
  /** Files that a test adds or replaces. */
  readonly extra: Record<string, string | Buffer> = {};
  /** Lets a test change a file on its way out, or withhold it. */
  alter: (name: string, body: Buffer) => Buffer | undefined = (_, body) => body;
  /** Says what goes wrong with a file: it stops halfway until the promise is settled, is cut there, or gets this status. */
  fault: (name: string) => Promise<void> | "cut" | number | undefined = () => undefined;
  /** Whether a folder's address gives its index.html. */
  hasDirectoryIndex = true;

  private readonly server = createServer((request, response) => {
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    const name = path === FOLDER && this.hasDirectoryIndex ? "index.html" : decodeURIComponent(path.replace(FOLDER, ""));
    void this.read(path, name).then(async (body) => {
      if (!body) this.missing.push(path);
      const fault = this.fault(name);
      const type = { "content-type": TYPES[extname(name)] ?? "application/octet-stream" };
      response.writeHead(typeof fault === "number" ? fault : body ? 200 : 404, { ...type, ...this.headers });
      if (typeof fault === "number") return response.end("The host is busy");
      const half = Math.floor((body?.length ?? 0) / 2);
      await new Promise((resolve) => response.write(body?.subarray(0, half) ?? "", resolve));
      if (fault === "cut") return response.destroy();
      await fault;
      return response.end(body?.subarray(half));
    });
  });

  private async read(path: string, name: string): Promise<Buffer | undefined> {
    if (path === "/host.html") return Buffer.from(HOST_PAGE);
    if (name in this.extra) return Buffer.from(this.extra[name]);
    const body = path.startsWith(FOLDER) ? await readFile(join(DIST, name)).catch(() => undefined) : undefined;
    return body && this.alter(name, body);
  }

  /** Stops the lab's code halfway, until the function that this returns is called. */
  holdLab(): () => void {
    let finish = () => {};
    const rest = new Promise<void>((resolve) => (finish = resolve));
    this.fault = (name) => (isLab(name) ? rest : undefined);
    return finish;
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${FOLDER}`;
  }
}
