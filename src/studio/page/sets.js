// The step from a class's set to next week's.
import { toast } from "./dialogs.js";
import { button } from "./dom.js";

const WEEK_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

/** Sheets made without a set were the first week's. @param {string} name */
function nextSet(name) {
  const date = /\d{4}-\d\d-\d\d/.exec(name)?.[0];
  const time = Date.parse(date ?? "") + WEEK_MILLISECONDS;
  if (date && time) return name.replace(date, new Date(time).toISOString().slice(0, date.length));
  // The last number counts, but not a year.
  const numbers = [...name.matchAll(/\d+/g)].reverse();
  const found = numbers.find(([digits]) => digits.length < 4);
  if (!found) return `${name || "week"} 2`;
  const [digits] = found;
  const next = String(Number(digits) + 1).padStart(digits.length, "0");
  return name.slice(0, found.index) + next + name.slice((found.index ?? 0) + digits.length);
}

/** Shown for a class only. @param {import("./project.js").Project} project */
export function nextSetButton(project) {
  const section = { kind: "class", ordinal: 1 };
  const field = () => project.fieldsOf(section.kind).find(({ key }) => key === "set");
  function step() {
    const value = nextSet(field()?.value?.trim() ?? "");
    project.change({ edit: { op: "set", section, key: "set", value }, label: "Next week’s set" });
    toast(`This is now “${value}”, with new puzzles and files of its own.`);
  }
  const element = button("Next week’s set", step, { look: "next-set", icon: "plus" });
  element.hidden = true;
  project.addEventListener("form", () => (element.hidden = !field()));
  return element;
}
