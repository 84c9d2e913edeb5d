// One run at one puzzle: its marks, its history, and what is counted for its scores.
"use strict";

const MAX_CHANGES = 10000;

/** @typedef {[cell: number, from: Mark, to: Mark]} Edit */
/** @typedef {Edit[]} Change what one undo takes back */
/** @typedef {"hint" | "reveal" | "key" | "restored" | "replay" | "opened"} PracticeReason */

/**
 * @typedef {object} Result
 * @property {number} seconds
 * @property {number} mistakes
 * @property {number} placed
 * @property {boolean} scored false after practice
 */

/** @param {Change} change */
function starsPlacedBy(change) {
  return change.filter(([, , to]) => to === STAR).length;
}

class Game {
  /**
   * @param {Grid} grid
   * @param {number[]} answer the cells that hold its stars
   * @param {PracticeReason | null} practice why the run has no score, if it has none
   */
  constructor(grid, answer, practice) {
    this.grid = grid;
    this.answer = new Set(answer);
    this.practice = practice;
    /** @type {Mark[]} */
    this.marks = grid.cells.map(() => EMPTY);
    /** @type {Change[]} */
    this.changes = [];
    /** How many of the changes are in force; the rest can be redone. */
    this.applied = 0;
    this.placed = 0;
    this.mistakes = 0;
    this.milliseconds = 0;
    /**
     * The cell that the last move tapped to a star: the next tap may still make it a dot.
     * @type {number | null}
     */
    this.passing = null;
    /** @type {Result | null} */
    this.result = null;
  }

  get seconds() {
    return Math.floor(this.milliseconds / 1000);
  }

  get canUndo() {
    return !this.result && this.applied > 0;
  }

  get canRedo() {
    return !this.result && this.applied < this.changes.length;
  }

  /** @param {number} milliseconds of play since the last call */
  elapse(milliseconds) {
    if (!this.result) this.milliseconds += milliseconds;
  }

  /** A tapped star is judged at the next move. Any sooner, the count would give the answer away. */
  settle() {
    if (this.passing !== null && !this.answer.has(this.passing)) this.mistakes++;
    this.passing = null;
  }

  /** @param {PracticeReason} reason */
  makePractice(reason) {
    if (!this.result) this.practice ??= reason;
  }

  /**
   * Cycles empty, star, dot.
   * @param {number} cell
   */
  tap(cell) {
    if (this.result) return;
    if (this.passing === cell) {
      this.passing = null;
      this.undo();
      this.put([cell], DOT);
    } else if (this.marks[cell] === EMPTY) {
      this.settle();
      this.record([[cell, EMPTY, STAR]]);
      if (!this.result) this.passing = cell;
    } else {
      this.put([cell], this.marks[cell] === STAR ? DOT : EMPTY);
    }
  }

  /**
   * Sets a mark; the same mark again removes it.
   * @param {number} cell
   * @param {Mark} mark
   */
  toggle(cell, mark) {
    this.put([cell], this.marks[cell] === mark ? EMPTY : mark);
  }

  /**
   * @param {number[]} cells
   * @param {Mark} mark
   */
  put(cells, mark) {
    this.putAll(new Map(cells.map((cell) => [cell, mark])));
  }

  /**
   * Sets any marks as one change.
   * @param {Map<number, Mark>} wanted
   */
  putAll(wanted) {
    if (this.result) return;
    this.settle();
    /** @type {Change} */
    const change = [];
    for (const [cell, mark] of wanted) {
      if (this.marks[cell] === mark) continue;
      change.push([cell, this.marks[cell], mark]);
      if (mark === STAR && !this.answer.has(cell)) this.mistakes++;
    }
    if (change.length > 0) this.record(change);
  }

  /** @param {Change} change */
  record(change) {
    this.changes.length = this.applied;
    this.changes.push(change);
    this.redo();
    if (this.changes.length > MAX_CHANGES) {
      this.changes.shift();
      this.applied--;
    }
  }

  /** Takes back a placement, but never a mistake. Returns the first cell that changed. */
  undo() {
    if (!this.canUndo) return undefined;
    this.settle();
    const change = this.changes[--this.applied];
    for (const [cell, from] of change) this.marks[cell] = from;
    this.placed -= starsPlacedBy(change);
    return change[0][0];
  }

  /** Returns the first cell that changed. */
  redo() {
    if (!this.canRedo) return undefined;
    const change = this.changes[this.applied++];
    for (const [cell, , to] of change) this.marks[cell] = to;
    this.placed += starsPlacedBy(change);
    if (everyRuleHolds(this.grid, this.marks)) {
      const { seconds, mistakes, placed } = this;
      this.result = Object.freeze({ seconds, mistakes, placed, scored: !this.practice });
    }
    return change[0][0];
  }

  /**
   * Shows a win from an earlier visit.
   * @param {Result} result
   */
  showFinished(result) {
    for (const cell of this.answer) this.marks[cell] = STAR;
    this.milliseconds = result.seconds * 1000;
    this.mistakes = result.mistakes;
    this.placed = result.placed;
    this.result = result;
  }
}
