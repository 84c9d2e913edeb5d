// Small screens, stray taps, slow or cached files, the turn of the day, and frames, in Chromium.
const { deepEqual, equal, match, ok } = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { DESKTOP, PHONE, Player, Site } = require("./browser.js");

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const SMALL = "[puzzles]\nsize = 6\ngrade = easy";
const TITLE = "The Very Large Book of Star Battle Puzzles for Long Winter Evenings, Volume Twelve";
const site = new Site();
let book;
const linkTo = (puzzle, rest = "") => `${book.url}#p=${puzzle.id}${rest}`;

before(async () => {
  await site.start();
  book = site.build(
    "book",
    `[book]\ntitle = ${TITLE}\nseed = screens\nurl = ${site.origin}/book/web/index.html
     ${SMALL}\ncount = 3
     [puzzles Large]\nsize = 10\ngrade = hard\ncount = 1`,
  );
});
after(() => site.stop());

const daily = (name, from, to = from) =>
  site.build(name, `[book]\nseed = s\n[daily]\nfrom = ${from}\nto = ${to}\n${SMALL}`);

async function centerOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Presses Why? and Mark it until the puzzle is won, and gathers what `look` sees of each step. */
async function seenAtEachStep({ page }, look) {
  const follow = async (look) => {
    const [why, follow, result] = ["why", "follow", "result"].map((id) =>
      document.getElementById(id),
    );
    const seen = [];
    while (result.hidden) {
      why.click();
      while (follow.hidden) await new Promise((done) => setTimeout(done, 5));
      seen.push(look());
      follow.click();
    }
    return seen;
  };
  return page.evaluate(`(${follow})(${look})`);
}

test("Why? fits a 10×10 to a small phone; no explanation is cut, covers it or moves anything", () =>
  site.visit(SMALL_PHONE, async (player) => {
    await player.open(linkTo(book.puzzles[3]));
    equal((await player.cell(0).boundingBox()).width, 44);
    const steps = await seenAtEachStep(player, () => {
      const box = (selector) => document.querySelector(selector).getBoundingClientRect();
      const view = box("#viewport");
      const faults = {
        hidden: [...document.querySelectorAll(".reason, .gains_dot, .gains_star")]
          .map((cell) => cell.getBoundingClientRect())
          .some(({ right, bottom }) => right > view.right || bottom > view.bottom),
        covers: box("#advice-title").top < Math.min(view.bottom, box("#cells").bottom),
        cut: box(".advice-words").bottom > box("#why").top || box("#why").bottom > innerHeight,
      };
      return {
        faults: Object.keys(faults).filter((name) => faults[name]),
        places: JSON.stringify([view, box("#undo")]),
      };
    });
    ok(steps.length > 20);
    deepEqual(
      steps.flatMap(({ faults }) => faults),
      [],
    );
    equal(new Set(steps.map(({ places }) => places)).size, 1);
    deepEqual(await player.stars(), book.puzzles[3].answer);
  }));

test("Fit shows a 10×10 whole, and is remembered", () =>
  site.visit(SMALL_PHONE, async (player) => {
    await player.open(linkTo(book.puzzles[3]));
    await player.press("Fit to screen");
    await player.page.reload();
    const { x, y, width } = await player.cell(99).boundingBox();
    ok(x + width <= 360 && y + width <= (await player.page.locator("#time").boundingBox()).y);
  }));

test("a long name leaves the buttons on the screen, and a won grid is shown whole", () =>
  site.visit(SMALL_PHONE, async (player) => {
    await player.open(`${book.url}#seed=long+winter+evenings+at+home&size=10&stars=2&grade=easy`);
    const { y, height } = await player.page.locator("#why").boundingBox();
    ok(y + height <= 640);
    for (let hints = 0; hints < 20; hints++) await player.page.dispatchEvent("#hint", "click");
    await player.sees("#result", "Solved");
    ok((await player.cell(0).boundingBox()).width < 36);
  }));

test("in French, no label outgrows its button, and Why? tells a step as the program does", () => {
  const { url, web, puzzles } = site.build(
    "french",
    "[book]\nseed = s\nlanguage = fr\n[style]\nstar = crown\n[puzzles]\nsize = 9\ncount = 1",
  );
  return site.visit(SMALL_PHONE, async (player) => {
    await player.open(`${url}#p=${puzzles[0].id}`);
    await player.page.tap("#why");
    await player.sees("#follow", "Appliquer");
    const [name] = fs.readdirSync(path.join(web, "puzzles"));
    const stored = fs.readFileSync(path.join(web, "puzzles", name), "utf8");
    const [first] = stored.match(/(?<="text" ?: ?)".*?"/);
    equal(await player.page.textContent("#advice-text"), JSON.parse(first));
    const spilling = await player.page
      .locator(".panel button, .panel button span")
      .evaluateAll((all) => all.filter((part) => part.scrollWidth > part.clientWidth).length);
    equal(spilling, 0);
  });
});

test("the second half of a double click on a tile or on Start plays no move", () =>
  site.visit(DESKTOP, async (player) => {
    const { page } = player;
    for (const [url, screen, button] of [
      [book.url, "list", ".tile"],
      [linkTo(book.puzzles[1], "&s=990"), "invitation", "#start"],
    ]) {
      await player.open(url, screen);
      if (screen === "list") await player.stopClock();
      const [x, y] = await centerOf(page.locator(button).first());
      await page.mouse.click(x, y);
      await player.cell(0).waitFor();
      await page.mouse.click(x + 2, y);
      deepEqual(await player.stars(), []);
      await player.wait(1);
      await page.mouse.click(x, y);
      equal((await player.stars()).length, 1, "a cell is there, and a later click counts");
    }
  }));

for (const [name, device] of Object.entries({ phone: SMALL_PHONE, desktop: DESKTOP }))
  test(`on a ${name}, one more tap on Hint leaves the win alone`, () =>
    site.visit(device, async (player) => {
      await player.stopClock();
      await player.open(linkTo(book.puzzles[0]));
      const hint = await centerOf(player.page.locator("#hint"));
      for (let taps = 0; taps < 8; taps++) {
        await player.page.mouse.click(...hint);
        if (taps >= 6) await player.wait(5);
      }
      await player.page.mouse.click(...hint);
      deepEqual(await player.texts("#puzzle-name, #result h2"), ["Puzzle 1", "Solved!"]);
    }));

test("a quick drag misses no cell, and does nothing with the Star tool", () =>
  site.visit(DESKTOP, async (player) => {
    const { mouse } = player.page;
    const drag = async (from, to) => {
      await mouse.move(...(await centerOf(player.cell(from))));
      await mouse.down();
      await mouse.move(...(await centerOf(player.cell(to))));
      await mouse.up();
    };
    await player.open(linkTo(book.puzzles[0]));
    await drag(0, 5);
    await player.press("Star");
    await drag(12, 17);
    deepEqual(await player.cellsWith(":not([data-mark='.'])"), [0, 1, 2, 3, 4, 5]);
  }));

test("a challenge is answered by the earned score, despite a replay or a reload", () =>
  site.visit(DESKTOP, async (player) => {
    const [puzzle] = book.puzzles;
    await player.open(linkTo(puzzle));
    await player.tap(...puzzle.answer);
    await player.press("Replay");
    await player.tap(puzzle.wrong);
    await player.open(linkTo(puzzle, "&s=990"), "invitation");
    await player.sees("#invitation-note", "your score of 994 stands");
    await player.press("Start");
    await player.sees("#result", "You won by 4");
    await player.page.reload();
    await player.sees("#result", "You won by 4");
  }));

test("the clock stands behind How to Play, and a long title is set in readable lines", () =>
  site.visit(DESKTOP, async (player) => {
    const { page } = player;
    await player.stopClock();
    await player.open(linkTo(book.puzzles[0]));
    await player.wait(3);
    await player.press("How to Play");
    await player.wait(60);
    match(await page.locator("#board").evaluate((board) => getComputedStyle(board).filter), /blur/);
    await player.press("Close");
    await player.wait(4);
    await player.tap(...book.puzzles[0].answer);
    deepEqual(await player.texts("#time"), ["0:07"]);

    await page.evaluate(() => {
      window.painted = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
        const squeezed = this.measureText(text).width > room;
        if (y <= 124) window.painted.unshift([text.slice(1, -1), this.font, squeezed]);
      };
    });
    await player.press("Challenge a friend");
    await page.locator("#card").waitFor();
    const lines = await page.evaluate(() => window.painted);
    equal(lines.map(([text]) => text).join(" "), TITLE);
    ok(lines.every(([, font, squeezed]) => font.match(/([\d.]+)px/)[1] >= 30 && !squeezed));
  }));

test("a slow or missing file is told of, and so is a browser that is too old", () =>
  site.visit(DESKTOP, async (player) => {
    const { page } = player;
    const held = new Promise((resolve) => page.route("**/puzzles/*", resolve));
    await player.open(book.url, "list");
    await player.press("Puzzle 1");
    await player.sees("#loading", "Loading…");
    await (await held).continue();
    await player.sees("#puzzle-name", "Puzzle 1");
    await page.route("**/edition.js*", (route) => route.abort());
    await page.reload();
    await player.sees("#loading", "could not be loaded");
    await page.addInitScript(() => delete window.HTMLDialogElement);
    await page.reload();
    await player.sees("#loading", "too old");
  }));

test("a class's tiles name the sheet and the puzzle", () => {
  const { url } = site.build("class", `[book]\nseed = s\n[class]\npupils = 2\n${SMALL}\ncount = 2`);
  return site.visit(PHONE, async (player) => {
    await player.open(url, "list");
    equal((await player.texts(".tile"))[2], "Sheet 2, puzzle 1");
  });
});

test("a daily waits for Start, and a returning reader gets past a cache to today's puzzle", () => {
  const { url } = daily("cached", "2027-01-04");
  return site.visit(PHONE, async (player) => {
    await player.stopClock();
    await player.open(url, "invitation");
    await player.open(url, "invitation");
    await player.press("Start");
    await player.sees("#standing", "Scored");

    const today = daily("cached", "2027-02-04").puzzles.at(-1);
    await player.page.goto("about:blank");
    await player.page.clock.setSystemTime(new Date("2027-02-04T08:00"));
    await player.open(`${url}#p=${today.id}`);
    await player.sees("#puzzle-name", "February 4");
  });
});

test("a page left open overnight moves on, and closing yesterday's tab changes nothing", () => {
  const { url, puzzles } = daily("overnight", "2027-01-04");
  return site.visit(DESKTOP, async (player) => {
    await player.stopClock();
    await player.open(url, "invitation");
    const idle = new Player(await player.page.context().newPage(), DESKTOP);
    await idle.open(url, "invitation");
    await player.press("Start");
    await player.tap(puzzles[0].answer[0]);

    daily("overnight", "2027-01-05");
    await player.wait(20 * 3600);
    await idle.sees("#invitation", "January 5");
    await player.sees("#notice", "Today's puzzle is ready");
    await idle.press("Start");
    await idle.sees("#standing", "Scored");
    await player.tap(puzzles[0].answer[1]);
    await player.page.goto("about:blank");
    await idle.open(url);
    await idle.sees("#puzzle-name", "January 5");
  });
});

test("the snippet's frame needs no scrolling at any width, on any screen", () => {
  const snippet = fs.readFileSync(path.join(book.web, "embed.txt"), "utf8");
  fs.writeFileSync(path.join(site.folder, "news.html"), `<body style="margin: 0">${snippet}`);
  return site.visit(DESKTOP, async ({ page }) => {
    await page.goto(`${site.origin}/news.html`);
    const [, frame] = page.frames();
    const fitsAfter = async (selector, shown) => {
      if (selector) await frame.locator(selector).first().dispatchEvent("click");
      await frame.locator(shown).waitFor();
      for (const width of [300, 640, 800, 1100]) {
        await page.setViewportSize({ width, height: 700 });
        await frame.waitForFunction(
          (wanted) =>
            innerWidth === wanted &&
            [...document.querySelectorAll("html, #viewport, .panel, .prose")].every(
              (part) =>
                part.scrollHeight <= part.clientHeight && part.scrollWidth <= part.clientWidth,
            ),
          width,
          { timeout: 10000 },
        );
      }
    };
    await fitsAfter("", "#list");
    await fitsAfter(".group:last-child .tile", "#play");
    await page.setViewportSize({ width: 300, height: 700 });
    await frame.waitForFunction(() => {
      const box = (selector) => document.querySelector(selector).getBoundingClientRect();
      return innerWidth === 300 && box(".advice-card").top >= box("#time").bottom;
    });
    await fitsAfter("#why", "#follow");
    await fitsAfter("[data-action=guide]", "#guide");
  });
});
