import type { Game } from "../game";
import { ifYouWere } from "../ifYouWere";
import { kindOf } from "../kindOf";
import { IfYouWereArt, KindOfArt } from "../ui";

export const GAMES = {
  "kind-of": { ...kindOf, Art: KindOfArt, tone: "marigold" },
  "if-you-were": { ...ifYouWere, Art: IfYouWereArt, tone: "lilac" },
} satisfies Record<string, Game & Record<string, unknown>>;

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as GameId[];
export const gameOf = (view: { room: { game: string } }) => view.room.game as GameId;
