// Packs are scripts, since a page on a disk may load a script but may not fetch a file.
"use strict";

/** @type {Map<Pack, PackedPuzzle[]>} */
const LOADED_PACKS = new Map();

/**
 * Each pack calls this.
 * @param {PackedPuzzle[]} puzzles
 */
function deliverPack(puzzles) {
  document.currentScript?.dispatchEvent(new CustomEvent("pack", { detail: puzzles }));
}

/**
 * @param {Pack} pack
 * @returns {Promise<PackedPuzzle[] | undefined>}
 */
function fetchPack(pack) {
  return new Promise((resolve) => {
    const script = html("script", { src: `${pack.file}?${pack.check}` });
    script.addEventListener("pack", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
    script.onload = script.onerror = () => {
      script.remove();
      resolve(undefined);
    };
    document.head.append(script);
  });
}

/**
 * Undefined if its pack is missing, or belongs to another build than the list does.
 * @param {Entry} entry
 */
async function loadPuzzle({ pack, slot, id }) {
  const puzzles = LOADED_PACKS.get(pack) ?? (await fetchPack(pack));
  const puzzle = puzzles?.[slot];
  if (!puzzles || !puzzle || !id.startsWith(puzzle.code)) return undefined;
  LOADED_PACKS.set(pack, puzzles);
  return puzzle;
}
