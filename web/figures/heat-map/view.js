// Which part of a large square is on screen. Lengths are in cells, and may be fractions.

/** @typedef {{ top: number, left: number, size: number }} View */
/** @typedef {{ x: number, y: number }} Spot A point on the canvas, from 0 to 1 each way. */
/** @typedef {[row: number, column: number]} Cell */

export const CLOSEST = 3;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(order: number) => View} */
export const whole = (order) => ({ top: 0, left: 0, size: order });

/** @type {(order: number, view: View) => View} */
function inside(order, { top, left, size }) {
  return { top: clamp(top, 0, order - size), left: clamp(left, 0, order - size), size };
}

/**
 * Zoom in by `factor` about one spot, and carry what was there to another.
 * @type {(order: number, view: View, factor: number, from: Spot, to?: Spot) => View}
 */
export function moved(order, view, factor, from, to = from) {
  const size = clamp(view.size / factor, Math.min(CLOSEST, order), order);
  const top = view.top + from.y * view.size - to.y * size;
  const left = view.left + from.x * view.size - to.x * size;
  return inside(order, { top, left, size });
}

/** @type {(order: number, cell: Cell, size: number) => View} */
export function around(order, [row, column], wanted) {
  const size = clamp(Math.round(wanted), Math.min(CLOSEST, order), order);
  const before = Math.floor((size - 1) / 2);
  return inside(order, { top: row - before, left: column - before, size });
}

/** The least pan that shows a cell. @type {(order: number, view: View, cell: Cell) => View} */
export function showing(order, { top, left, size }, [row, column]) {
  return inside(order, {
    top: clamp(top, row + 1 - size, row),
    left: clamp(left, column + 1 - size, column),
    size,
  });
}

/** @type {(order: number, view: View, spot: Spot) => Cell} */
export function cellAt(order, { top, left, size }, { x, y }) {
  const line = (/** @type {number} */ place) => clamp(Math.floor(place), 0, order - 1);
  return [line(top + y * size), line(left + x * size)];
}

/**
 * A view and a cell as a link holds them, counted from 1: top, left, size, row, column.
 * @type {(view: View, cell: Cell) => string}
 */
export function toText({ top, left, size }, [row, column]) {
  return [top + 1, left + 1, size, row + 1, column + 1].map(Math.round).join(",");
}

/**
 * What does not fit this order opens the whole square, and is `misread`.
 * @type {(order: number, text: string) => { view: View, cell: Cell, misread: boolean }}
 */
export function fromText(order, text) {
  const numbers = text.split(",").map((part) => (/^\d+$/.test(part) ? Number(part) : 0));
  const [top = 1, left = 1, size = order, row = 1, column = 1] = numbers;
  const fits = numbers.every(
    (number) => Number.isInteger(number) && number >= 1 && number <= order,
  );
  if (numbers.length !== 5 || !fits || size < CLOSEST) {
    const middle = Math.floor(order / 2);
    return { view: whole(order), cell: [middle, middle], misread: text !== "" };
  }
  const view = inside(order, { top: top - 1, left: left - 1, size });
  return { view, cell: [row - 1, column - 1], misread: false };
}

/** The cell itself while it is in view, else the middle one. @type {(view: View, cell: Cell) => Cell} */
export function keptInView({ top, left, size }, [row, column]) {
  const shown = row + 1 > top && row < top + size && column + 1 > left && column < left + size;
  return shown ? [row, column] : [Math.floor(top + size / 2), Math.floor(left + size / 2)];
}
