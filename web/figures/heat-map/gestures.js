// Pointers and the wheel, as three things a person means: to point, to pick and to move.

/** @import { Spot } from "./view.js" */

/**
 * @typedef {object} Gestures
 * @property {(spot: Spot | null) => void} point The mouse is here, or has left.
 * @property {(spot: Spot) => void} pick
 * @property {(factor: number, from: Spot, to: Spot) => boolean} move False if nothing could move.
 */

const TAP_SLACK = 0.012;
const WHEEL_PIXELS_TO_DOUBLE = 200;
const PIXELS_IN_A_WHEEL_LINE = 32;

/** @type {(canvas: HTMLCanvasElement, gestures: Gestures) => void} */
export function listen(canvas, { point, pick, move }) {
  /** @type {Map<number, Spot>} */
  const pressed = new Map();
  let travelled = 0;

  /** @type {(event: MouseEvent) => Spot} */
  function spotOf({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    travelled = pressed.size ? Number.POSITIVE_INFINITY : 0;
    pressed.set(event.pointerId, spotOf(event));
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!pressed.has(event.pointerId)) return point(spotOf(event));
    const before = grip([...pressed.values()]);
    pressed.set(event.pointerId, spotOf(event));
    const after = grip([...pressed.values()]);
    travelled += Math.hypot(after.x - before.x, after.y - before.y);
    move(before.spread && after.spread ? after.spread / before.spread : 1, before, after);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId) && travelled < TAP_SLACK) pick(spotOf(event));
  });
  canvas.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("pointerleave", () => point(null));
  canvas.addEventListener("dblclick", (event) => move(4, spotOf(event), spotOf(event)));
  canvas.addEventListener(
    "wheel",
    (event) => {
      const pixels = event.deltaY * (event.deltaMode ? PIXELS_IN_A_WHEEL_LINE : 1);
      // A trackpad's pinch arrives as a slow wheel with Ctrl held.
      const factor = 2 ** ((-pixels * (event.ctrlKey ? 4 : 1)) / WHEEL_PIXELS_TO_DOUBLE);
      // Once the whole square shows, the wheel scrolls the page again.
      if (move(factor, spotOf(event), spotOf(event)) || event.ctrlKey) event.preventDefault();
    },
    { passive: false },
  );
}

/** The middle of the fingers, and how far apart. @type {(spots: Spot[]) => Spot & { spread: number }} */
function grip([first = { x: 0, y: 0 }, second = first]) {
  return {
    x: (first.x + second.x) / 2,
    y: (first.y + second.y) / 2,
    spread: Math.hypot(first.x - second.x, first.y - second.y),
  };
}
