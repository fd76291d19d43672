// A number as a cell shows it.
import { html } from "lit-html";

const MIXED = /^(.*\d) (\d+)\/(\d+)$/;

/**
 * A mixed number gets a small raised fraction, since in a cell 1 1/5 would pass for 11/5. The text
 * stays the same, for copying and for screen readers.
 * @param {string | null} text
 */
export function numeral(text) {
  const [, whole, top, bottom] = (text?.includes(" ") && MIXED.exec(text)) || [];
  if (!whole) return text;
  return html`<span class="mixed-number">${whole} <sup>${top}</sup>/<sub>${bottom}</sub></span>`;
}
