// One key of the form: its label, control, help and faults, and the way back to its default.
import { controlFor } from "./controls.js";
import { button, fill, h, newId } from "./dom.js";
import { iconLine, worstOf } from "./faults.js";
import { withoutKey } from "./wording.js";

/** @typedef {import("./contract.js").Field} Field */

/**
 * @typedef {object} Binding What a control is given.
 * @property {string} id For its main input, which the label names.
 * @property {string} labelId
 * @property {(value: string | null, isTyped?: boolean) => void} set Null is the default.
 * @property {import("./project.js").Project} project
 *
 * @typedef {{element: HTMLElement, show: (field: Field) => void}} Control
 */

// Any wording can be shown as it is typed; a number or a length is better waited for.
const WORDING_DELAY_MILLISECONDS = 120;
const VALUE_DELAY_MILLISECONDS = 450;
const LONGEST_QUOTE = 60;

/** @param {Field} field */
const shapeOf = ({ type, choices = [], suggestions = [] }) =>
  [type, ...[...choices, ...suggestions].flatMap(({ name, label }) => [name, label])].join();

export class FieldView {
  /**
   * @param {import("./project.js").Project} project @param {Field} field
   * @param {(value: string | null, was: string | null) => object} changeOf
   */
  constructor(project, field, changeOf) {
    this.project = project;
    this.field = field;
    this.changeOf = changeOf;
    const [id, labelId, aboutId] = [newId(), newId(), newId()];
    this.control = controlFor(field, { id, labelId, project, set: this.set.bind(this) });
    this.reset = button("Reset", () => this.putBack(), { look: "link reset" });
    this.reset.ariaLabel = `Reset ${field.label}`;
    this.notes = h("div", "messages");
    const saysMore = field.help.toLowerCase() !== `the ${field.label.toLowerCase()}.`;
    this.element = h(
      "div",
      { class: `field type-${field.type}`, "data-key": field.key },
      h("label", { id: labelId, for: id }, field.label),
      this.control.element,
      this.reset,
      h("div", { class: "about", id: aboutId }, this.notes, saysMore && h("p", "help", field.help)),
    );
    this.input = this.element.querySelector(`#${id}`);
    this.input?.setAttribute("aria-describedby", aboutId);
  }

  /** @param {Field} field */
  suits(field) {
    return shapeOf(field) === shapeOf(this.field);
  }

  /** @param {string | null} value */
  set(value, isTyped = false) {
    const { label, type, value: was } = this.field;
    const quote = value ? ` “${value.slice(0, LONGEST_QUOTE)}”` : "";
    const change = { ...this.changeOf(value, was), owner: this, label: label + quote, isTyped };
    const delay = type === "text" ? WORDING_DELAY_MILLISECONDS : VALUE_DELAY_MILLISECONDS;
    this.field = { ...this.field, value };
    this.reset.hidden = value === null;
    this.project.change(change, isTyped ? delay : 0);
  }

  putBack() {
    this.set(null);
    this.control.show(this.field);
    this.focus();
  }

  /** What the user did stands until a form comes that knows of it. @param {Field} field */
  show(field) {
    const { form, layout } = this.project;
    const isBehind = this.project.holds(this) || form?.revision !== layout.revision;
    if (isBehind && this.element.isConnected) return;
    this.field = field;
    this.reset.hidden = field.value === null;
    this.control.show(field);
  }

  /** @param {import("./contract.js").Message[]} messages */
  showMessages(messages) {
    // A roster says this one itself.
    const unsaid = messages.filter(({ text }) => text !== this.project.form?.roster?.note);
    fill(this.notes, ...unsaid.map((message) => iconLine(message.severity, withoutKey(message))));
    const isFaulty = worstOf(messages) === "error";
    this.element.classList.toggle("faulty", isFaulty);
    if (this.input?.matches("input, select, textarea")) this.input.ariaInvalid = String(isFaulty);
  }

  focus() {
    const { element } = this.control;
    const target =
      element.querySelector(":checked:is(input)") ?? element.querySelector("input:enabled");
    const main = this.input?.matches("[role$=group]") ? target : this.input;
    /** @type {HTMLElement | null} */ (main)?.focus();
  }
}
