// Who sees the teacher's controls and the key. Neither is in the address, so the address of the
// teacher's page is the pupils' link.
import { refresh } from "../../shell/router.js";
import { versioned } from "../../shell/storage.js";
import { notAllowed, Refusal } from "../../shell/words.js";
import { checksum } from "./pack.js";

/** @import { View } from "../../view.js" */
/** @import { Pack } from "./pack.js" */

/** A new tab shows even the sheet's maker what the pupils will see. */
const thisTab = versioned("teaching", 1, "sessionStorage");
const thisDevice = versioned("made", 1);
const MOST_NOTED = 1000;
/** @type {Record<string, boolean>} */
const FLAGS = { 1: true, true: true, yes: true, 0: false, false: false, no: false };

/** The pack whose key was asked for. Going anywhere else hides it again. @type {string | undefined} */
let revealed;
addEventListener("hashchange", hideKey);

export function hideKey() {
  revealed = undefined;
}

/** @type {(store: typeof thisTab) => unknown[]} */
function noted(store) {
  const { sheets } = store.read();
  return Array.isArray(sheets) ? sheets : [];
}

/** @type {(store: typeof thisTab, pack: Pack) => boolean} */
function has(store, { sheets }) {
  const known = noted(store);
  return sheets.every(({ id }) => known.includes(checksum(id)));
}

/** @param {Pack} pack */
export function noteMade({ sheets }) {
  for (const store of [thisTab, thisDevice]) {
    const all = new Set([...noted(store), ...sheets.map(({ id }) => checksum(id))]);
    store.write({ sheets: [...all].slice(-MOST_NOTED) });
  }
}

/** @param {Pack} pack */
export function isTeaching(pack) {
  return has(thisTab, pack);
}

/** @param {Pack} pack */
export function wasMadeHere(pack) {
  return has(thisDevice, pack);
}

/** @type {(view: View, pack: Pack) => boolean} */
export function keyIsShown({ params: { key = "0" } }, pack) {
  if (!Object.hasOwn(FLAGS, key.toLowerCase())) throw new Refusal(notAllowed("key", key, [0, 1]));
  return FLAGS[key.toLowerCase()] || revealed === pack.link;
}

/** @type {(view: View, pack: Pack, shown: boolean) => void} */
export function showKey(view, pack, shown) {
  noteMade(pack);
  revealed = shown ? pack.link : undefined;
  if ("key" in view.params) view.go({ key: null }, { replace: true });
  else refresh();
}
