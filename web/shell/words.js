// Words the catalogues by the same rules as py/equipoise/words.py.
import { settleParticles } from "./particles.js";
import { assetJson, settings } from "./settings.js";

/** @typedef {{key: string, values?: Record<string, unknown>}} Message */

const PLACEHOLDER = /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g;
/** @type {Map<string, Record<string, string>>} */
const catalogues = new Map();
let language = "en";
let wanted = language;
/** @type {Intl.NumberFormat | undefined} */
let quantities;

/** An error with something to tell the person. */
export class Refusal extends Error {
  /** @param {Message} said */
  constructor(said) {
    super(said.key);
    this.said = said;
  }

  /** Any other error is our own fault. @param {unknown} error */
  static from(error) {
    if (error instanceof Refusal) return error;
    console.error(error);
    return new Refusal({ key: "engine.fault" });
  }
}

/** For a link's value that is none of the choices. @type {(name: string, value: string, allowed: unknown[]) => Message} */
export function notAllowed(name, value, allowed) {
  return { key: "link.not_allowed", values: { name, value: value.slice(0, 40), allowed } };
}

export function currentLanguage() {
  return language;
}

/** Load the link's language, or else the browser's. @param {string | undefined} asked */
export async function chooseLanguage(asked) {
  const known = Object.keys(settings.languages);
  const preferred = [asked, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = preferred.find((tag) => tag && known.includes(tag)) ?? "en";
  wanted = code;
  if (!catalogues.has(code)) catalogues.set(code, await assetJson(`words/${code}.json`));
  if (code !== language && code === wanted) {
    language = code;
    quantities = undefined;
    document.documentElement.lang = code;
  }
  if (asked !== undefined && !known.includes(asked))
    throw new Refusal(notAllowed("lang", asked, known));
}

/**
 * A text from the catalogue. A number is a quantity, with thousands separators.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function t(key, values = {}) {
  return settleParticles(sentence(key, values).join(""));
}

/** Whether a key that was made from a link's value has any words. @param {string} key */
export function hasWords(key) {
  return catalogues.get(language)?.[key] !== undefined;
}

/** A message from Python. @param {Message} message */
export function say(message) {
  return t(message.key, message.values);
}

/**
 * Like `t`, but a value may be a template, so that a control can sit inside a sentence.
 * @param {string} key
 * @param {Record<string, unknown>} values
 * @returns {unknown[]}
 */
export function sentence(key, values) {
  const text = catalogues.get(language)?.[key];
  if (text === undefined) throw new Error(`No words for ${key}`);
  const parts = [];
  let end = 0;
  for (const { 0: whole, 1: name, 2: one, 3: other, index } of text.matchAll(PLACEHOLDER)) {
    if (values[name] === undefined) throw new Error(`No ${name} for ${key}`);
    const form = values[name] === 1 ? one : other;
    parts.push(text.slice(end, index), form ?? word(values[name]));
    end = index + whole.length;
  }
  return [...parts, text.slice(end)];
}

/** @param {number | bigint} number */
export function quantity(number) {
  // The first use of Intl is slow, and an opening figure has only small numbers.
  if (Number.isInteger(number) && number >= 0 && number < 1000) return String(number);
  quantities ??= new Intl.NumberFormat(language);
  return quantities.format(number);
}

/**
 * @param {unknown} value
 * @returns {unknown}
 */
function word(value) {
  if (typeof value === "number" || typeof value === "bigint") return quantity(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.map(word);
    if (items.length < 2) return items.join("");
    return t("words.list", { first: items.slice(0, -1).join(", "), last: items.at(-1) });
  }
  if ("digits" in value) return quantity(BigInt(String(value.digits)));
  return "key" in value ? say(/** @type {Message} */ (value)) : value;
}
