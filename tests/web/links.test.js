// Links, and which puzzles an edition offers.
const { deepEqual, equal } = require("node:assert/strict");
const { test } = require("node:test");
const { Catalog, linkFragment, readLink } = require("./model.js");

const row = (id, size = 6, listId = undefined) => [id, "1", size, 1, "easy", listId];
const book = new Catalog(
  [{ puzzles: [row("aa"), row("bb", 6, "my id"), row("cc", 8, "7"), row("dd", 8, "7")] }],
  () => "2027-01-05",
);
const dates = { "2027-01-02": "aa", "2027-01-04": "aa", "2027-01-06": "aa", "2027-01-07": "bb" };
const daily = new Catalog(
  Object.entries(dates).map(([date, id]) => ({ date, day: date, puzzles: [row(id)] })),
  () => "2027-01-05",
);

test("a link holds an id and a score, and reads back", () => {
  const [entry] = book.entries;
  equal(linkFragment(entry, 994), "#p=aa&s=994");
  for (const rival of [0, 994])
    deepEqual(readLink(linkFragment(entry, rival), book), { entry, rival });
  deepEqual(readLink(linkFragment(entry), book), { entry });
  deepEqual(readLink("", book), {});
  equal(readLink("#p=my%20id", book).entry.id, "bb");
});

test("each kind of bad link has its own message", () => {
  const scores = ["", "995", "-1", "+5", "07", "9.5", "1e2", "0x10", "%209", "9%0a", "٣", "NaN"];
  const bad = {
    link_score: [...scores.map((score) => `p=aa&s=${score}`), "p=cc&s=993"],
    link_repeated: ["p=aa&p=aa", "p=aa&s=1&s=1"],
    link_strange: ["p=aa&name=me", "top", "p=aa&=1", "P=aa"],
    link_no_puzzle: ["s=5", "p=&s=5"],
    link_unknown: ["p=zz", "p=AA", "p=__proto__", "p=%", "p=7", "p=undefined"],
  };
  for (const [fault, fragments] of Object.entries(bad))
    for (const fragment of fragments) {
      const link = readLink(`#${fragment}`, book);
      deepEqual([fragment, link.fault, link.entry], [fragment, fault, undefined]);
    }
});

test("a daily edition offers nothing later than today, by any way", () => {
  const [older, newer] = daily.entries;
  deepEqual(daily.offered(), [older, newer]);
  deepEqual(daily.latestIssue(), [newer]);
  equal(readLink("#p=aa", daily).entry, newer);
  deepEqual(readLink("#p=bb", daily), { fault: "link_early", blanks: { date: "2027-01-07" } });
  equal(
    daily.after(newer, () => false),
    older,
  );
  equal(
    daily.ofSize(6, () => false),
    newer,
  );
});

test("the next puzzle, and another size, skip what is solved", () => {
  const [aa, bb, cc, dd] = book.entries;
  const solved =
    (...entries) =>
    (entry) =>
      entries.includes(entry);
  equal(book.after(aa, solved(bb)), cc);
  equal(book.after(dd, solved(aa)), bb);
  equal(book.after(aa, solved(aa, bb, cc, dd)), bb);
  equal(book.ofSize(8, solved(cc)), dd);
});
