// Arrow keys among the cells of any figure, going by where they are drawn.

/** @type {Record<string, [number, number]>} */
const WAYS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** A cell straight ahead is preferred to a nearer one off to the side. */
const SIDEWAYS_COST = 2.5;

/** @param {KeyboardEvent} event */
export function isArrow(event) {
  return Object.hasOwn(WAYS, event.key) && !event.altKey && !event.metaKey && !event.shiftKey;
}

/** @param {Element} element */
export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * The element that an arrow key leads to, if any lies that way.
 * @template {Element} T
 * @param {T[]} elements
 * @param {Element} from
 * @param {string} key
 * @returns {T | undefined}
 */
export function neighbour(elements, from, key) {
  const [[across, down], start] = [WAYS[key], centreOf(from)];
  let [best, least] = [/** @type {T | undefined} */ (undefined), Infinity];
  for (const element of elements) {
    const { x, y } = centreOf(element);
    const ahead = (x - start.x) * across + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down - (y - start.y) * across);
    const cost = ahead + SIDEWAYS_COST * aside;
    if (ahead > 2 && cost < least - 1) [best, least] = [element, cost];
  }
  return best;
}
