// The sheets that stand in for the screen on paper: the empty grid, and its key if asked for.
"use strict";

/**
 * @param {Edition} edition
 * @param {Session} session
 * @param {boolean} key
 */
function printedSheet(edition, { entry, game }, key) {
  const name = puzzleName(entry);
  return html(
    "section",
    { class: key ? "sheet key" : "sheet" },
    html("p", { class: "sheet-title" }, edition.title),
    html("h2", {}, key ? word("key_heading", { puzzle: name }) : name),
    html("p", {}, puzzleKind(entry)),
    drawFigure(game.grid, key ? game.answer : []),
    html("p", {}, key ? "" : rulesInBrief(entry.stars)),
  );
}

/**
 * Makes the browser's own Print command give the empty grid.
 * @param {Edition} edition
 * @param {Session} session
 */
function preparePrint(edition, session) {
  byId("sheets").replaceChildren(printedSheet(edition, session, false));
}

/**
 * @param {Edition} edition
 * @param {Session} session
 * @param {boolean} withKey
 */
function printPuzzle(edition, session, withKey) {
  preparePrint(edition, session);
  if (withKey) {
    const key = printedSheet(edition, session, true);
    byId("sheets").append(key);
    // Phones print some time after print() returns, so the key stays until the player is back.
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => key.remove(), { once: true });
  }
  print();
}
