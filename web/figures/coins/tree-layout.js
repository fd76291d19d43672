// Where each part of a decision tree goes, in pixels.
import { hierarchy, tree } from "d3-hierarchy";

const CHARACTER = 8;
const LINE = 17;
const TARGET = 44;
const PADDING = 10;
const GAP = 1;
const STEM = 50;
const MARGIN = 8;
const LINE_LENGTH = 5;

/**
 * @typedef {Py.trees.Branch} Branch
 *
 * @typedef {object} Box
 * @property {Branch} branch
 * @property {string[][]} columns lines of text, for each pan or for the answer
 * @property {number} width
 * @property {number} height
 * @property {number} x of the centre
 * @property {number} y of the top
 * @property {Box} [parent]
 */

/** The room for a sign, or for grams. @param {Branch["outcome"]} outcome */
export function labelWidth(outcome) {
  return typeof outcome === "number" ? String(outcome).length * (CHARACTER + 1) + 26 : 18;
}

/** @param {Box} box */
function room({ width, branch }) {
  return Math.max(width, labelWidth(branch.outcome));
}

/** @param {Branch} root */
export function layOut(root) {
  const top = hierarchy(root);
  const boxes = new Map(top.descendants().map(({ data }) => [data, measure(data)]));
  /** @param {{data: Branch}} node */
  const boxOf = (node) => /** @type {Box} */ (boxes.get(node.data));
  /** @type {import("d3-hierarchy").TreeLayout<Branch>} */
  const tidy = tree();
  const placed = tidy.nodeSize([1, 1]).separation((one, other) => {
    const roomy = one.data.pans || other.data.pans ? 6 : 1;
    return (room(boxOf(one)) + room(boxOf(other))) / 2 + GAP * roomy;
  })(top);
  const nodes = placed.descendants();
  const left = Math.min(...nodes.map((node) => node.x - room(boxOf(node)) / 2));
  const rows = [MARGIN];
  for (const node of nodes) {
    const box = boxOf(node);
    box.x = node.x - left + MARGIN;
    box.y = rows[node.depth];
    box.parent = node.parent ? boxOf(node.parent) : undefined;
    rows[node.depth + 1] = Math.max(rows[node.depth + 1] ?? 0, box.y + box.height + STEM);
  }
  const all = [...boxes.values()];
  const width = Math.max(...all.map((box) => box.x + room(box) / 2)) + MARGIN;
  return { boxes: all, width, height: Math.max(...rows) - STEM + 2 * MARGIN };
}

/**
 * @param {Branch} branch
 * @returns {Box}
 */
function measure(branch) {
  const columns = (branch.pans ?? [branch.coins ?? []]).map(wrap);
  const longest = Math.max(1, ...columns.flat().map((line) => line.length));
  const lines = Math.max(1, ...columns.map((column) => column.length));
  const captions = branch.scale || branch.direction ? 1 : 0;
  const width = Math.max(TARGET, columns.length * (longest * CHARACTER + PADDING + 2));
  const height = Math.max(TARGET, (lines + captions) * LINE + PADDING + (branch.pans ? 12 : 0));
  return { branch, columns, width, height, x: 0, y: 0 };
}

/** @param {string[]} names */
function wrap(names) {
  const longest = names.length > 4 ? 2 * LINE_LENGTH : LINE_LENGTH;
  /** @type {string[]} */
  const lines = [];
  for (const name of names) {
    const joined = `${lines.at(-1)},${name}`;
    if (lines.length && joined.length <= longest) lines[lines.length - 1] = joined;
    else lines.push(name);
  }
  return lines;
}
