import { Cover as DailyCover } from "../daily/Cover";
import { Cover as IfYouWereCover } from "../ifYouWere/Cover";
import { Cover as KindOfCover } from "../kindOf/Cover";
import type { DECK_KINDS, SOLO_GAMES } from "../protocol";
import { pageWhenNeeded, whenNeeded } from "./loading";

/** A game's picture and colour are shown wherever one is chosen. The rest of it comes later. */
export const GAMES = {
  "kind-of": {
    Art: KindOfCover,
    tone: "marigold",
    ...whenNeeded("kindOf", async () => (await import("../kindOf")).kindOf),
  },
  "if-you-were": {
    Art: IfYouWereCover,
    tone: "lilac",
    ...whenNeeded("ifYouWere", async () => (await import("../ifYouWere")).ifYouWere),
  },
} satisfies Record<keyof typeof DECK_KINDS, unknown>;

/** A solo game has no lobby: it is a banner on the home page, and a page at `#NAME`. */
export const SOLO = {
  daily: { Cover: DailyCover, Page: pageWhenNeeded("daily", () => import("../daily")) },
} satisfies Record<(typeof SOLO_GAMES)[number], unknown>;

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as [GameId, ...GameId[]];
export const gameOf = (view: { room: { game: string } }) => view.room.game as GameId;
