// The replies that the build made ahead (tooling/steps/replies.py), fetched when first asked for.
import { assetText, settings } from "../shell/settings.js";
import { loadWordsOf } from "../shell/words.js";

/** @import { Values } from "../shell/link.js" */

/** Each operation's requests, with a reply or the name of its file.
 * @type {Map<string, Promise<[Values, object | string][]>>} */
const lists = new Map();

/** The same for the same values in any order. @param {Values} values */
export function requestKey(values) {
  return JSON.stringify(Object.entries(values).sort());
}

/**
 * @template {keyof Py.Operations} K
 * @param {K} operation
 * @param {Values} values
 * @returns {Promise<Py.Operations[K] | undefined>} nothing if Python must answer
 */
export async function prebuiltReply(operation, values) {
  if (!settings.replies.includes(operation)) return undefined;
  const key = requestKey(values);
  try {
    const list = lists.get(operation) ?? assetText(`replies/${operation}.json`).then(JSON.parse);
    lists.set(operation, list);
    /** @type {[Values, object | string][]} */
    const entries = await list;
    const reply = entries.find(([asked]) => requestKey(asked) === key)?.[1];
    if (!reply) return undefined;
    const json = typeof reply === "string" ? await assetText(reply) : JSON.stringify(reply);
    await loadWordsOf(json);
    return JSON.parse(json);
  } catch {
    lists.delete(operation);
    return undefined;
  }
}
