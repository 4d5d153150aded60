// What must hold in the window and in the browser alike. Each starts from an empty 3x3 board.

import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import type { Game } from "./game";

export const SCENARIOS: Record<string, (game: Game) => Promise<void>> = {
  async "by mouse: a win with the ninth move, a reset, then a draw"(game) {
    await game.clickCells("a1 b1 c1 a2 b2 c2 b3 a3 c3");
    await game.shows("Player 1 wins", "121212211");
    await game.press("r");
    await game.showsEmptyBoard();
    await game.clickCells("b2 b2 a1 c1 a3 a2 c2 b1 b3 c3");
    await game.shows("Draw", "211112221");
  },

  async "by keys, with no click first"(game) {
    await game.press("Enter", "ArrowUp", "Space", "1", "3", "9");
    await game.shows("Player 1 wins", "122.1...1");
    await game.press("4", "r", "2");
    await game.shows("Player 2's turn", ".1.......");
  },

  async "the lab steps one move, a system at a time"(game) {
    await game.press("l", "p");
    await expect.poll(async () => (await game.look()).board.x).toBeLessThan(100);
    await game.clickCells("b2");
    await game.press("n");
    await sleep(1500);
    await game.showsEmptyBoard();
    await game.press("n");
    await game.shows("Player 2's turn", "....1....");
    await game.press("b");
    await game.shows("Player 2's turn", ".........");
    await game.press("Escape", "1");
    await game.shows("Player 1's turn", "2...1....");
  },

  async "the computer answers with no further input, and undo takes both moves back"(game) {
    await game.seatHard();
    await game.press("1");
    await game.shows("Player 1's turn", "1...2....");
    await game.press("Control+z");
    await game.showsEmptyBoard();
  },

  async "a click after a long hover is one move"(game) {
    await game.hover((await game.look()).centre("c3"));
    await sleep(6000);
    await game.click();
    await game.shows("Player 2's turn", "........1");
  },

  async "the game outlives any size, 1x1 too"(game) {
    await game.clickCells("b2");
    await game.shows("Player 2's turn", "....1....");
    for (const [width, height] of [[844, 390], [1, 1], [1000, 700], [390, 844], [320, 480]]) {
      await game.resize(width, height);
      await sleep(400);
    }
    await game.shows("Player 2's turn", "....1....");
    await game.clickCells("a3");
    await game.shows("Player 1's turn", "....1.2..");
  },
};
