// The class's links as the teacher pasted them. They stay on the device: no link could hold them
// all, and pupils' names do not belong in an address that may be shared.
import { versioned } from "../../../shell/storage.js";

const store = versioned("marking", 1);

export function pasted() {
  const { text } = store.read();
  return typeof text === "string" ? text : "";
}

/** @param {string} text */
export function keepPasted(text) {
  store.write({ text });
}
