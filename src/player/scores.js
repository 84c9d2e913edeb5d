// The two scores of a solve, and the outcome of a challenge.
"use strict";

/** @param {{seconds: number, mistakes: number}} result */
function timeScore({ seconds, mistakes }) {
  return Math.max(1, 10000 - 5 * seconds - 200 * mistakes);
}

/** @param {{placed: number}} result */
function challengeScore({ placed }) {
  return Math.max(0, 1000 - placed);
}

/**
 * That of a solve in which no star was placed but those of the answer.
 * @param {{size: number, stars: number}} board
 */
function bestChallengeScore({ size, stars }) {
  return challengeScore({ placed: size * stars });
}

/**
 * @param {number} own
 * @param {number} rival
 * @returns {{outcome: "won" | "drew" | "lost", margin: number}}
 */
function compareScores(own, rival) {
  const outcome = own === rival ? "drew" : own > rival ? "won" : "lost";
  return { outcome, margin: Math.abs(own - rival) };
}
