// The numbers of an exercise, as text and as a book prints them.
import { html } from "lit-html";

/** A numerator from the link as people write it: "7", "-0.5" or "1 3/8".
 * @type {(top: number, bottom: number, kind: string) => string} */
export function numberText(top, bottom, kind) {
  if (kind === "decimals" || top % bottom === 0) return String(top / bottom);
  const [whole, rest] = [Math.floor(Math.abs(top) / bottom), Math.abs(top) % bottom];
  let common = rest;
  while (rest % common || bottom % common) common -= 1;
  return `${top < 0 ? "-" : ""}${whole ? `${whole} ` : ""}${rest / common}/${bottom / common}`;
}

/** So many x and a number: "2x + 3", "5 − x" or just "4". @type {(times: number | null | undefined, number: string) => string} */
export function expressionText(times, number) {
  if (!times) return number;
  const term = `${Math.abs(times) === 1 ? "" : Math.abs(times)}x`;
  if (times < 0 && Number(number) > 0) return `${number} − ${term}`;
  const rest = number.startsWith("-") ? ` − ${number.slice(1)}` : ` + ${number}`;
  return `${times < 0 ? "−" : ""}${term}${number === "0" ? "" : rest}`;
}

/** A true minus, and fractions stacked. @param {string} text */
export function numeral(text) {
  const [, whole, top, bottom] = /^(.*?)(?:(\d+)\/(\d+))?$/.exec(text.replace("-", "−")) ?? [];
  if (!top) return whole;
  return html`<span class="mixed">${whole}<span class="stacked"><span>${top}</span><span
    class="unseen">/</span><span>${bottom}</span></span></span>`;
}

/** "8 1/8 − 1 1/8" is hard to read until its fractions are stacked. @param {string} text */
export function typeset(text) {
  return text.split(/(−?(?:\d+ )?\d+\/\d+)/).map((part, k) => (k % 2 ? numeral(part) : part));
}

/** In digits. A stacked fraction takes about two, and a space half of one. @param {string} text */
export function width(text) {
  return text.replace(/ ?\d+\/\d+/, "00").replace(/ (.) /, " $1").length;
}
