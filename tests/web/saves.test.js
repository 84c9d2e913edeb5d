// What is kept between visits, and storage that is missing, full or damaged.
const { deepEqual, equal, ok } = require("node:assert/strict");
const { test } = require("node:test");
const { Catalog, DOT, Game, PUZZLE, STAR, Saves, Store, win } = require("./model.js");

const row = (id) => [id, "1", 5, 1, "easy"];
const catalog = new Catalog([{ puzzles: [row("bb"), row("bb3")] }], () => "2027-01-04");
const [entry, turned] = catalog.entries;
const GAME = "starpress:game:/book/:bb";

/** A page's view of a browser's items. */
function visit(items, folder = "/book/", today = "2027-01-04") {
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  return new Saves(new Store(() => storage), folder, () => today);
}

function underWay() {
  const items = new Map();
  const game = visit(items).open(entry, PUZZLE);
  game.toggle(0, STAR);
  game.put([1, 2], DOT);
  game.toggle(3, STAR);
  game.undo();
  game.elapse(7500);
  ok(visit(items).save(entry, game));
  return items;
}

test("the saved form is the documented one, and holds no answer", () => {
  deepEqual(JSON.parse(underWay().get(GAME)), {
    version: 1,
    regions: PUZZLE.regions,
    marks: "*xx".padEnd(25, "."),
    changes: [
      [[0, ".", "*"]],
      [
        [1, ".", "x"],
        [2, ".", "x"],
      ],
      [[3, ".", "*"]],
    ],
    passing: null,
    applied: 2,
    placed: 1,
    mistakes: 1,
    seconds: 7,
  });
});

test("an unfinished game reopens as practice, with its history", () => {
  const saves = visit(underWay());
  equal(saves.opening(catalog), entry);
  const game = saves.open(entry, PUZZLE);
  deepEqual([game.practice, game.seconds, game.redo(), game.placed], ["restored", 7, 3, 2]);
});

test("a tapped star can still pass on to a dot after a reload, or else counts", () => {
  const items = new Map();
  const game = visit(items).open(entry, PUZZLE);
  game.tap(0);
  visit(items).save(entry, game);
  const countsAfterTapping = (cell) => {
    const restored = visit(items).open(entry, PUZZLE);
    restored.tap(cell);
    return [restored.placed, restored.mistakes];
  };
  deepEqual([0, 3].map(countsAfterTapping), [
    [0, 0],
    [2, 1],
  ]);
});

// Readers' browsers hold records like these. Add a file for each new format, and never edit one.
test("all that was saved in format version 1 still opens", () => {
  const records = Object.entries(require("./saved-version-1.json"));
  const saves = visit(new Map(records.map(([key, record]) => [key, JSON.stringify(record)])));
  equal(saves.opening(catalog), entry);
  ok(saves.wasOpened("cc"));
  const { best, last } = saves.progress();
  deepEqual([best.get("5"), last], [9495, turned.key]);
  deepEqual(saves.restore(turned, PUZZLE).result, {
    seconds: 61,
    mistakes: 1,
    placed: 6,
    scored: true,
  });
  deepEqual(saves.store.read("settings").theme, "dark");

  const game = saves.open(entry, PUZZLE);
  const state = () => [game.marks.join("").slice(0, 6), game.placed, game.mistakes];
  deepEqual([game.practice, game.seconds, ...state()], ["restored", 7, "*xx...", 1, 1]);
  deepEqual((game.redo(), state()), ["*xx*..", 2, 1]);
  while (game.canUndo) game.undo();
  deepEqual(state(), ["......", 0, 1]);
});

test("a puzzle opened before is practice: turned, and in another edition too", () => {
  const items = underWay();
  equal(visit(items).open(turned, PUZZLE).practice, "opened");
  const elsewhere = visit(items, "/other/");
  equal(elsewhere.opening(catalog), undefined);
  const game = elsewhere.open(entry, PUZZLE);
  deepEqual([game.practice, game.canUndo], ["opened", false]);
});

test("a result is final, the best score stays, and nothing of the game is left", () => {
  const items = new Map();
  const saves = visit(items);
  const game = saves.open(entry, PUZZLE);
  game.elapse(10000);
  saves.finish(entry, win(game));
  saves.finish(entry, win(new Game(game.grid, PUZZLE.answer, "replay")));
  deepEqual(visit(items).open(entry, PUZZLE).result, game.result);
  saves.finish(turned, { ...game.result, seconds: 99 });
  const { best, last } = saves.progress();
  deepEqual([best.get("5"), last, saves.opening(catalog)], [9950, turned.key, undefined]);
  ok(!items.has(GAME));
});

test("the last 1,024 opened puzzles and games are kept", () => {
  const items = underWay();
  const saves = visit(items);
  const game = saves.open(entry, PUZZLE);
  const others = Array.from({ length: 1023 }, (_, at) => `other${at}`);
  saves.store.write("opened", { codes: ["bb", ...others.slice(1)] });
  saves.updateProgress((progress) => progress.started.push(...others.slice(1)));
  const add = (key) => (saves.noteOpened(key), saves.save({ key }, game));
  add("a");
  deepEqual([saves.wasOpened("bb"), items.has(GAME)], [true, true]);
  add("b");
  deepEqual([saves.wasOpened("bb"), items.has(GAME)], [false, false]);
});

test("a game of 10,000 changes comes back whole", () => {
  const items = new Map();
  const game = visit(items).open(entry, PUZZLE);
  for (let times = 0; times < 10001; times++) game.toggle(0, DOT);
  visit(items).save(entry, game);
  deepEqual(visit(items).open(entry, PUZZLE).changes, game.changes);
});

test("a game that does not hold together is not restored", () => {
  const faults = [
    { version: 0 },
    { regions: "A".repeat(25) },
    { marks: "*xx" },
    { marks: ".".repeat(25) },
    { applied: 4 },
    { placed: 0 },
    { seconds: -1 },
    { changes: [[[99, ".", "*"]]], applied: 0 },
    { changes: [[]], applied: 0 },
    { changes: [], applied: 0, marks: "...*.*......*......*.*..." },
  ];
  for (const fault of faults) {
    const items = underWay();
    items.set(GAME, JSON.stringify({ ...JSON.parse(items.get(GAME)), ...fault }));
    equal(visit(items).open(entry, PUZZLE).practice, "opened", JSON.stringify(fault));
  }
});

test("any record, or any member of one, can be rubbish", () => {
  const rubbish = [null, 7, "text", [], [null], { bb: null }, { bb: { seconds: "x" } }];
  for (const [key, text] of underWay()) {
    const record = JSON.parse(text);
    const spoiled = Object.keys(record).flatMap((name) =>
      rubbish.map((value) => ({ ...record, [name]: value })),
    );
    for (const damaged of [
      text.slice(0, -9),
      ...[...rubbish, ...spoiled].map((v) => JSON.stringify(v)),
    ]) {
      const saves = visit(underWay().set(key, damaged));
      saves.opening(catalog);
      const game = saves.open(entry, PUZZLE);
      game.put([0], DOT);
      saves.finish(entry, win(game));
      ok(saves.progress().solved.has(entry.key), damaged);
    }
  }
});

test("a later version's record is neither read nor overwritten", () => {
  const later = '{"version":2,"marks":"new"}';
  const items = new Map([[GAME, later]]);
  const game = visit(items).open(entry, PUZZLE);
  game.tap(0);
  deepEqual([visit(items).save(entry, game), items.get(GAME)], [false, later]);
});

test("without storage, or with none left, a visit still remembers", () => {
  const refuse = () => {
    throw new Error("refused");
  };
  for (const storage of [refuse, () => null, () => ({ getItem: () => null, setItem: refuse })]) {
    const saves = new Saves(new Store(storage), "/", () => "2027-01-04");
    const game = saves.open(entry, PUZZLE);
    game.tap(3);
    deepEqual([game.practice, saves.save(entry, game)], [null, false]);
    equal(saves.open(entry, PUZZLE).marks[3], STAR);
  }
});

test("a daily edition reopens what was left today, but not yesterday", () => {
  const packs = ["03", "04", "05"].map((day) => ({ date: `2027-01-${day}`, puzzles: [row(day)] }));
  const items = new Map();
  const opensOn = (today) => visit(items, "/", today).opening(new Catalog(packs, () => today))?.id;
  deepEqual([opensOn("2027-01-02"), opensOn("2027-01-04")], [undefined, "04"]);
  visit(items, "/").open(new Catalog(packs).entries[0], PUZZLE);
  deepEqual([opensOn("2027-01-04"), opensOn("2027-01-05")], ["03", "05"]);
});
