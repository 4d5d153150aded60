// Reads the board off a screenshot, as a player does. It knows only the classic look's colours.

import { PNG } from "pngjs";

type Colour = readonly [number, number, number];
export type Point = { x: number; y: number };
type Box = Point & { width: number; height: number };

const SLAB: Colour = [0x2b, 0x3a, 0x57];
const CROSS: Colour = [0xe0, 0x52, 0x3b];
const NOUGHT: Colour = [0x12, 0x89, 0x9a];

export class Screen {
  readonly image: PNG;
  /** The board, in the screenshot's pixels. */
  readonly board: Box;

  constructor(png: Buffer) {
    this.image = PNG.sync.read(png);
    this.board = this.largestPatch(SLAB);
  }

  /** The middle of a cell such as `b2`. */
  centre(cell: string, side = 3): Point {
    const box = this.cell(cell.charCodeAt(0) - "a".charCodeAt(0), Number(cell.slice(1)) - 1, side);
    return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  }

  /** The pieces in reading order, as in `2...1...1`. */
  pieces(side = 3): string {
    if (this.board.width < 50) return "no board";
    return Array.from({ length: side * side }, (_, index) => {
      const box = this.cell(index % side, Math.floor(index / side), side);
      return this.shows(box, CROSS) ? "1" : this.shows(box, NOUGHT) ? "2" : ".";
    }).join("");
  }

  private cell(column: number, row: number, side: number): Box {
    const frame = this.board.width * 0.04;
    const size = (this.board.width - 2 * frame) / side;
    return { x: this.board.x + frame + column * size, y: this.board.y + frame + row * size, width: size, height: size };
  }

  private is(x: number, y: number, colour: Colour): boolean {
    const at = 4 * (y * this.image.width + x);
    return colour.every((channel, index) => Math.abs(this.image.data[at + index] - channel) <= 3);
  }

  private shows(box: Box, colour: Colour): boolean {
    let count = 0;
    for (let y = Math.ceil(box.y); y < box.y + box.height; y++) {
      for (let x = Math.ceil(box.x); x < box.x + box.width; x++) count += Number(this.is(x, y, colour));
    }
    return count > box.width * box.height * 0.02;
  }

  /** The bounds of the connected patch of `colour` that spans the most. */
  private largestPatch(colour: Colour): Box {
    const { width, height } = this.image;
    const seen = new Uint8Array(width * height);
    let best = { x: 0, y: 0, width: 0, height: 0 };
    for (let start = 0; start < seen.length; start += 7) {
      let [left, top, right, bottom] = [width, height, 0, 0];
      const open = [start];
      for (let at = open.pop(); at !== undefined; at = open.pop()) {
        const [x, y] = [at % width, Math.floor(at / width)];
        if (seen[at] !== 0 || !this.is(x, y, colour)) continue;
        seen[at] = 1;
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
        open.push(at - 1, at + 1, at - width, at + width);
      }
      const patch = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
      if (patch.width > 0 && patch.width * patch.height > best.width * best.height) best = patch;
    }
    return best;
  }
}
