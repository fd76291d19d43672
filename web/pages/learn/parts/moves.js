// Reading a step's moves, which come from the link and so may be any small numbers.

/** `first`, …, `last`. @type {(first: number, last: number) => number[]} */
export function from(first, last) {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/** A move if it is allowed, and otherwise the default. @type {(move: number | undefined, allowed: number[], usual?: number) => number} */
export function oneOf(move, allowed, usual = allowed[0]) {
  return move !== undefined && allowed.includes(move) ? move : usual;
}

/** With this number added, or taken out if it was there. @type {(moves: number[], move: number) => number[]} */
export function toggled(moves, move) {
  return moves.includes(move) ? moves.filter((each) => each !== move) : [...moves, move];
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
