// Fetches a teacher's own lessons from the folder beside the page. A page cannot list a folder, so
// lessons/index.txt does.

import { wake } from "./inbox.js";

/** @typedef {{ name: string, bytes?: number[], fault?: string }} LessonFile */

/** @type {LessonFile[] | undefined} */
let files;
let hasAsked = false;

/** @param {string} name */
const fetchFile = (name) => fetch(`lessons/${encodeURIComponent(name)}`, { cache: "no-cache" });

/**
 * A host may answer with its maintenance or sign-in page, and call that a success.
 * @param {Response} response
 */
const isFile = (response) => response.ok && !response.headers.get("content-type")?.includes("html");

/**
 * Notepad adds `.txt` to whatever name it is given, and Windows then hides that it has.
 * @param {string} name
 */
async function get(name) {
  const response = await fetchFile(name);
  if (isFile(response)) return response;
  const second = await fetchFile(`${name}.txt`);
  if (isFile(second)) return second;
  throw new Error(response.ok ? "the server sent a web page in its place" : `the server answered ${response.status}`);
}

/**
 * Reads UTF-8, or the UTF-16 that Notepad and PowerShell write.
 * @param {Response} response
 */
async function textOf(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

/**
 * @param {string} name
 * @param {number} limit
 * @returns {Promise<LessonFile>}
 */
async function fetchLesson(name, limit) {
  try {
    const start = (await (await get(name)).blob()).slice(0, limit + 1);
    return { name, bytes: [...new Uint8Array(await start.arrayBuffer())] };
  } catch (error) {
    return { name, fault: error instanceof Error ? error.message : String(error) };
  }
}

/** @param {number} limit */
async function fetchAll(limit) {
  const index = await get("index.txt").then(textOf, () => "");
  const names = index.split(/[\r\n]/).map((line) => line.trim()).filter((line) => line && !line.startsWith("#"));
  files = await Promise.all(names.map((name) => fetchLesson(name, limit)));
  wake();
}

/**
 * Returns the files as JSON, or nothing while they are on their way.
 * @param {number} limit
 */
export function lessonFiles(limit) {
  if (!hasAsked) void fetchAll(limit);
  hasAsked = true;
  return files && JSON.stringify(files);
}
