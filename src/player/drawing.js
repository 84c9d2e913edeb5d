// A grid as paths, one unit to a cell. The board, the printed sheet and the result card share them.
"use strict";

const TINT_COUNT = 10;

/**
 * The edges between cells that `side` tells apart, and the board's own edge wherever it is truthy.
 * @param {Grid} grid
 * @param {(cell: number) => unknown} side
 */
function edgePath(grid, side) {
  let path = "";
  for (const cell of grid.cells) {
    const [x, y] = [grid.column(cell), grid.row(cell)];
    const differs = (/** @type {number} */ down, /** @type {number} */ across) => {
      const other = grid.beside(cell, down, across);
      return side(cell) !== (other !== undefined && side(other));
    };
    if (differs(0, 1)) path += `M${x + 1} ${y}v1`;
    if (differs(1, 0)) path += `M${x} ${y + 1}h1`;
    if (x === 0 && side(cell)) path += `M0 ${y}v1`;
    if (y === 0 && side(cell)) path += `M${x} 0h1`;
  }
  return path;
}

/** @param {Grid} grid */
function borderPath(grid) {
  return edgePath(grid, (cell) => grid.regions[cell]);
}

/** @param {Grid} grid */
function cellLinePath({ size }) {
  return [...Array(size).keys()].map((at) => `M${at} 0v${size}M0 ${at}h${size}`).join("");
}

/**
 * @param {Grid} grid
 * @param {number[]} cells
 */
function outlinePath(grid, cells) {
  const inside = new Set(cells);
  return edgePath(grid, (cell) => inside.has(cell));
}

/**
 * @param {Grid} grid
 * @param {number[]} cells
 */
function areaPath(grid, cells) {
  return cells.map((cell) => `M${grid.column(cell)} ${grid.row(cell)}h1v1h-1z`).join("");
}

/**
 * Each region's area and tint: the least used one that no neighbor has. Only a picture is
 * tinted where there is one.
 * @param {Grid} grid
 */
function tintedRegions(grid) {
  if (grid.picture.length) return [{ tint: 0, path: areaPath(grid, grid.picture) }];
  /** @type {number[]} */
  const tints = [];
  const uses = (/** @type {number} */ tint) => tints.filter((used) => used === tint).length;
  return grid.units.slice(2 * grid.size).map(({ cells }) => {
    const around = cells.flatMap((cell) => grid.neighbors(cell));
    const taken = new Set(around.map((cell) => tints[grid.region(cell)]));
    const [tint] = [...Array(TINT_COUNT).keys()].sort(
      (a, b) => Number(taken.has(a)) - Number(taken.has(b)) || uses(a) - uses(b),
    );
    tints.push(tint);
    return { tint, path: areaPath(grid, cells) };
  });
}

/**
 * @param {Grid} grid
 * @param {Element[]} [underLines]
 * @param {Element[]} [overLines]
 */
function drawGrid(grid, underLines = [], overLines = []) {
  const { size } = grid;
  const look = grid.picture.length ? "region picture" : "region";
  const regions = tintedRegions(grid).map(({ tint, path }) =>
    svg("path", { class: look, d: path, fill: `var(--tint-${tint})` }),
  );
  return svg(
    "svg",
    { class: "drawing", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    ...regions,
    ...underLines,
    svg("path", { class: "cell-lines", d: cellLinePath(grid) }),
    svg("path", { class: "borders", d: borderPath(grid) }),
    svg("rect", { class: "frame", width: size, height: size }),
    ...overLines,
  );
}

/**
 * @param {Grid} grid
 * @param {number} cell
 * @param {number} side as a share of the cell's
 * @param {string} [look] a class
 */
function drawStar(grid, cell, side, look = "") {
  const [x, y] = [grid.column(cell), grid.row(cell)].map((edge) => edge + (1 - side) / 2);
  return svg("use", { class: look, href: "#i-star", x, y, width: side, height: side });
}

/**
 * A grid that is only looked at, with letters if its borders cannot tell its regions apart.
 * @param {Grid} grid
 * @param {Iterable<number>} stars
 */
function drawFigure(grid, stars) {
  const letter = (/** @type {number} */ cell) =>
    svg("text", { x: grid.column(cell) + 0.08, y: grid.row(cell) + 0.27 }, grid.regions[cell]);
  const marks = [...stars].map((cell) => drawStar(grid, cell, 0.76));
  return drawGrid(grid, grid.hasSplitRegion() ? grid.cells.map(letter) : [], marks);
}

/**
 * Puts the edition's own mark wherever a star would be drawn.
 * @param {MarkShape[]} shapes
 */
function useMark(shapes) {
  const paths = shapes.map(({ path, color, line, evenOdd }) => {
    const element = svg("path", { d: path, "fill-rule": evenOdd ? "evenodd" : "nonzero" });
    const ink = color || "currentColor";
    // A rim keeps the mark in sight where the player draws it hollow.
    element.style.fill = line ? "none" : `var(--star-fill, ${ink})`;
    element.style.stroke = ink;
    element.style.strokeWidth = String(line || 70);
    element.style.strokeLinejoin = element.style.strokeLinecap = "round";
    return element;
  });
  const group = svg("g", { transform: "scale(0.01)" });
  group.append(...paths);
  document.getElementById("i-star")?.replaceChildren(group);
}
