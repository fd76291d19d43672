// Browser storage that may be blocked or damaged without harm.
import { subPath } from "./settings.js";

/** Stands in while storage is blocked or full. @type {Map<string, unknown>} */
const unsaved = new Map();

/** @typedef {"localStorage" | "sessionStorage"} Area the device's, or this tab's */

/**
 * @param {string} name
 * @param {Area} [area]
 * @returns {unknown} whatever is there, so check its shape
 */
export function recall(name, area = "localStorage") {
  try {
    return unsaved.get(name) ?? JSON.parse(window[area].getItem(keyFor(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Area} [area]
 */
export function remember(name, value, area = "localStorage") {
  try {
    window[area].setItem(keyFor(name), JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/**
 * A stored record that carries the `version` of its format.
 * @param {string} name
 * @param {number} version
 * @param {Area} [area]
 */
export function versioned(name, version, area) {
  /** @returns {Record<string, unknown>} */
  const stored = () => Object(recall(name, area));
  return {
    /** Check the shape of what this gives. */
    read: () => (stored().version === version ? stored() : {}),
    /** @param {Record<string, unknown>} fields */
    write: (fields) => remember(name, { ...fields, version }, area),
  };
}

/** @param {string} name */
function keyFor(name) {
  return `equipoise:${subPath}:${name}`;
}
