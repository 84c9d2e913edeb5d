// The button on each puzzle of the preview, which changes that puzzle alone.
import { ask, openMenu, toast } from "./dialogs.js";
import { button, chooseFiles, fill, h, setPixels, takeDrops } from "./dom.js";
import { pickBundled } from "./motifs.js";

/** @typedef {import("./contract.js").Puzzle} Puzzle */
/** @typedef {import("./project.js").Project} Project */

const SWAP = { kind: "swap", ordinal: 1 };
const SMALLEST_GRID_PIXELS = 60;

/** @param {Project} project @returns {Map<string, string | null>} */
const linesOf = (project) =>
  new Map(project.fieldsOf(SWAP.kind).map(({ key, value }) => [key, value]));

/** @param {Puzzle} puzzle */
const nameOf = ({ swapKey, number, copy }) =>
  swapKey === String(number)
    ? `puzzle ${number}`
    : `${swapKey === copy ? "the puzzle" : `puzzle ${number}`} of ${copy}`;

/**
 * Writes the puzzle's lines: what takes its place, its title, its author and its picture.
 * @param {Project} project @param {Puzzle} puzzle @param {string[]} values
 */
function write(project, { swapKey }, ...values) {
  const keys = [swapKey, `${swapKey} title`, `${swapKey} author`, `${swapKey} picture`];
  const edits = keys.map((key, at) =>
    values[at]
      ? { op: "set", section: SWAP, key, value: values[at] }
      : { op: "unset", section: SWAP, key },
  );
  const isLast = !values.length && [...linesOf(project).keys()].every((key) => keys.includes(key));
  project.change({ edits: isLast ? [{ op: "remove", section: SWAP }] : edits, label: "The swap" });
}

/** @param {Project} project @param {Puzzle} puzzle */
function takeAnother(project, puzzle) {
  const lines = linesOf(project);
  const picture = lines.get(`${puzzle.swapKey} picture`) ?? "";
  const tried = /^another\s*(\d*)$/i.exec(lines.get(puzzle.swapKey) ?? (picture && "another"));
  const next = tried ? `another ${Number(tried[1] || 1) + 1}` : "another";
  write(project, puzzle, next, "", "", picture);
  toast(`Changed ${nameOf(puzzle)} and its answer. Undo brings it back.`);
}

/** @param {Project} project @param {Puzzle} puzzle */
async function takePicture(project, puzzle) {
  const [picture] = (await pickBundled([], puzzle.size, false)) ?? [];
  if (picture) write(project, puzzle, "", "", "", picture);
}

/** @param {Project} project @param {Puzzle} puzzle */
async function takeGuest(project, puzzle) {
  const lines = linesOf(project);
  const written = lines.get(puzzle.swapKey) ?? "";
  const was = /^another\s*\d*$/i.test(written) ? "" : written;
  const box = h("textarea", { rows: 5, required: true, spellcheck: "false" }, was);
  const [title, author] = ["title", "author"].map((word) =>
    h("input", { type: "text", maxlength: 60, value: lines.get(`${puzzle.swapKey} ${word}`) }),
  );
  /** @type {File | undefined} */
  let file;
  const take = (/** @type {File[]} */ files) => (box.value = (file = files[0])?.name ?? "");
  const well = button("Or drop its file here, or choose one", () => chooseFiles("", take), {
    look: "well",
    icon: "upload",
  });
  takeDrops(well, take);
  const content = [
    h("label", "stacked", "The puzzle: its link, or its grid of letters", box),
    well,
    h("label", "stacked", "Title, if it has one", title),
    h("label", "stacked", "Author", author),
  ];
  if (!(await ask("A guest’s puzzle", "Use this puzzle", content))) return;
  let source = box.value.trim();
  if (source !== was && !/^https?:\S+$/.test(source)) {
    if (source !== file?.name) file = new File([`${source}\n`], `guest-${puzzle.swapKey}.txt`);
    source = await project.upload(file);
  }
  write(project, puzzle, source, title.value.trim(), author.value.trim());
}

/** @param {Project} project @param {Puzzle} puzzle @param {HTMLElement} opener */
function offer(project, puzzle, opener) {
  const sheets = project.plan?.puzzles.filter(({ swapKey }) => swapKey === puzzle.swapKey) ?? [];
  const reach = sheets.length > 1 ? "On every sheet." : "Nothing else moves.";
  const items = [
    {
      label: "Another like it",
      icon: "shuffle",
      help: `The same grade, and about as hard. ${reach}`,
      act: () => takeAnother(project, puzzle),
    },
    {
      label: "One with a picture",
      icon: "search",
      help: "The same grade, with a picture in its regions.",
      act: () => takePicture(project, puzzle),
    },
    {
      label: "A guest’s puzzle",
      icon: "pencil",
      help: "From a link or a file, with its title and author.",
      act: () => takeGuest(project, puzzle),
    },
  ];
  const back = { label: "Put the original back", icon: "undo", act: () => write(project, puzzle) };
  const isSwapped = ["", " picture"].some((end) => linesOf(project).has(puzzle.swapKey + end));
  openMenu(opener, `Swap ${nameOf(puzzle)}`, isSwapped ? [...items, back] : items);
}

/** The buttons of one page. Each outlives a new plan, so that it keeps the focus. */
export class SwapButtons {
  element = h("div", "swaps");
  /** @type {Puzzle[]} */ puzzles = [];

  /** @param {Project} project */
  constructor(project) {
    this.project = project;
  }

  /** @param {import("./spreads.js").Spot} spot @param {number} scale Pixels to a point. */
  place({ document, page }, scale) {
    this.puzzles = (this.project.plan?.puzzles ?? []).filter(
      (puzzle) =>
        puzzle.document === document &&
        puzzle.page === page &&
        (puzzle.grid?.[2] ?? 0) * scale >= SMALLEST_GRID_PIXELS,
    );
    if (this.puzzles.length !== this.element.childElementCount)
      fill(this.element, ...this.puzzles.map((_, at) => this.newButton(at)));
    this.puzzles.forEach((puzzle, at) => {
      const area = /** @type {HTMLElement} */ (this.element.children[at]);
      const [left, top, side] = (puzzle.grid ?? []).map((points) => points * scale);
      setPixels(area, { left, top, width: side, height: side });
      area.firstElementChild?.setAttribute("aria-label", `Swap ${nameOf(puzzle)}`);
    });
  }

  /** @param {number} at */
  newButton(at) {
    const opener = button("Swap", () => offer(this.project, this.puzzles[at], opener), {
      icon: "shuffle",
    });
    return h("div", "swap", opener);
  }
}
