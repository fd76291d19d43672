// Everything that a player can do, each as a change to the link.
import { SCALE_NAMES } from "../../../figures/balance.js";
import { common, named, size, union, without, written } from "../../../figures/runs.js";
import { announce } from "../../../shell/announce.js";

/**
 * @typedef {import("../../../figures/runs.js").Runs} Runs
 * @typedef {import("../../../figures/balance.js").Side} Side
 * @typedef {import("../../../shell/link.js").Changes} Changes
 */

/** The link's values for a move that is being prepared. */
export const LOADING = ["left", "right", "aim", "pick", "move"];
const CLEARED = Object.fromEntries([...LOADING, "hint"].map((name) => [name, null]));
const NEW_GAME = { ...CLEARED, log: null, answer: null, scale: null, hinted: null };

/** @param {import("./index.js").Table} table */
export function moves({ page, game, hand }) {
  const { view, puzzle } = page;
  const { params } = view;
  const picking = "pick" in params;
  const loading = "left" in params || "right" in params;
  /** @type {Side} */
  const aim = params.aim === "right" ? "right" : "left";

  /** Preparing one move is one Back entry, however many taps it takes. @param {Changes} changes */
  const prepare = (changes) =>
    view.go({ move: null, ...changes }, { replace: LOADING.some((name) => name in params) });

  /** @param {Runs} coins @param {Side | null} side null takes them off */
  const place = (coins, side) => {
    if (view.signal.aborted || game.result) return;
    const pans = { left: without(hand.left, coins), right: without(hand.right, coins) };
    if (side) pans[side] = union(pans[side], coins);
    prepare({ left: written(pans.left), right: written(pans.right), pick: null });
    announce(page.t("play.caption.loaded", { left: size(pans.left), right: size(pans.right) }));
  };

  /** @param {Runs} coins */
  const pick = (coins) => {
    const others = puzzle.answer.most > 1 ? hand.pick : [];
    const chosen = common(hand.pick, coins).length ? without(others, coins) : union(others, coins);
    prepare({ pick: written(chosen) });
    announce(page.t("play.picked", { coins: named(chosen) || page.t("balance.nothing") }));
  };

  const opponent = !("game" in params);
  const hint = Number(params.hint ?? 0);
  /** @param {boolean} against the opponent, or else a new hidden fake */
  const begin = (against) => view.go({ ...NEW_GAME, game: against ? null : newSeed() });

  return {
    opponent,
    hint,
    begin,
    picking,
    loading,
    aim,
    place,
    prepare,
    /** @param {Runs} coins */
    tap: (coins) =>
      picking ? pick(coins) : place(coins, common(hand[aim], coins).length ? null : aim),
    /** @param {Side} side */
    aimAt: (side) => prepare({ aim: side === "left" ? null : side }),
    /** @param {number} scale */
    useScale: (scale) => prepare({ scale: scale ? SCALE_NAMES[scale] : null }),
    /** @param {string} move "weigh", or a kind of answer */
    play: (move) => view.go({ move }, { replace: "move" in params }),
    askHint: () => view.go({ move: null, hint: hint + 1, hinted: 1 }, { replace: true }),
    /** @param {{left: Runs, right: Runs, scale: number}} weighing */
    load: ({ left, right, scale }) => {
      const pans = { left: written(left), right: written(right) };
      prepare({ ...pans, scale: scale ? SCALE_NAMES[scale] : null, pick: null });
      announce(page.t("play.caption.loaded", { left: size(left), right: size(right) }));
    },
    /** @param {Changes} changes an earlier state of the game */
    rewind: (changes) => view.go({ ...CLEARED, answer: null, ...changes }),
    /** @param {Changes} changes what Python made of the move */
    finish: (changes) => view.go({ ...CLEARED, ...changes }, { replace: true }),
    undo: () => view.go({ ...CLEARED, answer: null, ...(game.result ? {} : game.undo) }),
    restart: () => begin(opponent),
  };
}

function newSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
