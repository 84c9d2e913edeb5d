// The rules of Star Battle. Nothing here knows the answer, or the page.
"use strict";

/** @typedef {"." | "*" | "x"} Mark */
const EMPTY = ".";
const STAR = "*";
const DOT = "x";

/**
 * @typedef {object} Unit
 * @property {"row" | "column" | "region"} kind
 * @property {number} index
 * @property {number[]} cells
 */

/**
 * @typedef {object} Faults
 * @property {number[]} touching stars that touch another
 * @property {Unit[]} overfull
 * @property {Unit[]} starved units that can no longer be filled
 */

/** A board. Its cells are numbered from 0 in reading order. */
class Grid {
  /**
   * @param {number} size
   * @param {number} stars in each row, column and region
   * @param {string} regions a letter from A for each cell
   * @param {number[]} [picture] the cells of a picture that the regions outline
   */
  constructor(size, stars, regions, picture = []) {
    this.picture = picture;
    this.size = size;
    this.stars = stars;
    this.regions = regions;
    this.cells = [...Array(size * size).keys()];
    /** @type {Unit[]} */
    this.units = /** @type {const} */ (["row", "column", "region"]).flatMap((kind) =>
      [...Array(size).keys()].map((index) => ({
        kind,
        index,
        cells: this.cells.filter((cell) => this[kind](cell) === index),
      })),
    );
  }

  /** @param {number} cell */
  row(cell) {
    return Math.floor(cell / this.size);
  }

  /** @param {number} cell */
  column(cell) {
    return cell % this.size;
  }

  /** @param {number} cell */
  region(cell) {
    return this.regions.charCodeAt(cell) - "A".charCodeAt(0);
  }

  /** @param {number} cell */
  unitsOf(cell) {
    const places = [this.row(cell), this.column(cell), this.region(cell)];
    return places.map((index, kind) => this.units[kind * this.size + index]);
  }

  /**
   * The cell that lies so many rows down and columns across, if that is on the board.
   * @param {number} cell
   * @param {number} down
   * @param {number} across
   */
  beside(cell, down, across) {
    const [row, column] = [this.row(cell) + down, this.column(cell) + across];
    const inside = Math.min(row, column) >= 0 && Math.max(row, column) < this.size;
    return inside ? row * this.size + column : undefined;
  }

  /**
   * The cells that share an edge with this one.
   * @param {number} cell
   */
  neighbors(cell) {
    return [-1, 1]
      .flatMap((step) => [this.beside(cell, step, 0), this.beside(cell, 0, step)])
      .filter((other) => other !== undefined);
  }

  /**
   * @param {number} a
   * @param {number} b
   */
  touch(a, b) {
    const down = Math.abs(this.row(a) - this.row(b));
    return Math.max(down, Math.abs(this.column(a) - this.column(b))) === 1;
  }

  /** True if a region lies in several pieces, which borders alone cannot show. */
  hasSplitRegion() {
    return this.units.slice(2 * this.size).some(({ index, cells }) => {
      const reached = new Set([cells[0]]);
      for (const cell of reached)
        for (const next of this.neighbors(cell)) if (this.region(next) === index) reached.add(next);
      return reached.size < cells.length;
    });
  }
}

/**
 * @param {number[]} cells
 * @param {Mark[]} marks
 */
function starsAmong(cells, marks) {
  return cells.filter((cell) => marks[cell] === STAR);
}

/**
 * The cells that the stars alone rule out: those that touch one, and the rest of a full unit.
 * @param {Grid} grid
 * @param {Mark[]} marks
 */
function cellsRuledOut(grid, marks) {
  const stars = starsAmong(grid.cells, marks);
  const full = grid.units.filter((unit) => starsAmong(unit.cells, marks).length >= grid.stars);
  const near = grid.cells.filter((cell) => stars.some((star) => grid.touch(cell, star)));
  return new Set(
    [...near, ...full.flatMap((unit) => unit.cells)].filter((cell) => marks[cell] !== STAR),
  );
}

/**
 * Whether so many stars can stand in these cells without touching.
 * @param {Grid} grid
 * @param {number[]} cells
 * @param {number} count
 * @returns {boolean}
 */
function hasRoom(grid, cells, count) {
  if (count <= 0) return true;
  if (cells.length < count) return false;
  return cells.some((cell, at) => {
    const rest = cells.slice(at + 1).filter((other) => !grid.touch(cell, other));
    return hasRoom(grid, rest, count - 1);
  });
}

/**
 * @param {Grid} grid
 * @param {Mark[]} marks
 * @returns {Faults}
 */
function findFaults(grid, marks) {
  const stars = starsAmong(grid.cells, marks);
  const ruledOut = cellsRuledOut(grid, marks);
  const missing = (/** @type {Unit} */ unit) => grid.stars - starsAmong(unit.cells, marks).length;
  const isOpen = (/** @type {number} */ cell) => marks[cell] === EMPTY && !ruledOut.has(cell);
  return {
    touching: stars.filter((star) => stars.some((other) => grid.touch(star, other))),
    overfull: grid.units.filter((unit) => missing(unit) < 0),
    starved: grid.units.filter((unit) => !hasRoom(grid, unit.cells.filter(isOpen), missing(unit))),
  };
}

/**
 * @param {Grid} grid
 * @param {Mark[]} marks
 */
function everyRuleHolds(grid, marks) {
  return (
    grid.units.every((unit) => starsAmong(unit.cells, marks).length === grid.stars) &&
    findFaults(grid, marks).touching.length === 0
  );
}
