// One section of the form: a heading that unfolds its everyday fields, and then the rest.
import { sameAddress } from "./contract.js";
import { arrange, button, fill, h, iconButton } from "./dom.js";
import { messageLine, worstOf } from "./faults.js";
import { FieldView } from "./field.js";
import { icon } from "./icons.js";
import { idleLevels } from "./levels.js";
import { capitalized } from "./wording.js";

/** @typedef {import("./contract.js").Field} Field */
/** @typedef {import("./contract.js").Message} Message */

const NAME_KEY = "[name]";
const GIST_TYPES =
  "text name path page_size choice choices date weekdays levels board bundled".split(" ");

/** A field's value in a word or two, for the heading. @param {Field} field */
function gistOf({ type, value, effective, choices = [], suggestions = [], everyday, long, seed }) {
  if (!everyday || long || seed || !value || !GIST_TYPES.includes(type)) return "";
  if (type === "board") return effective ? `${effective}×${effective}` : "";
  if (type === "weekdays") return value.replace(/\w+/g, capitalized);
  const labelOf = (/** @type {string} */ name) =>
    [...choices, ...suggestions].find((choice) => choice.name === name)?.label ?? name;
  return value.split(/,\s*/).map(labelOf).join(", ");
}

export class SectionView {
  /** @type {Map<string, FieldView>} Made when first seen, as there are hundreds. */
  fields = new Map();
  /** @type {Map<string, HTMLElement>} */ topics = new Map();
  /** @type {Message[]} */ messages = [];
  /** @type {string[]} */ terms = [];
  isOpen = false;

  /** @param {import("./form.js").FormView} form @param {import("./contract.js").Section} section */
  constructor(form, section) {
    this.form = form;
    this.section = section;
    this.address = { kind: section.kind, ordinal: section.ordinal };
    this.name = h("b");
    this.gist = h("span", "gist");
    this.badge = h("span", "badge");
    this.toggle = h(
      "button",
      { type: "button", class: "toggle" },
      this.name,
      this.gist,
      this.badge,
      icon("down"),
    );
    this.toggle.addEventListener("click", () =>
      this.isOpen ? this.unfold(false) : form.open(this),
    );
    this.grip = section.part ? iconButton("grip", "Move", () => {}) : null;
    this.grip?.classList.add("grip");
    this.help = h("p", "help");
    this.notes = h("div", "messages");
    this.everyday = h("div", "fields");
    this.others = h("div", "fields");
    this.moreLabel = h("span");
    this.more = h("details", "more", h("summary", "", icon("next"), this.moreLabel), this.others);
    this.adder = button("Add it", () => form.addSection(section.kind), { icon: "plus" });
    this.remover = button("Remove", () => form.remove(this), {
      look: "quiet remove",
      icon: "trash",
    });
    const copier = button("Copy", () => form.copy(this), { look: "quiet copier", icon: "copy" });
    this.leveler = button("Make one for each level", () => form.copyForLevels(this), {
      icon: "copy",
    });
    const shift = (/** @type {number} */ step) =>
      form.move(this, form.partViews.indexOf(this) + step);
    const footer = h(
      "div",
      "section-actions",
      this.adder,
      section.part && iconButton("up", "Move up", () => shift(-1)),
      section.part && iconButton("down", "Move down", () => shift(1)),
      section.named && copier,
      this.remover,
    );
    this.body = h(
      "div",
      "body",
      this.help,
      this.notes,
      this.leveler,
      this.everyday,
      this.more,
      footer,
    );
    this.element = h(
      "div",
      "section",
      h("div", "head", this.grip, h("h3", "", this.toggle)),
      this.body,
    );
  }

  get title() {
    return this.section.name || this.section.label;
  }

  get isAbsent() {
    return this.section.removable && !this.section.present;
  }

  /** What is set, with what has only just been typed. */
  get values() {
    const latest = this.section.fields.map((field) => this.fields.get(field.key)?.field ?? field);
    return Object.fromEntries(
      latest.flatMap(({ key, value }) => (value === null ? [] : [[key, value]])),
    );
  }

  /** With the name, where it has one, as a field like the rest. */
  get allFields() {
    const { named, name, fields } = this.section;
    const value = name || null;
    const field = { key: NAME_KEY, label: "Heading", help: "", type: "text", everyday: true };
    return named ? [{ ...field, value, effective: value, placeholder: "" }, ...fields] : fields;
  }

  /** @param {import("./contract.js").Section} section */
  show(section) {
    this.section = section;
    this.name.textContent = this.title;
    const gist = [section.name && section.label, ...section.fields.map(gistOf)].filter(Boolean);
    this.gist.textContent = this.isAbsent ? "None" : gist.join(" · ");
    this.help.textContent = section.named ? "" : section.help;
    this.grip?.setAttribute("aria-label", `Move ${this.title}, with the up and down arrow keys`);
    this.leveler.hidden = section.kind !== "puzzles" || !idleLevels(this.form.project).length;
    this.element.classList.toggle("implied", section.part && !section.present);
    this.adder.hidden = !this.isAbsent;
    this.remover.hidden = !section.removable || this.isAbsent;
    this.paint();
  }

  /** @param {boolean} isOpen */
  unfold(isOpen) {
    this.isOpen = isOpen;
    this.paint();
  }

  /** @param {Field} field */
  matches({ key, label, help, value }) {
    const text = [this.title, key, label, help, value].join(" ").toLowerCase();
    return this.terms.every((term) => text.includes(term));
  }

  /** Shows only the fields that hold every term, and tells if there is one. @param {string[]} terms */
  filter(terms) {
    this.terms = terms;
    const isFound = this.terms.every((term) => this.title.toLowerCase().includes(term));
    this.element.hidden = !isFound && !this.allFields.some((field) => this.matches(field));
    this.paint();
    return !this.element.hidden;
  }

  paint() {
    const isSearch = this.terms.length > 0;
    this.body.hidden = !this.isOpen && !isSearch;
    this.toggle.ariaExpanded = String(!this.body.hidden);
    if (this.body.hidden) return;
    const isInUse = (/** @type {Field} */ { key }) =>
      this.fields.get(key)?.element.matches(":focus-within");
    const shown = this.isAbsent ? [] : this.allFields.filter((f) => this.matches(f) || isInUse(f));
    const folds = !isSearch && shown.some((field) => field.everyday);
    const folded = shown.filter((field) => folds && !field.everyday);
    const elementOf = (/** @type {Field} */ field) => this.fieldView(field).element;
    arrange(this.everyday, shown.filter((field) => !folded.includes(field)).map(elementOf));
    const headed = folded.flatMap((field, at) =>
      field.topic && field.topic !== folded[at - 1]?.topic
        ? [this.topicHeading(field.topic), elementOf(field)]
        : [elementOf(field)],
    );
    arrange(this.others, headed);
    this.more.hidden = !folded.length;
    const set = folded.filter((field) => field.value !== null).length;
    this.moreLabel.textContent = `More settings${set ? ` (${set} changed)` : ""}`;
    const loose = this.messages.filter(({ key }) => !shown.some((field) => field.key === key));
    fill(this.notes, ...loose.map((message) => messageLine(message)));
  }

  /** @param {string} topic */
  topicHeading(topic) {
    const heading = this.topics.get(topic) ?? h("h4", "", topic);
    this.topics.set(topic, heading);
    return heading;
  }

  /** @param {Field} field */
  fieldView(field) {
    let view = this.fields.get(field.key);
    if (!view?.suits(field)) {
      view = new FieldView(this.form.project, field, (value, was) =>
        this.changeOf(field.key, value, was),
      );
      this.fields.set(field.key, view);
    }
    view.show(field);
    view.showMessages(this.messages.filter(({ key }) => key === field.key));
    return view;
  }

  /** @param {string} key @param {string | null} value @param {string | null} was */
  changeOf(key, value, was) {
    const section = this.address;
    const name = this.section.name ?? "";
    /** @param {import("./contract.js").Form} form */
    function isSafeIn(form) {
      const theirs = form.sections.find((other) => sameAddress(other, section));
      const isName = key === NAME_KEY;
      const field = (theirs?.fields.length ? theirs.fields : form.words).find((f) => f.key === key);
      const written = (isName ? theirs?.name : field?.value) ?? "";
      const isSamePart = isName ? !!theirs : !!field && (theirs?.name ?? "") === name;
      return isSamePart && [was, value].some((mine) => (mine ?? "").trim() === written);
    }
    if (key === NAME_KEY) return { edit: { op: "rename", section, name: value ?? "" }, isSafeIn };
    const edit =
      value === null ? { op: "unset", section, key } : { op: "set", section, key, value };
    return { edit, isSafeIn };
  }

  /** @param {Message[]} messages */
  showMessages(messages) {
    const isNew = (/** @type {Message} */ { text }) =>
      !this.messages.some((old) => old.text === text);
    const errors = messages.filter((message) => message.severity === "error" && isNew(message));
    this.messages = messages;
    const worst = worstOf(messages);
    const isFaulty = worst && worst !== "note";
    this.badge.className = `badge ${worst ?? ""}`;
    fill(
      this.badge,
      isFaulty && icon(worst),
      isFaulty && h("span", "unseen", `has a ${worst === "error" ? "fault" : worst}`),
    );
    // Unfolding above the field in use would push it from under the user's hands.
    const isAbove =
      document.activeElement?.closest(".form") &&
      this.element.compareDocumentPosition(document.activeElement) ===
        Node.DOCUMENT_POSITION_FOLLOWING;
    if (errors.length && !isAbove) this.isOpen = true;
    this.paint();
    for (const { key } of errors) this.unfoldField(key);
  }

  /** @param {string | null | undefined} key */
  unfoldField(key) {
    const field = this.fields.get(key ?? "");
    if (field && this.others.contains(field.element)) this.more.open = true;
    return field;
  }

  /** @param {string | null} [key] */
  reveal(key) {
    const field = this.unfoldField(key);
    (field ?? this.toggle).focus();
    if (field) field.element.scrollIntoView({ block: "center" });
    else this.scrollIntoView();
  }

  /** Of one that is taller than the form, the start is shown. */
  scrollIntoView() {
    for (const element of [this.element, this.toggle]) element.scrollIntoView({ block: "nearest" });
  }
}
