// Zoom and pan: where each cell lies on the stage, in CSS pixels.

/** @import {Area, Cell, Maze} from "./host.js" */

/** How much of the maze a pan leaves in sight, and how far from the edge a cell is brought. */
const MARGIN = 36;
const FIT_MARGIN = 12;
const LARGEST_FIT = 56;
const LARGEST = 160;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export class View {
  rows = 0;
  cols = 0;
  /** The width of even rows and columns, where odd ones are 1. */
  narrow = 1;
  width = 0;
  height = 0;
  /** Pixels to an odd cell. */
  scale = 1;
  x = 0;
  y = 0;
  /** Until the user zooms or pans, the maze stays fitted. */
  fitted = true;
  /** The height that a fitted maze may take. */
  #fittingHeight = 0;
  /** Where the user put the maze. A smaller maze or stage moves it from there only for as long as that lasts. */
  #chosen = { x: 0, y: 0 };

  /** @param {() => void} moved */
  constructor(moved) {
    this.moved = moved;
  }

  /** @param {Maze} maze */
  setMaze({ rows, cols, narrow }) {
    if (rows === this.rows && cols === this.cols && narrow === this.narrow) return;
    Object.assign(this, { rows, cols, narrow });
    if (this.fitted) this.fit();
    else this.#settle();
  }

  /** @param {{width: number, height: number, fittingHeight: number}} stage */
  resize({ width, height, fittingHeight }) {
    Object.assign(this, { width, height });
    this.#fittingHeight = fittingHeight;
    if (this.fitted) this.fit();
    else this.#settle();
  }

  fit() {
    this.scale = this.#fittingScale();
    this.x = (this.width - this.#offset(this.cols) * this.scale) / 2;
    this.y = (this.#fittingHeight - this.#offset(this.rows) * this.scale) / 2;
    this.fitted = true;
    this.moved();
  }

  /** Keeps the point (x, y) still. @param {number} factor */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const scale = clamp(this.scale * factor, Math.min(4, this.#fittingScale() / 2), LARGEST);
    const change = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - x) * change, (this.y - y) * change);
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.#chosen = this.#inSight({ x: this.x + dx, y: this.y + dy });
    this.fitted = false;
    this.#settle();
  }

  /** Pans as little as shows the cell. @param {Cell} cell */
  bringIn(cell) {
    const { x, y, width, height } = this.cellBox(cell);
    if (x >= 0 && y >= 0 && x + width <= this.width && y + height <= this.height) return;
    this.pan(
      clamp(x, MARGIN, this.width - MARGIN - width) - x,
      clamp(y, MARGIN, this.height - MARGIN - height) - y,
    );
  }

  /** @param {Area} area */
  box({ row, col, rows, cols }) {
    const [x, y] = [
      this.x + this.#offset(col) * this.scale,
      this.y + this.#offset(row) * this.scale,
    ];
    const width = (this.#offset(col + cols) - this.#offset(col)) * this.scale;
    return { x, y, width, height: (this.#offset(row + rows) - this.#offset(row)) * this.scale };
  }

  /** @param {Cell} cell */
  cellBox([row, col]) {
    return this.box({ row, col, rows: 1, cols: 1 });
  }

  /** @param {Cell} cell @returns {[number, number]} */
  centre(cell) {
    const { x, y, width, height } = this.cellBox(cell);
    return [x + width / 2, y + height / 2];
  }

  /** The cell may lie outside the maze. @param {number} x @param {number} y @returns {Cell} */
  cellAt(x, y) {
    return [this.#index((y - this.y) / this.scale), this.#index((x - this.x) / this.scale)];
  }

  /** @param {Cell} cell */
  contains([row, col]) {
    return row >= 0 && col >= 0 && row < this.rows && col < this.cols;
  }

  /** @param {Cell} cell @returns {Cell} */
  nearest([row, col]) {
    return [clamp(row, 0, this.rows - 1), clamp(col, 0, this.cols - 1)];
  }

  /** The cell on the stage that is nearest to a point. @param {number} x @param {number} y */
  nearestShown(x, y) {
    return this.nearest(this.cellAt(clamp(x, 0, this.width - 1), clamp(y, 0, this.height - 1)));
  }

  /** The cells on the stage or within `beyond` pixels of it. @returns {Area} */
  visible(beyond = 0) {
    const [row, col] = this.nearest(this.cellAt(-beyond, -beyond));
    const [lastRow, lastCol] = this.nearest(this.cellAt(this.width + beyond, this.height + beyond));
    return { row, col, rows: lastRow - row + 1, cols: lastCol - col + 1 };
  }

  #settle() {
    Object.assign(this, this.#inSight(this.#chosen));
    this.moved();
  }

  /** The nearest place where some of the maze is in sight. @param {{x: number, y: number}} place */
  #inSight({ x, y }) {
    return {
      x: clamp(x, MARGIN - this.#offset(this.cols) * this.scale, this.width - MARGIN),
      y: clamp(y, MARGIN - this.#offset(this.rows) * this.scale, this.height - MARGIN),
    };
  }

  #fittingScale() {
    const across = Math.max(MARGIN, this.width - 2 * FIT_MARGIN) / this.#offset(this.cols);
    const down = Math.max(MARGIN, this.#fittingHeight - 2 * FIT_MARGIN) / this.#offset(this.rows);
    const scale = Math.min(across, down, LARGEST_FIT);
    // Whole pixels make the cells equal.
    return scale > 6 ? Math.floor(scale) : scale;
  }

  /** @param {number} index */
  #offset(index) {
    return Math.floor(index / 2) * (1 + this.narrow) + (index & 1) * this.narrow;
  }

  /** @param {number} offset */
  #index(offset) {
    const even = 2 * Math.floor(offset / (1 + this.narrow));
    return offset < this.#offset(even + 1) ? even : even + 1;
  }
}
