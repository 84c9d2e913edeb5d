// Controls that offer choices.
import { h } from "./dom.js";
import { textBox } from "./typing.js";
import { capitalized } from "./wording.js";

/** @typedef {import("./controls.js").Maker} Maker */

const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const MOST_SEGMENT_LETTERS = 34; // more than fit in one row become chips, which wrap
const NOTHING = "none"; // among several choices, this one stands alone
const OTHER = "[other]";

/** @type {Maker} */
export function switchControl(_field, { id, set }) {
  const element = h("input", { id, type: "checkbox", role: "switch" });
  element.addEventListener("change", () => set(element.checked ? "yes" : "no"));
  return { element, show: ({ effective }) => void (element.checked = effective === "yes") };
}

/** Spells out a list such as "mon-wed, sat". @param {string} text @param {string[]} names */
function namesIn(text, names) {
  return text
    .toLowerCase()
    .split(/\s*,\s*/)
    .flatMap((item) => {
      const [first, last] = item.split("-").map((name) => names.indexOf(name));
      if (names.includes(item) || !(first >= 0 && last >= 0)) return [item];
      return [...names, ...names].slice(first, last + 1 + (last < first ? names.length : 0));
    });
}

/** @type {Maker} */
export function chips(field, { id, labelId, set }) {
  const choices = field.choices ?? [];
  const isSeveral = ["choices", "weekdays", "levels"].includes(field.type);
  const type = isSeveral ? "checkbox" : "radio";
  const inputs = choices.map(({ name }) => h("input", { type, name: id, value: name }));
  const labels = choices.map(({ label }, at) => h("label", "", inputs[at], h("span", "", label)));
  const isShort = choices.map(({ label }) => label).join("  ").length <= MOST_SEGMENT_LETTERS;
  const look = !isSeveral && isShort ? "segments" : "chips";
  const role = isSeveral ? "group" : "radiogroup";
  const usual = h("span", "usual");
  const element = h("div", { id, class: look, role, "aria-labelledby": labelId }, ...labels, usual);
  for (const input of inputs)
    input.addEventListener("change", () => {
      for (const other of inputs)
        if (other !== input && [input.value, other.value].includes(NOTHING)) other.checked = false;
      const chosen = inputs.filter(({ checked }) => checked).map(({ value }) => value);
      set(chosen.join(", ") || null);
    });
  return {
    element,
    show({ value, effective, placeholder, choices = [] }) {
      const names = choices.map(({ name }) => name);
      const written = namesIn(value ?? "", names);
      const isPlain = written.every((name) => names.includes(name));
      const chosen = isPlain ? written : namesIn(effective ?? "", names);
      inputs.forEach((input, at) => {
        input.checked = chosen.includes(input.value);
        // One that is chosen stays within reach, so that it can be taken off.
        input.disabled = choices[at].offered === false && !input.checked;
        labels[at].title = choices[at].offered === false ? "Not offered with these settings" : "";
      });
      const isUnsaid = value === null && placeholder && !inputs.some(({ checked }) => checked);
      usual.textContent = isUnsaid ? `With none chosen: ${placeholder}` : "";
    },
  };
}

/** @type {Maker} */
export function weekdays(field, binding) {
  const choices = DAYS.map((name) => ({ name, label: capitalized(name) }));
  const { element, show } = chips({ ...field, choices }, binding);
  return { element, show: (latest) => show({ ...latest, choices }) };
}

/** A list of the usual values, and a box for any other. @type {Maker} */
export function listOrBox(field, binding) {
  const suggestions = field.suggestions ?? [];
  const box = textBox(field, { ...binding, id: `${binding.id}-other` });
  box.element.ariaLabel = `${field.label}, typed`;
  const options = suggestions.map(({ name, label }) => new Option(label, name));
  const list = h("select", { id: binding.id }, ...options, new Option("Custom", OTHER));
  let isCustom = false;
  list.addEventListener("change", () => {
    isCustom = list.value === OTHER;
    box.element.hidden = !isCustom;
    if (!isCustom) box.enter(list.value);
  });
  return {
    element: h("div", "row", list, box.element),
    show(latest) {
      box.show(latest);
      if (box.element.matches(":focus") || isCustom) return;
      const current = (latest.value ?? latest.effective ?? "").toLowerCase();
      box.element.hidden = suggestions.some(({ name }) => name === current);
      list.value = box.element.hidden ? current : OTHER;
    },
  };
}

/** @type {Maker} */
export function colorPicker(field, { id, labelId, set }) {
  const suggestions = field.suggestions ?? [];
  const swatches = suggestions.map(({ name, label, color }) => {
    const input = h("input", {
      type: "radio",
      name: id,
      value: name,
      "aria-label": label,
      title: label,
    });
    input.style.backgroundColor = color ?? name;
    input.addEventListener("change", () => set(name));
    return input;
  });
  const other = h("input", {
    type: "color",
    "aria-label": "Another color",
    title: "Another color",
  });
  other.addEventListener("input", () => set(other.value, true));
  return {
    element: h(
      "div",
      { id, class: "swatches", role: "group", "aria-labelledby": labelId },
      ...swatches,
      other,
    ),
    show({ value, effective }) {
      const current = [value, effective].map((text) => text?.toLowerCase());
      const at = suggestions.findIndex(
        ({ name, color }) => current.includes(name) || (color && current.includes(color)),
      );
      swatches.forEach((swatch, index) => (swatch.checked = index === at));
      const hex = [suggestions[at]?.color, ...current].find((text) =>
        /^#[\da-f]{6}$/i.test(text ?? ""),
      );
      if (hex) other.value = hex;
      other.classList.toggle("chosen", at < 0 && !!hex);
    },
  };
}
