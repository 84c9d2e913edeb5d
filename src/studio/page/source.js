// The layout as text. A copy beneath the box carries the line numbers, colors and faults.
import { fill, h } from "./dom.js";
import { messageLine, worstOf } from "./faults.js";

const SAVE_DELAY_MILLISECONDS = 300;

/** @param {string} line */
function colored(line) {
  if (/^\s*[;#]/.test(line)) return [h("span", "comment", line)];
  if (/^\s*\[/.test(line)) return [h("span", "heading", line)];
  const key = /^[\w -]+(?==)/.exec(line)?.[0] ?? "";
  return [h("span", "key", key), line.slice(key.length)];
}

export class SourceView {
  /** @param {import("./project.js").Project} project */
  constructor(project) {
    this.project = project;
    this.box = h("textarea", {
      "aria-label": "The layout as text",
      spellcheck: "false",
      autocapitalize: "off",
    });
    this.lines = h("div", { class: "lines", "aria-hidden": "true" });
    this.element = h("div", "source", h("div", "listing", this.lines, this.box));
    this.box.addEventListener("input", () => {
      const change = { text: this.box.value, owner: this, label: "Your text", isTyped: true };
      project.change(change, SAVE_DELAY_MILLISECONDS);
      this.paint();
    });
    this.box.addEventListener("blur", () => project.flush());
    for (const type of ["layout", "refused"]) project.addEventListener(type, () => this.show());
    project.addEventListener("messages", () => this.paint());
    this.show();
  }

  show() {
    const text = this.project.layout.text.replace(/\r\n?/g, "\n");
    if (this.project.holds(this) || this.box.value === text) return;
    const caret = this.box.selectionStart;
    this.box.value = text;
    this.box.setSelectionRange(caret, caret);
    this.paint();
  }

  /** Whether its line is the layout's, and not a theme's. @param {import("./contract.js").Message} message */
  holds({ file }) {
    return !file || `${decodeURIComponent(this.project.url)}.ini`.endsWith(`/${file}`);
  }

  paint() {
    const messages = this.project.messages.filter((message) => this.holds(message));
    const rows = this.box.value.split("\n").map((line, at) => {
      const here = messages.filter((message) => message.line === at + 1);
      const worst = here.find(({ severity }) => severity === worstOf(here));
      const fault = worst && worst.severity !== "note" && messageLine(worst);
      return h("div", `line ${worst?.severity ?? ""}`, ...colored(line), fault);
    });
    fill(this.lines, ...rows);
  }

  /** @param {import("./contract.js").Message} message */
  reveal(message) {
    const at = this.holds(message) && message.line ? message.line - 1 : 0;
    const lines = this.box.value.split("\n").slice(0, at + 1);
    const end = lines.join("\n").length;
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(end, end);
    this.lines.children[at]?.scrollIntoView({ block: "center" });
  }
}
