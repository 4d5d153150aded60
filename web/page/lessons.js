// Fetches a teacher's own lessons from the folder beside the page. A page cannot list a folder, so
// lessons/index.txt does.

import { wake } from "./inbox.js";

/** @typedef {{ name: string, bytes?: number[], fault?: string }} LessonFile */

/** @type {LessonFile[] | undefined} */
let files;
let asked = false;

/** @param {string} name */
async function get(name) {
  const response = await fetch(`lessons/${encodeURIComponent(name)}`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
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
  const index = await get("index.txt").then((response) => response.text(), () => "");
  const names = index.split(/[\r\n]/).map((line) => line.trim()).filter((line) => line && !line.startsWith("#"));
  files = await Promise.all(names.map((name) => fetchLesson(name, limit)));
  wake();
}

/**
 * The files as JSON, or nothing while they are on their way.
 * @param {number} limit
 */
export function lessonFiles(limit) {
  if (!asked) void fetchAll(limit);
  asked = true;
  return files && JSON.stringify(files);
}
