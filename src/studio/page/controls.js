// Which control a field gets. A type that is not listed is typed into a box.
import { columnPicker } from "./columns.js";
import { languagePicker } from "./language.js";
import { levelPicker } from "./levels.js";
import { palette, tiles } from "./looks.js";
import { motifPicker } from "./motifs.js";
import { chips, colorPicker, listOrBox, switchControl, weekdays } from "./picking.js";
import { dateBox, datesBox, seedBox, stepper, textBox } from "./typing.js";
import { fileWell, fontWell } from "./wells.js";

/** @typedef {import("./contract.js").Field} Field */
/** @typedef {(field: Field, binding: import("./field.js").Binding) => import("./field.js").Control} Maker */

/** @type {Record<string, Maker>} */
const BY_TYPE = {
  switch: switchControl,
  choice: chips,
  choices: chips,
  weekdays,
  levels: levelPicker,
  number: (field, binding) => (field.choices?.length ? chips : stepper)(field, binding),
  board: stepper,
  per_page: stepper,
  length: stepper,
  extent: stepper,
  page_size: listOrBox,
  color: colorPicker,
  colors: palette,
  bundled: tiles,
  motifs: motifPicker,
  language: languagePicker,
  date: dateBox,
  dates: datesBox,
  column: columnPicker,
  columns: columnPicker,
  path: fileWell,
  paths: fileWell,
  font: fontWell,
};

/** @type {Maker} */
export function controlFor(field, binding) {
  const otherwise = field.suggestions?.length ? listOrBox : textBox;
  return (field.seed ? seedBox : (BY_TYPE[field.type] ?? otherwise))(field, binding);
}
