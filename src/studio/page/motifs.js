// The control for pictures in the regions: those chosen, a gallery, and a way to draw one.
import { request } from "./api.js";
import { ask, attempt } from "./dialogs.js";
import { button, chooseFiles, fill, h, iconButton, takeDrops } from "./dom.js";
import { icon } from "./icons.js";
import { silhouette, sketch } from "./sketch.js";
import { capitalized } from "./wording.js";

/** @typedef {{name: string, label: string, set: string, drawings: {rows: string[]}[]}} Bundled */

/** @type {Bundled[]} */
let bundled = [];

async function loadBundled() {
  if (!bundled.length) bundled = (await request("GET", "api/pictures")).pictures;
}

const setNames = () => [...new Set(bundled.map(({ set }) => set))];

/** @param {string} name */
const membersOf = (name) => bundled.filter(({ set }) => set === name).map(({ name }) => name);

/** @param {string} name */
const bundledAs = (name) => bundled.find((picture) => picture.name === name);

/** The key's names, with sets spelled out. @param {string | null} value */
function namesIn(value) {
  const written = (value?.match(/\s*"[^"\n]*"|[^,;\n]+/g) ?? []).map((name) => name.trim());
  return written.filter(Boolean).flatMap((name) => {
    const plain = name.toLowerCase().replace(/[ _]/g, "-");
    if (setNames().includes(plain)) return membersOf(plain);
    return bundledAs(plain) ? plain : name;
  });
}

/** The key's value, in which a whole set goes by its name. @param {string[]} names */
function valueOf(names) {
  let text = `, ${names.join(", ")},`;
  for (const set of setNames()) text = text.replace(`, ${membersOf(set).join(", ")},`, `, ${set},`);
  return text.slice(2, -1) || null;
}

/** @param {string} name */
const labelOf = (name) =>
  bundledAs(name)?.label ?? capitalized(name.replace(/^"|^.*\/|(\.\d+)?\.[^./]*$/g, ""));

/** The largest drawing that fits the board, or else the smallest. @param {Bundled} picture @param {number} size */
const rowsFor = ({ drawings }, size) =>
  (drawings.filter(({ rows }) => rows.length <= size).at(-1) ?? drawings[0]).rows;

/**
 * Resolves to the names, which keep the order in which they were picked; or to null.
 * @param {string[]} names @param {number} size
 */
export async function pickBundled(names, size, isSeveral = true) {
  await loadBundled();
  let picked = [...names];
  /** @type {HTMLInputElement[]} */
  const inputs = [];

  /** @param {string[]} some @param {boolean} isWanted */
  function pick(some, isWanted) {
    const kept = picked.filter((name) => isSeveral && !some.includes(name));
    picked = [...kept, ...(isWanted ? some : [])];
    for (const input of inputs) input.checked = picked.includes(input.value);
  }

  /** @param {Bundled} picture */
  function tile(picture) {
    const checked = picked.includes(picture.name);
    const input = h("input", { type: "checkbox", value: picture.name, checked });
    input.addEventListener("change", () => pick([picture.name], input.checked));
    inputs.push(input);
    const sample = h("span", "sample", silhouette(rowsFor(picture, size)));
    return h("label", "", input, sample, h("span", "", picture.label));
  }

  const groups = setNames().map((set) => {
    const members = membersOf(set);
    const toggle = () => pick(members, !members.every((name) => picked.includes(name)));
    const all = button("All or none", toggle, { look: "link" });
    all.ariaLabel = `All or none of ${set}`;
    const tiles = bundled.filter((picture) => picture.set === set).map(tile);
    return h(
      "div",
      { role: "group", "aria-label": capitalized(set) },
      h("header", "", h("h3", "", capitalized(set)), isSeveral && all),
      h("div", "tiles of-motifs", ...tiles),
    );
  });
  const least = rowsFor(bundled[0], size).length;
  const help =
    least > size
      ? `These need a grid of ${least} or more.`
      : isSeveral && "The puzzles take them in turn.";
  const content = [h("p", "help", help), h("div", "motif-sets", ...groups)];
  const [title, action] = isSeveral
    ? ["Choose pictures", "Use these pictures"]
    : ["Choose a picture", "Use this picture"];
  return (await ask(title, action, content)) ? picked : null;
}

/** @type {import("./controls.js").Maker} */
export function motifPicker(field, { id, labelId, set, project }) {
  let [latest, shown] = [field, ""];
  const board = () => /** @type {import("./contract.js").Board} */ (latest.board);
  const names = () => namesIn(latest.value);

  /** @param {string[]} chosen */
  function choose(chosen) {
    latest = { ...latest, value: valueOf(chosen), drawings: [] };
    set(latest.value);
    paint();
  }

  /** An earlier drawing is kept for undo, and a number after a dot stays out of captions. @param {string} stem */
  async function unusedName(stem) {
    const files = await project.files();
    let name = `${stem}.txt`;
    for (let n = 2; files.some((file) => file.name === name); n++) name = `${stem}.${n}.txt`;
    return name;
  }

  /** @param {number} at Its place among the names. @param {string[]} [rows] */
  async function draw(at, rows) {
    const drawn = await sketch(project, board(), rows, rows && labelOf(names()[at]));
    if (!drawn) return;
    const chosen = names();
    chosen[at] = await project.upload(new File([drawn.text], await unusedName(drawn.name)));
    choose(chosen);
  }

  /** @param {string} name @param {number} at */
  function chosenTile(name, at) {
    const rows = latest.drawings?.[at]?.rows;
    const picture = bundledAs(name);
    const seen = rows ?? (picture && rowsFor(picture, board().size));
    const redraw = h(
      "button",
      { type: "button", class: "sample", "aria-label": `Redraw ${labelOf(name)}`, disabled: !rows },
      seen ? silhouette(seen) : icon("file"),
    );
    redraw.addEventListener("click", () => attempt(() => draw(at, rows)));
    const drop = () => (choose(names().filter((_, other) => other !== at)), gallery.focus());
    const remove = iconButton("close", `Stop using ${labelOf(name)}`, drop);
    return h("li", "", redraw, h("span", "", labelOf(name)), remove);
  }

  function paint() {
    const state = JSON.stringify([names(), latest.drawings, board().size]);
    if (shown !== (shown = state)) fill(list, ...names().map(chosenTile));
  }

  async function browse() {
    const picked = await pickBundled(names(), board().size);
    if (picked) choose(picked);
  }

  /** @param {File[]} files */
  const takeFiles = (files) =>
    attempt(async () => {
      for (const file of files) choose([...names(), await project.upload(file)]);
    });

  const list = h("ul", "tiles of-motifs chosen");
  const gallery = button("Choose", () => attempt(browse), { icon: "search" });
  const actions = h(
    "div",
    "row shares",
    gallery,
    button("Draw", () => attempt(() => draw(names().length)), { icon: "pencil" }),
    button("Open a file", () => chooseFiles(".txt,.csv", takeFiles, true), { icon: "upload" }),
  );
  const attributes = { id, class: "stack", role: "group", "aria-labelledby": labelId };
  const element = h("div", attributes, list, actions);
  takeDrops(element, takeFiles);
  return {
    element,
    show(now) {
      latest = now;
      if (bundled.length || !now.value) paint();
      else loadBundled().then(paint, paint);
    },
  };
}
