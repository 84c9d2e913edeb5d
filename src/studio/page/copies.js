// Edits that copy a part, so that the next one need not start from the defaults.

/** @typedef {import("./contract.js").Edit} Edit */
/** @typedef {import("./contract.js").Address} Address */
/**
 * @typedef {{address: Address, name: string, values: Record<string, string>,
 *   before: Address | "end"}} Original `before` is the part that follows it.
 */

/** @param {Address} section @param {Record<string, string>} values @returns {Edit[]} */
const settings = (section, values) =>
  Object.entries(values).map(([key, value]) => ({ op: "set", section, key, value }));

/** The copy stands right after the original. @param {Original} original @returns {Edit[]} */
export function copyEdits({ address: { kind, ordinal }, name, values, before }) {
  return [{ op: "add", kind, name, before }, ...settings({ kind, ordinal: ordinal + 1 }, values)];
}

/** The original takes the first level. @param {Original} original @param {string[]} levels */
export function copyForLevelsEdits(original, [first, ...others]) {
  const { address, values } = original;
  // Parts of one name draw a warning, and these print theirs only if told to.
  const name = values.opening ? original.name : "";
  // The last is made first, and each of the others goes in before the one just made.
  const copies = others.reverse().flatMap((levels, at) => {
    const before = at ? { ...address, ordinal: address.ordinal + 1 } : original.before;
    return copyEdits({ address, name, values: { ...values, levels }, before });
  });
  return [...settings(address, { levels: first }), ...copies];
}
