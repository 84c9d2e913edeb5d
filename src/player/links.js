// Links to a puzzle, #p=ID, and challenges, #p=ID&s=SCORE. No host ever sees what follows the #.
"use strict";

/**
 * @typedef {object} Link
 * @property {Entry} [entry]
 * @property {number} [rival] the score to beat
 * @property {string} [fault] the key of the sentence that says what is wrong with it
 * @property {Record<string, string | number>} [blanks] what that sentence names
 */

/**
 * @param {Entry} entry
 * @param {number} [score]
 */
function linkFragment(entry, score) {
  const name = entry.fresh ? freshParameters(entry.fresh) : `p=${entry.id}`;
  return `#${name}${score === undefined ? "" : `&s=${score}`}`;
}

/**
 * Enough of a stranger's text to recognize it by.
 * @param {string} text
 */
function excerpt(text) {
  return text.length > 24 ? `${text.slice(0, 24)}…` : text;
}

/**
 * @param {string} fragment with or without its #
 * @param {Catalog} catalog
 * @param {(entry: Entry) => boolean} [wasPlayed]
 * @returns {Link} empty if the fragment is
 */
function readLink(fragment, catalog, wasPlayed = () => false) {
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  const names = [...parameters.keys()];
  if (names.length === 0) return {};

  const bySeed = !names.includes("p") && names.some((name) => FRESH_PARAMETERS.includes(name));
  const known = [...(bySeed ? FRESH_PARAMETERS : ["p"]), "s"];
  const strange = names.find((name) => !known.includes(name));
  if (strange !== undefined) return { fault: "link_strange", blanks: { text: excerpt(strange) } };
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  if (repeated) return { fault: "link_repeated", blanks: { text: repeated } };

  if (bySeed) {
    const link = catalog.fresh.readLink(parameters);
    return link.entry ? readRival(parameters, link.entry) : link;
  }

  const id = parameters.get("p");
  if (!id) return { fault: "link_no_puzzle" };
  const named = catalog.named(id);
  if (named.length === 0) return { fault: "link_unknown", blanks: { text: excerpt(id) } };
  const entry = catalog.choose(named, wasPlayed);
  if (!entry) return { fault: "link_early", blanks: { date: named[0].pack.day ?? "" } };
  return readRival(parameters, entry);
}

/**
 * @param {URLSearchParams} parameters
 * @param {Entry} entry
 * @returns {Link}
 */
function readRival(parameters, entry) {
  const score = parameters.get("s");
  if (score === null) return { entry };
  const most = bestChallengeScore(entry);
  if (!/^(0|[1-9]\d*)$/.test(score) || Number(score) > most)
    return { fault: "link_score", blanks: { text: excerpt(score), most } };
  return { entry, rival: Number(score) };
}
