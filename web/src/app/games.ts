import type { Game } from "../game";
import { ifYouWere } from "../ifYouWere";
import { kindOf } from "../kindOf";
import type { DECK_KINDS } from "../protocol";

export const GAMES = {
  "kind-of": kindOf,
  "if-you-were": ifYouWere,
} satisfies Record<keyof typeof DECK_KINDS, Game>;

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as [GameId, ...GameId[]];
export const gameOf = (view: { room: { game: string } }) => view.room.game as GameId;
