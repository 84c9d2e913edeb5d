// Messages about the layout: one at its place, and the summary that leads to each.
import { button, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { counted, sentence, withoutKey } from "./wording.js";

/** @typedef {import("./contract.js").Message} Message */

const SEVERITIES = /** @type {const} */ (["error", "warning", "note"]);
const NOUNS = { error: "fault", warning: "warning", note: "note" };

/** @param {Message["severity"] | "met"} tone @param {string} text */
export const iconLine = (tone, text) => h("p", `message ${tone}`, icon(tone), h("span", "", text));

/** @param {Pick<Message, "severity" | "text">} message */
export const messageLine = ({ severity, text }) => iconLine(severity, sentence(text));

/** @param {Message[]} messages */
export const worstOf = (messages) =>
  SEVERITIES.find((severity) => messages.some((message) => message.severity === severity));

/**
 * @param {import("./project.js").Project} project
 * @param {(message: Message) => string} placeOf @param {(message: Message) => void} goTo
 */
export function faultSummary(project, placeOf, goTo) {
  const count = h("span", { role: "status" });
  const list = h("ul");
  const element = h("details", { hidden: true }, h("summary", "", count, icon("up")), list);

  /** @param {Message} message */
  function row(message) {
    const place = placeOf(message);
    const where = [message.file, message.line && `line ${message.line}`].filter(Boolean).join(", ");
    const text = place ? withoutKey(message) : sentence(message.text);
    const link = h(
      "button",
      { type: "button", class: `message ${message.severity}` },
      icon(message.severity),
      h("span", "", h("b", "", place || where), text),
    );
    link.addEventListener("click", () => goTo(message));
    const { label = "", edits = [] } = message.fix ?? {};
    const mend = () => edits.forEach((edit) => project.change({ edit, label }));
    return h("li", "", link, label && button(label, mend, { look: "fix" }));
  }

  let shown = "[]";
  project.addEventListener("messages", () => {
    const { messages } = project;
    if (shown === (shown = JSON.stringify(messages))) return;
    const groups = SEVERITIES.map((severity) => messages.filter((m) => m.severity === severity));
    const worst = worstOf(messages);
    if (!element.classList.contains(worst ?? "")) element.open = worst === "error";
    element.className = `faults ${worst}`;
    element.hidden = !worst;
    count.textContent = groups
      .filter((group) => group.length)
      .map((group) => counted(group.length, NOUNS[group[0].severity]))
      .join(", ");
    fill(list, ...groups.flat().map(row));
  });
  return element;
}
