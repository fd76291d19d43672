// Everything that a player can do, each as an action whose result is the new link.
import { ask } from "../../../engine/queries.js";
import { SCALE_NAMES } from "../../../figures/coins/balance.js";
import { described, mayBe } from "../../../figures/coins/coin.js";
import {
  common,
  holds,
  named,
  size,
  union,
  without,
  written,
  writtenPan,
} from "../../../figures/coins/runs.js";
import { act } from "../../../shell/actions.js";
import { announce } from "../../../shell/announce.js";
import { Refusal } from "../../../shell/words.js";
import { noteMove, startAfresh } from "../ladder/attempts.js";
import { firstWeighings } from "../shared/log.js";
import { only } from "../shared/page.js";
import { coinsTaken, LOADING, noted, readHand, withNextNote } from "./hand.js";

/**
 * @import { Side } from "../../../figures/coins/balance.js"
 * @import { Runs } from "../../../figures/coins/runs.js"
 * @import { Changes, Values } from "../../../shell/link.js"
 */

const CLEARED = Object.fromEntries([...LOADING, "hint", "answer"].map((name) => [name, null]));
const NEW_GAME = { ...CLEARED, log: null, scale: null, hinted: null, notes: null };

/** @param {import("./index.js").Table} table */
export function moves({ page, game, log, hand }) {
  const { view, puzzle, values, t } = page;
  const { params } = view;
  const challenge = puzzle.challenge?.key;
  const digital = puzzle.instrument === "digital";
  const marked = params.marks === "1";
  /** An action may wait behind others, so it reads the link afresh. @param {Values} now */
  const handIn = (now) => readHand(now, puzzle) ?? hand;
  /** @param {Values} now @returns {Side | "notes"} */
  const aimIn = (now) => {
    if (now.aim === "notes" && now.marks !== "1") return "notes";
    return now.aim === "right" && !digital ? "right" : "left";
  };

  /**
   * Preparing one move is one Back entry, however many taps it takes.
   * @param {(now: Values) => Changes} step
   */
  const prepare = (step) =>
    act(view, (now) => ("answer" in now ? {} : step(now)), {
      replace: (now) => LOADING.some((name) => name in now),
    });

  /** @param {Py.parts.Pans} pans @returns {Changes} */
  const loaded = (pans) => {
    announce(loadedText(page, pans));
    return { ...onPans(pans), pick: null };
  };

  /** @param {Values} now @param {Runs} coins @param {Side | null} side null takes them off */
  const placed = (now, coins, side) => {
    const held = handIn(now);
    const pans = { ...held, left: without(held.left, coins), right: without(held.right, coins) };
    const onto = side && (digital ? "left" : side);
    if (onto) pans[onto] = union(pans[onto], coins);
    return loaded(pans);
  };

  /** @param {Values} now @param {number} bag @param {(taken: number) => number} change */
  const takenFrom = (now, bag, change) => {
    const { left, repeats = [], ...rest } = handIn(now);
    const counts = new Map(repeats);
    const count = change(counts.get(bag) ?? Number(holds(left, bag)));
    const pan = (count ? union : without)(left, [[bag, bag]]);
    const several = [...counts.set(bag, count)].filter(([, many]) => many > 1);
    return loaded({ ...rest, left: pan, repeats: several });
  };

  /** @param {Values} now @param {Runs} coins */
  const picked = (now, coins) => {
    const { pick } = handIn(now);
    const others = puzzle.fakes.most > 1 ? pick : [];
    const chosen = common(pick, coins).length ? without(others, coins) : union(others, coins);
    announce(t("play.picked", { coins: named(chosen) || t("balance.nothing") }));
    return { pick: written(chosen) };
  };

  /** @param {Values} now @param {Runs} coins */
  const annotated = (now, coins) => {
    const notes = withNextNote(now, puzzle, coins);
    const states = mayBe(noted({ notes: notes ?? "" }, puzzle), coins[0][0]);
    const note = states.length ? described(states) : t("play.note.none");
    announce(t("play.noted", { coins: named(coins), note }));
    return { notes };
  };

  /**
   * @param {string} move "weigh", or a kind of answer
   * @param {boolean} own whether the player made it, and not whoever wrote the link
   * @returns {import("../../../shell/actions.js").Step}
   */
  const making = (move, own) => async (now, signal) => {
    const held = only(now, ["game", "log", "left", "right", "pick", "scale"]);
    const { rung, ...after } = await ask("play.move", { ...values, ...held, move }, { signal });
    if (own && rung && !("game" in now)) noteMove(rung, now, after);
    return { ...CLEARED, ...after };
  };

  /** @param {boolean} opponent or else a new hidden fake */
  const begin = (opponent) =>
    act(view, () => {
      if (challenge) startAfresh(challenge);
      return { ...NEW_GAME, game: opponent ? null : newSeed() };
    });

  /** Go back to before this weighing, with its coins on the pans. @param {number} number */
  const takeBack = (number) => {
    const pans = onPans(log[number - 1]);
    act(view, (now) => ({ ...CLEARED, ...pans, log: firstWeighings(now.log, number - 1) }));
  };

  return {
    marked,
    digital,
    opponent: !("game" in params),
    secret: params.secret === "1",
    hint: Number(params.hint ?? 0),
    picking: "pick" in params,
    over: "answer" in params,
    loading: "left" in params || "right" in params,
    aim: aimIn(params),
    /** What the coins wear: the truth at the end, and before that our marks or the player's notes. */
    worn: game?.result?.known ?? (marked && game ? game.known : noted(params, puzzle)),
    begin,
    takeBack,
    /** @param {Changes} changes */
    set: (changes) => prepare(() => changes),
    /** @param {Runs} coins @param {Side | null} side */
    place: (coins, side) => prepare((now) => placed(now, coins, side)),
    /** @param {Runs} coins */
    note: (coins) => prepare((now) => annotated(now, coins)),
    /** @param {Runs} coins */
    tap: (coins) =>
      prepare((now) => {
        if ("pick" in now) return picked(now, coins);
        const aim = aimIn(now);
        if (aim === "notes") return annotated(now, coins);
        // A tap on a bag takes one more coin, and puts them all back once the bag is empty.
        if (puzzle.each > 1)
          return takenFrom(now, coins[0][0], (k) => (k < puzzle.each ? k + 1 : 0));
        return placed(now, coins, common(handIn(now)[aim], coins).length ? null : aim);
      }),
    /** @param {number} bag @param {string} typed how many coins */
    take: (bag, typed) =>
      prepare((now) => {
        const text = typed.normalize("NFKC").trim();
        if (!/^\d{0,7}$/.test(text) || Number(text) > puzzle.each) {
          const facts = { bag: String(bag), each: puzzle.each, value: typed.slice(0, 20) };
          throw new Refusal({ key: "play.error.take", values: facts });
        }
        return takenFrom(now, bag, () => Number(text));
      }),
    /** @param {Side | "notes"} aim */
    aimAt: (aim) => prepare(() => ({ aim: aim === "left" ? null : aim })),
    /** @param {number} scale */
    useScale: (scale) => prepare(() => ({ scale: scaleName(scale) })),
    /** @param {Py.parts.Pans} pans */
    load: (pans) => prepare(() => loaded(pans)),
    /** @param {string} move */
    play: (move) => act(view, making(move, true), { name: move }),
    /** A released link may hold a move that is still to be made. @param {string} move */
    finishReleased(move) {
      act(view, () => ({ move: null }), { replace: true });
      act(view, making(move, false), { replace: true });
    },
    askHint: () =>
      act(view, (now) => ({ hint: Math.min(Number(now.hint ?? 0) + 1, 3), hinted: 1 }), {
        replace: true,
      }),
    /** @param {boolean} on */
    showMarks: (on) => act(view, () => ({ marks: on ? 1 : null }), { replace: true }),
    reveal: () => act(view, () => ({ secret: null })),
    undo: () => ("answer" in params ? act(view, () => CLEARED) : takeBack(log.length)),
    restart: () => begin(!("game" in params)),
  };
}

/** @param {import("../shared/page.js").CoinsPage} page @param {Py.parts.Pans} pans */
export function loadedText({ t, puzzle }, pans) {
  if (puzzle.instrument === "digital") return t("play.caption.taken", { count: coinsTaken(pans) });
  return t("play.caption.loaded", { left: size(pans.left), right: size(pans.right) });
}

/** @param {Py.parts.Pans} pans @returns {Changes} */
function onPans({ left, right, repeats, scale }) {
  return { left: writtenPan(left, repeats), right: written(right), scale: scaleName(scale) };
}

/** @param {number} scale */
function scaleName(scale) {
  return scale ? SCALE_NAMES[scale] : null;
}

function newSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
