// The guides, each half easiest first.
import { allFakes } from "./all-fakes.js";
import { brokenScale } from "./broken-scale.js";
import { fifteen } from "./fifteen.js";
import { markedCoin } from "./marked-coin.js";
import { mirrorSwaps } from "./mirror-swaps.js";
import { siamese } from "./siamese.js";
import { thirds } from "./thirds.js";
import { twelveCoins } from "./twelve-coins.js";

export const HALVES = {
  squares: [fifteen, siamese, mirrorSwaps],
  coins: [thirds, twelveCoins, brokenScale, markedCoin, allFakes],
};
export const GUIDES = Object.values(HALVES).flat();
