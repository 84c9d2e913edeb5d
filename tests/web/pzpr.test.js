// Addresses and pzprv3 files, checked both ways against pzpr, the library behind puzz.link.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { test } = require("node:test");
// @ts-ignore: the package has no types
const pzpr = require("pzpr");

const program = process.env.STARPRESS ?? path.join(__dirname, "../../build/starpress");

/**
 * @param {string[]} words
 * @param {string} [input]
 */
function starpress(words, input) {
  return execFileSync(program, words, { input, encoding: "utf8", stdio: "pipe" });
}

/**
 * @param {string} text
 * @param {string} format
 */
function convert(text, format) {
  return starpress(["convert", "-", "--format", format], text);
}

/** @param {string} text */
function open(text) {
  return new pzpr.Puzzle({ type: "player" }).open(text.trim());
}

// Between them, these sizes pad the lists of walls in every way that occurs.
for (const size of [4, 5, 6, 7, 8, 10, 14]) {
  const list = starpress(["generate", "--size", String(size), "--seed", "pzpr"]);
  const plain = convert(list, "tsv");
  const address = convert(list, "url").trim();

  test(`${size}x${size}: pzpr writes what starpress writes`, () => {
    for (const format of ["url", "pzprv3"]) {
      const theirs = open(convert(list, format));
      assert.equal(theirs.getURL().split("?")[1], address.split("?")[1]);
      assert.equal(theirs.getFileData().trim(), convert(list, "pzprv3").trim());
    }
  });

  test(`${size}x${size}: starpress reads what pzpr writes`, () => {
    const theirs = open(address);
    theirs.metadata.comment = "a } brace";
    theirs.board.cell[0].setQans(1);
    theirs.board.cell[1].setQsub(1);
    const withHistory = theirs.getFileData(pzpr.parser.FILE_PZPR, { history: true });
    assert.match(withHistory, /info:[^]*"history"/);
    for (const text of [theirs.getURL(), withHistory]) assert.equal(convert(text, "tsv"), plain);
  });

  test(`${size}x${size}: pzpr accepts the solution`, () => {
    assert.equal(
      open(starpress(["solve", "-", "--format", "pzprv3"], list)).check().complete,
      true,
    );
    assert.equal(open(address).check().complete, false);
  });
}
