import type { View } from "../net/connection";
import { accountName, text } from "../text";

export const RATINGS = Object.values(text.finale.ratings);

export function headline({ winners, unplayed, rating }: View) {
  if (unplayed) return text.app.gameOver;
  if (rating) return RATINGS[rating - 1] as string;
  return winners?.length ? text.app.wins(winners.map(accountName)) : text.app.gameOver;
}

/** Tells the game on the table from any other that this device has seen. */
export const gameKey = ({ room }: View) => `${room.code} ${room.games_played}`;
