// Sets of coins as Python sends them, so that a million coins are one pair of numbers.

/** @typedef {[number, number][]} Runs the first and last coin of each run, in rising order */

/** @param {Runs} runs */
export function size(runs) {
  return runs.reduce((sum, [first, last]) => sum + last - first + 1, 0);
}

/** @param {Runs} runs */
export function members(runs) {
  return runs.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, at) => first + at),
  );
}

/** @param {Runs} runs @param {number} coin */
export function holds(runs, coin) {
  return runs.some(([first, last]) => first <= coin && coin <= last);
}

/** @param {Runs} one @param {Runs} other */
export function union(one, other) {
  /** @type {Runs} */
  const joined = [];
  for (const [first, last] of [...one, ...other].sort((a, b) => a[0] - b[0])) {
    const previous = joined.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

/** @param {Runs} one @param {Runs} other */
export function common(one, other) {
  /** @type {Runs} */
  const shared = [];
  for (let i = 0, j = 0; i < one.length && j < other.length; ) {
    const [first, last] = [Math.max(one[i][0], other[j][0]), Math.min(one[i][1], other[j][1])];
    if (first <= last) shared.push([first, last]);
    if (one[i][1] < other[j][1]) i++;
    else j++;
  }
  return shared;
}

/** @param {Runs} one @param {Runs} other */
export function without(one, other) {
  /** @type {Runs} */
  const gaps = [...other, [Infinity]].map(([first], at) => [
    (other[at - 1]?.[1] ?? 0) + 1,
    first - 1,
  ]);
  return common(one, gaps);
}

/** The lowest `count` coins. @param {Runs} runs @param {number} count */
export function lowest(runs, count) {
  let wanted = count;
  for (const [first, last] of runs) {
    if (wanted <= last - first + 1) return common(runs, [[0, first + wanted - 1]]);
    wanted -= last - first + 1;
  }
  return runs;
}

/**
 * "1–4, 9, 10", cut short with "…" after `most` runs.
 * @param {Runs} runs
 */
export function named(runs, most = 12) {
  const parts = runs.slice(0, most).map(([first, last]) => {
    if (first === last) return `${first}`;
    return last === first + 1 ? `${first}, ${last}` : `${first}–${last}`;
  });
  return parts.join(", ") + (runs.length > most ? ", …" : "");
}

/** "1-4,9", for a link. @param {Runs} runs */
export function written(runs) {
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
}

/**
 * Coins as `written` gives them, in any order; or null for any other text, which is Python's to judge.
 * @param {string} text
 * @param {number} lastCoin
 */
export function readRuns(text, lastCoin) {
  if (!/^(\d{1,12}(-\d{1,12})?(,(?!$)|$))*$/.test(text)) return null;
  const pairs = text ? text.split(",").map((part) => part.split("-").map(Number)) : [];
  /** @type {Runs} */
  const given = pairs.map(([first, last = first]) => [first, last]);
  const runs = union(given, []);
  const sound = given.every(([first, last]) => first >= 1 && first <= last && last <= lastCoin);
  return sound && size(runs) === size(given) ? runs : null;
}

/** @param {number} coin @param {boolean} [letters] whether coin 1 is called A */
export function coinName(coin, letters) {
  return letters ? String.fromCharCode(64 + coin) : String(coin);
}

/**
 * How many coins each bag on a pan gives.
 * @param {Runs} runs
 * @param {[number, number][]} [repeats] the bags that give more than one
 */
export function amounts(runs, repeats = []) {
  const counts = new Map(repeats);
  return new Map(members(runs).map((bag) => [bag, counts.get(bag) ?? 1]));
}

/**
 * A pan in words: "1–4, 9", or "A, B", or "1×1, 2×2" for two coins from bag 2.
 * @param {{left?: Runs, right?: Runs, repeats?: [number, number][], letters?: boolean}} load
 * @param {"left" | "right"} side
 */
export function namedPan(load, side, most = 12) {
  const runs = load[side] ?? [];
  if (!load.letters && !load.repeats?.length) return named(runs, most);
  const parts = [...amounts(lowest(runs, most), load.repeats)].map(
    ([bag, count]) => coinName(bag, load.letters) + (load.repeats?.length ? `×${count}` : ""),
  );
  return parts.join(", ") + (size(runs) > most ? ", …" : "");
}

/** A pan for a link: "1,2x2,3x3". @param {Runs} runs @param {[number, number][]} [repeats] */
export function writtenPan(runs, repeats = []) {
  const several = repeats.filter(([bag]) => holds(runs, bag));
  if (!several.length) return written(runs);
  const parts = [...amounts(runs, several)];
  return parts.map(([bag, count]) => (count > 1 ? `${bag}x${count}` : bag)).join(",");
}

/**
 * The reverse of `writtenPan`, or null for any other text.
 * @param {string} text
 * @param {number} lastCoin
 */
export function readPan(text, lastCoin) {
  const counted = /(?<=^|,)(\d+)x([1-9]\d{0,6})(?=,|$)/g;
  const coins = readRuns(text.replace(counted, "$1"), lastCoin);
  /** @type {[number, number][]} */
  const repeats = [...text.matchAll(counted)].map(([, bag, count]) => [Number(bag), Number(count)]);
  return coins && { coins, repeats: repeats.filter(([, count]) => count > 1) };
}
