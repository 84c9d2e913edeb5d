// Controls for keys that name files: a well to drop them in, and those that are already there.
import { ask, attempt } from "./dialogs.js";
import { button, chooseFiles, fill, h, iconButton, takeDrops } from "./dom.js";
import { iconLine } from "./faults.js";
import { icon } from "./icons.js";
import { idleLevels } from "./levels.js";
import { textBox } from "./typing.js";
import { capitalized, counted, sentence } from "./wording.js";

/** @typedef {import("./controls.js").Maker} Maker */

/** @type {Record<string, string>} */
const NOUNS = {
  picture: "a picture",
  pages: "a PDF or a picture",
  font: "a font file",
  roster: "a class list",
  puzzles: "a file of puzzles",
  text: "a text file",
  theme: "a theme of your own",
  language: "a language file",
};

/** @param {(files: File[]) => unknown} upload */
async function pasteNames(upload) {
  const box = h("textarea", { rows: 10, required: true, spellcheck: "false" });
  const content = [
    h("label", "stacked", "Names, one to a line", box),
    h("p", "help", "Columns copied from a spreadsheet work too, with or without their headings."),
  ];
  if (await ask("Paste names", "Use these names", content))
    upload([new File([`${box.value}\n`], "names.txt")]);
}

/** @param {import("./contract.js").Roster} roster @param {string[]} levels Those not in use. */
function rosterView({ pupils, note }, levels) {
  const advice = `For puzzles by level (${levels.join(", ")}), open a part with puzzles below, and press “Make one for each level”.`;
  const rows = pupils.map(({ name, grade }) =>
    h("li", "", h("span", "", h("bdi", "", name), grade && h("small", "", capitalized(grade)))),
  );
  return [
    h("b", "", counted(pupils.length, "pupil")),
    note && h("p", "help", sentence(note)),
    levels.length > 0 && iconLine("note", advice),
    h("ol", { tabindex: 0, "aria-label": "Pupils" }, ...rows),
  ];
}

/** @type {Maker} */
export function fileWell(field, { id, labelId, set, project }) {
  const isSeveral = field.type === "paths";
  const isRoster = field.file === "roster";
  const isDrawing = field.type === "bundled" && field.file === "picture";
  const noun = isDrawing ? "your own SVG" : (NOUNS[field.file ?? ""] ?? "a file");
  /** @type {string[]} */
  let names = [];
  /** @type {string | undefined} */
  let shown;

  /** @param {string[]} chosen */
  function choose(chosen) {
    names = isSeveral ? [...new Set(chosen)] : chosen.slice(-1);
    set(names.join("\n") || null);
    paint();
  }

  /** @param {File[]} files */
  async function upload(files) {
    well.ariaBusy = "true";
    await attempt(async () => {
      for (const file of isSeveral ? files : files.slice(0, 1)) {
        // Even with a fault in it, it is then never taken for a project.
        const isIni = field.file === "theme" || field.file === "language";
        const name = isIni ? file.name.replace(/\.ini$/i, `.${field.file}`) : file.name;
        choose([...names, await project.upload(file, name)]);
      }
    });
    well.ariaBusy = null;
  }

  async function listOthers() {
    const files = await project.files().catch(() => []);
    const uses = field.file === "pages" ? ["pages", "picture"] : [field.file];
    const unused = files.filter(
      ({ name, use }) => use && uses.includes(use) && !names.includes(name),
    );
    const options = unused.map(({ name }) => new Option(name, name));
    fill(others, new Option("Or use a file that is already here", ""), ...options);
    others.hidden = !unused.length;
  }

  function paint() {
    if (shown === (shown = names.join("\n"))) return;
    const rows = names.map((name) => {
      const drop = () => (choose(names.filter((other) => other !== name)), well.focus());
      return h(
        "li",
        "",
        icon("file"),
        h("span", "", name),
        iconButton("close", `Stop using ${name}`, drop),
      );
    });
    fill(used, ...rows);
    listOthers();
  }

  const browse = () => chooseFiles("", upload, isSeveral);
  const well = button(`Drop ${noun} here, or choose one`, browse, { look: "well", icon: "upload" });
  well.id = id;
  const used = h("ul", "used");
  const others = h("select", { hidden: true, "aria-label": `${field.label}: files already here` });
  others.addEventListener("change", () => (choose([...names, others.value]), well.focus()));
  const roster = h("div", "roster");
  const paste = isRoster && button("Paste names", () => pasteNames(upload), { icon: "copy" });
  const element = h(
    "div",
    { class: "stack", role: "group", "aria-labelledby": labelId },
    used,
    roster,
    well,
    paste,
    others,
  );
  takeDrops(element, upload);
  let shownRoster = "";
  return {
    element,
    show({ value }) {
      names = !value
        ? []
        : isSeveral
          ? value.split(value.includes("\n") ? "\n" : /\s*,\s*/)
          : [value];
      paint();
      const read = isRoster && value ? (project.form?.roster ?? null) : null;
      const levels = read ? idleLevels(project).map(({ label }) => label) : [];
      if (shownRoster !== (shownRoster = JSON.stringify([read, levels])))
        fill(roster, ...(read ? rosterView(read, levels) : []));
    },
  };
}

/** A family is picked or typed, and a file is dropped. @type {Maker} */
export function fontWell(field, binding) {
  const box = textBox(field, binding);
  const set = (/** @type {string | null} */ name) => box.enter(name ?? "");
  const well = fileWell(field, { ...binding, id: `${binding.id}-file`, set });
  const families = (field.suggestions ?? []).map(({ name }) => new Option(name));
  const list = h("datalist", { id: `${binding.id}-families` }, ...families);
  box.element.setAttribute("list", list.id);
  return {
    element: h("div", "stack font", box.element, list, well.element),
    show(latest) {
      box.show(latest);
      well.show({ ...latest, value: null });
    },
  };
}
