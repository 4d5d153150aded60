// A running game as a player meets it, whether in a window or in a page.

import { expect } from "@playwright/test";
import { type Point, Screen } from "./screen";

export abstract class Game {
  abstract title(): Promise<string>;
  abstract screenshot(): Promise<Buffer>;
  /** Points are in the screenshot's pixels. */
  abstract hover(at: Point): Promise<void>;
  /** Clicks where the pointer is. */
  abstract click(): Promise<void>;
  /** Keys have the names that browsers give them, as in `ArrowUp` and `Control+z`. */
  abstract press(...keys: string[]): Promise<void>;
  abstract resize(width: number, height: number): Promise<void>;

  /** Has Hard play for Player 2, through the menu. */
  abstract seatHard(): Promise<void>;

  async look(): Promise<Screen> {
    return new Screen(await this.screenshot());
  }

  /** Falling confetti may cut the board's outline in two. This looks until it finds the same square twice. */
  async findBoard(): Promise<Screen> {
    let screen = await this.look();
    await expect(async () => {
      const before = screen.board;
      screen = await this.look();
      expect(screen.board).toEqual(before);
      expect(screen.board.width / screen.board.height).toBeCloseTo(1, 1);
    }).toPass({ intervals: [0], timeout: 30_000 });
    return screen;
  }

  async clickCells(cells: string, side = 3): Promise<void> {
    const screen = await this.findBoard();
    for (const cell of cells.split(" ")) {
      await this.hover(screen.centre(cell, side));
      await this.click();
    }
  }

  /** Waits until the title ends in `status` and the screen shows `pieces`. */
  async shows(status: string, pieces: string): Promise<void> {
    await expect.poll(() => this.title()).toBe(`Tic Tac Toe — ${status}`);
    await expect.poll(async () => (await this.look()).pieces(Math.sqrt(pieces.length))).toBe(pieces);
  }

  async showsEmptyBoard(): Promise<void> {
    await this.shows("Player 1's turn", ".........");
  }
}
