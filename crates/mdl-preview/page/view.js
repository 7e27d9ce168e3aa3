// Zoom and pan: where each cell lies on the stage, in CSS pixels.

import { clamp } from "./numbers.js";

/** @import {Area, Cell, Maze} from "./protocol.js" */
/** @typedef {{x: number, y: number}} Point */

/** How much of the maze a pan leaves in sight, and how far from the edge a cell is brought. */
const MARGIN = 36;
/** The space around a fitted maze. */
const FIT_MARGIN = 12;

// Scales, in pixels a cell.
const LARGEST_SCALE = 160;
const LARGEST_FITTED_SCALE = 56;
/** Zooming out stops here, or at half the fitted scale if that is less. */
const SMALLEST_SCALE = 4;
/** Above this a fitted maze gets whole pixels a cell, which makes its cells equal. */
const LARGEST_FRACTIONAL_SCALE = 6;

export class View {
  rows = 0;
  cols = 0;
  /** The width of even rows and columns, where odd ones are 1. */
  narrow = 1;
  /** Pixels to an odd cell. */
  scale = 1;
  /**
   * The maze's top left corner.
   * @type {Point}
   */
  origin = { x: 0, y: 0 };

  #stage = { width: 0, height: 0, fittingHeight: 0 };
  /** Until the user zooms or pans, the maze stays fitted. */
  #isFitted = true;
  /** Where the user put the maze. A smaller maze or stage moves it only for as long as it lasts. */
  #chosenOrigin = { x: 0, y: 0 };
  #onMove;

  /** @param {() => void} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
  }

  get hasMaze() {
    return this.rows > 0;
  }

  /** @param {Maze} maze */
  setMaze({ rows, cols, narrow }) {
    if (rows === this.rows && cols === this.cols && narrow === this.narrow) return;
    this.rows = rows;
    this.cols = cols;
    this.narrow = narrow;
    this.#adjust();
  }

  /**
   * @param {{width: number, height: number, fittingHeight: number}} stage `fittingHeight` is the
   *   height that a fitted maze may take
   */
  resize(stage) {
    this.#stage = stage;
    this.#adjust();
  }

  fit() {
    this.scale = this.#fittingScale();
    this.origin = {
      x: (this.#stage.width - this.#pixelsBefore(this.cols)) / 2,
      y: (this.#stage.fittingHeight - this.#pixelsBefore(this.rows)) / 2,
    };
    this.#isFitted = true;
    this.#onMove();
  }

  /**
   * @param {number} factor
   * @param {Point} [anchor] the point that stays still; by default the middle of the stage
   */
  zoom(factor, anchor = { x: this.#stage.width / 2, y: this.#stage.height / 2 }) {
    const smallest = Math.min(SMALLEST_SCALE, this.#fittingScale() / 2);
    const scale = clamp(this.scale * factor, smallest, LARGEST_SCALE);
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.origin.x - anchor.x) * growth, (this.origin.y - anchor.y) * growth);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#chosenOrigin = this.#keptInSight({ x: this.origin.x + dx, y: this.origin.y + dy });
    this.#isFitted = false;
    this.#adjust();
  }

  /**
   * Pans as little as is needed to show the cell.
   * @param {Cell} cell
   */
  bringIntoSight(cell) {
    const { x, y, width, height } = this.cellBox(cell);
    const lastX = this.#stage.width - width;
    const lastY = this.#stage.height - height;
    if (x >= 0 && y >= 0 && x <= lastX && y <= lastY) return;
    const dx = clamp(x, MARGIN, lastX - MARGIN) - x;
    const dy = clamp(y, MARGIN, lastY - MARGIN) - y;
    this.pan(dx, dy);
  }

  /** @param {Area} area */
  box({ row, col, rows, cols }) {
    const left = this.#pixelsBefore(col);
    const top = this.#pixelsBefore(row);
    return {
      x: this.origin.x + left,
      y: this.origin.y + top,
      width: this.#pixelsBefore(col + cols) - left,
      height: this.#pixelsBefore(row + rows) - top,
    };
  }

  /** @param {Cell} cell */
  cellBox([row, col]) {
    return this.box({ row, col, rows: 1, cols: 1 });
  }

  /**
   * @param {Cell} cell
   * @returns {Point}
   */
  centre(cell) {
    const { x, y, width, height } = this.cellBox(cell);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * The cell may lie outside the maze.
   * @param {Point} point
   * @returns {Cell}
   */
  cellAt({ x, y }) {
    const row = this.#indexAt((y - this.origin.y) / this.scale);
    const col = this.#indexAt((x - this.origin.x) / this.scale);
    return [row, col];
  }

  /** @param {Cell} cell */
  contains([row, col]) {
    return row >= 0 && col >= 0 && row < this.rows && col < this.cols;
  }

  /**
   * The nearest cell that is in the maze.
   * @param {Cell} cell
   * @returns {Cell}
   */
  nearest([row, col]) {
    return [clamp(row, 0, this.rows - 1), clamp(col, 0, this.cols - 1)];
  }

  /**
   * The cell on the stage that is nearest to a point.
   * @param {Point} point
   */
  nearestShown({ x, y }) {
    const { width, height } = this.#stage;
    const onStage = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
    return this.nearest(this.cellAt(onStage));
  }

  /**
   * The cells on the stage or within `beyond` pixels of it.
   * @returns {Area}
   */
  visible(beyond = 0) {
    const topLeft = { x: -beyond, y: -beyond };
    const bottomRight = { x: this.#stage.width + beyond, y: this.#stage.height + beyond };
    const [row, col] = this.nearest(this.cellAt(topLeft));
    const [lastRow, lastCol] = this.nearest(this.cellAt(bottomRight));
    return { row, col, rows: lastRow - row + 1, cols: lastCol - col + 1 };
  }

  /** Places the maze again after something has changed. */
  #adjust() {
    if (this.#isFitted) {
      this.fit();
      return;
    }
    this.origin = this.#keptInSight(this.#chosenOrigin);
    this.#onMove();
  }

  /**
   * The nearest origin with which some of the maze is in sight.
   * @param {Point} origin
   */
  #keptInSight({ x, y }) {
    return {
      x: clamp(x, MARGIN - this.#pixelsBefore(this.cols), this.#stage.width - MARGIN),
      y: clamp(y, MARGIN - this.#pixelsBefore(this.rows), this.#stage.height - MARGIN),
    };
  }

  #fittingScale() {
    const width = Math.max(MARGIN, this.#stage.width - 2 * FIT_MARGIN);
    const height = Math.max(MARGIN, this.#stage.fittingHeight - 2 * FIT_MARGIN);
    const scale = Math.min(
      width / this.#lengthBefore(this.cols),
      height / this.#lengthBefore(this.rows),
      LARGEST_FITTED_SCALE,
    );
    return scale > LARGEST_FRACTIONAL_SCALE ? Math.floor(scale) : scale;
  }

  /** @param {number} index of a row or a column */
  #pixelsBefore(index) {
    return this.#lengthBefore(index) * this.scale;
  }

  /**
   * From the maze's edge to a row or a column, where an odd cell is 1 long. Cells come in pairs: an
   * even one, which may be narrow, and an odd one.
   * @param {number} index
   */
  #lengthBefore(index) {
    const pairs = Math.floor(index / 2);
    const length = pairs * (this.narrow + 1);
    return index % 2 === 0 ? length : length + this.narrow;
  }

  /**
   * The reverse of `#lengthBefore`.
   * @param {number} length
   */
  #indexAt(length) {
    const pairs = Math.floor(length / (this.narrow + 1));
    const even = 2 * pairs;
    const odd = even + 1;
    return length < this.#lengthBefore(odd) ? even : odd;
  }
}
