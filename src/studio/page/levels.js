// The control for a section's levels: those of the class list to tick, and a box for any other.
import { button, fill, h } from "./dom.js";
import { chips } from "./picking.js";

/** As the layout compares them. @param {string | null} text */
const levelsIn = (text) =>
  (text ?? "")
    .split(/[,;\n]/)
    .map((level) => level.trim().replace(/\s+/g, " ").toLowerCase())
    .filter(Boolean);

/** @param {import("./contract.js").Field | undefined} field */
const listedLevels = (field) =>
  [...(field?.suggestions ?? [])].sort((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  );

/** Those of the class list, while it has several and they make no difference. @param {import("./project.js").Project} project */
export function idleLevels({ form }) {
  const fields = form?.sections.flatMap(({ fields }) =>
    fields.filter(({ type }) => type === "levels"),
  );
  const isInUse =
    fields?.some(({ value }) => value) || form?.roster?.pupils.some(({ grade }) => grade);
  const levels = listedLevels(fields?.[0]);
  return isInUse || levels.length < 2 ? [] : levels;
}

/** @type {import("./controls.js").Maker} */
export function levelPicker(field, binding) {
  const choices = listedLevels(field);
  const hasList = choices.length > 0;
  /** @type {string[]} */
  let chosen = [];
  let ticks = newTicks();
  const holder = h("div", "", ticks.element);

  function newTicks() {
    return chips({ ...field, choices }, { ...binding, set: choose });
  }

  /** @param {string | null} levels */
  function choose(levels) {
    binding.set(levels);
    paint(levels);
  }

  /** A level that is taken off stays on offer, so that it can be put back. @param {string | null} levels */
  function paint(levels) {
    chosen = [...new Set(levelsIn(levels))];
    const unlisted = chosen.filter((level) => !choices.some(({ name }) => name === level));
    choices.push(...unlisted.map((name) => ({ name, label: name })));
    if (unlisted.length) fill(holder, (ticks = newTicks()).element);
    ticks.show({ ...field, choices, value: chosen.join(", ") || null, effective: null });
  }

  const box = h("input", {
    type: "text",
    "aria-label": "A level to add",
    placeholder: hasList ? "Another level" : "A level, such as 2 or core",
  });
  function add() {
    const typed = levelsIn(box.value);
    box.value = "";
    if (typed.length) choose([...new Set([...chosen, ...typed])].join(", "));
  }
  // Leaving the box adds what is in it, as every other box saves what is typed.
  box.addEventListener("change", add);
  const adder = button("Add level", () => (add(), box.focus()), { icon: "plus" });
  return {
    element: h("div", "stack", holder, h("div", "row", box, adder)),
    show: ({ value, effective }) => paint(value && effective),
  };
}
