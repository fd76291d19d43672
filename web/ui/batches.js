// Drawing a little in each frame, so that the page keeps answering.

/** After the next frame. A tab that is out of sight has no frames, and need not wait. */
export async function painted() {
  if (!document.hidden) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}

/** @type {Set<Promise<void>>} */
const unfinished = new Set();

/** Drawing that goes on after a render has returned. @param {Promise<void>} drawing */
export function drawLater(drawing) {
  unfinished.add(drawing);
  drawing.finally(() => unfinished.delete(drawing));
}

export async function allDrawn() {
  while (unfinished.size > 0) await Promise.allSettled(unfinished);
}
