// The opening sheet, dealt from prebuilt parts so that it needs no Python. Anybody may see its key,
// so it differs at each visit, and avoids the squares of the sheets that this device's pupil has.
import { ask } from "../../engine/queries.js";
import { splitNumbers } from "./pack.js";
import { begunSheets } from "./work.js";

const COUNT = 6;
const BLANK = "0";
const LIKE_THE_STOCK = /^2-square-3.w-/;

/** The sheets that were opened as a pupil during this visit. @type {Set<string>} */
const opened = new Set();

/** @param {import("./pack.js").Pack} pack */
export function noteOpened({ sheets }) {
  for (const { id } of sheets) opened.add(id);
}

/** The link to a new sheet. */
export async function deal() {
  const { head, squares, blanks } = await ask("worksheet.stock", {});
  const homework = pupilsRecords(splitNumbers(squares[0][0]).length);
  /** @param {string[]} square */
  const answersHomework = (square) =>
    homework.some((record) => record.every((text, k) => text === BLANK || text === square[k]));
  /** @param {string[]} turns */
  const leastTelling = (turns) =>
    turns
      .map(splitNumbers)
      .map((square) => ({ square, rank: Number(answersHomework(square)) + Math.random() }))
      .sort((a, b) => a.rank - b.rank);
  // A square with no turn in the homework comes first, then a turn that is not in it.
  const hand = squares
    .map(leastTelling)
    .map((turns) => ({
      square: turns[0].square,
      rank: Math.floor(turns[0].rank) + Math.floor(turns[turns.length - 1].rank) + Math.random(),
    }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, COUNT);
  const records = hand.map(({ square }) => {
    const places = blanks[Math.floor(Math.random() * blanks.length)];
    return square.map((text, k) => (places.includes(k) ? BLANK : text)).join("");
  });
  return `${head}-${records.join("")}`;
}

/** @param {number} length of a record */
function pupilsRecords(length) {
  return [...new Set([...opened, ...begunSheets()])]
    .filter((id) => LIKE_THE_STOCK.test(id))
    .flatMap((id) => {
      const numbers = splitNumbers(id.replace(LIKE_THE_STOCK, ""));
      return Array.from({ length: numbers.length / length }, () => numbers.splice(0, length));
    });
}
