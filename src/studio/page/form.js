// The form: the settings, then the parts, kept in step with the server's without being rebuilt.
import { sameAddress } from "./contract.js";
import { copyEdits, copyForLevelsEdits } from "./copies.js";
import { openMenu, toast } from "./dialogs.js";
import { arrange, button, h } from "./dom.js";
import { idleLevels } from "./levels.js";
import { makeMovable } from "./reorder.js";
import { SectionView } from "./section.js";

/** @typedef {import("./contract.js").Section} Section */
/** @typedef {import("./contract.js").Message} Message */

const WORDS = { kind: "words", ordinal: 1 };
/** The settings in the order in which people come to them. */
const FIRST_KINDS = ["book", "daily", "class", "page", "style", "cover"];

/** @param {Section} section */
const rankOf = ({ kind }) => [...FIRST_KINDS, kind].indexOf(kind);

/**
 * The form's sections, with the printed words as the fields of one of them.
 * @param {import("./contract.js").Form} form @returns {Section[]}
 */
function sectionsOf({ sections, words }) {
  const others = sections.filter((section) => !sameAddress(section, WORDS));
  others.sort((a, b) => rankOf(a) - rankOf(b));
  if (!words?.length) return others;
  const fields = words.map(({ key, usual, value, topic }) => ({
    ...{ key, label: usual, help: topic, type: "text", everyday: true },
    ...{ value, effective: value ?? usual, placeholder: usual },
  }));
  const label = "Printed words";
  const help = "Replaces any printed word or sentence. A {blank} is filled in for you.";
  const flags = { part: false, named: false, present: true, removable: false };
  return [...others, { ...WORDS, ...flags, label, help, name: null, fields }];
}

/** A part that the layout only implies has no line to stand before. @param {SectionView[]} later */
const placeBefore = (later) => later.find(({ section }) => section.present)?.address ?? "end";

export class FormView {
  /** @type {SectionView[]} */ views = [];
  /** @type {{kind: string, ordinal?: number} | undefined} Just added, and to be opened. */ awaited;

  /**
   * @param {import("./project.js").Project} project
   * @param {(section: import("./contract.js").Address) => void} onOpen
   */
  constructor(project, onOpen) {
    this.project = project;
    this.onOpen = onOpen;
    this.search = h("input", {
      type: "search",
      placeholder: "Find a setting",
      "aria-label": "Find a setting",
    });
    this.settings = h("div", "sections");
    this.parts = h("div", "sections parts");
    this.nothing = h("p", { class: "empty", hidden: true }, "No setting or printed word matches.");
    this.add = button("Add a part", () => this.offerParts(), { look: "add", icon: "plus" });
    this.element = h(
      "div",
      { class: "form", "aria-busy": "true" },
      h("h2", "", "Settings"),
      this.settings,
      h("h2", "", "Parts, in printed order"),
      this.parts,
      this.add,
      this.nothing,
    );
    this.search.addEventListener("input", () => this.filter());
    this.element.addEventListener("focusout", () => project.flush());
    project.addEventListener("form", () => this.show());
    project.addEventListener("messages", () => this.showMessages());
  }

  get partViews() {
    return this.views.filter((view) => view.section.part);
  }

  show() {
    const { form, queue } = this.project;
    // A form from before a move or a removal would put the parts back.
    const waiting = queue.flatMap(({ edit, edits }) => edits ?? edit ?? []);
    if (!form?.sections?.length || waiting.some(({ key }) => !key)) return;
    const earlier = this.views;
    this.views = sectionsOf(form).map((section) => {
      const view =
        earlier.find((old) => sameAddress(old.address, section)) ?? this.newView(section);
      view.show(section);
      return view;
    });
    this.place();
    this.element.ariaBusy = null;
    this.add.hidden = !this.addable.length;
    if (!earlier.length) this.views[0].unfold(true);
    if (this.awaited) {
      const { kind, ordinal } = this.awaited;
      const added = this.views.find(
        (view) =>
          view.address.kind === kind &&
          (ordinal ? view.address.ordinal === ordinal : !earlier.includes(view)),
      );
      this.awaited = undefined;
      if (added) this.open(added).reveal();
    }
    if (this.search.value) this.filter();
    this.showMessages();
  }

  /** @param {Section} section */
  newView(section) {
    const view = new SectionView(this, section);
    if (view.grip) makeMovable(view.grip, view.element, (to) => this.move(view, to));
    return view;
  }

  /** Numbers the sections as the layout will, so that the next edit need not wait for a form. */
  place() {
    /** @type {Record<string, number>} */
    const counts = {};
    for (const view of this.views) {
      const { kind } = view.address;
      view.address = { kind, ordinal: (counts[kind] = (counts[kind] ?? 0) + 1) };
    }
    const settings = this.views.filter((view) => !view.section.part);
    arrange(
      this.settings,
      settings.map((view) => view.element),
    );
    arrange(
      this.parts,
      this.partViews.map((view) => view.element),
    );
  }

  /** One section is open at a time. @param {SectionView} view */
  open(view) {
    for (const other of this.views) other.unfold(other === view);
    view.scrollIntoView();
    this.onOpen(view.address);
    return view;
  }

  get addable() {
    const isSetting = (/** @type {string} */ kind) =>
      this.views.some(({ section }) => section.kind === kind && !section.part);
    return (this.project.form?.addable ?? []).filter(({ kind }) => !isSetting(kind));
  }

  offerParts() {
    const items = this.addable.map(({ kind, label, help }) => ({
      label,
      help: help.replace(/, [^,]* NAME/, ""),
      act: () => this.addSection(kind),
    }));
    openMenu(this.add, "Add a part", items);
  }

  /** @param {string} kind */
  addSection(kind) {
    this.awaited = { kind };
    this.project.change({ edit: { op: "add", kind }, label: "The addition" });
  }

  /** @param {SectionView} view @returns {import("./copies.js").Original} */
  originalOf(view) {
    const parts = this.partViews;
    const before = placeBefore(parts.slice(parts.indexOf(view) + 1));
    return { address: view.address, name: view.section.name ?? "", values: view.values, before };
  }

  /** @param {SectionView} view */
  copy(view) {
    this.awaited = { ...view.address, ordinal: view.address.ordinal + 1 };
    this.project.change({ edits: copyEdits(this.originalOf(view)), label: "The copy" });
    toast(`This is a copy of “${view.title}”, and stands after it.`);
  }

  /** @param {SectionView} view */
  copyForLevels(view) {
    const levels = idleLevels(this.project).map(({ name }) => name);
    const edits = copyForLevelsEdits(this.originalOf(view), levels);
    this.project.change({ edits, label: "The copy for each level" });
    view.unfold(false);
    view.toggle.focus();
    toast("Each level has a part of its own. Open one to set its size and difficulty.");
  }

  /** @param {SectionView} view */
  remove(view) {
    this.project.change({ edit: { op: "remove", section: view.address }, label: "The removal" });
    toast(`“${view.title}” is removed. Undo brings it back.`);
    if (!view.section.part) return view.toggle.focus();
    const at = this.views.indexOf(view);
    this.views.splice(at, 1);
    this.place();
    (this.views[at] ?? this.views[at - 1]).toggle.focus();
  }

  /** @param {SectionView} view @param {number} to Its place among the parts, from 0. */
  move(view, to) {
    const parts = this.partViews;
    if (to < 0 || to >= parts.length || parts[to] === view) return;
    const others = parts.filter((other) => other !== view);
    const before = placeBefore(others.slice(to));
    this.project.change({ edit: { op: "move", section: view.address, before }, label: "The move" });
    others.splice(to, 0, view);
    this.views = [...this.views.filter((other) => !other.section.part), ...others];
    this.place();
    toast(`“${view.title}” is now part ${to + 1} of ${parts.length}.`);
  }

  filter() {
    const terms = this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = this.views.filter((view) => view.filter(terms));
    this.element.classList.toggle("searching", terms.length > 0);
    this.nothing.hidden = found.length > 0;
  }

  /** @param {Message} message */
  viewOf(message) {
    return this.views.find((view) => sameAddress(view.address, message.section));
  }

  showMessages() {
    for (const view of this.views)
      view.showMessages(this.project.messages.filter((message) => this.viewOf(message) === view));
  }

  /** In the form's words; "" if it has no place here. @param {Message} message */
  placeOf(message) {
    const view = this.viewOf(message);
    const field = view?.section.fields.find(({ key }) => key === message.key);
    if (view && field) return `${view.title} › ${field.label}`;
    return view && !message.key && !message.fix ? view.title : "";
  }

  /** Whether the form has a place where this can be put right. @param {Message} message */
  reveal(message) {
    const view = this.viewOf(message);
    if (!view || (message.key && !this.placeOf(message))) return false;
    this.search.value = "";
    this.filter();
    this.open(view).reveal(message.key);
    return true;
  }
}
