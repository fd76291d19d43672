// Adding up the tiles on each line, which is done here so that a move is answered at once.

/** @typedef {(number | null)[]} Position the tile in each cell */

/** With a true minus sign. @param {number} number */
export function numberText(number) {
  return String(number).replace("-", "−");
}

/** @type {(drawing: Py.drawing.Drawing, cells: Position) => {sum: number, blanks: number, length: number}[]} */
function addedUp({ lines }, cells) {
  return lines.map((line) => {
    const tiles = line.cells.flatMap((k) => cells[k] ?? []);
    const sum = tiles.reduce((a, b) => a + b, 0);
    return { sum, blanks: line.cells.length - tiles.length, length: line.cells.length };
  });
}

/**
 * The total that all the lines share, once the figure is full and they do.
 * @type {(drawing: Py.drawing.Drawing, cells: Position, total?: number | null) => number | null}
 */
export function magicTotal(drawing, cells, total) {
  const lines = addedUp(drawing, cells);
  const shared = total ?? lines[0].sum;
  return lines.every(({ sum, blanks }) => !blanks && sum === shared) ? shared : null;
}

/**
 * A full line is right or off only when there is a total to meet, so that none is given away.
 * @type {(drawing: Py.drawing.Drawing, cells: Position, total?: number | null) => import("../../figures/shape.js").LineSum[]}
 */
export function lineSums(drawing, cells, total) {
  const goal = total ?? magicTotal(drawing, cells);
  return addedUp(drawing, cells).map(({ sum, blanks, length }) => {
    const text = blanks === length ? "" : numberText(sum);
    if (blanks || goal === null) return { text, state: blanks ? "open" : "full" };
    if (sum === goal) return { text, state: "right" };
    return { text, state: "off", note: `${sum > goal ? "+" : "−"}${Math.abs(sum - goal)}` };
  });
}
