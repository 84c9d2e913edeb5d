// The keys and buttons of the playing screen.
"use strict";

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };

/** @type {Record<string, Mark>} */
const MARK_KEYS = { s: STAR, d: DOT, x: DOT, backspace: EMPTY, delete: EMPTY };

/**
 * In lower case. On a keyboard without Latin letters, a key goes by its place.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  const foreign = /^\P{ASCII}$/u.test(key) && code.startsWith("Key");
  return (foreign ? code.slice("Key".length) : key).toLowerCase();
}

/**
 * What a key does, if it does anything.
 * @param {PlayScreen} play
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function keyCommand(play, event) {
  const { board, game } = play;
  const key = keyName(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return undefined;
    return () => play.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  if (key in ARROWS) return () => play.step(...ARROWS[key], true);

  const onGrid = board.cellAt(event.target) >= 0;
  const column = game.grid.column(board.cursor);
  const mark = (/** @type {Mark | null} */ which) => () => {
    if (event.repeat) return;
    play.step(0, 0, true);
    play.mark(board.cursor, which);
  };
  if (key in MARK_KEYS) return mark(MARK_KEYS[key]);
  if (key === "t") return () => play.tellTallies();
  if (key === "escape" && play.explanation) return () => play.toggleExplanation();
  if (!onGrid) return undefined;
  return {
    " ": mark(play.tool),
    enter: mark(play.tool),
    home: () => play.step(0, -column, true),
    end: () => play.step(0, game.grid.size - 1 - column, true),
  }[key];
}

/**
 * @param {PlayScreen} play
 * @param {Edition} edition
 */
function connectControls(play, edition) {
  document.addEventListener("keydown", (event) => {
    if (byId("play").hidden || document.querySelector("dialog[open]")) return;
    const command = keyCommand(play, event);
    if (!command) return;
    event.preventDefault();
    command();
  });

  const markOf = (/** @type {HTMLElement} */ button) =>
    /** @type {Mark | undefined} */ (button.dataset.mark) ?? null;
  onActions({
    tool: (button) => play.pickTool(markOf(button)),
    arrow: (button) => play.step(...ARROWS[button.dataset.key ?? ""], false),
    mark: (button) => {
      play.board.moveCursor(play.board.cursor, false);
      play.mark(play.board.cursor, markOf(button));
    },
    undo: () => play.travel("undo"),
    redo: () => play.travel("redo"),
    hint: () => play.hint(),
    why: () => play.toggleExplanation(),
    follow: () => play.follow(),
    reveal: () => play.toggleReveal(),
    "start-over": () => play.startOver(),
    replay: () => play.replay(),
    text: () => showGridAsText(play.game),
    print: () => printPuzzle(edition, play.session, false),
    "print-key": () => {
      play.game.makePractice("key");
      play.update();
      printPuzzle(edition, play.session, true);
    },
  });
}
