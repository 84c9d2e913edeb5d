// Help from the answer and from the solver's steps. Asking for any of it ends a scored run.
"use strict";

/**
 * One of the solver's deductions.
 * @typedef {object} Step
 * @property {string} title the name of its technique
 * @property {string} text
 * @property {number[]} stars
 * @property {number[]} dots
 * @property {number[]} reason the cells to shade
 */

/**
 * @typedef {object} Explanation
 * @property {Step} step
 * @property {number[]} given cells that earlier steps ruled out, and that have no dot yet
 */

/** @param {Game} game */
function misplacedStars(game) {
  return starsAmong(game.grid.cells, game.marks).filter((cell) => !game.answer.has(cell));
}

/**
 * Swaps a misplaced star for a dot, or else adds a true star. Returns the cell.
 * @param {Game} game
 * @param {number} cursor
 */
function giveHint(game, cursor) {
  if (game.result) return undefined;
  game.makePractice("hint");
  const misplaced = misplacedStars(game);
  const missing = game.grid.cells.filter((at) => game.answer.has(at) && game.marks[at] !== STAR);
  const choices = misplaced.length > 0 ? misplaced : missing;
  const cell = choices.includes(cursor) ? cursor : choices[0];
  game.put([cell], misplaced.length > 0 ? DOT : STAR);
  return cell;
}

/**
 * The first step that tells the player something: a star that is not on the board, or a dot that
 * is neither there nor plain to see from a true star.
 * @param {Game} game
 * @param {Step[]} steps
 * @returns {Explanation | null}
 */
function explainNextStep(game, steps) {
  const { grid, marks, answer } = game;
  const trueStars = marks.map((mark, cell) => (mark === STAR && answer.has(cell) ? STAR : EMPTY));
  const plain = cellsRuledOut(grid, trueStars);
  const isKnown = (/** @type {number} */ cell) =>
    marks[cell] === DOT || (marks[cell] === EMPTY && plain.has(cell));
  const at = steps.findIndex(
    (step) => step.stars.some((cell) => marks[cell] !== STAR) || !step.dots.every(isKnown),
  );
  if (at < 0) return null;
  game.makePractice("hint");
  const earlier = steps.slice(0, at).flatMap((step) => step.dots);
  return { step: steps[at], given: earlier.filter((cell) => marks[cell] === EMPTY) };
}

/**
 * Marks all that an explanation shows, as one change.
 * @param {Game} game
 * @param {Explanation} explanation
 */
function followExplanation(game, { step, given }) {
  /** @type {Map<number, Mark>} */
  const wanted = new Map();
  for (const cell of step.stars) wanted.set(cell, STAR);
  for (const cell of [...step.dots, ...given]) wanted.set(cell, DOT);
  game.putAll(wanted);
}
