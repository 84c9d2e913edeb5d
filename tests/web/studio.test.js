// The studio, as its users meet it.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { DESKTOP, PROGRAM } = require("./browser.js");
const { Studio } = require("./studio.js");

const TABLET = { viewport: { width: 820, height: 1100 }, hasTouch: true, colorScheme: "dark" };
const START = "; Mine\n[book]\ntitle = First\nseed = one\n";
const PUZZLES = "[puzzles Small]\nsize = 6\ncount = 2\n";
const BOOK = `${START}[title]\n[rules]\n${PUZZLES}`;

const studio = new Studio();
before(() => studio.start());
after(() => studio.stop());

const read = (file) => fs.readFileSync(file, "utf8");
const textOf = (pdf) => execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" });
const accessible = async (user) => assert.deepEqual(await user.accessFaults(), []);

function editing(name, layout, use, device = DESKTOP) {
  const { file, url } = studio.write(name, layout);
  return studio.visit(device, async (user) => {
    await user.edit(url);
    const holds = async (pattern) => {
      for (let tries = 0; tries < 200 && !pattern.test(read(file)); tries++)
        await user.page.waitForTimeout(50);
      assert.match(read(file), pattern);
    };
    await use(user, { file, url, holds });
  });
}

test("three clicks give a worksheet, and the project can be renamed and deleted", () =>
  studio.visit(DESKTOP, async (user) => {
    await user.page.goto(studio.url);
    await user.sees("h1", "What will you make?");
    await accessible(user);
    await user.page.locator(".product", { hasText: "Worksheet" }).click();
    await user.sees("h1", "Choose a worksheet");
    await user.sees(".starter", "Slides");
    await user.press("Book");
    await user.sees("h1", "Choose a book");
    assert.ok(!(await user.texts(".starter b")).includes("Slides"));
    await user.press("Worksheet");
    await user.sees("h1", "Choose a worksheet");
    await accessible(user);
    await user.page.locator(".starter").first().click();
    assert.match(textOf(await user.download("Download")), /How to Play/);
    await user.sees("dialog .met", /^class-set\.pdf .* answer keys are below/);
    await accessible(user);
    await user.press("Done", "All projects");
    await user.page.locator(".project > button").click();
    await user.press("Rename");
    await user.box("Name").fill("monday");
    await user.keys("Enter");
    await user.press("Actions for monday");
    await accessible(user);
    await user.press("Delete", "Delete");
    await user.sees(".empty", "Nothing here yet");
  }));

test("a book keeps hostile text as text, and has the bytes that build gives", () =>
  editing("book", BOOK, async (user, { file, holds }) => {
    await user.box("Title").fill("");
    await user.box("Title").pressSequentially("<img src=x> & co", { delay: 60 });
    await holds(/^; Mine\n[^]*title = <img src=x> & co\n/);
    await user.sees("h1", "<img src=x> & co");
    const pdf = await user.download("Download");
    assert.match(textOf(pdf), /<img\ssrc=x>\s&\sco/);
    execFileSync(PROGRAM, ["build", file, "-o", "batch"], { cwd: studio.folder, stdio: "pipe" });
    const built = fs.readFileSync(path.join(studio.folder, "batch/book.pdf"));
    assert.ok(built.equals(fs.readFileSync(pdf)));
  }));

test("a newspaper's panels come singly or as a zip, on a tablet", () =>
  editing(
    "daily",
    `${START}[daily]\nfrom = 2027-01-04\nto = 2027-01-05\n[puzzles]\nsize = 6\n`,
    async (user) => {
      await user.unfold("Dates and panel");
      await accessible(user);
      assert.match(read(await user.download("Download")), /^PK[^]*daily-2027-01-04\.pdf/);
      await user.sees("dialog", "make 2027-01-04 the");
      const link = user.page.locator(".outputs a", { hasText: "daily-2027-01-05.pdf" });
      const [panel] = await Promise.all([user.page.waitForEvent("download"), link.tap()]);
      assert.match(textOf(await panel.path()), /Tuesday/);
      await user.press("Done");
      await user.unfold("Title and author");
      await user.press("New puzzles", "Choose files to download");
      await user.sees("dialog", "Replace what was made before?");
      await accessible(user);
      await user.press("Go on and replace");
      await user.sees("dialog", "Your files are ready");
    },
    TABLET,
  ));

test("a desk gets its own names, a piece for another page and a proof", () =>
  editing(
    "desk",
    `${START}[daily]\nfrom = 2027-01-04\n[output]\nnames = sb{dd}\n[puzzles]\nsize = 6\n`,
    async (user, { holds }) => {
      await user.unfold("Files");
      await user.page.getByText("Proof of the run").click();
      assert.equal(await user.box("File names, typed").inputValue(), "sb{dd}");
      await user.page.getByRole("searchbox").fill("answer runs");
      await user.page.getByRole("radio", { name: "The same day, on another page" }).click();
      await holds(/proof += yes[^]*answer += same day/);
      await user.sees("figcaption", "Answer of");
      await user.sees(".extent", /^1 panel22p9/);
      const zip = read(await user.download("Download"));
      for (const name of ["sb04.pdf", "sb04-solution.pdf", "desk-proof.pdf"])
        assert.ok(zip.includes(name), name);
    },
  ));

test("pasted and uploaded names are shown, and printed", () =>
  editing("class", `${START}[class]\n${PUZZLES}`, async (user) => {
    await user.page.getByRole("searchbox").fill("roster");
    await user.press("Paste names");
    await user.box("Names, one to a line").fill("Zoë Müller\nSeán Kelly");
    await user.press("Use these names");
    await user.sees(".roster", "Seán Kelly");
    await accessible(user);
    const chooser = user.page.waitForEvent("filechooser");
    await user.page.locator("[data-key=roster] .well").click();
    const buffer = Buffer.from("Name,Grade\n<b>Ada</b>,easy\n");
    await (await chooser).setFiles({ name: "list.csv", mimeType: "text/csv", buffer });
    await user.sees(".roster", "<b>Ada</b>");
    assert.match(textOf(await user.download("Download")), /<b>Ada<\/b>/);
  }));

test("a roster's columns are picked by their headings, even when it cannot be read without", () =>
  editing("columns", `${START}[class]\n${PUZZLES}`, async (user, { holds }) => {
    await user.unfold("Pupils");
    const chooser = user.page.waitForEvent("filechooser");
    await user.page.locator("[data-key=roster] .well").click();
    const buffer = Buffer.from("Jina,Ukoo,Mji,Judo\nAda,Obi,Lamu,Beginner\nBo,Li,Moshi,\n");
    await (await chooser).setFiles({ name: "list.csv", mimeType: "text/csv", buffer });
    await user.sees("[data-key=roster] .error", "not clear which columns");
    const list = (name) => user.page.getByRole("combobox", { name, exact: true });
    await list("Column of names").selectOption("Ukoo");
    await list("Column of names, part 2").selectOption("Jina");
    await user.sees(".roster", "Obi Ada");
    await user.sees(".roster", "under 'Judo'");
    await list("Column of levels").selectOption("None");
    await holds(/name_column = Ukoo, Jina\nlevel_column = none/);
    await user.page.locator(".roster small").waitFor({ state: "detached" });
    await accessible(user);
  }));

test("a class list's levels each get a part, and are ticked there", () => {
  fs.writeFileSync(path.join(studio.folder, "sets.csv"), "Name,Level\nAda,10\nBo,Top\nCy,9\n");
  const layout = `${START}[class]\nroster = sets.csv\n${PUZZLES}`;
  return editing("sets", layout, async (user, { file, holds }) => {
    await user.unfold("Pupils");
    await user.sees(".roster .note", "(9, 10, Top)");
    await user.unfold("Small");
    await user.press("Make one for each level");
    await holds(/(size = 6\ncount = 2\nlevels = \w+\n[^]*){3}/);
    assert.deepEqual(read(file).match(/(?<=levels = ).*/g), ["9", "10", "top"]);
    await user.page.locator(".toggle", { hasText: "Top" }).click();
    assert.deepEqual(await user.texts("[data-key=levels] .chips label"), ["9", "10", "Top"]);
    await user.page.getByRole("checkbox", { name: "9", exact: true }).check();
    await holds(/levels = 9, top\n/);
    await accessible(user);
    assert.match(textOf(await user.download("Download")), /Cy[^]*Puzzle 4/);
    assert.deepEqual(await user.texts("dialog .warning"), []);
  });
});

test("levels are typed while there is no class list", () =>
  editing("typed", `${START}[class]\n${PUZZLES}levels = 1-2\n`, async (user, { holds }) => {
    await user.unfold("Small");
    await user.box("A level to add").fill("Core");
    await user.keys("Enter");
    await holds(/levels = 1, 2, core\n/);
    await user.page.getByRole("checkbox", { name: "1", exact: true }).uncheck();
    await holds(/levels = 2, core\n/);
    await user.press("Reset For these levels");
    await holds(/^(?![^]*levels)/);
    assert.deepEqual(await user.texts("[data-key=levels] label:has(:checked)"), []);
  }));

test("one press brings a book's pages and cover, and its named copy has the same puzzles", () =>
  editing("hard", `${BOOK}[page]\nprinter = kdp\nprinter_rules = warn\n[cover]\n`, async (user) => {
    assert.match(read(await user.download("Download")), /^PK[^]*hard-cover\.pdf[^]*hard\.pdf/);
    await user.sees("dialog .met", "hard.pdf and hard-cover.pdf");
    await user.press("Done", "All projects", "Actions for hard", "Copy with the same puzzles");
    await user.box("Name").fill("soft");
    await user.keys("Enter");
    await user.seesPages();
    assert.match(read(await user.download("Download")), /^PK[^]*soft-cover\.pdf/);
    const list = (name) => read(path.join(studio.folder, name));
    assert.equal(list("soft/out/soft.tsv"), list("out/hard.tsv"));
  }));

test("a part is copied and moved, also up to the answers that a layout only implies", () =>
  editing("copied", `${START}[class]\n[rules]\n${PUZZLES}`, async (user, { holds }) => {
    await user.unfold("Small");
    await user.box("Board size").fill("7");
    await user.press("Copy");
    await user.page.locator(".parts .section:nth-child(3) [aria-expanded=true]").waitFor();
    await user.box("Heading").fill("Second");
    await holds(/Small\]\nsize = 7\ncount = 2\n+\[puzzles Second\]\nsize += 7\ncount = 2\n/);
    await user.page.getByRole("button", { name: /^Move Rules/ }).focus();
    await user.keys("ArrowDown", "ArrowDown");
    await holds(/Second[^]*\[rules\]/);
  }));

test("in a small window, a long section opens at its start and fits the form's width", () =>
  editing(
    "small",
    BOOK,
    async (user) => {
      await user.unfold("Look");
      await user.page.locator(".more summary:visible").click();
      await user.unfold("Small");
      const [form, section] = await Promise.all(
        [".form", ".parts .section:has([aria-expanded=true])"].map((selector) =>
          user.page.locator(selector).boundingBox(),
        ),
      );
      assert.ok(section.height > form.height && section.y >= form.y);
      const last = await user.page.getByRole("button", { name: "Open a file" }).boundingBox();
      assert.ok(last.x + last.width <= section.x + section.width);
    },
    { viewport: { width: 1024, height: 600 } },
  ));

test("a fault shows at its field and line over the last good preview, and is undone", () =>
  editing("fault", BOOK, async (user, { file, holds }) => {
    await user.unfold("Small");
    await user.box("Number of puzzles").fill("many");
    await user.sees("[data-key=count] .error", "not a whole number");
    await user.sees(".preview-status", "Last good preview");
    await user.seesPages();
    await accessible(user);
    await user.press("Text");
    await user.sees(".line.error", "count = many");
    await accessible(user);
    await user.keys("Control+z");
    await holds(/count = 2/);
    assert.equal(read(file), BOOK);
    await user.press("Redo");
    await holds(/count = many/);
  }));

test("parts are moved by keyboard and by drag, removed and added", () =>
  editing("parts", BOOK, async (user, { holds }) => {
    const grip = user.page.getByRole("button", { name: /^Move Small/ });
    await grip.focus();
    await user.keys("ArrowUp", "ArrowUp", "ArrowDown");
    await holds(/\[title\]\s+\[puzzles Small\][^]*\[rules\]/);
    await grip.dragTo(user.page.locator(".grip").first(), { targetPosition: { x: 5, y: 2 } });
    await holds(/\[puzzles Small\][^]*\[title\]/);
    await user.unfold("Small");
    await user.press("Remove");
    await holds(/^(?![^]*Small)/);
    await user.press("Add a part");
    await user.page.locator(".menu button", { hasText: /^Puzzles/ }).click();
    await holds(/\[puzzles\]/);
  }));

test("changes from another tab or editor are picked up, and never overwritten", () =>
  editing("both", BOOK, async (user, { file, url, holds }) => {
    const other = await user.page.context().newPage();
    await other.goto(url);
    await other.getByRole("textbox", { name: "Title", exact: true }).fill("Second");
    await user.sees("h1", "Second");
    await other.close();

    await user.page.context().setOffline(true);
    await user.box("Author").fill("Ann");
    await user.box("Title").fill("Typed here");
    await user.sees("#connection", "cannot be reached");
    fs.writeFileSync(file, BOOK.replace("First", "Outside"));
    await user.page.context().setOffline(false);
    await user.sees(".banner", "Typed here");
    await holds(/title = Outside[^]*author = Ann|author = Ann[^]*title = Outside/);
    assert.equal(await user.box("Title").inputValue(), "Typed here");
    await user.press("Keep mine");
    await holds(/title = Typed here/);
  }));

test("a shared studio's door gives a workspace, which can be deleted", async (context) => {
  const shared = new Studio();
  await shared.start("--shared");
  context.after(() => shared.stop());
  await shared.visit(TABLET, async (user) => {
    await user.page.goto(shared.url);
    await user.sees("h1", "Welcome");
    await accessible(user);
    await user.press("Make my workspace");
    assert.match(await user.box("Your link").inputValue(), /\/w\//);
    await accessible(user);
    await user.press("Delete this workspace", "Delete everything");
    await user.sees("h1", "deleted");
  });
});

test("a long book keeps only the pages near the window, and goes to any page", () =>
  editing("long", `${START}[puzzles]\nsize = 6\ncount = 300\nper_page = 1\n`, async (user) => {
    await user.box("Go to page").fill("250");
    await user.keys("Enter");
    await user.sees("figcaption", "puzzle 250");
    await user.seesPages();
    assert.ok((await user.page.locator(".sheet").count()) < 20);
  }));

test("a PDF that is dropped in shows among the pages", () =>
  editing("own", `${START}${PUZZLES}`, async (user, { holds }) => {
    const buffer = fs.readFileSync(await user.download("Download"));
    await user.keys("Escape");
    await user.press("Add a part");
    await user.page.getByText("Your own pages").click();
    await user.sees(".faults li", /^Your own pages.*choose a PDF or a picture\.$/);
    const chooser = user.page.waitForEvent("filechooser");
    await user.page.getByText("Drop a PDF or a picture here").click();
    await (await chooser).setFiles({ name: "extra.pdf", mimeType: "application/pdf", buffer });
    await holds(/\[insert\]\nfile = extra.pdf/);
    await user.sees("figcaption", "extra.pdf");
    await user.seesPages();
  }));

test("a project goes out as a zip, and comes back", () =>
  editing("trip", BOOK.replace("First", "Round trip"), async (user) => {
    await user.press("All projects", "Actions for trip");
    const buffer = fs.readFileSync(await user.download("Export as a zip"));
    const chooser = user.page.waitForEvent("filechooser");
    await user.press("Import a project");
    await (await chooser).setFiles({ name: "back.zip", mimeType: "application/zip", buffer });
    await user.sees(".bar h1", "Round trip");
  }));

test("the printer's checks show what KDP would charge", () =>
  editing(
    "costs",
    `${START}[page]\nprinter = kdp\n[puzzles]\nsize = 5\ncount = 24\nper_page = 1\n`,
    async (user) => {
      await user.page.locator("button.verdict").click();
      await user.sees(".costs", /\$2\.30.*\$4\.60.*second-hand/s);
      await accessible(user);
    },
  ));

test("a theme is chosen by its picture, or dropped in, and brings its mark", () =>
  editing("themed", BOOK, async (user, { holds }) => {
    const { page } = user;
    await user.unfold("Look");
    await page.getByRole("radio", { name: "Queens" }).check();
    await holds(/theme = queens\n/);
    await page.getByRole("radio", { name: "Crown", checked: true }).waitFor();
    const pictures = page.locator(":is(.for-theme, .for-star) label:has(:checked) img");
    await page.locator(".for-theme img:not([src])").first().waitFor({ state: "detached" });
    const widths = await pictures.evaluateAll((all) =>
      Promise.all(all.map((picture) => picture.decode().then(() => picture.naturalWidth))),
    );
    assert.deepEqual(widths.map(Boolean), [true, true, true]);
    await accessible(user);
    const chooser = page.waitForEvent("filechooser");
    await page.locator("[data-key=theme] .well").click();
    const buffer = Buffer.from("[style]\nstar = cat\n");
    await (await chooser).setFiles({ name: "house.ini", mimeType: "text/plain", buffer });
    await holds(/theme = house.theme\n/);
    await page.getByRole("radio", { name: "Cat", checked: true }).waitFor();
    assert.match(textOf(await user.download("Download")), /one cat/i);
  }));

test("a puzzle is swapped from its page, for another or a guest's, and put back", () =>
  editing("swap", START + PUZZLES, async (user, { holds }) => {
    const swap = async (choice) => {
      await user.press("Swap puzzle 2");
      await user.page.getByRole("button", { name: choice }).click();
    };
    await swap("Another like it");
    await holds(/\[swap\]\n2 = another\n/);
    await user.sees(".toggle:has-text('Swapped')", "Swapped puzzles");
    await swap("A guest’s puzzle");
    const made = ["generate", "--size", "6", "--seed", "guest"];
    await user.page.locator("dialog textarea").fill(String(execFileSync(PROGRAM, made)));
    await user.page.locator("dialog").getByLabel("Author").fill("Ann Setter");
    await accessible(user);
    await user.press("Use this puzzle");
    await holds(/2 = guest-2.txt\n2 author = Ann Setter\n/);
    assert.match(textOf(await user.download("Download")), /By Ann Setter/);
    await user.press("Done");
    await swap("Put the original back");
    await holds(/^(?![^]*swap)/);
  }));

test("pictures are picked from a gallery, drawn beside a sample, and swapped in", () =>
  editing("motifs", START + PUZZLES.replace("6", "8\ngrade = easy"), async (user, { holds }) => {
    const { page } = user;
    const cell = (row, column) => page.getByLabel(`Row ${row}, column ${column}`, { exact: true });
    await user.unfold("Small");
    await user.press("Choose", "All or none of christmas");
    await page.getByRole("checkbox", { name: "Owl" }).click();
    await user.press("Use these pictures");
    await holds(/picture = christmas, owl\n/);
    await user.press("Choose", "All or none of christmas", "Use these pictures");
    await holds(/picture = owl\n/);
    await user.press("Draw");
    await cell(3, 3).click();
    await user.sees(".sketch-status .message", /piece of 1 cell at row 3, column 3/);
    await cell(3, 4).hover();
    await page.mouse.down();
    await cell(4, 4).hover();
    await page.mouse.up();
    await user.keys("ArrowRight", "Space");
    await page.locator(".sample-puzzle:not([aria-busy]) svg").waitFor();
    assert.equal(await page.locator(".pad :checked").count(), 4);
    await accessible(user);
    await user.box("Name").fill("hook");
    await user.press("Use this picture");
    await holds(/picture = owl, hook.txt\n/);
    assert.match(read(path.join(studio.folder, "hook.txt")), /^(\.{8}\n){2}\.\.###\.{3}\n/);
    await user.press("Redraw Hook", "Use this picture");
    await holds(/picture = owl, Hook(\.2)?.txt\n/);
    await user.press("Swap puzzle 1");
    await page.getByRole("button", { name: "One with a picture" }).click();
    await page.getByRole("checkbox", { name: "Heart" }).click();
    await user.press("Use this picture");
    await holds(/\[swap\]\n1 picture = heart\n/);
    await user.sees(".toggle:has-text('Swapped')", "Swapped puzzles");
  }));

test("next week's set has new puzzles, and last week's can be had again", () =>
  editing("weekly", `${START}[class]\npupils = 2\nset = week 9\n${PUZZLES}`, async (user, file) => {
    const sheets = async () => {
      const text = textOf(await user.download("Download"));
      await user.press("Done");
      return text.match(/Sheet \S+\s+·\s+week \d+/g);
    };
    const ninth = await sheets();
    await user.press("Next week’s set");
    await file.holds(/set = week 10\n/);
    const tenth = await sheets();
    assert.match(tenth[1], /^Sheet 2-.*week 10$/);
    assert.notEqual(tenth[0].split(/\s/)[1], ninth[0].split(/\s/)[1]);
    await user.unfold("Pupils");
    await accessible(user);
    await user.box("Name of this set").fill("week 9");
    await file.holds(/set = week 9\n/);
    assert.deepEqual(await sheets(), ninth);
  }));
